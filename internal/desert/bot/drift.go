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

func (c *driftCounter) add(tile desert.Cell, buries bool, chance float64) {
	if c.Blocked[tile] += chance; buries {
		c.Buried += chance
	}
}

// slide moves the next tile upwind, if there is one, into the hole and drops sand on
// it. It reports whether that blocks the tile, and is the first to bury someone.
func (d *dunes) slide(wind desert.Direction) (tile desert.Cell, blocks, buries bool) {
	from := d.hole.Toward(wind.Opposite())
	if from == desert.NoCell {
		return from, false, false
	}
	tile = d.tiles[from]
	d.tiles[d.hole], d.hole = tile, from
	if d.supply--; d.supply < 0 {
		return tile, false, false
	}
	blocks = (d.sandy &^ d.blocked).Has(tile)
	if buries = blocks && d.exposed.Has(tile); buries {
		d.exposed = 0
	}
	d.blocked |= d.sandy & tile.Set()
	d.sandy |= tile.Set()
	return tile, blocks, buries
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
		var quarters [4]quarter
		for wind := range quarters {
			quarters[wind].cards = [desert.LongestWind]int8(cards[desert.Wind(desert.Direction(wind), 1):])
			quarters[wind].ways = 1
		}
		c.blow(d, &quarters, cards.Winds(), 1, reach)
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
		for tiles := 0; card.IsWind() && tiles < card.Length(); tiles++ {
			if tile, blocks, buries := next.slide(card.Direction()); blocks {
				c.add(tile, buries, share)
			}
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

// quarter is the winds of one direction, and what a run has asked of them. The edge
// cuts long winds short, so a run asks of some only that they be long enough, and
// stands for all the runs that meet its demands.
type quarter struct {
	// cards, exactly and atLeast count by length, from 1.
	cards, exactly, atLeast [desert.LongestWind]int8
	// ways is how many ordered draws meet the demands.
	ways int
}

// with is the quarter after one more demand. Longer demands are met first, since
// any card that suits one suits the shorter ones too.
func (q quarter) with(length int, exact bool) quarter {
	if exact {
		q.exactly[length-1]++
	} else {
		q.atLeast[length-1]++
	}
	spare := int8(0)
	q.ways = 1
	for i := desert.LongestWind - 1; i >= 0; i-- {
		for drawn := range q.exactly[i] {
			q.ways *= int(max(q.cards[i]-drawn, 0))
		}
		spare += q.cards[i] - q.exactly[i]
		for range q.atLeast[i] {
			q.ways, spare = q.ways*int(max(spare, 0)), spare-1
		}
	}
	return q
}

// blow follows every run of winds. The winds of one direction share their first slides.
func (c *driftCounter) blow(d *dunes, quarters *[4]quarter, winds int, chance float64, reach []float64) {
	if winds == 0 || d.supply < 0 {
		return
	}
	if len(reach) == 1 {
		c.lastBlow(d, quarters, chance*reach[0]/float64(winds))
		return
	}
	for wind := desert.North; wind <= desert.West; wind++ {
		next, q := *d, quarters[wind]
		each := chance / float64(winds*q.ways)
		_, longest := desert.Wind(wind, desert.LongestWind).Gust(d.hole)
		for length := 1; length <= max(int(longest), 1); length++ {
			if tile, blocks, buries := next.slide(wind); blocks {
				c.add(tile, buries, each*float64(q.with(length, false).ways)*reach[0])
			}
			if quarters[wind] = q.with(length, length < int(longest)); quarters[wind].ways > 0 {
				c.blow(&next, quarters, winds-1, each*float64(quarters[wind].ways), reach[1:])
			}
		}
		quarters[wind] = q
	}
}

// lastBlow is blow for the last wind, which is most of the work and need move nothing.
func (c *driftCounter) lastBlow(d *dunes, quarters *[4]quarter, chance float64) {
	brink := d.sandy &^ d.blocked
	for wind := range quarters {
		q, upwind, buried := &quarters[wind], desert.Direction(wind).Opposite(), false
		at := d.hole.Toward(upwind)
		for length := 1; at != desert.NoCell && length <= min(desert.LongestWind, int(d.supply)); at, length = at.Toward(upwind), length+1 {
			if tile := d.tiles[at]; brink.Has(tile) {
				buries := !buried && d.exposed.Has(tile)
				c.add(tile, buries, chance*float64(q.with(length, false).ways)/float64(q.ways))
				buried = buried || buries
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
		if s.Apply(desert.Act(s.Turn, desert.Storm), &events) != desert.Allowed {
			break
		}
	}
	return &s.View, events
}
