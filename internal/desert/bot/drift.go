package bot

import (
	"caravan/internal/desert"
	"caravan/internal/game"
)

// Drifts is where the sand of this turn's cards may fall. Like Odds it is exact,
// and supposes that nobody moves or digs first.
type Drifts struct {
	// Blocked is the chance that the tile now in each cell ends up blocked,
	// wherever it has slid to.
	Blocked [desert.NumCells]float64
	// Buried is the chance that someone who is free now is buried.
	Buried float64
}

// DriftsFor works out the drifts of a view.
func DriftsFor(v *desert.View) Drifts {
	c := driftCounter{view: v}
	c.water, _ = thirstiest(v)
	d := dunes{hole: v.Hole, supply: v.Supply}
	for cell := range desert.Cell(desert.NumCells) {
		d.tiles[cell] = cell
	}
	d.sandy, d.blocked = v.Sandy(), v.Blocked()
	for cell := range d.blocked.All() {
		c.Blocked[cell] = 1
	}
	for _, player := range v.Team() {
		d.exposed |= player.At.Set() &^ d.blocked
	}
	if climber := v.SeatOf(desert.Climber); climber != game.NoSeat {
		d.exposed &^= v.Players[climber].At.Set()
	}
	if !v.Over() {
		c.draw(&d, draws{unseen: v.Unseen()}, 1)
	}
	return c.Drifts
}

// dunes is the board as far as winds bear on it. A tile goes by the cell where it began.
type dunes struct {
	tiles          [desert.NumCells]desert.Cell
	hole           desert.Cell
	supply         int8
	sandy, blocked desert.Cells
	// exposed is the tiles whose blocking would be the first to bury someone.
	exposed desert.Cells
}

// driftCounter adds a chance to a tile at the card that blocks it, since no card unblocks one.
type driftCounter struct {
	Drifts
	view  *desert.View
	water int8
}

// slide moves the next tile upwind into the hole and drops sand on it, which has some
// chance of happening. It is false at the edge, and once the game is lost to sand.
func (c *driftCounter) slide(d *dunes, wind desert.Direction, chance float64) bool {
	from := d.hole.Toward(wind.Opposite())
	if from == desert.NoCell || d.supply < 0 {
		return false
	}
	tile := d.tiles[from]
	d.tiles[d.hole], d.hole = tile, from
	if d.supply--; d.supply < 0 {
		return false
	}
	if (d.sandy &^ d.blocked).Has(tile) {
		d.blocked |= tile.Set()
		if c.Blocked[tile] += chance; d.exposed.Has(tile) {
			c.Buried, d.exposed = c.Buried+chance, 0
		}
	}
	d.sandy |= tile.Set()
	return true
}

func (c *driftCounter) stopped(at draws) bool {
	return at.depth == c.view.CardsLeft || at.suns > c.water || int(c.view.Tick+at.rises) == c.view.Skull()
}

// draw follows each card that could come next, for as long as a peek or a reshuffle bears on the rest.
func (c *driftCounter) draw(d *dunes, at draws, chance float64) {
	if c.stopped(at) || d.supply < 0 {
		return
	}
	at.reshuffle(c.view)
	cards, known := at.unseen, c.view.Known(int(at.depth))
	left := int(c.view.CardsLeft - at.depth)
	if known != desert.NoCard {
		cards = desert.CardCounts{}
		cards[known] = 1
	} else if cards.Total() >= left {
		reach := make([]float64, left)
		c.reach(at, chance, reach)
		c.blow(d, &cards, cards.Winds(), 1, reach)
		return
	}
	for _, card := range desert.Cards() {
		if cards[card] == 0 {
			continue
		}
		next, after, share := *d, at.after(card), chance*float64(cards[card])/float64(cards.Total())
		if known == desert.NoCard {
			after.unseen[card]--
		}
		for tiles := 0; card.IsWind() && tiles < card.Length() && c.slide(&next, card.Direction(), share); {
			tiles++
		}
		c.draw(&next, after, share)
	}
}

// reach adds to each reach[n] the chance that more than n winds are drawn from a
// shuffled pile. Which winds they are has no bearing on it, so blow can leave the
// other cards out.
func (c *driftCounter) reach(at draws, chance float64, reach []float64) {
	if c.stopped(at) {
		return
	}
	at.blurWinds()
	for card, copies := range at.unseen {
		if copies == 0 {
			continue
		}
		next, share, rest := at.after(desert.Card(card)), chance*float64(copies)/float64(at.unseen.Total()), reach
		if next.unseen[card]--; desert.Card(card).IsWind() {
			reach[0], rest = reach[0]+share, reach[1:]
		}
		c.reach(next, share, rest)
	}
}

// blow follows every run of winds. The winds of one direction share their first slides.
func (c *driftCounter) blow(d *dunes, cards *desert.CardCounts, winds int, chance float64, reach []float64) {
	if winds == 0 || d.supply < 0 {
		return
	}
	each := chance / float64(winds)
	for wind := desert.North; wind <= desert.West; wind++ {
		next, first := *d, desert.Wind(wind, 1)
		longer := cards[first] + cards[first+1] + cards[first+2]
		for card := first; longer > 0; card++ {
			c.slide(&next, wind, each*float64(longer)*reach[0])
			copies := cards[card]
			if longer -= copies; copies > 0 && len(reach) > 1 {
				cards[card]--
				c.blow(&next, cards, winds-1, each*float64(copies), reach[1:])
				cards[card]++
			}
		}
	}
}

// Coming lists the top cards of the storm pile that the table can be sure of: those
// that a peek has shown, and those that nothing else is left to be.
func Coming(v *desert.View) []desert.Card {
	only, unseen := desert.NoCard, v.Unseen()
	for _, card := range desert.Cards() {
		if unseen[card] > 0 && int(unseen[card]) == unseen.Total() {
			only = card
		}
	}
	var cards []desert.Card
	for depth := 0; depth < v.DeckSize() && !v.Over(); depth++ {
		switch card := v.Known(depth); {
		case card != desert.NoCard:
			cards = append(cards, card)
		case only != desert.NoCard:
			cards = append(cards, only)
		default:
			return cards
		}
	}
	return cards
}

// Foresee returns what the first so many of the Coming cards would do, if they were
// drawn now: the view after them, and their events.
func Foresee(v *desert.View, cards int) (*desert.View, []desert.Event) {
	s := v.Deal(0)
	s.Phase, s.ActionsLeft, s.CardsLeft, s.Peeking, s.Guided = desert.StormPhase, 0, int8(cards+1), 0, game.NoSeat
	var events []desert.Event
	for range cards {
		s.Apply(desert.Act(s.Turn, desert.Storm), &events)
	}
	return &s.View, events
}
