package setup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/titles"
	"caravan/internal/tui/screen/setup"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestTheLastGroupIsFilledInButNotItsDeal(t *testing.T) {
	for _, title := range titles.All() {
		p := tuitest.New(t)
		again := func(route ui.Setup) *tuitest.Player { return p.Open(setup.New(p.Env, title, route)) }
		again(ui.Setup{}).Press("3", ui.Down, ui.Down).Type("Mina").Press(ui.Up, ui.Up).ClickOn("Rulebook").ClickOn("Start the game")
		again(ui.Setup{}).Sees("Mina", "Seat 3").Press(ui.Enter)
		first, second := p.Routes[0].(ui.Play).Match, p.Routes[1].(ui.Play).Match
		assert.Equal(t, first.Players, second.Players)
		assert.EqualValues(t, "rulebook", second.Origin.Setup.Rules)
		assert.NotEqual(t, first.Origin.Setup.Seed, second.Origin.Setup.Seed)
		again(ui.Setup{Solo: true}).Lacks("Mina")
	}
}

func TestAGroupChoosesTurnsOnlyWhereItCouldPlayAtOnce(t *testing.T) {
	open(t, ui.Setup{Title: "desert"}).Lacks("In turns")
	open(t, ui.Setup{Title: "quacks", Solo: true}).Lacks("In turns")
	p := open(t, ui.Setup{Title: "quacks"}).ClickOn("In turns").ClickOn("Start the game")
	assert.True(t, p.Env.Store.Habits("quacks").InTurns)
}
