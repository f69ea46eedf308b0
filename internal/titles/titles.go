// Package titles is the one place where each game is registered.
package titles

import (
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
		},
		{
			Engine:    game.Engine{Rules: quacks.Rules{}, Bots: quacksbot.Bots{}},
			Words:     quackswords.Words{},
			Look:      quackstable.Look{},
			Reference: quacksref.Source{},
		},
	}
}
