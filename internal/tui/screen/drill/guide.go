package drill

import (
	"strconv"
	"strings"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// guide sets and marks one drill at a table.
type guide struct {
	*session
	attempt *drill.Attempt
	host    *table.Host
	inRun   bool
	// place is how many of the run's drills came before.
	place int
	// shown is the solution's latest move, as worded when it was made.
	shown string
}

// Holding is always true: the other seats wait for the answer.
func (*guide) Holding() bool { return true }

// Resting is true once the table has no more moves to take.
func (g *guide) Resting() bool { return g.attempt.Decided() || g.attempt.Showing }

func (*guide) Played(table.Step) {}

func (g *guide) Allow(move game.Move) bool {
	if g.Resting() {
		g.env.Tell(g.env.T("drill.answered", "Next", g.env.Cap(ui.Enter), "Retry", g.env.Cap("9")))
		return false
	}
	play, barred := g.attempt.Try(move)
	if barred != nil {
		g.env.Tell(g.host.Narrator().Error(barred))
	}
	g.tellTrouble()
	return play
}

// counted reports whether the drill has had the verdict that counts.
func (g *guide) counted() bool { return !g.inRun || len(g.run.Results) > g.place }

func (g *guide) Advice() *table.Advice {
	a, n := g.attempt, g.host.Narrator()
	advice := &table.Advice{Heading: g.heading(), Title: n.Say(g.run.Title.ThemeName(a.Theme))}
	if g.inRun && !g.run.Survival {
		advice.Step, advice.Steps = g.place+1, drill.RunLength
	}
	switch {
	case a.Decided():
		advice.Text = g.verdict(n)
	case a.Showing:
		advice.Text = n.T("drill.step", "Number", len(a.Moves()), "Of", a.Length(), "Move", g.shown)
	default:
		if advice.Ask = n.Say(a.Task()); a.Again {
			advice.Text = n.T("drill.again")
		}
	}
	return advice
}

func (g *guide) heading() string {
	env, rating := g.env, theme.Text.Bold().Render(strconv.Itoa(g.run.Progress.Rating()))
	if g.inRun && g.counted() {
		rating += change(g.run.Results[g.place].Change)
	}
	if g.inRun && g.run.Survival {
		left := drill.Lives - g.run.Misses()
		rating = env.Join(env.T("drill.lives", "Solved", g.run.Solved(),
			"Lives", theme.Danger.Paint(strings.Repeat(env.G(theme.GlyphFull), left)+strings.Repeat(env.G(theme.GlyphEmpty), drill.Lives-left))), rating)
		return env.Join(g.attempt.RulesName(env.Printer), rating)
	}
	id := g.attempt.ID
	if g.attempt.Theme == drill.Own {
		id = ""
	}
	return env.Join(id, g.attempt.RulesName(env.Printer), rating)
}

// change paints a change of rating, after a space, or is empty for none.
func change(by int) string {
	switch {
	case by > 0:
		return " " + theme.Good.Paint(drill.Signed(by))
	case by < 0:
		return " " + theme.Danger.Paint(drill.Signed(by))
	}
	return ""
}

// The inks of a verdict on the coach's paper.
var (
	rightInk = theme.Good.Mix(theme.OnLight, 0.6)
	wrongInk = theme.Rust
)

func (g *guide) sign(good bool) (glyph string, ink theme.Colour) {
	switch {
	case good && g.env.Fills():
		return g.env.G(theme.GlyphDone), rightInk
	case good:
		return g.env.G(theme.GlyphDone), theme.Good
	case g.env.Fills():
		return g.env.G(theme.GlyphTimes), wrongInk
	}
	return g.env.G(theme.GlyphTimes), theme.Danger
}

func (g *guide) verdict(n text.Narrator) string {
	a := g.attempt
	glyph, ink := g.sign(a.Mark.Outcome == drill.Right)
	lines := []string{strings.TrimSpace(ink.Bold().Render(glyph+" "+n.Say(a.Verdict())) + " " + drill.Sentences(n.Printer, a.Mark.Why))}
	lines = append(lines, drill.Sentences(n.Printer, a.Reason...))
	for _, w := range a.Worths {
		glyph, ink := g.sign(w.Good)
		row := w.Name(n, a.Start().View(), true) + ": " + theme.Glue(n.Say(w.Value))
		if w.Mine {
			row = theme.Strong(row)
		}
		if !w.Good && !w.Mine {
			glyph = g.env.G(theme.GlyphDot)
		}
		lines = append(lines, ink.Paint(glyph)+" "+row)
	}
	return strings.Join(lines, "\n")
}

func (g *guide) Keys() ui.Keys {
	a := g.attempt
	key := func(name string, b ui.Binding, do func()) ui.Binding {
		b.Label, b.Help = g.env.T("drill.key."+name), g.env.T("drill.help."+name)
		b.Do = func(ui.Key) { do() }
		return b
	}
	enter := ui.Binding{Keys: ui.On(ui.Enter), Lit: true, Result: true}
	show, back := ui.Binding{Keys: ui.On("8"), Also: ui.On("h")}, ui.Binding{Keys: ui.On("9"), Also: ui.On("u")}
	var keys ui.Keys
	switch {
	case a.Decided():
		name := "next"
		if !g.inRun || g.run.Over() {
			name = "summary"
		}
		show.Hidden = a.Length() == 1
		keys = ui.Keys{key(name, enter, g.goOn), key("retry", back, g.undo), key("show", show, g.show)}
		if !a.Match.Over() {
			keys = append(keys, key("play-on", ui.Binding{Keys: ui.On("p")}, g.playOn))
		}
	case a.Showing:
		enter.Also, enter.Result = ui.On("8", "h"), false
		keys = ui.Keys{key("step", enter, g.show), key("retry", back, g.undo)}
	default:
		show.Right, show.Spare = true, 2
		back.Right, back.Spare, back.Hidden = true, 1, len(a.Moves()) == 0
		keys = ui.Keys{key("show", show, g.show), key("undo", back, g.undo)}
		if g.counted() {
			keys = append(keys, key("next", ui.Binding{}, g.goOn))
		}
	}
	if g.inRun {
		keys = append(keys, key("end", ui.Binding{}, func() { g.env.Replace(&summary{session: g.session}) }))
	}
	return keys
}

func (g *guide) undo() {
	if err := g.attempt.Undo(); err != nil {
		g.env.Warn(g.env.Error(err))
		return
	}
	g.restage()
}

// restage drops any half-made gesture, and takes up the match that the attempt has now.
func (g *guide) restage() {
	if g.host.Match() != g.attempt.Match {
		g.host.SetMatch(g.attempt.Match)
	} else {
		g.host.Refresh()
	}
	g.host.Face(g.attempt.Seat)
}

func (g *guide) show() {
	move, play := g.attempt.Show()
	g.restage()
	g.tellTrouble()
	if !play {
		return
	}
	n := g.host.Narrator()
	g.shown = n.T("replay.played", "Who", move.Seat, "Move", n.Words.Move(n.Printer, g.attempt.Match.View(), move))
	if err := g.host.Play(move); err != nil {
		g.env.Warn(g.env.Error(err))
	}
}

// playOn opens a table without a save, so that nothing of it is kept or counted.
func (g *guide) playOn() {
	m, err := g.attempt.PlayOn()
	if err != nil {
		g.env.Warn(g.env.Error(err))
		return
	}
	g.env.Open(table.NewHost(g.env, g.title, m, table.Options{}))
}

func (g *guide) goOn() {
	if !g.inRun {
		g.env.Back()
		return
	}
	screen, err := g.next()
	if err != nil {
		g.env.Warn(g.env.Error(err))
		return
	}
	g.env.Replace(screen)
}
