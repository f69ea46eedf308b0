package words

import (
	"cmp"
	"strconv"

	"caravan/internal/quacks"
	"caravan/internal/text"
)

// ChoiceHelp tells what a witch or a colour's book of a set does, for the setup screen.
func (Words) ChoiceHelp(p text.Printer, key, part, choice string) string {
	if id := "quacks.witch-text." + choice; p.Has(id) {
		return p.T(id)
	}
	set, err := strconv.Atoi(choice)
	for _, colour := range quacks.HerbWitches.SetColours() {
		if key == quacks.OptionBooks && part == colour.String() && err == nil {
			return p.T("quacks.book." + cmp.Or(quacks.BookOf(colour, set, quacks.BaseSeats).String(), "none"))
		}
	}
	return ""
}
