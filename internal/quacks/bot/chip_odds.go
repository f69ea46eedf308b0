package bot

import (
	"sync"

	"caravan/internal/quacks"
)

// oddsUnit is the fraction in which the chip odds are counted.
const oddsUnit = 32

// chipOddsTables holds what chips that are owned can expect to do in a round,
// if each has an even chance of coming out.
type chipOddsTables struct {
	// redExtra is R1's extra move, by the number of oranges.
	redExtra [mostCounted + 1]int
	// black is the reward under K1 and K2, by own blacks and each neighbour's.
	black [2][mostCounted + 1][mostCounted + 1][mostCounted + 1]struct{ moves, rubies int8 }
}

var chipOdds = sync.OnceValue(func() *chipOddsTables {
	var (
		t       chipOddsTables
		spreads [mostCounted + 1]spread
	)
	for owned := range spreads {
		spreads[owned] = drawn(0, owned, sure/2)
		var extra odds
		for oranges, chance := range drawn(0, owned, sure*2/5) {
			extra += chance * odds(quacks.R1Extra(oranges))
		}
		t.redExtra[owned] = int(extra * oddsUnit / sure)
	}
	for book := range t.black {
		for left := range spreads {
			for right := range spreads {
				moves, rubies := blackOdds([...]quacks.Book{quacks.K1, quacks.K2}[book], &spreads[left], &spreads[right])
				for own := range spreads {
					cell := &t.black[book][own][left][right]
					cell.moves, cell.rubies = spreads[own].expect(&moves), spreads[own].expect(&rubies)
				}
			}
		}
	}
	return &t
})

// expect is the overall chance, in oddsUnit, of something with a chance for each count.
func (s *spread) expect(given *spread) int8 {
	var sum odds
	for count, chance := range s {
		sum += chance.and(given[count])
	}
	return int8(sum * oddsUnit / sure)
}

// blackOdds gives, for each number of blacks in a pot, its chances of a droplet move and of a ruby.
func blackOdds(book quacks.Book, left, right *spread) (moves, rubies spread) {
	for l, leftChance := range left {
		for r, rightChance := range right {
			chance := leftChance.and(rightChance)
			if book == quacks.K1 {
				// Both neighbours are the one opponent.
				chance = leftChance * odds(one(l == r))
			}
			for own := 1; own <= mostCounted && chance > 0; own++ {
				reward := quacks.BlackReward(book, own, l, r)
				moves[own] += chance * odds(reward.Moves)
				rubies[own] += chance * odds(reward.Rubies)
			}
		}
	}
	return moves, rubies
}
