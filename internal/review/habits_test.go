package review_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/review"
	"caravan/internal/titles"
)

// vice is a way to play badly: as the steady bot, but never making certain moves
// while there is another.
type vice struct {
	title, name string
	shuns       func(view game.View, move game.Move) bool
}

func starting(prefixes ...string) func(game.View, game.Move) bool {
	return func(_ game.View, move game.Move) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(move.Action, prefix) })
	}
}

var vices = []vice{
	{"desert", "none", nil},
	{"desert", "never-digs", starting("dig")},
	{"desert", "ends-early", nil},
	{"desert", "passes", func(_ game.View, move game.Move) bool { return move.Action != "end" && move.Action != "storm" }},
	{"desert", "keeps-gear", nil},
	{"desert", "keeps-water", starting("give water", "refill", "play water-reserve", "play solar-shield")},
	{"quacks", "none", nil},
	{"quacks", "never-shops", starting("buy")},
	{"quacks", "stops-early", func(view game.View, move game.Move) bool {
		return move.Action == "draw" && view.(*quacks.View).Players[move.Seat].White >= 4
	}},
	{"quacks", "never-stops", starting("stop")},
	{"quacks", "no-blacks", func(_ game.View, move game.Move) bool { return strings.Contains(move.Action, "black") }},
	{"quacks", "keeps-rubies", func(view game.View, move game.Move) bool {
		return view.(*quacks.View).Players[move.Seat].Prompt.String() == "rubies" && move.Action != "pass"
	}},
}

// blinkers hide from the bot what a vice leaves unused, so that it plans as well as it can without.
var blinkers = map[string]func(v *desert.View){
	"ends-early": func(v *desert.View) { v.ActionsLeft = max(v.ActionsLeft-1, 0) },
	"keeps-gear": func(v *desert.View) {
		for seat := range v.Players {
			v.Players[seat].Gear = desert.Hand{}
		}
	},
}

func viceNamed(title, name string) vice {
	return vices[slices.IndexFunc(vices, func(v vice) bool { return v.title == title && v.name == name })]
}

// play plays a whole game: one person as a team of three on Normal, or against three steady rivals.
func (v vice) play(t testing.TB, seed int, options map[string]string) *match.Match {
	title, err := titles.All().Find(v.title)
	require.NoError(t, err)
	setup, players := tables[v.title], make([]game.Player, 3)
	if !title.Rules.Cooperative() {
		players = []game.Player{{}, {Bot: game.Steady}, {Bot: game.Steady}, {Bot: game.Steady}}
	}
	if setup.Seed, setup.First = game.Seed(seed), game.Seat(seed%len(players)); options != nil {
		setup.Options = options
	}
	m, err := match.New(title.Engine, setup, players)
	require.NoError(t, err)
	for m.Solo = m.People() > 1; ; {
		_, err = m.RunBots()
		if require.NoError(t, err); m.Over() {
			return m
		}
		_, err = m.Play(v.choose(m))
		require.NoError(t, err)
	}
}

func (v vice) choose(m *match.Match) game.Move {
	view, bots, levels := m.View(), m.Engine.Bots, m.Levels()
	for seat, level := range levels {
		if levels[seat] = game.Person; level == game.Person {
			levels[seat] = game.Steady
		}
	}
	if blinker := blinkers[v.name]; blinker != nil {
		seen := *view.(*desert.View)
		blinker(&seen)
		view = &seen
	}
	move, _ := bots.Move(view, levels, len(m.Steps()))
	if v.shuns == nil || !v.shuns(view, move) {
		return move
	}
	// Handing things over is free, so it would be done for ever.
	others := slices.DeleteFunc(m.Legal(), func(other game.Move) bool { return v.shuns(view, other) || starting("give")(view, other) })
	best := -1e9
	for _, other := range others {
		var worth float64
		switch {
		case len(others) == 1:
		case view.Result().Team:
			after, _, _ := view.Sample(0).Apply(other)
			worth = bots.Chances(after.View())[0]
		default:
			worth = -bots.Judge(view, other).Loss
		}
		if worth > best {
			move, best = other, worth
		}
	}
	return move
}

func firstHabit(t testing.TB, m *match.Match) string {
	r, err := review.NewTask(m).Grade(t.Context())
	require.NoError(t, err)
	if len(r.Takeaways(0)) == 0 {
		return "none"
	}
	return r.Takeaways(0)[0].Habit
}

func TestTheReviewOfAGamePlayedBadlyNamesTheHabitFirst(t *testing.T) {
	short := map[string]map[string]string{"desert": {"difficulty": "elite"}}
	for _, want := range []struct{ title, vice, habit string }{
		{"desert", "never-digs", "not-digging"},
		{"desert", "ends-early", "idling"},
		{"desert", "keeps-gear", "hoarding-gear"},
		{"quacks", "never-shops", "not-shopping"},
		{"quacks", "stops-early", "stopping-early"},
		{"quacks", "never-stops", "drawing-too-long"},
	} {
		t.Run(want.vice, func(t *testing.T) {
			assert.Equal(t, want.habit, firstHabit(t, viceNamed(want.title, want.vice).play(t, 1, short[want.title])))
		})
	}
}

// BenchmarkHabits gives what each vice costs, as games won and mean score.
func BenchmarkHabits(b *testing.B) {
	for _, v := range vices {
		b.Run(v.title+"/"+v.name, func(b *testing.B) {
			var won, score sample
			for b.Loop() {
				result := v.play(b, firstSeed+len(won), nil).View().Result().Seats[0]
				won, score = append(won, map[bool]float64{true: 1}[result.Won]), append(score, float64(result.Score)/100)
			}
			report(b, won, "won")
			report(b, score, "score")
		})
	}
}

// BenchmarkTakeaways counts which habit the review names first for each vice.
func BenchmarkTakeaways(b *testing.B) {
	for _, v := range vices {
		b.Run(v.title+"/"+v.name, func(b *testing.B) {
			named := map[string]int{}
			for games := 0; b.Loop(); games++ {
				named[firstHabit(b, v.play(b, firstSeed+games, nil))]++
			}
			for habit, games := range named {
				b.ReportMetric(float64(games), habit)
			}
		})
	}
}
