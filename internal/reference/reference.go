// Package reference is the rules of each title in a player's words, by topic.
//
// The text is in assets/TITLE/reference/LANG.toml. Each entry is a Go template
// that takes its numbers from a Source, which reads them from the engine.
package reference

import (
	"slices"
	"sync"

	"caravan/internal/game"
	"caravan/internal/text"
)

// Source supplies what one title's entries say about its engine.
type Source interface {
	// Rules is the title's engine.
	Rules() game.Rules
	// Facts describes the rules of the game that the view belongs to.
	Facts(view game.View) Facts
}

// Facts is the data of a title's templates.
type Facts interface {
	// Chosen reports whether the topic, such as a book, was chosen for the game.
	Chosen(topic string) bool
	// Dealt reports whether the topic, such as a role or a card, is on the table.
	Dealt(topic string) bool
	// RuleSet is the rule set that the switches amount to, or empty for a mix.
	RuleSet() game.RuleSet
}

// Topic is one entry of the reference.
type Topic struct {
	// ID is the name that opens the topic in every language.
	ID    string
	Title string
	// Under is the ID of the topic that this one is a part of, if any.
	Under string
	// InPlay is true for a role, book or card that is on the table.
	InPlay bool
	// See lists the IDs of related topics.
	See    []string
	Blocks []Block

	names, labels []string
}

// Manual is one title's reference in one language, for one game's rules.
type Manual struct {
	// Name is the title's word in commands and files.
	Name string
	// Topics are in reading order, each part after the topic that it is under.
	// The first is the refresher.
	Topics []Topic
	// Rules is the rule set described, or empty for a mix of switches.
	Rules game.RuleSet

	printer text.Printer
	// places is the index, and others the otherNames, which most look-ups never need.
	places func() map[string]int
	others func() map[string]string
}

// Open words a title's reference for the game that the view belongs to. Without
// a view it describes the default rules, and marks nothing as in play.
func Open(source Source, p text.Printer, view game.View) (*Manual, error) {
	if view == nil {
		_, most := source.Rules().Seats()
		return openSetup(source, p, game.Setup{Seats: most, Rules: game.Casual}, func(Facts, string) bool { return false })
	}
	return open(source, p, view, func(f Facts, topic string) bool { return f.Chosen(topic) || f.Dealt(topic) })
}

// OpenSetup words a title's reference for a game that has yet to be dealt.
func OpenSetup(source Source, p text.Printer, setup game.Setup) (*Manual, error) {
	return openSetup(source, p, setup, Facts.Chosen)
}

func openSetup(source Source, p text.Printer, setup game.Setup, inPlay func(Facts, string) bool) (*Manual, error) {
	position, _, err := source.Rules().New(setup)
	if err != nil {
		return nil, err
	}
	return open(source, p, position.View(), inPlay)
}

func open(source Source, p text.Printer, view game.View, inPlay func(Facts, string) bool) (*Manual, error) {
	entries, err := readEntries(source.Rules().Name(), p.Lang())
	if err != nil {
		return nil, err
	}
	facts := source.Facts(view)
	manual := &Manual{Name: source.Rules().Name(), Rules: facts.RuleSet(), printer: p}
	manual.places = sync.OnceValue(func() map[string]int { return index(manual.Topics) })
	manual.others = sync.OnceValue(manual.otherNames)
	for _, entry := range entries {
		topic, err := entry.word(p, facts)
		if err != nil {
			return nil, err
		}
		topic.InPlay = inPlay(facts, topic.ID)
		manual.Topics = append(manual.Topics, topic)
	}
	return manual, nil
}

// Topic returns the topic with an ID, or the zero Topic.
func (m *Manual) Topic(id string) Topic {
	if i := slices.IndexFunc(m.Topics, func(t Topic) bool { return t.ID == id }); i >= 0 {
		return m.Topics[i]
	}
	return Topic{}
}

// Parts lists the topics under one, in reading order. The parts of the empty ID
// are the chapters.
func (m *Manual) Parts(id string) []Topic {
	var parts []Topic
	for _, topic := range m.Topics {
		if topic.Under == id {
			parts = append(parts, topic)
		}
	}
	return parts
}

// Heading is the topic's title, marked if it is in play.
func (m *Manual) Heading(topic Topic) string {
	if topic.InPlay {
		return m.printer.T("rules.in-play", "Title", topic.Title)
	}
	return topic.Title
}

// Page is all there is to read on a topic: its own text, and then each of its
// parts under a heading, those in play first.
func (m *Manual) Page(topic Topic) []Block {
	blocks := slices.Clone(topic.Blocks)
	parts := m.Parts(topic.ID)
	for _, inPlay := range []bool{true, false} {
		for _, part := range parts {
			if part.InPlay == inPlay {
				blocks = append(blocks, Block{Kind: Heading, Lines: []string{m.Heading(part)}})
				blocks = append(blocks, part.Blocks...)
			}
		}
	}
	return blocks
}

// Edition names the rule set that the manual describes.
func (m *Manual) Edition() string {
	if m.Rules == "" {
		return m.printer.T("rules.mixed")
	}
	return m.printer.T("rules.edition", "Rules", m.printer.T("common.rules."+string(m.Rules)))
}
