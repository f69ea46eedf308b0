package table

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// drawSheetFoot shares the rest of the page between a prompt, the coach, the
// die and the story in words.
func (f *frame) drawSheetFoot(c canvas.Canvas) {
	const narrow = 29
	if c.H > f.trayRows(c.W/2) && c.H > dieRows+2 {
		c = c.Below(1)
	}
	if !f.plan.large {
		c = c.Inset(1, 0)
	}
	side := max(c.W*2/5, narrow)
	left, right := c.Sub(0, 0, c.W-side-1, c.H), c.Sub(c.W-side, 0, side, c.H)
	switch coached := f.t.scene.Coached(); {
	case coached && len(f.choices) == 0:
		f.overCoach(f.besideDie(c, quacks.StepA))
	case coached:
		f.drawTray(left)
		f.overCoach(right)
	case len(f.choices) > 0 && f.pic.Tubes:
		f.drawTray(left)
		f.drawRack(right.Sub(0, 0, side, rackRows), f.seat)
		f.drawOwned(right.Below(rackRows+1), f.seat)
	case len(f.choices) > 0:
		f.drawTray(left)
		f.drawOwned(right, f.seat)
	case f.pic.Over:
		f.drawVerdict(c)
	default:
		f.drawNews(f.besideDie(c, quacks.StepA), quacks.StepA, quacks.Finished, quacks.StepBegan, quacks.GainedCoins)
	}
}

// drawVerdict names the winner under a fall of confetti.
func (f *frame) drawVerdict(c canvas.Canvas) {
	fall := int(f.progress * float64(2*c.H))
	for i := range c.W * c.H / 10 {
		c.Pixel(noise(i, 1)%c.W, (noise(i, 2)+fall)%(2*c.H), chipColours[i%(len(chipColours)-1)])
	}
	lines := f.inWords().Verdict()
	if len(lines) == 0 {
		return
	}
	star := theme.Lit.Paint(f.G(theme.GlyphPoint))
	lines[0] = star + " " + theme.Strong(lines[0]) + " " + star
	verdict := lipgloss.JoinVertical(lipgloss.Center, theme.Wrap(strings.Join(lines, "\n"), c.W-4)...)
	verdict = f.Panel(theme.Raised, theme.Plain.Padding(0, 2).Render(verdict))
	c.Middle(lipgloss.Size(verdict)).Draw(0, 0, verdict)
}
