package ui

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// Env is what all screens share. It words messages (env.T) and spells glyphs
// (env.G) as the settings have them now.
type Env struct {
	text.Printer
	theme.Theme
	// Settings are those in force. Change them with Apply.
	Settings store.Settings
	Store    *store.Store
	// Now is the clock, which tests set.
	Now func() time.Time
	// Timer is tea.Tick, unless a test keeps the time.
	Timer func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// Suspend, if set, hands the terminal to the shell for a while.
	Suspend tea.Cmd
	// Marks holds the zones of the frame being drawn.
	Marks canvas.Marks
	// W and H are the size that the top screen is drawn at.
	W, H int
	// Router makes the screen for a Route.
	Router func(Route) (Screen, error)

	// Clipboard, if set, asks the terminal to copy text.
	Clipboard func(text string)

	environ []string
	stack   []Screen
	notice  string
	pending []tea.Cmd
	holding holding
	// arrived is when the key in hand came from the terminal.
	arrived time.Time
	// alarm is when the timer in hand will ring, and zero while there is none.
	alarm time.Time
}

// NewEnv returns the Env for a terminal with these environment variables.
func NewEnv(st *store.Store, settings store.Settings, environ []string) *Env {
	e := &Env{Store: st, Now: time.Now, Timer: tea.Tick, W: MinWidth, H: MinHeight, environ: environ}
	e.Apply(settings)
	return e
}

var modes = map[store.Colour]theme.Mode{
	store.ColourFull: theme.TrueColour,
	store.Colour256:  theme.Colours256,
	store.Colour16:   theme.Colours16,
	store.ColourNone: theme.NoColour,
}

// Apply puts settings in force at once. It does not save them.
func (e *Env) Apply(settings store.Settings) {
	mode, chosen := modes[settings.Colour]
	if !chosen {
		mode = theme.Detect(e.environ)
	}
	switch {
	case settings.Mouse && !e.Settings.Mouse:
		e.pending = append(e.pending, tea.EnableMouseCellMotion)
	case !settings.Mouse && e.Settings.Mouse:
		e.pending = append(e.pending, tea.DisableMouse)
	}
	e.Settings = settings
	e.Printer = text.New(settings.Lang(e.getenv))
	e.Theme = theme.Theme{Mode: mode, ASCII: settings.ASCII}
}

func (e *Env) getenv(name string) string {
	for _, entry := range e.environ {
		if value, found := strings.CutPrefix(entry, name+"="); found {
			return value
		}
	}
	return ""
}

// Large reports whether there is room for the large layouts.
func (e *Env) Large() bool { return e.W >= LargeWidth && e.H >= LargeHeight }

// Join strings the items of a heading together, leaving out empty ones.
func (e *Env) Join(items ...string) string {
	var kept []string
	for _, item := range items {
		if item != "" {
			kept = append(kept, item)
		}
	}
	return strings.Join(kept, e.between())
}

func (e *Env) between() string { return theme.Quiet.Paint(" " + e.G(theme.GlyphBetween) + " ") }

// Tell shows text in the status line's place until the next key or click. Long
// text grows upwards.
func (e *Env) Tell(notice string) { e.notice = notice }

// Warn is Tell for a refusal or a fault.
func (e *Env) Warn(notice string) {
	e.Tell(theme.Danger.Bold().Render("! ") + theme.Danger.Paint(notice))
}

// Copy offers text to the clipboard. A terminal does not say whether it took it.
func (e *Env) Copy(text string) {
	if e.Clipboard != nil {
		e.Clipboard(text)
	}
	e.Tell(e.T("daily.copied"))
}

// After asks for a Tick once that time has passed. Zero asks for none.
func (e *Env) After(wait time.Duration) tea.Cmd {
	at := e.Now().Add(wait)
	if wait <= 0 || !e.alarm.IsZero() && !at.Before(e.alarm) {
		return nil
	}
	e.alarm = at
	return e.Timer(wait, func(time.Time) tea.Msg { return wake(at) })
}

func (e *Env) send(screen Screen, msg tea.Msg) {
	if screen != nil {
		_, cmd := screen.Update(msg)
		e.pending = append(e.pending, cmd)
	}
}

// Rows is the height of a screen's body.
func (e *Env) Rows() int { return e.H - FrameRows }

// Canvas returns a blank canvas, whose View keeps its zones.
func (e *Env) Canvas(w, h int) canvas.Canvas {
	c := canvas.New(w, h, e.Theme)
	c.Marks = &e.Marks
	return c
}

// Picture is the view of what draw paints on a background.
func (e *Env) Picture(w, h int, bg theme.Colour, draw func(canvas.Canvas)) string {
	c := e.Canvas(w, h)
	c.Fill(bg)
	draw(c)
	return c.View()
}
