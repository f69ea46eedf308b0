package review

import (
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// figureWidth holds a signed number of points and a space.
const figureWidth = 6

// viewVerdict gives the answer in words, on so many rows.
func (s *Screen) viewVerdict(w, rows int) string {
	return theme.Block(w, rows, theme.Strong(theme.Para(s.env.Say(s.r.Verdict(s.r.Balance(s.seat))), w)))
}

// viewBalance shows how luck and play led from the first chance to the last, as
// bars that each start where the one before ended.
func (s *Screen) viewBalance(w int) string {
	var rows []string
	track, block := w-axisWidth-1-figureWidth, theme.Glyph{Fancy: theme.Rise(eighths - 2).Fancy, ASCII: theme.GlyphBlock.ASCII}
	dots := func(n int) string { return theme.Rule.Paint(strings.Repeat(s.env.G(theme.GlyphDot), max(n, 0))) }
	b, end := s.r.Balance(s.seat).Rounded(), "review.now"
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
		column := func(share float64) int {
			return min(max(int(math.Round((share-low)/(high-low)*float64(track))), 0), track)
		}
		from, to := column(min(bar.from, bar.to)), column(max(bar.from, bar.to))
		line := dots(from) + bar.colour.Paint(strings.Repeat(s.env.G(block), to-from)) + dots(track-to)
		rows = append(rows, s.env.Ends(w, theme.Block(axisWidth+1, 1, s.env.T(bar.id))+line, bar.colour.Bold().Render(bar.figure)))
	}
	return strings.Join(rows, "\n")
}

// viewPlayers lists each player's luck and play. The small layout, which has no
// bars, puts a team's totals at the head.
func (s *Screen) viewPlayers(w int) string {
	line := func(name, luck, play string) string {
		return s.env.Ends(w, name, theme.Luck.Paint(luck)+lipgloss.PlaceHorizontal(figureWidth, lipgloss.Right, theme.Danger.Paint(play)))
	}
	rows := []string{line("", s.env.T("review.luck"), s.env.T("review.play"))}
	if team := s.r.Total(game.NoSeat); s.r.Team && !s.env.Large() {
		rows = append(rows, theme.Strong(line(s.env.T("review.team"), review.Signed(team.Luck), review.Signed(-team.Errors))))
	}
	for i, total := range s.r.BySeat() {
		seat := game.Seat(i)
		row := line(s.badge(seat), review.Signed(total.Luck), review.Signed(-total.Errors))
		if !s.r.Team {
			row = line(s.pointer(seat == s.seat)+" "+s.badge(seat), review.Signed(total.Luck), review.Signed(-total.Errors))
			row = s.env.Clickable(row, func(ui.Click) { s.seat = seat })
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}

func (s *Screen) pointer(here bool) string {
	if here {
		return theme.Cursor.Bold().Render(s.env.G(theme.GlyphRight))
	}
	return " "
}

// drawStages gives each stage's luck and play under its place in the plot. A game
// too long for that shows the stages round the one in view, with their numbers.
func (s *Screen) drawStages(c canvas.Canvas) {
	const narrowest = 5
	first := "review.score"
	if s.r.Team {
		first = "review.who"
	}
	for y, id := range []string{first, "review.luck", "review.play", "review.lost"} {
		c.Text(0, y+1, theme.Quiet.Paint(s.env.T(id)))
	}
	grid := c.Sub(axisWidth, 0, c.W-axisWidth, c.H)
	count := min(len(s.stages), grid.W/narrowest)
	from := max(min(s.stageOf(s.step)-count/2, len(s.stages)-count), 0)
	totals := s.r.ByStage(s.seat)
	for i, stage := range s.stages[from : from+count] {
		left, right := i*grid.W/count, (i+1)*grid.W/count
		cell := grid.Sub(left, 0, right-left, grid.H)
		total := totals[from+i]
		ui.OnClick(cell, func(ui.Click) { s.seek(stage.From) })
		cell = cell.Sub(0, 0, cell.W-1, cell.H)
		if count < len(s.stages) {
			cell.Centre(0, s.stageNumber(from+i))
		}
		cell.Centre(1, s.stageMark(stage))
		s.drawChange(cell.Row(2), total.Luck, theme.Luck)
		s.drawChange(cell.Row(3), -total.Errors, theme.Danger)
		if total.Loss > 0 {
			cell.Centre(4, theme.Danger.Paint(review.Tenths(total.Loss)))
		}
	}
}

// stageMark is whose turn it was in a team game, and else the score after the stage.
func (s *Screen) stageMark(stage review.Stage) string {
	const pawnWidth = 3
	if s.r.Team {
		return ansi.Truncate(s.badge(s.r.Swings[stage.To-1].Move.Seat), pawnWidth, "")
	}
	return theme.Steel.Paint(strconv.Itoa(s.r.Moments[stage.To].View.Result().Seats[s.seat].Score))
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
		fill := theme.Panel.Mix(colour, min(0.15+math.Abs(change)/strongest, 1))
		style = fill.Badge()
		cell.Fill(fill)
	}
	figure := review.Signed(change)
	cell.Put((cell.W-len(figure)+1)/2, 0, figure, style)
}
