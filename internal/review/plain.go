package review

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
)

// StageName words a turn or round of a title.
func StageName(title string, number int) game.Message {
	return game.Say(title+".stage", "Number", number)
}

// Headline tells how the game ended, or how far it has come.
func (r *Review) Headline(n text.Narrator) string {
	view := r.Last().View
	if r.Over() {
		return n.Words.Outcome(n.Printer, view)[0]
	}
	return n.T("review.unfinished", "Progress", n.Words.Progress(n.Printer, view))
}

// Better words the better move of a mistake, with its seat if that is another.
func (r *Review) Better(n text.Narrator, swing Swing) string {
	better := swing.Better.Move
	return n.Whose(swing.By, better.Seat, n.Brief(r.Moments[swing.Step].View, better))
}

// Lines words a decision move by move: as it was played, and the better way. The
// first so many moves are the same in both.
func (r *Review) Lines(n text.Narrator, d Decision) (played, better []string, same int) {
	for _, step := range d.Steps {
		played = append(played, n.Brief(r.Moments[step].View, r.Swings[step].Move))
	}
	same = len(d.shared())
	return played, slices.Concat(played[:same], n.Plan(r.Moments[d.Step].View, d.By, d.Better.Line())), same
}

// Sentences is the whole review as plain lines, fit for a screen reader.
func (r *Review) Sentences(n text.Narrator) []string {
	lines := []string{
		n.T("review.plain.title", "Game", n.T(r.Title+".title")),
		r.Headline(n),
		n.T("review.plain.estimates") + " " + n.T(r.Title+".measure.about"),
	}
	for _, section := range [][]string{r.takeawayLines(n), r.totalLines(n), r.stageLines(n), r.mistakeLines(n)} {
		lines = append(append(lines, ""), section...)
	}
	return lines
}

func (r *Review) takeawayLines(n text.Narrator) []string {
	lines := []string{n.T("review.takeaways")}
	for _, seat := range r.Learners() {
		lines = append(lines, n.T("review.plain.whose", "Who", r.Learner(n.Printer, seat), "What", r.Bill(n.Printer, seat)))
		for i, t := range r.Takeaways(seat) {
			line := n.T("review.plain.takeaway", "Number", i+1, "Name", r.HabitName(n.Printer, t.Habit), "Did", r.Did(n.Printer, t))
			lines = append(lines, strings.Join(strings.Fields(line+" "+t.Facts(n.Printer)+" "+r.Advice(n.Printer, t.Habit)), " "))
		}
	}
	return lines
}

func (r *Review) totalLines(n text.Narrator) []string {
	lines := []string{n.T("review.luck-or-play")}
	balance := func(who string, b Balance) string {
		verdict := r.Verdict(b)
		b = b.Rounded()
		return n.T("review.plain.balance", "Who", who, "Start", Percent(b.Start), "End", Percent(b.End), "Verdict", verdict,
			"Luck", Signed(b.Luck), "Play", Signed(-b.Errors), "Rest", Signed(b.Rest), "Team", r.Team, "Rivals", Signed(b.Rivals))
	}
	if r.Team {
		lines = append(lines, balance(n.T("review.team"), r.Balance(0)))
	}
	for seat, total := range r.BySeat() {
		who := game.Seat(seat)
		line := n.T("review.plain.share", "Who", who, "Luck", Signed(total.Luck), "Play", Signed(-total.Errors))
		if !r.Team {
			line = balance(n.Name(who), r.Balance(who))
		}
		lines = append(lines, line+" "+n.T("review.plain.counts", "Decisions", total.Decisions, "Mistakes", total.Mistakes, "Turns", r.ByTurns))
	}
	return lines
}

func (r *Review) stageLines(n text.Narrator) []string {
	lines, sides := []string{n.T("review.plain.stages")}, make([][]Total, r.Seats())
	if r.Team {
		sides = sides[:1]
	}
	for seat := range sides {
		sides[seat] = r.ByStage(game.Seat(seat))
	}
	for i, stage := range r.Stages() {
		before, after := r.Moments[stage.From], r.Moments[stage.To]
		var parts []string
		for seat, totals := range sides {
			total := totals[i]
			other := whole(after.Chances[seat]) - whole(before.Chances[seat]) - total.Luck + total.Errors
			side := n.T("review.plain.side", "Chance", Percent(after.Chances[seat]), "Luck", Signed(total.Luck), "Play", Signed(-total.Errors), "Other", Signed(other))
			if !r.Team && !slices.Contains(r.Learners(), game.Seat(seat)) {
				side = n.T("review.plain.chance", "Chance", Percent(after.Chances[seat]))
			}
			if !r.Team {
				side = n.T("review.plain.rival", "Who", game.Seat(seat), "Score", after.View.Result().Seats[seat].Score, "Side", side)
			}
			parts = append(parts, side)
		}
		for _, gauge := range after.Gauges {
			parts = append(parts, r.GaugeName(n.Printer, gauge)+" "+strconv.Itoa(gauge.Value))
		}
		lines = append(lines, n.Say(StageName(r.Title, stage.Number))+": "+strings.Join(parts, "; ")+".")
	}
	return lines
}

func (r *Review) mistakeLines(n text.Narrator) []string {
	if len(r.Mistakes) == 0 {
		return []string{n.T("review.no-mistakes")}
	}
	lines := []string{n.T("review.costliest")}
	for i, d := range r.Mistakes {
		from, to := r.Drop(d)
		played, better, _ := r.Lines(n, d)
		lines = append(lines,
			n.T("review.plain.mistake", "Number", i+1, "Stage", StageName(r.Title, r.Moments[d.Step].View.Stage()),
				"Step", d.Step, "Who", d.By, "Move", Then(played), "Grade", n.T("review.grade."+string(r.Grade(d.Swing))),
				"Amount", r.Amount(d.Loss), "From", Percent(from), "To", Percent(to)),
			"   "+n.T("review.plain.better", "Move", Then(better), "Why", d.Better.Reason))
	}
	if !r.Over() {
		return lines
	}
	return append(lines, n.T("review.plain.retry"))
}

// Then joins the labels of moves that follow one another.
func Then(labels []string) string {
	if len(labels) == 1 {
		return labels[0]
	}
	return text.Steps(labels)
}
