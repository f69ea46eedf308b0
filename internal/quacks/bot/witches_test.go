package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// answerTo has steady bots play until the first seat gets the witch's prompt, and returns the level's answer.
func answerTo(t *testing.T, state quacks.State, witch quacks.Witch, level game.Level) string {
	for played := 0; !state.Over; played++ {
		if state.Players[0].Prompt.Witch() == witch {
			move, _ := Bots{}.Move(&state.View, []game.Level{level, game.Person}, 0)
			return move.Action
		}
		move, _ := Bots{}.Move(&state.View, table(game.Steady, 2), played)
		play(t, &state, move)
	}
	return "not asked"
}

func TestEveryLevelKnowsWhenAWitchIsWorthHerPenny(t *testing.T) {
	const (
		boom  = `actions = ["1: draw", "1: draw", "1: draw", "1: draw"];`
		fatal = `draws = ["white3", "white2", "white2", "white1"];`
	)
	for name, c := range map[string]struct {
		witch            quacks.Witch
		keys, seat, want string
	}{
		"three points are too few in round 1": {quacks.ColourPoints, "", `bag = ["orange1"]`, "pass"},
		"but beat a penny in round 9":         {quacks.ColourPoints, "round = 9", `bag = ["orange1"]`, "choose witch"},
		"doubling 2 coins":                    {quacks.DoubleCoins, `actions = ["1: draw", "1: stop"]`, `draws = ["orange1"]`, "pass"},
		"doubling 25 in round 9":              {quacks.DoubleCoins, "round = 9", `bag = ["orange1"]; droplet = 34`, "choose witch"},
		"one ruby in round 9":                 {quacks.RubyCoins, "round = 9", `bag = ["orange1"]; rubies = 1`, "pass"},
		"twelve rubies in round 9":            {quacks.RubyCoins, "round = 9", `bag = ["orange1"]; rubies = 12`, "choose witch"},
		"a small explosion":                   {quacks.NoPenalty, boom, fatal + "flask = false", "pass"},
		"a big explosion":                     {quacks.NoPenalty, boom + "round = 9", fatal + "flask = false; droplet = 30", "choose witch"},
		"undoing a big explosion":             {quacks.LateFlask, boom + "round = 9", fatal + "droplet = 30", "choose witch"},
		"a haul of 12 rubies":                 {quacks.RubyHaul, "round = 9", `bag = ["orange1"]; droplet = 44`, "choose witch"},
	} {
		state := open(t, "witches = true;"+c.witch.Metal().String()+` = "`+c.witch.String()+`";`+c.keys, c.seat, "bag = []")
		for level := game.Easy; level <= game.Expert; level++ {
			assert.Equal(t, c.want, answerTo(t, *state, c.witch, level), "%s: %v", name, level)
		}
	}
}

func TestTheExpertsPlainChoicesWithTheWitches(t *testing.T) {
	const (
		seven = `actions = ["1: draw", "1: draw", "1: draw"]; round = 9;`
		drawn = `draws = ["white3", "white2", "white2"]; flask = false; droplet = 20;`
		rich  = drawn + `bag = ["white3", "white2", "white2", "white1", "white1", "white1", "white1", "red4", "red4", "green4", "orange6"]`
	)
	for name, c := range map[string]struct{ keys, seat, want string }{
		"sees six chips rather than risk the pot": {seven + `silver = "six-chips"`, rich, "witch"},
		"returns two whites to go on":             {seven + `silver = "whites-back"`, rich, "witch"},
		"keeps the penny while a draw is safe":    {`round = 9; silver = "six-chips"; actions = ["1: draw"]`, rich, "draw"},
		"fills the bowl":                          {`actions = ["1: draw"]`, `bag = ["red4", "orange6"]; droplet = 51`, "draw"},
		"stops with a full pot at risk":           {seven + `silver = "late-flask"`, `draws = ["white3", "white2", "white2"]; flask = false; droplet = 50`, "stop"},
		"places the orange before the blue":       {"books = {green = 5, blue = 5}", `starters = ["blue1", "orange1"]`, "place orange1"},
		"places the big red first":                {"books = {green = 5, red = 5}", `starters = ["red1", "red4"]`, "place red4"},
		"places the purple before the big chip":   {"books = {green = 5, purple = 6}", `starters = ["green4", "purple1"]`, "place purple1"},
	} {
		move, _ := Bots{}.Move(&open(t, "witches = true;"+c.keys, c.seat, "bag = []").View, []game.Level{game.Expert, game.Person}, 0)
		assert.Equal(t, c.want, move.Action, name)
	}
}
