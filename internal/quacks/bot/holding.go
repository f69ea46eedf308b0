package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// tenths is the unit of a holding's rat, which may be an estimate.
const tenths = 10

// holding is what a seat takes into a round's brewing.
type holding struct {
	chips quacks.Bag
	flask bool
	// aside is the sum of the values of the reds that wait beside the pot.
	aside                 int
	droplet, rubies, tube int
	// rat is the round's tails, in tenths.
	rat int
	// lead is the seat's score less the best of the others.
	lead int
	// left and right count the neighbours' blacks, and rival is the strength of the best other bag.
	left, right, rival int
	seats              int
	// blacks counts those of all the other seats.
	blacks int
	// starters will open the brew, and cheap is true while a witch halves what rubies buy.
	starters quacks.Pair
	pennies  quacks.Pennies
	cheap    bool
	// vp is what has been scored on the way to this holding.
	vp int
}

func holdingOf(v *quacks.View, seat game.Seat) holding {
	p := &v.Players[seat]
	h := holding{
		chips: p.Owned(), flask: p.Flask, aside: redsAside(v, p), seats: v.Seats(), starters: p.Starters, pennies: p.Pennies,
		droplet: p.Droplet, rubies: p.Rubies, tube: p.Tube, rat: p.Rat * tenths,
	}
	best := 0
	for other := range game.Seat(v.Seats()) {
		if other == seat {
			continue
		}
		q := &v.Players[other]
		owned := q.Owned()
		best, h.rival = max(best, q.Score), max(h.rival, valueOf(&owned)+2*q.Droplet)
		h.blacks += int(owned[quacks.Black1])
		if other == v.Left(seat) {
			h.left = int(owned[quacks.Black1])
		}
		if other == v.Right(seat) {
			h.right = int(owned[quacks.Black1])
		}
	}
	h.lead = p.Score - best
	return h
}

// redsAside sums the reds that may wait beside the pot for good (R2).
func redsAside(v *quacks.View, p *quacks.Player) int {
	if v.Books[quacks.Red] != quacks.R2 {
		return 0
	}
	return valueOf(&p.Aside)
}

// valueOf sums the values of the chips that are not white.
func valueOf(bag *quacks.Bag) int {
	return colouredValues.sum(bag)
}

// byChip is a number for each kind of chip.
type byChip [quacks.NumChips]int

func tabulate(of func(chip quacks.Chip) int) *byChip {
	var table byChip
	for _, chip := range quacks.Coloured {
		table[chip] = of(chip)
	}
	return &table
}

var colouredValues = tabulate(quacks.Chip.Value)

func (t *byChip) sum(bag *quacks.Bag) (sum int) {
	for chip := quacks.Orange1; chip < quacks.NumChips; chip++ {
		sum += int(bag[chip]) * t[chip]
	}
	return sum
}

// withLead is the holding with that lead, and about the tails that go with it.
func (h holding) withLead(lead int) holding {
	h.lead, h.rat = lead, max(-lead, 0)*9/2
	return h
}

// appraiser values the holdings that a seat could take into its next brew.
type appraiser struct {
	view  *quacks.View
	model *Model
	// round is that of the next brew, and one past the last when there is none.
	round int
	// vp is what a point now is worth by the end, less the rat tails that it costs.
	vp points
}

// appraise returns an appraiser, and the seat's holding if it gains nothing more.
func appraise(v *quacks.View, seat game.Seat, model *Model) (appraiser, holding) {
	a, h := appraiser{view: v, model: model, round: v.Round, vp: point}, holdingOf(v, seat)
	if v.Step != quacks.StepFortune {
		a.round++
		h = h.withLead(h.lead)
		if a.round == quacks.ExtraWhiteRound {
			h.chips[quacks.White1]++
		}
		h.starters, h.cheap = v.Players[seat].Picked, v.Players[seat].Called.Has(quacks.CheapRubies)
		h.flask = h.flask || v.Fortune.Rule().Refills
	}
	return a, h
}

// priceVP sets what a point is worth, by trying the holding further ahead and behind.
func (a *appraiser) priceVP(h *holding) {
	const reach = 3
	ahead, behind := h.withLead(h.lead+reach), h.withLead(h.lead-reach)
	a.vp = min(max(point+(a.value(&ahead)-a.value(&behind))/(2*reach), point/5), point)
}

// value is the points that the holding has scored and can expect to score.
func (a *appraiser) value(h *holding) points {
	scored := a.vp.times(h.vp)
	switch {
	case a.round > quacks.Rounds:
		return scored + point.times(h.rubies/a.view.RubiesPerVP()+quacks.PennyVP*h.pennies.Len())
	case a.model == nil:
		return scored + thumbValue(&a.view.Config, a.round, h)
	}
	return scored + a.model.value(&a.view.Config, a.round, h)
}

// gain is the holding after a reward, with each droplet move sent where it does most.
func (a *appraiser) gain(h holding, reward quacks.Reward) holding {
	h.vp += reward.VP
	h.rubies += reward.Rubies
	for _, chip := range reward.Chips {
		switch {
		case !a.view.Available(chip):
		case a.givesAway(chip):
			h.left, h.blacks, reward.Moves = h.left+1, h.blacks+1, reward.Moves+1
		default:
			h.chips[chip]++
		}
	}
	for range reward.Moves {
		pot := a.move(h, quacks.ChooseDroplet)
		if a.tubeOpen(&h) {
			if tube := a.move(h, quacks.ChooseTube); a.value(&tube) > a.value(&pot) {
				pot = tube
			}
		}
		h = pot
	}
	return h
}

// givesAway reports whether gaining the chip puts it in the neighbour's bag, for a droplet move (K5).
func (a *appraiser) givesAway(chip quacks.Chip) bool {
	return chip == quacks.Black1 && a.view.Books[quacks.Black] == quacks.K5
}

func (a *appraiser) tubeOpen(h *holding) bool { return a.view.Tubes && h.tube < quacks.LastTube }

// move is the holding after ChooseDroplet, ChooseTube or ChooseFlask, unpaid.
func (a *appraiser) move(h holding, verb quacks.Verb) holding {
	switch verb {
	case quacks.ChooseTube:
		h.tube++
		return a.gain(h, quacks.TubeReward(h.tube))
	case quacks.ChooseFlask:
		h.flask = true
	default:
		h.droplet = min(h.droplet+1, quacks.LastStart)
	}
	return h
}

// mostSpends bounds how many purchases with rubies are planned at once.
const mostSpends = 4

// spends lists what rubies buy, in the order in which a plan tries them.
var spends = [...]quacks.Verb{quacks.ChooseFlask, quacks.ChooseTube, quacks.ChooseDroplet}

// settled is the holding's value once any step F still to come is played well.
func (a *appraiser) settled(h holding) points {
	if a.view.Step == quacks.StepFortune {
		return a.value(&h)
	}
	best := a.spend(h, 0, mostSpends<<one(h.cheap))
	if v := a.view; v.Witches[quacks.Gold] == quacks.CheapRubies && h.pennies.Has(quacks.Gold) && v.Step < quacks.StepF && h.rubies > 1 {
		h.cheap, h.pennies = true, h.pennies.Without(quacks.Gold)
		best = max(best, a.spend(h, 0, 2*mostSpends))
	}
	return best
}

func (a *appraiser) spend(h holding, from, times int) points {
	best, price := a.value(&h), quacks.RubyPrice
	if h.cheap {
		price = quacks.W12Price
	}
	if h.rubies < price || times == 0 {
		return best
	}
	h.rubies -= price
	for i := from; i < len(spends); i++ {
		verb := spends[i]
		if verb == quacks.ChooseFlask && !h.flask || verb == quacks.ChooseTube && a.tubeOpen(&h) || verb == quacks.ChooseDroplet {
			best = max(best, a.spend(a.move(h, verb), i, times-1))
		}
	}
	return best
}
