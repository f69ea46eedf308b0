package quacks

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/game/gametest"
)

func newGame(t testing.TB, setup game.Setup) State {
	position, _, err := Rules{}.New(setup)
	require.NoError(t, err)
	return position.(*Position).State()
}

// anySetup has random options, and the expansion for every other seed.
func anySetup(seed game.Seed) game.Setup {
	if seed%2 == 0 {
		return gametest.RandomSetup(Rules{}, MinSeats+int(seed%3), seed)
	}
	setup := gametest.ExpandedSetup(Rules{}, MinSeats+int(seed/2%4), seed)
	if seed%3 > 0 {
		setup.Options[OptionBooks] = []string{"5", "6", dealt, "green=5,red=6,yellow=6,black=5,locoweed=6"}[seed/8%4]
	}
	return setup
}

// wander plays a game with random options. Its seats seldom stop early, so that
// pots fill and every prompt comes up. visit sees each action's effect.
func wander(t testing.TB, seed game.Seed, visit func(before, after *State, events []Event)) {
	state := newGame(t, anySetup(seed))
	// A droplet far along makes pots overflow.
	if p := &state.Players[0]; seed%5 == 1 {
		p.Droplet = 40
		p.markStart()
	}
	chance := game.NewStream(uint64(seed), 2)
	var events []Event
	for !state.Over {
		legal := state.Legal(nil)
		action := legal[chance.IntN(len(legal))]
		if draw := (Action{Seat: action.Seat}); state.Players[action.Seat].White < 6 && slices.Contains(legal, draw) && chance.IntN(8) > 0 {
			action = draw
		}
		before := state
		events = events[:0]
		if refusal := state.Apply(action, &events); refusal.Refused() {
			t.Fatalf("seed %d: %v is listed, but %v", seed, action, refusal)
		}
		visit(&before, &state, events)
	}
}

func TestT21ChipsAreConservedAndEveryPromptAndEventComesUp(t *testing.T) {
	prompted, told := map[Prompt]bool{}, map[EventKind]bool{}
	for seed := range game.Seed(300) {
		wander(t, seed, func(_, after *State, events []Event) {
			if err := after.Check(); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			for _, p := range after.Players {
				prompted[p.Prompt] = true
			}
			for _, event := range events {
				told[event.Kind] = true
			}
		})
	}
	assert.Len(t, prompted, int(NumPrompts))
	assert.Len(t, told, int(NumEventKinds))
}

// everyAction lists all that a seat could try.
func everyAction(seat game.Seat) []Action {
	var all []Action
	for verb := Draw; verb <= ChooseBoth; verb++ {
		all = append(all, Action{Seat: seat, Verb: verb})
	}
	for chip := White1; chip < NumChips; chip++ {
		all = append(all, Purchase(seat, chip, NoChip), Action{Seat: seat, Verb: ChooseNumber, N: uint8(chip)},
			Action{Seat: seat, Verb: Place, Chip: chip}, Action{Seat: seat, Verb: ChooseChip, Chip: chip}, Action{Seat: seat, Verb: ChooseReturn, Chip: chip})
		for other := chip; other < NumChips; other++ {
			all = append(all, Purchase(seat, chip, other), Action{Seat: seat, Verb: ChooseSwap, Chip: chip, Other: other})
		}
	}
	return all
}

func TestWhyAllowsJustWhatLegalLists(t *testing.T) {
	all := slices.Concat(everyAction(0), everyAction(1))
	for seed := range game.Seed(40) {
		wander(t, seed, func(_, s *State, _ []Event) {
			legal := s.Legal(nil)
			for _, action := range all {
				refusal := s.Refuse(action)
				if action.Verb <= Stop && new(*s).Apply(action, nil) != refusal || refusal.Refused() == slices.Contains(legal, action) {
					t.Fatalf("seed %d: %v: Why says %v, Legal lists %v", seed, action.Move(), s.Refuse(action), legal)
				}
			}
		})
	}
}

func TestEventsSayWhatTheyReveal(t *testing.T) {
	g := deal(t, under(FreeRoll)+"round = 9", "blue1 orange1 green1", idle).play("draw", "choose orange1")
	var reveals []game.Reveal
	for _, event := range g.events {
		if event.Reveals() != game.RevealsNothing {
			reveals = append(reveals, event.Reveals())
		}
	}
	assert.Equal(t, []game.Reveal{RevealsFortune, RevealsDie, RevealsDie, RevealsChoices, RevealsChip, RevealsChip}, reveals)
}

func TestCopyingListingAndApplyingAllocateNothing(t *testing.T) {
	legal, events := make([]Action, 0, MaxActions), make([]Event, 0, 256)
	for seed := range game.Seed(100) {
		start := newGame(t, anySetup(seed))
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			state, chance := start, game.NewStream(uint64(seed), 0)
			for !state.Over {
				legal, events = state.Legal(legal[:0]), events[:0]
				action, quiet := legal[chance.IntN(len(legal))], state
				_ = quiet.Apply(action, nil)
				_ = quiet.Apply(Action{Seat: action.Seat, Verb: ChooseChip, Chip: White3}, nil)
				_ = state.Apply(action, &events)
			}
		}), "seed %d", seed)
	}
}

func TestWhatASeedDeals(t *testing.T) {
	state := newGame(t, game.Setup{Seats: 2, Seed: 2024, Options: map[string]string{OptionBooks: "random"}})
	deals := []string{fmt.Sprintf("%v %v", state.Books[Green:Locoweed], state.Fortune)}
	for range 3 {
		card := state.nextCard()
		state.Seen.add(card)
		deals = append(deals, fmt.Sprint(card, state.nextFace(), state.pull(0), state.pull(1)))
	}
	const golden = "[G2 B4 R1 Y1 P3 K1] last-pick; ruby-for-a-chip vp1 green1 white2; " +
		"ruby-points ruby white1 white1; droplet-or-purple vp2 white1 green1"
	assert.Equal(t, golden, strings.Join(deals, "; "))
}

func TestChanceComesAtItsTrueOdds(t *testing.T) {
	fresh := func(seed game.Seed) *State {
		s := newState(Config{}, 2, 0, uint64(seed))
		s.Players[1].Bag = StartingBag()
		return &s
	}
	bag := map[string]int{"white1": 4, "white2": 2, "white3": 1, "orange1": 1, "green1": 1}
	gametest.Fair(t, bag, func(seed game.Seed) string { return fresh(seed).pull(1).String() })
	gametest.Fair(t, bag, func(seed game.Seed) string {
		s := fresh(seed)
		for range 6 {
			s.pull(1)
		}
		return s.pull(1).String()
	})
	die := map[string]int{"vp1": 2, "vp2": 1, "ruby": 1, "droplet": 1, "orange": 1}
	gametest.Fair(t, die, func(seed game.Seed) string { return fresh(seed).nextFace().String() })
	deck := map[string]int{}
	for _, card := range game.Span(DropletStep, FreeRefill+1) {
		name := card.String()
		deck[name] = 1
	}
	for _, round := range []int{1, Rounds} {
		gametest.Fair(t, deck, func(seed game.Seed) string {
			s := fresh(seed)
			for range round {
				s.Fortune = s.nextCard()
				s.Seen.add(s.Fortune)
			}
			require.Equal(t, len(deck)-round, s.Unseen(), "a card came twice")
			return s.Fortune.String()
		})
	}
}

func TestTheViewIsTheSameWhateverIsToCome(t *testing.T) {
	one := deal(t, `seed = 1; fortunes = ["none", "restart"]; die = ["ruby"]`, "orange1 green1 white3", usual).draw(1, 1)
	other := deal(t, "seed = 2", "orange1 white3 green1", usual).draw(1, 1)
	assert.Equal(t, one.View, other.View)
	assert.NotEqual(t, one.hidden, other.hidden)
}

func BenchmarkCopy(b *testing.B) {
	states := []State{newGame(b, game.Setup{Seats: BaseSeats}), {}}
	for b.Loop() {
		states[1] = states[0]
	}
}

func BenchmarkRandomGame(b *testing.B) {
	start, legal := newGame(b, game.Setup{Seats: BaseSeats}), make([]Action, 0, MaxActions)
	chance := game.NewStream(1, 0)
	b.ReportAllocs()
	for b.Loop() {
		for state := start.Deal(chance.Uint64()); !state.Over; {
			legal = state.Legal(legal[:0])
			_ = state.Apply(legal[chance.IntN(len(legal))], nil)
		}
	}
}
