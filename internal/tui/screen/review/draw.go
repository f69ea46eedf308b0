package review

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// View is the whole screen.
func (s *Screen) View() string {
	env := s.env
	chrome := ui.Chrome{Left: ui.Heading(env.T("review.title")), Right: env.T(s.title.Name() + ".short")}
	if env.Large() {
		chrome.Right = env.T(s.title.Name() + ".title")
	}
	if s.match.Practice {
		chrome.Right = env.Join(theme.Luck.Bold().Render(env.T("table.practice")), chrome.Right)
	}
	if s.r == nil {
		return env.Frame(chrome, theme.Centred(env.W, env.Rows(), s.viewWaiting()), s.Keys())
	}
	chrome.Left += "  " + s.headline()
	chrome.Status = s.status()
	view := s.viewSmall
	if env.Large() {
		view = s.viewLarge
	}
	return env.Frame(chrome, theme.Indent(1, view(env.W-2, env.Rows())), s.Keys())
}

func (s *Screen) headline() string {
	headline, result := s.r.Headline(s.n), s.r.Last().View.Result()
	switch {
	case !result.Over:
		return headline
	case result.Team && !result.Seats[0].Won:
		return theme.Danger.Bold().Render(headline) + "  " + s.n.Words.Progress(s.n.Printer, s.r.Last().View)
	}
	return theme.Good.Bold().Render(headline)
}

func (s *Screen) viewWaiting() string {
	const width = 64
	if s.fault != nil {
		return theme.Danger.Paint(theme.Para(s.env.Error(s.fault), width))
	}
	bar := progress.New(progress.WithWidth(width), progress.WithColorProfile(termenv.TrueColor), progress.WithGradient(theme.Copper.Hex(), theme.Lit.Hex()))
	if bar.EmptyColor = theme.Rule.Hex(); s.env.ASCII {
		bar.Empty = ':'
	}
	return lipgloss.JoinVertical(lipgloss.Center, s.env.T("review.working"), "", bar.ViewAs(s.task.Progress()), "")
}

func (s *Screen) section(w int, id, note string) string {
	return s.env.Section(w, strings.ToUpper(s.env.T(id)), theme.Quiet.Paint(note))
}

// viewPlots is the chances, over the gauges on so many rows each.
func (s *Screen) viewPlots(w, h, gaugeRows int) string {
	gauges := len(s.moment().Gauges)
	view := s.env.Picture(w, h-gauges*gaugeRows, theme.Table, s.drawPlot)
	if gauges > 0 {
		view += "\n" + s.viewGauges(w, gaugeRows)
	}
	return s.env.Wheeled(view, func(moves int) { s.seek(s.step + moves) })
}

func (s *Screen) viewSmall(w, h int) string {
	const sideWidth, plotRows = 27, 9
	left, rows := w-sideWidth-2, plotRows+(h-ui.MinHeight+ui.FrameRows)/2
	if i := s.chosen(); i >= 0 && s.answered[s.step] && !s.habits && len(s.details(s.r.Mistakes[i], w-detailIndent-1, h)) > h-rows-4 {
		// Two long turns side by side need the plot's rows too.
		return s.viewMoment(w) + "\n" + s.viewLessons(w, h-1, false)
	}
	side := lipgloss.JoinVertical(lipgloss.Left, s.section(sideWidth, "review.luck-or-play", ""), s.viewVerdict(sideWidth, 2), s.viewPlayers(sideWidth))
	return lipgloss.JoinVertical(lipgloss.Left,
		lipgloss.JoinHorizontal(lipgloss.Top, s.section(left, "review.chance", s.env.T("review.estimate"))+"\n"+s.viewPlots(left, rows, 1), "  ", theme.Block(sideWidth, rows+1, side)),
		s.viewMoment(w), s.viewLessons(w, h-rows-2, false),
	)
}

func (s *Screen) viewLarge(w, h int) string {
	const sideWidth, plotRows, stageRows, totalRows = 31, 13, 6, 19
	env, left := s.env, w-sideWidth-3
	story := lipgloss.JoinVertical(lipgloss.Left, "", s.section(left, "review.chance", env.T("review.estimate-long")), s.viewPlots(left, plotRows, 2), s.viewMoment(left), "",
		s.section(left, "review.by-stage", env.T("review.in-points", "Unit", env.T(s.r.Title+".measure.unit"))), env.Picture(left, stageRows, theme.Table, s.drawStages))
	totals := lipgloss.JoinVertical(lipgloss.Left, "", s.section(sideWidth, "review.luck-or-play", ""), s.viewVerdict(sideWidth, 3), s.viewBalance(sideWidth), "", s.viewPlayers(sideWidth))
	miniature := env.Picture(sideWidth, h-totalRows-1, theme.Table, func(c canvas.Canvas) { s.title.Look.Miniature(c, s.n, s.moment().View, s.mover()) })
	return lipgloss.JoinHorizontal(lipgloss.Top, story+"\n"+s.viewLessons(left, h-lipgloss.Height(story), true), "   ", lipgloss.JoinVertical(lipgloss.Left,
		theme.Block(sideWidth, totalRows, totals),
		env.Section(sideWidth, strings.ToUpper(s.stageName(s.step)), theme.Quiet.Paint(env.T("review.as-it-stood"))),
		env.Clickable(miniature, func(ui.Click) { s.openTable() }),
	))
}

// mover is the seat whose move comes next, or after the last move the seat in view.
func (s *Screen) mover() game.Seat {
	if s.step < len(s.r.Swings) {
		return s.r.Swings[s.step].Move.Seat
	}
	return s.seat
}

// viewMoment tells how things stood at the moment in view.
func (s *Screen) viewMoment(w int) string {
	env, moment, row := s.env, s.moment(), theme.Cursor.Bold().Render(s.stageName(s.step))+"  "
	if s.r.Team {
		return env.Fit(row+env.Join(theme.Strong(review.Percent(moment.Chances[0])), s.readings(), s.nextMove()), w)
	}
	width := (w-lipgloss.Width(row))/s.r.Seats() - 1
	for i, seat := range moment.View.Result().Seats {
		figures := " " + theme.Strong(review.Percent(moment.Chances[i])) + " " + theme.Steel.Paint(env.G(theme.GlyphPoint)+strconv.Itoa(seat.Score))
		cell := env.Ends(width, env.Fit(s.legend(game.Seat(i)), width-lipgloss.Width(figures))+figures, "")
		row += env.Clickable(cell, func(ui.Click) { s.seat = game.Seat(i) }) + " "
	}
	return row
}

// nextMove words the move that followed the moment in view, and what it did.
func (s *Screen) nextMove() string {
	if s.step == len(s.r.Swings) {
		return theme.Quiet.Paint(s.env.T("review.at-the-end"))
	}
	swing := s.r.Swings[s.step]
	luck, cost := "", ""
	if swing.Luck != nil {
		luck = theme.Luck.Paint(s.env.T("review.luck") + " " + review.Signed(swing.Luck[s.seat]))
	}
	if swing.Mistake {
		cost = theme.Danger.Paint(s.env.T("review.lost") + " " + s.n.Say(s.r.Amount(swing.Loss)) + " " + review.Signed(-swing.Cost))
	}
	return s.env.Join(luck, cost, s.n.T("review.next-move", "Who", swing.Move.Seat, "Move", s.n.Brief(s.moment().View, swing.Move)))
}
