package table

import (
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/ui"
)

// The widths of the panel beside the board.
const narrowSide, wideSide = 27, 44

// frame draws one moment of the table.
type frame struct {
	*tabletop
	now moment
	// board is the grid with its letters and numbers.
	board canvas.Canvas
	// Tiles repeat every pitchX by pitchY cells, from column margin and row 1.
	pitchX, pitchY, margin int
}

// View is the board and the panel beside it, as large as the body allows.
func (t *tabletop) View() string {
	body := t.env.Canvas(t.env.W, t.env.Rows())
	const smallest, largest = 10, 14
	f := frame{tabletop: t, now: t.moment(), margin: 2}
	f.pitchX = min((body.W-narrowSide-5)/desert.Side&^1, (body.H-1)/desert.Side*2+2)
	f.pitchX = min(max(f.pitchX, smallest), largest)
	f.pitchY = min((body.H-1)/desert.Side, f.pitchX/2)
	gap := 1
	if f.pitchX > smallest {
		f.margin, gap = 3, 2
	}
	w, h := f.margin+desert.Side*f.pitchX, 1+desert.Side*f.pitchY
	sideW := min(body.W-w-gap, wideSide)
	x := (body.W - w - gap - sideW) / 2
	f.board = body.Sub(x, (body.H-h)/2, w, h)

	f.drawBoard()
	f.drawSide(body.Sub(x+w+gap, 0, sideW, body.H))
	if t.question != noQuestion && t.question != askSink {
		t.drawQuestion(f.board)
	}
	return body.View()
}

// Chrome is the text round the table.
func (t *tabletop) Chrome() ui.Chrome {
	f, width := frame{tabletop: t, now: t.moment()}, t.env.W
	// The host adds "Practice" to the right of the bar in a practice game.
	const reserved = 14
	left := f.whoseTurn(width)
	return ui.Chrome{Left: left, Right: f.heading(width - lipgloss.Width(left) - reserved), Status: f.status(width - 2), Wraps: t.speaking()}
}
