package desert

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

// everyAction lists all that the notation can spell at a table.
func everyAction(v *View) (actions []Action) {
	for seat := range game.Seat(v.NumSeats) {
		for verb := Move; verb <= Play; verb++ {
			for which := range int(NumGear) {
				for other := game.NoSeat; other < game.Seat(v.NumSeats); other++ {
					for at := NoCell; at < NumCells; at++ {
						a := Act(seat, verb).At(at).With(other)
						switch verb {
						case Take:
							a = a.Taking(Part(which))
						case Sink:
							a = a.Sinking(which + 1)
						default:
							a = a.Using(Gear(which))
						}
						if v.wellFormed(a) {
							actions = append(actions, a)
						}
					}
				}
			}
		}
	}
	return actions
}

func TestLegalListsOnceEachJustWhatRefuseAllows(t *testing.T) {
	var every [MaxSeats + 1][]Action
	wander(t, 24, func(s *State, _ Action) {
		if every[s.NumSeats] == nil {
			every[s.NumSeats] = everyAction(&s.View)
		}
		legal, allowed := s.Legal(nil), 0
		for _, a := range every[s.NumSeats] {
			if s.Refuse(a) == Allowed {
				allowed++
				require.True(t, slices.Contains(legal, a), "%s is allowed but not listed", a.Move())
			}
		}
		require.Len(t, legal, allowed)
	})
}

func TestEveryActionReadsBackFromItsSpelling(t *testing.T) {
	s := deal(t, MaxSeats, 1)
	for _, a := range everyAction(&s.View) {
		read, err := s.Action(a.Move())
		require.NoError(t, err)
		require.Equal(t, a, read)
	}
}

func TestMalformedActionsAreRefused(t *testing.T) {
	s := deal(t, 2, 1)
	for _, a := range []Action{
		Act(2, End), Act(game.NoSeat, End), Act(0, Play+1), Act(0, Move), Act(0, Dig).At(NumCells), Act(0, End).At(0),
		Act(0, Guide), Act(0, GiveWater).With(2), Act(0, Play).Using(NumGear), Act(0, Take).Taking(NumParts), Act(0, Sink),
	} {
		assert.Equal(t, Malformed, s.Apply(a, nil), "%#v", a)
	}
}

func TestParseIsLenientAboutCaseAndSpaceOnly(t *testing.T) {
	s := deal(t, 3, 1)
	move, err := s.Parse("  2 :PLAY\tJet-Pack C2  with 3 ")
	require.NoError(t, err)
	assert.Equal(t, "2: play jet-pack c2 with 3", move.String())
	for line, id := range map[string]string{
		"": "input.no-action", "mvoe c2": "input.unknown-name", "move": "desert.input.unfinished", "move f1": "desert.input.not-a-cell",
		"move c2 with": "desert.input.unfinished", "move c2 with 4": "input.no-such-seat", "4: end": "input.no-such-seat",
		"end now": "desert.input.extra-word", "dig c2 with 2": "desert.input.extra-word", "sink 0": "input.out-of-range",
		"sink 257": "input.out-of-range", "sink top": "input.not-a-number", "give rum 2": "input.unknown-name", "play water": "input.unknown-name",
	} {
		_, err := s.Parse(line)
		assertFault(t, err, id, "")
	}
}

func TestCopyLegalAndApplyAllocateNothing(t *testing.T) {
	var states []State
	var nexts []Action
	wander(t, 18, func(s *State, next Action) { states, nexts = append(states, *s), append(nexts, next) })
	actions, events := make([]Action, 0, MaxActions), make([]Event, 0, MaxEvents)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for i, state := range states {
			quiet := state
			actions, events = state.Legal(actions[:0]), events[:0]
			if state.Apply(nexts[i], &events) != quiet.Apply(nexts[i], nil) || state != quiet {
				t.Fatal("events changed the result")
			}
		}
	}))
}

func FuzzParse(f *testing.F) {
	for _, line := range []string{"move c2 with 2", "2: give water 1", "play jet-pack e1 with 3", "sink 2", "take engine", "guide 2", "9:", "움직여 c3"} {
		f.Add(line)
	}
	start, err := layout{team: "climber jet-pack terrascope 1, navigator dune-blaster, meteorologist"}.scenario().Start(nil)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, line string) {
		move, err := start.Parse(line)
		if err != nil {
			assertWorded(t, err)
			return
		}
		again, err := start.Parse(move.String())
		require.NoError(t, err)
		require.Equal(t, move, again)
		next, _, err := start.Position().Apply(move)
		require.Equal(t, slices.Contains(start.Moves(), move), err == nil)
		if err == nil {
			require.NoError(t, next.Check())
		}
	})
}

func BenchmarkLegal(b *testing.B) {
	s, actions := deal(b, 4, 1), make([]Action, 0, MaxActions)
	for b.Loop() {
		actions = s.Legal(actions[:0])
	}
}

func BenchmarkCopyAndApply(b *testing.B) {
	var states []State
	var nexts []Action
	wander(b, 8, func(s *State, next Action) { states, nexts = append(states, *s), append(nexts, next) })
	for i := 0; b.Loop(); i = (i + 1) % len(states) {
		s := states[i]
		if refusal := s.Apply(nexts[i], nil); refusal != Allowed {
			b.Fatal(refusal)
		}
	}
}
