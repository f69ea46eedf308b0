// Package cli is the command line: its commands and flags, and the choice between
// the full screen and the two line modes.
package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// app is what every command works with.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// console is the one reader of stdin in the line modes.
	console *line.Console
	store   *store.Store
	titles  table.Titles
	// settings are the stored ones, with this run's flags over them.
	settings store.Settings
	// notices are told over the first screen, or before the first line.
	notices     []error
	printer     text.Printer
	plain, json bool
}

// Run carries out a command line and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, console: line.NewConsole(stdin, stdout), store: store.Open(), titles: titles.All()}
	a.console.Hush = hush(stdin)
	a.settings, a.notices = a.store.Settings()
	a.speak(args)
	if err := a.execute(args...); err != nil {
		a.warn(err)
		return 1
	}
	return 0
}

// speak settles the language before the flags are parsed, since their help and
// their errors are worded in it.
func (a *app) speak(args []string) {
	for i, arg := range args {
		word, joined := strings.CutPrefix(arg, "--lang=")
		if !joined && (i == 0 || args[i-1] != "--lang") {
			continue
		}
		if lang, err := text.ParseLang(word); err == nil {
			a.settings.Language = lang
		}
	}
	a.printer = text.New(a.settings.Lang(os.Getenv))
}

func (a *app) execute(args ...string) error {
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // never nil, for which cobra would read os.Args
	return root.Execute()
}

// usage is the choice of titles as a usage line shows it.
func (a *app) usage() string { return strings.Join(a.titles.Names(), "|") }

// warn writes one message on standard error.
func (a *app) warn(err error) { fmt.Fprintln(a.stderr, "caravan: "+a.printer.Error(err)) }

// fullScreen reports whether to draw screens rather than write lines.
func (a *app) fullScreen() bool {
	return !a.plain && !a.json && isTerminal(a.stdin) && isTerminal(a.stdout) && os.Getenv("TERM") != "dumb"
}

// show runs the full screen, starting at a route.
func (a *app) show(start ui.Route) error {
	config := tui.Config{Titles: a.titles, Store: a.store, Settings: a.settings, Start: start}
	for _, fault := range a.notices {
		config.Notices = append(config.Notices, a.printer.Error(fault))
	}
	return tui.Run(config)
}

// warnOfSettings tells, once, what was wrong in the settings file.
func (a *app) warnOfSettings() {
	for _, fault := range a.notices {
		a.warn(fault)
	}
	a.notices = nil
}

// printJSON writes one object on one line.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// inFile names the file that an error is about.
func inFile(path string, err error) error {
	return game.Fail("store.in-file", "Path", path, "Cause", err)
}
