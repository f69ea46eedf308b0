package saved

import (
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

var shelfNames = [...]string{unfinished: "unfinished", finished: "finished"}

func (s *screen) View() string {
	env := s.env
	entry, found := s.chosen()
	chrome := ui.Chrome{Left: ui.Heading(env.T("saved.title"))}
	if found && entry.Err == nil {
		chrome.Status = env.T("saved.help." + shelfNames[s.shown])
	}
	var tabs []string
	for i, name := range shelfNames {
		tabs = append(tabs, env.T("saved.tab."+name, "Number", len(s.shelves[i].paths)))
	}
	head := "\n " + env.Tabs(tabs, s.shown, theme.Lit, func(i int) { s.shown = i }) + "\n"
	if !found {
		return env.Frame(chrome, head+theme.Centred(env.W, (env.Rows()-2)/3*2+1, theme.Quiet.Paint(env.T("saved.empty."+shelfNames[s.shown]))), s.Keys())
	}
	return env.Frame(chrome, head+s.viewShelf(env.Rows()-2, entry), s.Keys())
}

func (s *screen) viewShelf(h int, entry Game) string {
	const detailRows, miniatureW, miniatureH = 4, 31, 16
	env, inset := s.env, theme.Plain.Padding(1, 0, 0, 1)
	if !env.Large() {
		detail := theme.Plain.Padding(0, 1).Render(theme.Block(env.W-4, detailRows, s.viewDetail(env.W-4, entry)))
		return lipgloss.JoinVertical(lipgloss.Left, inset.Render(s.viewList(env.W-2, h-detailRows-3)), env.Card(detail))
	}
	detail := s.viewDetail(miniatureW, entry)
	if entry.Err == nil {
		detail = env.Picture(miniatureW, miniatureH, theme.Panel, func(c canvas.Canvas) {
			entry.title.Look.Miniature(c, entry.narrator(env), entry.View, game.NoSeat)
		}) + "\n\n" + detail
	}
	card := env.Card(theme.Plain.Padding(1).Render(theme.Block(miniatureW, h-4, detail)))
	return lipgloss.JoinHorizontal(lipgloss.Top, inset.Render(s.viewList(env.W-lipgloss.Width(card)-1, h-2)), card)
}

func (s *screen) viewList(w, h int) string {
	env, shelf := s.env, &s.shelves[s.shown]
	before, gameColumn, standingColumn := shelf.list.Cursor, theme.Plain.Width(8), theme.Plain.Width(w*2/5)
	return shelf.list.View(env, w, h, len(shelf.paths), func(i int) (string, string) {
		entry := s.entry(shelf.paths[i])
		when := theme.Quiet.Paint(When(env, entry.Saved))
		if entry.Err != nil {
			return theme.Danger.Paint("! " + env.Error(entry.Err)), when
		}
		n := entry.narrator(env)
		name := gameColumn.Render(theme.Lit.Bold().Render(env.Fit(env.T(entry.title.Name()+".short"), gameColumn.GetWidth())))
		state := standingColumn.Render(env.Fit(standing(n, entry.View), standingColumn.GetWidth()-2))
		return name + state + players(env, n, entry), mark(env, entry) + " " + when
	}, func() {
		// One click chooses a game, so that every key can be used on it; a second opens it.
		if open, _ := s.Keys().Find(ui.Enter); shelf.list.Cursor == before {
			env.Press(open, ui.Enter)
		}
	})
}

func (s *screen) viewDetail(w int, entry Game) string {
	const seatWidth = 25
	env := s.env
	if entry.Err != nil {
		return theme.Para(theme.Strong(fileName(entry))+"\n"+theme.Danger.Paint(env.Error(entry.Err))+"\n"+theme.Quiet.Paint(env.T("saved.untouched")), w)
	}
	n := entry.narrator(env)
	heading, about := theme.Lit.Bold().Render(env.T(entry.title.Name()+".title"))+"  ", []string{mark(env, entry)}
	if env.Large() {
		heading += "\n"
	}
	if setup := entry.Origin.Setup; setup != nil {
		about = append(about, text.SetupWords(env.Printer, entry.title.Rules, *setup)...)
	}
	detail, across := theme.Para(heading+env.Join(about...)+"\n"+standing(n, entry.View), w), max(w/seatWidth, 1)
	for seat, player := range entry.Players {
		badge := entry.title.Look.Badge(env, n, entry.View, game.Seat(seat))
		if player.Bot != game.Person {
			badge += " " + theme.Quiet.Paint(env.T("common.level."+player.Bot.String()))
		}
		if seat%across == 0 {
			detail += "\n"
		}
		detail += env.Ends(w/across-1, badge, "") + " "
	}
	return detail
}
