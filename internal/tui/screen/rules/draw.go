package rules

import (
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/reference"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// The width of the contents, and the most that a line of text may take.
const (
	contentsWidth, largeContentsWidth = 25, 34
	longestLine                       = 78
)

// View is the whole screen.
func (s *Screen) View() string {
	env, width, margin := s.env, contentsWidth, 0
	if env.Large() {
		width, margin = largeContentsWidth, 1
	}
	rows := env.Rows() - 2*margin
	page := theme.Plain.Padding(margin, 0, 0, 1+2*margin).Render(s.viewPage(env.W-width-1-3*margin, rows, margin))
	body := lipgloss.JoinHorizontal(lipgloss.Top, s.viewContents(width, rows, margin), page)
	return env.Frame(ui.Chrome{
		Left: ui.Heading(env.T("rules.title")) + "  " + env.T(s.manual.Name+".title"), Right: s.manual.Edition(), Status: s.status(),
	}, body, s.Keys())
}

func (s *Screen) viewContents(w, h, margin int) string {
	env, search, style := s.env, "", theme.Plain.Padding(margin, 0)
	if !env.Fills() {
		w, style = w-1, style.Border(lipgloss.NormalBorder(), false, true, false, false).BorderForeground(theme.Rule.Ink())
	}
	if s.query != nil {
		s.query.Placeholder, h = env.T("rules.search-for"), h-2
		search = env.Clickable(theme.Lit.Bold().Render("/")+" "+s.query.View(w-3), func(ui.Click) { s.typing = true }) + "\n\n"
	}
	return env.Fill(theme.Panel, style.Render(search+s.list.View(env, w, h, len(s.rows), s.row, func() {
		if topic := s.topic(); s.query == nil && len(s.manual.Parts(topic.ID)) > 0 {
			s.unfold(topic.ID, topic)
		}
	})))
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

func (s *Screen) viewPage(w, h, gap int) string {
	env, topic := s.env, s.topic()
	if s.shown != topic.ID {
		s.shown, s.scroll = topic.ID, ui.Scroll{}
	}
	page := s.scroll.View(env, w, h-1-gap, s.pen().Lines(s.marked(s.manual.Page(topic)), min(w-2, longestLine)))
	note := ""
	if s.more = !s.scroll.AtBottom(); s.more {
		note = theme.Quiet.Paint(env.T("rules.more") + " " + env.G(theme.GlyphArrowRight))
	}
	return env.Section(w-1, theme.Lit.Bold().Render(s.manual.Heading(topic)), note) + strings.Repeat("\n", 1+gap) + page
}

func (s *Screen) pen() reference.Pen {
	return reference.Pen{
		Wrap: theme.Wrap, Width: lipgloss.Width,
		Stress:  in(theme.Sand.Bold()),
		Heading: in(theme.Teal.Bold().Underline(true)),
		Quiet:   in(theme.Quiet.Style().Underline(true)),
		Bullet:  theme.Copper.Paint(s.env.G(theme.GlyphStep)) + " ",
		Bar:     theme.Water.Paint(s.env.G(theme.GlyphUpright)) + " ",
	}
}

func in(style lipgloss.Style) func(string) string {
	return func(text string) string { return theme.Around(style, text) }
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
			blocks[i].Lines[j] = pattern.ReplaceAllStringFunc(line, in(theme.Lit.Bold().Reverse(true)))
		}
	}
	return blocks
}

func (s *Screen) status() (line string) {
	env := s.env
	switch searching := s.query != nil && strings.TrimSpace(s.query.Value()) != ""; {
	case searching && s.found == 0:
		return env.T("rules.none-found")
	case searching && s.typing:
		return env.T("rules.found", "Count", s.found)
	case !s.typing && len(s.topic().See) > 0:
		line = theme.Quiet.Paint(env.T("rules.see"))
		for _, key := range s.seeKeys() {
			if longer := line + " " + env.KeyButton(key); lipgloss.Width(longer) < env.W {
				line = longer
			}
		}
	}
	return line
}
