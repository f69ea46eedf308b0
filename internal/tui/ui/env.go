package ui

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/store"
	"caravan/internal/text"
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
}

// NewEnv returns the Env for a terminal with these environment variables.
func NewEnv(st *store.Store, settings store.Settings, environ []string) *Env {
	e := &Env{Store: st, Now: time.Now, W: MinWidth, H: MinHeight, environ: environ}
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
	e.Tell(theme.Danger.Bold().Paint("! ") + theme.Danger.Paint(notice))
}

// Copy offers text to the clipboard. A terminal does not say whether it took it.
func (e *Env) Copy(text string) {
	if e.Clipboard != nil {
		e.Clipboard(text)
	}
	e.Tell(e.T("daily.copied"))
}

// finished carries the end of a piece of Work back to the UI goroutine.
type finished func()

// Work runs work on another goroutine, where it must not touch the screen or the
// Env. The function that it returns then runs on the UI goroutine, even if the
// screen has been closed meanwhile.
func (e *Env) Work(work func() (then func())) {
	e.pending = append(e.pending, func() tea.Msg { return finished(work()) })
}
