package menu

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"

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

func (s *screen) View() string {
	env, rows, size := s.env, s.entries(), small
	if env.Large() {
		size = large
	}
	width := env.W - 2*size.margin
	cards := make([]string, len(s.titles))
	for i := range cards {
		cards[i] = s.viewCard(width/len(cards)-2, i, rows, size)
	}
	body := lipgloss.JoinVertical(lipgloss.Left,
		theme.Plain.Padding(1+size.gap, 1, size.gap).Render(s.viewOffer(width-2, rows[rowOffer][0])),
		lipgloss.JoinHorizontal(lipgloss.Top, cards...),
		theme.Plain.Padding(size.gap, 1, 1+size.gap).Render(s.viewLinks(width-2, rows[rowLinks])),
	)
	// The banner takes the top bar's place.
	banner := min(env.H-2-lipgloss.Height(body), size.tallestBanner)
	return lipgloss.JoinVertical(lipgloss.Left,
		env.Picture(env.W, banner, theme.Table, func(c canvas.Canvas) { drawBanner(c, env.T("menu.tagline")) }),
		theme.Centred(env.W, env.H-2-banner, body),
		env.Status(rows[s.cursor.Y][s.cursor.X].help), env.KeyBar(env.W, s.Keys()),
	)
}

// opening makes a view open an entry when clicked.
func (s *screen) opening(view string, at image.Point, chosen entry) string {
	return s.env.Clickable(view, func(ui.Click) { s.choose(at, chosen) })
}

func (s *screen) viewOffer(width int, offer entry) string {
	env, at, text := s.env, image.Pt(0, rowOffer), "  "+theme.Lit.Bold().Render(offer.label)+"  "+offer.detail
	if s.cursor == at {
		return s.opening(env.Select(env.Ends(width, text, " "+theme.Strong(env.KeyName(ui.Enter))+"  ")), at, offer)
	}
	return s.opening(env.Fill(theme.Raised, env.Ends(width-2, text, "")+"  "), at, offer)
}

func (s *screen) viewEntry(width int, at image.Point, e entry, label string) string {
	return s.opening(s.env.Entry(width, e.key, label, s.cursor == at), at, e)
}

func (s *screen) viewCard(width, i int, rows [rowCount][]entry, size layout) string {
	const narrowestBlurb = 18
	env, together := s.env, rows[rowGames][i]
	foot := func(row int) string {
		e := rows[row][i]
		return env.Fill(theme.Raised, s.viewEntry(width, image.Pt(i, row), e, " "+theme.Strong(e.label)+"  "+theme.Quiet.Paint(e.detail)))
	}
	emblem, room := "", width-2-2*size.gap
	if beside := room - size.emblem.X - 1 - size.gap; beside >= narrowestBlurb {
		emblem = env.Picture(size.emblem.X, size.emblem.Y, theme.Panel, s.titles[i].Look.Emblem)
		emblem, room = theme.Plain.PaddingRight(1+size.gap).Render(emblem), beside
	}
	fewest, most := s.titles[i].Rules.Seats()
	blurb := theme.Para(together.detail+"\n"+theme.Quiet.Paint(env.T("menu.seats."+s.side(i), "Fewest", fewest, "Most", most)), room)
	blurb = theme.Block(room, size.emblem.Y, lipgloss.PlaceVertical(size.emblem.Y, lipgloss.Center, blurb))
	at := image.Pt(i, rowGames)
	return env.Card(lipgloss.JoinVertical(lipgloss.Left,
		s.viewEntry(width, at, together, " "+theme.Lit.Bold().Render(together.label)),
		s.opening(theme.Plain.Padding(size.gap, 1+size.gap).Render(lipgloss.JoinHorizontal(lipgloss.Top, emblem, blurb)), at, together),
		foot(rowSolo), foot(rowDrills),
	))
}

func (s *screen) viewLinks(width int, links []entry) (row string) {
	const capWidth = 3
	spare, gaps := width, len(links)-1
	for _, link := range links {
		spare -= capWidth + lipgloss.Width(link.label)
	}
	for i, link := range links {
		gap := max(spare*(i+1)/gaps-spare*i/gaps, 0)
		button := s.viewEntry(capWidth+lipgloss.Width(link.label)+min(gap, 1), image.Pt(i, rowLinks), link, link.label)
		row += button + strings.Repeat(" ", max(gap-1, 0))
	}
	return theme.Block(width, 1, row)
}
