package table

import (
	"image"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// Board shows a match on its title's table, at any of its steps, with the log up
// to there. It takes no moves. A screen that embeds it is ui.Animated and ui.Roomy.
type Board struct {
	title Title
	match *match.Match
	scene *Scene
	table Table
	step  int
	log   log

	advice *Advice
	// coachAt is where this frame's table wants the coach.
	coachAt *image.Rectangle
}

// NewBoard returns a read-only table at the position after that many steps.
func NewBoard(env *ui.Env, title Title, m *match.Match, step int) *Board {
	b := newBoard(title, m, &Scene{Env: env, ReadOnly: true})
	b.Jump(step)
	return b
}

func newBoard(title Title, m *match.Match, scene *Scene) *Board {
	b := &Board{title: title, match: m, scene: scene}
	b.log.board, scene.board, scene.Players = b, b, m.Players
	b.rename()
	b.table = title.Look.NewTable(scene)
	return b
}

func (b *Board) rename() {
	b.scene.Narrator = text.NewNarrator(b.scene.Env.Lang(), b.title.Words, b.match.Players, b.match.At(0).View())
	b.log.forget()
}

// Narrator words the match in the present language.
func (b *Board) Narrator() text.Narrator {
	if b.scene.Narrator.Lang() != b.scene.Env.Lang() {
		b.rename()
	}
	return b.scene.Narrator
}

// Step is how many of the match's steps have been shown.
func (b *Board) Step() int { return b.step }

// Shown is the position shown.
func (b *Board) Shown() game.View { return b.match.At(b.step).View() }

// Jump shows the position after that many steps, or the nearest there is.
func (b *Board) Jump(step int) {
	b.step = max(min(step, len(b.match.Steps())), 0)
	b.log.forget()
	b.log.show(b.step)
	b.table.Update(Jump{b.Shown()})
}

// Forward animates the next step, and is false at the end.
func (b *Board) Forward() bool {
	if b.step >= len(b.match.Steps()) {
		return false
	}
	b.advance()
	return true
}

func (b *Board) advance() Step {
	played := b.match.Steps()[b.step]
	step := Step{Move: played.Move, Events: played.Events, Before: b.Shown(), After: played.After.View(), ByBot: played.ByBot}
	b.step++
	b.table.Update(step)
	return step
}

// Face turns a table that shows one player's things at a time to a seat.
func (b *Board) Face(seat game.Seat) {
	if turning, turns := b.table.(interface{ Face(game.Seat) }); turns {
		turning.Face(seat)
	}
}

// Turns reports whether Face does anything.
func (b *Board) Turns() bool {
	_, turns := b.table.(interface{ Face(game.Seat) })
	return turns
}

// Busy reports whether a step is being animated.
func (b *Board) Busy() bool { return b.table.Busy() }

// Finish ends the animation at once.
func (b *Board) Finish() { b.table.Finish() }

// Room is the size that the table wants of a window.
func (b *Board) Room(w, h int) (width, height int) {
	if roomy, wants := b.table.(ui.Roomy); wants {
		return roomy.Room(w, h)
	}
	return ui.LargeWidth, ui.LargeHeight
}

// Body is the table as a screen's body, and its text for the frame.
func (b *Board) Body() (string, ui.Chrome) {
	env := b.scene.Env
	b.Narrator()
	if !b.Busy() {
		// The log would give away what an animation is still revealing.
		b.log.show(b.step)
	}
	b.coachAt = nil
	body, chrome := b.table.View(), b.table.Chrome()
	if b.advice != nil {
		body = env.Picture(env.W, env.Rows(), theme.Table, func(c canvas.Canvas) {
			c.Draw(0, 0, body)
			b.drawPointers(c)
			b.drawCoach(c, env.Covered(chrome))
		})
	}
	if b.match.Practice {
		chrome.Right = env.Join(theme.Luck.Bold().Render(env.T("table.practice")), chrome.Right)
	}
	return body, chrome
}

func (b *Board) side(c canvas.Canvas) {
	if b.advice == nil {
		b.scene.Log(c)
		return
	}
	b.coachAt = new(c.Bounds())
}

// LogKey opens the whole log.
func (b *Board) LogKey() ui.Binding {
	env := b.scene.Env
	return ui.Binding{
		Keys: ui.On("6"), Also: ui.On("l"), Label: env.T("table.log"), Help: env.T("table.help.log"), Right: true, Spare: 3,
		Do: func(ui.Key) { b.log.open(env) },
	}
}

// OddsKey turns the odds on and off.
func (b *Board) OddsKey() ui.Binding {
	env := b.scene.Env
	return ui.Binding{
		Keys: ui.On("7"), Also: ui.On("o", "x"), Label: env.T("table.odds"), Help: env.T("table.help.odds"), Right: true, Spare: 4,
		Do: func(ui.Key) {
			b.scene.Odds = !b.scene.Odds
			if b.scene.rememberOdds(); b.scene.Odds {
				env.Tell(env.T("table.odds-on"))
			} else {
				env.Tell(env.T("table.odds-off"))
			}
		},
	}
}

// RulesKey opens the reference at the topic in hand.
func (b *Board) RulesKey() ui.Binding {
	env := b.scene.Env
	return ui.Binding{
		Keys: ui.On("/"), Label: env.T("table.rules"), Help: env.T("table.help.rules"), Right: true, Spare: 5,
		Do: func(ui.Key) {
			env.Go(ui.Rules{Title: b.title.Name(), Topic: b.table.Topic(), View: b.Shown()})
		},
	}
}
