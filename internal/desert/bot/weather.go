package bot

import (
	"math/bits"
	"sync"

	"caravan/internal/desert"
)

// The suns and rises in a full deck.
const (
	deckSuns  = 4
	deckRises = 3
)

// weather is what can be told of the storm cards to come.
type weather struct {
	size, level int
	// known, suns and rises have a bit for each depth in the pile that a peek has
	// shown, and for those that are suns and rises.
	known, suns, rises uint32
	// unseen counts the other cards, and the suns and rises among them.
	unseen, unseenSuns, unseenRises int
	risks                           *riskTable
}

func (w *weather) forecast(v *desert.View) {
	*w = weather{size: v.DeckSize(), level: v.Level(), risks: risks()}
	// A peek shows cards at the top, and sinks them to the bottom.
	top := 0
	for top < w.size && w.note(v, top) {
		top++
	}
	for bottom := w.size - 1; bottom > top && w.note(v, bottom); {
		bottom--
	}
	deck := v.Deck()
	w.unseen = w.size - bits.OnesCount32(w.known)
	w.unseenSuns = int(deck[desert.Sun]) - bits.OnesCount32(w.suns)
	w.unseenRises = int(deck[desert.PicksUp]) - bits.OnesCount32(w.rises)
}

// note marks the card at a depth, and reports whether it is known.
func (w *weather) note(v *desert.View, depth int) bool {
	card := v.Known(depth)
	w.known |= uint32(count(card != desert.NoCard)) << depth
	w.suns |= uint32(count(card == desert.Sun)) << depth
	w.rises |= uint32(count(card == desert.PicksUp)) << depth
	return card != desert.NoCard
}

// within counts the marked depths among the next cards.
func within(depths uint32, cards int) int {
	return bits.OnesCount32(depths & (1<<min(cards, desert.StormCards) - 1))
}

// sunRisk grades the chance that the next cards hold more suns than there is water.
func (w *weather) sunRisk(cards, water int) int {
	return w.risk(cards, water, w.suns, w.unseenSuns, deckSuns)
}

// riseRisk grades the chance that the next cards hold more rises than are spare.
func (w *weather) riseRisk(cards, spare int) int {
	return w.risk(cards, spare, w.rises, w.unseenRises, deckRises)
}

func (w *weather) risk(cards, spare int, depths uint32, unseenBad, deckBad int) int {
	spare -= within(depths, cards)
	pool, bad, drawn := w.unseen, unseenBad, cards-within(w.known, cards)
	if cards > w.size {
		pool, bad, drawn, spare = desert.StormCards, deckBad, min(cards-w.size, desert.StormCards), spare-unseenBad
	}
	if spare < 0 {
		return riskGrades - 1
	}
	return int(w.risks[pool][bad][drawn][min(spare, deckSuns)])
}

// riskGrades is how many grades a risk has, from impossible to all but certain.
const riskGrades = 14

// riskBounds parts the grades, in thousandths.
var riskBounds = [riskGrades - 1]int64{0, 10, 25, 50, 90, 140, 200, 280, 380, 500, 650, 800, 950}

// riskTable grades, for a pool of cards with some bad ones, of which some are
// drawn, the chance of drawing more bad ones than a spare number.
type riskTable [desert.StormCards + 1][deckSuns + 1][desert.StormCards + 1][deckSuns + 1]uint8

var risks = sync.OnceValue(func() *riskTable {
	var table riskTable
	var choose [desert.StormCards + 1][desert.StormCards + 2]int64
	for pool := range choose {
		choose[pool][0] = 1
		for drawn := 1; drawn <= pool; drawn++ {
			choose[pool][drawn] = choose[pool-1][drawn-1] + choose[pool-1][drawn]
		}
		for bad := range min(pool, deckSuns) + 1 {
			for drawn := range pool + 1 {
				ways := int64(0)
				for hits := min(bad, drawn); hits > 0; hits-- {
					ways += choose[bad][hits] * choose[pool-bad][drawn-hits]
					for _, bound := range riskBounds {
						table[pool][bad][drawn][hits-1] += uint8(count(ways*1000 > bound*choose[pool][drawn]))
					}
				}
			}
		}
	}
	return &table
})

// cardsUntilSun is about how many cards come before the nth sun from now.
func (w *weather) cardsUntilSun(nth int) int {
	nth -= within(w.suns, desert.HighestLevel)
	late := bits.OnesCount32(w.suns >> desert.HighestLevel)
	switch {
	case nth <= 0:
		return 0
	case nth <= w.unseenSuns:
		return w.size - w.unseen - late + nth*(w.unseen+1)/(w.unseenSuns+1)
	}
	return w.size + max(nth-w.unseenSuns-late, 0)*7
}

// quarterTurns[seats][tick] is about how many quarter turns a fresh deck takes
// to bring the meter from a tick to the skull.
var quarterTurns = func() (table [desert.MaxSeats + 1][17]int) {
	for seats := desert.MinSeats; seats <= desert.MaxSeats; seats++ {
		for tick := desert.Skull(seats) - 1; tick > 0; tick-- {
			table[seats][tick] = table[seats][tick+1] + 4*desert.StormCards/deckRises/desert.LevelAt(seats, tick)
		}
	}
	return table
}()

// actionsToSkull is about how many actions the team has before the storm ends the game.
func (w *weather) actionsToSkull(v *desert.View) int {
	rises := w.unseenRises + bits.OnesCount32(w.rises)
	lull := w.size - rises*desert.StormCards/deckRises - int(v.CardsLeft)
	return quarterTurns[v.NumSeats][v.Tick] + 4*lull/w.level + int(v.ActionsLeft)
}

// knownSand is the sand that the known winds at the top of the pile will drop.
func (w *weather) knownSand(v *desert.View) (sand int) {
	hole := v.Hole
	for depth := range bits.TrailingZeros32(^w.known) {
		if card := v.Known(depth); card.IsWind() {
			var tiles int8
			hole, tiles = card.Gust(hole)
			sand += int(tiles)
		}
	}
	return sand
}
