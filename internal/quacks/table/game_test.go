package table

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/quacks"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestWholeGamesByKeystrokes(t *testing.T) {
	long := game.Player{Name: "Bartholomew the Unready of Quedlinburg"}
	for name, c := range map[string]struct {
		seed    int
		players []game.Player
		large   bool
		options []tuitest.Option
	}{
		"four long names": {1, []game.Player{long, long, {Name: "크베들린부르크의 약장수"}, long}, false, nil},
		"Korean":          {3, make([]game.Player, 2), true, []tuitest.Option{tuitest.In(text.Korean)}},
		"solo in ASCII": {
			6, []game.Player{{Bot: game.Easy}, {}, {Bot: game.Random}}, false,
			[]tuitest.Option{tuitest.ASCII, tuitest.Colour(store.ColourNone)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, chance := sitTogether(t, dealt(t, c.seed, c.players...), c.options...), game.NewStream(1, 0)
			if c.large {
				s.Resize(ui.LargeWidth, ui.LargeHeight)
			}
			for !s.match.Over() {
				if legal := s.match.Legal(); len(legal) > 0 && !s.host.Holding() {
					s.make(lively(s.view(), legal, &chance))
					continue
				}
				require.True(t, s.host.Holding(), "nobody can act, and nothing waits for Enter:\n%s", s.Text())
				s.Press(ui.Enter)
			}
			for s.table.hold != holdEnd {
				s.Press(ui.Enter)
			}
			s.Sees(s.Env.T("quacks-table.heading.over"), s.Env.T("quacks-table.section.bags"))
			assert.Equal(t, 1, s.Env.Depth(), "the ending stays until it is dismissed")
			assert.Equal(t, 2, s.Press(ui.Enter).Env.Depth())
		})
	}
}

// The keys go straight to their bindings here, since drawing each frame of
// thousands of moves would prove no more.
func TestEveryLegalActionCanBeReachedByKeys(t *testing.T) {
	plain := slices.Concat(ui.Arrows(), ui.On(ui.Enter, ui.Esc, ui.Space, ui.Backspace))
	for _, key := range "1234567890qetuogbrypklw" {
		plain = append(plain, ui.Key(key))
	}
	tried, chance := map[quacks.Prompt]int{}, game.NewStream(2, 0)
	for seed := 0; len(tried) < int(quacks.NumPrompts); seed++ {
		require.Less(t, seed, 160, "prompts never met: only %v", tried)
		gate := &gate{}
		s := sitDown(t, either(t, seed), table.Options{Lesson: gate}, seed%5 < 2)
		for !s.match.Over() {
			legal := s.match.Legal()
			prompt := s.view().Players[legal[0].Seat].Prompt
			if tried[prompt]++; tried[prompt] < 4 || prompt.Asks() != quacks.AskShop && chance.IntN(30) == 0 {
				for _, move := range legal {
					// The gate stops the move, so the next one starts from where its keys left off.
					gate.asked, gate.pass = nil, func(other game.Move) bool { return other != move && s.view().Secret(move) }
					keys, before := s.host.KeysFor(move), len(s.match.Steps())
					require.Subset(t, plain, keys)
					s.strike(keys)
					if action, _ := quacks.ActionOf(move); len(gate.asked) == 0 && s.table.hidden() {
						require.Equal(t, action, s.table.cardOf(move.Seat).action(move.Seat), "the card lies ready while another seat places a chip")
					} else {
						require.Contains(t, gate.asked, move, "by %v", keys)
					}
					for len(s.match.Steps()) > before {
						require.NoError(t, s.match.Undo())
						s.host.Refresh()
					}
				}
			}
			require.NoError(t, s.host.Play(lively(s.view(), legal, &chance)))
		}
	}
}

// either deals the base game and the expansion by turns, to tables of every size.
func either(t testing.TB, seed int) *match.Match {
	t.Helper()
	if seed%2 == 0 {
		return dealt(t, seed/2, make([]game.Player, 2+seed/2%3)...)
	}
	return bewitched(t, seed/2, make([]game.Player, 2+seed/6%4)...)
}

func (s *sitting) strike(keys []ui.Key) {
	s.t.Helper()
	for _, key := range keys {
		binding, bound := s.table.Keys().Find(key)
		require.True(s.t, bound && binding.Why == "", "%s of %v: %s", key, keys, binding.Why)
		binding.Do(key)
	}
}

// gate is a guide that notes the moves that keys make, and lets only some through.
type gate struct {
	advice *table.Advice
	asked  []game.Move
	pass   func(game.Move) bool
}

func (g *gate) Advice() *table.Advice { return g.advice }
func (*gate) Keys() ui.Keys           { return nil }
func (*gate) Played(table.Step)       {}
func (*gate) Holding() bool           { return false }

func (g *gate) Allow(move game.Move) bool {
	g.asked = append(g.asked, move)
	return g.pass == nil || g.pass(move)
}

func TestEventsLeadToThePictureOfTheNextView(t *testing.T) {
	chance := game.NewStream(3, 0)
	for seed := range 40 {
		m := either(t, seed)
		for !m.Over() {
			before := m.View().(*quacks.View)
			move := lively(before, m.Legal(), &chance)
			events, err := m.Play(move)
			require.NoError(t, err)
			got, want := pictureOf(before, nil), pictureOf(m.View().(*quacks.View), nil)
			for _, event := range events {
				got = got.after(event.(quacks.Event))
			}
			if seen(got) != seen(want) {
				require.Equal(t, seen(want), seen(got), "seed %d, %v", seed, move)
			}
		}
	}
}

type seenSeat struct {
	pot                                             pot
	bag, aside                                      quacks.Bag
	score, rubies, droplet, tube, rat, space, white int
	pennies                                         quacks.Pennies
	starters, picked                                quacks.Pair
	bowl                                            quacks.Bowl
	offer                                           quacks.Bag
	flask, stopped, exploded                        bool
}

// seen is what the table draws of a picture's seats.
func seen(pic *picture) (seats [quacks.MaxSeats]seenSeat) {
	for seat, p := range pic.Players[:pic.Seats()] {
		p.Bag.Add(&p.Showing)
		seats[seat] = seenSeat{pic.pots[seat], p.Bag, p.Aside, p.Score, p.Rubies, p.Droplet, p.Tube, p.Rat, p.Space, p.White,
			p.Pennies, p.Starters, p.Picked, p.Bowl, p.Offer, p.Flask, p.Stopped, p.Exploded}
	}
	return seats
}

func TestAReplayAnimatesAWholeGameWithoutHolding(t *testing.T) {
	m := dealt(t, 9, game.Player{Bot: game.Easy}, game.Player{Bot: game.Random})
	_, err := m.RunBots()
	require.NoError(t, err)
	s := &sitting{Player: tuitest.New(t, tuitest.Animated), t: t}
	now := s.Env.Now()
	s.Env.Now = func() time.Time { return now }
	board, pages := table.NewBoard(s.Env, s.title(), m, 0), map[page]bool{}
	for board.Forward() {
		require.False(t, s.table.Holding())
		for ; board.Busy(); now = now.Add(450 * time.Millisecond) {
			beat, _, _ := s.table.beats.Current()
			pages[s.table.pageOf(beat.pic)] = true
			body, _ := board.Body()
			require.False(t, text.Missing(body), body)
		}
	}
	assert.Equal(t, map[page]bool{pageFortune: true, pagePot: true, pageColumns: true, pageSheet: true}, pages)
}
