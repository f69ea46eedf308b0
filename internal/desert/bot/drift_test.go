package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// bruteDrifts has the engine draw every run of cards, and follows each tile by its events.
func bruteDrifts(start *desert.View, s *desert.State, tiles [desert.NumCells]desert.Cell, chance float64, want *Drifts) {
	if s.Over() || s.Phase != desert.StormPhase {
		for cell := range s.Blocked().All() {
			want.Blocked[tiles[cell]] += chance
		}
		buried := false
		for seat := range game.Seat(s.NumSeats) {
			buried = buried || s.Buried(seat) && !start.Buried(seat)
		}
		want.Buried += chance * one(buried)
		return
	}
	cards := nextCard(&s.View)
	for _, card := range desert.Cards() {
		if next, slid := *s, tiles; cards[card] > 0 && next.SupposeCard(card) {
			var events []desert.Event
			_ = next.Apply(desert.Act(s.Turn, desert.Storm), &events)
			for _, e := range events {
				if e.Kind == desert.TileSlid {
					slid[e.Cell] = slid[e.From]
				}
			}
			bruteDrifts(start, &next, slid, chance*float64(cards[card])/float64(cards.Total()), want)
		}
	}
}

func TestDriftsAgreeWithBruteForce(t *testing.T) {
	const team = "players = [{role = 'meteorologist', water = 1, at = 'c2'}, {role = 'explorer', at = 'd2'}, {role = 'climber', at = 'b2'}]\n"
	for name, scenario := range map[string]string{
		"a fresh deck":        team + "tick = 6",
		"midway through":      team + "tick = 6\nstorm = ['east1']\nactions = ['end', 'storm']",
		"peeked and sunk":     team + "tick = 6\nstorm = ['sun', 'south1', 'north2', 'west1']\nactions = ['peek', 'sink 1']",
		"a reshuffle":         team + "tick = 6\n" + discardsBut("sun", "east1"),
		"sunk in a thin pile": team + "tick = 2\nstorm = ['sun', 'south1', 'picks-up']\nactions = ['peek', 'sink 1']\n" + discardsBut("south1", "sun", "picks-up", "west3", "west2", "east1"),
		"few winds left":      team + "tick = 6\n" + discardsBut("sun", "sun", "picks-up", "south1", "west2"),
		"the skull first":     team + "tick = 14\nactions = ['calm', 'calm', 'calm']",
		"the sand runs out":   "players = [{role = 'explorer', at = 'e4'}, {role = 'navigator', at = 'a1'}]\ntick = 5\n" + board(".+41", "", ". . . . .+1", ". . . .+1 .+1"),
	} {
		s := open(t, scenario)
		start := s.View
		got, want := DriftsFor(&start), Drifts{}
		if s.Phase == desert.ActionPhase {
			s.Do(desert.Act(s.Turn, desert.End))
		}
		var tiles [desert.NumCells]desert.Cell
		for cell := range desert.Cell(desert.NumCells) {
			tiles[cell] = cell
		}
		bruteDrifts(&start, &s, tiles, 1, &want)
		assert.Positive(t, want.Buried, name)
		assert.InDelta(t, want.Buried, got.Buried, 1e-9, name)
		assert.InDeltaSlice(t, want.Blocked[:], got.Blocked[:], 1e-9, name)
	}
}

func TestOnlyCardsThatTheTableCanBeSureOfAreComing(t *testing.T) {
	for scenario, want := range map[string][]string{
		"":                           nil,
		discardsBut("east2"):         {"east2"},
		discardsBut("sun", "sun"):    {"sun", "sun"},
		discardsBut("sun", "south1"): nil,
		"storm = ['sun', 'west1']\nactions = ['peek', 'sink 1']\nplayers = [{role = 'meteorologist'}, {}]": {"west1"},
	} {
		s := open(t, scenario)
		assert.ElementsMatch(t, want, game.Names(Coming(&s.View)), scenario)
	}
}

// BenchmarkDrifts is the dearest case: six cards from a full deck.
func BenchmarkDrifts(b *testing.B) {
	s := open(b, "tick = 12")
	for b.Loop() {
		DriftsFor(&s.View)
	}
}
