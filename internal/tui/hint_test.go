package tui_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/titles"
	"caravan/internal/tui/ui"
)

// planned gives a hint that is known: two ways from a5.
type planned struct{ game.Bots }

func (planned) Hint(game.View, []game.Level, game.Seat) (game.Hint, bool) {
	option := func(why string, actions ...string) game.Alternative {
		a := game.Alternative{Move: game.Move{Action: actions[0]}, Worth: game.Say("input.cause", "Cause", why[:3]+"!"), Reason: game.Say("input.cause", "Cause", why)}
		for _, action := range actions {
			a.Plan = append(a.Plan, game.Move{Action: action})
		}
		return a
	}
	east, north := option("Eastward.", "move b5", "move c5", "excavate"), option("Northward.", "move a4", "excavate")
	return game.Hint{Move: east.Move, Reason: east.Reason, Plan: east.Plan, Options: []game.Alternative{east, north}}, true
}

func atTheCorner(t *testing.T) *match.Match {
	m, err := match.OpenScenario(titles.All().Engines(), []byte(`game = "desert"
players = [{ role = "archeologist" }, { role = "navigator" }]
board = """
. . . . .
. . . . .
. . storm . .
. . . . .
crash* . . . .
"""`))
	require.NoError(t, err)
	m.Engine.Bots = planned{m.Engine.Bots}
	return m
}

func TestAPlanStaysUpWhileItIsFollowed(t *testing.T) {
	p, host := atTable(t, atTheCorner(t))
	p.Press("8").Sees("Eastward.", "Move to b5", "Move to c5")
	p.Press(host.KeysFor(game.Move{Action: "move b5"})...).Sees("The plan goes on").Lacks("Eastward.")
	p.Press(host.KeysFor(game.Move{Action: "move b4"})...).Lacks("The plan goes on")
}

func TestASecondPressListsTheOptionsAndPlaysNothingUnasked(t *testing.T) {
	m := atTheCorner(t)
	p, _ := atTable(t, m)
	p.Press("8", "8").Sees("Eas!", "Nor!", "Eastward.").Lacks("Northward.")
	p.Press(ui.Down).Sees("Northward.").Press(ui.Esc).Lacks("Nor!", "Resume")
	assert.Empty(t, m.Steps())

	p.Press("8", "8", "8", ui.Enter).Sees("The plan goes on")
	require.Len(t, m.Steps(), 1)
	assert.Equal(t, "move a4", m.Steps()[0].Move.Action)
}

func TestALongNoticeLeavesTheCoachInSight(t *testing.T) {
	m := atTheCorner(t)
	m.Coach = true
	p, _ := atTable(t, m)
	p.Env.Tell(strings.Repeat("Long notice. ", 20))
	p.Send(nil).Sees("Long notice.", "NEW TIP", "hides gear.", "Rules")
}
