package table

import (
	"cmp"
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/tui/theme"
)

// choices lists the answers to the prompt that the page's tray shows, if a person
// is to give one.
func (t *Table) choices() []quacks.Action {
	if t.page() == pageColumns {
		return nil
	}
	return t.choicesOf(t.decider())
}

// choicesOf lists the answers that a person can give now. The first, which is
// taken by habit, never plainly throws points away.
func (t *Table) choicesOf(seat game.Seat) []quacks.Action {
	if t.menus[seat] && len(t.extras(seat)) > 0 {
		return t.menu(seat)
	}
	prompt := t.view.Players[seat].Prompt
	asks := prompt.Asks()
	if t.hold != noHold || asks == quacks.NoQuestion || asks == quacks.AskShop || !slices.Contains(t.active(), seat) {
		return nil
	}
	answers := t.view.LegalFor(seat, nil)
	slices.SortStableFunc(answers, func(a, b quacks.Action) int { return cmp.Compare(merit(t.view, b), merit(t.view, a)) })
	if t.view.Brewing() || asks == quacks.AskTier || asks == quacks.AskTrade || saving(t.view, prompt) {
		return answers
	}
	worths := bot.Worths(t.view, seat)
	first := slices.IndexFunc(worths, func(w bot.Worth) bool { return w.Action == answers[0] })
	if best := slices.Index(answers, worths[0].Action); worths[0].Points-worths[first].Points > plainLoss {
		answers = slices.Insert(slices.Delete(answers, best, best+1), 0, worths[0].Action)
	}
	return answers
}

func (t *Table) answer(action quacks.Action) {
	if t.beats.Finish(); action.Verb == quacks.Pass && t.menus[action.Seat] {
		t.menus[action.Seat], t.running[action.Seat] = false, false
		return
	}
	t.submit(action)
}

// saving reports whether the prompt is a witch's, and her penny could still be used later.
func saving(view *quacks.View, prompt quacks.Prompt) bool {
	return prompt.Invites() && view.Round < prompt.Witch().LastRound(&view.Config)
}

// label words an answer, or an entry of a seat's menu.
func (p painter) label(action quacks.Action) string {
	if action.Verb == quacks.Pass && p.pic.Players[action.Seat].Prompt == quacks.NoPrompt {
		return p.word("witch.not-now")
	}
	return p.say.Action(action)
}

// plainLoss is how many points behind the best an answer may be, and still come first.
const plainLoss = 0.4

// merit orders the answers to one prompt. It is rough, and no hint: it only
// keeps what is plainly worse from coming first.
func merit(view *quacks.View, action quacks.Action) float64 {
	player := &view.Players[action.Seat]
	asks, last := player.Prompt.Asks(), view.Round == quacks.Rounds && view.Step > quacks.StepFortune
	switch landing, lands := landingOf(view, action); {
	case action.Verb == quacks.Pass && saving(view, player.Prompt):
		return 1
	case lands && landing.Explodes:
		return -2
	case lands && view.Brewing() && action.Chip.Colour() == quacks.White:
		return -1
	case lands:
		return float64(landing.At)
	case action.Verb == quacks.ChooseRestart && player.White < player.Limit-nearLimit:
		return -1
	case last && !view.Brewing():
		return surePoints(view, action) + float64(action.N)/100
	case asks == quacks.AskStarter && action.Chip.Colour() == quacks.White:
		return -1
	case asks == quacks.AskStarter:
		return float64(action.Chip.Value())
	case action.Verb == quacks.ChooseBoth:
		return 0.5
	case asks == quacks.AskTier, asks == quacks.AskTrade:
		return float64(action.N)
	}
	return 0
}

// surePoints is what an answer adds to the final score for certain, with rubies
// at their rate. Below zero, it is a cost.
func surePoints(view *quacks.View, action quacks.Action) float64 {
	player, terms := &view.Players[action.Seat], view.Terms(action)
	points, rubies := terms.Gain.VP, terms.Gain.Rubies-terms.Rubies
	if terms.Penny || action.Verb == quacks.CallWitch {
		points -= quacks.PennyVP
	}
	if view.Round == quacks.Rounds {
		points += (player.Coins+terms.Coins)/quacks.CoinsPerVP - player.Coins/quacks.CoinsPerVP
	}
	switch action.Verb {
	case quacks.ChooseTube:
		tube := quacks.TubeReward(min(player.Tube+1, quacks.LastTube))
		points, rubies = points+tube.VP, rubies+tube.Rubies
	case quacks.ChooseCoins:
		if view.Round == quacks.Rounds {
			points += quacks.SpaceAt(player.Space).Coins / quacks.CoinsPerVP
		}
	case quacks.ChooseAdvance:
		if player.Prompt.Asks() == quacks.AskAdvance && view.Round == quacks.Rounds {
			return lastPay(view, player.Space+view.G3Advance(action.Seat)) - lastPay(view, player.Space)
		}
	}
	return float64(points) + float64(rubies)/float64(view.RubiesPerVP())
}

// lastPay is what a space is worth in the last round.
func lastPay(view *quacks.View, index int) float64 {
	space := quacks.SpaceAt(min(index, quacks.Spoon))
	points := float64(space.VP + space.Coins/quacks.CoinsPerVP)
	if space.Ruby {
		points += 1 / float64(view.RubiesPerVP())
	}
	return points
}

// worth is a note on what an answer brings, where its label does not say: the
// space that its chip leads to, or what it does to the final score.
func (p painter) worth(action quacks.Action) string {
	view, player := &p.pic.View, &p.pic.Players[action.Seat]
	terms := view.Terms(action)
	switch landing, lands := landingOf(view, action); {
	case lands && landing.Explodes:
		return theme.Danger.Bold().Render(p.G(glyphExplosion) + " " + p.word("boom"))
	case lands && landing.Bowl:
		return p.word("heap.bowl")
	case lands:
		return p.pays(landing.At + 1)
	case action.Verb == quacks.Pass && player.Prompt.Invites():
		return "= " + p.points(quacks.PennyVP)
	case action.Verb == quacks.ChooseAdvance && player.Prompt.Asks() == quacks.AskPush:
		return p.signed(surePoints(view, action))
	case action.Verb == quacks.Pass && places(player.Prompt):
		return p.pays(player.Space)
	case player.Prompt.Asks() == quacks.AskWhiteBack && action.Verb != quacks.Pass:
		return p.word("worth.whites", "N", player.White-p.say.Returnable(action).Value())
	case action.Verb == quacks.Pass && player.Prompt == quacks.PromptRubies:
		return "= " + p.points(player.Rubies/view.RubiesPerVP())
	case action.Verb == quacks.ChooseChip && terms.Gain.Chips[0] != quacks.NoChip && view.Price(action.Chip) > 0 && terms.Rubies == 0:
		return theme.Quiet.Paint("= ") + p.coins(view.Price(action.Chip))
	}
	var notes string
	if sure := surePoints(view, action); sure != float64(terms.Gain.VP) || action.Verb == quacks.ChooseTube && sure != 0 {
		notes = p.signed(sure)
	}
	if pots := view.Round; action.Verb == quacks.ChooseDroplet {
		if view.Step == quacks.StepFortune {
			pots--
		}
		notes = p.word("worth.pots", "Count", quacks.Rounds-pots) + " " + notes
	}
	return notes
}
