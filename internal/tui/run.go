// Package tui is the full-screen program: it joins the screens by their routes,
// and runs them in a terminal.
package tui

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"
	"golang.org/x/term"

	"caravan/internal/store"
	_ "caravan/internal/tui/noquery" // must be linked wherever Bubble Tea is
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// Config is what the program starts with.
type Config struct {
	Titles table.Titles
	Store  *store.Store
	// Settings are the stored ones, with the flags laid over them.
	Settings store.Settings
	// Start is the first screen. Leaving it ends the program, except that a table
	// leads to the menu.
	Start ui.Route
	// Notices are shown over the first screen, such as slips in the settings file.
	Notices []string
}

// Run takes over the terminal until the player quits or a signal comes, and then
// gives it back as it was.
func Run(config Config) error {
	env := ui.NewEnv(config.Store, config.Settings, os.Environ())
	env.Router = Router(env, config.Titles)
	first, err := env.Router(config.Start)
	if err != nil {
		return err
	}
	env.Open(first)
	if len(config.Notices) > 0 {
		env.Dialog("", strings.Join(config.Notices, "\n"))
	}
	return RunEnv(env)
}

// RunEnv runs the screens that are open in an Env, and closes them.
func RunEnv(env *ui.Env) error {
	defer env.Quit()
	// In a Korean locale it would count lines and marks as two cells.
	runewidth.DefaultCondition.EastAsianWidth = false

	env.Clipboard = termenv.Copy
	app := ui.NewApp(env)
	// Keys typed ahead can arrive before Bubble Tea tells the size.
	w, h, _ := term.GetSize(int(os.Stdout.Fd()))
	app.Resize(w, h)

	input := &keyboard{File: os.Stdin}
	env.Arrived = input.lastRead

	hangUp, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	_, err := tea.NewProgram(app,
		tea.WithInput(input), tea.WithAltScreen(), tea.WithFPS(ui.FramesPerSecond), tea.WithContext(hangUp)).Run()
	if errors.Is(err, tea.ErrInterrupted) || hangUp.Err() != nil {
		return nil
	}
	return err
}
