package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/line/walkthrough"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/ui"
)

// playFlags are the flags of every command that plays a game.
type playFlags struct {
	save            string
	practice, coach bool
}

func (a *app) addPlayFlags(command *cobra.Command) *playFlags {
	var play playFlags
	command.Flags().BoolVar(&play.practice, "practice", false, a.printer.T("cli.flag.practice"))
	command.Flags().BoolVar(&play.coach, "coach", false, a.printer.T("cli.flag.coach"))
	command.Flags().StringVar(&play.save, "save", "", a.printer.T("cli.flag.save"))
	_ = command.MarkFlagFilename("save") // it fails only for a flag that does not exist
	return &play
}

func (f *playFlags) mark(m *match.Match) {
	m.Practice, m.Coach = m.Practice || f.practice, m.Coach || f.coach
}

// begin plays a match that no file holds yet. The line protocol saves only when asked to.
func (a *app) begin(m *match.Match, play *playFlags) error {
	play.mark(m)
	if a.json && play.save == "" {
		if m.HistoryLost() {
			a.warn(game.Fail("match.history-lost"))
		}
		return a.playLines(m)
	}
	autosave, err := a.store.Keep(m, play.save)
	if err != nil {
		return err
	}
	return a.playKept(autosave)
}

// resume plays on from the save at path, which has been read into m. It goes on
// saving there unless the flags say otherwise.
func (a *app) resume(path string, m *match.Match, play *playFlags) error {
	if !sameFile(path, play.save) && (a.json || play.save != "") {
		// A program is told rather than handed a position that it did not ask for.
		if err := a.begin(m, play); a.json || !errors.Is(store.Cause(err), store.ErrLater) {
			return err
		}
		path = play.save
		a.tell(game.Fail("store.goes-on", "Path", path))
	}
	autosave, err := a.store.Resume(a.titles.Engines(), path)
	if err != nil {
		return err
	}
	play.mark(autosave.Match)
	return a.playKept(autosave)
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (a *app) playKept(autosave *store.Autosave) error {
	if a.fullScreen() {
		return a.show(ui.Play{Match: autosave.Match, Save: autosave, Coach: a.settings.Coach})
	}
	stop := func() {}
	defer func() { stop() }()
	tell := func() {
		if stop(); autosave.Failing() {
			stop = a.leaveTidily()
		} else {
			stop = func() {}
		}
		for notice, ok := autosave.Notice(); ok; notice, ok = autosave.Notice() {
			a.warn(&game.Fault{Message: notice})
		}
	}
	m, save := autosave.Match, autosave.Match.OnChange
	m.OnChange = func() { save(); tell() }
	tell()
	// Run tells of a save that still fails.
	defer autosave.Close()
	return a.playLines(m)
}

func (a *app) playLines(m *match.Match) error {
	table, err := a.plainTable(m)
	if err != nil {
		return err
	}
	if a.json {
		return line.Protocol{Console: a.console, Match: m, Narrator: table.Narrator}.Run()
	}

	table.Brief = !a.settings.Verbose
	table.Teamwork = &line.Teamwork{Autoplay: a.settings.Autoplay.On(m.Alone())}
	if m.Coach || a.settings.Coach {
		tips, err := walkthrough.Tips(m, table.Narrator)
		if err != nil {
			return err
		}
		table.Coach = tips
	}
	err = table.Run()
	if err == nil && m.Daily != "" && m.Over() {
		a.console.Say(daily.ShareTask(a.printer, m)()...)
	}
	return err
}

// plainTable seats a match with its title's words, for any of the line modes.
func (a *app) plainTable(m *match.Match) (*line.Table, error) {
	title, err := a.titles.Of(m.Engine)
	if err != nil {
		return nil, err
	}
	n := text.NewNarrator(a.printer.Lang(), title.Words, m.Players, m.View())
	return &line.Table{Console: a.console, Match: m, Narrator: n, Odds: m.Alone(), Rules: a.plainRules(title)}, nil
}
