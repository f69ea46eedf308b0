package rules

import (
	"regexp"
	"slices"
	"strings"

	"caravan/internal/reference"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// The width of the contents, and the most that a line of text may take.
const (
	contentsWidth, largeContentsWidth = 25, 34
	longestLine                       = 78
)

// Draw paints the whole screen.
func (s *Screen) Draw(c canvas.Canvas) {
	env, width, margin := s.env, contentsWidth, 0
	if env.Large() {
		width, margin = largeContentsWidth, 1
	}
	body := ui.Body(c)
	s.drawContents(body.Sub(0, 0, width, body.H), margin)
	s.drawPage(body.Sub(width+1+2*margin, margin, body.W-width-1-3*margin, body.H-2*margin))
	env.Frame(c, ui.Chrome{
		Left:  ui.Heading(env.T("rules.title")) + "  " + env.T(s.manual.Name+".title"),
		Right: s.manual.Edition(),
	}, s.Keys())
	s.drawStatus(c.Row(c.H - 2))
}

func (s *Screen) drawContents(c canvas.Canvas, margin int) {
	c.Fill(theme.Panel)
	if !s.env.Fills() {
		c.Sub(c.W-1, 0, 1, c.H).Tile(s.env.G(theme.GlyphUpright), theme.Rule.Style())
	}
	c = c.Inset(0, margin)
	if s.query != nil {
		s.query.Placeholder = s.env.T("rules.search-for")
		c.Text(0, 0, theme.Lit.Bold().Paint("/"))
		s.query.Draw(c.Sub(2, 0, c.W-3, 1))
		ui.OnClick(c.Row(0), func(ui.Click) { s.typing = true })
		c = c.Below(2)
	}
	s.list.Draw(c, len(s.rows), s.row, func() {
		if topic := s.topic(); s.query == nil && len(s.manual.Parts(topic.ID)) > 0 {
			s.unfold(topic.ID, topic)
		}
	})
}

func (s *Screen) row(i int) (title, note string) {
	topic := s.rows[i]
	title = topic.Title
	if topic.Under != "" && s.query == nil {
		title = " " + theme.Quiet.Paint(title)
	}
	switch {
	case topic.InPlay:
		note = theme.Good.Paint(s.env.G(theme.GlyphFull))
	case s.query != nil || len(s.manual.Parts(topic.ID)) == 0:
	case topic.ID == s.unfolded:
		note = theme.Quiet.Paint("-")
	default:
		note = theme.Quiet.Paint("+")
	}
	return title, note
}

func (s *Screen) drawPage(c canvas.Canvas) {
	topic := s.topic()
	if s.shown != topic.ID {
		s.shown, s.scroll = topic.ID, ui.Scroll{}
	}
	page := c.Below(1)
	if s.env.Large() {
		page = c.Below(2)
	}
	lines := s.pen().Lines(s.marked(s.manual.Page(topic)), min(page.W-2, longestLine))
	s.scroll.Draw(page, lines)
	s.more = s.scroll.Top+page.H < len(lines)
	note := ""
	if s.more {
		note = theme.Quiet.Paint(s.env.T("rules.more") + " " + s.env.G(theme.GlyphArrowRight))
	}
	ui.Section(c.Sub(0, 0, c.W-1, 1), 0, theme.Lit.Bold().Paint(s.manual.Heading(topic)), note)
}

func (s *Screen) pen() reference.Pen {
	return reference.Pen{
		Wrap: canvas.Wrap, Width: canvas.Width,
		Stress:  theme.Sand.Bold().Paint,
		Heading: theme.Gear.Bold().With(theme.Underline).Paint,
		Quiet:   theme.Quiet.Style().With(theme.Underline).Paint,
		Bullet:  theme.Copper.Paint(s.env.G(theme.GlyphStep)) + " ",
		Bar:     theme.Water.Paint(s.env.G(theme.GlyphUpright)) + " ",
	}
}

// marked lights the words being searched for.
func (s *Screen) marked(blocks []reference.Block) []reference.Block {
	if s.query == nil || s.found == 0 {
		return blocks
	}
	// Stars and bars are the blocks' own marks, which paint must not split.
	words := strings.FieldsFunc(s.query.Value(), func(r rune) bool { return strings.ContainsRune(" *|", r) })
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	pattern, err := regexp.Compile("(?i)" + strings.Join(words, "|"))
	if err != nil || len(words) == 0 {
		return blocks
	}
	for i, block := range blocks {
		blocks[i].Lines = slices.Clone(block.Lines)
		for j, line := range block.Lines {
			blocks[i].Lines[j] = pattern.ReplaceAllStringFunc(line, theme.Lit.Bold().With(theme.Reverse).Paint)
		}
	}
	return blocks
}

func (s *Screen) drawStatus(row canvas.Canvas) {
	env := s.env
	switch searching := s.query != nil && strings.TrimSpace(s.query.Value()) != ""; {
	case searching && s.found == 0:
		row.Text(1, 0, env.T("rules.none-found"))
	case searching && s.typing:
		row.Text(1, 0, env.T("rules.found", "Count", s.found))
	case !s.typing && len(s.topic().See) > 0:
		x := row.Text(1, 0, theme.Quiet.Paint(env.T("rules.see"))) + 1
		for _, key := range s.seeKeys() {
			if canvas.Width(env.Cap(key.Keys...)+key.Label) <= row.W-x {
				x = env.DrawKey(row, x, 0, key) + 1
			}
		}
	}
}
