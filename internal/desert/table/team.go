package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// drawTeam gives each player a card of two rows, with an edge if there are three
// to spare. With fewer, only the hand that is in use is laid out.
func (f *frame) drawTeam(c canvas.Canvas) {
	table.Part(c, "players")
	rows, pitch := &column{Canvas: c}, c.H/f.now.Seats()
	open := f.now.Turn
	if f.mode != onBoard {
		open = f.item.seat
	}
	for seat := range game.Seat(f.now.NumSeats) {
		paper := theme.Panel
		switch {
		case seat == f.now.Turn:
			paper = theme.Raised
		case pitch < 3 && seat%2 == 1:
			paper = theme.Panel.Mix(theme.Table, 0.5)
		}
		height := 1
		if pitch > 1 || seat == open {
			height = 2
		}
		card := rows.take(height)
		card.Fill(paper)
		table.Part(card, "player"+seat.String())
		ui.OnClick(card, func(click ui.Click) { f.clickPlayer(seat, click) })
		f.drawPlayer(card, seat)
		if pitch > 2 {
			rows.take(1).Pixels(0, 0, c.W, 1, paper)
		}
	}
}

func (f *frame) drawPlayer(c canvas.Canvas, seat game.Seat) {
	player, wide := f.now.Players[seat], c.W >= wideSide
	c.Text(0, 0, f.badge(seat, f.now.buried[seat]))
	end := f.drawCanteen(c.Row(0), seat, wide)

	name, state := theme.Strong(f.name(seat)), f.state(seat)
	if seat == f.now.Turn {
		name = theme.Lit.Paint(name)
		c.Text(1, 1, theme.Lit.Paint(f.env.G(theme.GlyphRight)))
	} else if f.isBot(seat) {
		c.Text(0, 1, theme.Quiet.Paint(f.T("desert-table.bot")))
	}
	note := ""
	switch {
	case wide:
		note = lipgloss.PlaceHorizontal(len("b2 x shaded"), lipgloss.Left, theme.Quiet.Paint(player.At.String())+" "+state[0])
		state = []string{""}
	case c.H == 1 && player.Gear.Len() > 0:
		note = inkGear.Paint(f.env.G(glyphGear) + strconv.Itoa(player.Gear.Len()))
	}
	c.Sub(4, 0, end-4, 1).Ends(0, name, note)

	hand := c.Sub(4, 1, c.W-4, 1)
	chips := f.chips(seat, "desert.gear.")
	if chipsWidth(chips)+lipgloss.Width(state[0]) > hand.W {
		chips = f.chips(seat, "desert-table.gear.")
	}
	x := 0
	if flag := fitting(hand.W-chipsWidth(chips)-1, state...); flag != "" {
		x = hand.Text(0, 0, flag) + 1
	}
	x += f.drawHand(hand.Sub(x, 0, hand.W-x, 1), seat, chips)
	hand.Sub(0, 0, hand.W-1, 1).Right(0, theme.Quiet.Paint(fitting(hand.W-x-2, f.captions(seat, wide)...)))
	if f.now.during(desert.GearDrawn) && f.now.beat.Seat == seat {
		hand.Tint(inkGear, 0.6*f.now.pulse())
	}
}

// drawCanteen draws a player's water at the right of a row, and returns the
// column where it starts.
func (f *frame) drawCanteen(row canvas.Canvas, seat game.Seat, wide bool) int {
	player, gap := f.now.Players[seat], ""
	if wide {
		gap = " "
	}
	count := theme.Water.Bold().Render(fmt.Sprint(player.Water, " "))
	if player.Water <= 1 {
		count = theme.Danger.Bold().Render(fmt.Sprint(player.Water, "!"))
	}
	pips := f.canteen(player, gap)
	if colour, chosen := f.highlight(item{seat, water}); chosen {
		pips = picked(f.env.Theme, colour, pips)
	} else {
		pips = " " + pips
	}
	w := int(desert.WaterCarrier.Canteen())*(1+len(gap)) + 4
	c := row.Sub(row.W-w, 0, w, 1)
	c.Ends(0, "", count)
	c.Text(0, 0, pips)
	if b := f.now.beat; f.now.playing && b.before.Players[seat].Water != b.after.Players[seat].Water {
		flash := theme.Water
		if b.after.Players[seat].Water < b.before.Players[seat].Water {
			flash = theme.Danger
		}
		c.Tint(flash, 0.7*f.now.pulse())
	}
	ui.OnClick(c, func(click ui.Click) { f.clickItem(item{seat, water}, click) })
	return row.W - w
}

// highlight is the colour of an item that the cursor or the hint is on.
func (f *frame) highlight(i item) (theme.Colour, bool) {
	if f.mode != onBoard && f.item == i {
		return theme.Cursor, true
	}
	a, hinted := f.hinted()
	return theme.Good, hinted && a.Verb.Free() && itemOf(a) == i
}

// state tells the most pressing thing about where a player stands, in words and
// as a sign.
func (f *frame) state(seat game.Seat) []string {
	say := func(colour theme.Colour, glyph theme.Glyph, word string) []string {
		return []string{colour.Paint(f.env.G(glyph) + " " + f.T("desert-table.state."+word)), colour.Paint(f.env.G(glyph))}
	}
	player := f.now.Players[seat]
	switch {
	case f.now.Outcome == desert.LostToThirst && slices.Contains(f.v.Parched(), seat):
		return say(theme.Danger, glyphSun, "dry")
	case seat == f.passenger:
		return say(theme.Cursor, theme.GlyphUp, "carried")
	case player.Shield:
		return say(theme.Good, glyphSun, "shield")
	case f.now.buried[seat]:
		return say(theme.Danger, glyphBlocked, "buried")
	case f.v.Sheltered(seat) && player.At == f.v.Players[seat].At:
		return say(theme.Good, glyphTunnel, "shaded")
	}
	return []string{""}
}

// captions tell what a player is and does, from the longest way to nothing.
func (f *frame) captions(seat game.Seat, wide bool) []string {
	role, who := f.now.Players[seat].Role, f.scene.Players[seat]
	var bot, name, knack string
	if f.isBot(seat) {
		bot = f.T("common.level." + who.Bot.String())
	}
	if who.Name != "" {
		name = f.Say(words.Role(role))
	}
	if wide {
		knack = f.T("desert-table.knack." + role.String())
	}
	if job := theme.Lit.Paint(f.job(seat)); job != "" {
		return []string{spaced(", ", bot, job), job, ""}
	}
	return []string{spaced(", ", bot, name, knack), spaced(", ", bot, name), name, ""}
}

// chip is one kind of card in a hand, as it is drawn.
type chip struct {
	item
	text string
}

// chips paints a hand with the names under a prefix of the catalogue.
func (f *frame) chips(seat game.Seat, names string) []chip {
	hand := f.now.Players[seat].Gear
	var chips []chip
	for _, gear := range slices.Compact(hand.Cards()) {
		text := f.T(names + gear.String())
		if hand[gear] > 1 {
			text += f.env.G(theme.GlyphTimes) + fmt.Sprint(hand[gear])
		}
		if colour, chosen := f.highlight(item{seat, gear}); chosen {
			text = picked(f.env.Theme, colour, text)
		} else {
			text = inkGear.Paint(f.env.G(glyphGear)+text) + " "
		}
		chips = append(chips, chip{item{seat, gear}, text})
	}
	return chips
}

func chipsWidth(chips []chip) int {
	width := 0
	for _, c := range chips {
		width += lipgloss.Width(c.text)
	}
	return width
}

// drawHand draws as many cards as fit, always with the highlighted one, counts
// the rest, and returns the column after them.
func (f *frame) drawHand(c canvas.Canvas, seat game.Seat, chips []chip) int {
	hidden := 0
	for len(chips) > 1 && chipsWidth(chips)+min(hidden, 1)*len("+10") > c.W+1 {
		drop := len(chips) - 1
		if _, chosen := f.highlight(chips[drop].item); chosen {
			drop = 0
		}
		hidden += int(f.now.Players[seat].Gear[chips[drop].gear])
		chips = slices.Delete(chips, drop, drop+1)
	}
	x := 0
	for _, chip := range chips {
		ui.OnClick(c.Sub(x, 0, lipgloss.Width(chip.text), 1), func(click ui.Click) { f.clickItem(chip.item, click) })
		x = c.Put(x, 0, chip.text, theme.Plain)
	}
	if hidden > 0 {
		x = c.Put(x, 0, "+"+strconv.Itoa(hidden), inkGear.Bold())
	}
	return x
}
