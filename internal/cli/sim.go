package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"time"

	"github.com/charmbracelet/bubbles/progress"
	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/sim"
	"caravan/internal/tui/table"
)

const (
	defaultSimGames = 100
	defaultSimSeats = "4"
	simGCPercent    = 600
)

func (a *app) simCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "sim", Short: a.printer.T("cli.about.sim"), Args: knownCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			return game.Fail("cli.too-few-words", "Usage", command.CommandPath()+" "+a.usage())
		},
	}
	for _, title := range a.titles {
		command.AddCommand(a.simTitleCommand(title))
	}
	return command
}

func (a *app) simTitleCommand(title table.Title) *cobra.Command {
	p, name := a.printer, title.Name()
	command := &cobra.Command{Use: name, Short: p.T(name + ".title"), Args: words(0, 0)}
	games := command.Flags().Int("games", defaultSimGames, p.T("cli.flag.games"))
	flags := a.addSetupFlags(command, title, p.T("cli.flag.sim-players"))
	command.RunE = func(*cobra.Command, []string) error {
		if *games < 1 {
			return game.At("--games", game.Fail("sim.too-few-games"))
		}
		players, err := simPlayers(flags)
		if err != nil {
			return game.At("--players", err)
		}
		setup, err := flags.setup(players)
		if err != nil {
			return err
		}
		return a.simulate(&sim.Run{Engine: title.Engine, Setup: setup, Levels: game.Levels(players), Games: *games})
	}
	return command
}

func simPlayers(flags setupFlags) ([]game.Player, error) {
	list, given := flags.given("players")
	if !given {
		list = defaultSimSeats
	}
	players, err := parsePlayers(list, flags.title.Rules, game.Expert)
	for _, player := range players {
		if player.Bot == game.Person {
			return nil, game.Fail("sim.only-bots", "Word", player.Name)
		}
	}
	return players, err
}

func (a *app) simulate(run *sim.Run) error {
	// Each game leaves a few positions behind, and little stays alive: collecting at the usual pace would take a fifth of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(simGCPercent))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	hide := a.showProgress(func() float64 { return float64(run.Done()) / float64(run.Games) })
	began := time.Now()
	tally, err := run.Play(ctx)
	report := sim.Report{Run: run, Tally: tally, Seconds: time.Since(began).Seconds()}
	hide()
	switch {
	case err != nil:
		return err
	case a.json:
		return a.printJSON(report.JSON())
	}
	a.console.Say(report.Lines(a.printer, string(a.barMark()))...)
	return nil
}

func (a *app) barMark() rune {
	if a.settings.ASCII || a.plain || !isTerminal(a.stdout) {
		return '#'
	}
	return '█'
}

// showProgress keeps a bar on standard error, if that is a terminal, until its
// result is called.
func (a *app) showProgress(share func() float64) (hide func()) {
	if a.plain || !isTerminal(a.stderr) {
		return func() {}
	}
	bar := progress.New(progress.WithSolidFill("#f7c64f"), progress.WithFillCharacters(a.barMark(), '.'))
	ticker, done, gone := time.NewTicker(time.Second/10), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(gone)
		for {
			select {
			case <-ticker.C:
				fmt.Fprint(a.stderr, "\r"+bar.ViewAs(share()))
			case <-done:
				fmt.Fprint(a.stderr, "\r"+ansi.EraseEntireLine)
				return
			}
		}
	}()
	return func() {
		ticker.Stop()
		close(done)
		<-gone
	}
}
