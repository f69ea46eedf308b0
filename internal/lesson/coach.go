package lesson

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"

	"caravan/assets"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// Coach watches a real game. It warns of danger, reacts to people's decisions and
// gives a tip the first time each rule matters, in that order.
type Coach struct {
	match  *match.Match
	script script
	// unsaid holds the tips yet to be given, the most pressing first.
	unsaid []Remark

	danger *warning
	// tip is the one that is up, and cause the step that brought it up.
	tip      *Remark
	cause    match.Step
	reminder *Remark
	// seen is the position last looked at, after watched steps.
	seen    game.Position
	watched int

	critic
}

// warning is a danger that holds now.
type warning struct {
	*Remark
	who   []game.Seat
	facts facts
}

// Tone is the kind of thing that the coach is saying.
type Tone string

// The tones, the most pressing first.
const (
	Danger   Tone = "danger"
	Fault    Tone = "fault"
	Praise   Tone = "praise"
	Tip      Tone = "tip"
	Reminder Tone = "reminder"
)

// Word is something that the coach says.
type Word struct {
	Tone        Tone
	Title, Text string
	Point       []string
	// Waits is true if it should wait for the table to catch up with the position.
	Waits bool
}

// NewCoach returns a coach for a match at any point of its play.
func NewCoach(m *match.Match) (*Coach, error) {
	script, err := readScript(assets.Files, m.Engine.Rules.Name())
	if err != nil {
		return nil, err
	}
	return &Coach{match: m, script: script, unsaid: script.Tips, watched: math.MaxInt, critic: newCritic(m)}, nil
}

// Watch looks at the moves made since it was last called, and returns the tip that
// they brought up, if any. A tip holds back the next until a person has decided
// something, so that bots never hurry the reader, but goes once it is no longer true.
func (c *Coach) Watch() (given *Remark) {
	steps := c.match.Steps()
	if c.seen == c.match.Position() {
		return nil
	}
	fresh := steps[min(c.watched, len(steps)):]
	if len(steps) < c.watched || c.match.At(c.watched) != c.seen {
		// The first look, and one after undo, is at the position alone.
		c.tip, fresh = nil, []match.Step{{Move: game.Move{Seat: game.NoSeat}, After: c.match.Position()}}
	} else if c.decidedSince(c.watched) {
		c.tip = nil
	}
	c.seen, c.watched = c.match.Position(), len(steps)

	now := c.factsNow(fresh[len(fresh)-1])
	c.danger, c.reminder = c.firstDanger(now), first(c.script.Reminders, now)
	if c.tip != nil && !c.stands(c.tip, c.cause) {
		c.tip = nil
	}
	if c.tip != nil || c.danger != nil || c.reacting() {
		return nil
	}
	return c.pickTip(fresh)
}

// pickTip takes the most pressing tip that one of the steps brought up, and that still stands.
func (c *Coach) pickTip(steps []match.Step) *Remark {
	best := len(c.unsaid)
	for _, step := range steps {
		f := c.factsAt(step, step.After.View())
		if i := slices.IndexFunc(c.unsaid[:best], func(tip Remark) bool { return tip.When.holds(f) && c.stands(&tip, step) }); i >= 0 {
			best, c.cause = i, step
		}
	}
	if best < len(c.unsaid) {
		c.tip = new(c.unsaid[best])
		c.unsaid = slices.Delete(c.unsaid, best, best+1)
	}
	return c.tip
}

// stands reports whether a tip that a step brought up is true of the position now.
func (c *Coach) stands(tip *Remark, cause match.Step) bool {
	return tip.Past && c.match.View().Stage() <= cause.After.View().Stage()+1 || tip.When.holds(c.factsNow(cause))
}

// decidedSince reports whether a person has made more than a chore after so many steps.
func (c *Coach) decidedSince(from int) bool {
	for i, step := range c.match.Steps()[from:] {
		if !step.ByBot && !c.match.At(from+i).View().Chore(step.Move) {
			return true
		}
	}
	return false
}

func (c *Coach) firstDanger(f facts) *warning {
	players, _ := f["players"].([]any)
	for i := range c.script.Dangers {
		w := warning{Remark: &c.script.Dangers[i], facts: f}
		if !w.When.holds(f) {
			continue
		}
		own := maps.Clone(f)
		for seat, player := range players {
			if own["player"], own["person"] = player, c.match.Players[seat].Bot == game.Person; w.Who.holds(own) {
				w.who = append(w.who, game.Seat(seat))
			}
		}
		if len(w.who) > 0 || !w.Who.Given() {
			return &w
		}
	}
	return nil
}

var blank = regexp.MustCompile(`\{\w+\}`)

// words fills in the warning's blanks: {who}, or the name of any fact.
func (w *warning) words(p text.Printer) string {
	return blank.ReplaceAllStringFunc(w.Say.In(p.Lang()), func(name string) string {
		if name == "{who}" {
			return p.T("input.cause", "Cause", w.who)
		}
		return fmt.Sprint(w.facts[name[1:len(name)-1]])
	})
}

func (c *Coach) factsNow(cause match.Step) facts { return c.factsAt(cause, c.match.View()) }

// factsAt lets conditions tell the people at the table from the bots.
func (c *Coach) factsAt(cause match.Step, view game.View) facts {
	f, levels := factsOf(view, cause.Move, cause.Events), c.match.Levels()
	players, _ := f["players"].([]any)
	var people, seats, legal []any
	for seat, player := range players {
		if levels[seat] == game.Person {
			people, seats = append(people, player), append(seats, seat+1)
		}
	}
	for _, move := range view.Moves() {
		if levels[move.Seat] == game.Person || view.Chore(move) {
			legal = append(legal, move.Action, verb(move))
		}
	}
	f["people"], f["ours"] = people, seats
	f["can"] = func(action string) bool { return slices.Contains(legal, any(action)) }
	return f
}

// Says lists what the coach has to say now, the most pressing first. It is empty
// once the game is over.
func (c *Coach) Says(n text.Narrator) (words []Word) {
	if c.Watch(); c.match.Over() {
		return nil
	}
	add := func(tone Tone, title string, remark *Remark, text string) {
		words = append(words, Word{Tone: tone, Title: title, Text: text, Point: remark.Point, Waits: c.script.AfterResults})
	}
	if c.danger != nil {
		add(Danger, n.T("coach.danger"), c.danger.Remark, c.danger.words(n.Printer))
	}
	if c.reacting() {
		words = append(words, c.reactionWord(n))
	}
	if c.tip != nil {
		add(Tip, n.T("lesson.tip"), c.tip, c.tip.Say.In(n.Lang()))
	}
	if c.reminder != nil {
		add(Reminder, "", c.reminder, c.reminder.Say.In(n.Lang()))
	}
	return words
}
