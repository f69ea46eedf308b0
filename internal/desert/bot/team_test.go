package bot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

var botAndPerson = []game.Level{game.Steady, game.Person}

func order(t *testing.T, v *desert.View, line string) game.Move {
	t.Helper()
	seat, words, err := game.SplitLine(line, v.Seats())
	require.NoError(t, err)
	move, err := Bots{}.ParseOrder(v, botAndPerson, seat, words)
	require.NoError(t, err)
	return move
}

func enact(t *testing.T, s *desert.State, orders []game.Move, move game.Move) []game.Move {
	t.Helper()
	before := s.View
	var events []desert.Event
	require.Equal(t, desert.Allowed, s.Apply(action(t, &s.View, move.String()), &events), move)
	return Bots{}.Standing(orders, &before, game.Events(events), &s.View)
}

// obey lets the bot play until no order stands or it waits, and lists its moves.
func obey(t *testing.T, s *desert.State, orders ...game.Move) (played string, left []game.Move) {
	t.Helper()
	var actions []string
	for len(orders) > 0 {
		next, found := Bots{}.Propose(&s.View, botAndPerson, 0, orders)
		if !found {
			break
		}
		actions, orders = append(actions, next.Move.Action), enact(t, s, orders, next.Move)
	}
	return strings.Join(actions, ", "), orders
}

func TestABotDoesItsJob(t *testing.T) {
	const pair = "players = [{role = 'archeologist', at = 'a1', water = 1}, {role = 'navigator', at = 'a2', water = 1}]\n"
	for line, c := range map[string]struct{ scenario, want string }{
		"1: dig c1":         {pair + board(". . .+3"), "move b1, dig c1, dig c1"},
		"1: excavate b1":    {pair + "parts = {engine = 'b1'}\n" + board(". gear+2"), "dig b1, move b1, excavate, take engine"},
		"1: meet c1 anyway": {pair + board(". .+2 .", ". .+5"), "dig b1, move b1, move c1"},
		"1: water":          {pair + board(". well", "", "", "", "well* mirage*"), "move b1, excavate, move a1, move a2, give water 2"},
	} {
		s := open(t, c.scenario)
		played, left := obey(t, &s, order(t, &s.View, line))
		assert.Empty(t, left, line)
		if strings.Contains(line, "meet") {
			assert.True(t, strings.HasPrefix(played, c.want), played)
			assert.Equal(t, "c1", s.Players[0].At.String(), "it waits there")
			continue
		}
		assert.Equal(t, c.want, played, line)
	}
}

func TestAJobFollowsItsTile(t *testing.T) {
	s := open(t, "storm = ['east1']\nactions = ['end']\n"+board("", "", "", "", ". . . .+1"))
	orders := enact(t, &s, []game.Move{order(t, &s.View, "1: dig d5")}, desert.Act(0, desert.Storm).Move())
	assert.Equal(t, []game.Move{{Action: "dig e5"}}, orders)
}

func TestABotSaysWhyAJobWouldBeAMistake(t *testing.T) {
	for want, c := range map[string]struct{ scenario, order string }{
		"desert.team.object.thirst": {"players = [{role = 'explorer', at = 'a1', water = 0}, {at = 'e1'}]\n" + board("tunnel*"), "1: meet a5"},
		"desert.team.object.win":    {allCollected + "players = [{role = 'explorer', at = 'b1'}, {at = 'a1'}]\n" + board("pad*"), "1: meet d3"},
	} {
		s := open(t, c.scenario)
		reply := Bots{}.Consider(&s.View, botAndPerson, order(t, &s.View, c.order))
		require.False(t, reply.Agrees, want)
		assert.Equal(t, want, reply.Says.Args[3].(game.Message).ID)
		assert.True(t, Bots{}.Consider(&s.View, botAndPerson, reply.Anyway).Agrees, "it can be overruled")

		// A job that has become a mistake since it was given is dropped.
		next, _ := Bots{}.Propose(&s.View, botAndPerson, 0, []game.Move{order(t, &s.View, c.order)})
		assert.Equal(t, "desert.team.drops", next.Remark.ID, want)
	}
}

func TestNoBotMovesAPersonUnasked(t *testing.T) {
	for _, level := range []game.Level{game.Random, game.Easy, game.Steady} {
		for _, standing := range []string{"", "2: never"} {
			s := open(t, "seed = 3\nplayers = [{role = 'navigator', gear = ['jet-pack']}, {role = 'explorer'}, {role = 'climber'}]")
			levels, asked := []game.Level{level, game.Person, level}, 0
			var orders []game.Move
			if standing != "" {
				orders = append(orders, order(t, &s.View, standing))
			}
			for played := 0; !s.Over() && played < 300; played++ {
				next, found := Bots{}.Propose(&s.View, levels, played, orders)
				if !found {
					actions := s.TurnActions(nil)
					next.Move = actions[len(actions)-1].Move()
				}
				if len(next.Answers) > 0 {
					orders, asked = append(orders, next.Answers[1]), asked+1
					continue
				}
				require.NotEqual(t, game.Seat(1), Rider(action(t, &s.View, next.Move.String())), "%s %s", level, next.Move)
				orders = enact(t, &s, orders, next.Move)
			}
			assert.Equal(t, standing == "", asked > 0, level)
		}
	}
}

func TestAYesLapsesWithThePlanThatItAnswered(t *testing.T) {
	s := open(t, "players = [{role = 'climber', at = 'a1'}, {at = 'a1'}]\n"+board())
	orders := enact(t, &s, []game.Move{order(t, &s.View, "yes")}, game.Move{Action: "move b1 with 2"})
	require.Len(t, orders, 1)
	assert.Empty(t, enact(t, &s, orders, game.Move{Action: "excavate"}))
}

func TestPlayStopsOnlyForALossThatAPersonCouldAvert(t *testing.T) {
	const dry, storm = "{role = 'explorer', water = 0, at = 'a1'}", "actions = ['end']\n"
	lastSand := board(".+47")
	for scenario, stops := range map[string]bool{
		"players = [" + dry + ", {role = 'climber', at = 'a1'}]":                                                      true,
		"players = [" + dry + ", {role = 'climber', at = 'c1'}]":                                                      false,
		"players = [{water = 1}, {gear = ['solar-shield']}]":                                                          false,
		"players = [{water = 0, at = 'a1', gear = ['solar-shield']}, {role = 'climber', at = 'c1'}]":                  false,
		lastSand + "players = [{at = 'c1'}, {at = 'b1', gear = ['dune-blaster']}]":                                    true,
		lastSand + "players = [{at = 'c1'}, {at = 'd1', gear = ['dune-blaster']}]":                                    false,
		allCollected + board("pad*") + "players = [{at = 'a1'}, {at = 'd1', gear = ['jet-pack']}]":                    true,
		discardsBut("west1", "east1") + "players = [" + dry + ", {role = 'climber', at = 'a1', gear = ['jet-pack']}]": false,
	} {
		s := open(t, storm+scenario)
		assert.Equal(t, stops, Bots{}.Stops(&s.View, botAndPerson), scenario)
	}
}
