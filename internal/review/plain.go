package review

import (
	"fmt"
	"math"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
)

// Points is a share of certainty in whole percentage points.
func Points(share float64) int { return int(math.Round(share * 100)) }

// Signed writes a change of chance in points, with its sign: "+4", "-16" or "0".
func Signed(share float64) string {
	if Points(share) == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", Points(share))
}

// Percent writes a chance: "74%".
func Percent(share float64) string { return fmt.Sprintf("%d%%", Points(share)) }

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

// Played words the move of a swing.
func (r *Review) Played(n text.Narrator, swing Swing) string {
	return n.Words.Move(n.Printer, r.Moments[swing.Step].View, swing.Move)
}

// Better words the better move of a mistake, with its seat if that is another.
func (r *Review) Better(n text.Narrator, swing Swing) string {
	better := swing.Better.Move
	worded := n.Words.Move(n.Printer, r.Moments[swing.Step].View, better)
	if better.Seat != swing.Move.Seat {
		return n.T("review.move-by", "Who", better.Seat, "Move", worded)
	}
	return worded
}

// Sentences is the whole review as plain lines, fit for a screen reader.
func (r *Review) Sentences(n text.Narrator, title string) []string {
	lines := []string{
		n.T("review.plain.title", "Game", n.T(title+".title")),
		r.Headline(n),
		n.T("review.plain.estimates"),
	}
	for _, section := range [][]string{r.totalLines(n), r.stageLines(n, title), r.mistakeLines(n, title)} {
		lines = append(append(lines, ""), section...)
	}
	return lines
}

func (r *Review) totalLines(n text.Narrator) []string {
	lines := []string{n.T("review.luck-or-play")}
	balance := func(who string, b Balance) string {
		return n.T("review.plain.balance", "Who", who, "Start", Percent(b.Start), "End", Percent(b.End), "Verdict", b.Verdict(),
			"Luck", Signed(b.Luck), "Play", Signed(-b.Errors), "Rest", Signed(b.Rest), "Team", r.Team, "Rivals", Signed(b.Rivals))
	}
	if r.Team {
		lines = append(lines, balance(n.T("review.team"), r.Balance(0)))
	}
	for seat := range game.Seat(r.Seats()) {
		total := r.Total(seat)
		line := n.T("review.plain.share", "Who", seat, "Luck", Signed(total.Luck), "Play", Signed(-total.Errors))
		if !r.Team {
			line = balance(n.Name(seat), r.Balance(seat))
		}
		lines = append(lines, line+" "+n.T("review.plain.counts", "Decisions", total.Decisions, "Mistakes", total.Mistakes))
	}
	return lines
}

func (r *Review) stageLines(n text.Narrator, title string) []string {
	lines := []string{n.T("review.plain.stages")}
	for _, stage := range r.Stages() {
		after := r.Moments[stage.To]
		scores := after.View.Result().Seats
		var sides []string
		for seat := range game.Seat(r.Seats()) {
			total := r.TotalIn(stage, r.Side(seat))
			side := n.T("review.plain.side", "Chance", Percent(after.Chances[seat]), "Luck", Signed(total.Luck), "Play", Signed(-total.Errors))
			if r.Team {
				sides = append(sides, side)
				break
			}
			sides = append(sides, n.T("review.plain.rival", "Who", seat, "Score", scores[seat].Score, "Side", side))
		}
		lines = append(lines, n.Say(StageName(title, stage.Number))+": "+strings.Join(sides, "; ")+".")
	}
	return lines
}

func (r *Review) mistakeLines(n text.Narrator, title string) []string {
	if len(r.Mistakes) == 0 {
		return []string{n.T("review.no-mistakes")}
	}
	lines := []string{n.T("review.costliest")}
	for i, swing := range r.Mistakes {
		from, to := r.Drop(swing)
		lines = append(lines,
			n.T("review.plain.mistake", "Number", i+1, "Stage", StageName(title, r.Moments[swing.Step].View.Stage()),
				"Step", swing.Step, "Who", swing.Move.Seat, "Move", r.Played(n, swing), "Grade", n.T("review.grade."+string(swing.Grade())),
				"From", Percent(from), "To", Percent(to)),
			"   "+n.T("review.plain.better", "Move", r.Better(n, swing), "Why", swing.Better.Reason))
	}
	return append(lines, n.T("review.plain.retry"))
}
