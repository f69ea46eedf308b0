//go:build unix

package tui_test

import (
	"syscall"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// frames times an update and a view at 120x40, with the clock standing still.
func frames(b *testing.B, p *tuitest.Player, msg func(i int) tea.Msg) {
	app := ui.NewApp(p.Env)
	app.Resize(ui.LargeWidth, ui.LargeHeight)
	before := ownCPU(b)
	for i := 0; b.Loop(); i++ {
		app.Update(msg(i))
		app.View()
	}
	b.ReportMetric(milliseconds(ownCPU(b)-before, b.N), "cpu-ms")
}

// ownCPU is the processor time that this process has had, which other work on
// the machine hardly changes.
func ownCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(total time.Duration, count int) float64 {
	return total.Seconds() * 1000 / float64(count)
}

// BenchmarkKeyAndFrame presses Right and Left by turns on every screen.
func BenchmarkKeyAndFrame(b *testing.B) {
	for _, place := range places() {
		b.Run(place.name, func(b *testing.B) {
			frames(b, sitDown(b, place.route(b)), func(i int) tea.Msg { return tuitest.KeyMsg(ui.On(ui.Right, ui.Left)[i%2]) })
		})
	}
}

// BenchmarkAnimatedFrame draws each table in the middle of an animation.
func BenchmarkAnimatedFrame(b *testing.B) {
	for _, title := range quickTitles {
		b.Run(title.Name(), func(b *testing.B) {
			m := dealt(b, title, fullTable(title), 1, 60)
			p := sitDown(b, ui.Play{Match: m}, tuitest.Animated)
			host := p.Env.Top().(*table.Host)
			for revealed := false; !revealed; revealed = m.Steps()[len(m.Steps())-1].Revealed() != game.RevealsNothing {
				host.Finish()
				require.NoError(b, host.Play(easyMove(b, m)))
			}
			frames(b, p.Wait(150*time.Millisecond), func(int) tea.Msg { return nil })
		})
	}
}
