package table

import (
	"cmp"
	"fmt"
	"image"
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
	if rows := b.advice.rows; len(rows) > 0 {
		paragraphs = append(paragraphs, viewOptions(b.scene.Env, rows, width-2))
	}
	press := ""
	if len(b.advice.Press) > 0 {
		press = b.scene.Env.T("table.press", "Keys", caps(b.scene.Env, b.advice.Press))
	}
	ask := b.advice.Ask
	if b.advice.Helps {
		ask = b.scene.host.helpAtHand()
	}
	for _, paragraph := range []string{b.advice.Text, theme.Strong(ask), press} {
		if paragraph != "" {
			paragraphs = append(paragraphs, theme.Wrap(paragraph, width-2))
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

// drawCoach keeps clear of the body's last rows, where they are covered.
func (b *Board) drawCoach(body canvas.Canvas, covered int) {
	at := image.Rect(body.W-cornerWidth, body.H, body.W, body.H)
	if b.coachAt != nil {
		at = *b.coachAt
	}
	at.Max.Y = min(at.Max.Y, body.H-covered)
	need := b.coachRows(at.Dx())
	at.Min.Y = max(min(at.Min.Y, at.Max.Y-need), 0)
	at.Max.Y = max(at.Max.Y, at.Min.Y+need)
	c := body.At(at)
	c.Fill(theme.Table)
	c.Draw(0, 0, b.scene.Env.Clickable(b.viewCoach(c.W, c.H, c.H-need), func(ui.Click) {}))
}

// viewCoach is the coach's panel, with spare rows between its paragraphs.
func (b *Board) viewCoach(w, h, spare int) string {
	env, paragraphs := b.scene.Env, b.coachText(w)
	var lines []string
	for i, paragraph := range paragraphs {
		if spare >= len(paragraphs)-i {
			lines = append(lines, "")
		}
		lines = append(lines, paragraph...)
	}
	title, text := cmp.Or(b.advice.Title, env.T("table.coach-heading")), strings.Join(lines, "\n")
	if !env.Fills() {
		return env.Window(strings.TrimSpace(title+"  "+b.coachProgress(theme.Text, theme.Lit)), theme.Block(w-2, h-2, text))
	}
	head := env.Ends(w-2, theme.Rust.Bold().Render(title), b.coachProgress(theme.OnLight, theme.Rust))
	return env.Fill(theme.Paper, theme.Plain.Padding(0, 1).Render(theme.Block(w-2, h, head+"\n"+theme.OnLight.Paint(text))))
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
	style := body.Theme.Picked(theme.Lit)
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
