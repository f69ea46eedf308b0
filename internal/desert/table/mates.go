package table

import (
	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

const keyBots ui.Key = "b"

// speech is what a bot last said that it would do.
type speech struct {
	game.Proposal
	// heard is the latest proposal, which may only have gone on with this one.
	heard *game.Proposal
	lang  text.Lang
	// ways tell it from the longest to the shortest. There is always one.
	ways  []string
	steps []planStep
	// reading is the pause that the latest proposal's words need; see lasts.
	reading int
}

// speech is what the bots are saying now. They think between frames, so it is brought up to date on demand.
func (t *tabletop) speech() *speech {
	s, next, lang := &t.said, t.scene.Next, t.scene.Narrator.Lang()
	if s.lang != lang {
		*s = speech{lang: lang, ways: []string{""}}
	}
	if next == nil || next == s.heard {
		return s
	}
	if s.heard, s.reading = next, 0; next.Continues(s.Proposal) && len(next.Answers) == 0 {
		return s
	}
	ways := words.Intents(t.scene.Narrator.Printer, t.v, *next)
	switch {
	case ways[0] == "":
		return s
	case next.Remark.ID == bot.Drops:
		s.reading = excuseLasts
	case s.Plan == nil && t.v.Phase == desert.ActionPhase:
		s.reading = planLasts
	default:
		s.reading = changeLasts
	}
	s.Proposal, s.ways, s.steps = *next, ways, stepsOf(t.v, next.Plan)
	return s
}

// asking reports whether a bot is waiting for leave to move a person's pawn.
func (t *tabletop) asking() bool { return t.scene.Next != nil && len(t.scene.Next.Answers) > 0 }

// answerKeys leave Enter out, since it may have been meant to skip ahead.
func (t *tabletop) answerKeys() ui.Keys {
	var keys ui.Keys
	for i, answer := range t.scene.Next.Answers {
		keys = append(keys, t.binding(answer.Action, ui.Digit(i+1), func() {
			t.paused = false
			t.tell(answer)
		}))
	}
	keys[0].Lit = true
	return append(keys, ui.Binding{Also: append(ui.Arrows(), ui.Enter, ui.Space, keyDraw, keyEnd), Hidden: true})
}

// orderOf is a seat's standing order.
func (t *tabletop) orderOf(seat game.Seat) (bot.Order, bool) {
	return bot.OrderFor(t.v, t.scene.Orders(), seat)
}

// botsTurn reports whether a bot is on turn, and nobody has taken its actions over.
func (t *tabletop) botsTurn() bool {
	if !t.isBot(t.v.Turn) {
		return false
	}
	order, _ := t.orderOf(t.v.Turn)
	return order.Request != bot.TakeOver || t.v.Phase == desert.StormPhase
}

// tell gives an order. If the bot objects, the person may insist.
func (t *tabletop) tell(order game.Move) {
	reply := t.scene.Tell(order)
	switch says := t.Say(reply.Says); {
	case reply.Agrees:
		t.pointing, t.said, t.news, t.slot = nil, speech{}, nil, 0
		t.paused = t.paused && t.unattended()
		t.settle(t.isBot(t.v.Turn))
		// An answer's effect is there to see, and words about it would hide the bot's.
		if request := bot.OrderOf(t.v, order).Request; request < bot.CarryYes || !t.unattended() {
			t.env.Tell(says)
		}
	case reply.Anyway != game.Move{}:
		t.env.Confirm(says, t.T("desert-table.bots.anyway"), func() { t.tell(reply.Anyway) })
	default:
		t.env.Warn(says)
	}
}

// botsKey opens a list of the bots, and of what each person lets them do.
func (t *tabletop) botsKey() ui.Binding {
	b := t.binding("bots", keyBots, func() {
		var bots, people ui.Keys
		for seat := range game.Seat(t.v.NumSeats) {
			order, _ := t.orderOf(seat)
			if t.isBot(seat) {
				label := spaced("  ", t.badge(seat, false)+" "+t.name(seat), theme.Quiet.Paint(t.job(seat)))
				bots = append(bots, ui.Binding{Label: label, Help: t.T("desert-table.help.bots"), Do: func(ui.Key) { t.openOrders(seat) }})
				continue
			}
			if order.Request < bot.CarryAlways {
				order.Request = bot.CarryAsk
			}
			people = append(people, ui.Binding{
				Label: t.T("desert-table.bots.moving", "Who", t.name(seat), "How", t.T("desert-table.key."+order.Request.String())),
				Help:  t.T("desert-table.bots.about-moving"), Do: func(ui.Key) { t.openLeave(seat) },
			})
		}
		t.env.Choose(t.T("desert-table.key.bots"), numbered(append(bots, people...)))
	})
	b.Spare = 3
	return b
}

func numbered(entries ui.Keys) ui.Keys {
	for i := range entries {
		entries[i].Keys = ui.On(ui.Digit(i + 1))
	}
	return entries
}

func (t *tabletop) openLeave(seat game.Seat) {
	var entries ui.Keys
	for _, request := range []bot.Request{bot.CarryAsk, bot.CarryAlways, bot.CarryNever} {
		entries = append(entries, t.binding(request.String(), "", func() { t.tell(bot.Order{Seat: seat, Request: request}.Move()) }))
	}
	t.env.Choose(t.name(seat), numbered(entries))
}

// openOrders lists what a bot can be asked.
func (t *tabletop) openOrders(seat game.Seat) {
	driest := bot.Driest(t.v, game.Levels(t.scene.Players))
	entry := func(name string, do func()) ui.Binding {
		id := "desert-table.bots." + name
		return ui.Binding{Label: t.T(id+".label", "For", t.name(driest)), Help: t.T(id + ".help"), Do: func(ui.Key) { do() }}
	}
	var entries ui.Keys
	for request := bot.Meet; request <= bot.Free; request++ {
		order := bot.Order{Seat: seat, Request: request, For: driest}
		if request == bot.Free {
			entries = append(entries, entry("lend", func() { t.mode, t.item = onItems, t.firstItem(seat) }))
			if _, stands := t.orderOf(seat); !stands {
				break
			}
		}
		entries = append(entries, entry(request.String(), func() {
			if request >= bot.Fetch {
				t.tell(order.Move())
				return
			}
			if t.pointing, t.mode, t.target = &order, onBoard, t.cursor; t.unattended() {
				t.target = t.v.Players[driest].At
			}
		}))
	}
	t.env.Choose(t.name(seat), numbered(entries))
}

func (t *tabletop) pointKeys() ui.Keys {
	order := *t.pointing
	order.Cell = t.target
	ask := t.binding("point", ui.Enter, func() { t.tell(order.Move()) })
	return light(ui.Enter, ui.Keys{t.arrowKeys(&t.target), ask, t.backKey(func() { t.pointing = nil })})
}

func (t *tabletop) pointStatus(width int) string {
	cell := theme.Strong(t.target.String())
	ask := t.T("desert-table.bots."+t.pointing.Request.String()+".point", "Who", t.name(t.pointing.Seat))
	return fitting(width, spaced("  ", cell, theme.Quiet.Paint(t.describe(t.target)), ask), spaced("  ", cell, ask))
}

// job is a bot's standing order in a word or two, if it has one.
func (t *tabletop) job(seat game.Seat) string {
	order, stands := t.orderOf(seat)
	if !stands || !t.isBot(seat) {
		return ""
	}
	return t.T("desert-table.bots."+order.Request.String()+".job", "Cell", order.Cell.String())
}
