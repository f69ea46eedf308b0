package cli

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/ui"
)

// Commands returns the commands in English, to be described rather than run.
func Commands() *cobra.Command {
	return (&app{stdout: &output{raw: io.Discard}, stderr: &output{raw: io.Discard}}).rootCommand()
}

func (a *app) rootCommand() *cobra.Command {
	p := a.printer
	root := &cobra.Command{
		Use:           "caravan",
		Short:         p.T("cli.about.caravan"),
		Long:          p.T("cli.about.caravan") + "\n" + p.T("cli.about.menu"),
		Example:       p.T("cli.examples"),
		Version:       version(),
		Args:          knownCommand,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	today := root.Flags().Bool("daily", false, p.T("cli.flag.daily"))
	root.RunE = func(*cobra.Command, []string) error { return a.openMenu(*today) }
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetVersionTemplate("caravan {{.Version}}\n")
	root.SetFlagErrorFunc(flagFault)
	a.addCommonFlags(root)

	for _, title := range a.titles {
		root.AddCommand(a.gameCommand(title))
	}
	root.AddCommand(
		a.resumeCommand(),
		a.openCommand(),
		a.replayCommand(),
		a.screenCommand("games", ui.Saved{}, a.askGame),
		a.statsCommand(),
		a.reviewCommand(),
		a.rulesCommand(),
		a.learnCommand(),
		a.drillCommand(),
		a.screenCommand("settings", ui.Settings{}, a.askSettings),
		a.simCommand(),
	)
	a.wordHelp(root)
	return root
}

func (a *app) addCommonFlags(root *cobra.Command) {
	p, flags := a.printer, root.PersistentFlags()
	lang := flags.String("lang", "", p.T("cli.flag.lang"))
	ascii := flags.Bool("ascii", false, p.T("cli.flag.ascii"))
	flags.BoolVar(&a.plain, "plain", a.plain, p.T("cli.flag.plain"))
	flags.BoolVar(&a.json, "json", a.json, p.T("cli.flag.json"))
	var codes []string
	for _, lang := range text.Langs() {
		codes = append(codes, string(lang))
	}
	complete(root, "lang", codes...)
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if flags.Changed("lang") {
			if _, err := text.ParseLang(*lang); err != nil {
				return game.At("--lang", err)
			}
		}
		if flags.Changed("ascii") {
			a.settings.ASCII = *ascii
		}
		if a.plain && a.json {
			return game.Fail("cli.not-together", "First", "--plain", "Second", "--json")
		}
		if a.json {
			a.stdout.unicode()
			a.listen()
		}
		if !a.fullScreen() {
			a.warnOfSettings()
		}
		return nil
	}
}

// complete offers a flag's values to shell completion.
func complete(command *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist, and each caller has just made its flag.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// knownCommand refuses a word that stands where a subcommand should.
func knownCommand(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return game.Fail("cli.unknown-command", "Word", args[0], "Nearest", command.CommandPath()+" "+game.Nearest(args[0], names))
}

// words accepts between fewest and most arguments, and otherwise shows the usage.
func words(fewest, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return game.Fail("cli.too-few-words", "Usage", usageOf(command))
		case len(args) > most:
			return game.Fail("cli.too-many-words", "Word", args[most], "Usage", usageOf(command))
		}
		return nil
	}
}

func flagFault(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		word := "--" + unknown.GetSpecifiedName()
		if shorthands := unknown.GetSpecifiedShortnames(); shorthands != "" {
			word = "-" + shorthands
		}
		return game.Fail("cli.unknown-flag", "Command", command.CommandPath(), "Word", word, "Nearest", "--"+game.Nearest(strings.TrimLeft(word, "-"), names))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return game.Fail("cli.flag-needs-value", "Flag", "--"+bare.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := "input.not-a-number"
		if invalid.GetFlag().Value.Type() == "bool" {
			cause = "cli.not-a-bool"
		}
		return game.At("--"+invalid.GetFlag().Name, game.Fail(cause, "Word", invalid.GetValue()))
	}
	return err
}

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	// A double click in Explorer opens the menu, which needs no arguments.
	cobra.MousetrapHelpText = ""
}
