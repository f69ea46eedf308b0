package gametest

import (
	"testing"
	"time"
)

// Slowest benchmarks call on each of n cases in turn, and reports the longest
// call beside the mean: that is the wait a player notices.
func Slowest(b *testing.B, n int, call func(i int)) {
	var longest time.Duration
	for i := 0; b.Loop(); i++ {
		start := time.Now()
		call(i % n)
		longest = max(longest, time.Since(start))
	}
	b.ReportMetric(longest.Seconds()*1000, "slowest-ms")
}
