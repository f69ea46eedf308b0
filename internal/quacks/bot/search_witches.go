package bot

import (
	"math"

	"caravan/internal/quacks"
)

// worst is below every value.
const worst points = math.MinInt32

func (s *search) waitingValue() int {
	if s.waiting == 0 {
		return 0
	}
	return sumOf(&s.starters) + sumOf(&s.owed) + sumOf(&s.offer)
}

// heapToPlace is where the action Place takes its chip from.
func (s *search) heapToPlace() *quacks.Bag {
	if s.starters != (quacks.Bag{}) {
		return &s.starters
	}
	return &s.owed
}

// fromHeap is the value of placing a chip that waits outside the bag.
func (s *search) fromHeap(n *pot, heap *quacks.Bag, chip quacks.Chip, depth int) points {
	offered := one(heap == &s.offer)
	heap[chip], s.waiting, s.offered = heap[chip]-1, s.waiting-1, s.offered-offered
	value, _ := s.arrive(n, chip, depth)
	heap[chip], s.waiting, s.offered = heap[chip]+1, s.waiting+1, s.offered+offered
	return value
}

// mostOrdered is how many kinds of owed chip are tried in every order.
const mostOrdered = 3

// placeWaiting is the value of a pot while chips wait outside the bag.
func (s *search) placeWaiting(n *pot, depth int) points {
	heap, value := s.heapToPlace(), worst
	switch {
	case s.offered > 0:
		// Every order of six chips is work enough without looking past them.
		heap, depth = &s.offer, -1
		value = s.declineOffer(n, depth)
	case heap == &s.owed && depth > 0 && s.left > 0:
		value = s.draw(n, 1)
	}
	for chip := range heap.Kinds() {
		value = max(value, s.fromHeap(n, heap, chip, min(depth, 1)))
		if heap == &s.owed && s.waiting > mostOrdered {
			break
		}
	}
	return value
}

// declineOffer is the value of sending the rest of W2's chips back to the bag.
func (s *search) declineOffer(n *pot, depth int) points {
	bag, offer, offered := s.bag, s.offer, s.offered
	s.bag.Add(&offer)
	s.offer, s.offered, s.waiting, s.left = quacks.Bag{}, 0, s.waiting-offered, s.left+offered
	value := s.free(n, depth)
	s.bag, s.offer, s.offered, s.waiting, s.left = bag, offer, offered, s.waiting+offered, s.left-offered
	return value
}

// burst is the value of a pot whose brew is over, once any chips that it owes are in.
func (s *search) burst(n *pot, how ending) points {
	if s.waiting == 0 {
		return s.race.utility(s.end(n, how))
	}
	full := *n
	for chip, count := range s.owed.Kinds() {
		for range count {
			s.place(&full, chip)
		}
	}
	return s.race.utility(s.end(&full, how))
}

// paid is the pot once the silver penny is spent.
func (s *search) paid(n pot) pot {
	n.penny, n.bonus = false, n.bonus-s.worth.pennies[quacks.Silver]
	return n
}

// pardoned is the expected final score of an exploded pot that may yet call W4.
func (s *search) pardoned(n *pot, how ending) points {
	kept, spent := *n, s.paid(*n)
	kept.penny = false
	return max(s.end(&kept, how), s.end(&spent, pardoned))
}

// peek is the value of the yellow just placed moving on by a chip from the bag (Y5).
func (s *search) peek(n *pot, depth int) points {
	var counts [7]int
	for chip, count := range s.bag.Kinds() {
		counts[chip.Value()] += count
	}
	var sum points
	for value, count := range counts {
		if count > 0 {
			next := n.movedOn(value)
			sum += s.free(&next, min(depth, max(depth-1, 0))).times(count)
		}
	}
	return sum / points(s.left)
}

func (n *pot) movedOn(spaces int) pot {
	next := *n
	next.at = min(n.at+int16(spaces), quacks.LastSpace)
	next.floor = int8(next.at)
	return next
}

// push is the value of paying to move the yellow just placed on (Y6).
func (s *search) push(n pot, depth int) points {
	n = n.movedOn(quacks.Y6Advance)
	n.rubies -= quacks.Y6Price
	return s.free(&n, depth)
}

// called is about the value of calling W2 or W3 now, with no search beyond.
func (s *search) called(n *pot) points {
	if s.witches[quacks.Silver] == quacks.SixChips {
		return s.sixChips(n)
	}
	if n.whites[1] == quacks.NoChip {
		return worst
	}
	next := s.paid(*n)
	next.white -= int16(n.whites[0].Value() + n.whites[1].Value())
	if next.at = int16(n.floor); next.at != n.at {
		next.last, next.previous = quacks.NoChip, quacks.NoChip
	}
	s.putBack(n.whites[1])
	value := s.returned(&next, n.whites[0], 0)
	s.take(n.whites[1])
	return value
}

// sixChips supposes that W2 shows the bag's share of coloured chips, and that all of those go in.
func (s *search) sixChips(n *pot) points {
	if s.left == 0 {
		return worst
	}
	k, d, next := &s.estimate, s.draftOf(n), s.paid(*n)
	colours := d.colours * min(quacks.W2Chips, s.left) * fine / s.left
	// A white that fits goes in too, and the order is chosen for a good space.
	fits := min(max(int(n.limit-n.white), 0), d.whiteLeft(), 3) * fine * 2 / 3
	at := n.reach()*fine + colours*k.stride/fine
	d.colours -= (colours + fine/2) / fine
	onwards := max(k.along(&k.stopped, at+fits+fine/2), k.along(&k.stopped, at)+k.gain(&d, k.indexOf(&d)))
	return s.race.utility(s.settledPart(&next) + onwards + k.bonus.times(colours)/fine)
}

// callNow is the value of the action CallWitch.
func (s *search) callNow(p *quacks.Player, root *pot, depth int) points {
	if s.witches[quacks.Silver] == quacks.SixChips {
		return s.sixChips(root)
	}
	value := worst
	for _, verb := range [...]quacks.Verb{quacks.ChooseLast, quacks.ChooseEarlier, quacks.ChooseBoth} {
		value = max(value, s.whitesBack(p, verb, min(depth, 1)))
	}
	return value
}

// whitesBack is the value of an answer to W3, or worst if the pot has no such white.
func (s *search) whitesBack(p *quacks.Player, verb quacks.Verb, depth int) points {
	var (
		places []int
		chips  []quacks.Chip
	)
	for i := p.Pot.Len() + p.Bowl.Len() - 1; i >= 0 && len(places) < 2; i-- {
		var chip quacks.Chip
		switch {
		case i >= p.Pot.Len():
			chip = p.Bowl.Chips()[i-p.Pot.Len()]
		case i < p.Pot.Len()-1 || p.Bowl.Len() == 0:
			chip = p.Pot.Chips()[i].Chip
		}
		if chip.Colour() == quacks.White {
			places, chips = append(places, i), append(chips, chip)
		}
	}
	from, to := one(verb == quacks.ChooseEarlier), 2-one(verb == quacks.ChooseLast)
	if to > len(places) {
		return worst
	}
	n := s.potOf(p, places[from:to]...)
	if n.penny {
		n = s.paid(n)
	}
	for _, chip := range chips[from:to] {
		s.putBack(chip)
		defer s.take(chip)
	}
	return s.free(&n, depth)
}

// answerExtra is the value of an answer, but pass, to a question that the expansion brings to the brew.
func (s *search) answerExtra(p *quacks.Player, root *pot, action quacks.Action, depth int) points {
	switch p.Prompt.Asks() {
	case quacks.AskPush:
		return s.push(*root, depth)
	case quacks.AskWitch:
		return s.undo(p, false, depth)
	case quacks.AskWhites:
		return s.whitesBack(p, action.Verb, depth)
	case quacks.AskSix:
		return s.fromHeap(root, &s.offer, action.Chip, -1)
	case quacks.AskDraw:
		return s.drawAside(root, depth)
	case quacks.AskLeftover:
		next := *root
		s.place(&next, action.Chip)
		s.owed[action.Chip]--
		defer func() { s.owed[action.Chip]++ }()
		return s.burst(&next, endingOf(p))
	}
	return 0
}

// drawAside is the value of R6's further chip.
func (s *search) drawAside(n *pot, depth int) points {
	var after outcomes
	for chip := range s.bag.Kinds() {
		s.take(chip)
		s.owed[chip], s.waiting = s.owed[chip]+1, s.waiting+1
		after[chip] = s.free(n, depth-1)
		// The flask can still take back a white that does not explode the pot.
		s.owed[chip], s.waiting = s.owed[chip]-1, s.waiting-1
		s.putBack(chip)
		if n.flask && s.offered == 0 && chip.Colour() == quacks.White && n.white+int16(chip.Value()) <= n.limit {
			empty := *n
			empty.flask = false
			after[chip] = max(after[chip], s.free(&empty, depth-1))
		}
	}
	return s.mean(&after)
}
