package sim

import (
	"math"

	"caravan/internal/game"
)

// wholeWin is one win in shares, so that a tie among up to six seats splits
// evenly. Whole numbers add up the same in any order; fractions would not.
const wholeWin = 60

// z95 is the normal quantile of a 95 % interval.
const z95 = 1.96

// Tally adds up finished games in constant memory.
type Tally struct {
	Games int
	// Losses counts a team's lost games by cause.
	Losses map[string]int
	// Scores counts each final score: once a game for a team, else once a seat.
	Scores map[int]int

	stages int
	seats  []seatTally
}

type seatTally struct {
	shares, score, squares int
	counts                 map[string]int
}

func (t *Tally) grow(seats int) {
	if t.seats == nil {
		t.seats, t.Losses, t.Scores = make([]seatTally, seats), map[string]int{}, map[int]int{}
		for i := range t.seats {
			t.seats[i].counts = map[string]int{}
		}
	}
}

func (t *Tally) count(last game.View) {
	result := last.Result()
	t.grow(len(result.Seats))
	t.Games++
	t.stages += last.Stage()
	if result.Cause != "" {
		t.Losses[result.Cause]++
	}
	winners := 0
	for _, seat := range result.Seats {
		if seat.Won {
			winners++
		}
	}
	for i, seat := range result.Seats {
		tally := &t.seats[i]
		switch {
		case seat.Won && result.Team:
			tally.shares += wholeWin
		case seat.Won:
			tally.shares += wholeWin / winners
		}
		tally.score += seat.Score
		tally.squares += seat.Score * seat.Score
		tally.add(seat.Counts)
		if i == 0 || !result.Team {
			t.Scores[seat.Score]++
		}
	}
}

func (t *Tally) merge(other Tally) {
	if other.Games == 0 {
		return
	}
	t.grow(len(other.seats))
	t.Games += other.Games
	t.stages += other.stages
	for cause, games := range other.Losses {
		t.Losses[cause] += games
	}
	for score, games := range other.Scores {
		t.Scores[score] += games
	}
	for i, seat := range other.seats {
		t.seats[i].shares += seat.shares
		t.seats[i].score += seat.score
		t.seats[i].squares += seat.squares
		t.seats[i].add(seat.counts)
	}
}

// Estimate is a measured value with its 95 % confidence interval.
type Estimate struct{ Value, Low, High float64 }

// WinRate is the seat's share of the wins, with Wilson's interval. A tie is split.
func (t Tally) WinRate(seat game.Seat) Estimate {
	if t.Games == 0 {
		return Estimate{High: 1}
	}
	n := float64(t.Games)
	p := float64(t.seats[seat].shares) / wholeWin / n
	spread := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	centre, scale := p+z95*z95/(2*n), 1+z95*z95/n
	return Estimate{Value: p, Low: max((centre-spread)/scale, 0), High: min((centre+spread)/scale, 1)}
}

// MeanScore is the seat's average final score.
func (t Tally) MeanScore(seat game.Seat) Estimate {
	if t.Games == 0 {
		return Estimate{}
	}
	n := float64(t.Games)
	mean := float64(t.seats[seat].score) / n
	variance := max(float64(t.seats[seat].squares)/n-mean*mean, 0) * n / max(n-1, 1)
	spread := z95 * math.Sqrt(variance/n)
	return Estimate{Value: mean, Low: mean - spread, High: mean + spread}
}

// Rates gives each of the seat's game.SeatResult.Counts as a share of the stages played.
func (t Tally) Rates(seat game.Seat) map[string]float64 {
	rates := map[string]float64{}
	if t.stages > 0 {
		for name, count := range t.seats[seat].counts {
			rates[name] = float64(count) / float64(t.stages)
		}
	}
	return rates
}

func (s *seatTally) add(counts map[string]int) {
	for name, count := range counts {
		s.counts[name] += count
	}
}
