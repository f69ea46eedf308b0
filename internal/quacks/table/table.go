package table

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/words"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// page is what fills the screen.
type page uint8

const (
	pageFortune page = iota
	pagePot
	pageColumns
	pageSheet
	pageShop
	pageEnd
)

// Table is the title's table.Table.
type Table struct {
	scene *table.Scene
	env   *ui.Env

	// view is the latest view, and latest its picture.
	view   *quacks.View
	latest *picture
	// shown is how far the story has got once its beats are played. While it is
	// on hold, cues has the rest.
	shown *picture
	timelines
	hold hold
	cues []cue
	// shopped is the last round whose sheet has given way to the shop.
	shopped int

	// seat is whose pot the pot page shows.
	seat game.Seat
	// peeking is true while that page has been opened from another one.
	peeking bool
	// inspecting is true while the arrows move a cursor, at the index looked.
	inspecting bool
	looked     int

	answers [quacks.MaxSeats]ui.List
	basket  basket
	// cards holds round 9's secret choices until they are turned over.
	cards [quacks.MaxSeats]card
	// running marks the seats that draw while it is safe, and brisk is true while they do.
	running [quacks.MaxSeats]bool
	brisk   bool
	// menus marks the seats that are choosing among their extras.
	menus [quacks.MaxSeats]bool
	// refused holds the metals whose witch each seat has turned down, and beckons
	// marks the seats that want to be asked this round all the same.
	refused [quacks.MaxSeats]quacks.Pennies
	beckons [quacks.MaxSeats]bool
	// closed is true once the last sheet has given way to the ending, which recap tells.
	closed bool
	recap  *words.Recap
}

// timelines holds the table's animation, and that of each pot while they stand side by side.
type timelines struct {
	beats *ui.Timeline[beat]
	lanes [quacks.MaxSeats]*ui.Timeline[beat]
}

func newTimelines(env *ui.Env) timelines {
	t := timelines{beats: ui.NewTimeline[beat](env)}
	for seat := range t.lanes {
		t.lanes[seat] = ui.NewTimeline[beat](env)
	}
	return t
}

// Init starts nothing: a table waits for its Jump.
func (t *Table) Init() tea.Cmd { return nil }

// Update follows the match.
func (t *Table) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case table.Jump:
		t.show(msg.View)
	case table.Step:
		t.play(msg)
	}
	return t, nil
}

func (t *Table) show(view game.View) {
	var told []quacks.Event
	for event := range t.scene.Past() {
		if told = append(told, event.(quacks.Event)); told[len(told)-1].Kind == quacks.RoundBegan {
			break
		}
	}
	slices.Reverse(told)
	t.Finish()
	before, now := t.view, view.(*quacks.View)
	*t = Table{scene: t.scene, env: t.env, timelines: t.timelines, closed: now.Over && !t.scene.ReadOnly, seat: t.seat, view: now, latest: pictureOf(now, told)}
	if t.shown = t.latest; now.Step >= quacks.StepE {
		t.shopped = now.Round
	}
	t.seat = t.seatAfterJump(before)
	if now.Edition == quacks.Base {
		return
	}
	for event := range t.scene.Past() {
		t.hear(event.(quacks.Event))
	}
	// Or undo could never get back past a witch who was sent away.
	if asked := now.Asked(); asked != game.NoSeat {
		t.beckons[asked] = now.Players[asked].Prompt.Invites()
	}
}

// Face shows a seat's pot.
func (t *Table) Face(seat game.Seat) {
	t.seat, t.peeking = seat, t.peeking || t.together() && t.page() == pageColumns && !t.inSecret(t.shown)
}

// seatAfterJump prefers the pot of the move that was taken back or replayed.
func (t *Table) seatAfterJump(before *quacks.View) game.Seat {
	if t.spectating() {
		if e, found := t.shown.lastOf(game.NoSeat, quacks.Placed, quacks.Stopped, quacks.Returned, quacks.SetAside); found {
			return e.Seat
		}
	}
	active := t.active()
	for _, seat := range active {
		if before != nil && before.Round == t.view.Round && before.Players[seat] != t.view.Players[seat] {
			return seat
		}
	}
	switch {
	case before != nil && slices.Contains(active, t.seat):
		return t.seat
	case len(active) > 0:
		return active[0]
	}
	return t.firstPerson(t.view)
}

// afterMoveOf drops what the seat had in hand, now that it has moved.
func (t *Table) afterMoveOf(seat game.Seat) {
	t.cards[seat], t.answers[seat], t.menus[seat] = noCard, ui.List{}, false
	if seat == t.decider() {
		t.basket, t.inspecting = basket{}, false
		t.peeking = t.peeking && t.view.Step == quacks.StepBrew
	}
}

// Busy reports whether the table is animating.
func (t *Table) Busy() bool {
	return t.beats.Busy() || slices.ContainsFunc(t.lanes[:], (*ui.Timeline[beat]).Busy)
}

// Finish ends the animation.
func (t *Table) Finish() {
	t.beats.Finish()
	for _, lane := range t.lanes {
		lane.Finish()
	}
}

// Holding reports whether a result is waiting for Enter.
func (t *Table) Holding() bool { return t.hold != noHold }

// Seat is the person who has the keyboard.
func (t *Table) Seat() game.Seat {
	active := t.active()
	if t.page() == pageColumns {
		if waiting := t.undecided(); len(waiting) > 0 && !slices.Contains(waiting, t.seat) {
			return waiting[0]
		}
	}
	switch {
	case slices.Contains(active, t.seat):
		return t.seat
	case len(active) > 0:
		return active[0]
	}
	return game.NoSeat
}

// Topic is the reference's word for what is in hand.
func (t *Table) Topic() string {
	player := &t.shown.Players[t.decider()]
	switch page := t.page(); {
	case page == pageShop:
		return t.inHand().String()
	case t.inspecting && t.shown.pots[t.seat][t.looked] != quacks.NoChip:
		return t.shown.pots[t.seat][t.looked].String()
	case player.Prompt != quacks.NoPrompt:
		return player.Prompt.Asker()
	case page == pageFortune && t.shown.Fortune != quacks.NoFortune:
		return t.shown.Fortune.String()
	case page == pageSheet, page == pageEnd:
		return "scoring"
	case player.Exploded:
		return "exploded"
	}
	return "draw"
}

func (t *Table) page() page {
	if !t.peeking && t.hold == noHold && t.shopper() != game.NoSeat {
		return pageShop
	}
	return t.pageOf(t.shown)
}

func (t *Table) pageOf(pic *picture) page {
	switch {
	case t.peeking:
		return pagePot
	case t.closed && pic.Over:
		return pageEnd
	case pic.Step == quacks.StepFortune:
		return pageFortune
	case pic.Step >= quacks.StepA:
		return pageSheet
	case t.sideBySide(pic):
		return pageColumns
	}
	return pagePot
}

// sideBySide reports whether a brew shows every pot at once.
func (t *Table) sideBySide(pic *picture) bool { return t.together() || t.inSecret(pic) }

// inSecret reports whether draws and stops are chosen under cupped hands. One
// person has nobody to hide from, and goes on at their own pot.
func (t *Table) inSecret(pic *picture) bool {
	return pic.Round == quacks.Rounds && pic.Step == quacks.StepBrew && (t.scene.ReadOnly || len(t.people()) != 1)
}

func (t *Table) turnTo(seat game.Seat) {
	t.seat, t.inspecting = seat, false
}

// open shows a seat's pot, from whatever page.
func (t *Table) open(seat game.Seat) {
	t.peeking = t.peeking || t.page() != pagePot
	t.turnTo(seat)
}

// hinted reports whether the hint is this action.
func (t *Table) hinted(action quacks.Action) bool {
	return t.scene.Hint != nil && *t.scene.Hint == action.Move()
}
