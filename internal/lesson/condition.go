package lesson

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/vm"

	"caravan/internal/game"
)

// Condition is a question about the table, written in the Expr language over
// the fields of the line protocol. It sees nothing that is hidden.
type Condition struct {
	program *vm.Program
}

// UnmarshalText compiles a condition.
func (c *Condition) UnmarshalText(source []byte) (err error) {
	// The protocol's fields "round" and "first" take the place of Expr's functions.
	c.program, err = expr.Compile(string(source), expr.AsBool(), expr.Function("cell", cell),
		expr.DisableBuiltin("round"), expr.DisableBuiltin("first"))
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return game.Fail("lesson.file.condition", "Cause", cause)
	}
	return nil
}

// Given reports whether the file has the condition.
func (c Condition) Given() bool { return c.program != nil }

// holds is false for a condition that is not given, or that asks about
// something that is not there.
func (c Condition) holds(f facts) bool {
	if !c.Given() {
		return false
	}
	answer, err := expr.Run(c.program, map[string]any(f))
	return err == nil && answer == true
}

// cell is cell(board, "d4"): an entry of a list of rows, by column letter and row number.
func cell(args ...any) (any, error) {
	var column rune
	var row int
	if len(args) == 2 {
		_, err := fmt.Sscanf(fmt.Sprint(args[1]), "%c%d", &column, &row)
		if rows, _ := args[0].([]any); err == nil && row >= 1 && row <= len(rows) {
			if cells, _ := rows[row-1].([]any); column >= 'a' && int(column-'a') < len(cells) {
				return cells[column-'a'], nil
			}
		}
	}
	return nil, fmt.Errorf("no such cell: %v", args)
}

// facts are the names that a Condition can use.
type facts map[string]any

// factsOf describes a view, and the move and events that led to it.
func factsOf(view game.View, move game.Move, events []game.Event) facts {
	f := facts{}
	var happened []any
	asJSON(view.Fields(), &f)
	asJSON(events, &happened)
	f["events"] = happened
	f["happened"] = func(kind string) bool {
		return slices.ContainsFunc(events, func(e game.Event) bool { return e.Type() == kind })
	}
	f["over"], f["stage"] = view.Result().Over, view.Stage()
	f["move"], f["verb"], f["seat"] = move.Action, verb(move), move.Seat.Number()
	return f
}

// asJSON gives conditions the same names and shapes that --json prints. The
// conformance suite sees to it that fields and events marshal.
func asJSON(value, target any) {
	if data, err := json.Marshal(value); err == nil {
		_ = json.Unmarshal(data, target)
	}
}

func verb(move game.Move) string {
	word, _, _ := strings.Cut(move.Action, " ")
	return word
}

// first returns the first remark that holds, or nil.
func first(remarks []Remark, f facts) *Remark {
	for i := range remarks {
		if remarks[i].When.holds(f) {
			return &remarks[i]
		}
	}
	return nil
}
