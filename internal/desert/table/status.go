package table

import (
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// status is the line above the keys: what has just happened, and what the lit
// key will do. Where both do not fit, the more pressing stays.
func (f *frame) status(width int) string {
	line := func(texts ...string) string { return spaced("  ", texts...) }
	switch {
	case f.now.playing && f.v.Over():
		return ""
	case f.speaking():
		return fitting(width, f.speech().ways...)
	case f.now.playing && f.now.beat.secret:
		return ""
	case f.v.Over():
		outcome := words.Words{}.Outcome(f.scene.Narrator.Printer, f.v)
		return fitting(width, line(outcome[1], theme.Quiet.Paint(outcome[2])), outcome[1], outcome[0])
	case f.held || f.scene.ReadOnly:
		return fitting(width, f.headlines()...)
	case f.pointing != nil:
		return f.pointStatus(width)
	case f.question != noQuestion:
		return f.questionStatus(width)
	case f.mode == aiming:
		return f.aimStatus(width)
	case f.mode == onItems:
		return f.itemStatus(width)
	case f.paused:
		return f.pausedStatus(width)
	case f.v.Phase == desert.StormPhase && f.running():
		return fitting(width, f.headlines()...)
	case f.v.Phase == desert.StormPhase:
		return f.stormStatus(width)
	}
	cell, tile := theme.Strong(f.cursor.String()), theme.Quiet.Paint(f.describe(f.cursor))
	news := f.headlines()
	if f.botsTurn() {
		if news[0] != "" {
			return fitting(width, news...)
		}
		return fitting(width, line(f.T("desert-table.status.bot", "Who", f.name(f.v.Turn)), cell, tile))
	}
	act, aside := f.intention()
	if gifts := f.since().gifts; len(gifts) > 0 && f.recapping() && f.cursor == f.v.Players[f.v.Turn].At {
		return inkGear.Paint(gifts[0])
	}
	if peril := f.perilAhead(); peril != "" && f.suggestion() == keyEnd {
		return fitting(width, line(peril, act), peril, act)
	}
	if news[0] != "" {
		return fitting(width, append([]string{line(news[0], act)}, news...)...)
	}
	return fitting(width, line(cell, tile, act, theme.Quiet.Paint(aside)), line(cell, tile, act), line(cell, act))
}

// speaking reports whether the status line is a bot's to fill.
func (t *tabletop) speaking() bool {
	return t.speech().ways[0] != "" && (!t.Holding() || t.asking() && t.mode == onBoard && t.pointing == nil)
}

// questionStatus tells what the choice does and, in a peek, what the storm would then do.
func (t *tabletop) questionStatus(width int) string {
	promise := t.promise(t.choices(t.question)[t.choice])
	var ways []string
	if pv := t.previewed(); pv != nil && t.question == askSink && t.forecast == noForecast {
		brief := promise
		if t.choice == t.numbered() {
			brief = t.T("desert-table.status.keep", "Verb", theme.Lit.Bold().Render(t.T("desert-table.verb.pass")))
		}
		for _, effects := range pv.Effects(t.scene.Narrator.Printer) {
			ways = append(ways, spaced("  ", brief, inkStorm.Paint(t.T("desert-table.status.then", "Effects", effects))))
		}
	}
	return fitting(width, append(ways, promise)...)
}

// describe tells in a few words what is in a cell.
func (t *tabletop) describe(cell desert.Cell) string {
	square := t.v.Board[cell]
	name := words.Tile(square.Tile)
	if square.Tile == desert.Unknown {
		name = game.Say("desert-table.face-down")
	}
	return t.T("desert-table.status.tile", "Tile", name, "Sand", square.Sand, "Blocked", t.v.Blocked().Has(cell))
}

// intention tells what the lit key will do at the cursor, and what else could be done.
func (t *tabletop) intention() (act, aside string) {
	dig, blast := t.act(desert.Dig).At(t.cursor), t.act(desert.Play).Using(desert.DuneBlaster).At(t.cursor)
	steps, why := t.route()
	switch key := t.suggestion(); {
	case key == ui.Enter:
		if t.why(dig) == "" {
			aside = ansi.Strip(t.promise(dig))
		}
		return t.promise(steps...), aside
	case key == keyDig:
		if t.why(blast) == "" && t.v.Board[t.cursor].Sand > t.v.Players[t.v.Turn].Role.Shovel() {
			aside = t.T("desert-table.status.could-blast")
		}
		return t.promise(dig), aside
	case key == keyExcavate:
		return t.promise(append(t.takes(), t.act(desert.Excavate))[0]), ""
	case key == keyRole:
		return t.promise(t.act(desert.Refill)), ""
	case key == keyEnd && t.v.Guided == game.NoSeat:
		return t.promise(t.act(desert.End)), ""
	case t.cursor != t.v.Players[t.v.Mover()].At:
		return why, ""
	case t.v.Guided != game.NoSeat:
		return t.T("desert-table.status.guide", "Who", t.name(t.v.Guided)), ""
	case t.passenger != game.NoSeat:
		return t.T("desert-table.status.carrying", "Who", t.name(t.passenger)), ""
	case t.v.PartsCollected() == int(desert.NumParts):
		return theme.Good.Paint(t.T("desert-table.status.escape", "Cell", t.v.Find(desert.Pad).String())), ""
	}
	return t.T("desert-table.status.aim"), ""
}

// promise tells what legal actions of one kind would do, after the lit word for them.
func (t *tabletop) promise(actions ...desert.Action) string {
	a := actions[len(actions)-1]
	after, events := t.preview(actions...)
	name, count := a.Verb.String(), len(actions)
	switch a.Verb {
	case desert.Move:
		if name = "go"; t.question == askPassenger {
			name = "carry"
		} else if t.v.Guided != game.NoSeat {
			name = "guided"
		}
	case desert.Dig:
		count = int(after.Board[a.Cell].Sand)
	case desert.Excavate:
		if t.v.Board[t.v.Players[a.Seat].At].Tile.Hidden() {
			// The preview has turned up a made-up face, which may be the launch pad.
			events = nil
		}
	case desert.Refill:
		count = int(after.Players[a.Seat].Water)
	case desert.Calm:
		count = int(after.CardsLeft)
	case desert.End:
		count = int(t.v.CardsLeft)
	case desert.Peek:
		count = int(after.Peeking)
	case desert.GiveWater:
		name, count = "give-water", int(after.Players[a.Other].Water)
	case desert.Play:
		name = a.Gear.String()
	}
	other, card := "", game.Say("desert.card.wind")
	if a.Other != game.NoSeat {
		other = t.name(a.Other)
	}
	if a.Verb == desert.Sink {
		card = words.Card(t.v.Known(int(a.Card) - 1))
	}
	verb := theme.Lit.Bold().Render(t.T("desert-table.verb." + name))
	return spaced(" ", t.T("desert-table.will."+name, "Verb", verb, "Count", count, "Other", other,
		"Part", words.Part(a.Part), "Gear", words.Gear(a.Gear), "Card", card), t.consequence(events))
}

// consequence tells the weightiest thing that some events do besides.
func (t *tabletop) consequence(events []desert.Event) string {
	if _, won := find(events, desert.GameWon); won {
		return theme.Good.Bold().Render(t.T("desert-table.will.win"))
	}
	if buried := t.names(events, desert.PawnBuried); len(buried) > 0 {
		return theme.Danger.Paint(t.T("desert-table.will.bury", "Who", buried))
	}
	if freed := t.names(events, desert.PawnFreed); len(freed) > 0 {
		return theme.Good.Paint(t.T("desert-table.will.free", "Who", freed))
	}
	return ""
}

func (t *tabletop) aimStatus(width int) string {
	a := t.item.play().At(t.target)
	cell, act := theme.Strong(t.target.String()), t.why(a)
	if act == "" {
		act = t.promise(a)
	}
	return fitting(width, spaced("  ", cell, theme.Quiet.Paint(t.describe(t.target)), act), spaced("  ", cell, act))
}

func (t *tabletop) itemStatus(width int) string {
	var name, act string
	if t.item.gear == water {
		name, act = theme.Water.Bold().Render(t.T("desert-table.water")), t.whyNotGive()
		if gifts := t.choices(askReceiver); act == "" && len(gifts) == 1 {
			act = t.promise(gifts[0])
		} else if act == "" {
			act = t.T("desert-table.status.give-water")
		}
	} else {
		name, act = inkGear.Bold().Render(t.Say(words.Gear(t.item.gear))), t.whyNotPlay()
		if act == "" {
			act = fitting(width-lipgloss.Width(name)-2, t.Say(words.AboutGear(t.item.gear)), t.T("desert-table.does."+t.item.gear.String()))
		}
	}
	peril := t.peril()
	return fitting(width, spaced("  ", peril[len(peril)-1], name, act), spaced("  ", name, act), act)
}

func (t *tabletop) stormStatus(width int) string {
	news := t.headlines()
	if peril := t.peril(); peril[0] != "" {
		return fitting(width, append([]string{spaced("  ", news[0], peril[0])}, peril...)...)
	}
	draw := t.T("desert-table.status.draw", "Verb", theme.Lit.Bold().Render(t.T("desert-table.verb.storm")), "Count", t.v.CardsLeft)
	if news[0] != "" {
		return fitting(width, append([]string{spaced("  ", news[0], draw)}, news...)...)
	}
	return fitting(width, spaced("  ", draw, theme.Quiet.Paint(t.T("desert-table.status.items-first"))), draw)
}
