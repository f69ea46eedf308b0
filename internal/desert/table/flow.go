package table

import (
	"time"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// How long things last while play runs by itself, in twelfths of the bots' pace.
// At the normal pace three storms and two bots' turns come to about 7 seconds.
const (
	twelfths = 12
	// A whole storm takes the same time however many cards it has, and so does an
	// action, however far it guides someone.
	stormLasts, actionLasts, guideLasts, stepLasts, freePlayLasts = 20, 5, 2, 1, 2
	// These are the pauses for reading a bot's plan, a change of plan, and its reason for dropping a job.
	planLasts, changeLasts, excuseLasts = 10, 3, 50
	// After a move of their own, people have this long to pause before the next card.
	breathLasts = 6
)

func (t *tabletop) lasts(count int) time.Duration {
	return t.env.Settings.Pace.Delay() * time.Duration(count) / twelfths
}

// slotOf is how long a move that nobody pressed a key for stays on show.
func (t *tabletop) slotOf(before *desert.View, move game.Move) time.Duration {
	switch a, _ := before.Action(move); {
	case a.Verb == desert.Storm:
		return t.lasts(stormLasts) / time.Duration(before.Level())
	case a.Verb == desert.End, a.Verb == desert.Pass:
		return 0
	case a.Verb == desert.Guide:
		return t.lasts(guideLasts)
	case before.Guided != game.NoSeat:
		return t.lasts(stepLasts)
	case a.Verb.Free(), a.Verb == desert.Sink:
		return t.lasts(freePlayLasts)
	}
	return t.lasts(actionLasts)
}

// Pause is the wait from the last move to the next that needs no key.
func (t *tabletop) Pause() time.Duration {
	if !t.scene.Flows() {
		return t.env.Settings.Pace.Delay()
	}
	return t.slot + t.lasts(t.speech().reading)
}

// unattended reports whether what comes next is a bot's to do, or the storm's.
func (t *tabletop) unattended() bool {
	return !t.v.Over() && (t.botsTurn() || t.v.Phase == desert.StormPhase)
}

// running reports whether play is going on by itself.
func (t *tabletop) running() bool {
	return t.scene.Flows() && t.unattended() && t.rehearsal == nil && !t.Holding() && !t.scene.Waits()
}

func (t *tabletop) runningKeys() ui.Keys {
	skip := t.binding("skip", ui.Enter, t.skip)
	skip.Lit = true
	// A key for the next decision goes there first, so that typing ahead plays the same game.
	ahead := ui.Binding{
		Also:   append(ui.Arrows(), keyDraw, keyDig, keyExcavate, keyRole, keyEnd, "8", "d", "e", "r", "t", "h"),
		Hidden: true,
		Do: func(key ui.Key) {
			if t.skip(); !t.running() {
				t.scene.Press(key)
			}
		},
	}
	return ui.Keys{skip, t.binding("pause", ui.Space, func() { t.paused = true }), t.itemsKey(), ahead}
}

func (t *tabletop) skip() {
	t.paused = false
	t.scene.Skip()
	if !t.v.Over() {
		t.Finish()
	}
}

func (t *tabletop) pausedKeys() ui.Keys {
	resume := t.binding("resume", ui.Space, func() { t.paused = false })
	resume.Lit = true
	keys := ui.Keys{resume, t.binding("skip", ui.Enter, t.skip), t.itemsKey()}
	if t.v.Phase == desert.StormPhase {
		draw := t.drawKey()
		draw.Keys = ui.On(keyDraw)
		return append(keys, draw)
	}
	return append(keys, t.arrowKeys(&t.cursor))
}

// draw turns a card, once the bots have used whatever water and gear they mean to.
func (t *tabletop) draw() {
	if t.rehearsal == nil && t.scene.Friendly() {
		paused, pile := t.paused, t.v.DeckSize()
		t.paused, t.mode = false, onBoard
		for played := true; played && t.v.DeckSize() == pile; {
			played = t.scene.PlayBot()
		}
		if t.paused = paused && t.unattended(); t.v.DeckSize() != pile || t.v.Over() || t.asking() {
			return
		}
	}
	t.submit(t.act(desert.Storm))
}

// undone keeps what an undo should not take away, and waits for the person who asked for it.
func (t *tabletop) undone(moves []game.Move) {
	t.paused = t.scene.Flows() && t.unattended()
	if len(moves) > 0 {
		if a, _ := t.v.Action(moves[0]); a.Verb == desert.Move {
			t.setDown = a.Other
		}
	}
	if mover := t.v.Players[t.v.Mover()]; mover.Role == desert.Climber && t.setDown != t.v.Mover() && !t.unattended() {
		t.passenger = t.setDown
		t.settle(false)
	}
}

func (t *tabletop) pausedStatus(width int) string {
	paused := theme.Lit.Bold().Render(t.T("desert-table.status.paused"))
	ways := t.speech().ways
	if t.v.Phase == desert.StormPhase {
		ways = []string{t.stormStatus(width - lipgloss.Width(paused) - 2)}
	}
	return spaced("  ", paused, fitting(width-lipgloss.Width(paused)-2, ways...))
}
