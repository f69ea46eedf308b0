package cli

import (
	"cmp"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/line"
	"caravan/internal/match"
	"caravan/internal/text"
)

// askPlayers stands in for the setup screen in plain mode. Most games need only
// the players, so the other options wait until they are asked for.
func (a *app) askPlayers(flags setupFlags, play *playFlags) error {
	if err := flags.check(); err != nil {
		return err
	}
	p := a.printer
	for {
		var m *match.Match
		seats := flags.usualSeats()
		question := p.T("cli.ask-players", "Max", flags.mostSeats(), "Usual", seats) + " " + p.T("cli.setup.more")
		err := a.console.Ask(p, question, func(list string) (err error) {
			if !strings.EqualFold(list, "options") && list != p.T("cli.setup.word") {
				m, err = flags.deal(cmp.Or(list, strconv.Itoa(seats)))
			}
			return err
		})
		if m != nil {
			return a.begin(m, play)
		}
		if err != nil {
			return line.AtEnd(err)
		}
		if err := a.askOptions(flags); err != nil {
			return line.AtEnd(err)
		}
	}
}

// check tries the flags at the smallest table that they allow.
func (f setupFlags) check() error {
	_, err := f.setup(make([]game.Player, f.usualSeats()))
	return err
}

// setupQuestion is one row of the setup screen, and the flag that it sets.
type setupQuestion struct {
	game.Option
	name, help string
	// label words one of Choices.
	label func(choice string) string
}

func (a *app) setupQuestions(flags setupFlags) []setupQuestion {
	p, title := a.printer, flags.title.Name()
	var questions []setupQuestion
	for _, option := range game.OptionsWith(flags.title.Rules, flags.mostSeats(), flags.chosen()) {
		questions = append(questions, setupQuestion{
			option, p.T(title + ".option." + option.Key), p.T(title + ".option-help." + option.Key),
			func(choice string) string { return p.T(title + ".choice." + option.Key + "." + choice) },
		})
	}
	rules := game.Option{Key: "rules", Kind: game.OneOf, Choices: []string{string(game.Casual), string(game.Rulebook)}}
	return append(questions,
		setupQuestion{rules, p.T("setup.rules"), p.T("cli.setup.rules"), func(set string) string { return p.T("common.rules." + set) }},
		setupQuestion{Option: game.Option{Key: "first", Kind: game.Number}, name: p.T("setup.first"), help: p.T("cli.setup.first")},
		setupQuestion{Option: game.Option{Key: "practice", Kind: game.Toggle}, name: p.T("setup.practice"), help: p.T("setup.help.practice")},
		setupQuestion{Option: game.Option{Key: "coach", Kind: game.Toggle}, name: p.T("settings.name.coach"), help: p.T("setup.help.coach")},
	)
}

// answer words what holds now.
func (q setupQuestion) answer(p text.Printer, flags setupFlags) string {
	value, given := flags.given(q.Key)
	switch {
	case value == "", q.Kind == game.RuleSwitch && !given:
		return p.T("setup.unset")
	case q.Kind == game.Toggle, q.Kind == game.RuleSwitch:
		return onOrOff(p, value)
	}
	if _, err := game.Lookup(value, q.Choices); q.Kind == game.OneOf && err == nil {
		return q.label(strings.ToLower(value))
	}
	return game.Printable(value)
}

func onOrOff(p text.Printer, value string) string {
	if value == "true" {
		return p.T("form.on")
	}
	return p.T("form.off")
}

func (a *app) askOptions(flags setupFlags) error {
	p := a.printer
	for {
		// An expansion that has just been turned on brings questions of its own.
		questions := a.setupQuestions(flags)
		labels := []string{p.T("form.done")}
		for _, q := range questions {
			labels = append(labels, p.T("cli.setting", "Name", q.name, "Value", q.answer(p, flags)))
		}
		picked, err := a.console.Pick(p, labels)
		if err != nil || picked == 0 {
			return err
		}
		if err := a.askOption(flags, questions[picked-1]); err != nil {
			return err
		}
	}
}

// askOption takes a choice's number, or whatever the flag takes.
func (a *app) askOption(flags setupFlags, q setupQuestion) error {
	p, choices, label := a.printer, q.Choices, q.label
	if q.Kind == game.Toggle || q.Kind == game.RuleSwitch {
		choices, label = []string{"true", "false"}, func(value string) string { return onOrOff(p, value) }
	}
	a.console.Say(q.help)
	for i, choice := range choices {
		a.console.Say(line.Numbered(i+1, label(choice)))
	}
	question := p.T("cli.setup.number")
	switch {
	case q.Kind == game.EachSeat:
		question = p.T("cli.setup.each-seat")
	case len(q.Parts) > 0:
		question = p.T("cli.setup.parts", "Example", q.Parts[0]+"="+choices[1], "Parts", strings.Join(q.Parts, ", "))
	}
	return a.console.Ask(p, question, func(answer string) error {
		if answer == "" {
			return nil
		}
		words := strings.Split(answer, ",")
		for i, word := range words {
			if number, err := strconv.Atoi(strings.TrimSpace(word)); err == nil && len(choices) > 0 {
				if number < 1 || number > len(choices) {
					return game.Fail("plain.no-such-choice", "Count", len(choices))
				}
				words[i] = choices[number-1]
			}
		}
		return flags.try(q.Key, strings.Join(words, ","))
	})
}

// try sets a flag, unless the title then refuses the deal.
func (f setupFlags) try(name, value string) error {
	flag := f.command.Flags().Lookup(name)
	was, given := f.given(name)
	var err error = game.Fail("cli.not-a-bool", "Word", value) // only a toggle can refuse a word
	if f.command.Flags().Set(name, value) == nil {
		err = f.check()
	}
	if err != nil {
		flag.Changed = given
		_ = flag.Value.Set(was) // it held this value before
	}
	return err
}
