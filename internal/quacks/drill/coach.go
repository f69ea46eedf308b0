package drill

import (
	"cmp"
	"fmt"
	"slices"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// Coach is the title's drill.Coach.
type Coach struct{}

// Themes lists the themes.
func (Coach) Themes() []string { return append(BaseThemes(), Witch) }

// option is a drill.Option, read.
type option struct {
	quacks.Action
	loss int
	good bool
}

// optionsOf lists the drill's options, best first.
func optionsOf(d *drill.Drill, v *quacks.View) (options []option) {
	legal := v.Legal(nil)
	for _, o := range d.Options {
		if i := slices.IndexFunc(legal, func(a quacks.Action) bool { return a.Move().String() == o.Move }); i >= 0 {
			options = append(options, option{legal[i], o.Loss, slices.Contains(d.Answers, o.Move)})
		}
	}
	return options
}

// Task asks the question.
func (Coach) Task(d *drill.Drill, start game.View) game.Message {
	v := start.(*quacks.View)
	seat := optionsOf(d, v)[0].Seat
	return game.Say("quacks.drill.task."+d.Theme, "Round", v.Round, "Flask", v.CanFlask(seat), "Coins", v.Players[seat].Coins,
		"Witch", game.Say("quacks.witch."+witchOf(v, seat).String()), "Brewing", v.Players[seat].Prompt == quacks.NoPrompt)
}

// witchOf is the witch who is asking the seat, or else the one who waits to be called while brewing.
func witchOf(v *quacks.View, seat game.Seat) quacks.Witch {
	return cmp.Or(v.Players[seat].Prompt.Witch(), v.Witches[quacks.Silver])
}

// Questions asks for what bears on the theme.
func (Coach) Questions(d *drill.Drill, seat game.Seat) []string {
	pot, bag := "pot "+seat.String(), "bag "+seat.String()
	switch d.Theme {
	case buy:
		return []string{pot, bag, "shop"}
	case Witch:
		return []string{"witches", "board", pot, bag}
	case pointsOrCoins, rubies:
		return []string{"scores", "player " + seat.String()}
	}
	return []string{"board", pot, bag, "spaces " + seat.String()}
}

// Mark judges the one move, and keeps it off the table.
func (Coach) Mark(d *drill.Drill, _ game.Position, moves []game.Move) drill.Mark {
	if slices.Contains(d.Answers, moves[0].String()) {
		return drill.Mark{Outcome: drill.Right, Withheld: true}
	}
	return drill.Mark{Outcome: drill.Wrong, Withheld: true}
}

// Worths lists the best option, the player's, and the best of the rest.
func (Coach) Worths(d *drill.Drill, start game.Position, moves []game.Move) (worths []drill.Worth) {
	const mostRows = 4
	v := start.View().(*quacks.View)
	options := optionsOf(d, v)
	firstWrong := slices.IndexFunc(options, func(o option) bool { return !o.good })
	for i, o := range options {
		mine := len(moves) > 0 && o.Move() == moves[0]
		if !mine && i != 0 && i != firstWrong && len(options) > mostRows {
			continue
		}
		w := drill.Worth{Move: o.Move(), Label: label(v, o.Action), Good: o.good, Mine: mine}
		switch {
		case d.Theme == lastRound:
			w.Value = game.Say("quacks.drill.worth.chance", "Percent", max(d.Facts["chance"]-o.loss, 0))
		case i == 0:
			w.Value = game.Say("drill.best")
		case o.good:
			w.Value = game.Say("drill.as-good")
		default:
			w.Value = game.Say("quacks.drill.worth.points", "Points", tenths(o.loss))
		}
		worths = append(worths, w)
	}
	return worths
}

func tenths(n int) string { return fmt.Sprintf("%d.%d", n/10, n%10) }

// label names an action in a word or two, spelling chips as the table does.
func label(v *quacks.View, a quacks.Action) game.Message {
	name := map[quacks.Verb]string{
		quacks.Draw: "draw", quacks.Stop: "stop", quacks.UseFlask: "flask", quacks.ChooseVP: "points", quacks.ChooseCoins: "coins",
		quacks.ChooseDroplet: "droplet", quacks.ChooseTube: "tube", quacks.ChooseFlask: "refill",
		quacks.CallWitch: "call", quacks.ChooseWitch: "call",
	}[a.Verb]
	switch prompt := v.Players[a.Seat].Prompt; {
	case a.Verb == quacks.Buy:
		chips := ""
		for _, chip := range chipsOf(a) {
			chips += fmt.Sprint(" ", chip.Colour().Letter(), chip.Value())
		}
		return game.Say("quacks.drill.choice.buy", "Chips", chips[1:])
	case a.Verb == quacks.Pass && prompt == quacks.PromptShop:
		name = "nothing"
	case a.Verb == quacks.Pass && (prompt == quacks.PromptRubies || prompt.Invites()):
		name = "keep"
	case name == "":
		return game.Message{}
	}
	return game.Say("quacks.drill.choice." + name)
}
