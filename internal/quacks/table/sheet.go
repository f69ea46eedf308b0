package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
)

// sheet is the scoring sheet's columns: the steps' names, then one for each seat
// in turn order.
type sheet struct {
	c            canvas.Canvas
	seats        []game.Seat
	label, width int
}

func (s sheet) cell(column, y, rows int) canvas.Canvas {
	return s.c.Sub(s.label+column*s.width, y, s.width-1, rows)
}

// drawSheet draws steps A to F for everyone, filled in as far as they have got.
func (f *frame) drawSheet(c canvas.Canvas) {
	s, least, most := sheet{c: c, seats: f.pic.TurnOrder(), label: 16}, 1, 2
	if f.plan.large {
		s.c, s.label, least, most = c.Inset(1, 0).Below(1), 27, 2, 3
	}
	s.width = (s.c.W - s.label) / len(s.seats)
	y := f.drawSheetHead(s, least)
	for step := quacks.StepA; step <= quacks.StepF; step++ {
		y += f.drawStep(s, y, step, least, most)
	}
	s.c.Row(y).Fill(theme.Raised)
	s.c.Text(1, y, theme.Strong(f.word("step.total")))
	for column, seat := range s.seats {
		s.cell(column, y, 1).Text(0, 0, f.total(seat, s.width-1))
	}
	if !f.pic.Over && (!f.t.scene.Coached() || f.plan.large) {
		y++
		s.c.Text(1, y, theme.Quiet.Paint(f.word(map[bool]string{true: "step.final", false: "step.final-pennies"}[f.pic.Edition == quacks.Base])))
		for column, seat := range s.seats {
			s.cell(column, y, 1).Text(0, 0, theme.Quiet.Paint(f.count(f.score(seat)+words.Banked(&f.pic.View, seat), theme.GlyphPoint))+f.pennies(seat))
		}
	}
	table.Part(s.c.Sub(1, 0, s.c.W-2, y+1), "sheet")
	f.drawSheetFoot(s.c.Below(y + 1))
}

func (f *frame) drawSheetHead(s sheet, chipRows int) int {
	s.c.Text(1, 1, theme.Quiet.Paint(f.word("step.pot")))
	s.c.Text(1, 1+chipRows, theme.Quiet.Paint(f.word("step.space")))
	for column, seat := range s.seats {
		c, player := s.cell(column, 0, 2+chipRows), &f.pic.Players[seat]
		f.drawNameBar(c.Row(0), seat, "")
		f.drawChips(c.Sub(0, 1, c.W, chipRows), seat)
		pays := f.pays(player.Space)
		if player.Exploded {
			pays += " " + f.state(seat)
			if lipgloss.Width(pays) > c.W {
				pays = f.pays(player.Space) + " " + theme.Danger.Bold().Render(f.G(glyphExplosion)+f.word("boom"))
			}
			if lipgloss.Width(pays) > c.W {
				pays = f.pays(player.Space) + " " + theme.Danger.Bold().Render(f.G(glyphExplosion))
			}
		}
		c.Text(0, 1+chipRows, pays)
		f.opensPot(c, seat)
	}
	return 2 + chipRows
}

// drawNameBar heads a seat's column.
func (p painter) drawNameBar(c canvas.Canvas, seat game.Seat, note string) {
	style := p.Picked(theme.Seat(int(seat)))
	c.Tile(" ", style)
	c.Inset(1, 0).Ends(0, style.Render(p.name(seat)), style.Render(note))
}

// drawChips lists a pot's chips over some rows, or the last of them.
func (p painter) drawChips(c canvas.Canvas, seat game.Seat) {
	chips, across := p.pic.pots[seat].chips(), max((c.W+1)/3, 1)
	first := len(chips) - across*(c.H-1)
	if first <= across {
		first = min(across, len(chips))
	}
	c.Text(0, 0, p.tail(chips[:first], c.W))
	y := 1
	for row := range slices.Chunk(chips[first:], across) {
		c.Text(0, y, p.chips(row))
		y++
	}
}

// drawStep draws one step's row, and returns its height.
func (f *frame) drawStep(s sheet, y int, step quacks.Step, least, most int) int {
	cells, height := make([][]string, len(s.seats)), least
	for column, seat := range s.seats {
		cells[column] = theme.Wrap(f.entries(seat, step), s.width-1)
		height = min(max(height, len(cells[column])), most)
	}
	row := s.c.Sub(0, y, s.c.W, height)
	table.Part(row.Sub(0, 0, row.W-1, height), "step-"+strings.ToLower(step.String()))
	if (step-quacks.StepA)%2 == 0 {
		row.Fill(theme.Panel)
	}
	id, letter, ink := step.String(), theme.Quiet.Bold(), theme.Text
	if f.pic.Round == quacks.Rounds && step >= quacks.StepE {
		id += "-last"
	}
	current := step == f.pic.Step && f.t.hold != holdRound && !f.pic.Over || step == f.pic.Step && f.moving
	switch {
	case current:
		letter, ink = f.Picked(theme.Lit), theme.Lit
	case step > f.pic.Step:
		ink = theme.Quiet
	}
	label := row.Sub(0, 0, s.label-1, height)
	label.Text(0, 0, letter.Render(" "+step.String()+" ")+ink.Paint(f.word("step."+id)))
	if f.plan.large {
		label.Text(3, 1, theme.Quiet.Paint(f.brief("step-about."+id)))
	}
	for column, lines := range cells {
		switch {
		case current && f.settled() && f.t.hold == noHold && f.pic.Asked() == s.seats[column] && len(lines) < height:
			lines = append(lines, theme.Lit.Bold().Render("?"))
		case len(lines) == 0 && step <= f.pic.Step && !current:
			lines = []string{theme.Quiet.Paint(f.G(theme.GlyphBetween))}
		case len(lines) > height:
			lines[height-1] += " " + strings.Join(lines[height:], " ")
		}
		for i, line := range lines {
			s.cell(column, y, height).Text(0, i, line)
		}
	}
	return height
}

// entries is what a seat got in a step, with the book or card behind each gain.
func (f *frame) entries(seat game.Seat, step quacks.Step) string {
	var entries []string
	var cause quacks.Cause
	for _, e := range f.pic.told {
		if e.Kind == quacks.GainedCoins && e.Source != quacks.FromBook || e.Kind == quacks.ForwentCoins {
			e.Step = quacks.StepE
		}
		if e.Seat != seat || e.Step != step {
			continue
		}
		entry := f.entry(e)
		if entry != "" && e.Cause != cause {
			entry, cause = f.causeMark(e.Cause)+entry, e.Cause
		}
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, " ")
}

func (p painter) causeMark(cause quacks.Cause) string {
	switch cause.Source {
	case quacks.FromBook:
		colour := cause.Book.Colour()
		return chipColours[colour].Badge().Render(colour.Letter()) + ":"
	case quacks.FromWitch:
		return p.penny(cause.Witch.Metal()) + ":"
	case quacks.FromBowl:
		return theme.Quiet.Paint(p.word("heap.bowl"))
	case quacks.FromFortune:
		return theme.Luck.Bold().Render(p.G(glyphFortune))
	}
	return ""
}

func (p painter) entry(e quacks.Event) string {
	switch e.Kind {
	case quacks.GainedVP:
		return "+" + p.points(e.N)
	case quacks.GainedRubies:
		return "+" + p.rubies(e.N)
	case quacks.PaidRubies:
		return "-" + p.rubies(e.N)
	case quacks.GainedCoins:
		return p.coins(e.N)
	case quacks.GainedChip, quacks.Bought:
		if e.Receiver() != e.Seat {
			return p.Chip(e.Chip) + p.G(theme.GlyphArrowRight)
		}
		return "+" + p.Chip(e.Chip)
	case quacks.Kept:
		return p.G(theme.GlyphArrowUp) + p.Chip(e.Chip)
	case quacks.CalledWitch:
		if e.Witch == quacks.NoPenalty || e.Witch == quacks.CheapRubies {
			return p.G(theme.GlyphDone)
		}
	case quacks.GaveUpChip:
		return "-" + p.Chip(e.Chip)
	case quacks.MissedChip:
		return theme.Quiet.Paint(p.word("entry.missed", "Chip", chipLabel(e.Chip)))
	case quacks.DropletMoved:
		return inkDroplet.Paint(p.word("entry.droplet", "N", e.At-e.From))
	case quacks.TubeMoved:
		return inkDroplet.Paint(p.word("entry.tube", "N", e.At))
	case quacks.FlaskFilled:
		return theme.Good.Paint(p.G(glyphFlask) + p.word("full"))
	case quacks.Advanced:
		return p.word("entry.advanced", "N", e.N)
	case quacks.ForwentVP, quacks.ForwentCoins:
		return theme.Danger.Paint(p.G(glyphExplosion) + " " + p.word("entry.forwent"))
	}
	return ""
}

// total is a seat's score and rubies, with what the scoring has added so far.
func (f *frame) total(seat game.Seat, width int) string {
	score := f.score(seat)
	gained := score - f.pic.Players[seat].Score
	for _, e := range f.pic.told {
		if e.Kind == quacks.GainedVP && e.Seat == seat && e.Step >= quacks.StepA {
			gained += e.N
		}
	}
	total, rubies := f.points(score), " "+f.rubies(f.pic.Players[seat].Rubies)
	if gain := theme.Good.Paint(" (+" + strconv.Itoa(gained) + ")"); gained > 0 && lipgloss.Width(total+gain+rubies) <= width {
		total += gain
	}
	return total + rubies
}
