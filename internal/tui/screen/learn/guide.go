package learn

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// guide leads one lesson at a table.
type guide struct {
	env   *ui.Env
	title table.Title
	run   *lesson.Run
	host  *table.Host
}

// Holding is always true: a lesson's script moves the other seats.
func (*guide) Holding() bool { return true }

func (g *guide) Advice() *table.Advice {
	env, run, step := g.env, g.run, g.run.Step()
	advice := &table.Advice{Heading: g.heading(), Points: step.Point}
	advice.Step, advice.Steps = run.Progress()
	var aside bool
	if advice.Text, aside = run.Words(env.Printer); aside {
		advice.Title = env.T("lesson.aside")
	}
	switch move, told := run.Wanted(); {
	case run.Lost():
		advice.Points, advice.Ask = nil, env.T("lesson.try-again", "Back", env.Cap("9"), "Restart", env.Cap(ui.Enter))
	case told:
		advice.Ask, advice.Press = step.Task.In(env.Lang()), g.host.KeysFor(move)
	case step.Asks():
		advice.Ask = step.Task.In(env.Lang()) + "\n" + env.T("lesson.stuck", "Key", env.Cap("8"))
	default:
		advice.Press = ui.On(ui.Enter)
	}
	if run.Done() {
		advice.Title = env.G(theme.GlyphDone) + " " + env.T("lesson.done")
		if next := run.Next(); next != nil {
			advice.Ask = env.T("lesson.up-next", "Title", next.Title.In(env.Lang()))
		}
	}
	return advice
}

// heading gives the lesson's bare number where a busy top bar would cut its title.
func (g *guide) heading() string {
	title := theme.Text.Bold().Render(g.run.Title.In(g.env.Lang()))
	if full := g.env.Join(g.run.Heading(g.env.Printer), title); lipgloss.Width(full) <= g.env.W/3 {
		return full
	}
	number, of := g.run.Place()
	return fmt.Sprintf("%d/%d %s", number, of, title)
}

func (g *guide) Keys() ui.Keys {
	key := func(name string, b ui.Binding, do func()) ui.Binding {
		b.Label, b.Help = g.env.T("lesson.key."+name), g.env.T("lesson.help."+name)
		b.Do = func(ui.Key) { do() }
		return b
	}
	enter := ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Result: true}
	restart := ui.Binding{}
	var keys ui.Keys
	switch {
	case g.run.Lost():
		restart = enter
	case g.run.Done() && g.run.Next() == nil:
		keys = append(keys, key("list", enter, g.goOn))
	case g.run.Done():
		keys = append(keys, key("go-on", enter, g.goOn))
	case !g.run.Step().Asks():
		keys = append(keys, key("next", enter, g.readOn))
	}
	return append(keys,
		key("show", ui.Binding{Keys: ui.On("8"), Also: ui.On("h"), Right: true, Spare: 1, Hidden: !g.run.Step().Asks()}, g.show),
		key("back", ui.Binding{Keys: ui.On("9"), Also: ui.On("u"), Right: true, Spare: 2}, func() { g.run.Back(); g.restage() }),
		key("restart", restart, func() { g.run.Restart(); g.restage() }),
		key("skip", ui.Binding{}, g.goOn),
	)
}

func (g *guide) Allow(move game.Move) bool {
	if !g.run.Step().Asks() {
		g.env.Tell(g.env.T("lesson.read-first", "Key", g.env.Cap(ui.Enter)))
	}
	return g.run.Allow(move)
}

func (g *guide) Played(table.Step) { g.report(g.run.Played()) }

func (g *guide) readOn() {
	g.report(g.run.ReadOn())
	g.restage()
	g.host.CatchUp()
	if g.run.Step().Dismiss {
		g.host.Dismiss()
	}
}

// restage sets the table again if the run has gone back, or cut to another position.
func (g *guide) restage() {
	if g.host.Match() == g.run.Match() {
		return
	}
	g.host.SetMatch(g.run.Match())
	moved, dismissed := g.run.Staging()
	if moved {
		g.host.Retell()
	}
	for range dismissed {
		g.host.Dismiss()
	}
	g.host.Finish()
}

func (g *guide) report(err error) {
	switch {
	case err != nil:
		g.env.Warn(g.env.Error(err))
	case g.run.Earned():
		finish(g.env, g.run.Lesson)
	}
}

func (g *guide) show() {
	if !g.run.Step().Asks() {
		g.env.Tell(g.env.T("lesson.read-first", "Key", g.env.Cap(ui.Enter)))
		return
	}
	move, found := g.run.Show()
	if !found {
		g.restage()
		return
	}
	n := g.host.Narrator()
	label := n.Words.Move(n.Printer, g.run.Match().View(), move)
	// Results that wait for Enter, and any half-made gesture, would hide the move.
	g.host.Refresh()
	g.env.Tell(n.T("lesson.shown", "Who", move.Seat, "Move", label))
	g.report(g.host.Play(move))
}

// goOn leaves for the next lesson, or for the list after the last of a section.
func (g *guide) goOn() {
	env, next := g.env, g.run.Next()
	switch {
	case next == nil && env.Depth() > 1:
		env.Back()
	case next == nil:
		env.Switch(ui.Learn{Title: g.title.Name()})
	default:
		screen, err := open(env, g.title, next)
		if err != nil {
			env.Warn(env.Error(err))
			return
		}
		env.Replace(screen)
	}
}
