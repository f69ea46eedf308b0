package table

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/ui"
)

func TestEnterByHabitTakesTheHighestPurpleTier(t *testing.T) {
	for _, set := range []string{"1", "2"} {
		s := sit(t, scenario(t, `
fortunes = ["none"]
die = ["vp1"]
books = { purple = `+set+` }
actions = ["1: draw", "1: draw", "1: stop"]
[[players]]
bag = ["purple1", "purple1"]
[[players]]
bag = []
`))
		s.Press(ui.Enter)
		assert.Equal(t, "1: choose 2", s.log()[len(s.log())-1], "set "+set)
	}
}

func TestEnterByHabitPlacesNoWhiteForABlue(t *testing.T) {
	s := sit(t, scenario(t, `
fortunes = ["none"]
actions = ["1: draw"]
[[players]]
bag = ["white1", "blue2", "orange1"]
draws = ["blue2"]
[[players]]
`))
	s.Sees("► Place O1").Press(ui.Down).Sees("► Place none").Press(ui.Down).Sees("► Place W1")
}

func TestKeepingRubiesSaysWhatTheyAreWorth(t *testing.T) {
	for set, want := range map[string]string{"casual": "1★ for every 1◆", "rulebook": "1★ for every 2◆"} {
		s := sit(t, scenario(t, "rules = '"+set+"'\nfortunes = ['none']\ndie = ['vp1', 'vp1']\n[[players]]\nrubies = 2\nbag = []\n[[players]]\nbag = []"))
		s.Press(ui.Enter, ui.Down).Sees("► Keep the rubies", want)
	}
}

func TestTheWayToAnyChipInTheShopIsShort(t *testing.T) {
	shop := &dealt(t, 1, make([]game.Player, 2)...).View().(*quacks.View).Config
	wares := slices.DeleteFunc(slices.Clone(quacks.Coloured), func(chip quacks.Chip) bool { return chip.Stock(quacks.Base) == 0 })
	for _, from := range wares {
		for _, chip := range wares {
			b := basket{cursor: from}
			way := b.wayTo(shop, chip)
			for _, key := range way {
				b.move(shop, key)
			}
			assert.Equal(t, chip, b.aimed())
			assert.LessOrEqual(t, len(way), 5, "%v from %v", chip, from)
		}
	}
}
