package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// cornerWidth is the coach's width when the table gives it no place.
const cornerWidth = 30

// coachText wraps the advice for a panel of that width, one paragraph a slice.
func (b *Board) coachText(width int) [][]string {
	var paragraphs [][]string
	press := ""
	if len(b.advice.Press) > 0 {
		press = b.scene.Env.T("table.press", "Keys", caps(b.scene.Env, b.advice.Press))
	}
	for _, paragraph := range []string{b.advice.Text, theme.Strong(b.advice.Ask), press} {
		if paragraph != "" {
			paragraphs = append(paragraphs, canvas.Wrap(paragraph, width-2))
		}
	}
	return paragraphs
}

// caps paints keys to press one after another.
func caps(env *ui.Env, keys []ui.Key) string {
	painted := make([]string, len(keys))
	for i, key := range keys {
		painted[i] = env.Cap(key)
	}
	return strings.Join(painted, " ")
}

func (b *Board) coachRows(width int) int {
	if b.advice == nil {
		return 0
	}
	rows := 1 + len(slices.Concat(b.coachText(width)...))
	if !b.scene.Env.Fills() {
		rows++
	}
	return rows
}

func (b *Board) drawCoach(body canvas.Canvas) {
	env, place := b.scene.Env, body.Sub(body.W-cornerWidth, body.H, cornerWidth, 0)
	if b.coachAt != nil {
		place = *b.coachAt
	}
	bounds, need := place.Bounds(), b.coachRows(place.W)
	bounds.Min.Y = max(min(bounds.Min.Y, bounds.Max.Y-need), body.Bounds().Min.Y)
	bounds.Max.Y = max(bounds.Max.Y, bounds.Min.Y+need)
	c := body.At(bounds)
	ui.OnClick(c, func(ui.Click) {})
	c.Panel(theme.Paper)

	ink, accent := theme.OnLight, theme.Blocked
	if !env.Fills() {
		ink, accent = theme.Text, theme.Lit
	}
	inside, paragraphs := c.Inset(1, 0), b.coachText(c.W)
	title, progress := accent.Bold().Paint(cmp.Or(b.advice.Title, env.T("table.coach-heading"))), b.coachProgress(ink, accent)
	if !env.Fills() {
		// They stand on the box's top line.
		if title = " " + title + " "; progress != "" {
			progress = " " + progress + " "
		}
	}
	inside.Ends(0, title, progress)
	y, spare := 1, c.H-need
	for i, lines := range paragraphs {
		if spare >= len(paragraphs)-i {
			y++
		}
		for _, line := range lines {
			inside.Put(0, y, line, ink.Style())
			y++
		}
	}
}

func (b *Board) coachProgress(ink, accent theme.Colour) string {
	const mostDots = 8
	env, steps := b.scene.Env, b.advice.Steps
	if steps <= 0 {
		return ""
	}
	step := max(min(b.advice.Step, steps), 0)
	count := ink.Paint(fmt.Sprintf("%d/%d", step, steps))
	if steps > mostDots {
		return count
	}
	return accent.Paint(strings.Repeat(env.G(theme.GlyphFull), step)+strings.Repeat(env.G(theme.GlyphEmpty), steps-step)) + " " + count
}

// drawPointers lights the parts that the coach means, and sets an arrow at each side.
func (b *Board) drawPointers(body canvas.Canvas) {
	style := theme.Lit.Badge()
	if body.Theme.Mode == theme.NoColour {
		style = style.With(theme.Reverse)
	}
	for _, zone := range body.Zones() {
		if name, named := PartName(zone); !named || !slices.Contains(b.advice.Points, name) {
			continue
		}
		body.At(zone.Bounds).Tint(theme.Lit, 0.2)
		at := zone.Bounds.Sub(body.Bounds().Min)
		y := (at.Min.Y + at.Max.Y - 1) / 2
		body.Put(at.Min.X-1, y, body.Theme.G(theme.GlyphRight), style)
		body.Put(at.Max.X, y, body.Theme.G(theme.GlyphLeft), style)
	}
}
