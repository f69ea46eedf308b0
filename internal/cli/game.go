package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// gameCommand is `caravan desert` or `caravan quacks`.
func (a *app) gameCommand(title table.Title) *cobra.Command {
	p, name := a.printer, title.Name()
	command := &cobra.Command{Use: name, Short: p.T("cli.about.game", "Title", p.T(name+".title")), Args: words(0, 0)}
	flags := a.addSetupFlags(command, title, p.T("cli.flag.players"))
	today := command.Flags().Bool("daily", false, p.T("cli.flag.daily"))
	play := a.addPlayFlags(command)
	command.RunE = func(*cobra.Command, []string) error {
		list, seated := flags.given("players")
		switch {
		case *today:
			return a.playDaily(flags, play)
		case seated:
		case a.fullScreen():
			return a.openSetup(flags, play)
		case a.json:
			list = strconv.Itoa(flags.usualSeats())
		default:
			return a.askPlayers(flags, play)
		}
		m, err := flags.deal(list)
		if err != nil {
			return err
		}
		return a.begin(m, play)
	}
	return command
}

// deal starts a match for the value of --players.
func (f setupFlags) deal(list string) (*match.Match, error) {
	players, err := parsePlayers(list, f.title.Rules, game.Person)
	if err != nil {
		return nil, game.At("--players", err)
	}
	solo := len(players) == 1 && players[0].Bot == game.Person
	if solo {
		players = f.soloTable(players[0])
	}
	setup, err := f.setup(players)
	if err != nil {
		return nil, err
	}
	m, err := match.New(f.title.Engine, setup, players)
	if err == nil {
		m.Solo = solo
	}
	return m, err
}

// soloTable seats one person: as the whole of a team, or against steady rivals.
func (f setupFlags) soloTable(person game.Player) []game.Player {
	if f.title.Rules.Cooperative() {
		return append([]game.Player{person}, make([]game.Player, f.usualSeats()-1)...)
	}
	players := []game.Player{person}
	for _, most := f.title.Rules.Seats(); len(players) < most; {
		players = append(players, game.Player{Bot: game.Steady})
	}
	return players
}

// usualSeats is the smallest table that has every seat the flags speak of.
func (f setupFlags) usualSeats() int {
	seats, _ := f.title.Rules.Seats()
	most := f.mostSeats()
	for _, option := range f.options() {
		if list, given := f.given(option.Key); given && option.Kind == game.EachSeat {
			seats = max(seats, strings.Count(list, ",")+1)
		}
	}
	word, _ := f.given("first")
	if first, err := game.ParseSeat(word, most); err == nil {
		seats = max(seats, first.Number())
	}
	return min(seats, most)
}

// openSetup opens the setup screen with the flags filled in.
func (a *app) openSetup(flags setupFlags, play *playFlags) error {
	route := ui.Setup{Title: flags.title.Name(), Practice: play.practice, SavePath: play.save}
	a.settings.Coach = a.settings.Coach || play.coach
	if _, given := flags.firstGiven(); given {
		route.Players = make([]game.Player, flags.usualSeats())
		setup, err := flags.setup(route.Players)
		if err != nil {
			return err
		}
		route.Setup = &setup
	}
	return a.show(route)
}

// playDaily refuses the flags that would make today's deal another game.
func (a *app) playDaily(flags setupFlags, play *playFlags) error {
	if flag, given := flags.firstGiven(); given {
		return game.Fail("cli.not-together", "First", "--daily", "Second", flag)
	}
	m, err := daily.New(flags.title.Engine, time.Now())
	if err != nil {
		return err
	}
	if list, given := flags.given("players"); given {
		players, err := parsePlayers(list, flags.title.Rules, game.Person)
		if err != nil || len(players) != 1 || players[0].Bot != game.Person {
			return game.Fail("cli.daily-players")
		}
		m.Players[0].Name = players[0].Name
	}
	// Dealing again would turn a first attempt that was only interrupted into practice.
	if first := daily.FirstAttempt(a.store, m.Engine, m.Daily); first.Made && first.Path != "" && !a.json && !play.practice {
		return a.resume(first.Path, m, play)
	}
	return a.begin(m, play)
}
