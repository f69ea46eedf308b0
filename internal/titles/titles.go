// Package titles is the one place where each game is registered.
package titles

import (
	"caravan/internal/desert"
	desertbot "caravan/internal/desert/bot"
	desertdrill "caravan/internal/desert/drill"
	desertref "caravan/internal/desert/reference"
	deserttable "caravan/internal/desert/table"
	desertwords "caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/quacks"
	quacksbot "caravan/internal/quacks/bot"
	quacksdrill "caravan/internal/quacks/drill"
	quacksref "caravan/internal/quacks/reference"
	quackstable "caravan/internal/quacks/table"
	quackswords "caravan/internal/quacks/words"
	"caravan/internal/tui/table"
)

// All lists the titles in the order of the menu.
func All() table.Titles {
	return table.Titles{
		{
			Engine:    game.Engine{Rules: desert.Rules{}, Bots: desertbot.Bots{}},
			Words:     desertwords.Words{},
			Look:      deserttable.Look{},
			Reference: desertref.Source{},
			Coach:     desertdrill.Coach{},
		},
		{
			Engine:    game.Engine{Rules: quacks.Rules{}, Bots: quacksbot.Bots{}},
			Words:     quackswords.Words{},
			Look:      quackstable.Look{},
			Reference: quacksref.Source{},
			Coach:     quacksdrill.Coach{},
		},
	}
}
