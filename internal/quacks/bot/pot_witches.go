package bot

import (
	"cmp"
	"math/bits"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// extras is the part of a pot that only The Herb Witches looks at.
type extras struct {
	// bowl is the sum of the values in the bowl.
	bowl int16
	// colours has a bit for each colour in the pot (W9), and counted is how many chips there W10 would have paid for.
	colours uint16
	counted int8
	// ones has a bit for each white 1 among the latest chips, the last lowest (B6).
	ones        uint8
	highRed     int8
	purpleCoins int8
	// blacks holds the indexes of the furthest two (K6).
	blacks [2]int8
	// whites holds the latest two, the last first, and whitesAt where they lie.
	// floor is where the pot would end without them (W3).
	whites   [2]quacks.Chip
	whitesAt [2]int8
	floor    int8
	imitated quacks.Chip
	// penny is true while the silver one is unspent.
	penny bool
}

// expansion is the part of a search that only The Herb Witches needs.
type expansion struct {
	expanded bool
	// witches holds those whose pennies the seat has.
	witches     [quacks.NumMetals]quacks.Witch
	rat, rubies int
	// counted is how many of all the seat's chips W10 pays for, and finish about where the pot will end.
	counted, finish int
	// share is the chance of each coloured chip in the bag to come out.
	share odds
	// furthest and second are what the pot's furthest black and its next one earn under K6, by their index.
	furthest, second [quacks.Spoon]int32
	// starters, owed (R6) and offer (W2) hold the chips that wait outside the bag on the
	// line being searched. waiting counts them all, and offered those on offer.
	starters, owed, offer quacks.Bag
	waiting, offered      int
}

func (s *search) expand(v *quacks.View, seat game.Seat) {
	p := &v.Players[seat]
	s.expanded, s.rat, s.rubies = true, p.Rat, p.Rubies
	f := forecastOf(v, seat)
	s.counted, s.finish, s.share = countedIn(&s.worth.basis.chips), int(f.space/fine), f.share
	for metal, witch := range v.Witches {
		if v.Affords(seat, witch) {
			s.witches[metal] = witch
		}
	}
	for _, chip := range p.Starters.Chips() {
		s.starters[chip]++
	}
	if v.Owes(seat) {
		s.owed = p.Aside
	}
	s.offer, s.offered = p.Offer, p.Offer.Len()
	s.waiting = s.starters.Len() + s.owed.Len() + s.offered
	switch s.books[quacks.Black] {
	case quacks.K5:
		left := &v.Players[v.Left(seat)]
		share := forecastOf(v, v.Left(seat)).share
		s.base += s.worth.ruby.times(left.Pot.Count(quacks.Black)) + share.of(s.worth.ruby.times(int(left.Bag[quacks.Black1])))
	case quacks.K6:
		if s.worth.basis.chips[quacks.Black1] > 0 {
			s.rankBlacks(v, seat)
		}
	}
}

// rankBlacks prices a black on each index under K6. A black still in a rival's bag
// may come on any space between its pot's last chip and the forecast end.
func (s *search) rankBlacks(v *quacks.View, seat game.Seat) {
	// none and single are the chances that no rival's black, and just one, lies further.
	var none, single [quacks.Spoon]odds
	for at := range none {
		none[at] = sure
	}
	rival := func(from, to int, comes odds) {
		for at := range min(to, quacks.Spoon) {
			further := comes * odds(min(to-at, to-from)) / odds(to-from)
			single[at] = single[at].and(sure-further) + none[at].and(further)
			none[at] = none[at].and(sure - further)
		}
	}
	for other := range game.Seat(v.Seats()) {
		if other == seat {
			continue
		}
		q, f := &v.Players[other], forecastOf(v, other)
		for _, placed := range q.Pot.Chips() {
			if placed.Is(quacks.Black) {
				rival(int(placed.At)-1, int(placed.At), sure)
			}
		}
		for range min(int(q.Bag[quacks.Black1]), mostCounted) {
			rival(q.Space-1, max(int(f.space/fine)-1, q.Space), f.share)
		}
	}
	for at := 1; at < quacks.Spoon; at++ {
		s.furthest[at] = int32(none[at].of(s.worth.move) + single[at].of(s.worth.ruby))
		s.second[at] = int32(none[at].of(s.worth.ruby))
	}
}

// copied is the chip that a locoweed placed next would stand for, or NoChip.
func (s *search) copied(n *pot, chip quacks.Chip) quacks.Chip {
	if chip == quacks.Locoweed1 && s.books[quacks.Locoweed] == quacks.L6 {
		return n.imitated
	}
	return quacks.NoChip
}

// standIn is the value and the colour by which the chip would move (Q54).
func (s *search) standIn(n *pot, chip quacks.Chip) (int, quacks.Colour) {
	chip = cmp.Or(s.copied(n, chip), chip)
	switch s.books[chip.Colour()] {
	case quacks.R5:
		return max(chip.Value(), int(n.highRed)), quacks.Red
	case quacks.L5:
		return quacks.L5Move(s.rat), quacks.Locoweed
	}
	return chip.Value(), chip.Colour()
}

// layExtras notes a chip that lies in the pot, before the rest of the pot does.
func (s *search) layExtras(n *pot, placed quacks.PotChip) {
	chip, at := placed.Chip, int8(placed.At)
	if s.books[quacks.Purple] == quacks.P6 && n.last == quacks.Purple1 {
		n.bonus += s.worth.vp.times(chip.Value())
	}
	n.ones = n.ones<<1 | uint8(one(chip == quacks.White1))
	if chip.Colour() == quacks.White {
		n.noteWhite(chip, at)
		return
	}
	n.floor, n.colours, n.counted = at, n.colours|1<<chip.Colour(), n.counted+int8(one(quacks.W10Counts(chip)))
	if n.imitated = placed.As; chip != quacks.Locoweed1 {
		n.imitated = chip
	}
	switch acts := placed.Acts(); {
	case placed.Idle:
	case acts.Colour() == quacks.Red:
		n.highRed = max(n.highRed, int8(acts.Value()))
	case acts == quacks.Black1:
		n.blacks = [2]int8{at, n.blacks[0]}
	case acts == quacks.Purple1 && s.books[quacks.Purple] == quacks.P5:
		n.purpleCoins = int8(min(int(n.purpleCoins)+quacks.SpaceAt(int(at)).VP, 100))
	}
}

func (n *pot) noteWhite(white quacks.Chip, at int8) {
	n.floor = max(n.floor, n.whitesAt[1])
	n.whites, n.whitesAt = [2]quacks.Chip{white, n.whites[0]}, [2]int8{at, n.whitesAt[0]}
}

// spill puts a chip in the bowl.
func (n *pot) spill(chip quacks.Chip) {
	n.bowl, n.cover, n.floor = n.bowl+int16(chip.Value()), max(n.cover-1, 0), quacks.LastSpace
	n.counted += int8(one(quacks.W10Counts(chip)))
	if chip.Colour() == quacks.White {
		n.white += int16(chip.Value())
		n.noteWhite(chip, quacks.LastSpace)
	}
}

// keptExtras is what P5, K6 and a gold witch would make of the pot.
func (s *search) keptExtras(n *pot) points {
	total := s.worth.spend(int(n.purpleCoins)) + points(s.furthest[n.blacks[0]]+s.second[n.blacks[1]])
	var gift int
	switch s.witches[quacks.Gold] {
	case quacks.ColourPoints:
		gift = quacks.W9Points(bits.OnesCount16(n.colours))
	case quacks.BagPoints:
		gift = quacks.W10Points * (s.counted - int(n.counted))
	default:
		return total
	}
	return total + s.premium(gift)
}

// premium is what a gold witch's gift of points adds to keeping her penny.
func (s *search) premium(gift int) points {
	return max(s.worth.vp.times(gift)-s.worth.pennies[quacks.Gold], 0)
}

// likelyColours is about what each coloured chip to come adds to W9's gift.
func (s *search) likelyColours(root *pot) points {
	var more spread
	more[0] = sure
	chips := 0
	for colour := quacks.Orange; colour < quacks.NumColours; colour++ {
		count := countOf(&s.bag, colour)
		if chips += count; root.colours&(1<<colour) == 0 {
			more.add(sure - drawn(0, count, s.share)[0])
		}
	}
	now, then := bits.OnesCount16(root.colours), points(0)
	for extra, chance := range more {
		then += chance.of(s.premium(quacks.W9Points(min(now+extra, int(quacks.NumColours)-1))))
	}
	return (then - s.premium(quacks.W9Points(now))) * points(sure) / points(max(s.share*odds(chips), sure))
}

// likelyExtras is about what the chip earns besides its move, leaving out the ruby spaces of B3 and B4, and W9.
func (s *search) likelyExtras(root *pot, chip quacks.Chip) (bonus points) {
	switch s.books[chip.Colour()] {
	case quacks.B5:
		oranges := 4*int(root.counts[quacks.Orange]) + 2*countOf(&s.bag, quacks.Orange)*one(int(root.counts[quacks.Orange]) < chip.Value())
		bonus = s.worth.vp.times(chip.Value()*min(max(oranges-4*chip.Value()+4, 0), 4)) / 4
		bonus = bonus.percent(60 + 40*one(int(root.counts[quacks.Orange]) >= chip.Value()))
	case quacks.B6:
		bonus = s.worth.ruby.times(chip.Value()*int(s.bag[quacks.White1])) / points(s.left)
	case quacks.P6:
		bonus = s.worth.vp.times(sumOf(&s.bag)) / points(s.left+1)
	}
	// What depends on the place is tried early and late in what is left of the brew.
	for _, quarters := range [...]int{1, 3} {
		more := *root
		more.last = quacks.NoChip
		at := int(root.at) + 1 + max(s.finish-1-int(root.at), 0)*quarters/4
		s.lay(&more, quacks.PotChip{Chip: chip, At: uint8(min(at, quacks.LastSpace))})
		more.colours = root.colours
		bonus += (s.kept(&more) - s.kept(root)) / 2
	}
	return bonus
}

// sumOf sums the values of all the chips.
func sumOf(bag *quacks.Bag) (sum int) {
	for chip, count := range bag.Kinds() {
		sum += count * chip.Value()
	}
	return sum
}
