package table

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/theme"
)

// status is the line above the keys: what has just happened, and what the lit
// key will do.
func (f *frame) status() string {
	switch {
	case f.moving:
		return f.telling()
	case f.t.inspecting:
		return f.word("status.inspect")
	case len(f.choices) > 0:
		return f.answerStatus()
	case f.page == pageShop:
		return f.shopStatus()
	case f.t.peeking && f.pic.Step != quacks.StepBrew:
		return f.word("status.peek", "Who", f.seat)
	case f.pic.Over:
		return strings.Join(f.say.Verdict(), " ")
	case f.page == pagePot:
		return f.potStatus()
	case f.page == pageColumns:
		return f.columnsStatus()
	case f.t.hold == holdCard && f.t.together():
		return f.word("status.hold.together")
	case f.t.hold != noHold:
		return f.word("status.hold."+string(f.t.hold), "Who", f.holdName(), "Round", f.pic.Round+1)
	}
	return f.waitingFor()
}

func (f *frame) holdName() game.Seat {
	if f.t.hold == holdShop {
		return f.t.shopper()
	}
	return f.t.firstPerson(&f.pic.View)
}

// telling words the beat, unless that would give away how it ends.
func (f *frame) telling() string {
	switch e := f.event; {
	case e == nil, e.Kind == quacks.FortuneTurned:
		return ""
	case e.Kind == quacks.Rolled:
		return f.word("status.rolling", "Who", e.Seat)
	case opens(*e):
		return f.word("status.opening")
	case e.Kind == quacks.Placed && f.page == pagePot:
		return f.word("status.drew", "Who", e.Seat, "Chip", f.Chip(e.Chip))
	case e.Kind == quacks.StepBegan && f.page == pagePot:
		return f.ratStatus()
	}
	return f.say.Event(*f.event)
}

func (f *frame) ratStatus() string {
	return f.say.Event(quacks.Event{Kind: quacks.RatPlaced, Seat: f.seat, N: f.pic.Players[f.seat].Rat})
}

func (f *frame) waitingFor() string {
	var seats []game.Seat
	for _, seat := range f.t.view.TurnOrder() {
		if !f.t.view.Over && f.t.view.CanAct(seat) {
			seats = append(seats, seat)
		}
	}
	if len(seats) == 0 {
		return ""
	}
	return f.word("status.waiting", "Who", seats)
}

// fitting joins sentences, leaving out the last ones where the line is too short.
func (f *frame) fitting(first string, more ...string) string {
	for _, sentence := range more {
		if sentence != "" && lipgloss.Width(first+sentence)+4 <= f.plan.size.X {
			first = strings.TrimPrefix(first+"  "+sentence, "  ")
		}
	}
	return first
}

func (f *frame) potStatus() string {
	player := &f.pic.Players[f.seat]
	key := func(name string) string { return theme.Lit.Bold().Render(f.word("key." + name)) }
	switch name, _ := f.t.onward(); {
	case f.about(f.seat) != "" && !f.t.spectating():
		return f.about(f.seat)
	case player.Stopped:
		next := ""
		if f.t.hold == holdPots {
			next = f.word("status.hold.score")
		} else if name == "hurry" {
			next = f.waitingFor()
		}
		return f.fitting(f.result(), next)
	case player.Chosen:
		return f.waitingFor()
	case f.t.scene.ReadOnly || !f.t.isPerson(f.seat) || !f.t.view.CanAct(f.seat):
		return f.fitting(f.lastAct(f.seat), f.waitingFor())
	case f.t.Sharing():
		return f.fitting(f.lastAct(f.seat), f.word("status.keys-live"))
	case player.Starters.Len() > 0:
		return f.word("witch.start-with", "Draw", key("draw"), "Chips", f.chips(player.Starters.Chips()))
	case f.pic.Owes(f.seat):
		return f.fitting(f.lastAct(f.seat), f.word("witch.owed"))
	case !player.Drawn && player.Rat > 0:
		return f.fitting(f.word("status.first", "Draw", key("draw")), f.ratStatus())
	case !player.Drawn:
		return f.fitting(f.word("status.first", "Draw", key("draw")), theme.Quiet.Paint(f.word("status.limit", "Limit", player.Limit)))
	}
	stop := f.word("status.stop", "Stop", key("stop"), "Pays", f.say.Payout(f.seat))
	payout, coins, greens := f.pic.Payout(f.seat), "", ""
	if payout.CoinVP > 0 {
		coins = theme.Quiet.Paint(f.word("status.coin-points", "Points", f.say.Amount(payout.CoinVP, words.Points)))
	}
	if payout.GreenRubies > 0 {
		greens = theme.Quiet.Paint(f.word("status.greens", "Rubies", f.say.Amount(payout.GreenRubies, words.Rubies)))
	}
	// The notes on what stopping pays stand next to it, but give way to the flask.
	line, flask := f.fitting(f.lastAct(f.seat), stop), f.flaskStatus(key("flask"))
	for _, note := range []string{coins, greens} {
		if noted := f.fitting(line, note); flask == "" || f.fitting(noted, flask) != noted {
			line = noted
		}
	}
	return f.fitting(line, flask)
}

// result is how a finished pot came out.
func (f *frame) result() string {
	player := &f.pic.Players[f.seat]
	space := quacks.SpaceAt(player.Space)
	id := "stopped"
	switch {
	case player.Covered && f.pic.Round == quacks.Rounds:
		id = "covered-last"
	case player.Covered:
		id = "covered"
	case player.Exploded && f.pic.Round == quacks.Rounds:
		id = "exploded-last"
	case player.Exploded:
		id = "exploded"
	}
	return f.word("status."+id, "Who", f.seat, "Boom", theme.Danger.Bold().Render(f.word("status.boom")),
		"Pays", f.say.Payout(f.seat), "Coins", f.say.Amount(space.Coins, words.Coins), "Points", f.say.Amount(space.VP+player.Bowl.VP(), words.Points))
}

// lastAct is the last thing that happened in the pot, in a few words.
func (f *frame) lastAct(seat game.Seat) string {
	e, found := f.pic.lastOf(seat, quacks.Placed, quacks.Returned, quacks.SetAside, quacks.Overflowed, quacks.Restarted)
	if !found || e.Kind == quacks.Restarted {
		return ""
	}
	id := "act." + e.Kind.String()
	if e.Kind == quacks.Placed && e.N != e.Chip.Value() {
		id = "act.moved"
	}
	// A language whose particles cannot follow a badge takes the chip's name.
	return f.word(id, "Chip", f.Chip(e.Chip), "Name", words.Speaker{Printer: f.say.Printer}.Chip(e.Chip), "N", e.N)
}

func (f *frame) flaskStatus(key string) string {
	if last := f.pic.Players[f.seat].LastPlaced(); f.pic.CanFlask(f.seat) && last.Colour() == quacks.White {
		return f.word("status.flask", "Flask", key, "Chip", f.Chip(last))
	}
	return ""
}

// answerStatus spells out the answer under the cursor, and what would come of it.
func (f *frame) answerStatus() string {
	action, prompt := f.choices[f.t.answers[f.seat].Cursor], f.pic.Players[f.seat].Prompt
	label, detail := theme.Around(theme.Lit.Bold(), f.label(action)), ""
	_, landing, lands := f.landing()
	switch {
	case action.Verb == quacks.Pass && saving(&f.pic.View, prompt) && prompt.Witch().Metal() != quacks.Silver:
		detail = f.word("witch.keeps", "Key", f.t.env.Cap(f.t.beckonKey(f.seat)))
	case prompt.Invites() && action.Verb != quacks.Pass, action.Verb == quacks.CallWitch:
		detail = f.word("witch.costs", "Points", f.say.Amount(quacks.PennyVP, words.Points))
	case lands && landing.Explodes:
		detail = theme.Danger.Bold().Render(f.word("status.would-explode"))
	case lands:
		detail = f.word("status.lands", "Pays", f.say.Space(landing.At+1), "White", landing.White)
	case action.Verb == quacks.ChooseChip && action.Chip.Colour() != quacks.White:
		detail = strings.ReplaceAll(f.brief("book."+f.say.BookID(action.Chip.Colour())), "\n", "  ")
		if named := f.say.Ingredient(action.Chip.Colour()) + ". " + detail; f.fitting(label, named) != label {
			detail = named
		}
	case action.Verb == quacks.ChooseDroplet && f.pic.Round == quacks.Rounds && f.pic.Step > quacks.StepFortune:
		detail = f.word("status.answer.last-droplet")
	case action.Verb == quacks.ChooseDroplet, action.Verb == quacks.ChooseFlask, action.Verb == quacks.ChooseCoins:
		detail = f.word("status.answer." + strings.TrimPrefix(action.String(), "choose "))
	case action.Verb == quacks.Pass && prompt == quacks.PromptRubies && f.pic.Round == quacks.Rounds:
		detail = f.word("status.answer.last-rubies")
	case action.Verb == quacks.Pass && prompt == quacks.PromptRubies:
		detail = f.word("status.answer.rubies-kept",
			"Rubies", f.say.Amount(f.pic.RubiesPerVP(), words.Rubies), "Point", f.say.Amount(1, words.Points))
	case prompt == quacks.PromptExploded:
		detail = f.word("status.answer.no-shopping")
	}
	return f.fitting(label, theme.Quiet.Paint(detail))
}
