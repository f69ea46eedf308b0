package bot

import (
	"slices"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// The kinds of error, by their names in the catalogue and in stored results.
const (
	stoppingEarly   = "stopping-early"
	drawingTooLong  = "drawing-too-long"
	wastingTheFlask = "wasting-the-flask"
	sparingTheFlask = "sparing-the-flask"
	notShopping     = "not-shopping"
	ignoringBlacks  = "ignoring-blacks"
	weakPurchases   = "weak-purchases"
	pointsOrCoins   = "points-or-coins"
	hoardingRubies  = "hoarding-rubies"
	wastingRubies   = "wasting-rubies"
	wastingPennies  = "wasting-pennies"
	hoardingPennies = "hoarding-pennies"
	cardsAndBooks   = "cards-and-books"
)

// habit names the error in an action that is not the best.
func (d *decision) habit(action quacks.Action) string {
	best, asks := d.best(), d.player().Prompt.Asks()
	spendsRubies := asks == quacks.AskRubies || asks == quacks.AskMove || asks == quacks.AskPush
	black := func(a quacks.Action) bool { return a.Chip == quacks.Black1 || a.Other == quacks.Black1 }
	// A draw or a stop that the other of the two beats is wrong whatever the flask would do.
	beatenBy := func(verb quacks.Verb) bool {
		return slices.ContainsFunc(d.ranked, func(o option) bool { return o.action.Verb == verb && o.value > valueIn(d.ranked, action) })
	}
	pays := func(a quacks.Action) bool { return a.Verb == quacks.CallWitch || d.view.Terms(a).Penny }
	switch {
	case pays(action) && !pays(best):
		return wastingPennies
	case action.Verb == quacks.UseFlask:
		return wastingTheFlask
	case action.Verb == quacks.Stop && beatenBy(quacks.Draw):
		return stoppingEarly
	case action.Verb == quacks.Draw && beatenBy(quacks.Stop):
		return drawingTooLong
	case pays(best) && !pays(action):
		return hoardingPennies
	case best.Verb == quacks.UseFlask:
		return sparingTheFlask
	case asks == quacks.AskShop && action.Verb == quacks.Pass:
		return notShopping
	case (asks == quacks.AskShop || asks == quacks.AskOffer) && black(best) && !black(action):
		return ignoringBlacks
	case asks == quacks.AskShop:
		return weakPurchases
	case asks == quacks.AskExploded:
		return pointsOrCoins
	case spendsRubies && action.Verb == quacks.Pass:
		return hoardingRubies
	case spendsRubies:
		return wastingRubies
	}
	return cardsAndBooks
}

// Evidence is the facts of a game that show a habit.
func (Bots) Evidence(habit string, seat game.Seat, history []game.View) game.Message {
	views := make([]*quacks.View, len(history))
	for i, view := range history {
		views[i] = view.(*quacks.View)
	}
	if len(views) == 0 {
		return game.Message{}
	}
	last := views[len(views)-1]
	compare := func(id string, figure func(seat game.Seat) int, args ...any) game.Message {
		sum := 0
		for other := range game.Seat(last.Seats()) {
			sum += figure(other) * one(other != seat)
		}
		rivals := strconv.FormatFloat(float64(sum*10/(last.Seats()-1))/10, 'f', -1, 64)
		return game.Say("quacks.evidence."+id, append(args, "Own", figure(seat), "Rivals", rivals, "Pots", last.Round)...)
	}
	switch habit {
	case stoppingEarly:
		if stops := safeStops(views, seat); stops > 0 {
			return game.Say("quacks.evidence.safe-stops", "Count", stops, "Pots", last.Round)
		}
		fallthrough
	case drawingTooLong:
		return compare("explosions", func(seat game.Seat) int { return last.Players[seat].Explosions })
	case wastingTheFlask, sparingTheFlask:
		return compare("flask", func(seat game.Seat) int { return flaskRounds(views, seat) })
	case notShopping, weakPurchases:
		return compare("chips", func(seat game.Seat) int { return valueOf(new(last.Players[seat].Owned())) })
	case ignoringBlacks:
		return blacksEvidence(views, seat)
	case hoardingRubies:
		most := slices.MaxFunc(views, func(a, b *quacks.View) int { return a.Players[seat].Rubies - b.Players[seat].Rubies })
		return compare("rubies", func(seat game.Seat) int { return last.Players[seat].Droplet }, "Rubies", amount("rubies", most.Players[seat].Rubies))
	}
	return game.Message{}
}

// safeStops counts the rounds in which the seat stopped although no chip could explode its pot.
func safeStops(views []*quacks.View, seat game.Seat) (stops int) {
	for i, v := range views[:len(views)-1] {
		p, next := &v.Players[seat], views[i+1]
		if !v.Brewing() || p.Stopped || p.Prompt != quacks.NoPrompt || next.Round != v.Round || p.Full() {
			continue
		}
		if q, odds := &next.Players[seat], OddsFor(v, seat); q.Stopped && q.Placements == p.Placements && q.Aside == p.Aside {
			stops += one(odds.Chips > 0 && odds.Explode == 0)
		}
	}
	return stops
}

func flaskRounds(views []*quacks.View, seat game.Seat) (rounds int) {
	counted := 0
	for i, v := range views[1:] {
		if views[i].Players[seat].Flask && !v.Players[seat].Flask && views[i].Round != counted {
			rounds, counted = rounds+1, views[i].Round
		}
	}
	return rounds
}

// blacksEvidence sets the seat's blacks against those of the neighbour who was furthest ahead, when that first was.
func blacksEvidence(views []*quacks.View, seat game.Seat) game.Message {
	var (
		gap, first, own, theirs, round int
		who                            game.Seat
	)
	for _, v := range views {
		mine := int(v.Players[seat].Owned()[quacks.Black1])
		if mine > 0 && first == 0 {
			first = v.Round
		}
		for _, other := range []game.Seat{v.Left(seat), v.Right(seat)} {
			if blacks := int(v.Players[other].Owned()[quacks.Black1]); blacks-mine > gap {
				gap, own, theirs, round, who = blacks-mine, mine, blacks, v.Round, other
			}
		}
	}
	args := []any{"Who", who, "Blacks", chipsOf(quacks.Black, theirs), "Round", round}
	switch {
	case gap == 0:
		return game.Message{}
	case first == 0:
		return game.Say("quacks.evidence.no-blacks", args...)
	case first > round:
		return game.Say("quacks.evidence.late-blacks", append(args, "First", first)...)
	}
	return game.Say("quacks.evidence.blacks", append(args, "Own", chipsOf(quacks.Black, own))...)
}
