package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// brewing visits each seat that may draw or stop, in steady games with any options.
func brewing(t *testing.T, games game.Seed, visit func(v *quacks.View, seat game.Seat)) {
	for seed := range games {
		start := anyGame(t, seed)
		follow(t, start, table(game.Steady, start.View().Seats()), func(s *quacks.State, move game.Move) {
			if (move.Action == "draw" || move.Action == "stop") && !s.Lockstep() {
				visit(&s.View, move.Seat)
			}
		})
	}
}

// withOnly has the engine draw that chip, by leaving the bag no other.
func withOnly(v *quacks.View, seat game.Seat, chip quacks.Chip) (first quacks.Event, exploded, covered bool) {
	state := v.Deal(0)
	state.Players[seat].Bag = quacks.Bag{}
	state.Players[seat].Bag[chip] = 1
	var events []quacks.Event
	if state.Apply(quacks.Action{Seat: seat, Verb: quacks.Draw}, &events).Refused() {
		return first, false, false
	}
	for _, event := range events {
		if event.Kind == quacks.Exploded {
			return events[0], true, event.Covered
		}
	}
	return events[0], false, false
}

func TestOddsMatchDrawingEveryChip(t *testing.T) {
	risky := 0
	brewing(t, 30, func(v *quacks.View, seat game.Seat) {
		want := Odds{Payout: v.Payout(seat)}
		for _, chip := range v.Players[seat].Bag.Chips() {
			want.Chips++
			if _, exploded, covered := withOnly(v, seat, chip); exploded {
				want.Explode++
				want.Fatal[chip]++
				want.Covered = covered
			}
		}
		if got := OddsFor(v, seat); got != want {
			require.Equal(t, want, got)
		}
		risky += one(want.Explode > 0)
	})
	assert.Greater(t, risky, 1000)
}

func TestOddsAsAChance(t *testing.T) {
	assert.Equal(t, 13, Odds{Chips: 8, Explode: 1}.Percent())
	assert.Zero(t, Odds{}.Percent())
}

func TestPayoutMatchesStoppingNow(t *testing.T) {
	brewing(t, 20, func(v *quacks.View, seat game.Seat) {
		state, payout := v.Deal(0), OddsFor(v, seat).Payout
		for other := range game.Seat(v.Seats()) {
			state.Players[other].Stopped, state.Players[other].Prompt = other != seat, quacks.NoPrompt
		}
		var events []quacks.Event
		if state.Apply(quacks.Action{Seat: seat, Verb: quacks.Stop}, &events).Refused() {
			return
		}
		for state.Step > quacks.StepFortune && state.Step < quacks.StepE && state.Round == v.Round {
			legal := state.Legal(nil)
			_ = state.Apply(legal[len(legal)-1], &events)
		}
		paid := quacks.Payout{Space: payout.Space, Advance: payout.Advance, PurpleCoins: payout.PurpleCoins}
		for _, e := range events {
			switch {
			case e.Seat != seat || e.Round != v.Round:
			case e.Kind == quacks.Rolled && e.Step == quacks.StepA:
				paid.Furthest = true
			case e.Kind == quacks.GainedCoins && e.Step == quacks.StepD:
				paid.Coins = e.N
			case e.Kind == quacks.GainedVP && e.Step == quacks.StepD:
				paid.VP += e.N
				paid.BowlVP += e.N * one(e.Source == quacks.FromBowl)
			case e.Kind == quacks.GainedVP && (e.Step == quacks.StepC || e.Book == quacks.P3 || e.Book == quacks.P6):
				paid.BonusVP += e.N
			case e.Kind == quacks.GainedRubies && e.Step == quacks.StepC:
				paid.Rubies += e.N
			case e.Book == quacks.G1:
				paid.GreenRubies = e.N
			}
		}
		require.Equal(t, paid, payout)
	})
}

func TestTheSearchMovesChipsAsTheEngineDoes(t *testing.T) {
	m := new(mind)
	brewing(t, 20, func(v *quacks.View, seat game.Seat) {
		var s search
		root := m.newSearch(&s, v, seat, nil)
		p := &v.Players[seat]
		require.Equal(t, []int{p.White, p.Limit, v.Cover(seat)}, []int{int(root.white), int(root.limit), int(root.cover)})
		for chip := range p.Bag.Kinds() {
			if event, _, _ := withOnly(v, seat, chip); event.Kind == quacks.Placed && event.N != s.move(&root, chip) {
				t.Fatalf("%v moves %d, not %d, with %v", chip, event.N, s.move(&root, chip), v.Books)
			}
		}
	})
}

// Each thing is priced at its own power of a hundred, so one figure holds them all.
func TestTheSearchLandsAndPaysAsTheEngineDoes(t *testing.T) {
	const vp, ruby, coin = 1, 100, 10_000
	prices := worth{vp: vp, ruby: ruby}
	for found := range mostFound + 1 {
		prices.rubies[0][found], prices.rubies[1][found] = points(ruby*found), points(ruby*found)
	}
	for coins := range prices.baskets {
		prices.baskets[coins] = points(100 * coin * coins)
	}
	for coins := range prices.coins {
		prices.coins[coins] = points(coin * coins)
	}
	m, checked := new(mind), 0
	brewing(t, 40, func(v *quacks.View, seat game.Seat) {
		p := &v.Players[seat]
		var s search
		m.newSearch(&s, v, seat, nil)
		s = search{books: s.books, fortune: s.fortune, rubyBonus: s.rubyBonus, worth: &prices, expansion: expansion{expanded: s.expanded, rat: s.rat}}
		root, pays := s.potOf(p), v.Payout(seat)
		for chip := range p.Bag.Kinds() {
			next, landing := root, v.Landing(seat, chip)
			s.place(&next, chip)
			require.Equal(t, []any{landing.At, landing.White, landing.Explodes},
				[]any{int(next.at), int(next.white), chip.Colour() == quacks.White && next.white > next.limit && root.shield == 0}, "%v", chip)
		}
		// The search weighs two choices still to come, which a Payout leaves out.
		root.aside, root.greens = 0, 0
		want := vp*(pays.VP+pays.BonusVP) + ruby*(pays.Rubies+pays.GreenRubies) + coin*pays.Coins + 100*coin*min(pays.PurpleCoins, dearestBasket)
		require.EqualValues(t, want, s.end(&root, stopped), "%v under %v", v.Books, v.Fortune)
		checked++
	})
	assert.Greater(t, checked, 1000)
}
