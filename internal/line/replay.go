package line

import (
	"errors"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Replay tells a match that has been played. It tells only views and events, so
// whatever is still hidden stays hidden.
type Replay struct {
	Console  *Console
	Match    *match.Match
	Narrator text.Narrator

	// step counts the moves told.
	step int
}

// replayed holds the fields that come before the title's own in a line of a replay.
type replayed struct {
	Game string `json:"game"`
	Over bool   `json:"over"`
	Step int    `json:"step"`
	// Action is left out for the deal and for a secret choice.
	Action *game.Move   `json:"action,omitempty"`
	Events []game.Event `json:"events"`
}

// JSON writes one object for the deal, and one for each move.
func (r *Replay) JSON() error {
	m := r.Match
	for step := range len(m.Steps()) + 1 {
		view, events := m.At(step).View(), m.Opening()
		line := replayed{Game: m.Engine.Rules.Name(), Over: view.Result().Over, Step: step}
		if step > 0 {
			played := m.Steps()[step-1]
			if events = played.Events; !m.At(step - 1).View().Secret(played.Move) {
				line.Action = &played.Move
			}
		}
		line.Events = append([]game.Event{}, events...)
		shared, err := members(line)
		own, ownErr := members(view.Fields())
		if err = errors.Join(err, ownErr); err != nil {
			return err
		}
		r.Console.Say("{" + shared + "," + own + "}")
	}
	return nil
}

// Tell tells the whole match without a pause.
func (r *Replay) Tell() {
	r.sayOpening()
	r.forwardTo(len(r.Match.Steps()))
}

// Step moves through the match as a person asks, until they quit or the input ends.
func (r *Replay) Step() error {
	r.sayOpening()
	r.sayCommands()
	for {
		line, err := r.Console.Read()
		if errors.Is(err, ErrTooLong) {
			continue
		}
		words := strings.Fields(strings.ToLower(line))
		if err != nil || len(words) > 0 && words[0] == "quit" {
			return AtEnd(err)
		}
		r.obey(words)
	}
}

func (r *Replay) obey(words []string) {
	m := r.Match
	switch strings.Join(words, " ") {
	case "", "next":
		r.forwardTo(min(r.step+1, len(m.Steps())))
	case "skip":
		r.forwardTo(m.StageStart(r.step, 1))
	case "all":
		r.forwardTo(len(m.Steps()))
	case "back":
		r.jumpTo(max(r.step-1, 0))
	case "rewind":
		r.jumpTo(m.StageStart(r.step, -1))
	case "start":
		r.jumpTo(0)
	case "end":
		r.jumpTo(len(m.Steps()))
	default:
		n := r.Narrator
		lines, err := n.Words.Describe(n.Printer, m.At(r.step).View(), words)
		if r.Console.Say(lines...); err != nil {
			r.Console.Say(n.Error(err))
		} else if len(lines) == 0 {
			r.sayCommands()
		}
	}
}

func (r *Replay) sayOpening() {
	n, m := r.Narrator, r.Match
	r.Console.Say(n.T("replay.title") + ": " + n.T(m.Engine.Rules.Name()+".title"))
	if m.Practice {
		r.Console.Say(n.T("replay.practice"))
	}
	r.Console.Say(n.Events(m.At(0).View(), m.Opening())...)
}

func (r *Replay) sayCommands() {
	n := r.Narrator
	var questions []string
	for _, question := range n.Words.Questions(n.Printer) {
		questions = append(questions, question.Usage)
	}
	r.Console.Say(n.T("replay.commands", "Questions", strings.Join(questions, ", ")))
}

func (r *Replay) forwardTo(step int) {
	n, m := r.Narrator, r.Match
	for ; r.step < step; r.step++ {
		played := m.Steps()[r.step]
		r.Console.Say(n.Orders(m.At(r.step).View(), m.OrdersAt(r.step))...)
		lines := n.Events(played.After.View(), played.Events)
		if len(lines) == 0 {
			lines = []string{n.Played(m.At(r.step).View(), played.Move)}
		}
		r.Console.Say(lines...)
	}
	r.sayIfLast()
}

func (r *Replay) jumpTo(step int) {
	n := r.Narrator
	r.step = step
	r.Console.Say(n.T("replay.position", "Step", step, "Steps", len(r.Match.Steps())), n.Words.Progress(n.Printer, r.Match.At(step).View()))
	r.sayIfLast()
}

func (r *Replay) sayIfLast() {
	switch n := r.Narrator; {
	case r.step < len(r.Match.Steps()):
	case r.Match.Over():
		r.Console.Say(n.Words.Outcome(n.Printer, r.Match.View())...)
	default:
		r.Console.Say(n.T("replay.unfinished"))
	}
}
