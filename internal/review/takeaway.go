package review

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/text"
)

// mostTakeaways is how many habits a person is given to work on.
const mostTakeaways = 3

// Takeaway is one kind of error, summed over a game.
type Takeaway struct {
	Habit string
	// Count is how many decisions showed the habit, and Steps says at which moves.
	Count int
	Steps []int
	// Cost and Loss are what they gave up, by each measure.
	Cost, Loss float64
	// Evidence is the title's own facts about it, or the zero Message.
	Evidence game.Message
}

// Facts words the Evidence, if there is any.
func (t Takeaway) Facts(p text.Printer) string {
	if t.Evidence.ID == "" {
		return ""
	}
	return p.Say(t.Evidence)
}

// Learners lists a seat for each person, or every seat if only bots played.
func (r *Review) Learners() []game.Seat {
	switch {
	case len(r.People) == 0:
		return game.Span(0, game.Seat(r.Seats()))
	case r.Solo:
		return r.People[:1]
	}
	return r.People
}

// Learner names whoever played a seat.
func (r *Review) Learner(p text.Printer, seat game.Seat) string {
	if r.pooled(seat) {
		return p.T("review.you")
	}
	return p.Name(seat)
}

// pooled reports whether the seat is one of several that one person played.
func (r *Review) pooled(seat game.Seat) bool {
	return r.Solo && len(r.People) > 1 && slices.Contains(r.People, seat)
}

// Own sums the errors of whoever played a seat, and sorts them by habit, costliest first.
func (r *Review) Own(seat game.Seat) (all Takeaway, habits []Takeaway) {
	for _, swing := range r.Swings {
		if !swing.faulty() || swing.By != seat && (!r.pooled(seat) || !r.pooled(swing.By)) {
			continue
		}
		if all.add(swing); swing.Habit == "" || swing.Loss < leastLoss && swing.Cost < leastCost {
			continue
		}
		i := slices.IndexFunc(habits, func(t Takeaway) bool { return t.Habit == swing.Habit })
		if i < 0 {
			i, habits = len(habits), append(habits, Takeaway{Habit: swing.Habit})
		}
		if steps := habits[i].Steps; r.ByTurns && len(steps) > 0 && r.Moments[steps[len(steps)-1]].View.Stage() == r.Moments[swing.Step].View.Stage() {
			habits[i].Count--
		}
		habits[i].add(swing)
	}
	slices.SortStableFunc(habits, func(a, b Takeaway) int { return cmp.Or(cmp.Compare(b.Loss, a.Loss), cmp.Compare(b.Cost, a.Cost)) })
	return all, habits
}

func (t *Takeaway) add(swing Swing) {
	t.Count, t.Steps, t.Cost, t.Loss = t.Count+1, append(t.Steps, swing.Step), t.Cost+swing.Cost, t.Loss+swing.Loss
}

// takeAway keeps the habits that cost as much as a Mistake, with their losses
// rounded so as to add up in the Bill.
func (r *Review) takeAway(bots game.Bots) {
	history := make([]game.View, len(r.Moments))
	for i, moment := range r.Moments {
		history[i] = moment.View
	}
	r.takeaways = make([][]Takeaway, r.Seats())
	for seat := range game.Seat(r.Seats()) {
		all, habits := r.Own(seat)
		habits = slices.DeleteFunc(habits, func(t Takeaway) bool { return r.Grade(Swing{Cost: t.Cost, Loss: t.Loss}) == Slip })
		habits = habits[:min(len(habits), mostTakeaways)]
		var losses []float64
		for _, t := range habits {
			losses, all.Loss = append(losses, t.Loss), all.Loss-t.Loss
		}
		losses = apportion(append(losses, max(all.Loss, 0)), 10)
		for i, t := range habits {
			habits[i].Loss, habits[i].Evidence = losses[i], bots.Evidence(t.Habit, r.Swings[t.Steps[0]].By, history)
		}
		r.takeaways[seat] = habits
	}
}

// Takeaways is the costliest few habits of whoever played a seat.
func (r *Review) Takeaways(seat game.Seat) []Takeaway { return r.takeaways[seat] }

// Bill tells what a person's choices cost in all, and how much of it the takeaways are.
func (r *Review) Bill(p text.Printer, seat game.Seat) string {
	all, _ := r.Own(seat)
	rest := apportion([]float64{all.Loss}, 10)[0]
	total, listed := r.Amount(rest), 0.0
	for _, t := range r.Takeaways(seat) {
		listed += t.Loss
	}
	switch rest -= listed; {
	case len(r.Takeaways(seat)) > 0 && rest >= leastLoss:
		return p.T("review.bill.parts", "Total", total, "Listed", Tenths(listed), "Rest", Tenths(rest))
	case len(r.Takeaways(seat)) > 0:
		return p.T("review.bill.whole", "Total", total)
	case rest >= leastLoss:
		return p.T("review.bill.scattered", "Total", total)
	}
	return p.T("review.bill.nothing")
}

// Did tells how often a habit showed, and for how much: "stopped early 5 times, for 4 points".
func (s Scale) Did(p text.Printer, t Takeaway) string {
	return p.T("review.did", "Did", game.Say(s.Title+".habit."+t.Habit+".did", "Count", t.Count), "Amount", s.Amount(t.Loss))
}

// HabitName names a habit, which may be one that another version stored.
func (s Scale) HabitName(p text.Printer, habit string) string {
	if id := s.Title + ".habit." + habit + ".name"; p.Has(id) {
		return p.T(id)
	}
	return game.Printable(habit)
}

// Advice tells what to do instead of a habit, or is empty for an unknown one.
func (s Scale) Advice(p text.Printer, habit string) string {
	if id := s.Title + ".habit." + habit + ".advice"; p.Has(id) {
		return p.T(id)
	}
	return ""
}
