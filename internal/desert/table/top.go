package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// whoseTurn is the left of the top bar: who is to decide, and how far they are.
func (f *frame) whoseTurn(width int) string {
	v := f.now
	name := theme.Lit.Bold().Render(f.name(v.Turn))
	badge := f.badge(v.Turn, v.buried[v.Turn]) + " "
	var doing string
	switch {
	case v.Over():
		return ui.Heading(f.T("desert-table.top.over"))
	case f.held && !v.playing:
		return badge + f.T("desert-table.top.next", "Who", name)
	case v.Phase == desert.StormPhase:
		doing = inkStorm.Bold().Render(f.T("desert-table.top.storm")) + " " + f.T("desert-table.top.to-draw", "Count", v.CardsLeft)
	case v.Guided != game.NoSeat:
		doing = f.T("desert-table.top.guiding", "Who", f.name(v.Guided)) + " " + f.remaining(v.StepsLeft, desert.GuideSteps)
	default:
		doing = theme.Quiet.Paint(f.T("desert-table.top.actions")) + " " + f.remaining(v.ActionsLeft, desert.ActionsPerTurn)
		if width >= ui.LargeWidth {
			doing += "    " + theme.Quiet.Paint(f.T("desert-table.top.then", "Count", v.CardsLeft, "Who", f.name(v.Next(v.Turn))))
		}
	}
	// The right of the bar needs room for the turn's number.
	const kept = 20
	caption := theme.Quiet.Paint(f.captions(v.Turn, false)[0])
	return fitting(width-kept, badge+spaced(" ", name, caption)+"   "+doing, badge+name+"   "+doing)
}

func (f *frame) remaining(left int8, whole int) string {
	count := f.pips(int(left), whole, theme.GlyphSquare, theme.GlyphNoSquare, theme.Lit, " ") + " " + theme.Strong(f.T("desert-table.top.left", "Count", left))
	// The host cannot point at the top bar, which lies outside the body.
	if slices.Contains(f.scene.Points, "actions") {
		return picked(f.env.Theme, theme.Lit, " "+count+" ")
	}
	return count
}

// heading is the right of the top bar, as full as the left leaves room for.
func (f *frame) heading(room int) string {
	title, stage := f.T("desert.title"), f.T("desert.stage", "Number", f.now.TurnNumber)
	difficulty := f.T("desert-table.custom")
	for _, d := range desert.Difficulties() {
		if d.Tick() == int(f.now.StartTick) {
			difficulty = f.T("desert.choice.difficulty." + d.String())
		}
	}
	return fitting(room, f.env.Join(title, difficulty, stage), f.env.Join(title, stage), f.env.Join(difficulty, stage), stage)
}
