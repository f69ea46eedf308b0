package ui

import (
	"image"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// FramesPerSecond is how often a moving picture is redrawn.
const FramesPerSecond = 30

// App is the Bubble Tea model that runs an Env's screens.
type App struct {
	// Timer is tea.Tick, unless a test keeps the time.
	Timer func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Arrived tells when input was last read from the terminal, or else zero.
	Arrived func() time.Time

	env     *Env
	window  image.Point
	frame   canvas.Canvas
	holding holding
	// alarm is when the timer in hand will ring, and zero while there is none.
	alarm time.Time
}

// wake is a timer ringing.
type wake time.Time

// NewApp returns the model for an Env whose first screen is open.
func NewApp(env *Env) *App {
	return &App{Timer: tea.Tick, Arrived: func() time.Time { return time.Time{} }, env: env, frame: canvas.New(0, 0, env.Theme)}
}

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
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.Resize(msg.Width, msg.Height)
	case tea.KeyMsg:
		a.key(msg)
		defer func() { a.holding.heard = a.env.Now() }()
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
		if a.alarm.Equal(time.Time(msg)) {
			a.alarm = time.Time{}
		}
	case finished:
		if msg != nil {
			msg()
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
	var wait time.Duration
	if ticker, ticks := a.env.Top().(Ticker); ticks && a.fits() {
		wait = ticker.Tick()
	}
	if a.env.Top() == nil {
		return tea.Quit
	}
	const frameTime = time.Second / FramesPerSecond
	if a.busy() && (wait <= 0 || wait > frameTime) {
		wait = frameTime
	}
	a.draw()
	if at := a.env.Now().Add(wait); wait > 0 && (a.alarm.IsZero() || at.Before(a.alarm)) {
		a.alarm = at
		a.env.pending = append(a.env.pending, a.Timer(wait, func(time.Time) tea.Msg { return wake(at) }))
	}
	cmds := a.env.pending
	a.env.pending = nil
	return tea.Batch(cmds...)
}

func (a *App) busy() bool {
	animated, moves := a.env.Top().(Animated)
	return moves && animated.Busy()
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
	a.frame = canvas.New(a.window.X, a.window.Y, a.env.Theme)
	if !a.fits() {
		a.drawTooSmall()
		return
	}
	a.measure()
	c := a.frame.Middle(a.env.W, a.env.H)
	for i, screen := range a.shown() {
		if i > 0 {
			c.Unmark()
			dim(c)
		}
		screen.Draw(c)
	}
	LongStatus(c, a.env.notice)
}

// dim sets what has been drawn back, behind a dialog.
func dim(c canvas.Canvas) {
	if c.Theme.Fills() {
		c.Tint(theme.Table, 0.6)
		return
	}
	c.Restyle(func(theme.Style) theme.Style { return theme.Disabled.Style().On(theme.Table) })
}

func (a *App) drawTooSmall() {
	notice := a.env.T("ui.too-small", "NeedW", MinWidth, "NeedH", MinHeight, "W", a.window.X, "H", a.window.Y)
	lines := canvas.Wrap(notice, a.window.X)
	c := a.frame.Middle(a.window.X, len(lines))
	for y, line := range lines {
		c.Centre(y, line)
	}
}
