package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// career plays a game in which the first seat has that level and character, against steady
// bots with none. It shows each of the seat's moves to visit, if there is one.
func career(m *mind, start *quacks.Position, level game.Level, c Character, visit func(*quacks.View, quacks.Action)) *quacks.Player {
	state := start.State()
	for played, v := 0, &state.View; !v.Over; played++ {
		if seat := nextBot(v, experts, played); seat > 0 {
			_ = state.Apply(m.think(v, seat, game.Steady, Scholar), nil)
			continue
		}
		action := m.think(v, 0, level, c)
		if visit != nil {
			visit(v, action)
		}
		_ = state.Apply(action, nil)
	}
	return &state.Players[0]
}

func TestCharactersShowInTheBagAndTheNerve(t *testing.T) {
	var (
		chips      [numCharacters][quacks.NumColours]int
		explosions [numCharacters]int
	)
	m := new(mind)
	for c := range numCharacters {
		for seed := range game.Seed(30) {
			p := career(m, dealt(t, game.Setup{Seats: 2, Seed: seed}), game.Expert, c, nil)
			for _, chip := range new(p.Owned()).Chips() {
				chips[c][chip.Colour()]++
			}
			explosions[c] += p.Explosions
		}
		var own, plain int
		for _, colour := range characters[c].likes {
			own, plain = own+chips[c][colour], plain+chips[Scholar][colour]
		}
		assert.GreaterOrEqual(t, own*100, plain*120, characters[c].name)
		for _, lang := range text.Langs() {
			assert.False(t, text.Missing(text.New(lang).Say(c.Name())+text.New(lang).Say(c.About())))
		}
	}
	assert.Greater(t, explosions[Gambler], explosions[Scholar])
	assert.Less(t, explosions[Herbalist], explosions[Scholar])
}

func TestAHintIsTheSameInEverySeat(t *testing.T) {
	state := open(t, "", `bag = ["red4"]; droplet = 9`, `bag = ["red4"]; droplet = 9`, `bag = ["red4"]; droplet = 9`)
	for state.Step < quacks.StepE {
		_ = state.Apply(state.Legal(nil)[0], nil)
	}
	first, _ := Bots{}.Hint(&state.View, table(game.Person, 3), 0)
	moved := state.View
	moved.First, moved.Players[0], moved.Players[1], moved.Players[2] = 1, state.Players[2], state.Players[0], state.Players[1]
	second, _ := Bots{}.Hint(&moved, table(game.Person, 3), 1)
	assert.Equal(t, first.Reason, second.Reason)
	assert.Equal(t, first.Options[3].Value, second.Options[3].Value)
}

func TestFairScoresLikeAPersonWhoKnowsTheGame(t *testing.T) {
	const games = 150
	sum := 0
	for seed := range game.Seed(games) {
		for _, seat := range (Bots{}).Play(plainGame(t, seed), table(game.Fair, quacks.BaseSeats)).Result().Seats {
			sum += seat.Score
		}
	}
	assert.InDelta(t, 51, float64(sum)/(games*quacks.BaseSeats), 2)
}

// BenchmarkCharacters gives, for each level and character, the points a game that the judge
// finds it to lose before round 9, and its mean score. One iteration is one game, with random books.
func BenchmarkCharacters(b *testing.B) {
	for level := game.Fair; level <= game.Expert; level++ {
		for c := range numCharacters {
			b.Run(level.String()+"/"+characters[c].name, func(b *testing.B) {
				var loss, score float64
				m := new(mind)
				for seed := game.Seed(9001); b.Loop(); seed++ {
					start := dealt(b, game.Setup{Seats: 3, Seed: seed, Rules: game.Rulebook, Options: map[string]string{quacks.OptionBooks: "random"}})
					score += float64(career(m, start, level, c, func(v *quacks.View, action quacks.Action) {
						if v.Round < quacks.Rounds && (action.Verb != quacks.Draw || !plainDraw(v, 0, quacks.White3)) {
							ranked := m.rank(v, 0)
							loss += margin(ranked, ranked[0].action, action).float()
						}
					}).Score)
				}
				b.ReportMetric(loss/float64(b.N), "loss")
				b.ReportMetric(score/float64(b.N), "score")
			})
		}
	}
}
