package words

import (
	"strconv"

	"caravan/internal/quacks"
	"caravan/internal/text"
)

// ChoiceHelp tells what a colour's book of a set does, for the setup screen.
func (Words) ChoiceHelp(p text.Printer, key, part, choice string) string {
	set, err := strconv.Atoi(choice)
	_, seats := quacks.Rules{}.Seats()
	for _, colour := range quacks.SetColours() {
		if key == quacks.OptionBooks && part == colour.String() && err == nil {
			return p.T("quacks.book." + quacks.BookOf(colour, set, seats).String())
		}
	}
	return ""
}
