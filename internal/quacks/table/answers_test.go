package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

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

func TestTheFirstAnswerThrowsNoPointsAway(t *testing.T) {
	for name, c := range map[string]struct{ source, first, worth string }{
		"a tube for rubies in the last round": {"round = 9\ntubes = true\nplayers = [{ rubies = 2, tube = 1, bag = [] }, { bag = [] }]", "► Keep the rubies", "-1★"},
		"a tube that pays more":               {"round = 9\ntubes = true\nplayers = [{ rubies = 2, tube = 11, bag = [] }, { bag = [] }]", "► Move to the next tube", "+2★"},
		"a droplet for the last pot":          {"round = 8\nplayers = [{ rubies = 2, bag = [] }, { bag = [] }]", "► Keep the rubies", "1 pot -2★"},
		"a droplet for eight pots":            {"players = [{ rubies = 2, bag = [] }, { bag = [] }]", "► Move the droplet", "8 pots -2★"},
	} {
		t.Run(name, func(t *testing.T) {
			sit(t, scenario(t, "fortunes = ['none']\ndie = ['vp1', 'vp1']\n"+c.source)).Resize(100, 24).Press(ui.Enter).Sees(c.first, c.worth)
		})
	}
}

func TestALastDropletGoesToTheTubesFirst(t *testing.T) {
	s := sit(t, scenario(t, "round = 9\ntubes = true\nfortunes = ['none']\ndie = ['droplet', 'vp1']\nplayers = [{ tube = 1, bag = [] }, { bag = [] }]"))
	s.Press(ui.Enter).Sees("0 pots").Press(ui.Enter)
	assert.Equal(t, []string{"1: choose tube"}, s.log())
}
