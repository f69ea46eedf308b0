// Package cli is the command line: its commands and flags, and the choice between
// the full screen and the two line modes.
package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"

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
	stdout, stderr *output
	charset        text.Charset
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
	// unhush, while a choice is read in secret, turns the echo on again.
	unhush atomic.Pointer[func()]
}

// Run carries out a command line and returns the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	charset := text.LocaleCharset(os.Getenv)
	a := &app{
		stdin: stdin, stdout: &output{raw: stdout, charset: charset}, stderr: &output{raw: stderr, charset: charset},
		charset: charset, store: store.Open(), titles: titles.All(),
	}
	a.listen()
	a.settings, a.notices = a.store.Settings()
	a.settings.ASCII = a.settings.ASCII || charset.Plain
	a.speak(args)
	err := a.execute(args...)
	if a.stdout.failed != nil {
		err = game.Fail("typed.output", "Cause", store.Cause(a.stdout.failed))
	}
	if err != nil {
		a.warn(err)
	}
	if a.warnOfUnsaved() || err != nil {
		return 1
	}
	return 0
}

// listen makes the console, for the character set in force.
func (a *app) listen() {
	a.console = line.NewConsole(a.stdout.charset.Decode(a.stdin), a.stdout)
	a.console.Hush = a.hush()
}

// warnOfUnsaved tells of whatever is not on disk, and reports whether anything is not.
func (a *app) warnOfUnsaved() bool {
	faults := slices.CompactFunc(a.store.Unsaved(), func(x, y error) bool { return x.Error() == y.Error() })
	for _, fault := range faults {
		a.warn(fault)
	}
	return len(faults) > 0
}

// speak settles the language before the flags are parsed, since their help and
// their errors are worded in it.
func (a *app) speak(args []string) {
	for i, arg := range args {
		word, joined := strings.CutPrefix(game.Typed(arg), "--lang=")
		if !joined && (i == 0 || game.Typed(args[i-1]) != "--lang") {
			continue
		}
		if lang, err := text.ParseLang(word); err == nil {
			a.settings.Language = lang
		}
	}
	if !a.charset.Spells(a.settings.Lang(os.Getenv)) && !slices.Contains(args, "--json") {
		a.settings.Language = text.English
		a.notices = append(a.notices, game.Fail("typed.no-script", "Charset", a.charset.Name))
	}
	a.printer = text.New(a.settings.Lang(os.Getenv))
}

func (a *app) execute(args ...string) error {
	root := a.rootCommand()
	args, err := a.typed(root, args)
	if err != nil {
		return err
	}
	root.SetArgs(args) // never nil, for which cobra would read os.Args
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
