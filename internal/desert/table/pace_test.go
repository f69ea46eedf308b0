package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// BenchmarkSoloPace plays whole games with two expert bots at the normal pace, on the
// table's own clock, a seed to each iteration. The person follows the hints, takes no
// time to think, lets every animation finish, and answers "always" when asked.
func BenchmarkSoloPace(b *testing.B) {
	var keys, keysBetween, rounds int
	var whole, between, longest time.Duration
	for seed := 1; b.Loop(); seed++ {
		m, err := match.New(title.Engine, game.Setup{Seed: game.Seed(seed), Rules: game.Casual}, []game.Player{{}, {Bot: game.Expert}, {Bot: game.Expert}})
		require.NoError(b, err)
		s := sit(b, m, tuitest.Animated)
		waited, pending := time.Duration(0), 0
		for !m.Over() {
			acting, pressed, began := s.view().Turn == 0 && s.view().Phase == desert.ActionPhase, ui.On("3"), s.Env.Now()
			turn := s.view().TurnNumber
			if s.host.Holding() {
				acting, pressed = false, ui.On(ui.Enter)
			} else if hint, err := m.Hint(game.NoSeat); err == nil && s.host.KeysFor(hint.Move) != nil {
				pressed = s.host.KeysFor(hint.Move)
			}
			if s.Press(pressed...); s.Env.Depth() > 1 && !m.Over() {
				s.Press(ui.Enter)
				keys++
			}
			for !s.Idle() {
				s.Wait(10 * time.Millisecond)
			}
			took := s.Env.Now().Sub(began)
			keys, whole = keys+len(pressed), whole+took
			if !acting {
				pending += len(pressed)
			}
			if !acting || s.view().TurnNumber != turn || s.view().Phase == desert.StormPhase {
				waited += took
			}
			if v := s.view(); waited > 0 && v.Turn == 0 && v.Phase == desert.ActionPhase && !s.host.Holding() && !m.Over() {
				rounds, between, longest, waited = rounds+1, between+waited, max(longest, waited), 0
				keysBetween, pending = keysBetween+pending, 0
			}
		}
	}
	b.ReportMetric(float64(keys)/float64(b.N), "keys/game")
	b.ReportMetric(whole.Seconds()/float64(b.N), "s/game")
	b.ReportMetric(float64(keysBetween)/float64(rounds), "keys/wait")
	b.ReportMetric(between.Seconds()/float64(rounds), "s/wait")
	b.ReportMetric(longest.Seconds(), "s/longest-wait")
}
