package review_test

import (
	"math"
	"testing"

	"caravan/internal/game"
	"caravan/internal/titles"
)

// The benchmarks here give the figures of docs/review.md. One iteration is one
// game, so -benchtime=200x measures 200.

// firstSeed is far from the seeds that the bots were tuned on.
const firstSeed = 770_000_000

func forEachTitle(b *testing.B, measure func(b *testing.B, title game.Engine)) {
	for _, title := range titles.All().Engines() {
		b.Run(title.Rules.Name(), func(b *testing.B) { measure(b, title) })
	}
}

func report(b *testing.B, s sample, name string) {
	if len(s) > 1 {
		b.ReportMetric(100*s.mean(), name)
		b.ReportMetric(100*s.margin(), name+"-margin")
	}
}

func BenchmarkLuck(b *testing.B) {
	forEachTitle(b, func(b *testing.B, title game.Engine) {
		var luck sample
		for b.Loop() {
			luck = append(luck, luckOf(b, played(b, title, firstSeed+len(luck), game.Steady)))
		}
		report(b, luck, "luck")
	})
}

func BenchmarkErrors(b *testing.B) {
	forEachTitle(b, func(b *testing.B, title game.Engine) {
		for level := game.Random; level <= game.Expert; level++ {
			b.Run(level.String(), func(b *testing.B) {
				var errors sample
				for b.Loop() {
					errors = append(errors, errorsOf(b, played(b, title, firstSeed+len(errors), level)))
				}
				report(b, errors, "errors")
			})
		}
	})
}

func BenchmarkCalibration(b *testing.B) {
	forEachTitle(b, func(b *testing.B, title game.Engine) {
		var all bands
		for games := 0; b.Loop(); games++ {
			all.add(played(b, title, firstSeed+games, game.Expert))
		}
		for _, band := range all {
			if len(band.won) > 1 {
				b.Logf("rated %.1f %%, won %.1f +- %.1f %% of %d", 100*band.rated.mean(), 100*band.won.mean(), 100*band.won.margin(), len(band.won))
			}
		}
	})
}

// BenchmarkReview times the review of a whole game at the largest table.
func BenchmarkReview(b *testing.B) {
	forEachTitle(b, func(b *testing.B, title game.Engine) {
		setup := tables[title.Rules.Name()]
		_, setup.Seats = title.Rules.Seats()
		m := playedAt(b, title, setup, firstSeed, game.Steady)
		for b.Loop() {
			reviewed(b, m)
		}
		b.ReportMetric(float64(len(m.Steps())), "moves")
	})
}

// BenchmarkUnexplained gives how large a game's unexplained change is, as a share
// of its swings: the luck of every reveal and the cost of every decision, unsigned.
// "of-balance" is its share of the four terms that the review prints.
func BenchmarkUnexplained(b *testing.B) {
	forEachTitle(b, func(b *testing.B, title game.Engine) {
		for _, level := range []game.Level{game.Fair, game.Steady} {
			b.Run(level.String(), func(b *testing.B) {
				var rest, swings, terms float64
				for games := 0; b.Loop(); games++ {
					r := reviewed(b, played(b, title, firstSeed+games, level))
					balance := r.Balance(0)
					rest, swings = rest+math.Abs(balance.Rest), swings+balance.Errors+balance.Rivals
					terms += math.Abs(balance.Luck) + balance.Errors + balance.Rivals
					for _, swing := range r.Swings {
						if swing.Luck != nil {
							swings += math.Abs(swing.Luck[0])
						}
					}
				}
				b.ReportMetric(100*rest/(rest+swings), "unexplained")
				b.ReportMetric(100*rest/(rest+terms), "of-balance")
			})
		}
	})
}
