package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"caravan/internal/game"
	"caravan/internal/text"
)

type jsonReview struct {
	Over     bool             `json:"over"`
	Team     bool             `json:"team"`
	Measure  string           `json:"measure"`
	Estimate bool             `json:"estimate"`
	Seats    []measured       `json:"seats"`
	Mistakes []measured       `json:"mistakes"`
	Chances  [][]share        `json:"chances"`
	Gauges   map[string][]int `json:"gauges"`
}

type jsonSeat struct {
	Name      string     `json:"name"`
	Luck      share      `json:"luck"`
	Errors    share      `json:"errors"`
	Decisions int        `json:"decisions"`
	Mistakes  int        `json:"mistakes"`
	Takeaways []measured `json:"takeaways"`
}

type jsonTakeaway struct {
	Habit    string `json:"habit"`
	Name     string `json:"name"`
	Count    int    `json:"count"`
	Cost     share  `json:"cost"`
	Steps    []int  `json:"steps"`
	Text     string `json:"text"`
	Evidence string `json:"evidence"`
	Advice   string `json:"advice"`
}

// measured is an object with one more member: a loss, under its measure's name.
type measured struct {
	object any
	name   string
	loss   float64
}

func (m measured) MarshalJSON() ([]byte, error) {
	data, err := json.Marshal(m.object)
	if err != nil {
		return nil, err
	}
	loss, err := json.Marshal(share(m.loss))
	return fmt.Appendf(data[:len(data)-1], ",%q:%s}", m.name, loss), err
}

type jsonMistake struct {
	Step   int         `json:"step"`
	Stage  int         `json:"stage"`
	Action game.Move   `json:"action"`
	Better game.Move   `json:"better"`
	Cost   share       `json:"cost"`
	Grade  Grade       `json:"grade"`
	Reason string      `json:"reason"`
	Seat   game.Seat   `json:"seat"`
	Habit  string      `json:"habit"`
	Played []game.Move `json:"played"`
	Plan   []game.Move `json:"plan"`
}

// share is a chance, written to no more places than an estimate deserves.
type share float64

func (s share) rounded() float64 {
	const places = 1e4
	return math.Round(float64(s)*places)/places + 0 // adding 0 turns -0 into 0
}

func (s share) MarshalJSON() ([]byte, error) { return json.Marshal(s.rounded()) }

// JSON is the review as the one object of "review --json".
func (r *Review) JSON(p text.Printer) any {
	out := jsonReview{Over: r.Over(), Team: r.Team, Measure: r.Name, Estimate: true, Mistakes: []measured{}, Gauges: map[string][]int{}}
	for seat := range game.Seat(r.Seats()) {
		total := r.Total(seat)
		own := jsonSeat{
			Name: p.Name(seat), Luck: share(total.Luck), Errors: share(total.Errors),
			Decisions: total.Decisions, Mistakes: total.Mistakes, Takeaways: []measured{},
		}
		for _, t := range r.Takeaways(seat) {
			own.Takeaways = append(own.Takeaways, measured{jsonTakeaway{
				Habit: t.Habit, Name: r.HabitName(p, t.Habit), Count: t.Count, Cost: share(t.Cost), Steps: t.Steps,
				Text: r.Did(p, t), Evidence: t.Facts(p), Advice: r.Advice(p, t.Habit),
			}, r.Name, t.Loss})
		}
		out.Seats = append(out.Seats, measured{own, r.Name, total.Loss})
	}
	// Programs are promised the order of the cost alone.
	byCost := func(a, b Decision) int { return cmp.Compare(share(b.Cost).rounded(), share(a.Cost).rounded()) }
	for _, d := range slices.SortedStableFunc(slices.Values(r.Mistakes), byCost) {
		out.Mistakes = append(out.Mistakes, measured{jsonMistake{
			Step: d.Step, Stage: r.Moments[d.Step].View.Stage(), Action: d.Move, Better: d.Better.Move,
			Cost: share(d.Cost), Grade: r.Grade(d.Swing), Reason: p.Say(d.Better.Reason),
			Seat: d.By, Habit: d.Habit, Played: r.moves(d.Steps), Plan: append(r.moves(d.shared()), d.Better.Line()...),
		}, r.Name, d.Loss})
	}
	for _, moment := range r.Moments {
		chances := make([]share, len(moment.Chances))
		for seat, chance := range moment.Chances {
			chances[seat] = share(chance)
		}
		out.Chances = append(out.Chances, chances)
		for _, gauge := range moment.Gauges {
			out.Gauges[gauge.Name] = append(out.Gauges[gauge.Name], gauge.Value)
		}
	}
	return out
}
