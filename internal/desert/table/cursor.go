package table

import (
	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/ui"
)

// route is the moves that take the pawn to the cursor, or why none can.
func (t *tabletop) route() ([]desert.Action, string) {
	move := t.act(desert.Move).With(t.passenger)
	var steps []desert.Action
	for _, cell := range t.v.Path(t.v.Mover(), t.cursor) {
		steps = append(steps, move.At(cell))
	}
	if len(steps) == 0 {
		direct := move.At(t.cursor)
		switch refusal := t.v.Refuse(direct); {
		case refusal != desert.TooFar && refusal != desert.OnlyExplorer:
			return nil, t.why(direct)
		case t.v.Blocked().Has(t.cursor):
			return nil, t.refusal(direct, desert.TileBlocked)
		}
		return nil, t.T("desert-table.no-way", "Cell", t.cursor.String())
	}
	if why := t.why(steps[0]); why != "" {
		return nil, why
	}
	left := t.v.ActionsLeft
	if t.v.Guided != game.NoSeat {
		left = t.v.StepsLeft
	}
	if len(steps) > int(left) {
		return nil, t.T("desert-table.too-far", "Cell", t.cursor.String(), "Steps", len(steps), "Left", left)
	}
	return steps, ""
}

// takes lists an action for each part on the pawn's tile, once that is excavated.
func (t *tabletop) takes() []desert.Action {
	at := t.v.Players[t.v.Turn].At
	var actions []desert.Action
	for _, part := range t.v.PartsAt(at) {
		if t.v.Excavated().Has(at) {
			actions = append(actions, t.act(desert.Take).Taking(part))
		}
	}
	return actions
}

// suggestion is the key of the likeliest thing to do at the cursor, if any.
func (t *tabletop) suggestion() ui.Key {
	legal := func(a desert.Action) bool { return t.v.Refuse(a) == desert.Allowed }
	if steps, _ := t.route(); steps != nil {
		return ui.Enter
	}
	home, takes := t.cursor == t.v.Players[t.v.Turn].At, t.takes()
	switch {
	case t.v.Guided != game.NoSeat || t.v.ActionsLeft == 0:
		return keyEnd
	case home && (legal(t.act(desert.Excavate)) || len(takes) > 0 && legal(takes[0])):
		return keyExcavate
	case home && legal(t.act(desert.Refill)):
		return keyRole
	case legal(t.act(desert.Dig).At(t.cursor)):
		return keyDig
	}
	return ""
}

// focus is the cell under the cursor, and whether the cursor is on the board.
func (t *tabletop) focus() (desert.Cell, bool) {
	if t.mode == aiming || t.pointing != nil {
		return t.target, true
	}
	return t.cursor, t.mode == onBoard && t.v.Phase == desert.ActionPhase && !t.watching() && !t.running() && !t.asking()
}
