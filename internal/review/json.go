package review

import (
	"encoding/json"
	"math"

	"caravan/internal/game"
	"caravan/internal/text"
)

type jsonReview struct {
	Over     bool          `json:"over"`
	Team     bool          `json:"team"`
	Estimate bool          `json:"estimate"`
	Seats    []jsonSeat    `json:"seats"`
	Mistakes []jsonMistake `json:"mistakes"`
	Chances  [][]share     `json:"chances"`
}

type jsonSeat struct {
	Name      string `json:"name"`
	Luck      share  `json:"luck"`
	Errors    share  `json:"errors"`
	Decisions int    `json:"decisions"`
	Mistakes  int    `json:"mistakes"`
}

type jsonMistake struct {
	Step   int       `json:"step"`
	Stage  int       `json:"stage"`
	Action game.Move `json:"action"`
	Better game.Move `json:"better"`
	Cost   share     `json:"cost"`
	Grade  Grade     `json:"grade"`
	Reason string    `json:"reason"`
}

// share is a chance, written to no more places than an estimate deserves.
type share float64

func (s share) MarshalJSON() ([]byte, error) {
	const places = 1e4
	return json.Marshal(math.Round(float64(s)*places)/places + 0) // adding 0 turns -0 into 0
}

// JSON is the review as the one object of "review --json".
func (r *Review) JSON(p text.Printer) any {
	out := jsonReview{Over: r.Over(), Team: r.Team, Estimate: true, Mistakes: []jsonMistake{}}
	for seat := range game.Seat(r.Seats()) {
		total := r.Total(seat)
		out.Seats = append(out.Seats, jsonSeat{
			Name: p.Name(seat), Luck: share(total.Luck), Errors: share(total.Errors),
			Decisions: total.Decisions, Mistakes: total.Mistakes,
		})
	}
	for _, swing := range r.Mistakes {
		out.Mistakes = append(out.Mistakes, jsonMistake{
			Step: swing.Step, Stage: r.Moments[swing.Step].View.Stage(), Action: swing.Move, Better: swing.Better.Move,
			Cost: share(swing.Cost), Grade: swing.Grade(), Reason: p.Say(swing.Better.Reason),
		})
	}
	for _, moment := range r.Moments {
		chances := make([]share, len(moment.Chances))
		for seat, chance := range moment.Chances {
			chances[seat] = share(chance)
		}
		out.Chances = append(out.Chances, chances)
	}
	return out
}
