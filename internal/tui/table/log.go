package table

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// log words a board's steps on demand, so a frame costs the same however long
// the game.
type log struct {
	board *Board
	// shown counts the steps told; back counts the rows scrolled up from the newest.
	shown, back int
	// worded holds the sentences of each step from 1, and of the deal at 0.
	worded map[int][]string
}

func (l *log) forget() { l.worded = map[int][]string{} }

func (l *log) show(steps int) {
	if steps != l.shown {
		l.shown, l.back = steps, 0
	}
}

func (l *log) sentences(step int) []string {
	sentences, known := l.worded[step]
	if !known {
		m := l.board.match
		events := m.Opening()
		if step > 0 {
			events = m.Steps()[step-1].Events
		}
		n := l.board.Narrator()
		sentences = append(n.Events(m.At(step).View(), events), n.Orders(m.At(step).View(), m.OrdersAt(step))...)
		l.worded[step] = sentences
	}
	return sentences
}

// tail returns at least the last want rows, if there are so many. The newest
// step's are bright.
func (l *log) tail(width, want int) []string {
	var rows []string
	for step := l.shown; step >= 0 && len(rows) < want; step-- {
		ink := theme.Quiet
		if len(rows) == 0 {
			ink = theme.Text
		}
		for _, sentence := range slices.Backward(l.sentences(step)) {
			for i, row := range slices.Backward(theme.Wrap(sentence, width-1)) {
				if i > 0 {
					row = " " + row
				}
				rows = append(rows, ink.Paint(row))
			}
		}
	}
	slices.Reverse(rows)
	return rows
}

func (l *log) view(env *ui.Env, w, h int) string {
	height := max(h-1, 0)
	rows := l.tail(w, height+l.back)
	l.back = max(min(l.back, len(rows)-height), 0)
	note := ""
	if l.back > 0 {
		note = theme.Lit.Paint(env.G(theme.GlyphDown))
	}
	rows = rows[:len(rows)-l.back]
	rows = rows[max(len(rows)-height, 0):]
	// The tail of a sentence means nothing without its start, unless it is all there is.
	if start := slices.IndexFunc(rows, func(row string) bool { return !strings.HasPrefix(ansi.Strip(row), " ") }); start > 0 {
		rows = rows[start:]
	}
	view := theme.Block(w, h, env.Section(w, env.T("table.log-heading"), note)+"\n"+strings.Join(rows, "\n"))
	return env.Wheeled(env.Clickable(view, func(ui.Click) { l.open(env) }), func(rows int) { l.back = max(l.back-rows, 0) })
}

const logWidth = 72

func (l *log) open(env *ui.Env) {
	l.show(l.board.step)
	rows := l.tail(logWidth-2, math.MaxInt)
	if len(rows) == 0 {
		rows = []string{theme.Quiet.Paint(env.T("table.log-empty"))}
	}
	env.Scrollback(env.T("table.log"), logWidth, rows, "6", "l")
}
