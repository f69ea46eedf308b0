package table

import (
	"cmp"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/ui"
)

// Options are what a Host does besides playing.
type Options struct {
	// Save, if set, keeps the match. The host tells its notices, and closes it.
	Save *store.Autosave
	// Lesson, if set, guides the whole match. There are then no questions to
	// confirm and no end screen, and leaving does not ask.
	Lesson Guide
	// Coach, if set, makes the Guide whose tips can be turned on and off.
	Coach func(env *ui.Env, m *match.Match) Guide
	// Coached starts with the Coach on.
	Coached bool
	// NoOdds starts with the odds off, even in a lesson or a solo game.
	NoOdds bool
}

// Host is the screen that plays a match on its title's table.
type Host struct {
	env     *ui.Env
	options Options
	board   *Board
	guide   Guide
	bots    botTurn
	// version changes with the position.
	version int
	// hinting counts the hints being worked out.
	hinting int
	// wantsHint is true from the key until the work has been started.
	wantsHint bool
	// advised is the hint on show, or nil.
	advised *advised
	// hurried is true while bots play without pausing, until a person is needed.
	hurried bool
	// ended is true once the end screen has been offered.
	ended bool
}

// NewHost returns the screen for a match.
func NewHost(env *ui.Env, title Title, m *match.Match, options Options) *Host {
	h := &Host{env: env, options: options, guide: options.Lesson}
	h.sit(title, m, !options.NoOdds && (options.Lesson != nil || m.Alone()))
	h.recall()
	if options.Lesson == nil && options.Coach != nil && options.Coached {
		h.guide = options.Coach(env, m)
	}
	if len(m.Steps()) == 0 && options.Lesson == nil && !m.HistoryLost() {
		h.board.table.Update(Step{Move: game.Move{Seat: game.NoSeat}, Events: m.Opening(), After: m.View()})
	}
	return h
}

func (h *Host) sit(title Title, m *match.Match, odds bool) {
	h.advised = nil
	h.board = newBoard(title, m, &Scene{Env: h.env, Odds: odds, host: h})
	h.Refresh()
}

// Match is the match being played.
func (h *Host) Match() *match.Match { return h.board.match }

// Narrator words the match in the present language.
func (h *Host) Narrator() text.Narrator { return h.board.Narrator() }

// SetMatch puts another match of the same title on the table, as a lesson does
// to go back or start again.
func (h *Host) SetMatch(m *match.Match) { h.sit(h.board.title, m, h.board.scene.Odds) }

// Retell leaves the table as it was just after the last move, with any result
// that waited for Enter then.
func (h *Host) Retell() {
	h.board.Jump(len(h.Match().Steps()) - 1)
	h.board.advance()
	h.Finish()
}

// Dismiss presses the table's own Enter, if a result is waiting for it.
func (h *Host) Dismiss() {
	if enter, bound := h.board.table.Keys().Find(ui.Enter); bound && h.Holding() {
		h.env.Press(enter, ui.Enter)
	}
}

// Refresh shows the match as it stands, after it was changed from outside.
func (h *Host) Refresh() {
	h.changed()
	h.board.Jump(len(h.Match().Steps()))
}

func (h *Host) changed() {
	h.version++
	h.ended, h.wantsHint = false, false
	h.bots = botTurn{since: h.env.Now(), flow: h.flows()}
	h.board.scene.Next = nil
	h.board.scene.Legal = h.Match().Legal()
	h.followHint()
}

// Play makes a move of any seat, without asking the guide.
func (h *Host) Play(move game.Move) error { return h.playIn(match.Manner{}, move) }

func (h *Host) playIn(manner match.Manner, move game.Move) error {
	if _, err := h.Match().PlayIn(manner, move); err != nil {
		return err
	}
	h.CatchUp()
	return nil
}

// CatchUp animates the steps that the table has not seen, among them any that
// the guide plays on the match when it hears of one.
func (h *Host) CatchUp() {
	h.changed()
	for h.board.step < len(h.Match().Steps()) {
		if step := h.board.advance(); h.guide != nil {
			h.guide.Played(step)
			h.board.scene.Legal = h.Match().Legal()
		}
	}
}

func (h *Host) submit(moves []game.Move) bool { return h.submitAs(moves, false) }

func (h *Host) submitAs(moves []game.Move, joined bool) bool {
	for i, move := range moves {
		manner := match.Manner{Joined: i > 0 && joined, Lent: h.options.Lesson == nil && h.Match().Borrowable(move)}
		var err error
		if !manner.Lent {
			// Parse refuses a person's move for a bot's seat.
			_, err = h.Match().Parse(move.String())
		}
		if err == nil && h.guide != nil && slices.Contains(h.board.scene.Legal, move) && !h.guide.Allow(move) {
			return false
		}
		if err == nil {
			err = h.playIn(manner, move)
		}
		if err != nil {
			h.refuse(err)
			return false
		}
	}
	return true
}

func (h *Host) why(err error) string {
	if err == nil {
		return ""
	}
	return h.board.Narrator().Why(h.Match().View(), err)
}

func (h *Host) refuse(err error) { h.env.Warn(h.why(err)) }

func (h *Host) confirm(question, yes string, moves []game.Move) {
	if h.options.Lesson != nil {
		h.submit(moves)
		return
	}
	h.env.Confirm(question, yes, func() { h.submit(moves) })
}

// KeysFor lists the keys that would make a legal move from the table as it is.
// Outside a lesson, a question to confirm may follow them.
func (h *Host) KeysFor(move game.Move) []ui.Key { return h.board.table.KeysFor(move) }

// Face turns the table to a seat; see Board.Face.
func (h *Host) Face(seat game.Seat) { h.board.Face(seat) }

// Holding reports whether a result on the table is waiting for Enter.
func (h *Host) Holding() bool { return h.board.table.Holding() }

// Busy reports whether the table is animating.
func (h *Host) Busy() bool { return h.board.Busy() }

// Finish ends the table's animation.
func (h *Host) Finish() { h.board.Finish() }

// Room is the size that the table wants of a window.
func (h *Host) Room(w, height int) (int, int) { return h.board.Room(w, height) }

// Init has nothing to start: the bots begin with the first ui.Tick.
func (h *Host) Init() tea.Cmd { return nil }

// Update takes keys, the clock, and what the bots have thought of.
func (h *Host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.Tick:
		wait := h.tick()
		return h, tea.Batch(h.env.After(wait), h.askBots(), h.askHint(), h.askGuide())
	case botMoved:
		if msg.stamp == h.stamp() {
			h.takeProposal(msg)
		}
	case hinted:
		h.takeHint(msg)
	case thought:
		msg()
	case ui.Closed:
		h.close()
	}
	return h.env.Handle(h, msg), nil
}

// stamp tells one position of one table from every other, so that slow work can tell it is stale.
type stamp struct {
	host    *Host
	version int
}

func (h *Host) stamp() stamp { return stamp{h, h.version} }

func (h *Host) close() {
	h.version++
	if h.options.Save == nil {
		return
	}
	if err := h.options.Save.Close(); err != nil {
		h.env.Warn(h.env.Error(err))
	}
}

// tick tells of trouble in saving, runs the bots, and offers the end screen.
func (h *Host) tick() time.Duration {
	if h.options.Save != nil {
		if notice, due := h.options.Save.Notice(); due {
			h.env.Warn(h.env.Say(notice))
		}
	}
	wait := h.runBots()
	if !h.ended && h.options.Lesson == nil && !h.waiting() && h.Match().Over() {
		h.openEnd()
	}
	return wait
}

// waiting reports whether people are still taking something in.
func (h *Host) waiting() bool {
	return h.wantsHint || h.hinting > 0 || h.listing() || h.Busy() || h.Holding() || h.guide != nil && h.guide.Holding()
}

// View is the table in its frame.
func (h *Host) View() string {
	b := h.board
	b.advice, b.scene.Points = nil, nil
	if h.guide != nil {
		b.advice = h.guide.Advice()
	}
	if b.advice != nil && b.advice.Waits && h.Holding() {
		b.advice = nil
	}
	if b.advice = cmp.Or(h.hintAdvice(), b.advice); b.advice != nil {
		b.scene.Points = b.advice.Points
	}
	body, chrome := b.Body()
	if b.advice != nil && b.advice.Heading != "" {
		chrome.Right = b.advice.Heading
	}
	return h.env.Frame(chrome, body, h.Keys())
}
