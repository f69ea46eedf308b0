package ui

import (
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// List is a cursor on rows that scroll to keep it in sight. The zero List is
// ready to use; its owner keeps the items.
type List struct {
	Cursor int

	top, rows int
}

// Keys moves the cursor over count items.
func (l *List) Keys(e *Env, count int) Binding {
	return Binding{
		Keys: On(Up, Down), Also: On(PageUp, PageDown, Home, End), Label: e.T("ui.choose"),
		Do: func(key Key) {
			if _, step := key.Delta(); step != 0 && count > 0 {
				l.Cursor = (l.Cursor + step + count) % count
				return
			}
			l.move(leap(key, l.rows, count), count)
		},
	}
}

func (l *List) move(by, count int) { l.Cursor = max(min(l.Cursor+by, count-1), 0) }

// leap is how many rows a key moves through a page of a longer whole.
func leap(key Key, page, whole int) int {
	_, step := key.Delta()
	page = max(page-1, 1)
	return step + map[Key]int{PageUp: -page, PageDown: page, Home: -whole, End: whole}[key]
}

// Draw shows one row for each of count items, whose text and right-hand note
// come from item. A click moves the cursor to a row and, if choose is not nil,
// calls it.
func (l *List) Draw(c canvas.Canvas, count int, item func(i int) (text, note string), choose func()) {
	l.move(0, count)
	l.rows = c.H
	l.top = max(min(l.top, l.Cursor, count-c.H), l.Cursor-c.H+1, 0)
	OnWheel(c, func(rows int) { l.move(rows, count) })
	c = scrollBar(c, l.top, count)
	for i := l.top; i < min(count, l.top+c.H); i++ {
		row := c.Row(i - l.top)
		text, note := item(i)
		row.Sub(2, 0, row.W-3, 1).Ends(0, text, note)
		if i == l.Cursor {
			Select(row)
		}
		OnClick(row, func(Click) {
			if l.Cursor = i; choose != nil {
				choose()
			}
		})
	}
}

// Select puts the cursor on a row already drawn, whose first column is free.
func Select(row canvas.Canvas) {
	row.Text(0, 0, row.Theme.G(theme.GlyphRight))
	row.Restyle(func(s theme.Style) theme.Style {
		return theme.OnLight.Style().On(theme.Cursor).With(s.Attr & theme.Bold)
	})
	if row.Theme.Mode == theme.NoColour {
		row.Restyle(func(s theme.Style) theme.Style { return s.With(theme.Reverse) })
	}
}

// scrollBar draws a bar down the right edge if total rows do not fit, and
// returns what is left.
func scrollBar(c canvas.Canvas, top, total int) canvas.Canvas {
	if total <= c.H {
		return c
	}
	bar := c.Sub(c.W-1, 0, 1, c.H)
	bar.Tile(c.Theme.G(theme.GlyphUpright), theme.Rule.Style())
	size := max(c.H*c.H/total, 1)
	bar.Sub(0, (c.H-size)*top/(total-c.H), 1, size).Tile(c.Theme.G(theme.GlyphBlock), theme.Quiet.Style())
	return c.Sub(0, 0, c.W-1, c.H)
}

// Scroll shows lines that may not fit. The zero Scroll starts at the top.
type Scroll struct {
	// Top is the first line shown. Draw brings it into range, so any large
	// number means the end.
	Top int

	rows, total int
}

// Keys scrolls by line and by page. It leaves the key bar while everything fits.
func (s *Scroll) Keys(e *Env) Binding {
	return Binding{
		Keys: On(Up, Down), Also: On(PageUp, PageDown, Home, End), Label: e.T("ui.scroll"), Hidden: s.total <= s.rows,
		Do: func(key Key) { s.move(leap(key, s.rows, s.total)) },
	}
}

func (s *Scroll) move(by int) { s.Top = max(min(s.Top+by, s.total-s.rows), 0) }

// Draw shows the lines, which should be wrapped to c.W-2 to leave room for the bar.
func (s *Scroll) Draw(c canvas.Canvas, lines []string) {
	const wheelRows = 3
	s.rows, s.total = c.H, len(lines)
	s.move(0)
	OnWheel(c, func(rows int) { s.move(rows * wheelRows) })
	c = scrollBar(c, s.Top, s.total)
	for y, line := range lines[s.Top:min(s.Top+s.rows, s.total)] {
		c.Text(0, y, line)
	}
}

// Page scrolls down by so many pages, or up by a negative number.
func (s *Scroll) Page(pages int) { s.move(pages * leap(PageDown, s.rows, s.total)) }
