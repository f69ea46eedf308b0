package game

// Measure is a title's own yardstick for play: the unit of Verdict.Loss and of
// Alternative.Value. More is better, and it keeps its slope when a game is
// nearly won or lost.
//
// The title's catalogue words it, and each Verdict.Habit:
//
//	TITLE.measure.amount    "{{.Amount}} points"; Count is the amount too, for plurals
//	TITLE.measure.about     one sentence on what the unit is
//	TITLE.habit.ID.name     "Stopping early", in at most 22 columns
//	TITLE.habit.ID.did      "stopped early {{.Count}} times"
//	TITLE.habit.ID.advice   one sentence on what to do instead
type Measure struct {
	// Name is the key of a Loss in reports, such as "points".
	Name string
	// Mistake and Blunder are the least Loss that earns each grade.
	Mistake, Blunder float64
	// ByTurns is true when a seat's moves in one stage are graded as one decision.
	// Their Losses are added, so each is against the best way to go on from there.
	ByTurns bool
}

// Gauge is a supply that a team must not run out of. TITLE.gauge.NAME labels it.
type Gauge struct {
	Name        string
	Value, Most int
}

// Line is the hint's Plan, which is at least its Move.
func (h Hint) Line() []Move { return Alternative{Move: h.Move, Plan: h.Plan}.Line() }

// Line is the option's Plan, which is at least its Move.
func (a Alternative) Line() []Move {
	if len(a.Plan) == 0 {
		return []Move{a.Move}
	}
	return a.Plan
}
