package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/tui/form"
	"caravan/internal/tui/theme"
)

// dealt is the pick of a seat that takes whatever is dealt to it.
const dealt = "random"

var levels = []game.Level{game.Person, game.Random, game.Easy, game.Fair, game.Steady, game.Expert}

func (s *screen) counts() []int {
	fewest, _ := s.title.Rules.Seats()
	return game.Span(fewest, len(s.players)+1)
}

// setSeats changes the count, and with it whatever would no longer fit. A
// seat that only an expansion has turns that on.
func (s *screen) setSeats(seats int) {
	s.setup.Seats = seats
	for _, option := range s.options(game.Toggle) {
		if seats > game.MostSeats(s.title.Rules, s.setup.Options) && seats <= option.Seats {
			s.setup.Options[option.Key] = strconv.FormatBool(true)
		}
	}
	if s.setup.First < 0 || int(s.setup.First) >= seats {
		s.setup.First = 0
	}
	for _, option := range s.options(game.Number) {
		if number, _ := strconv.Atoi(s.setup.Options[option.Key]); number > option.Max {
			s.setup.Options[option.Key] = strconv.Itoa(option.Max)
		}
	}
}

func (s *screen) setOthers(level game.Level) {
	for seat := range s.players[1:] {
		s.players[seat+1].Bot = level
	}
}

func (s *screen) seatRows() []form.Row {
	env := s.env
	count := form.Among(s.counts(), s.setup.Seats, func(n int) form.Choice { return form.Choice{Label: strconv.Itoa(n)} }, s.setSeats)
	rows := []form.Row{form.Ask(env.T("setup.players"), env.T("setup.help.players"), count)}
	rows[0].Section = env.T("setup.section.players")
	if s.solo {
		rows = append(rows, s.othersRow())
	}
	for seat := range s.setup.Seats {
		rows = append(rows, s.seatRow(seat))
	}
	first := form.Among(game.Span(0, s.setup.Seats), int(s.setup.First),
		func(seat int) form.Choice { return form.Choice{Label: cmp.Or(s.players[seat].Name, s.seatName(seat))} },
		func(seat int) { s.setup.First = game.Seat(seat) })
	return append(rows, form.Ask(env.T("setup.first"), env.T(s.name+".starts"), first))
}

func (s *screen) seatName(seat int) string { return s.env.T("common.seat", "Number", seat+1) }

// othersRow sets every seat but the first at once.
func (s *screen) othersRow() form.Row {
	label, choices := "setup.rivals", levels[1:]
	if s.team {
		label, choices = "setup.teammates", levels
	}
	word := func(level game.Level) form.Choice {
		if level == game.Person {
			return form.Choice{Label: s.env.T("setup.you"), Help: s.env.T("setup.help.whole-team")}
		}
		return s.level(level)
	}
	return form.Ask(s.env.T(label), "", form.Among(choices, s.players[1].Bot, word, s.setOthers))
}

func (s *screen) level(level game.Level) form.Choice {
	name := cmp.Or(level.String(), "person")
	return form.Choice{Label: s.env.T("common.level." + name), Help: s.env.T("setup.level." + name)}
}

func (s *screen) seatRow(seat int) form.Row {
	env, player := s.env, &s.players[seat]
	who := form.Among(levels, player.Bot, s.level, func(level game.Level) { player.Bot = level })
	who.Title = env.T("setup.who")
	row := form.Row{Label: theme.Seat(seat).Paint(s.seatName(seat)), Cells: []form.Cell{{
		Text: player.Name, Placeholder: env.T("setup.name"), Help: env.T("setup.help.name"),
		Write: func(name string) { player.Name = game.CleanName(name) },
	}, who}}
	for _, option := range s.options(game.EachSeat) {
		picks := s.picks(option)
		cell := form.Among(append([]string{dealt}, option.Choices...), picks[seat], s.choices(option, ""), func(pick string) {
			// Taking another seat's pick swaps with it, since no two may be the same.
			if holder := slices.Index(picks, pick); holder >= 0 && pick != dealt {
				picks[holder] = picks[seat]
			}
			picks[seat] = pick
			s.setup.Options[option.Key] = joinPicks(picks)
		})
		cell.Title, cell.Help = s.optionName(option), s.optionHelp(option)
		if picks[seat] == dealt {
			cell.Shown = theme.Quiet.Paint(env.T(s.name + ".dealt." + option.Key))
		}
		row.Cells = append(row.Cells, cell)
	}
	return row
}

// picks lists an EachSeat option's value for every seat that the title could have.
func (s *screen) picks(option game.Option) []string {
	picks := slices.Repeat([]string{dealt}, len(s.players))
	for seat, word := range strings.Split(s.setup.Options[option.Key], ",") {
		if i, err := game.Lookup(word, option.Choices); err == nil && seat < len(picks) {
			picks[seat] = option.Choices[i]
		}
	}
	return picks
}

func joinPicks(picks []string) string { return strings.Join(picks, ",") }
