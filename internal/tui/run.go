// Package tui is the full-screen program: it joins the screens by their routes,
// and runs them in a terminal.
package tui

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/mattn/go-runewidth"
	"github.com/muesli/termenv"
	"golang.org/x/term"

	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/keyboard"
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

	ending, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	tty := &terminal{File: os.Stdout, charset: text.LocaleCharset(os.Getenv)}
	if err := tty.take(); err != nil {
		return err
	}
	defer tty.release()
	env.Suspend = tty.suspend(ending)

	// Bubble Tea parses each read by itself, so it is given nothing to read.
	program := tea.NewProgram(app, tea.WithInput(strings.NewReader("")), tea.WithOutput(tty),
		tea.WithAltScreen(), tea.WithFPS(ui.FramesPerSecond), tea.WithContext(ending), tea.WithoutSignalHandler())
	go func() {
		// Input ends only when the terminal has gone.
		defer stop()
		in := keyboard.Reader(os.Stdin, func() { program.Send(tea.WindowSize()()) })
		_ = keyboard.Stream(tty.charset.Decode(in), func(event keyboard.Event) { program.Send(ui.Input(event)) })
	}()
	if _, err := program.Run(); ending.Err() == nil {
		return err
	}
	return nil
}
