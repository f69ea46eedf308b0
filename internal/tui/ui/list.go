package ui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/viewport"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/tui/theme"
)

// Scroll is a viewport with its keys, the wheel and a bar. The zero Scroll starts at the top.
type Scroll struct{ viewport.Model }

// Keys scrolls by line and by page. It leaves the key bar while everything fits.
func (s *Scroll) Keys(e *Env) Binding {
	return Binding{
		Keys: On(Up, Down), Also: On(PageUp, PageDown, Home, End), Label: e.T("ui.scroll"), Hidden: s.TotalLineCount() <= s.Height,
		Do: func(key Key) { s.SetYOffset(s.YOffset + s.leap(key)) },
	}
}

// Page scrolls down by so many pages, or up by a negative number.
func (s *Scroll) Page(pages int) { s.SetYOffset(s.YOffset + pages*s.leap(PageDown)) }

// leap is how many rows a key moves.
func (s *Scroll) leap(key Key) int {
	_, step := key.Delta()
	page, whole := max(s.Height-1, 1), s.TotalLineCount()
	return step + map[Key]int{PageUp: -page, PageDown: page, Home: -whole, End: whole}[key]
}

// View shows the lines, which should be wrapped to w-2 to leave room for the bar.
func (s *Scroll) View(e *Env, w, h int, lines []string) string {
	const wheelRows = 3
	return e.Wheeled(s.view(e, w, h, lines), func(rows int) { s.SetYOffset(s.YOffset + rows*wheelRows) })
}

func (s *Scroll) view(e *Env, w, h int, lines []string) string {
	if w <= 0 || h <= 0 {
		return ""
	}
	s.Width, s.Height = w, h
	s.SetContent(strings.Join(lines, "\n"))
	s.SetYOffset(s.YOffset)
	if len(lines) <= h {
		return s.Model.View()
	}
	s.Width--
	size := max(h*h/len(lines), 1)
	bar := slices.Repeat([]string{theme.Rule.Paint(e.G(theme.GlyphUpright))}, h)
	copy(bar[(h-size)*s.YOffset/(len(lines)-h):], slices.Repeat([]string{theme.Quiet.Paint(e.G(theme.GlyphBlock))}, size))
	return lipgloss.JoinHorizontal(lipgloss.Top, s.Model.View(), strings.Join(bar, "\n"))
}

// List is a cursor on rows that scroll to keep it in sight. The zero List is
// ready to use; its owner keeps the items.
type List struct {
	Cursor int
	scroll Scroll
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
			l.move(l.scroll.leap(key), count)
		},
	}
}

func (l *List) move(by, count int) { l.Cursor = max(min(l.Cursor+by, count-1), 0) }

// View shows one row for each of count items, whose text and right-hand note come
// from item; it is asked only for those in sight. A click moves the cursor to a
// row and calls choose.
func (l *List) View(e *Env, w, h, count int, item func(i int) (text, note string), choose func()) string {
	l.move(0, count)
	top, width, rows := max(min(l.scroll.YOffset, l.Cursor, count-h), l.Cursor-h+1, 0), w, make([]string, count)
	if l.scroll.YOffset = top; count > h {
		width--
	}
	for i := top; i < min(count, top+h); i++ {
		text, note := item(i)
		if rows[i] = "  " + e.Ends(width-3, text, note) + " "; i == l.Cursor {
			rows[i] = e.Select(rows[i])
		}
		rows[i] = e.Clickable(rows[i], func(Click) { l.Cursor = i; choose() })
	}
	return e.Wheeled(l.scroll.view(e, w, h, rows), func(rows int) { l.move(rows, count) })
}
