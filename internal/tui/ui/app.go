package ui

import (
	"image"
	"slices"
	"time"

	"github.com/charmbracelet/lipgloss"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// FramesPerSecond is how often a moving picture is redrawn.
const FramesPerSecond = 30

// App is the root model. It routes messages to an Env's screens, and lays their views on the window.
type App struct {
	env    *Env
	window image.Point
	frame  canvas.Canvas
}

// wake is a timer ringing.
type wake time.Time

// NewApp returns the model for an Env whose first screen is open.
func NewApp(env *Env) *App { return &App{env: env, frame: env.Canvas(0, 0)} }

// Resize takes the window's size. A terminal that does not know its own says zero.
func (a *App) Resize(w, h int) {
	if w <= 0 && h <= 0 {
		w, h = MinWidth, MinHeight
	}
	a.window = image.Pt(w, h)
	a.measure()
}

// Init starts whatever the first screen asked for.
func (a *App) Init() tea.Cmd { return a.settle() }

// Update hands an event to the top screen, and draws the next frame.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	a.env.arrived = a.env.Now()
	if input, timed := msg.(Input); timed {
		msg, a.env.arrived = input.Msg, input.At
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.Resize(msg.Width, msg.Height)
	case tea.KeyMsg:
		a.key(msg)
	case tea.MouseMsg:
		if msg.Action != tea.MouseActionPress {
			return a, nil
		}
		a.mouse(msg)
	case tea.ResumeMsg:
		// Bubble Tea gives the mouse back on suspending, and does not take it again.
		if a.env.Settings.Mouse {
			a.env.pending = append(a.env.pending, tea.EnableMouseCellMotion)
		}
	case wake:
		if a.env.alarm.Equal(time.Time(msg)) {
			a.env.alarm = time.Time{}
		}
	default:
		for _, screen := range slices.Clone(a.env.stack) {
			a.env.send(screen, msg)
		}
	}
	return a, a.settle()
}

// View is the frame for the terminal.
func (a *App) View() string { return a.frame.Render() }

// Frame is the whole window as last drawn.
func (a *App) Frame() canvas.Canvas { return a.frame }

// settle lets the top screen act by the clock, draws it, and sets a timer only
// if something is still to move.
func (a *App) settle() tea.Cmd {
	e := a.env
	e.trustDue()
	if a.fits() {
		e.send(e.Top(), Tick{})
	}
	if e.Top() == nil {
		return tea.Quit
	}
	if busy(e.Top()) {
		e.pending = append(e.pending, e.After(time.Second/FramesPerSecond))
	}
	a.draw()
	cmds := e.pending
	e.pending = nil
	return tea.Batch(cmds...)
}

func (a *App) fits() bool { return a.window.X >= MinWidth && a.window.Y >= MinHeight }

// shown lists the top screen and those that show beneath it, lowest first.
func (a *App) shown() []Screen {
	lowest := len(a.env.stack) - 1
	for ; lowest > 0; lowest-- {
		if _, over := a.env.stack[lowest].(Overlay); !over {
			break
		}
	}
	return a.env.stack[max(lowest, 0):]
}

func (a *App) measure() {
	if !a.fits() || a.env.Top() == nil {
		return
	}
	w, h := LargeWidth, LargeHeight
	if roomy, wants := a.shown()[0].(Roomy); wants {
		w, h = roomy.Room(a.window.X, a.window.Y)
	}
	a.env.W, a.env.H = min(max(w, MinWidth), a.window.X), min(max(h, MinHeight), a.window.Y)
}

func (a *App) draw() {
	e := a.env
	e.Marks.Reset()
	a.frame = e.Canvas(a.window.X, a.window.Y)
	if !a.fits() {
		notice := e.T("ui.too-small", "NeedW", MinWidth, "NeedH", MinHeight, "W", a.window.X, "H", a.window.Y)
		a.frame.Draw(0, 0, theme.Centred(a.window.X, a.window.Y, theme.Para(notice, a.window.X)))
		return
	}
	a.measure()
	c := a.frame.Middle(e.W, e.H)
	// foot draws a block whose last row is so many above the window's.
	foot := func(above int, view string) {
		rows := c.Sub(0, c.H-above-lipgloss.Height(view), c.W, lipgloss.Height(view))
		rows.Fill(theme.Table)
		rows.Draw(0, 0, view)
	}
	for _, screen := range a.shown() {
		view := screen.View()
		overlay, over := screen.(Overlay)
		if !over {
			c.Draw(0, 0, view)
			continue
		}
		c.Unmark()
		dim(c)
		Button(c, Esc)
		box := c.Sub(0, 1, c.W, e.Rows()).Middle(lipgloss.Size(view))
		box.Fill(theme.Table)
		box.Draw(0, 0, e.Clickable(view, func(Click) {}))
		foot(0, e.statusLines(overlay.Status())+"\n"+e.KeyBar(e.W, screen.Keys()))
	}
	if e.notice != "" {
		foot(1, e.statusLines(e.notice))
	}
}

// dim sets what has been drawn back, behind a dialog.
func dim(c canvas.Canvas) {
	if c.Theme.Fills() {
		c.Tint(theme.Table, 0.6)
		return
	}
	c.Restyle(func(theme.Pen) theme.Pen { return theme.Pen{Fg: theme.Disabled, Bg: theme.Table} })
}
