package text

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/game"
)

// ChoiceHelper is Words that can also tell what a choice of a game.Option does.
type ChoiceHelper interface {
	// ChoiceHelp is empty where the choice's name says enough. part is empty for
	// a choice made for the whole option.
	ChoiceHelp(p Printer, key, part, choice string) string
}

// SetupWords tells a setup in a few words each: its difficulty or books, the
// options that are on, and its rule set.
func SetupWords(p Printer, rules game.Rules, setup game.Setup) []string {
	var words []string
	title := rules.Name()
	for _, option := range game.OptionsWith(rules, setup.Seats, setup.Options) {
		name, value := p.T(title+".option."+option.Key), strings.ToLower(cmp.Or(setup.Options[option.Key], option.Default))
		switch {
		case option.Default == "random" && setup.Options[option.Key] == "":
		case option.Kind == game.OneOf && slices.Contains(option.Choices, value):
			words = append(words, p.T(title+".choice."+option.Key+"."+value))
		case option.Kind == game.Number && value != "":
			words = append(words, name+" "+game.Printable(value))
		case option.Kind == game.Toggle && value == "true":
			words = append(words, name)
		}
	}
	set, _ := game.ParseRuleSet(string(setup.Rules)) // an unknown one was refused at the deal
	return append(words, p.T("common.rules."+string(set)))
}
