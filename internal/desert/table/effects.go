package table

import (
	"image"
	"math"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

var (
	oneDown = image.Pt(0, 1)
	// lossColours are what the board fades towards in each loss.
	lossColours = map[desert.Outcome]theme.Colour{
		desert.LostToThirst: inkArcheologist, desert.LostToSand: theme.Sand, desert.LostToStorm: inkCardBack,
	}
	// drawnMachine stands in for the sprite where there are no pictures.
	drawnMachine = []string{
		`    .-~~~~~~~~~~~~~-.    `,
		`  (  |  |   |   |  |  )  `,
		`    '-.___________.-'    `,
		`  |   |           |      `,
		`  +-[=o==o==o==o==o=]>   `,
	}
)

// pulse rises from 0 to 1 and falls again over the beat.
func (m moment) pulse() float64 { return math.Sin(math.Pi * m.progress) }

// drawEffects draws what passes over the board: sand, light, and the end.
func (f *frame) drawEffects() {
	const lossFade = 0.25
	switch b := f.now.beat; {
	case f.now.during(desert.SandFell, desert.Dug, desert.Blasted):
		f.drawGrains()
	case f.now.during(desert.PartAppeared):
		f.drawCrossing()
	case f.now.during(desert.PartTaken):
		tile := f.tileAt(b.Cell)
		tile.Tint(partColours[b.Part], 0.7*f.now.pulse())
		tile.Centre(int(float64(tile.H-2)*(1-f.now.progress)), partColours[b.Part].Badge().Render(" "+f.env.G(partGlyphs[b.Part])+" "))
	case f.now.during(desert.WaterGained, desert.Refilled):
		f.tileAt(f.now.Players[b.Seat].At).Tint(theme.Water, 0.6*f.now.pulse())
	case f.now.during(desert.Drank):
		f.drawSun()
	case f.now.during(desert.StormRose):
		f.board.Tint(inkCardBack, 0.6*f.now.pulse())
	case f.now.during(desert.GameWon):
		f.drawTakeOff(ui.Ease(f.now.progress))
	case f.now.during(desert.GameLost):
		f.board.Tint(lossColours[b.Outcome], lossFade*f.now.progress+0.5*f.now.pulse())
	case f.now.Outcome == desert.Won:
		f.drawTakeOff(1)
		f.drawBanner(theme.Good)
	case f.now.Outcome.Lost():
		f.board.Tint(lossColours[f.now.Outcome], lossFade)
		f.drawBanner(theme.Danger)
	}
}

// drawGrains shows sand falling on each tile that gains some, and flying off one
// that loses some.
func (f *frame) drawGrains() {
	for cell := range desert.Cell(desert.NumCells) {
		change := f.now.beat.after.Board[cell].Sand - f.now.beat.before.Board[cell].Sand
		if change == 0 {
			continue
		}
		tile, fall := f.tileAt(cell), f.now.progress
		if change < 0 {
			fall = 1 - fall
		}
		if f.now.during(desert.Blasted) {
			tile.Tint(theme.White, 0.7*f.now.pulse())
		}
		for x := 1; x < tile.W; x += 2 {
			tile.Put(x, int(fall*float64(tile.H-1))-x/2%2, ":", theme.Sand.Bold())
		}
	}
}

// drawCrossing sends a beam along each clue's line, to where the two meet.
func (f *frame) drawCrossing() {
	part, target := f.now.beat.Part, f.now.beat.Cell
	colour, centre := partColours[part], image.Pt(f.pitchX/2-1, f.pitchY/2-1)
	for i := range desert.Side {
		f.tileAt(desert.CellAt(i, target.Row())).Tint(colour, 0.4*f.now.pulse())
		f.tileAt(desert.CellAt(target.Column(), i)).Tint(colour, 0.4*f.now.pulse())
	}
	row, column := part.Clues()
	for clue, line := range map[desert.Tile]string{row: "━", column: "┃"} {
		from := f.corner(f.now.Find(clue)).Add(centre)
		tip := between(from, f.corner(target).Add(centre), min(2*f.now.progress, 1))
		beam := image.Rectangle{from, tip}.Canon()
		f.board.Sub(beam.Min.X, beam.Min.Y, beam.Dx()+1, beam.Dy()+1).Tile(line, colour.Bold())
		f.board.Put(tip.X-1, tip.Y, " "+f.env.G(partGlyphs[part])+" ", colour.Badge())
	}
}

// drawSun floods the board with light from the storm's eye. The shade stays dark.
func (f *frame) drawSun() {
	for cell := range (desert.AllCells &^ f.now.Shade()).All() {
		at := f.corner(cell)
		f.board.Sub(at.X, at.Y, f.pitchX-1, f.pitchY).Tint(theme.Lit, 0.55*f.now.pulse())
	}
	eye := f.tileAt(f.now.Hole)
	eye.Fill(theme.Table.Mix(theme.Lit, 0.55*f.now.pulse()))
	if sun := sprite("sun"); f.env.Pictures() {
		eye.Sprite((eye.W-sun.W)/2, eye.H-(sun.H+1)/2, sun)
		return
	}
	for y, rays := range []string{`\ | /`, "-- " + f.env.G(glyphSun) + " --", `/ | \`} {
		eye.Centre((eye.H-3)/2+y, theme.Lit.Bold().Render(rays))
	}
}

// drawTakeOff lifts the machine from the pad to the sky over the board.
func (f *frame) drawTakeOff(risen float64) {
	for y := range f.board.H {
		f.board.Row(y).Tint(inkFortune.Mix(inkCrystal, float64(y)/float64(f.board.H)), 0.85*risen)
	}
	machine := sprite("machine")
	pad := f.corner(f.now.Players[0].At)
	// The way is counted in half rows.
	from := image.Pt(min(max(pad.X+(f.pitchX-machine.W)/2, 0), f.board.W-machine.W), 2*(pad.Y+f.pitchY)-machine.H/2)
	at := between(from, image.Pt((f.board.W-machine.W)/2, 2*f.pitchY-2), risen)
	f.board.Sprite(at.X, at.Y, machine)
	deck := (at.Y + machine.H - 4) / 2
	if !f.env.Pictures() {
		for y, line := range drawnMachine {
			f.board.Put(at.X+1, at.Y/2+y, line, theme.Text.Bold().Background(theme.Table.Ink()))
		}
		deck = at.Y/2 + len(drawnMachine) - 2
	}
	var crew strings.Builder
	for seat, player := range f.now.Team() {
		crew.WriteString(roleColours[player.Role].Badge().Render(f.pawn(game.Seat(seat)).tag))
	}
	f.board.Put(at.X+(machine.W-lipgloss.Width(crew.String()))/2, deck, crew.String(), theme.Plain)
}

// drawBanner puts the result over the column letters, so no tile is hidden.
func (f *frame) drawBanner(colour theme.Colour) {
	banner, style := f.board.Sub(f.margin-1, 0, f.board.W-f.margin+1, 1), f.env.Picked(colour)
	banner.Tile(" ", style)
	banner.Centre(0, style.Render(words.Words{}.Outcome(f.scene.Narrator.Printer, f.v)[0]))
}
