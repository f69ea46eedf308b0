package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
)

const (
	histogramRows  = 12
	histogramWidth = 40
)

// Report is a Run's results as people and programs read them.
type Report struct {
	Run   *Run
	Tally Tally
	// Seconds is how long the games took.
	Seconds float64
}

type summary struct {
	Game           string         `json:"game"`
	Games          int            `json:"games"`
	GamesPerSecond float64        `json:"games_per_second"`
	Seed           game.Seed      `json:"seed"`
	Scores         map[int]int    `json:"scores"`
	Losses         map[string]int `json:"losses,omitempty"`
	*wins
	Seats []map[string]any `json:"seats,omitempty"`
}

type wins struct {
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"win_rate_interval"`
}

func (r Report) speed() float64 { return float64(r.Tally.Games) / max(r.Seconds, 1e-9) }

func (r Report) wins(seat game.Seat) wins {
	rate := r.Tally.WinRate(seat)
	return wins{WinRate: rate.Value, Interval: [2]float64{rate.Low, rate.High}}
}

// JSON returns the value that `sim --json` prints.
func (r Report) JSON() any {
	s := summary{
		Game: r.Run.Engine.Rules.Name(), Games: r.Tally.Games, GamesPerSecond: r.speed(),
		Seed: r.Run.Setup.Seed, Scores: map[int]int{}, Losses: map[string]int{},
	}
	maps.Copy(s.Scores, r.Tally.Scores)
	if r.Run.Engine.Rules.Cooperative() {
		s.wins = new(r.wins(0))
		for _, cause := range r.Run.Engine.Rules.Losses() {
			s.Losses[cause] = r.Tally.Losses[cause]
		}
		return s
	}
	for i, level := range r.Run.Levels {
		seat := game.Seat(i)
		score := r.Tally.MeanScore(seat)
		won := r.wins(seat)
		fields := map[string]any{
			"bot": level, "mean_score": score.Value, "mean_score_interval": [2]float64{score.Low, score.High},
			"win_rate": won.WinRate, "win_rate_interval": won.Interval,
		}
		for name, rate := range r.Tally.Rates(seat) {
			fields[strings.TrimSuffix(name, "s")+"_rate"] = rate
		}
		s.Seats = append(s.Seats, fields)
	}
	return s
}

// Lines words the results, drawing the histogram's bars with the given mark.
func (r Report) Lines(p text.Printer, mark string) []string {
	name := r.Run.Engine.Rules.Name()
	lines := []string{p.T("sim.played", "Title", p.T(name+".title"), "Count", r.Tally.Games,
		"Seed", uint64(r.Run.Setup.Seed), "Speed", fmt.Sprintf("%.1f", r.speed()))}
	if r.Tally.Games < r.Run.Games {
		lines = append(lines, p.T("sim.stopped", "Asked", r.Run.Games))
	}
	if r.Tally.Games == 0 {
		return lines
	}
	lines = append(lines, "")
	heading := "sim.scores"
	if r.Run.Engine.Rules.Cooperative() {
		lines, heading = append(lines, r.teamLines(p)...), "sim.progress"
	} else {
		lines = append(lines, r.seatLines(p)...)
	}
	lines = append(lines, p.T("sim.intervals"), "", p.T(heading))
	return append(lines, histogram(r.Tally.Scores, mark)...)
}

func (r Report) teamLines(p text.Printer) []string {
	lines := []string{p.T("sim.won", "Rate", percent(r.Tally.WinRate(0)))}
	for _, cause := range r.Run.Engine.Rules.Losses() {
		lost := r.Tally.Losses[cause]
		lines = append(lines, p.T("sim.lost", "Cause", p.T(r.Run.Engine.Rules.Name()+".cause."+cause), "Count", lost,
			"Share", fmt.Sprintf("%.1f%%", 100*float64(lost)/float64(r.Tally.Games))))
	}
	return lines
}

func (r Report) seatLines(p text.Printer) []string {
	var lines []string
	for i, level := range r.Run.Levels {
		seat := game.Seat(i)
		score := r.Tally.MeanScore(seat)
		line := p.T("sim.seat", "Number", seat.Number(), "Bot", p.T("common.level."+level.String()),
			"Rate", percent(r.Tally.WinRate(seat)), "Score", fmt.Sprintf("%.1f (%.1f-%.1f)", score.Value, score.Low, score.High))
		rates := r.Tally.Rates(seat)
		for _, name := range slices.Sorted(maps.Keys(rates)) {
			line += ", " + p.T(r.Run.Engine.Rules.Name()+".rate."+name, "Share", fmt.Sprintf("%.0f%%", 100*rates[name]))
		}
		lines = append(lines, line)
	}
	return lines
}

func percent(e Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f-%.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}

// histogram draws one bar a score, or one for every five or ten where they spread widely.
func histogram(scores map[int]int, mark string) []string {
	seen := slices.Sorted(maps.Keys(scores))
	low, high := seen[0], seen[len(seen)-1]
	step := 1
	for (high-low)/step >= histogramRows {
		step = (step/5 + 1) * 5
	}
	bins := make([]int, high/step-low/step+1)
	for score, count := range scores {
		bins[score/step-low/step] += count
	}
	var lines []string
	for i, count := range bins {
		label := fmt.Sprint((low/step + i) * step)
		if step > 1 {
			label += fmt.Sprint("-", (low/step+i+1)*step-1)
		}
		bar := strings.Repeat(mark, (count*histogramWidth+slices.Max(bins)-1)/slices.Max(bins))
		lines = append(lines, fmt.Sprintf("%7s  %s", label, strings.TrimSpace(fmt.Sprint(bar, " ", count))))
	}
	return lines
}
