package table

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// question is a last choice that a gesture needs, named as in the catalogue.
type question string

const (
	noQuestion   question = ""
	askRole      question = "role"
	askGuide     question = "guide"
	askPassenger question = "passenger"
	askPart      question = "part"
	askReceiver  question = "receiver"
	askCompany   question = "company"
	// askSink is the engine's own question during a peek, so it has no way back.
	askSink question = "sink"
)

// choices lists the legal actions that a question chooses between. Those of
// askPassenger only name the passenger of moves yet to be made.
func (t *tabletop) choices(q question) []desert.Action {
	var actions []desert.Action
	switch q {
	case askPassenger:
		mover := t.v.Mover()
		for _, seat := range t.v.SeatsAt(t.v.Players[mover].At) {
			if seat != mover {
				actions = append(actions, t.act(desert.Move).With(seat))
			}
		}
		return actions
	case askRole:
		actions = []desert.Action{t.act(desert.Calm), t.act(desert.Peek)}
	case askGuide:
		actions = t.toOthers(t.act(desert.Guide))
	case askPart:
		actions = t.takes()
	case askReceiver:
		actions = t.toOthers(t.item.give())
	case askCompany:
		alone := t.item.play().At(t.target)
		actions = append([]desert.Action{alone}, t.toOthers(alone)...)
	case askSink:
		actions = t.v.TurnActions(nil)
	}
	return slices.DeleteFunc(actions, func(a desert.Action) bool { return t.v.Refuse(a) != desert.Allowed })
}

func (t *tabletop) ask(q question) { t.question, t.choice = q, 0 }

// askIfMany does not trouble people with a question that has one answer.
func (t *tabletop) askIfMany(q question) {
	t.ask(q)
	if len(t.choices(q)) == 1 {
		t.choose(0)
	}
}

func (t *tabletop) choose(i int) {
	q := t.question
	a := t.choices(q)[i]
	if q != askSink {
		t.question = noQuestion
	}
	if q == askPassenger {
		t.passenger = a.Other
		return
	}
	t.submit(a)
}

// numbered is how many of the choices have a digit: all but keeping peeked cards.
func (t *tabletop) numbered() int {
	if t.question == askSink {
		return int(t.v.Peeking)
	}
	return len(t.choices(t.question))
}

func (t *tabletop) questionKeys() ui.Keys {
	count := len(t.choices(t.question))
	arrows := ui.Binding{Keys: ui.On(ui.Up, ui.Down), Also: ui.On(ui.Left, ui.Right), Label: t.T("desert-table.key.choose"), Do: func(key ui.Key) {
		x, y := key.Delta()
		t.choice = (t.choice + x + y + count) % count
	}}
	enter := ui.Binding{Keys: ui.On(ui.Enter), Label: t.T("desert-table.key.confirm"), Lit: true, Answer: true, Do: func(ui.Key) { t.choose(t.choice) }}
	digits := ui.Binding{Hidden: true}
	for i := range t.numbered() {
		digits.Also = append(digits.Also, ui.Digit(i+1))
	}
	digits.Do = func(key ui.Key) { t.choose(slices.Index(digits.Also, key)) }
	if t.question != askSink {
		return ui.Keys{arrows, enter, digits, t.backKey(func() { t.question = noQuestion })}
	}
	arrows.Keys, arrows.Also = arrows.Also, arrows.Keys
	if enter.Label = t.T("desert-table.key.sink"); t.choice == t.numbered() {
		enter.Label = t.T("desert-table.key.keep")
	}
	return ui.Keys{arrows, enter, digits}
}

func (t *tabletop) choiceLabel(a desert.Action) string {
	switch {
	case a.Other != game.NoSeat:
		player := t.v.Players[a.Other]
		label := t.badge(a.Other, false) + " " + t.name(a.Other)
		if a.Verb == desert.GiveWater {
			label += "  " + t.canteen(player, "")
		}
		return label
	case a.Verb == desert.Take:
		return partColours[a.Part].Paint(t.env.G(partGlyphs[a.Part]) + " " + t.Say(words.Part(a.Part)))
	case a.Verb == desert.Play:
		return t.T("desert-table.alone")
	}
	return t.T("desert.move." + a.Verb.String())
}

// drawQuestion opens a short list over the half of the board that is not in use.
func (t *tabletop) drawQuestion(board canvas.Canvas) {
	title, choices := t.T("desert-table.ask."+string(t.question)), t.choices(t.question)
	labels, width := make([]string, len(choices)), lipgloss.Width(title)
	for i, a := range choices {
		labels[i] = theme.Strong(string(ui.Digit(i+1))) + "  " + t.choiceLabel(a)
		width = max(width, lipgloss.Width(labels[i]))
	}
	w, h := min(width+6, board.W), len(labels)+2
	y := board.H - h
	if focus, _ := t.focus(); focus.Row() > desert.Side/2 {
		y = 1
	}
	for i, label := range labels {
		if labels[i] = t.env.Ends(w-2, "  "+label, ""); i == t.choice {
			labels[i] = t.env.Select(labels[i])
		}
		labels[i] = t.env.Button(labels[i], ui.Digit(i+1))
	}
	box := board.Sub((board.W-w)/2, y, w, h)
	box.Fill(theme.Table)
	box.Draw(0, 0, t.env.Clickable(t.env.Window(title, strings.Join(labels, "\n")), func(ui.Click) {}))
}
