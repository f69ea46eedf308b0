package reference

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"caravan/internal/game"
)

// suggestions is how many topics are offered for an unknown word.
const suggestions = 4

// Find returns the topic that a name, an everyday word or a term of the title's
// screens opens, in any language. The empty word opens the refresher. The error
// is a game.Fault that offers the nearest topics.
func (m *Manual) Find(word string) (Topic, error) {
	if strings.TrimSpace(word) == "" {
		return m.Topics[0], nil
	}
	for _, key := range readings(word) {
		if topic, found := m.named(key); found {
			return topic, nil
		}
		if id, found := m.others()[key]; found {
			return m.Topic(id), nil
		}
	}
	return Topic{}, game.Fail("rules.unknown", "Word", word, "Nearest", strings.Join(m.Calls(m.Nearest(word)), ", "))
}

// Nearest lists a few topics for a word that names none: those that speak of it,
// and then those whose names are spelt most like it.
func (m *Manual) Nearest(word string) []Topic {
	key := fold(word)
	likeness := func(topic Topic) int {
		// It counts in half edits, so that an ID wins a tie with another topic's name.
		fewest := 2 * levenshtein.ComputeDistance(key, fold(topic.ID))
		for _, name := range topic.names {
			fewest = min(fewest, 2*levenshtein.ComputeDistance(key, fold(name))+1)
		}
		return -fewest
	}
	spelt := ranked(m.Topics, likeness)
	best := likeness(spelt[0])
	spelt = slices.DeleteFunc(spelt[:suggestions], func(t Topic) bool { return likeness(t) < best-2 })
	var nearest []Topic
	for _, topic := range append(m.Search(word), spelt...) {
		if len(nearest) < suggestions && !slices.ContainsFunc(nearest, func(t Topic) bool { return t.ID == topic.ID }) {
			nearest = append(nearest, topic)
		}
	}
	return nearest
}

// Search lists the topics whose names or text hold every word of the query, the
// best match first.
func (m *Manual) Search(query string) []Topic {
	words := strings.Fields(strings.ToLower(game.CleanName(query)))
	if len(words) == 0 {
		return nil
	}
	var opened Topic
	for _, key := range readings(query) {
		if topic, found := m.named(key); found && opened.ID == "" {
			opened = topic
		}
	}
	score := func(topic Topic) int {
		if topic.ID == opened.ID {
			return 1 << 20
		}
		return topic.relevance(words)
	}
	return ranked(slices.DeleteFunc(slices.Clone(m.Topics), func(t Topic) bool { return score(t) == 0 }), score)
}

// relevance is 0 unless the topic holds every word. A word counts most in the
// title, then in a name, and then by how densely the text uses it.
func (t Topic) relevance(words []string) int {
	const inTitle, inName, perThousand = 4000, 1000, 1000
	var body strings.Builder
	for _, block := range t.Blocks {
		body.WriteString(strings.ToLower(block.Text()) + " ")
	}
	names := strings.ToLower(t.ID + " " + strings.Join(t.names, " "))
	total := 0
	for _, word := range words {
		score := 0
		if uses := strings.Count(body.String(), word); uses > 0 {
			score = 1 + uses*perThousand/utf8.RuneCountInString(body.String())
		}
		if strings.Contains(names, word) {
			score += inName
		}
		if strings.Contains(strings.ToLower(t.Title), word) {
			score += inTitle
		}
		if score == 0 {
			return 0
		}
		total += score
	}
	return total
}

// ranked sorts topics by falling score, keeping the reading order among equals.
func ranked(topics []Topic, score func(Topic) int) []Topic {
	scores := make(map[string]int, len(topics))
	for _, topic := range topics {
		scores[topic.ID] = score(topic)
	}
	return slices.SortedStableFunc(slices.Values(topics), func(a, b Topic) int { return cmp.Compare(scores[b.ID], scores[a.ID]) })
}

// Named is the topic with that ID, or else whatever Find makes of the word.
func (m *Manual) Named(word string) (Topic, error) {
	if topic := m.Topic(word); topic.ID != "" {
		return topic, nil
	}
	return m.Find(word)
}
