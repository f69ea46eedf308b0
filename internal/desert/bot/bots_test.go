package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

var levels = []game.Level{game.Random, game.Easy, game.Fair, game.Steady, game.Expert}

func TestPlayEqualsRepeatedMove(t *testing.T) {
	for seed, table := range [][]game.Level{all(game.Random, 5), all(game.Easy, 4), all(game.Steady, 3), all(game.Expert, 2), levels} {
		s := deal(t, len(table), seed)
		played := Bots{}.Play(s.Position(), table)
		follow(t, &s, table, nil)
		assert.True(t, s.Over())
		assert.Equal(t, &s.View, played)
	}
}

// A bot is handed only a view, so what is left to show is that the state it deals
// itself to search on has no bearing on what it finds.
func TestPlansAreTheSameWhateverTheHiddenOrder(t *testing.T) {
	p := borrowPlanner(game.Expert, everyone)
	defer p.release()
	for seed := range 3 {
		s := deal(t, 5, seed)
		follow(t, &s, all(game.Easy, 5), func(played int, _ game.Move) {
			if s.Phase == desert.StormPhase || played%3 > 0 {
				return
			}
			other := s.Deal(uint64(played))
			want := append([]plan(nil), p.search(&s)...)
			require.Equal(t, want, p.search(&other))
		})
	}
}

func TestBotsAtAMixedTableLeaveAPersonsThingsAndTheStormAlone(t *testing.T) {
	for seed := range 8 {
		table := []game.Level{game.Person, levels[seed%5], levels[(seed+1)%4], game.Person}
		s, stream := deal(t, len(table), seed), game.Stream(seed)
		for !s.Over() {
			follow(t, &s, table, func(_ int, move game.Move) {
				require.NotEqual(t, game.Person, table[move.Seat], move.String())
				require.False(t, s.Chore(move))
			})
			if actions := s.TurnActions(nil); !s.Over() {
				require.True(t, table[s.Turn] == game.Person || s.Phase == desert.StormPhase, "a bot stopped in its own turn")
				s.Do(actions[stream.IntN(len(actions))])
			}
		}
	}
}

func TestBotsSaveAPersonBeforeTheNextCard(t *testing.T) {
	const dry = "tick = 2\nactions = ['end']\n[[players]]\nrole = 'explorer'\nwater = 0\n[[players]]\nrole = 'climber'\n"
	for _, level := range levels[1:] {
		s := open(t, dry)
		assert.Equal(t, []string{"2: give water 1"}, lines(t, &s, game.Person, level))
		s = open(t, discardsBut("sun", "sun", "west1", "east1")+dry+"water = 1\ngear = ['solar-shield']")
		assert.Equal(t, []string{"2: play solar-shield"}, lines(t, &s, game.Person, level))
	}
}

func TestABotFliesToThePadOnAPersonsTurn(t *testing.T) {
	s := open(t, allCollected+board("pad*")+"players = [{at = 'a1'}, {at = 'd4', gear = ['jet-pack']}]")
	assert.Equal(t, []string{"2: play jet-pack a1"}, lines(t, &s, game.Person, game.Easy))
}

func TestTheExpertFindsAnEscapeThatNeedsItsRoleOrGear(t *testing.T) {
	for name, scenario := range map[string]string{
		"archeologist":  board("pad*+4 . .") + "players = [{role = 'archeologist', at = 'c1'}, {role = 'explorer', at = 'a1'}]",
		"climber":       board("pad* .+3 .+3 .") + "players = [{role = 'climber', at = 'd1'}, {role = 'navigator', at = 'c1'}]",
		"explorer":      board("pad*") + "players = [{role = 'explorer', at = 'e4'}, {role = 'climber', at = 'a1'}]",
		"navigator":     board("pad*") + "players = [{role = 'navigator', at = 'b1'}, {role = 'climber', at = 'd4'}, {role = 'archeologist', at = 'd1'}]",
		"dune blaster":  board("pad*+6 . . .") + "players = [{role = 'navigator', at = 'd1'}, {role = 'climber', at = 'a1', gear = ['dune-blaster']}]",
		"time throttle": board("pad*") + "players = [{role = 'meteorologist', at = 'd4', gear = ['time-throttle']}, {role = 'climber', at = 'a1'}]",
		"jet pack":      board("pad*") + "players = [{role = 'meteorologist', at = 'e4', gear = ['jet-pack']}, {role = 'climber', at = 'c5'}]",
	} {
		s := open(t, "tick = 9\n"+allCollected+scenario)
		end := Bots{}.Play(s.Position(), all(game.Expert, s.Seats())).(*desert.View)
		assert.Equal(t, desert.Won, end.Outcome, name)
		assert.Equal(t, 1, end.Stage(), name)
	}
}

func TestTheMeteorologistSinksADeadlySun(t *testing.T) {
	s := open(t, "storm = ['west1', 'sun']\nactions = ['calm', 'peek', 'pass', 'peek', 'pass', 'peek']\ntick = 2\nplayers = [{role = 'meteorologist', water = 0}, {role = 'climber', water = 0}]")
	move, _ := Bots{}.Move(&s.View, all(game.Steady, 2), 0)
	assert.Equal(t, "1: sink 2", move.String())
}

func TestEachLevelGetsFartherThanTheOneBelow(t *testing.T) {
	const games = 24
	var scores []int
	for _, level := range levels[:4] {
		score := 0
		for seed := range games {
			s := deal(t, 2+seed%4, seed)
			end := Bots{}.Play(s.Position(), all(level, s.Seats())).(*desert.View)
			score += end.PartsCollected() + 4*count(end.Outcome == desert.Won)
		}
		scores = append(scores, score)
	}
	assert.Greater(t, scores[1], scores[0]+games)
	assert.Greater(t, scores[2], scores[1]+games)
	assert.Greater(t, scores[3], scores[2]+games)
}

func BenchmarkGame(b *testing.B) {
	for _, level := range levels {
		b.Run(level.String(), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				s := deal(b, 2+seed%4, seed)
				Bots{}.Play(s.Position(), all(level, s.Seats()))
			}
		})
	}
}
