package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// fine is how many parts an estimated space is cut into.
const (
	fineBits = 4
	fine     = 1 << fineBits
)

// forecast is a quick guess at how a pot will end.
type forecast struct {
	// space is the scoring index, give or take deviation, both in fine parts.
	space, deviation int64
	// share is the chance of each coloured chip in the bag to come out.
	share odds
	burst odds
}

// forecastOf supposes that the seat draws until its whites are about one short of the limit.
func forecastOf(v *quacks.View, seat game.Seat) forecast {
	p := &v.Players[seat]
	f := forecast{space: int64(p.Space+valueOf(&p.Aside)+p.Starters[0].Value()+p.Starters[1].Value()) * fine, deviation: 1}
	if !p.Safe() {
		f.burst = sure
	}
	if p.Stopped || p.Exploded || p.Full() {
		return f
	}
	whites, sum := 0, 0
	for _, chip := range whiteChips {
		whites, sum = whites+int(p.Bag[chip]), sum+int(p.Bag[chip])*chip.Value()
	}
	room := min(max((p.Limit-p.White)*fine-fine*3/4, fine/8), sum*fine)
	f.share = sure
	if whites > 0 {
		f.share = min(sure*odds(room*whites)/odds(sum*fine*(whites+1))*9/8, sure)
		f.burst = sure * odds(min(room, 2*fine)) / (10 * fine)
	}
	colours := valueOf(&p.Bag) + (p.Bag.Len()-whites)/3
	gain := int64(f.share) * int64(colours) * fine / int64(sure)
	f.space = min(f.space+int64(room)+gain, quacks.Spoon*fine)
	f.deviation = fine/2 + min(int64(room), fine) + gain*2/5
	return f
}

// beatenBy is the chance that the pot does not take the die from one that scores on that space.
func (f *forecast) beatenBy(space int) odds {
	return f.burst + (sure - f.burst).and(below(int64(space)*fine+fine/2-f.space, f.deviation))
}

// lastDeviation is how far a final score may stray from what is expected, in the last round.
// A stopped pot may yet roll the die, and any other may explode.
func (f *forecast) lastDeviation(p *quacks.Player) points {
	if p.Stopped {
		return point.percent(110)
	}
	return point.percent(330) + point.percent(17).times(int(f.deviation))/fine
}

// lateRound is the first round in which an exploded pot mostly takes VP, and not coins.
const lateRound = 7

// points is about how many VP the seat's pot will score this round.
func (f *forecast) points(v *quacks.View, seat game.Seat) points {
	p := &v.Players[seat]
	vp := point.times(quacks.SpaceAt(min(int(f.space+fine/2)/fine, quacks.Spoon)).VP)
	if v.Round < lateRound && !p.Covered {
		vp = (sure - f.burst).of(vp)
	}
	purples := point.times(p.Pot.Count(quacks.Purple)) + f.share.of(point.times(int(p.Bag[quacks.Purple1])))
	return vp + purples.percent(70)
}

// blacks is the spread of the number of blacks that the seat's pot will hold.
func (f *forecast) blacks(p *quacks.Player) spread {
	return drawn(p.Pot.Count(quacks.Black), int(p.Bag[quacks.Black1]), f.share)
}
