package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// bruteForce has the engine draw every run of cards that the turn could bring.
func bruteForce(s *desert.State, chance float64, sun, rise bool, odds *Odds) {
	if s.Over() || s.Phase != desert.StormPhase {
		odds.Sun += chance * one(sun)
		odds.Rise += chance * one(rise)
		odds.Thirst += chance * one(s.Outcome == desert.LostToThirst)
		odds.Sand += chance * one(s.Outcome == desert.LostToSand)
		odds.Loss += chance * one(s.Over())
		return
	}
	cards := nextCard(&s.View)
	for _, card := range desert.Cards() {
		if next := *s; cards[card] > 0 && next.SupposeCard(card) {
			next.Do(desert.Act(s.Turn, desert.Storm))
			bruteForce(&next, chance*float64(cards[card])/float64(cards.Total()), sun || card == desert.Sun, rise || card == desert.PicksUp, odds)
		}
	}
}

func TestOddsAgreeWithBruteForce(t *testing.T) {
	const thirsty = "players = [{role = 'meteorologist', water = 1}, {role = 'climber', water = 2}]\n"
	for name, scenario := range map[string]string{
		"a fresh deck":        thirsty + "tick = 5",
		"midway through":      thirsty + "tick = 5\nstorm = ['sun']\nactions = ['end', 'storm']",
		"calmed":              thirsty + "tick = 2\nactions = ['calm']",
		"peeked and sunk":     thirsty + "tick = 5\nstorm = ['sun', 'west1', 'sun', 'picks-up']\nactions = ['peek', 'sink 1']",
		"a reshuffle":         thirsty + "tick = 5\n" + discardsBut("sun", "east1"),
		"sunk in a thin pile": thirsty + "tick = 2\nstorm = ['sun']\nactions = ['peek', 'sink 1']\n" + discardsBut("sun", "sun", "east1", "picks-up", "west2"),
		"the skull first":     thirsty + "tick = 13\nactions = ['calm', 'calm']",
		"the sand runs out":   thirsty + "tick = 5\n" + board(". .+44"),
		"everyone sheltered":  "players = [{water = 0, at = 'a1'}, {water = 0, at = 'a1'}]\n" + board("tunnel*"),
	} {
		s := open(t, scenario)
		got, want := OddsFor(&s.View), Odds{}
		assert.Equal(t, int(s.CardsLeft), got.Cards, name)
		if s.Phase == desert.ActionPhase {
			s.Do(desert.Act(s.Turn, desert.End))
		}
		bruteForce(&s, 1, false, false, &want)
		assert.InDeltaSlice(t, []float64{want.Sun, want.Rise, want.Thirst, want.Sand, want.Loss}, []float64{got.Sun, got.Rise, got.Thirst, got.Sand, got.Loss}, 1e-9, name)
	}
}

func TestOddsOfTwoCardsFromAFreshDeck(t *testing.T) {
	s := open(t, "players = [{water = 3}, {water = 1}]")
	odds := OddsFor(&s.View)
	assert.InDelta(t, 1-27.0/31*26/30, odds.Sun, 1e-12)
	assert.InDelta(t, 1-28.0/31*27/30, odds.Rise, 1e-12)
	assert.InDelta(t, 4.0/31*3/30, odds.Thirst, 1e-12)
	assert.Equal(t, []game.Seat{1}, odds.Thirstiest)
	assert.Equal(t, 24, odds.Deck.Winds())
}

func TestPerilNeedsBothADangerAndARemedy(t *testing.T) {
	const dry = "actions = ['end']\n[[players]]\nrole = 'explorer'\nwater = 0\nat = 'a1'\n"
	const friend = "[[players]]\nrole = 'climber'\n"
	for name, c := range map[string]struct{ scenario, firstSave string }{
		"water on the tile":    {dry + friend + "at = 'a1'\ngear = ['solar-shield']", "2: give water 1"},
		"a shield":             {dry + "gear = ['solar-shield']\n" + friend + "at = 'c1'", "1: play solar-shield"},
		"a flight to a tunnel": {board(". . tunnel*") + dry + "gear = ['jet-pack']\n" + friend + "at = 'd1'", "1: play jet-pack c1"},
		"a flight with water":  {dry + friend + "at = 'd1'\ngear = ['jet-pack']", "2: play jet-pack a1"},
		"a friend's last drop": {dry + friend + "at = 'a1'\nwater = 1", ""},
		"help out of reach":    {dry + friend + "at = 'd1'\ngear = ['solar-shield']", ""},
		"no sun in the pile":   {discardsBut("west1", "east1") + dry + friend + "at = 'a1'", ""},
		"already in a tunnel":  {board("tunnel*") + dry + friend + "at = 'a1'", ""},
	} {
		s := open(t, c.scenario)
		danger, found := Peril(&s.View)
		require.Equal(t, c.firstSave != "", found, name)
		if found {
			assert.Equal(t, c.firstSave, danger.Saves[0].Move().String(), name)
			assert.Equal(t, []game.Seat{0}, danger.Seats, name)
			assert.InDelta(t, 4.0/31, danger.Chance, 1e-12, name)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	s := open(b, "tick = 9")
	for b.Loop() {
		OddsFor(&s.View)
	}
}
