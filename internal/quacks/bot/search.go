package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// search is an expectimax over one seat's bag. It is exact for a few chips,
// and an estimate values what lies beyond. Its values are the seat's expected
// final score, plus in the last round the worth of its chance to win.
type search struct {
	books        [quacks.NumColours]quacks.Book
	fortune      quacks.Fortune
	anyChipFlask bool
	rubyBonus    quacks.Reward
	// lastPick is about how far a last pick would move.
	lastPick int
	expansion

	worth *worth
	// base is the final score if the pot wins nothing.
	base points
	// die is the worth of the chance to roll, by scoring space, and blacks the reward by their number.
	die    [quacks.Spoon + 1]points
	blacks [mostCounted + 1]points
	race   race

	// bag holds the chips not yet drawn on the line being searched, and left counts them.
	bag      quacks.Bag
	left     int
	estimate estimate
}

// newSearch sets up a search of the seat's pot, which it returns too. Showing chips count as in the bag.
func (m *mind) newSearch(s *search, v *quacks.View, seat game.Seat, model *Model) pot {
	p := &v.Players[seat]
	*s = search{
		books: v.Books, fortune: v.Fortune, anyChipFlask: v.AnyChipFlask, rubyBonus: v.Fortune.Rule().RubyBonus,
		worth: m.worth(v, seat, model), bag: p.Bag,
	}
	s.base = point.times(p.Score) + s.worth.base
	s.bag.Add(&p.Showing)
	s.left = s.bag.Len()
	if v.Fortune.Asks() == quacks.AskPlace && v.Brewing() {
		s.lastPick = 3
	}
	s.sizeUp(v, seat)
	if v.Edition != quacks.Base {
		s.expand(v, seat)
	}
	root := s.potOf(p)
	m.newEstimate(s, p, &root)
	return root
}

// sizeUp works out what the other pots mean for the die and the blacks.
func (s *search) sizeUp(v *quacks.View, seat game.Seat) {
	for space := range s.die {
		s.die[space] = s.worth.die
	}
	var left, right spread
	for other := range game.Seat(v.Seats()) {
		if other == seat {
			continue
		}
		f := forecastOf(v, other)
		for space := v.Players[seat].Start; space <= quacks.Spoon; space++ {
			chance := f.beatenBy(space)
			if chance == sure {
				break
			}
			s.die[space] = chance.of(s.die[space])
		}
		if other == v.Left(seat) {
			left = f.blacks(&v.Players[other])
		}
		if other == v.Right(seat) {
			right = f.blacks(&v.Players[other])
		}
	}
	if s.worth.basis.chips[quacks.Black1] == 0 || s.books[quacks.Black].Edition() != quacks.Base {
		return
	}
	moves, rubies := blackOdds(s.books[quacks.Black], &left, &right)
	for count := range s.blacks {
		s.blacks[count] = moves[count].of(s.worth.move) + rubies[count].of(s.worth.ruby)
	}
}

func (s *search) take(chip quacks.Chip) { s.bag[chip], s.left = s.bag[chip]-1, s.left-1 }

func (s *search) putBack(chip quacks.Chip) { s.bag[chip], s.left = s.bag[chip]+1, s.left+1 }

func (s *search) stop(n *pot) points { return s.race.utility(s.end(n, stopped)) }

func (s *search) canDraw(n *pot) bool { return s.left > 0 && (n.at < quacks.LastSpace || s.expanded) }

// hopeless is how far behind stopping a draw must look for the search to go no deeper.
const hopeless = 2 * point

// free is the value of a pot whose owner has no prompt to answer.
func (s *search) free(n *pot, depth int) points {
	switch {
	case s.waiting > 0:
		return s.placeWaiting(n, depth)
	case n.penny && s.witches[quacks.Silver].Waits():
		return max(s.drawOrStop(n, depth), s.called(n))
	}
	return s.drawOrStop(n, depth)
}

func (s *search) drawOrStop(n *pot, depth int) points {
	stop := s.end(n, stopped)
	if !s.canDraw(n) {
		return s.race.utility(stop)
	}
	guess := s.estimated(n)
	if depth <= 0 || guess < stop-hopeless && n.cover == 0 && n.shield == 0 && s.race.winWorth == 0 {
		return s.race.utility(max(stop, guess))
	}
	return max(s.race.utility(stop), s.draw(n, depth))
}

// outcomes holds the value of the pot after each kind of chip.
type outcomes [quacks.NumChips]points

// draw is the value of drawing a chip.
func (s *search) draw(n *pot, depth int) points {
	var after outcomes
	s.arrivals(n, depth-1, &after)
	return s.mean(&after)
}

// mean averages the outcomes over the bag.
func (s *search) mean(after *outcomes) points {
	var sum points
	for chip, count := range s.bag {
		sum += after[chip].times(int(count))
	}
	return sum / points(s.left)
}

// arrivals values each chip in the bag as the next one.
func (s *search) arrivals(n *pot, depth int, after *outcomes) {
	// Whichever chip the flask takes back, the pot is left the same.
	var undone points
	if n.flask && s.offered == 0 {
		empty := *n
		empty.flask, empty.shield = false, max(n.shield-1, 0)
		undone = s.free(&empty, depth)
	}
	for chip := quacks.NoChip + 1; chip < quacks.NumChips; chip++ {
		if s.bag[chip] == 0 {
			continue
		}
		s.take(chip)
		value, fresh := s.arrive(n, chip, depth)
		s.putBack(chip)
		if fresh && n.flask && s.offered == 0 && (s.anyChipFlask || chip.Colour() == quacks.White) {
			value = max(value, undone)
		}
		after[chip] = value
	}
}

// arrive is the value of a chip that has left the bag coming next, and whether the flask could undo it.
func (s *search) arrive(n *pot, chip quacks.Chip, depth int) (value points, fresh bool) {
	next, book, white := *n, quacks.NoBook, chip.Colour() == quacks.White
	switch roomy := n.at < quacks.LastSpace; {
	case roomy && s.books[chip.Colour()] == quacks.R2:
		next.aside += int16(chip.Value())
	case roomy:
		fresh = !s.place(&next, chip)
		book = s.books[next.last.Colour()]
	default:
		fresh = !s.place(&next, chip)
	}
	next.freeReturn = n.freeReturn && !white
	switch roomy := next.at < quacks.LastSpace; {
	case white && next.white > next.limit && n.shield == 0:
		return s.explode(n, &next, chip, depth), false
	case book == quacks.B1 && roomy && s.left > 0 && depth >= 0:
		value, fresh = s.look(&next, next.last.Value(), depth), false
	case book == quacks.Y1 && n.last.Colour() == quacks.White:
		value = s.withoutWhite(next, depth)
	case book == quacks.Y5 && roomy && s.left > 0:
		value, fresh = s.peek(&next, depth), false
	case book == quacks.Y6 && roomy && s.rubies+int(next.rubies) >= quacks.Y6Price:
		value = max(s.free(&next, depth), s.push(next, depth))
	default:
		value = s.free(&next, depth)
	}
	if white && n.freeReturn {
		next = *n
		next.freeReturn = false
		value = max(value, s.returned(&next, chip, depth))
	}
	return value, fresh
}

// explode is the value of the white exploding the pot, which was n before it.
func (s *search) explode(n, next *pot, white quacks.Chip, depth int) points {
	how := exploded
	if n.cover > 0 {
		how = covered
	}
	value := s.burst(next, how)
	if n.penny && n.flask && s.witches[quacks.Silver] == quacks.LateFlask {
		saved := s.paid(*n)
		saved.flask = false
		value = max(value, s.returned(&saved, white, depth))
	}
	return value
}

// returned is the value of the pot with a chip back in the bag.
func (s *search) returned(n *pot, chip quacks.Chip, depth int) points {
	s.putBack(chip)
	value := s.free(n, depth)
	s.take(chip)
	return value
}

// withoutWhite is the value of the pot once Y1 has returned the white before the yellow.
func (s *search) withoutWhite(n pot, depth int) points {
	white := n.previous
	n.white, n.previous = n.white-int16(white.Value()), quacks.NoChip
	n.whites = [2]quacks.Chip{n.whites[1]}
	return s.returned(&n, white, depth)
}

// look is the value of seeing that many chips and placing the best of them, or none (B1).
func (s *search) look(n *pot, chips, depth int) points {
	var after outcomes
	s.arrivals(n, depth-1, &after)
	none := s.free(n, depth-1)
	chips = min(chips, s.left)
	// Going from the best kind down, each is placed when it shows and no better one does.
	all, rest := ways(s.left, chips), s.left
	var gain points
	for {
		best := quacks.NoChip
		after[best] = none
		for chip := range s.bag.Kinds() {
			if after[chip] > after[best] {
				best = chip
			}
		}
		if best == quacks.NoChip {
			return none + gain/points(all)
		}
		without := rest - int(s.bag[best])
		gain += (after[best] - none).times(ways(rest, chips) - ways(without, chips))
		after[best], rest = none, without
	}
}

// ways counts the orders in which k of n chips can be drawn.
func ways(n, k int) int {
	product := 1
	for i := range k {
		product *= max(n-i, 0)
	}
	return product
}
