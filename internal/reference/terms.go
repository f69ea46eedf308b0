package reference

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"caravan/internal/game"
	"caravan/internal/text"
)

// fold gives the form in which names are compared: letter case, spaces and punctuation make no difference.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_'’\",?!", r) {
			return -1
		}
		return r
	}, strings.ToLower(game.CleanName(name)))
}

var (
	article = regexp.MustCompile(`(?i)^(the|an?) +`)
	// particles are the endings that Korean puts on a term.
	particles = strings.Fields("이에요 예요 입니다 이란 란 에서 에게 으로 로 부터 까지 마다 이나 이랑 하고 은 는 이 가 을 를 의 에 와 과 도 만 나 랑 들")
	// amount is a number with its Korean counter, as in 루비 2개.
	amount = regexp.MustCompile(`\d+[개장번칸]?`)
)

// readings lists what a word might stand for, the most literal first: without an
// article, in the other number, without up to two particles, and without an amount.
func readings(word string) []string {
	keys := []string{fold(word), fold(article.ReplaceAllString(strings.TrimSpace(word), ""))}
	for range 2 {
		for _, key := range keys {
			for _, particle := range particles {
				if stem, found := strings.CutSuffix(key, particle); found {
					keys = append(keys, stem)
				}
			}
		}
	}
	for _, key := range keys {
		// One letter is all that a label leaves, and it means something else.
		if bare := amount.ReplaceAllString(key, ""); len(bare) > 1 {
			keys = append(keys, bare)
		}
	}
	var forms []string
	for _, key := range keys {
		for _, form := range []string{key, strings.TrimSuffix(key, "s"), key + "s"} {
			if key != "" && !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// index maps each name to its topic's place. A piece's label comes before an
// ID, that before a name, and that before the words of a title.
func index(topics []Topic) map[string]int {
	places := map[string]int{}
	for _, names := range []func(Topic) []string{
		func(t Topic) []string { return t.labels },
		func(t Topic) []string { return []string{t.ID} },
		func(t Topic) []string { return t.names },
		func(t Topic) (names []string) {
			for _, title := range t.names {
				names = append(names, titleNames(title)[1:]...)
			}
			return names
		},
	} {
		for i, topic := range topics {
			for _, name := range names(topic) {
				if _, taken := places[fold(name)]; !taken {
					places[fold(name)] = i
				}
			}
		}
	}
	return places
}

func (m *Manual) named(key string) (Topic, bool) {
	if i, found := m.places()[key]; found {
		return m.Topics[i], true
	}
	return Topic{}, false
}

// longestTerm bounds, in letters, the messages that are taken for names.
const longestTerm = 32

// otherNames maps the rest of the names to topics' IDs: those of the other
// languages, and whatever the title's screens print. A printed term belongs to
// the topic that its English words or the end of its id name.
func (m *Manual) otherNames() map[string]string {
	ids := map[string]string{}
	note := func(name, id string) {
		if _, taken := ids[fold(name)]; !taken {
			ids[fold(name)] = id
		}
	}
	english := text.Terms(text.English, m.Name)
	for _, lang := range text.Langs() {
		entries, _ := readFile(m.Name, lang) // the tests open every language's
		for _, entry := range entries {
			for _, name := range entry.Names {
				note(name, entry.ID)
			}
		}
		for _, entry := range entries {
			for _, name := range titleNames(entry.Title) {
				note(name, entry.ID)
			}
		}
		terms := text.Terms(lang, m.Name)
		for _, id := range slices.Sorted(maps.Keys(terms)) {
			if utf8.RuneCountInString(english[id]) > longestTerm {
				continue
			}
			for _, key := range append(readings(english[id]), readings(id[strings.LastIndexByte(id, '.')+1:])...) {
				if topic, found := m.named(key); found {
					note(terms[id], topic.ID)
				}
			}
		}
	}
	return ids
}

// titleNames is a title, and what stands either side of its colon.
func titleNames(title string) []string {
	if before, after, found := strings.Cut(title, ": "); found {
		return []string{title, after, before}
	}
	return []string{title}
}

// Calls lists what to type for each topic: in English its ID, unless that is
// also a piece's label, and otherwise the words of its title.
func (m *Manual) Calls(topics []Topic) []string {
	calls := make([]string, len(topics))
	for i, topic := range topics {
		names := slices.Concat(titleNames(topic.Title)[1:], []string{topic.Title})
		if m.printer.Lang() == text.English {
			names = append([]string{topic.ID}, names...)
		}
		at := slices.IndexFunc(names, func(name string) bool {
			opened, _ := m.named(fold(name))
			return opened.ID == topic.ID
		})
		calls[i] = strings.ReplaceAll(names[max(at, 0)], ",", "")
	}
	return calls
}
