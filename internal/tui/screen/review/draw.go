package review

import (
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Draw paints the whole screen.
func (s *Screen) Draw(c canvas.Canvas) {
	env := s.env
	chrome := ui.Chrome{Left: ui.Heading(env.T("review.title")), Right: env.T(s.title.Name() + ".short")}
	if env.Large() {
		chrome.Right = env.T(s.title.Name() + ".title")
	}
	if s.match.Practice {
		chrome.Right = env.Join(theme.Luck.Bold().Paint(env.T("table.practice")), chrome.Right)
	}
	if s.r == nil {
		s.drawWaiting(env.Frame(c, chrome, s.Keys()))
		return
	}
	chrome.Left += "  " + s.headline()
	chrome.Status = s.status()
	body := env.Frame(c, chrome, s.Keys()).Inset(1, 0)
	if env.Large() {
		s.drawLarge(body)
	} else {
		s.drawSmall(body)
	}
}

func (s *Screen) headline() string {
	headline, result := s.r.Headline(s.n), s.r.Last().View.Result()
	switch {
	case !result.Over:
		return headline
	case result.Team && !result.Seats[0].Won:
		return theme.Danger.Bold().Paint(headline) + "  " + s.n.Words.Progress(s.n.Printer, s.r.Last().View)
	}
	return theme.Good.Bold().Paint(headline)
}

func (s *Screen) drawWaiting(body canvas.Canvas) {
	const width = 64
	c := body.Middle(width, 4)
	if s.fault != nil {
		c.Para(0, theme.Danger.Paint(s.env.Error(s.fault)))
		return
	}
	c.Centre(0, s.env.T("review.working"))
	ui.Progress(c.Row(2), s.task.Progress())
}

func (s *Screen) section(c canvas.Canvas, y int, id, note string) {
	ui.Section(c, y, strings.ToUpper(s.env.T(id)), theme.Quiet.Paint(note))
}

func (s *Screen) drawSmall(body canvas.Canvas) {
	const sideWidth, plotRows = 27, 9
	left := body.Sub(0, 0, body.W-sideWidth-2, body.H)
	rows := plotRows + (body.H-ui.MinHeight+3)/2
	s.section(left, 0, "review.chance", s.env.T("review.estimate"))
	s.drawPlot(left.Sub(0, 1, left.W, rows))
	side := body.Sub(body.W-sideWidth, 0, sideWidth, rows+1)
	s.section(side, 0, "review.luck-or-play", "")
	s.drawPlayers(side.Below(s.drawVerdict(side, 1, 2)))
	s.drawMoment(body.Row(rows + 1))
	s.section(body, rows+2, "review.costliest", "")
	s.drawMistakes(body.Below(rows+3), false)
}

func (s *Screen) drawLarge(body canvas.Canvas) {
	const (
		sideWidth = 31
		plotRows  = 13
		// The rows on which the lower sections start.
		stagesRow, mistakesRow, tableRow = 17, 23, 19
	)
	left := body.Sub(0, 0, body.W-sideWidth-3, body.H)
	s.section(left, 1, "review.chance", s.env.T("review.estimate-long"))
	s.drawPlot(left.Sub(0, 2, left.W, plotRows))
	s.drawMoment(left.Row(2 + plotRows))
	s.section(left, stagesRow, "review.by-stage", s.env.T("review.in-points"))
	s.drawStages(left.Sub(0, stagesRow+1, left.W, mistakesRow-stagesRow-1))
	s.section(left, mistakesRow, "review.costliest", "")
	s.drawMistakes(left.Below(mistakesRow+1), true)

	side := body.Sub(body.W-sideWidth, 0, sideWidth, body.H)
	s.section(side, 1, "review.luck-or-play", "")
	y := s.drawBalance(side, s.drawVerdict(side, 2, 3))
	s.drawPlayers(side.Sub(0, y+1, side.W, tableRow-y-1))
	ui.Section(side, tableRow, strings.ToUpper(s.stageName(s.step)), theme.Quiet.Paint(s.env.T("review.as-it-stood")))
	miniature := side.Below(tableRow + 1)
	s.title.Look.Miniature(miniature, s.n, s.moment().View, s.mover())
	ui.OnClick(miniature, func(ui.Click) { s.openTable() })
}

// mover is the seat whose move comes next, or after the last move the seat in view.
func (s *Screen) mover() game.Seat {
	if s.step < len(s.r.Swings) {
		return s.r.Swings[s.step].Move.Seat
	}
	return s.seat
}

// drawMoment tells how things stood at the moment in view.
func (s *Screen) drawMoment(row canvas.Canvas) {
	x := row.Text(0, 0, theme.Cursor.Bold().Paint(s.stageName(s.step))) + 2
	moment := s.moment()
	if s.r.Team {
		row.Text(x, 0, theme.Strong(review.Percent(moment.Chances[0]))+"  "+s.nextMove())
		return
	}
	width := (row.W - x) / s.r.Seats()
	for i, seat := range moment.View.Result().Seats {
		figures := " " + theme.Strong(review.Percent(moment.Chances[i])) + " " + theme.Points.Paint(s.env.G(theme.GlyphPoint)+strconv.Itoa(seat.Score))
		cell := row.Sub(x+i*width, 0, width-1, 1)
		cell.Text(0, 0, cell.Fit(s.legend(game.Seat(i)), cell.W-canvas.Width(figures))+figures)
		ui.OnClick(cell, func(ui.Click) { s.seat = game.Seat(i) })
	}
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
		cost = theme.Danger.Paint(s.env.T("review.play") + " " + review.Signed(-swing.Cost))
	}
	return s.env.Join(luck, cost, s.n.T("review.next-move", "Who", swing.Move.Seat, "Move", s.r.Played(s.n, swing)))
}
