package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// Odds is what the storm cards that this turn has yet to draw may bring, if
// nobody moves or uses water or gear first. The chances are exact, from 0 to 1,
// and allow for peeked and sunk cards, a reshuffle, and a loss that stops the draw.
type Odds struct {
	// Deck counts what the storm pile holds.
	Deck desert.CardCounts
	// Cards is how many cards the chances cover.
	Cards int
	// Sun and Rise are the chances of at least one Sun Beats Down, and of at
	// least one Storm Picks Up.
	Sun, Rise float64
	// Thirst is the chance that someone dies of thirst, Sand that the sand runs
	// out, and Loss the chance of losing in any of the three ways.
	Thirst, Sand, Loss float64
	// Thirstiest lists the unsheltered seats with the least water, who would be
	// the first to die.
	Thirstiest []game.Seat
}

// OddsFor works out the odds of a view. Once the game is over they are all 0.
func OddsFor(v *desert.View) Odds {
	odds := Odds{Deck: v.Deck()}
	if v.Over() {
		return odds
	}
	odds.Cards = int(v.CardsLeft)
	counter := drawCounter{view: v, memo: map[draws]tallies{}}
	counter.water, odds.Thirstiest = thirstiest(v)
	t := counter.count(draws{unseen: v.Unseen(), hole: v.Hole, supply: v.Supply})
	odds.Sun, odds.Rise, odds.Thirst, odds.Loss = t[anySun], t[anyRise], t[anyDeath], t[anyLoss]
	odds.Sand = t[noSand]
	return odds
}

// endless is more water than there are suns to drink it.
const endless = 100

// thirstiest finds the least water outside the shade, and who has it. Winds do
// not change who is in the shade, since pawns ride with their tiles.
func thirstiest(v *desert.View) (water int8, seats []game.Seat) {
	water = endless
	for seat := range game.Seat(v.NumSeats) {
		switch own := v.Players[seat].Water; {
		case v.Sheltered(seat) || own > water:
		case own < water:
			water, seats = own, []game.Seat{seat}
		default:
			seats = append(seats, seat)
		}
	}
	return water, seats
}

const (
	anySun = iota
	anyRise
	anyDeath
	noSand
	anyLoss
)

// tallies holds a chance for each of those.
type tallies [anyLoss + 1]float64

// draws is all that matters of the cards drawn so far.
type draws struct {
	unseen                     desert.CardCounts
	hole                       desert.Cell
	supply, depth, suns, rises int8
}

type drawCounter struct {
	view  *desert.View
	water int8
	memo  map[draws]tallies
}

func (c *drawCounter) count(d draws) tallies {
	v := c.view
	died := d.suns > c.water
	lost := died || d.supply < 0 || int(v.Tick+d.rises) == v.Skull()
	if lost || d.depth == v.CardsLeft {
		return tallies{anySun: one(d.suns > 0), anyRise: one(d.rises > 0), anyDeath: one(died), noSand: one(d.supply < 0), anyLoss: one(lost)}
	}
	d.reshuffle(v)
	if card := v.Known(int(d.depth)); card != desert.NoCard {
		return c.count(d.after(card))
	}
	if d.supply >= desert.LongestWind*(v.CardsLeft-d.depth) {
		d.blurWinds()
	}
	t, counted := c.memo[d]
	if !counted {
		t = c.average(d)
		c.memo[d] = t
	}
	return t
}

// average weighs each card that could come next.
func (c *drawCounter) average(d draws) (t tallies) {
	for card, copies := range d.unseen {
		if copies == 0 {
			continue
		}
		next := d.after(desert.Card(card))
		next.unseen[card]--
		for i, chance := range c.count(next) {
			t[i] += float64(chance * float64(copies))
		}
	}
	for i := range t {
		t[i] /= float64(d.unseen.Total())
	}
	return t
}

// reshuffle makes every card unseen again, if the pile has just run out.
func (d *draws) reshuffle(v *desert.View) {
	if int(d.depth) == v.DeckSize() {
		for _, card := range desert.Cards() {
			d.unseen[card] = int8(card.Copies())
		}
	}
}

// blurWinds counts all winds as one kind, once the sand cannot run out.
func (d *draws) blurWinds() {
	d.unseen = desert.CardCounts{1: int8(d.unseen.Winds()), desert.Sun: d.unseen[desert.Sun], desert.PicksUp: d.unseen[desert.PicksUp]}
	d.hole, d.supply = 0, desert.SandMarkers
}

func (d draws) after(card desert.Card) draws {
	d.depth++
	switch card {
	case desert.Sun:
		d.suns++
	case desert.PicksUp:
		d.rises++
	default:
		var moved int8
		d.hole, moved = card.Gust(d.hole)
		d.supply -= moved
	}
	return d
}

func one(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
