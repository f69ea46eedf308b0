package setup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/form"
)

func (s *screen) options(kinds ...game.OptionKind) []game.Option {
	return slices.DeleteFunc(game.OptionsWith(s.title.Rules, s.setup.Seats, s.setup.Options), func(option game.Option) bool { return !slices.Contains(kinds, option.Kind) })
}

func (s *screen) optionName(option game.Option) string {
	return s.env.T(s.name + ".option." + option.Key)
}

func (s *screen) optionHelp(option game.Option) string {
	return s.env.T(s.name + ".option-help." + option.Key)
}

// choices words an option's choices, or those of one of its parts.
func (s *screen) choices(option game.Option, part string) func(string) form.Choice {
	return func(choice string) form.Choice {
		worded := form.Choice{Label: s.env.T(s.name + ".choice." + option.Key + "." + choice)}
		if helper, helps := s.title.Words.(text.ChoiceHelper); helps {
			worded.Help = helper.ChoiceHelp(s.env.Printer, option.Key, part, choice)
		}
		return worded
	}
}

func (s *screen) ask(option game.Option, cell form.Cell) form.Row {
	return form.Ask(s.optionName(option), s.optionHelp(option), cell)
}

func (s *screen) optionRows() []form.Row {
	var rows []form.Row
	for _, option := range s.options(game.OneOf, game.Toggle, game.Number) {
		switch option.Kind {
		case game.OneOf:
			rows = append(rows, s.oneOfRows(option)...)
		case game.Number:
			rows = append(rows, s.numberRow(option))
		default:
			rows = append(rows, s.flagRow(option, false))
		}
	}
	if len(rows) > 0 {
		rows[0].Section = s.env.T("setup.section.game")
	}
	return rows
}

func (s *screen) flagRow(option game.Option, byDefault bool) form.Row {
	on := byDefault
	if chosen, _ := s.setup.Flag(option.Key); chosen != nil {
		on = *chosen
	}
	return s.ask(option, form.Toggle(s.env, on, func(on bool) {
		if s.setup.Options[option.Key] = strconv.FormatBool(on); on == byDefault {
			delete(s.setup.Options, option.Key)
			s.putAway(option)
		}
	}))
}

// putAway drops the seats and the choices that need an expansion which is now off.
func (s *screen) putAway(expansion game.Option) {
	s.setSeats(min(s.setup.Seats, game.MostSeats(s.title.Rules, s.setup.Options)))
	for _, option := range expansion.Brings {
		alone := game.Setup{Seats: s.setup.Seats, Options: map[string]string{option.Key: s.setup.Options[option.Key]}}
		if _, _, err := s.title.Rules.New(alone); err != nil {
			delete(s.setup.Options, option.Key)
		}
	}
}

func (s *screen) numberRow(option game.Option) form.Row {
	unset := option.Min - 1
	chosen, err := strconv.Atoi(s.setup.Options[option.Key])
	if err != nil {
		chosen = unset
	}
	word := func(number int) form.Choice {
		if number == unset {
			return form.Choice{Label: s.env.T("setup.unset")}
		}
		return form.Choice{Label: strconv.Itoa(number)}
	}
	return s.ask(option, form.Among(game.Span(unset, option.Max+1), chosen, word, func(number int) {
		if s.setup.Options[option.Key] = strconv.Itoa(number); number == unset {
			delete(s.setup.Options, option.Key)
		}
	}))
}

// partsInARow is as many as an 80-column window shows whole.
const partsInARow = 5

// oneOfRows asks for the whole, and then part by part if the option has parts.
func (s *screen) oneOfRows(option game.Option) []form.Row {
	value := strings.ToLower(cmp.Or(s.setup.Options[option.Key], option.Default))
	whole := form.Among(option.Choices, value, s.choices(option, ""), func(choice string) { s.setup.Options[option.Key] = choice })
	if len(option.Parts) == 0 {
		return []form.Row{s.ask(option, whole)}
	}
	if !slices.Contains(option.Choices, value) {
		set := whole.Choose
		whole.Choices, whole.Chosen = append(whole.Choices, form.Choice{Label: s.env.T("stats.mixed")}), len(option.Choices)
		whole.Choose = func(i int) {
			if i < len(option.Choices) {
				set(i)
			}
		}
	}
	parts, picks := form.Row{Label: "  " + s.env.T("setup.each"), Help: s.optionHelp(option)}, partsOf(option, value)
	for i, part := range option.Parts {
		cell := form.Among(option.Choices, picks[i], s.choices(option, part), func(choice string) {
			picks[i] = choice
			s.setup.Options[option.Key] = spellParts(option, picks)
		})
		cell.Title = s.env.T(s.name + ".part." + option.Key + "." + part)
		cell.Shown = cell.Title + " " + strings.Replace(picks[i], dealt, "?", 1)
		parts.Cells = append(parts.Cells, cell)
	}
	rows := []form.Row{s.ask(option, whole)}
	for cells := range slices.Chunk(parts.Cells, partsInARow) {
		rows = append(rows, form.Row{Label: parts.Label, Help: parts.Help, Cells: cells})
		parts.Label = ""
	}
	return rows
}

// partsOf reads each part's choice from one choice for all, or from "part=choice,...".
func partsOf(option game.Option, value string) []string {
	if slices.Contains(option.Choices, value) {
		return slices.Repeat([]string{value}, len(option.Parts))
	}
	picks := slices.Repeat([]string{option.Default}, len(option.Parts))
	for pair := range strings.SplitSeq(value, ",") {
		part, choice, _ := strings.Cut(pair, "=")
		if i, err := game.Lookup(part, option.Parts); err == nil {
			picks[i] = strings.TrimSpace(choice)
		}
	}
	return picks
}

func spellParts(option game.Option, picks []string) string {
	if len(slices.Compact(slices.Clone(picks))) == 1 {
		return picks[0]
	}
	pairs := make([]string, len(picks))
	for i, part := range option.Parts {
		pairs[i] = part + "=" + picks[i]
	}
	return strings.Join(pairs, ",")
}

func (s *screen) ruleRows() []form.Row {
	env, switches := s.env, s.options(game.RuleSwitch)
	word := func(set game.RuleSet) form.Choice { return form.Choice{Label: env.T("common.rules." + string(set))} }
	sets := form.Among([]game.RuleSet{game.Casual, game.Rulebook}, s.setup.Rules, word, func(set game.RuleSet) {
		s.setup.Rules = set
		for _, option := range switches {
			delete(s.setup.Options, option.Key)
		}
	})
	rows := []form.Row{form.Ask(env.T("setup.rules"), env.T("setup.help.rules"), sets)}
	rows[0].Note = env.T(s.name + ".rules-differ")
	for _, option := range switches {
		row := s.flagRow(option, s.setup.Rules.Switch(nil))
		row.Label = "  " + row.Label
		rows = append(rows, row)
	}
	return append(rows,
		form.Ask(env.T("setup.practice"), env.T("setup.help.practice"), form.Toggle(env, s.practice, func(on bool) { s.practice = on })),
		form.Ask(env.T("settings.name.coach"), env.T("setup.help.coach"), form.Toggle(env, s.coach, func(on bool) { s.coach = on })),
	)
}
