package table

import (
	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/reference"
	"caravan/internal/text"
)

// Title is one game, whole: its engine, words, reference, table and drills.
type Title struct {
	game.Engine
	Words     text.Words
	Reference reference.Source
	Look      Look
	Coach     drill.Coach
}

// Drills is the title as package drill takes it.
func (t Title) Drills() drill.Title { return drill.Title{Engine: t.Engine, Coach: t.Coach} }

// Name is the title's word in commands and files.
func (t Title) Name() string { return t.Rules.Name() }

// Titles lists titles in the menu's order.
type Titles []Title

// Find looks up the title that a person or a file names.
func (t Titles) Find(name string) (Title, error) {
	i, err := game.Lookup(name, t.Names())
	if err != nil {
		return Title{}, err
	}
	return t[i], nil
}

// Of finds the title of an engine that a save, a scenario or a lesson came with.
func (t Titles) Of(engine game.Engine) (Title, error) { return t.Find(engine.Rules.Name()) }

// Names lists the titles' words in commands and files.
func (t Titles) Names() []string {
	names := make([]string, len(t))
	for i, title := range t {
		names[i] = title.Name()
	}
	return names
}

// Engines lists the titles as the packages below the screens take them.
func (t Titles) Engines() []game.Engine {
	engines := make([]game.Engine, len(t))
	for i, title := range t {
		engines[i] = title.Engine
	}
	return engines
}
