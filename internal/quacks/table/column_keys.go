package table

import (
	"slices"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// foot is a seat's keys and, in the last round, its card.
func (f *column) foot(width int) []string {
	rows := 1
	if width < tinyPot.size.X-2 {
		rows = 2
	}
	player := &f.pic.Players[f.seat]
	var items []string
	switch {
	case !f.t.isPerson(f.seat):
		items = theme.Wrap(f.seatNote(f.seat), width)
	case len(f.choices) > 0:
		items = []string{f.keyCap(fingerStop, "next"), f.keyCap(fingerFlask, "answer")}
	case f.t.canBeckon(f.seat):
		items = []string{f.offers(f.seat), f.keyCap(fingerFlask, map[bool]string{false: "witch", true: "beckoned"}[f.t.beckons[f.seat]])}
	case f.t.scene.ReadOnly, player.Stopped, player.Exploded:
	default:
		items = []string{f.keyCap(fingerStop, "stop"), f.keyCap(fingerDraw, "draw"), f.keyCap(fingerFlask, f.t.thirdKey(f.seat)), f.keyCap(fingerSafe, "safe-short")}
	}
	lines := make([]string, rows)
	if copy(lines, flow(items, width)); len(items) == 4 && rows == 2 {
		left := min(max(lipgloss.Width(items[0]), lipgloss.Width(items[2]))+2, width-lipgloss.Width(items[3]))
		lines = []string{f.Ends(min(left, width-lipgloss.Width(items[1])), items[0], "") + items[1], f.Ends(left, items[2], "") + items[3]}
	}
	if card := f.card(width); card != "" {
		lines = append([]string{card}, lines...)
	}
	return lines
}

// keyCap is one of the seat's keys with its label, dimmed while it would be refused.
func (f *column) keyCap(key finger, name string) string {
	label, style, asked := f.word("key."+name), theme.Seat(int(f.seat)).Badge(), len(f.choices) > 0
	switch action := key.action(f.seat); {
	case asked, f.pic.Players[f.seat].Stopped, f.t.detours(f.seat, key):
	case key == fingerFlask && !f.pic.Players[f.seat].Flask, !f.moving && (key == fingerSafe && !f.t.safe(f.seat) || f.t.view.Refuse(action).Refused()):
		label, style = theme.Disabled.Paint(label), theme.Disabled.Style()
	case key != fingerSafe && f.t.hinted(action):
		label = f.Picked(theme.Good).Render(label)
	}
	text := style.Render(string(f.t.keyOf(f.seat, key)))
	if lipgloss.Width(label) == len([]rune(f.word("key."+name))) {
		// Wide letters stand apart from the key as they are, and need the room.
		text += " "
	}
	if text += label; f.t.hidden() && key != fingerFlask {
		// A click could be seen.
		return f.t.env.Clickable(text, func(ui.Click) {})
	}
	return f.t.env.Button(text, f.t.keyOf(f.seat, key))
}

// flow sets items side by side, on as many lines as they need.
func flow(items []string, width int) (lines []string) {
	for _, item := range items {
		switch last := len(lines) - 1; {
		case item == "":
		case last >= 0 && lipgloss.Width(lines[last]+item)+2 <= width:
			lines[last] += "  " + item
		default:
			lines = append(lines, item)
		}
	}
	return lines
}

// columnsStatus tells of a question in full, or else of the race for the die.
func (f *frame) columnsStatus() string {
	if seat := f.t.asking(); seat != game.NoSeat && !f.t.lanes[seat].Busy() {
		return f.say.Name(seat) + ": " + f.question(seat)
	}
	switch active := f.t.active(); {
	case f.t.hold != noHold && f.t.Busy():
	case f.t.hold != noHold:
		return f.fitting(f.word("status.hold.score"), f.dieStatus())
	case len(active) == 0:
		return f.waitingFor()
	case f.t.hidden():
		return f.secretStatus()
	case f.t.inSecret(f.pic):
		return f.fitting(f.word("status.last-one", "Who", active[0]), f.dieStatus())
	case f.dieStatus() == "":
		return f.word("status.own-keys")
	}
	return f.dieStatus()
}

// dieStatus says who leads for the bonus die, and what the last to move lacks.
func (f *frame) dieStatus() string {
	leaders := slices.DeleteFunc(f.pic.TurnOrder(), func(seat game.Seat) bool { return !f.pic.leads(seat) })
	switch spaces := f.pic.behind(f.seat); {
	case len(leaders) == 0:
		return ""
	case spaces > 0 && !f.pic.Players[f.seat].Stopped:
		return f.word("status.die-behind", "Who", f.seat, "Count", spaces, "Other", leaders)
	}
	return f.word("status.die", "Who", leaders)
}
