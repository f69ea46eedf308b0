package table

import (
	"fmt"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// column hands out the rows of a panel from the top.
type column struct {
	canvas.Canvas
	y int
}

func (c *column) take(rows int) canvas.Canvas {
	c.y += rows
	return c.Sub(0, c.y-rows, c.W, rows)
}

func (c *column) left() int { return c.H - c.y }

func (f *frame) drawSide(side canvas.Canvas) {
	const tallSide, shortestLog = 35, 2
	c := &column{Canvas: side}
	// A forecast or a recap takes the log's place, unless the coach has it.
	panel, recap := f.forecastPanel(c.W), false
	if panel == nil && f.recapping() {
		// The storm, the odds, the players and the parts need this much at the least.
		above := 8 + f.v.Seats()
		if panel, recap = f.recapPanel(c.W, false), true; len(panel) > c.H-above {
			panel = f.recapPanel(c.W, true)
		}
	}
	if f.scene.Coached() && recap {
		panel = nil
	}
	wanted := max(len(panel), f.scene.CoachRows(c.W))
	if side.W >= wideSide && side.H >= tallSide {
		f.drawLargeSide(c, wanted)
	} else {
		f.drawSmallSide(c, wanted)
	}
	if panel != nil && !f.scene.Coached() {
		box := c.take(min(len(panel), c.left()))
		if box.Draw(0, 0, theme.Block(box.W, box.H, strings.Join(panel, "\n"))); recap {
			ui.OnClick(box, func(ui.Click) { f.inspectRecap() })
		}
		if c.left() <= shortestLog {
			return
		}
	}
	if c.left() >= shortestLog || f.scene.Coached() {
		f.scene.Side(c.take(max(c.left(), 0)))
	}
}

// drawSmallSide gives up rows, the least useful first, until so many are left.
func (f *frame) drawSmallSide(c *column, wanted int) {
	// airySide is the rows that the rest wants before the players get edges.
	const airySide = 16
	f.drawMeter(c.take(2))
	f.drawPiles(c.take(1))
	f.drawSupply(c.take(1), f.T("desert-table.sand"))
	if f.coming(c.W) != "" && !f.stormy() {
		f.drawComing(c.take(1))
	}
	seats := f.now.Seats()
	odds, players, parts, cards := 1, 2*seats, 2, 0
	if f.showsOdds() {
		odds = 2
	}
	if c.H-3*seats >= airySide && !f.scene.Coached() {
		players = 3 * seats
	}
	switch {
	case f.now.Peeking > 0:
		cards = 4
	case f.stormy():
		cards = 3
	}
	tight := func() bool { return odds+players+parts+cards+wanted > c.left() }
	if tight() && !f.showsOdds() {
		odds = 0
	}
	if tight() {
		parts = 1
	}
	if tight() && f.scene.Coached() {
		odds = min(odds, 1)
	}
	if tight() && cards == 3 {
		cards = 1
	}
	if tight() {
		players = seats + 1
	}
	f.drawOdds(c.take(odds))
	f.drawTeam(c.take(players))
	f.drawPartList(c.take(parts))
	if cards > 0 {
		f.drawCards(c.take(cards))
	}
}

func (f *frame) drawLargeSide(c *column, wanted int) {
	const shortestLog = 9
	c.take(1)
	f.drawMeter(c.take(2))
	c.take(1)
	if deck := c.take(5); f.stormy() || f.now.Peeking > 0 {
		f.drawCards(deck.Sub(0, 0, deck.W, 4))
		f.drawPiles(deck.Row(4))
	} else {
		f.drawDeck(deck)
	}
	f.drawWinds(c.take(1))
	f.drawOdds(c.take(2))
	f.drawSupply(c.take(1), theme.Strong(f.T("desert-table.heading.sand")))
	f.drawComing(c.take(1))
	f.drawPartList(c.take(3))
	seats := f.now.Seats()
	spare := c.left() - 1 - 3*seats - max(wanted, shortestLog)
	c.take(1)
	if spare < 0 {
		f.drawTeam(c.take(2 * seats))
	} else {
		f.drawTeam(c.take(3 * seats))
	}
}

// drawSupply shows the sand that is left to fall, and warns when it runs low.
func (f *frame) drawSupply(c canvas.Canvas, title string) {
	const low = 8
	supply, colour, warning := int(f.now.Supply), theme.Sand, ""
	if supply <= low {
		colour, warning = theme.Danger, "!"
	}
	x := c.Text(0, 0, theme.Quiet.Paint(title)) + 1
	c.Right(0, colour.Bold().Render(fmt.Sprint(warning, supply))+theme.Quiet.Paint(fmt.Sprint("/", desert.SandMarkers)))
	w := c.W - x - len(" 48/48")
	c.Text(x, 0, f.pips((supply*w+desert.SandMarkers-1)/desert.SandMarkers, w, theme.GlyphSquare, theme.GlyphDot, colour, ""))
	table.Part(c, "sand")
	ui.OnClick(c, func(ui.Click) { f.inspectStorm() })
}

// drawPartList tells what is known of each part: under a heading if there are two
// rows, and with the parts' names if there are three.
func (f *frame) drawPartList(c canvas.Canvas) {
	ui.OnClick(c, func(ui.Click) { f.inspectParts() })
	if c.H > 1 {
		count := f.T("desert-table.out-of", "Some", theme.Text.Bold().Render(fmt.Sprint(f.now.PartsCollected())), "All", int(desert.NumParts))
		c.Section(0, f.T("desert-table.heading.parts"), theme.Quiet.Paint(count))
		c = c.Below(1)
	}
	table.Part(c, "parts")
	pitch := (c.W + 1) / int(desert.NumParts)
	for _, part := range desert.Parts() {
		box, ink, text := c.Sub(int(part)*pitch, 0, pitch-1, c.H), partColours[part], theme.Text
		box.Fill(theme.Panel)
		if f.now.Parts[part] == desert.Collected && f.env.Fills() {
			box.Fill(ink)
			ink, text = theme.OnLight, theme.OnLight
		}
		if c.H > 1 {
			box.Centre(0, ink.Bold().Render(f.T("desert-table.part."+part.String())))
		}
		box.Centre(c.H-1, ink.Paint(f.env.G(partGlyphs[part]))+" "+text.Paint(fitting(box.W-2, f.whereabouts(part)...)))
	}
}

// whereabouts tells where a part is, at length and in brief.
func (f *frame) whereabouts(part desert.Part) []string {
	row, column := words.Clues(&f.now.View, part)
	switch at := f.now.Parts[part]; {
	case at == desert.Collected:
		return []string{f.env.G(theme.GlyphDone) + " " + f.T("desert-table.where.held"), f.env.G(theme.GlyphDone)}
	case at.OnBoard():
		return []string{f.T("desert-table.where.on", "Cell", at.String()), at.String()}
	case row != "":
		return []string{f.T("desert-table.where.row", "Row", row), "?" + row}
	case column != "":
		return []string{f.T("desert-table.where.column", "Column", column), column + "?"}
	}
	return []string{theme.Quiet.Paint(f.T("desert-table.where.unknown")), theme.Quiet.Paint("??")}
}
