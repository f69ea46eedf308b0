package bot

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// vice tells which actions a player with a bad habit will not take, if there is any other.
type vice func(v *quacks.View, action quacks.Action) bool

func TestEachBadPolicyComesOutAsItsOwnHabit(t *testing.T) {
	asks := func(v *quacks.View) quacks.Question { return v.Players[0].Prompt.Asks() }
	pays := func(v *quacks.View, a quacks.Action) bool { return a.Verb == quacks.CallWitch || v.Terms(a).Penny }
	for habit, shuns := range map[string]vice{
		stoppingEarly:   func(v *quacks.View, a quacks.Action) bool { return a.Verb == quacks.Draw && v.Players[0].White > 3 },
		drawingTooLong:  func(_ *quacks.View, a quacks.Action) bool { return a.Verb == quacks.Stop },
		sparingTheFlask: func(_ *quacks.View, a quacks.Action) bool { return a.Verb == quacks.UseFlask },
		wastingTheFlask: func(_ *quacks.View, a quacks.Action) bool { return !a.Verb.IsAnswer() && a.Verb != quacks.UseFlask },
		notShopping:     func(_ *quacks.View, a quacks.Action) bool { return a.Verb == quacks.Buy },
		ignoringBlacks:  func(_ *quacks.View, a quacks.Action) bool { return a.Chip == quacks.Black1 || a.Other == quacks.Black1 },
		pointsOrCoins:   func(_ *quacks.View, a quacks.Action) bool { return a.Verb == quacks.ChooseCoins },
		hoardingRubies: func(v *quacks.View, a quacks.Action) bool {
			return asks(v) == quacks.AskRubies && a.Verb != quacks.Pass
		},
		hoardingPennies: pays,
		wastingPennies: func(v *quacks.View, a quacks.Action) bool {
			return !pays(v, a) && a.Verb == quacks.Pass && v.Players[0].Prompt.Invites()
		},
	} {
		start := dealt(t, game.Setup{Seats: 2, Seed: 4, Rules: game.Rulebook})
		if habit == hoardingPennies || habit == wastingPennies {
			start = dealt(t, game.Setup{Seats: 2, Seed: 4, Rules: game.Rulebook, Options: map[string]string{quacks.OptionWitches: "true"}})
		}
		losses, history := playWith(t, start, shuns)
		assert.Equal(t, losses[habit], slices.Max(slices.Collect(maps.Values(losses))), "%s: %v", habit, losses)
		assert.Greater(t, losses[habit], 0.5, habit)
		for _, lang := range text.Langs() {
			p := text.New(lang)
			said := p.T("quacks.habit."+habit+".name") + p.T("quacks.habit."+habit+".did", "Count", 2) + p.T("quacks.habit."+habit+".advice")
			if evidence := (Bots{}).Evidence(habit, 0, history); evidence.ID != "" {
				said += p.Say(evidence)
			}
			assert.False(t, text.Missing(said), said)
		}
	}
}

// playWith has the first seat play its best but for a vice, and adds up its losses by habit.
func playWith(t *testing.T, start *quacks.Position, shuns vice) (losses map[string]float64, history []game.View) {
	state, levels := start.State(), table(game.Steady, start.View().Seats())
	losses = map[string]float64{}
	for played := 0; !state.Over; played++ {
		history = append(history, new(state.View))
		move, _ := Bots{}.Move(&state.View, levels, played)
		if move.Seat == 0 {
			worths := Worths(&state.View, 0)
			pick := max(slices.IndexFunc(worths, func(w Worth) bool { return !shuns(&state.View, w.Action) }), 0)
			move = worths[pick].Action.Move()
			if verdict := (Bots{}).Judge(&state.View, move); verdict.Loss > 0 {
				losses[verdict.Habit] += verdict.Loss
				require.Positive(t, pick)
				if state.Round < quacks.Rounds {
					require.InDelta(t, worths[0].Points-worths[pick].Points, verdict.Loss, 0.001)
				}
			}
		}
		play(t, &state, move)
	}
	return losses, append(history, &state.View)
}

func TestEvidenceCountsFromTheGame(t *testing.T) {
	start := dealt(t, game.Setup{Seats: 2, Seed: 4, Rules: game.Rulebook})
	_, history := playWith(t, start, func(v *quacks.View, a quacks.Action) bool {
		return a.Verb == quacks.Buy || a.Verb == quacks.UseFlask || a.Verb == quacks.Draw && v.Players[0].Drawn
	})
	say := func(habit string) string { return text.Printer{}.Say(Bots{}.Evidence(habit, 0, history)) }
	assert.Equal(t, "In 9 of 9 pots you stopped when no chip could have exploded it.", say(stoppingEarly))
	assert.Contains(t, say(drawingTooLong), "Of 9 pots, 0 of yours exploded")
	assert.Contains(t, say(sparingTheFlask), "You used the flask in 0 of 9 rounds")
	assert.Contains(t, say(ignoringBlacks), "you never had one")
}
