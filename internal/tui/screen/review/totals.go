package review

import (
	"math"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// figureWidth holds a signed number of points and a space.
const figureWidth = 5

// drawVerdict writes the answer in words on so many rows, and returns the next row.
func (s *Screen) drawVerdict(c canvas.Canvas, y, rows int) int {
	c.Sub(0, y, c.W, rows).Para(0, theme.Strong(s.env.Say(s.r.Balance(s.seat).Verdict())))
	return y + rows
}

// drawBalance draws how luck and play led from the first chance to the last, as
// bars that each start where the one before ended. It returns the next row.
func (s *Screen) drawBalance(c canvas.Canvas, y int) int {
	b, end := s.r.Balance(s.seat), "review.now"
	if s.r.Over() {
		end = "review.end"
	}
	lucky, played := b.Start+b.Luck, b.Start+b.Luck-b.Errors
	low, high := min(0, lucky, played), max(1, lucky, played+b.Rivals)
	side := s.bandColour(s.seat, 1)
	for _, bar := range []struct {
		id, figure string
		from, to   float64
		colour     theme.Colour
	}{
		{"review.start", review.Percent(b.Start), 0, b.Start, side},
		{"review.luck", review.Signed(b.Luck), b.Start, lucky, theme.Luck},
		{"review.play", review.Signed(-b.Errors), lucky, played, theme.Danger},
		{"review.rivals", review.Signed(b.Rivals), played, played + b.Rivals, theme.Good},
		{"review.rest", review.Signed(b.Rest), played + b.Rivals, b.End, theme.Quiet},
		{end, review.Percent(b.End), 0, b.End, side},
	} {
		if s.r.Team && bar.id == "review.rivals" {
			continue
		}
		c.Ends(y, s.env.T(bar.id), bar.colour.Bold().Paint(bar.figure))
		track := c.Sub(axisWidth+1, y, c.W-axisWidth-1-figureWidth, 1)
		track.Tile(s.env.G(theme.GlyphDot), theme.Rule.Style())
		column := func(share float64) int { return int(math.Round((share - low) / (high - low) * float64(track.W))) }
		from, to := column(min(bar.from, bar.to)), column(max(bar.from, bar.to))
		track.Sub(from, 0, to-from, 1).Tile(s.env.G(theme.Glyph{Fancy: theme.Rise(eighths - 2).Fancy, ASCII: theme.GlyphBlock.ASCII}), bar.colour.Style())
		y++
	}
	return y
}

// drawPlayers lists each player's luck and play. The small layout, which has no
// bars, puts a team's totals at the head.
func (s *Screen) drawPlayers(c canvas.Canvas) {
	line := func(y int, name, luck, play string) {
		c.Ends(y, name, theme.Luck.Paint(luck)+canvas.PadLeft(theme.Danger.Paint(play), figureWidth))
	}
	y := 1
	line(0, "", s.env.T("review.luck"), s.env.T("review.play"))
	if team := s.r.Total(game.NoSeat); s.r.Team && !s.env.Large() {
		line(y, theme.Strong(s.env.T("review.team")), theme.Strong(review.Signed(team.Luck)), theme.Strong(review.Signed(-team.Errors)))
		y++
	}
	for seat := range game.Seat(s.r.Seats()) {
		total, name := s.r.Total(seat), s.badge(seat)
		if !s.r.Team {
			name = s.pointer(seat == s.seat) + " " + name
			ui.OnClick(c.Row(y), func(ui.Click) { s.seat = seat })
		}
		line(y, name, review.Signed(total.Luck), review.Signed(-total.Errors))
		y++
	}
}

func (s *Screen) pointer(here bool) string {
	if here {
		return theme.Cursor.Bold().Paint(s.env.G(theme.GlyphRight))
	}
	return " "
}

// drawStages gives each stage's luck and play under its place in the plot. A game
// too long for that shows the stages round the one in view, with their numbers.
func (s *Screen) drawStages(c canvas.Canvas) {
	const narrowest = 4
	first := "review.score"
	if s.r.Team {
		first = "review.who"
	}
	for y, id := range []string{first, "review.luck", "review.play"} {
		c.Text(0, y+1, theme.Quiet.Paint(s.env.T(id)))
	}
	grid := c.Sub(axisWidth, 0, c.W-axisWidth, c.H)
	count := min(len(s.stages), grid.W/narrowest)
	from := max(min(s.stageOf(s.step)-count/2, len(s.stages)-count), 0)
	for i, stage := range s.stages[from : from+count] {
		left, right := i*grid.W/count, (i+1)*grid.W/count
		cell := grid.Sub(left, 0, right-left, grid.H)
		total := s.r.TotalIn(stage, s.r.Side(s.seat))
		ui.OnClick(cell, func(ui.Click) { s.seek(stage.From) })
		cell = cell.Sub(0, 0, cell.W-1, cell.H)
		if count < len(s.stages) {
			cell.Centre(0, s.stageNumber(from+i))
		}
		cell.Centre(1, s.stageMark(stage))
		s.drawChange(cell.Row(2), total.Luck, theme.Luck)
		s.drawChange(cell.Row(3), -total.Errors, theme.Danger)
	}
}

// stageMark is whose turn it was in a team game, and else the score after the stage.
func (s *Screen) stageMark(stage review.Stage) string {
	const pawnWidth = 3
	if s.r.Team {
		return canvas.Truncate(s.badge(s.r.Swings[stage.To-1].Move.Seat), pawnWidth, "")
	}
	return theme.Points.Paint(strconv.Itoa(s.r.Moments[stage.To].View.Result().Seats[s.seat].Score))
}

// drawChange writes a change of chance on a fill as strong as the change is large.
func (s *Screen) drawChange(cell canvas.Canvas, change float64, loss theme.Colour) {
	const strongest = 0.15
	if review.Points(change) == 0 {
		cell.Fill(theme.Panel)
		cell.Centre(0, theme.Disabled.Paint(s.env.G(theme.GlyphDot)))
		return
	}
	colour := loss
	if change > 0 {
		colour = teamColour
	}
	style := colour.Style()
	if s.env.Fills() {
		style = theme.Panel.Mix(colour, min(0.15+math.Abs(change)/strongest, 1)).Badge()
		cell.Fill(style.Bg)
	}
	figure := review.Signed(change)
	cell.Put((cell.W-len(figure)+1)/2, 0, figure, style)
}
