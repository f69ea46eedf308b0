package saved

import (
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

var shelfNames = [...]string{unfinished: "unfinished", finished: "finished"}

func (s *screen) Draw(c canvas.Canvas) {
	env := s.env
	entry, found := s.chosen()
	chrome := ui.Chrome{Left: ui.Heading(env.T("saved.title"))}
	if found && entry.Err == nil {
		chrome.Status = env.T("saved.help." + shelfNames[s.shown])
	}
	body := env.Frame(c, chrome, s.Keys())
	var tabs []string
	for i, name := range shelfNames {
		tabs = append(tabs, env.T("saved.tab."+name, "Number", len(s.shelves[i].paths)))
	}
	ui.Tabs(body.Row(1).Inset(1, 0), tabs, s.shown, theme.Lit, func(i int) { s.shown = i })
	body = body.Below(2)
	if !found {
		body.Centre(body.H/3, theme.Quiet.Paint(env.T("saved.empty."+shelfNames[s.shown])))
		return
	}
	const detailRows, miniatureW, miniatureH = 6, 31, 16
	if !env.Large() {
		s.drawList(body.Sub(1, 1, body.W-2, body.H-detailRows-1))
		s.drawDetail(ui.Card(body.Below(body.H-detailRows)).Inset(1, 0), entry)
		return
	}
	side := miniatureW + 4
	s.drawList(body.Sub(1, 1, body.W-side-1, body.H-2))
	card := ui.Card(body.Sub(body.W-side, 0, side, body.H)).Inset(1, 1)
	if entry.Err == nil {
		entry.title.Look.Miniature(card.Sub(0, 0, miniatureW, miniatureH), entry.narrator(env), entry.View, game.NoSeat)
		card = card.Below(miniatureH + 1)
	}
	s.drawDetail(card, entry)
}

func (s *screen) drawList(c canvas.Canvas) {
	const gameWidth = 8
	standingWidth := c.W * 2 / 5
	env, shelf := s.env, &s.shelves[s.shown]
	before := shelf.list.Cursor
	shelf.list.Draw(c, len(shelf.paths), func(i int) (string, string) {
		entry := s.entry(shelf.paths[i])
		when := theme.Quiet.Paint(When(env, entry.Saved))
		if entry.Err != nil {
			return theme.Danger.Paint("! " + env.Error(entry.Err)), when
		}
		n := entry.narrator(env)
		name := theme.Lit.Bold().Paint(env.T(entry.Engine.Rules.Name() + ".short"))
		state := c.Fit(standing(n, entry.View), standingWidth-2)
		return canvas.Pad(name, gameWidth) + canvas.Pad(state, standingWidth) + players(env, n, entry), mark(env, entry) + " " + when
	}, func() {
		// One click chooses a game, so that every key can be used on it; a second opens it.
		if open, _ := s.Keys().Find(ui.Enter); shelf.list.Cursor == before {
			env.Press(open, ui.Enter)
		}
	})
}

func (s *screen) drawDetail(c canvas.Canvas, entry Game) {
	env := s.env
	if entry.Err != nil {
		c.Para(0, theme.Strong(fileName(entry))+"\n"+theme.Danger.Paint(env.Error(entry.Err))+"\n"+theme.Quiet.Paint(env.T("saved.untouched")))
		return
	}
	n := entry.narrator(env)
	heading, about := theme.Lit.Bold().Paint(env.T(entry.title.Name()+".title"))+"  ", []string{mark(env, entry)}
	if env.Large() {
		heading += "\n"
	}
	if setup := entry.Origin.Setup; setup != nil {
		about = append(about, text.SetupWords(env.Printer, entry.title.Rules, *setup)...)
	}
	seats := c.Below(c.Para(0, heading+env.Join(about...)+"\n"+standing(n, entry.View)))
	const seatWidth = 25
	across := max(c.W/seatWidth, 1)
	for seat, player := range entry.Players {
		level := ""
		if player.Bot != game.Person {
			level = " " + theme.Quiet.Paint(env.T("common.level."+player.Bot.String()))
		}
		seats.Sub(seat%across*seatWidth, seat/across, c.W/across-1, 1).Text(0, 0, entry.title.Look.Badge(env, n, entry.View, game.Seat(seat))+level)
	}
}
