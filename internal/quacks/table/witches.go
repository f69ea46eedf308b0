package table

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// A copper or gold witch asks each player once. Refused, she stays quiet until
// her last round, and only shows what she would give; a key has her ask again.
// A silver witch asks whenever a pot explodes, which is seldom enough.

const keyWitch ui.Key = "w"

var metalColours = [quacks.NumMetals]theme.Colour{theme.RGB(0xc9d2d8), copperShine, gilt}

// quiet reports whether the witch would let her moment pass without asking the seat.
func (t *Table) quiet(seat game.Seat, witch quacks.Witch) bool {
	return t.refused[seat].Has(witch.Metal()) && witch.Metal() != quacks.Silver &&
		t.view.Affords(seat, witch) && t.view.Round < witch.LastRound(&t.view.Config)
}

// hear notes who has refused a witch.
func (t *Table) hear(e quacks.Event) {
	switch {
	case e.Kind == quacks.Passed && e.Prompt.Invites():
		t.refused[e.Seat] |= quacks.AllPennies ^ quacks.AllPennies.Without(e.Prompt.Witch().Metal())
	case e.Kind == quacks.RoundBegan:
		t.beckons = [quacks.MaxSeats]bool{}
	}
}

// passWitch answers for a person who is saving a penny, and reports whether it did.
func (t *Table) passWitch() bool {
	seat := t.view.Asked()
	if seat == game.NoSeat || t.hold != noHold || t.beckons[seat] || !t.isPerson(seat) {
		return false
	}
	prompt := t.view.Players[seat].Prompt
	return prompt.Invites() && t.quiet(seat, prompt.Witch()) && t.send([]quacks.Action{{Seat: seat, Verb: quacks.Pass}})
}

// canBeckon reports whether the seat's brew is done, with a quiet witch's moment to come.
func (t *Table) canBeckon(seat game.Seat) bool {
	return t.shown.Step == quacks.StepBrew && t.shown.Players[seat].Stopped && t.isPerson(seat) && !t.scene.ReadOnly &&
		slices.ContainsFunc(t.view.Witches[:], func(witch quacks.Witch) bool { return witch != quacks.NoWitch && t.quiet(seat, witch) })
}

func (t *Table) beckon(seat game.Seat) {
	t.beckons[seat] = !t.beckons[seat]
	t.env.Tell(t.painter().word(map[bool]string{true: "witch.will-ask", false: "witch.will-not"}[t.beckons[seat]], "Who", seat))
}

// beckonKey is the key with which the seat has the witches ask again.
func (t *Table) beckonKey(seat game.Seat) ui.Key {
	if t.together() {
		return t.keyOf(seat, fingerFlask)
	}
	return keyWitch
}

// extras lists what the seat can do in the open besides using the flask: place a
// chip that waits, or call the silver witch.
func (t *Table) extras(seat game.Seat) []quacks.Action {
	if t.view.Edition == quacks.Base || t.hold != noHold || !t.isPerson(seat) || t.scene.ReadOnly || t.view.Over {
		return nil
	}
	return slices.DeleteFunc(t.view.LegalFor(seat, nil), func(a quacks.Action) bool { return a.Verb != quacks.Place && a.Verb != quacks.CallWitch })
}

// menu is the extras as a question that the seat puts to itself. A Pass closes
// it, and stands first among what habit should not do: spend a penny, or explode the pot.
func (t *Table) menu(seat game.Seat) []quacks.Action {
	var menu []quacks.Action
	if flask := fingerFlask.action(seat); t.Sharing() && !t.view.Refuse(flask).Refused() {
		menu = append(menu, flask)
	}
	after := []quacks.Action{{Seat: seat, Verb: quacks.Pass}}
	for _, action := range t.extras(seat) {
		if landing, _ := landingOf(t.view, action); action.Verb == quacks.CallWitch || landing.Explodes {
			after = append(after, action)
		} else {
			menu = append(menu, action)
		}
	}
	return append(menu, after...)
}

func (t *Table) openMenu(seat game.Seat) { t.menus[seat], t.answers[seat] = true, ui.List{} }

// detour takes a brewing key that chips in waiting stand in the way of, and reports whether it did.
func (t *Table) detour(seat game.Seat, f finger) bool {
	extras, starts := t.extras(seat), t.view.Players[seat].Starters.Len() > 0
	if !t.detours(seat, f) {
		return false
	}
	t.beats.Finish()
	t.running[seat] = f == fingerSafe
	if starts && len(extras) == 1 && f != fingerFlask {
		t.submit(extras[0])
	} else {
		t.openMenu(seat)
	}
	return true
}

func (t *Table) detours(seat game.Seat, f finger) bool {
	switch {
	case len(t.extras(seat)) == 0:
		return false
	case f == fingerFlask:
		return t.Sharing()
	case f == fingerStop:
		return t.view.Owes(seat)
	}
	return t.view.Players[seat].Starters.Len() > 0
}

// witchKey opens the extras of the pot on screen or, once it is done, beckons the witches.
func (t *Table) witchKey() ui.Keys {
	seat := t.seat
	switch extras := t.extras(seat); {
	case t.canBeckon(seat):
		return ui.Keys{t.binding("witch", ui.Binding{Keys: ui.On(keyWitch)}, func() { t.beckon(seat) })}
	case len(extras) > 0 && !t.menus[seat]:
		return ui.Keys{t.binding(extrasName(extras), ui.Binding{Keys: ui.On(ui.Enter), Also: ui.On(keyWitch), Result: true}, func() { t.openMenu(seat) })}
	}
	return nil
}

func extrasName(extras []quacks.Action) string {
	if extras[0].Verb == quacks.Place {
		return "place"
	}
	return "witch"
}

func (m marks) penny(metal quacks.Metal) string {
	return metalColours[metal].Badge().Render(metal.String()[:1])
}

// pennies shows a seat's three pennies, each by its metal's initial until it is spent.
func (p painter) pennies(seat game.Seat) (row string) {
	if p.pic.Edition == quacks.Base {
		return ""
	}
	for metal := range quacks.NumMetals {
		if p.pic.Players[seat].Pennies.Has(metal) {
			row += p.penny(metal)
		} else {
			row += theme.Disabled.Paint(p.G(theme.GlyphDot))
		}
	}
	return " " + row
}

// offer is what a witch would give a seat that still has her penny, where that is a number.
func (f *frame) offer(seat game.Seat, witch quacks.Witch) string {
	view := f.t.view
	if view.Round != f.pic.Round || !f.pic.Affords(seat, witch) || f.moving || !f.pic.Players[seat].Drawn {
		return ""
	}
	switch terms := view.Gives(seat, witch); {
	case terms.Coins > 0:
		return "+" + f.coins(terms.Coins)
	case terms.Gain.VP > 0:
		return "+" + f.points(terms.Gain.VP)
	case terms.Gain.Rubies > 1:
		return "+" + f.rubies(terms.Gain.Rubies)
	}
	return ""
}

// offers is the offers of the witches who are quiet.
func (f *frame) offers(seat game.Seat) string {
	var offers []string
	for _, witch := range f.pic.Witches {
		if f.t.quiet(seat, witch) {
			offers = append(offers, f.penny(witch.Metal())+f.offer(seat, witch))
		}
	}
	return strings.Join(offers, " ")
}

func (p painter) witchName(witch quacks.Witch) string {
	return p.penny(witch.Metal()) + " " + theme.Strong(p.say.Witch(witch))
}

// drawWitchStrip names the witches along a row, with what they do if that fits.
func (f *frame) drawWitchStrip(c canvas.Canvas) {
	var names, briefs []string
	for _, witch := range f.pic.Witches {
		names = append(names, f.witchName(witch))
		briefs = append(briefs, f.witchName(witch)+" "+theme.Quiet.Paint(f.say.WitchBrief(witch)))
	}
	line := strings.Join(briefs, "   ")
	if lipgloss.Width(line) >= c.W {
		line = strings.Join(names, "   ")
	}
	c.Text(1, 0, line)
	f.markWitches(c)
}

// drawWitches gives each witch a row, with what she would give the seat.
func (f *frame) drawWitches(c canvas.Canvas, seat game.Seat) {
	for y, witch := range f.pic.Witches {
		name, note := f.witchName(witch), f.offer(seat, witch)
		if !f.pic.Affords(seat, witch) {
			name, note = theme.Disabled.Paint(f.G(theme.GlyphDot)+" "+f.say.Witch(witch)), theme.Disabled.Paint(f.word("witch.spent"))
		}
		if brief := "  " + theme.Quiet.Paint(f.say.WitchBrief(witch)); lipgloss.Width(name+brief+note) < c.W {
			name += brief
		}
		c.Ends(y, name, note)
	}
	f.markWitches(c)
}

func (f *frame) markWitches(c canvas.Canvas) {
	table.Part(c, "witches")
	ui.OnClick(c, func(ui.Click) {
		f.t.env.Dialog(f.say.T("quacks.option.witches"), f.aboutWitches(f.say.WitchText, "\n"))
	})
}

// aboutWitches tells what each witch does, and is empty in a game without them.
func (p painter) aboutWitches(text func(quacks.Witch) string, between string) string {
	if p.pic.Edition == quacks.Base {
		return ""
	}
	var lines []string
	for _, witch := range p.pic.Witches {
		lines = append(lines, p.witchName(witch)+between+theme.Quiet.Paint(text(witch)))
	}
	return strings.Join(append(lines, p.word("witch.pennies", "Points", p.say.Amount(quacks.PennyVP, "points"))), "\n")
}

// waiting is a heap that lies outside the bag and the pot.
type waiting struct {
	name  string
	chips []quacks.Chip
}

// heaps lists those of a seat that hold anything.
func (p painter) heaps(seat game.Seat) []waiting {
	player := &p.pic.Players[seat]
	all := []waiting{{"starters", player.Starters.Chips()}, {"aside", player.Aside.Chips()}, {"bowl", player.Bowl.Chips()}}
	return slices.DeleteFunc(all, func(w waiting) bool { return len(w.chips) == 0 })
}

// heapRow is a heap on one row. The bowl adds what it is worth.
func (p painter) heapRow(seat game.Seat, heap waiting, width int) string {
	label, worth := theme.Quiet.Paint(p.word("heap."+heap.name))+" ", ""
	if heap.name == "bowl" {
		worth = " " + p.points(p.pic.Players[seat].Bowl.VP())
	}
	return label + p.tail(heap.chips, width-lipgloss.Width(label+worth)) + worth
}
