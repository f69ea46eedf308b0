package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/reference"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

func (a *app) rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "rules", Short: a.printer.T("rules.cli.about"), Example: a.printer.T("rules.cli.examples"), Args: knownCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.fullScreen() {
				return a.show(ui.Rules{})
			}
			return game.Fail("cli.too-few-words", "Usage", command.CommandPath()+" "+a.usage()+" ["+a.printer.T("help.word.TOPIC")+"]")
		},
	}
	for _, title := range a.titles {
		command.AddCommand(a.rulesTitleCommand(title))
	}
	return command
}

func (a *app) rulesTitleCommand(title table.Title) *cobra.Command {
	p, name := a.printer, title.Name()
	command := &cobra.Command{Use: name + " [TOPIC]", Short: p.T(name + ".title")}
	flags := a.addSetupFlags(command, title, p.T("rules.cli.players"))
	for _, dealt := range []string{"seed", "first"} {
		command.Flags().Lookup(dealt).Hidden = true
	}
	command.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		manual, err := reference.Open(title.Reference, p, nil)
		if err != nil {
			return nil, cobra.ShellCompDirectiveError
		}
		return manual.IDs(), cobra.ShellCompDirectiveNoFileComp
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		manual, setup, err := a.openRules(flags)
		if err != nil {
			return err
		}
		word := strings.Join(args, " ")
		topic, err := manual.Find(word)
		switch {
		case err != nil:
			return err
		case a.fullScreen():
			return a.show(ui.Rules{Title: name, Topic: topic.ID, Setup: setup})
		case word == "":
			a.console.Say(manual.Whole()...)
		default:
			a.console.Say(manual.Plain(topic)...)
		}
		return nil
	}
	return command
}

// openRules opens the reference for the game that the flags describe. The setup
// is nil if they describe none.
func (a *app) openRules(flags setupFlags) (*reference.Manual, *game.Setup, error) {
	list, seated := flags.given("players")
	if _, chosen := flags.firstGiven(); !chosen && !seated {
		manual, err := reference.Open(flags.title.Reference, a.printer, nil)
		return manual, nil, err
	}
	if !seated {
		list = strconv.Itoa(flags.usualSeats())
	}
	m, err := flags.deal(list)
	if err != nil {
		return nil, nil, err
	}
	manual, err := reference.OpenSetup(flags.title.Reference, a.printer, *m.Origin.Setup)
	return manual, m.Origin.Setup, err
}

// plainRules answers "rules TOPIC" at a plain table. Without a topic it gives the
// refresher and the names of the rest.
func (a *app) plainRules(title table.Title) func(game.View, string) ([]string, error) {
	return func(view game.View, word string) ([]string, error) {
		manual, err := reference.Open(title.Reference, a.printer, view)
		if err != nil {
			return nil, err
		}
		topic, err := manual.Find(word)
		switch {
		case err != nil:
			return nil, err
		case word == "":
			return append(manual.Plain(topic), manual.Index()...), nil
		}
		return manual.Plain(topic), nil
	}
}
