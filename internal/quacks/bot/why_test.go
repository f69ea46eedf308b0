package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

func arg[T any](message game.Message, name string) T {
	return message.Args[slices.IndexFunc(message.Args, func(a any) bool { s, _ := a.(string); return s == name })+1].(T)
}

// figure is a number in a message, bare or with its unit.
func figure(message game.Message, name string) int {
	if counted, ok := arg[any](message, name).(game.Message); ok {
		return arg[int](counted, "Count")
	}
	return arg[int](message, name)
}

// witness checks the figures of a cause by having the engine play the move.
type witness struct {
	*testing.T
	view   *quacks.View
	action quacks.Action
	// seen counts the causes checked, by id.
	seen map[string]int
}

func (w witness) player() *quacks.Player { return &w.view.Players[w.action.Seat] }

// after plays the action at a table that cannot go on to the next step or round.
func (w witness) after(v *quacks.View, action quacks.Action) (*quacks.View, []quacks.Event) {
	state := v.Deal(0)
	if state.Brewing() {
		state.Round = min(state.Round, quacks.Rounds-1)
		other := &state.Players[state.Left(action.Seat)]
		other.Stopped, other.Chosen = false, false
	}
	var events []quacks.Event
	require.Zero(w, state.Apply(action, &events))
	events = slices.DeleteFunc(events, func(e quacks.Event) bool {
		return e.Seat != action.Seat || e.Round != state.Round && e.Round != v.Round
	})
	return &state.View, events
}

// draws has the engine draw each chip in the bag, and lists the spaces that the safe ones and the others reach.
func (w witness) draws(v *quacks.View) (safe, fatal []int) {
	seat := w.action.Seat
	for chip, count := range v.Players[seat].Bag.Kinds() {
		only := *v
		p := &only.Players[seat]
		p.Bag, p.Prompt, p.Starters, p.Stopped = quacks.Bag{}, quacks.NoPrompt, quacks.Pair{}, false
		p.Bag[chip] = 1
		if !only.CanDraw(seat) {
			safe = append(safe, slices.Repeat([]int{p.Space}, count)...)
			continue
		}
		_, events := w.after(&only, quacks.Action{Seat: seat, Verb: quacks.Draw})
		spaces := slices.Repeat([]int{p.Space}, count)
		if events[0].Kind == quacks.Placed {
			spaces = slices.Repeat([]int{events[0].At + 1}, count)
		}
		if slices.ContainsFunc(events, func(e quacks.Event) bool { return e.Kind == quacks.Exploded }) {
			fatal = append(fatal, spaces...)
		} else {
			safe = append(safe, spaces...)
		}
	}
	return safe, fatal
}

func (w witness) shows(pays []game.Message, index int) {
	space := quacks.SpaceAt(index)
	require.Equal(w, map[string]int{"coins": space.Coins, "points": space.VP, "rubies": one(space.Ruby)}, amounts(pays))
}

func amounts(list []game.Message) map[string]int {
	sums := map[string]int{"coins": 0, "points": 0, "rubies": 0}
	for _, item := range list {
		if unit, ok := strings.CutPrefix(item.ID, "quacks.count."); ok && unit != "moves" {
			sums[unit] += arg[int](item, "Count")
		}
	}
	return sums
}

func (w witness) check(cause game.Message) {
	v, p, seat := w.view, w.player(), w.action.Seat
	id := strings.TrimPrefix(cause.ID, "quacks.hint.")
	equal := func(name string, want int) { require.Equal(w, want, figure(cause, name), "%s of %v", name, cause) }
	switch id {
	case "why.draw-safe", "why.stop-safe", "why.draw-risk", "why.stop-risk", "why.draw-doomed", "why.stop-doomed", "why.draw-aside":
		safe, fatal := w.draws(v)
		require.Equal(w, strings.HasSuffix(id, "doomed"), len(safe) == 0 && id != "why.draw-aside", id)
		if strings.HasSuffix(id, "risk") || id == "why.draw-aside" && p.Offer.Len() == 0 {
			equal("Explode", len(fatal))
			equal("Chips", len(safe)+len(fatal))
		}
		if strings.HasSuffix(id, "safe") {
			require.Empty(w, fatal)
		} else if id != "why.draw-aside" {
			w.checkStake(arg[game.Message](cause, "Stake"))
		}
		if id == "why.draw-safe" || id == "why.draw-risk" {
			w.checkGain(arg[game.Message](cause, "Gain"), safe)
		}
	case "why.flask":
		then, _ := w.after(v, w.action)
		safe, fatal := w.draws(then)
		equal("ExplodeAfter", len(fatal))
		equal("ChipsAfter", len(safe)+len(fatal))
	case "why.whites-drop", "why.late-flask":
		then, _ := w.after(v, w.action)
		if then.Players[seat].Prompt.Asks() == quacks.AskWhites {
			then, _ = w.after(then, quacks.Action{Seat: seat, Verb: quacks.ChooseBoth})
		}
		equal(map[bool]string{true: "After", false: "White"}[id == "why.whites-drop"], then.Players[seat].White)
	case "why.lands", "why.reaches":
		_, events := w.after(v, w.action)
		moved := events[slices.IndexFunc(events, func(e quacks.Event) bool { return e.Kind == quacks.Placed || e.Kind == quacks.Advanced })]
		w.shows(arg[[]game.Message](cause, "Pays"), moved.At+1)
		if id == "why.lands" {
			equal("White", moved.White)
		}
	case "why.witch-pays":
		_, events := w.after(v, w.action)
		told := amounts(arg[[]game.Message](cause, "Gain"))
		require.Equal(w, told["points"]+told["rubies"], events[1].N)
	case "why.more-coins":
		_, events := w.after(v, w.action)
		equal("Coins", events[1].Total)
	case "why.vp", "why.vp-rats":
		_, events := w.after(v, w.action)
		equal("Gain", events[0].N+p.Bowl.VP())
	case "why.coins":
		_, events := w.after(v, w.action)
		equal("Coins", events[0].N)
		w.affordable(arg[[]game.Message](cause, "Basket"), events[0].N)
	default:
		if !strings.HasPrefix(id, "book.") {
			return
		}
		w.checkBook(cause)
	}
	w.seen[id]++
}

// checkStake holds the promise that an explosion never sounds cheaper than it is.
func (w witness) checkStake(stake game.Message) {
	pays, odds := w.view.Payout(w.action.Seat), OddsFor(w.view, w.action.Seat)
	var things []game.Message
	if stake.ID == "quacks.hint.stake.costs" {
		things = arg[[]game.Message](stake, "Things")
	}
	if pays.Furthest {
		require.Contains(w, things[0].ID, "stake.die")
	}
	switch lost := amounts(things); {
	case odds.Covered:
		require.Zero(w, lost["points"]+lost["coins"])
	case w.view.Round == quacks.Rounds:
		require.Equal(w, pays.CoinVP, lost["points"])
	case lost["coins"] > 0:
		require.Equal(w, pays.Coins, lost["coins"])
	default:
		require.Equal(w, pays.VP, lost["points"])
	}
}

func (w witness) checkGain(gain game.Message, safe []int) {
	v, reach := w.view, func(int) bool { return true }
	switch strings.TrimPrefix(gain.ID, "quacks.hint.gain.") {
	case "die":
		reach = func(space int) bool {
			then := *v
			then.Players[w.action.Seat].Space = space
			return then.Furthest(w.action.Seat)
		}
	case "ruby":
		reach = func(space int) bool { return quacks.SpaceAt(space).Ruby }
	case "points":
		reach = func(space int) bool {
			then := *v
			then.Players[w.action.Seat].Space = space
			pays := then.Payout(w.action.Seat)
			return pays.VP+pays.Coins/quacks.CoinsPerVP*one(v.Round == quacks.Rounds) >= figure(gain, "Points")
		}
	case "basket":
		w.affordable(arg[[]game.Message](gain, "Basket"), figure(gain, "Coins"))
		fallthrough
	case "coins":
		reach = func(space int) bool { return quacks.SpaceAt(space).Coins >= figure(gain, "Coins") }
	default:
		return
	}
	require.Len(w, slices.DeleteFunc(safe, func(space int) bool { return !reach(space) }), figure(gain, "Which"), "%v", gain)
	w.seen[strings.TrimPrefix(gain.ID, "quacks.hint.")]++
}

func (w witness) affordable(basket []game.Message, coins int) {
	for _, chip := range quacks.Coloured {
		if slices.ContainsFunc(basket, func(name game.Message) bool { return fmt.Sprint(name) == fmt.Sprint(chipName(chip)) }) {
			require.True(w, w.view.Available(chip))
			coins -= w.view.Price(chip)
		}
	}
	require.GreaterOrEqual(w, coins, 0)
}

// checkBook counts the seat's chips one by one, with the one spoken of.
func (w witness) checkBook(cause game.Message) {
	chip := w.action.Chip
	if fmt.Sprint(arg[game.Message](cause, "Chip")) != fmt.Sprint(chipName(chip)) {
		chip = w.action.Other
	}
	require.Equal(w, chipName(chip), arg[game.Message](cause, "Chip"))
	require.Contains(w, cause.ID, "book."+w.view.Books[chip.Colour()].String())
	counts := map[quacks.Colour]int{}
	for _, owned := range append(new(w.player().Owned()).Chips(), chip) {
		counts[owned.Colour()]++
	}
	for name, colour := range map[string]quacks.Colour{"Own": chip.Colour(), "Whites": quacks.White, "Oranges": quacks.Orange, "Reds": quacks.Red} {
		require.Equal(w, counts[colour], figure(cause, name), name)
	}
	require.EqualValues(w, w.view.Players[w.view.Left(w.action.Seat)].Owned()[quacks.Black1], figure(cause, "Left"))
	require.EqualValues(w, w.view.Players[w.view.Right(w.action.Seat)].Owned()[quacks.Black1], figure(cause, "Right"))
}

func TestTheFiguresInReasonsAreTheEngines(t *testing.T) {
	seen, total := map[string]int{}, 0
	for seed := range game.Seed(16) {
		start := anyGame(t, seed)
		follow(t, start, table(game.Fair, start.View().Seats()), func(s *quacks.State, move game.Move) {
			// Most draws are safe and much alike.
			if move.Action == "draw" && s.Players[move.Seat].White < 5 && s.Players[move.Seat].Pot.Len() != 3 {
				return
			}
			m := newMind()
			defer m.release()
			d := m.consider(&s.View, move.Seat)
			for _, o := range d.ranked[:min(len(d.ranked), mostOptions)] {
				cause := d.cause(o.action, d.best())
				witness{t, &s.View, o.action, seen}.check(cause)
				if total++; seen[cause.ID] == 0 {
					seen[cause.ID]++
					for _, lang := range text.Langs() {
						require.False(t, text.Missing(text.New(lang).Say(cause)), "%v", cause)
					}
				}
			}
		})
	}
	assert.Greater(t, seen["why.draw-risk"]+seen["why.draw-safe"]+seen["why.stop-risk"], 2000)
	for _, id := range []string{
		"why.flask", "why.whites-drop", "why.lands", "why.reaches", "why.witch-pays", "why.more-coins", "why.vp", "why.coins",
		"why.draw-aside", "gain.die", "gain.ruby", "gain.points", "gain.basket", "gain.coins", "book.R1", "book.K2", "book.K5",
	} {
		assert.Positive(t, seen[id], id)
	}
	t.Logf("%d reasons", total)
}

func TestEveryBookHasACause(t *testing.T) {
	d := new(mind).consider(&open(t, "", "", "").View, 0)
	for book := quacks.NoBook + 1; book < quacks.NumBooks; book++ {
		d.view.Books[book.Colour()] = book
		for _, lang := range text.Langs() {
			assert.False(t, text.Missing(text.New(lang).Say(d.whyChip(quacks.ChipOf(book.Colour(), 1)))), "%v", book)
		}
	}
}

func TestAReasonNamesWhatAnExplosionTakesAndWhatAChipBrings(t *testing.T) {
	state := open(t, `actions = ["1: draw", "1: draw", "1: draw"]`,
		`bag = ["white3", "white2", "white2", "white1", "orange1", "green1", "orange1"]; draws = ["white3", "white2", "white2"]; droplet = 1; flask = false`, "bag = []")
	hint, _ := Bots{}.Hint(&state.View, table(game.Person, 2), 0)
	assert.Regexp(t, `^Draw: 1 of your 4 chips would explode and lose the die and 1 point, but any other would reach 10 coins, enough for black 1\. "Stop" is \d\.\d points worse\.$`,
		text.Printer{}.Say(hint.Reason))
}
