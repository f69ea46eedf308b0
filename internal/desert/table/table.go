// Package table draws Forbidden Desert's table, and turns keys and clicks
// into its moves. It decides no rule: it asks the view what is legal, and plays
// a move on a copy to say what it would do.
package table

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/desert/words"
	"caravan/internal/game"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// mode is what the arrows are moving.
type mode uint8

const (
	onBoard mode = iota
	// onItems is the cursor on someone's water or gear.
	onItems
	// aiming is the cursor on the target of the chosen gear card.
	aiming
)

// gesture is how far the people at the table have got in choosing a move.
type gesture struct {
	mode           mode
	cursor, target desert.Cell
	item           item
	// passenger rides with the Climber until set down.
	passenger game.Seat
	// question is open over the mode, with the cursor on its choice.
	question question
	choice   int
	// held is true while a hand-over or the end waits for Enter.
	held bool
	// pointing is the job whose tile is being chosen, or nil.
	pointing *bot.Order
}

// tabletop is the title's table.Table.
type tabletop struct {
	gesture
	scene *table.Scene
	env   *ui.Env
	v     *desert.View
	// cards are the storm cards drawn in the latest storm phase.
	cards []desert.Card
	// news is what the last move did, until the cursor moves on.
	news []desert.Event
	// byBot is true if a bot made that move.
	byBot bool
	beats *ui.Timeline[beat]
	risk  risk
	// paused is true while people have stopped play that runs by itself.
	paused bool
	// slot is how long the last move stays on show while it runs.
	slot     time.Duration
	said     speech
	recap    recap
	forecast forecast
	pawns    []pawn
	// setDown is the passenger that the last Jump dropped.
	setDown game.Seat
	// rehearsal, when set, takes the actions in place of the match; see KeysFor.
	rehearsal func(desert.Action)
}

// T words a message, knowing the players' names.
func (t *tabletop) T(id string, args ...any) string { return t.scene.Narrator.T(id, args...) }

// Say words a message, knowing the players' names.
func (t *tabletop) Say(message game.Message) string { return t.scene.Narrator.Say(message) }

// Init starts nothing: a table waits for its Jump.
func (t *tabletop) Init() tea.Cmd { return nil }

// Update follows the match.
func (t *tabletop) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case table.Jump:
		t.show(msg.View)
	case table.Step:
		t.play(msg)
	case table.Undone:
		t.undone(msg.Moves)
	}
	return t, nil
}

func (t *tabletop) show(view game.View) {
	t.beats.Finish()
	t.v, t.cards, t.news = view.(*desert.View), nil, nil
	t.gesture, t.setDown = gesture{passenger: game.NoSeat}, t.passenger
	t.said, t.slot = speech{}, 0
	t.settle(true)
	if t.v.Phase != desert.StormPhase {
		return
	}
	for event := range t.scene.Past() {
		switch e := event.(desert.Event); e.Kind {
		case desert.ActionsEnded:
			return
		case desert.CardDrawn:
			t.cards = slices.Insert(t.cards, 0, e.Card)
		}
	}
}

// play animates a step, and brings the gesture up to date with it.
func (t *tabletop) play(step table.Step) {
	before := t.v
	t.v, t.news, t.byBot = step.After.(*desert.View), nil, step.ByBot
	if step.Before == nil {
		return
	}
	for _, event := range step.Events {
		t.news = append(t.news, event.(desert.Event))
	}
	if before.Phase == desert.ActionPhase {
		t.cards = nil
	}
	flows, newTurn := t.scene.Flows(), t.v.TurnNumber != before.TurnNumber
	if t.slot = t.lasts(breathLasts); step.ByBot {
		t.slot = t.slotOf(before, step.Move)
	}
	t.cards = t.animate(before, flows && step.ByBot && !t.v.Over())
	if _, drew := t.told(desert.CardDrawn); drew || !step.ByBot || t.v.Phase != before.Phase || !t.botsTurn() {
		t.said = speech{}
	}
	if t.forecast > forecastOdds && t.v.DeckSize() != before.DeckSize() {
		t.forecast = noForecast
	}
	if t.paused = t.paused && t.unattended(); flows && newTurn && !t.unattended() {
		// The recap needs the cards' room.
		t.cards = nil
	}
	t.held = !t.scene.ReadOnly && (t.v.Over() || newTurn && !step.ByBot && !flows)
	if _, gave := t.told(desert.WaterGiven, desert.GearGiven); newTurn || t.held || !gave && !step.ByBot {
		t.mode = onBoard
	}
	mover := t.v.Mover()
	if newTurn || t.v.Over() || mover != before.Mover() {
		t.passenger = game.NoSeat
	}
	t.settle(newTurn || mover != before.Mover() || t.v.Players[mover].At != before.Players[mover].At)
}

// settle drops whatever part of the gesture the view no longer allows.
func (t *tabletop) settle(recentre bool) {
	at := t.v.Players[t.v.Mover()].At
	if recentre {
		t.cursor = at
	}
	if t.passenger != game.NoSeat && t.v.Players[t.passenger].At != at {
		t.passenger = game.NoSeat
	}
	if !slices.Contains(t.itemsOf(t.item.seat), t.item) {
		t.mode, t.item = onBoard, item{t.item.seat, water}
	}
	t.question = noQuestion
	if t.v.Peeking > 0 && !t.botsTurn() && !t.scene.ReadOnly {
		t.question, t.choice = askSink, int(t.v.Peeking)
	}
}

// told finds the last move's first event of one of these kinds.
func (t *tabletop) told(kinds ...desert.EventKind) (desert.Event, bool) {
	return find(t.news, kinds...)
}

func find(events []desert.Event, kinds ...desert.EventKind) (desert.Event, bool) {
	for _, e := range events {
		if slices.Contains(kinds, e.Kind) {
			return e, true
		}
	}
	return desert.Event{}, false
}

// Busy reports whether something is moving.
func (t *tabletop) Busy() bool { return t.beats.Busy() }

// Finish ends the animation at once.
func (t *tabletop) Finish() { t.beats.Finish() }

// Holding is true for a hand-over, a pause or the end, and while a person reaches
// for water, gear or a tile, so that play does not go on under their hand.
func (t *tabletop) Holding() bool {
	reaching := t.mode != onBoard || t.pointing != nil
	return t.held || t.paused || reaching && (t.botsTurn() || t.scene.Flows() && t.unattended() && !t.scene.Waits())
}

// Seat is the person on turn.
func (t *tabletop) Seat() game.Seat {
	if t.botsTurn() {
		return game.NoSeat
	}
	return t.v.Turn
}

// Topic names the thing under the cursor.
func (t *tabletop) Topic() string {
	switch square := t.v.Board[t.cursor]; {
	case t.v.Over():
		return ""
	case t.mode != onBoard && t.item.gear == water:
		return "water"
	case t.mode != onBoard:
		return t.item.gear.String()
	case t.v.Pending() || t.question == askRole:
		return t.v.Players[t.v.Turn].Role.String()
	case t.v.Phase == desert.StormPhase:
		return "storm"
	case square.Sand >= desert.BlockingSand:
		return "sand"
	case square.Tile == desert.Unknown:
		return "excavate"
	case square.Tile == desert.WaterMark:
		return desert.Well.String()
	default:
		return square.Tile.String()
	}
}

func (t *tabletop) isBot(seat game.Seat) bool { return t.scene.Players[seat].Bot != game.Person }

// barred reports whether an action is for a bot to choose. Its water and gear are not, outside a lesson.
func (t *tabletop) barred(a desert.Action) bool {
	if a.Verb.Free() {
		return t.isBot(a.Seat) && !t.scene.Friendly()
	}
	return a.Verb != desert.Storm && t.isBot(a.Seat) && (a.Seat != t.v.Turn || t.botsTurn())
}

// why tells why a person cannot take an action now, and is empty if they can.
func (t *tabletop) why(a desert.Action) string {
	if t.barred(a) {
		return t.T("desert-table.bots-own", "Who", a.Seat)
	}
	return t.refusal(a, t.v.Refuse(a))
}

func (t *tabletop) refusal(a desert.Action, refusal desert.Refusal) string {
	if refusal == desert.Allowed {
		return ""
	}
	return words.Words{}.Refusal(t.scene.Narrator.Printer, t.v, a.Move(), refusal)
}

// submit plays one gesture's actions.
func (t *tabletop) submit(actions ...desert.Action) {
	if t.rehearsal != nil {
		t.rehearsal(actions[0])
		return
	}
	moves := make([]game.Move, len(actions))
	for i, a := range actions {
		moves[i] = a.Move()
	}
	t.scene.Walk(moves...)
}

// preview returns what legal actions would do. Only what follows from the view
// may be read from it, since everything hidden is made up.
func (t *tabletop) preview(actions ...desert.Action) (*desert.View, []desert.Event) {
	state := t.v.Deal(0)
	var events []desert.Event
	for _, a := range actions {
		if state.Apply(a, &events) != desert.Allowed {
			break
		}
	}
	return &state.View, events
}

// hinted is the action that the hint suggests, if one is on show.
func (t *tabletop) hinted() (desert.Action, bool) {
	if t.scene.Hint == nil {
		return desert.Action{}, false
	}
	a, err := t.v.Action(*t.scene.Hint)
	return a, err == nil
}
