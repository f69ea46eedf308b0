package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// career plays a game in which the first seat has that style, against steady bots with no character.
func career(m *mind, start *quacks.Position, how style) *quacks.Player {
	state := start.State()
	for played := 0; !state.Over; played++ {
		seat := nextBot(&state.View, experts, played)
		_ = state.Apply(m.choose(&state.View, seat, [...]style{how, steadyStyle()}[min(seat, 1)]), nil)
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
			p := career(m, dealt(t, game.Setup{Seats: 2, Seed: seed}), style{model: Fitted(quacks.Base), depth: 1, character: c})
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

// BenchmarkCharacters gives the points a game that each character's leanings give up, by the
// judge, and its mean score and explosions. One iteration is one game of an expert against three steady bots.
func BenchmarkCharacters(b *testing.B) {
	for c := range numCharacters {
		b.Run(characters[c].name, func(b *testing.B) {
			var loss, score, explosions float64
			m := new(mind)
			for seed := game.Seed(9001); b.Loop(); seed++ {
				state := plainGame(b, seed).State()
				for played := 0; !state.Over; played++ {
					v, how := &state.View, steadyStyle()
					seat := nextBot(v, experts, played)
					if seat == 0 {
						how = expertStyle(v)
						how.character = c
					}
					action := m.choose(v, seat, how)
					if seat == 0 && !plainDraw(v, seat) && v.Round < quacks.Rounds {
						ranked := m.rank(v, seat)
						loss += margin(ranked, ranked[0].action, action).float()
					}
					_ = state.Apply(action, nil)
				}
				score, explosions = score+float64(state.Players[0].Score), explosions+float64(state.Players[0].Explosions)
			}
			for name, sum := range map[string]float64{"loss": loss, "score": score, "explosions": explosions} {
				b.ReportMetric(sum/float64(b.N), name)
			}
		})
	}
}
