package menu

import (
	"image"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// layout is the menu's measurements, in cells.
type layout struct {
	margin, gap, tallestBanner int
	emblem                     image.Point
}

var (
	small = layout{margin: 1, gap: 0, tallestBanner: 12, emblem: image.Pt(12, 5)}
	large = layout{margin: 4, gap: 1, tallestBanner: 16, emblem: image.Pt(20, 8)}
)

func (s *screen) Draw(c canvas.Canvas) {
	rows, size := s.entries(), small
	if s.env.Large() {
		size = large
	}
	s.env.Footer(c, rows[s.cursor.Y][s.cursor.X].help, s.Keys())

	cardRows := size.emblem.Y + 4 + 2*size.gap
	needed := cardRows + 4 + 4*size.gap
	banner := min(c.H-2-needed, size.tallestBanner)
	drawBanner(c.Sub(0, 0, c.W, banner), s.env.T("menu.tagline"))

	body := c.Sub(0, banner, c.W, c.H-2-banner).Middle(c.W-2*size.margin, needed)
	y := 1 + size.gap
	s.drawOffer(body.Row(y).Inset(1, 0), rows[rowOffer][0])
	y += 1 + size.gap
	width := body.W / len(s.titles)
	for i := range s.titles {
		s.drawCard(body.Sub(i*width, y, width, cardRows), i, rows, size)
	}
	s.drawLinks(body.Row(y+cardRows+size.gap).Inset(1, 0), rows[rowLinks])
}

// target makes an area open an entry when clicked, and reports whether the cursor is on it.
func (s *screen) target(c canvas.Canvas, at image.Point, chosen entry) bool {
	ui.OnClick(c, func(ui.Click) { s.choose(at, chosen) })
	return s.cursor == at
}

func (s *screen) drawOffer(row canvas.Canvas, offer entry) {
	row.Fill(theme.Raised)
	selected, key := s.target(row, image.Pt(0, rowOffer), offer), ""
	if selected {
		key = "  " + theme.Strong(s.env.KeyName(ui.Enter))
	}
	row.Inset(2, 0).Ends(0, theme.Lit.Bold().Paint(offer.label)+"   "+offer.detail, key)
	if selected {
		ui.Select(row)
	}
}

func (s *screen) drawCard(c canvas.Canvas, i int, rows [rowCount][]entry, size layout) {
	together, solo := rows[rowGames][i], rows[rowSolo][i]
	inside := ui.Card(c)
	selected := s.target(inside, image.Pt(i, rowGames), together)
	s.env.DrawEntry(inside.Row(0), together.key, " "+theme.Lit.Bold().Paint(together.label), selected)

	middle := inside.Sub(1+size.gap, 1+size.gap, inside.W-2-2*size.gap, size.emblem.Y)
	s.titles[i].Look.Emblem(middle.Sub(0, 0, size.emblem.X, size.emblem.Y))
	words := middle.Sub(size.emblem.X+1+size.gap, 0, middle.W-size.emblem.X-1-size.gap, middle.H)
	fewest, most := s.titles[i].Rules.Seats()
	seats := theme.Quiet.Paint(s.env.T("menu.seats."+s.side(i), "Fewest", fewest, "Most", most))
	blurb := together.detail + "\n" + seats
	words.Para((words.H-len(canvas.Wrap(blurb, words.W)))/2, blurb)

	foot := inside.Row(inside.H - 1)
	foot.Fill(theme.Raised)
	s.env.DrawEntry(foot, solo.key, " "+theme.Strong(solo.label)+"  "+theme.Quiet.Paint(solo.detail), s.target(foot, image.Pt(i, rowSolo), solo))
}

func (s *screen) drawLinks(row canvas.Canvas, links []entry) {
	const capWidth = 3
	spare := row.W
	for _, link := range links {
		spare -= capWidth + canvas.Width(link.label)
	}
	x := 0
	for i, link := range links {
		width, gaps := capWidth+canvas.Width(link.label), len(links)-1
		button := row.Sub(x+spare*i/gaps, 0, width+min(spare/gaps, 1), 1)
		s.env.DrawEntry(button, link.key, link.label, s.target(button, image.Pt(i, rowLinks), link))
		x += width
	}
}
