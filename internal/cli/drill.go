package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/line/drills"
	"caravan/internal/match"
	"caravan/internal/stats"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// drillFlags is what the flags of the drill command hold.
type drillFlags struct {
	theme, player, seed string
	count               int
	survival            bool
}

func (a *app) drillCommand() *cobra.Command {
	p := a.printer
	command := &cobra.Command{
		Use: "drill [" + a.usage() + "] [ID]", Short: p.T("drill.command.about"), Args: words(0, 2), ValidArgs: a.titles.Names(),
	}
	var f drillFlags
	flags := command.Flags()
	flags.StringVar(&f.theme, "theme", "", p.T("drill.command.theme"))
	flags.BoolVar(&f.survival, "survival", false, p.T("drill.command.survival"))
	flags.StringVar(&f.player, "player", "", p.T("drill.command.player"))
	flags.IntVar(&f.count, "count", drill.RunLength, p.T("drill.command.count"))
	flags.StringVar(&f.seed, "seed", "", p.T("drill.command.seed"))
	themes := []string{drill.Own}
	for _, title := range a.titles {
		themes = append(themes, title.Coach.Themes()...)
	}
	complete(command, "theme", themes...)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case a.json && len(args) == 0:
			return game.Fail("cli.too-few-words", "Usage", "caravan drill "+a.usage()+" --json")
		case a.json && f.survival:
			return game.Fail("cli.not-together", "First", "--survival", "Second", "--json")
		case !a.json && flags.Changed("count"):
			return game.Fail("drill.command.count-needs-json")
		}
		title, plan, err := a.planDrills(args, &f, flags.Changed("player"))
		switch {
		case err != nil:
			return err
		case a.json:
			return a.printDrills(title, plan, f.count)
		}
		return a.playDrills(title, plan)
	}
	return command
}

// planDrills reads [TITLE] [ID] and the flags. The title and the player are by default those of the last drill.
func (a *app) planDrills(args []string, f *drillFlags, named bool) (title table.Title, plan drill.Plan, err error) {
	plan = drill.Plan{Player: game.CleanName(f.player), Survival: f.survival, Seed: match.RandomSeed()}
	player, name := drill.LastDrilled(a.store)
	if !named {
		plan.Player = player
	}
	for _, other := range a.titles {
		if slices.Contains(other.Coach.Themes(), f.theme) {
			name = other.Name()
		}
	}
	if len(args) > 0 {
		name = args[0]
	}
	if title, err = a.titles.Find(cmp.Or(name, a.titles[0].Name())); err != nil {
		return title, plan, err
	}
	if f.seed != "" {
		if err := plan.Seed.UnmarshalText([]byte(f.seed)); err != nil {
			return title, plan, game.At("--seed", err)
		}
	}
	if f.theme != "" {
		themes := slices.Clone(title.Coach.Themes())
		if !a.json {
			themes = append(themes, drill.Own)
		}
		i, err := game.Lookup(f.theme, themes)
		if err != nil {
			return title, plan, game.At("--theme", game.FailOn(f.theme, "drill.command.no-such-theme", "Themes", themes))
		}
		plan.Theme = themes[i]
	}
	if len(args) == 2 {
		plan.First, err = title.Drills().Find(args[1])
	}
	return title, plan, err
}

func (a *app) printDrills(title table.Title, plan drill.Plan, count int) (err error) {
	chosen := []*drill.Drill{plan.First}
	if plan.First == nil {
		if chosen, err = title.Drills().Sample(plan.Theme, count, plan.Seed); err != nil {
			return err
		}
	}
	for _, d := range chosen {
		report, err := title.Drills().Report(d, a.printer.Lang(), title.Words)
		if err != nil {
			return err
		}
		if err := a.printJSON(report); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) playDrills(title table.Title, plan drill.Plan) error {
	// The full screen looks through the games behind the first drill, unless that has to be one of them.
	if !a.fullScreen() || plan.Theme == drill.Own {
		if saves := title.Drills().Unharvested(a.store); len(saves) > 0 {
			a.console.Say(a.printer.T("drill.plain.harvesting"))
			if err := title.Drills().Harvest(a.store, saves); err != nil {
				a.warn(err)
			}
		}
	}
	if a.fullScreen() {
		route := ui.Drill{Title: title.Name(), Theme: plan.Theme, Survival: plan.Survival, Player: &plan.Player, Seed: plan.Seed}
		if plan.First != nil {
			route.ID = plan.First.ID
		}
		return a.show(route)
	}
	run, err := title.Drills().Start(a.store, plan)
	if err != nil {
		return err
	}
	return (&drills.Session{Console: a.console, Printer: a.printer, Run: run, Table: a.plainTable}).Play()
}

// addDrills adds to each title's summary how everyone who has drilled it stands.
func (a *app) addDrills(summaries map[string]stats.Summary) {
	tries, spoilt, err := a.store.DrillTries()
	if spoilt > 0 {
		err = game.Fail("drill.spoilt", "Count", spoilt)
	}
	if err != nil {
		a.warn(err)
	}
	for _, title := range a.titles {
		summary := summaries[title.Name()]
		summary.Drills = title.Drills().Standings(tries)
		summaries[title.Name()] = summary
	}
}
