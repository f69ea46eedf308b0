package line

import (
	"math"

	"caravan/internal/game"
	"caravan/internal/text"
)

// hint is the line protocol's answer to "hint".
type hint struct {
	Action  game.Move   `json:"action"`
	Reason  string      `json:"reason"`
	Plan    []game.Move `json:"plan"`
	Options []option    `json:"options"`
}

type option struct {
	Action game.Move   `json:"action"`
	Value  float64     `json:"value"`
	Reason string      `json:"reason"`
	Plan   []game.Move `json:"plan"`
}

func hintOf(p text.Printer, advice game.Hint) *hint {
	const places = 1e3
	out := &hint{Action: advice.Move, Reason: p.Say(advice.Reason), Plan: advice.Line()}
	for _, other := range advice.Options {
		// Adding 0 turns -0 into 0.
		out.Options = append(out.Options, option{other.Move, math.Round(other.Value*places)/places + 0, p.Say(other.Reason), other.Line()})
	}
	if len(out.Options) == 0 {
		out.Options = []option{{Action: out.Action, Reason: out.Reason, Plan: out.Plan}}
	}
	return out
}
