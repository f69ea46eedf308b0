package line

import (
	"math"
	"strings"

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

// hinted is where a hint was last given, so that asking again lists its options.
type hinted struct {
	position game.Position
	move     game.Move
}

func (t *Table) sayHint(seatWord string) (err error) {
	n, seat, view := t.Narrator, game.NoSeat, t.Match.View()
	if seatWord != "" {
		if seat, err = game.ParseSeat(seatWord, len(t.Match.Players)); err != nil {
			return err
		}
	}
	advice, err := t.Match.Hint(seat)
	if err != nil {
		return err
	}
	if here := (hinted{t.Match.Position(), advice.Move}); t.hinted != here {
		t.hinted = here
	} else if len(advice.Options) > 1 {
		t.sayOptions(advice)
		return nil
	}
	label := strings.TrimSuffix(n.Words.Move(n.Printer, view, advice.Move), ".")
	t.Console.Say(n.T("plain.hint", "Who", advice.Move.Seat, "Move", label), n.Say(advice.Reason))
	t.sayPlan(advice.Plan)
	if len(advice.Options) > 1 {
		t.Console.Say(n.T("hint.again"))
	}
	return nil
}

func (t *Table) sayOptions(advice game.Hint) {
	n := t.Narrator
	for i, other := range advice.Options {
		label := n.Whose(advice.Move.Seat, other.Move.Seat, n.Brief(t.Match.View(), other.Move))
		t.Console.Say(n.T("hint.option", "Number", i+1, "Move", label, "Worth", other.Worth, "Why", other.Reason))
		t.sayPlan(other.Plan)
	}
}

func (t *Table) sayPlan(plan []game.Move) {
	if len(plan) > 1 {
		t.Console.Say(t.Narrator.T("hint.steps", "Steps", text.Steps(t.Narrator.Plan(t.Match.View(), plan[0].Seat, plan))))
	}
}
