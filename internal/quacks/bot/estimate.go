package bot

import (
	"math"
	"slices"

	"caravan/internal/quacks"
)

// estimate solves a simpler game to the end of the brew: the whites are counted
// exactly, and every other chip is the average of those in the bag.
type estimate struct {
	// stopped and exploded are the values of ending on each space, smoothed over its neighbours.
	stopped, exploded payouts
	// last is the furthest index that a chip can reach, where the bowl counts as further spaces.
	last int
	// stride is the average coloured chip's move, in fine parts, and bonus what it earns besides.
	stride int
	bonus  points
	flask  points
	// whiteSum is the sum of the values of all the seat's whites.
	whiteSum int
	// origin is where the last chip would lie once the bag is empty, in fine parts.
	origin int
	// steps is how far apart in memo two drafts lie that differ by one in each field.
	steps draft
	memo  []int32
}

// bowlSpaces is how much value in the bowl the estimate looks ahead to.
const bowlSpaces = 24

// payouts holds a value for each scoring space.
type payouts [quacks.Spoon + bowlSpaces + 2]points

// draft is a state of the estimate: the chips left in the bag, and the pot's limit and flask.
type draft struct {
	whites               [3]int
	colours, raise, full int
}

// whiteChips lists the whites by value, from 1.
var whiteChips = [...]quacks.Chip{quacks.White1, quacks.White2, quacks.White3}

const unsolved = math.MinInt32

func (m *mind) newEstimate(s *search, p *quacks.Player, root *pot) {
	k, owned := &s.estimate, &s.worth.basis.chips
	size := 1
	next := func(count int) int {
		step := size
		size *= count + 1
		return step
	}
	for i := range k.steps.whites {
		white := whiteChips[i]
		k.steps.whites[i] = next(int(owned[white]))
		k.whiteSum += int(s.bag[white]+s.starters[white]+s.owed[white]+s.offer[white]) * white.Value()
	}
	k.whiteSum += p.White
	k.steps.colours, k.steps.full = next(owned.Len()-int(owned[quacks.White1]+owned[quacks.White2]+owned[quacks.White3])), next(1)
	if s.books[quacks.Yellow] == quacks.Y3 {
		k.steps.raise = next(quacks.RaisedLimit - quacks.BaseLimit)
	}
	m.memo = slices.Grow(m.memo[:0], size)[:size]
	for i := range m.memo {
		m.memo[i] = unsolved
	}
	k.memo, k.flask = m.memo, max(s.worth.found(true, 1)+s.worth.found(true, 0)-s.worth.found(false, 1)-s.worth.found(false, 0), 0)/2
	s.averageChip(root)
	d := s.draftOf(root)
	k.origin = (root.reach()+d.whiteLeft()+s.waitingValue())*fine + d.colours*k.stride
	k.last = quacks.LastSpace
	if s.expanded {
		k.last = min(max(k.origin/fine, k.last), k.last+bowlSpaces)
	}
	s.smooth(p.Start)
}

// averageChip sets what the average coloured chip in the bag does, with a rough price on each action.
func (s *search) averageChip(root *pot) {
	k, count := &s.estimate, 0
	for _, chip := range quacks.Coloured {
		copies := int(s.bag[chip])
		if copies == 0 {
			continue
		}
		count += copies
		k.stride += copies * (chip.Value()*fine + s.likelyExtra(root, chip))
		k.bonus += s.likelyBonus(root, chip).times(copies)
	}
	k.stride, k.bonus = max(k.stride/max(count, 1), fine), k.bonus/points(max(count, 1))
	if s.witches[quacks.Gold] == quacks.ColourPoints {
		k.bonus += s.likelyColours(root)
	}
}

// likelyExtra is about how many fine parts of a space the chip's action is worth.
func (s *search) likelyExtra(root *pot, chip quacks.Chip) int {
	switch s.books[chip.Colour()] {
	case quacks.O:
		return fine * s.fortune.Rule().OrangeExtra
	case quacks.B1:
		return fine * (chip.Value() + 1) / 3
	case quacks.R1:
		oranges := int(root.counts[quacks.Orange])
		return fine * (2*quacks.R1Extra(oranges) + quacks.R1Extra(oranges+int(s.bag[quacks.Orange1]+1)/2)) / 3
	case quacks.R3:
		return fine * 2 / 3
	case quacks.R4:
		return fine * one(root.counts[quacks.Red] == 0)
	case quacks.Y1, quacks.Y2:
		return fine * 3 / 2
	case quacks.Y3:
		return fine * 2 * one(root.counts[quacks.Yellow] != 1 && root.limit < quacks.RaisedLimit)
	case quacks.Y4:
		return fine * quacks.Y4Extra(int(root.counts[quacks.Yellow])+1)
	case quacks.R5:
		highest := int(root.highRed)
		toCome := max(highest, 2*one(s.bag[quacks.Red2] > 0), 4*one(s.bag[quacks.Red4] > 0))
		return fine * (max(highest-chip.Value(), 0) + max(toCome-chip.Value(), 0)) / 2
	case quacks.Y5:
		return fine * (sumOf(&s.bag) - chip.Value()) / max(s.left-1, 1)
	case quacks.Y6:
		return fine * one(s.rubies > 0)
	case quacks.L5:
		return fine * (quacks.L5Move(s.rat) - 1)
	case quacks.L6:
		return fine
	}
	return 0
}

// likelyBonus is about what the chip earns besides its move.
func (s *search) likelyBonus(root *pot, chip quacks.Chip) points {
	const onRuby = 28
	var extras points
	if s.expanded {
		extras = s.likelyExtras(root, chip)
	}
	switch book := s.books[chip.Colour()]; {
	case book == quacks.B3:
		return extras + s.worth.ruby.percent(onRuby)
	case book == quacks.B4:
		return extras + s.worth.vp.percent(onRuby*chip.Value())
	case s.expanded:
		return extras
	case book == quacks.P3:
		return s.worth.vp.times(quacks.P3Points(min(int(root.at)+4, quacks.LastSpace)))
	case chip == quacks.Purple1, chip == quacks.Black1:
		more := *root
		more.counts[chip.Colour()]++
		return s.kept(&more) - s.kept(root)
	}
	return 0
}

// track is what each scoring space pays, without the flask and the die. It lasts as long as its worth.
type track struct {
	start, top, lastPick int
	// whole and burst are by ending, and smoothBurst is burst smoothed.
	whole, burst, smoothBurst payouts
}

// smooth fills in the values of ending on each space, without the flask.
func (s *search) smooth(start int) {
	k, t := &s.estimate, &s.worth.track
	top := k.last + 1
	if t.start != start || t.top != top || t.lastPick != s.lastPick {
		t.start, t.top, t.lastPick = start, top, s.lastPick
		for space := start; space <= top; space++ {
			t.whole[space], t.burst[space] = s.payout(false, min(space+s.lastPick, top), 0, stopped), s.payout(false, space, 0, exploded)
		}
		t.burst.blur(&t.smoothBurst, start, top)
	}
	whole := t.whole
	for space := start; space <= top; space++ {
		whole[space] += s.die[min(space+s.lastPick, quacks.Spoon)]
	}
	whole.blur(&k.stopped, start, top)
	if k.exploded = t.smoothBurst; s.witches[quacks.Silver] == quacks.NoPenalty {
		for space := start; space <= top; space++ {
			whole[space] = max(t.burst[space], whole[space]-s.worth.pennies[quacks.Silver])
		}
		whole.blur(&k.exploded, start, top)
	}
}

// blur averages each space with its neighbours from start to top, by the weights 1, 2, 2, 2, 1.
func (p *payouts) blur(into *payouts, start, top int) {
	a, b, c, d := p[start], p[start], p[start], p[start]
	for space := range max(start-2, 0) {
		into[space] = a
	}
	for space := start - 2; space <= top+1; space++ {
		e := p[min(space+2, top)]
		into[max(space, 0)] = (a + e + 2*(b+c+d)) / 8
		a, b, c, d = b, c, d, e
	}
}

func (s *search) draftOf(n *pot) draft {
	d := draft{
		whites: [3]int{int(s.bag[quacks.White1]), int(s.bag[quacks.White2]), int(s.bag[quacks.White3])},
		raise:  int(n.limit) - quacks.BaseLimit, full: one(n.flask),
	}
	d.colours = s.left - d.whites[0] - d.whites[1] - d.whites[2]
	return d
}

func (d *draft) whiteLeft() int { return d.whites[0] + 2*d.whites[1] + 3*d.whites[2] }

// estimated is about the final score if the pot draws on.
func (s *search) estimated(n *pot) points {
	k, d := &s.estimate, s.draftOf(n)
	return s.settledPart(n) + k.stopped[min(n.reach(), k.last)+1] + k.gain(&d, k.indexOf(&d))
}

// settledPart is what the pot has earned besides its scoring space.
func (s *search) settledPart(n *pot) points {
	return s.kept(n) + s.worth.found(n.flask, int(n.rubies)) - s.worth.found(false, 0)
}

// reach is the index of the last chip, with what waits aside or lies in the bowl as further spaces.
func (n *pot) reach() int { return int(n.at + n.aside + n.bowl) }

func (k *estimate) indexOf(d *draft) int {
	index := d.colours*k.steps.colours + d.raise*k.steps.raise + d.full*k.steps.full
	for i, count := range d.whites {
		index += count * k.steps.whites[i]
	}
	return index
}

// gain is what drawing on adds to stopping. The draft's bag must not be empty.
func (k *estimate) gain(d *draft, index int) points {
	if k.memo[index] == unsolved {
		k.memo[index] = int32(k.solve(d, index))
	}
	return points(k.memo[index])
}

func (k *estimate) solve(d *draft, index int) points {
	whiteLeft, left := d.whiteLeft(), d.colours+d.whites[0]+d.whites[1]+d.whites[2]
	at := k.origin - whiteLeft*fine - d.colours*k.stride
	if left == 0 || at >= k.last*fine {
		return 0
	}
	now, room := k.along(&k.stopped, at), quacks.BaseLimit+d.raise-(k.whiteSum-whiteLeft)
	var sum points
	if count := d.colours; count > 0 {
		d.colours--
		sum += (k.bonus + k.along(&k.stopped, at+k.stride) - now + max(k.gain(d, index-k.steps.colours), 0)).times(count)
		d.colours++
	}
	for i, count := range d.whites {
		if count == 0 {
			continue
		}
		further := at + (i+1)*fine
		if i+1 > room {
			sum += (k.along(&k.exploded, further) - now).times(count)
			continue
		}
		d.whites[i]--
		best := k.along(&k.stopped, further) - now + max(k.gain(d, index-k.steps.whites[i]), 0)
		d.whites[i]++
		if d.full == 1 {
			d.full = 0
			best = max(best, max(k.gain(d, index-k.steps.full), 0)-k.flask)
			d.full = 1
		}
		sum += best.times(count)
	}
	return sum / points(left)
}

// along reads a table of scoring spaces for a last chip that lies between two of them.
func (k *estimate) along(table *payouts, at int) points {
	within := uint(min(max(at, 0), k.last*fine))
	space, part := within/fine+1, points(within%fine)
	return table[space] + (table[space+1]-table[space])*part>>fineBits
}
