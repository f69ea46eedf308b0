package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

func TestTheShopListsWhatCanBeAffordedDearestFirst(t *testing.T) {
	s := sit(t, scenario(t, shopping))
	list := s.table.purchases()
	assert.ElementsMatch(t, s.view().LegalFor(0, nil), list)
	assert.Equal(t, "buy green1 red1", list[0].String())
	assert.Equal(t, quacks.Pass, list[len(list)-1].Verb)
	s.Sees("own 1 orange", "Sky 0, you 0", "BAG W1×4").Press(ui.Up).Sees("10¢ would be lost")
}

func TestLettersPickChips(t *testing.T) {
	for typed, want := range map[string]string{
		"r2": "buy red2", "r": "buy red2", "rr": "buy red1", "r1g": "buy green1 red1", "k1": "buy black1",
		"ob": "buy orange1 blue1", "g2g1o1": "buy orange1 green1", "ooo": "buy orange1", "bg": "buy green1 blue1", "b2g": "buy blue2",
	} {
		s := sit(t, scenario(t, shopping))
		s.Type(typed).Press(ui.Enter)
		assert.Equal(t, "1: "+want, s.log()[4], typed)
	}
}

func TestAChipThatCannotBeTakenSaysWhy(t *testing.T) {
	s := sit(t, scenario(t, shopping))
	s.Type("r4").Sees("That costs 16 coins, and you have 10").Lacks("With R")
	s.Type("p").Sees("no purple chips before round 3")
	s.Type("o2").Sees("The shop has no O2").Lacks("With O")
	s.Type("ogb").Sees("two chips at most", "With O1 G1").Press(ui.Backspace).Sees("With O1:")
}
