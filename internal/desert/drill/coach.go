package drill

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/drill"
	"caravan/internal/game"
)

// markingBudget bounds the search behind one verdict, in positions.
const markingBudget = 30 * miningBudget

// Coach is the title's drill.Coach.
type Coach struct{}

// Themes lists the themes.
func (Coach) Themes() []string { return []string{escape, sun, sand, part, gear, role} }

// Task tells the goal.
func (Coach) Task(d *drill.Drill, start game.View) game.Message {
	v, g := start.(*desert.View), goalOf(d)
	switch g.kind {
	case sun:
		return game.Say("desert.drill.task.sun", "Count", g.target, "Who", g.thirsty(v))
	case sand:
		return game.Say("desert.drill.task.sand", "Supply", int(v.Supply), "Count", g.target-int(v.Supply), "Target", g.target)
	case part:
		return game.Say("desert.drill.task.part", "Count", g.target-v.PartsCollected())
	}
	return game.Say("desert.drill.task.escape")
}

// Questions asks for all that a turn can depend on.
func (Coach) Questions(*drill.Drill, game.Seat) []string { return []string{"board", "team", "parts"} }

// trail is a run of moves, and the state before each and after the last.
type trail struct {
	actions []desert.Action
	states  []desert.State
}

func follow(start game.Position, moves []game.Move) trail {
	state := start.(desert.Position).State()
	t := trail{states: []desert.State{state}}
	for _, move := range moves {
		a, err := state.Action(move)
		if err != nil || state.Apply(a, nil) != desert.Allowed {
			break
		}
		t.actions, t.states = append(t.actions, a), append(t.states, state)
	}
	return t
}

// end is the table before the storm, whose cards would tell nothing of the turn.
func (t trail) end() *desert.View {
	if last := len(t.actions) - 1; last >= 0 && t.actions[last].Verb == desert.End {
		return &t.states[last].View
	}
	return &t.states[len(t.actions)].View
}

// Mark waits until the goal is met, the turn is ended, or its actions are spent in vain.
func (Coach) Mark(d *drill.Drill, start game.Position, moves []game.Move) drill.Mark {
	g, t := goalOf(d), follow(start, moves)
	last := len(t.actions) - 1
	a, now, s := t.actions[last], &t.states[last+1], newSearch(g, markingBudget)
	switch {
	case g.gamble(&t.states[last].View, a):
		return drill.Mark{Outcome: drill.Barred, Why: game.Say("desert.drill.no-luck")}
	case a.Verb == desert.End:
		return drill.Mark{Outcome: drill.Wrong, Why: slip(s, t), Withheld: true}
	case g.met(&now.View):
		return drill.Mark{Outcome: drill.Right}
	case now.ActionsLeft > 0 || now.Pending():
		return drill.Mark{}
	}
	if _, found := s.solve(now); found || s.spent() {
		return drill.Mark{}
	}
	return drill.Mark{Outcome: drill.Wrong, Why: slip(s, t)}
}

// slip names the move that put the goal out of reach.
func slip(s *search, t trail) game.Message {
	for i, a := range t.actions {
		if a.Verb == desert.End {
			return game.Say("desert.drill.slip.ended")
		}
		if _, found := s.solve(&t.states[i+1]); s.spent() {
			break
		} else if !found {
			return game.Say("desert.drill.slip.step", "Number", i+1, "Step", stepWords(a))
		}
	}
	return game.Message{}
}

func stepWords(a desert.Action) game.Message {
	id := a.Verb.String()
	if a.Verb == desert.GiveWater {
		id = "water"
	}
	return game.Say("desert.drill.step."+id, "Cell", a.Cell.String(), "Gear", words.Gear(a.Gear), "Part", words.Part(a.Part), "Other", a.Other)
}

// lesser holds the tricks that go without saying beside another.
var lesser = map[string]string{shovel: dig, pour: share, lift: desert.JetPack.String()}

// Reason tells the ideas without which the goal cannot be reached or, where no
// one of them is needed, those of the solution.
func (Coach) Reason(d *drill.Drill, start game.Position, moves []game.Move) (reason []game.Message) {
	const mostIdeas = 3
	t, g := follow(start, moves), goalOf(d)
	if !g.met(t.end()) {
		t = follow(start, d.Solution(start))
	}
	var told []string
	for i, a := range t.actions {
		v := &t.states[i].View
		for _, trick := range tricksWithShovel(v, a) {
			if slices.Contains(told, trick) || len(d.Keys) > 0 && !slices.Contains(d.Keys, trick) || len(reason) == mostIdeas {
				continue
			}
			told = append(told, trick, lesser[trick])
			who := a.Seat
			if a.Verb == desert.Move {
				who = v.Mover()
			}
			if trick == dig && g.kind == sand {
				continue
			}
			reason = append(reason, game.Say("desert.drill.idea."+trick, "Who", who, "Other", a.Other, "Cell", a.Cell.String(), "Gear", words.Gear(a.Gear)))
		}
	}
	return append(reason, upshot(g, t))
}

// upshot tells where the solution ends.
func upshot(g goal, t trail) game.Message {
	start, end := &t.states[0].View, t.end()
	switch g.kind {
	case sun:
		for _, seat := range g.thirsty(start) {
			if at := end.Players[seat].At; end.Tunnels().Has(at) {
				return game.Say("desert.drill.upshot.shelter", "Who", seat, "Cell", at.String())
			}
		}
		return game.Say("desert.drill.upshot.sun")
	case sand:
		var cells []string
		for cell := range start.Sandy().All() {
			if end.Board[cell].Sand < start.Board[cell].Sand {
				cells = append(cells, cell.String())
			}
		}
		return game.Say("desert.drill.upshot.sand", "Cells", cells)
	case part:
		var parts []game.Message
		for _, p := range end.PartsAt(desert.Collected) {
			if at := start.Parts[p]; at != desert.Collected {
				parts = append(parts, game.Say("desert.drill.upshot.part-at", "Part", words.Part(p), "Cell", at.String()))
			}
		}
		return game.Say("desert.drill.upshot.part", "Parts", parts)
	}
	return game.Say("desert.drill.upshot.escape", "Cell", end.Players[0].At.String())
}

// Worths compares the exact risks of losing in this storm or, where there is
// none to speak of, tells how few first moves lead to the goal.
func (Coach) Worths(d *drill.Drill, start game.Position, moves []game.Move) []drill.Worth {
	g, t := goalOf(d), follow(start, moves)
	row := func(id string, chance int) drill.Worth {
		return drill.Worth{Label: game.Say("desert.drill.worth." + id), Value: game.Say("desert.drill.worth.risk", "Percent", chance)}
	}
	if g.kind == part || g.kind == escape {
		var answers []desert.Action
		for _, a := range t.states[0].Legal(nil) {
			if slices.Contains(d.Answers, a.Move().String()) {
				answers = append(answers, a)
			}
		}
		good, all := openings(g, &t.states[0], answers)
		return []drill.Worth{{Label: game.Say("desert.drill.worth.openings"), Value: game.Say("desert.drill.worth.share", "Good", good, "All", all)}}
	}
	best, idle := row("best", d.Facts["after"]), row("idle", d.Facts["before"])
	best.Good = true
	if len(moves) == 0 {
		return []drill.Worth{best, idle}
	}
	mine := row("mine", risk(t.end()))
	if mine.Mine, mine.Good = true, g.met(t.end()); mine.Good {
		return []drill.Worth{mine, idle}
	}
	return []drill.Worth{best, mine, idle}
}
