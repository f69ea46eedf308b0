package tui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/titles"
)

// cpuTime sums what the scheduler has given every thread of a process.
func cpuTime(b *testing.B, pid int) time.Duration {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	require.NoError(b, err)
	var total time.Duration
	for _, path := range threads {
		stat, err := os.ReadFile(path)
		require.NoError(b, err)
		nanoseconds, err := strconv.ParseInt(strings.Fields(string(stat))[0], 10, 64)
		require.NoError(b, err)
		total += time.Duration(nanoseconds)
	}
	return total
}

// peakMegabytes is the most memory that a process has had resident.
func peakMegabytes(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	require.NoError(b, err)
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, err := strconv.ParseFloat(strings.Fields(after)[0], 64)
	require.NoError(b, err)
	return kilobytes / 1024
}

var starts = []struct {
	name string
	args []string
}{
	{"menu", nil},
	{"desert", []string{"desert", "--players", "5", "--seed", "1"}},
	{"quacks", []string{"quacks", "--players", "4", "--seed", "1"}},
}

// BenchmarkFirstFrame times the real binary from its start to its key bar, on a
// terminal that answers no query.
func BenchmarkFirstFrame(b *testing.B) {
	program := binary(b)
	for _, start := range starts {
		b.Run(start.name, func(b *testing.B) {
			var wall, cpu time.Duration
			for b.Loop() {
				tm := launch(b, 120, 40, nil, program, start.args...)
				for frame := ""; !strings.Contains(frame, "Esc"); {
					frame += string(<-tm.output)
				}
				wall += time.Since(tm.started)
				cpu += cpuTime(b, tm.cmd.Process.Pid)
				tm.send(ctrlC).ends()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(wall, b.N), "ms")
			b.ReportMetric(milliseconds(cpu, b.N), "cpu-ms")
		})
	}
}

// BenchmarkIdle leaves the real binary alone, once its opening has played.
func BenchmarkIdle(b *testing.B) {
	const opening, idle = 3 * time.Second, 5 * time.Second
	program := binary(b)
	for _, start := range starts {
		b.Run(start.name, func(b *testing.B) {
			tm := launch(b, 120, 40, nil, program, start.args...).sees("Esc")
			time.Sleep(opening)
			before := cpuTime(b, tm.cmd.Process.Pid)
			for b.Loop() {
				time.Sleep(idle)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(cpuTime(b, tm.cmd.Process.Pid)-before)/float64(b.Elapsed()), "%core")
			b.ReportMetric(peakMegabytes(b, tm.cmd.Process.Pid), "peak-MB")
		})
	}
}

// BenchmarkMemory has the real binary do its heaviest work: it opens a finished
// game at the table, and reviews it from there.
func BenchmarkMemory(b *testing.B) {
	program := binary(b)
	for _, title := range titles.All() {
		b.Run(title.Name(), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "game.json")
			save, err := store.At(b.TempDir()).Keep(dealt(b, title, fullTable(title), 1, toTheEnd), path)
			require.NoError(b, err)
			require.NoError(b, save.Close())
			peak := 0.0
			for b.Loop() {
				tm := launch(b, 120, 40, nil, program, "open", path).sees("Game over").send("1").sees("LUCK OR PLAY")
				peak = max(peak, peakMegabytes(b, tm.cmd.Process.Pid))
				tm.send(ctrlC).ends()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
