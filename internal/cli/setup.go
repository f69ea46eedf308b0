package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/table"
)

// setupFlags are the flags that choose a deal, made from the title's options.
type setupFlags struct {
	title   table.Title
	command *cobra.Command
}

func (a *app) addSetupFlags(command *cobra.Command, title table.Title, playersHelp string) setupFlags {
	p, flags, name := a.printer, command.Flags(), title.Name()
	flags.SortFlags = false
	flags.String("players", "", playersHelp)
	markList(command, "players")
	flags.String("seed", "", p.T("cli.flag.seed"))
	flags.String("first", "", p.T("cli.flag.first"))
	flags.String("rules", string(game.Casual), p.T("cli.flag.rules"))
	complete(command, "rules", string(game.Casual), string(game.Rulebook))
	f := setupFlags{title: title, command: command}
	for _, option := range f.options() {
		help := p.T(name + ".option-help." + option.Key)
		if option.Kind == game.Toggle || option.Kind == game.RuleSwitch {
			flags.Bool(option.Key, false, help)
			continue
		}
		if len(option.Choices) > 0 {
			help += " [" + strings.Join(option.Choices, ", ") + "]"
		}
		if len(option.Parts) > 1 {
			help += " [" + option.Parts[0] + "=" + option.Choices[1] + "," + option.Parts[1] + "=" + option.Choices[2] + "]"
		}
		flags.String(option.Key, option.Default, help)
		if option.Kind == game.EachSeat || len(option.Parts) > 1 {
			markList(command, option.Key)
		}
		complete(command, option.Key, option.Choices...)
	}
	return f
}

// options has one for each flag, those of expansions included.
func (f setupFlags) options() []game.Option { return game.AllOptions(f.title.Rules) }

// chosen holds the options that the command line set.
func (f setupFlags) chosen() map[string]string {
	chosen := map[string]string{}
	for _, option := range f.options() {
		if word, ok := f.given(option.Key); ok {
			chosen[option.Key] = strings.ToLower(strings.TrimSpace(word))
		}
	}
	return chosen
}

func (f setupFlags) mostSeats() int { return game.MostSeats(f.title.Rules, f.chosen()) }

// given returns a flag's value, and whether the command line set it.
func (f setupFlags) given(name string) (string, bool) {
	flag := f.command.Flags().Lookup(name)
	return flag.Value.String(), flag.Changed
}

// firstGiven names the first flag of the deal that the command line set, if any.
func (f setupFlags) firstGiven() (string, bool) {
	names := []string{"seed", "first", "rules"}
	for _, option := range f.options() {
		names = append(names, option.Key)
	}
	i := slices.IndexFunc(names, f.command.Flags().Changed)
	return "--" + names[max(i, 0)], i >= 0
}

// setup reads the flags for a table of these players, and has the title check them.
func (f setupFlags) setup(players []game.Player) (game.Setup, error) {
	if err := game.CheckTable(f.title.Rules, f.chosen(), len(players)); err != nil {
		return game.Setup{}, game.At("--players", err)
	}
	setup := game.Setup{Seats: len(players), Seed: match.RandomSeed(), Options: f.chosen()}
	var err error
	if word, ok := f.given("seed"); ok {
		if err := setup.Seed.UnmarshalText([]byte(word)); err != nil {
			return setup, game.At("--seed", err)
		}
	}
	if word, ok := f.given("first"); ok {
		if setup.First, err = parseFirst(word, players); err != nil {
			return setup, game.At("--first", err)
		}
	}
	word, _ := f.given("rules")
	if setup.Rules, err = game.ParseRuleSet(word); err != nil {
		return setup, game.At("--rules", err)
	}
	_, _, err = f.title.Rules.New(setup)
	if fault, ok := errors.AsType[*game.Fault](err); ok && f.command.Flags().Lookup(fault.Key) != nil {
		err = game.At("--"+fault.Key, err)
	}
	return setup, err
}
