// Package titles is the one place where each game is registered.
package titles

import (
	"strings"

	"caravan/internal/desert"
	desertbot "caravan/internal/desert/bot"
	desertref "caravan/internal/desert/reference"
	deserttable "caravan/internal/desert/table"
	desertwords "caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/quacks"
	quacksbot "caravan/internal/quacks/bot"
	quacksref "caravan/internal/quacks/reference"
	quackstable "caravan/internal/quacks/table"
	quackswords "caravan/internal/quacks/words"
	"caravan/internal/reference"
	"caravan/internal/text"
	"caravan/internal/tui/table"
)

// Title is a game with everything that the program needs to present it.
type Title struct {
	game.Title
	Words     text.Words
	Look      table.Look
	Reference reference.Source
	// Causes lists the ways that a team can lose; it is empty for a game of rivals.
	Causes []string
}

// All lists the titles in the order of the menu.
func All() []Title {
	return []Title{
		{
			Title:     game.Title{Rules: desert.Rules{}, Bots: desertbot.Bots{}},
			Words:     desertwords.Words{},
			Look:      deserttable.Look{},
			Reference: desertref.Source{},
			Causes:    []string{desert.LostToThirst.String(), desert.LostToSand.String(), desert.LostToStorm.String()},
		},
		{
			Title:     game.Title{Rules: quacks.Rules{}, Bots: quacksbot.Bots{}},
			Words:     quackswords.Words{},
			Look:      quackstable.Look{},
			Reference: quacksref.Source{},
		},
	}
}

// Games lists the titles' rules and bots, for the packages that need no more.
func Games() []game.Title {
	var games []game.Title
	for _, title := range All() {
		games = append(games, title.Title)
	}
	return games
}

// Tables lists the titles as the screens take them.
func Tables() table.Titles {
	var tables table.Titles
	for _, title := range All() {
		tables = append(tables, table.Title{Title: title.Title, Words: title.Words, Look: title.Look, Reference: title.Reference})
	}
	return tables
}

// Names lists the titles' words in commands and files.
func Names() []string {
	var names []string
	for _, title := range All() {
		names = append(names, title.Rules.Name())
	}
	return names
}

// Usage is the choice of titles as a usage line shows it.
func Usage() string { return strings.Join(Names(), "|") }

// Find looks a title up by name, in any letter case.
func Find(name string) (Title, error) {
	i, err := game.Lookup(name, Names())
	return All()[i], err
}

// Of returns the rest of a title that came from Games.
func Of(title game.Title) Title {
	found, _ := Find(title.Rules.Name())
	return found
}
