package bot

import "caravan/internal/quacks"

// The features of each witch, while her penny is held.
const (
	wHeld = iota
	wValue
	wRubies
	wFlask
	wColours
	wCounted
	wFullRubies
	witchFeatures
)

var witchFeatureNames = [witchFeatures]string{
	wHeld: "held", wValue: "value", wRubies: "rubies", wFlask: "flask", wColours: "colours", wCounted: "counted", wFullRubies: "full-rubies",
}

// expansion adds the features that only The Herb Witches has.
func (t *tally) expansion(config *quacks.Config, h *holding, counts *[quacks.NumColours]int, value int) {
	t.add(fFiveSeats, one(h.seats > quacks.BaseSeats))
	t.newBooks(config, h, counts)
	var (
		starters            [quacks.NumColours]int
		whites, colouredSum int
	)
	for _, starter := range h.starters.Chips() {
		starters[starter.Colour()]++
		whites += starter.Value() * one(starter.Colour() == quacks.White)
		colouredSum += starter.Value() * one(starter.Colour() != quacks.White)
	}
	t.add(fWhiteStarters, whites)
	t.add(fStarterValue, colouredSum)
	for colour, book := range config.Books {
		t.add(fBooks+int(book)*bookFeatures+bStarters, starters[colour]*one(book != quacks.NoBook))
	}
	colours := 0
	for _, count := range counts[quacks.Orange:] {
		colours += min(count, 2) + one(count > 0)
	}
	for metal, witch := range config.Witches {
		if !h.pennies.Has(quacks.Metal(metal)) {
			continue
		}
		at := fWitches + int(witch)*witchFeatures
		t.add(at+wHeld, 1)
		t.add(at+wValue, value)
		t.add(at+wFullRubies, one(config.FullRubies))
		switch witch {
		case quacks.LateFlask:
			t.add(at+wFlask, one(h.flask))
		case quacks.RubyCoins, quacks.CheapRubies:
			t.add(at+wRubies, min(h.rubies, 2*mostRubies))
		case quacks.ColourPoints:
			t.add(at+wColours, colours)
		case quacks.BagPoints:
			t.add(at+wCounted, min(countedIn(&h.chips), mostDroplet))
		}
	}
}

// newBooks adds what sets 5 and 6 depend on, beyond the counts that every book has.
func (t *tally) newBooks(config *quacks.Config, h *holding, counts *[quacks.NumColours]int) {
	blacks, rivals, oranges := counts[quacks.Black], min(h.blacks, 2*mostCounted), counts[quacks.Orange]
	switch config.Books[quacks.Black] {
	case quacks.K5:
		t.add(fLeftBlacks, min(h.left, mostCounted))
		t.add(fLeftBlacksByRule, min(h.left, mostCounted)*one(config.FullRubies))
	case quacks.K6:
		t.add(fRivalBlacks, rivals)
		t.add(fBlacksByRivals, blacks*rivals)
		t.add(fBlacksShare, oddsUnit*blacks/(blacks+rivals+1))
	}
	if config.Books[quacks.Red] == quacks.R5 {
		ones, twos := int(h.chips[quacks.Red1]), int(h.chips[quacks.Red2])
		raised := (3*ones + 2*twos) * min(int(h.chips[quacks.Red4]), 2)
		t.add(fRedsRaised, min(max(raised, ones*min(twos, 2)), mostValue))
	}
	if config.Books[quacks.Blue] == quacks.B5 {
		t.add(fBlueOnesByOranges, int(h.chips[quacks.Blue1])*min(oranges, 4))
		t.add(fBlueTwosByOranges, int(h.chips[quacks.Blue2])*max(oranges-1, 0))
		t.add(fBlueFoursByOranges, int(h.chips[quacks.Blue4])*max(oranges-3, 0))
	}
	if config.Books[quacks.Yellow] == quacks.Y6 {
		t.add(fYellowsByRubies, min(counts[quacks.Yellow], h.rubies))
	}
	if config.Books[quacks.Locoweed] == quacks.L5 {
		t.add(fLocoweedByRat, counts[quacks.Locoweed]*min(h.rat, 3*tenths))
	}
}

// countedIn is how many of the chips W10 pays for.
func countedIn(bag *quacks.Bag) (counted int) {
	for chip, count := range bag.Kinds() {
		counted += count * one(quacks.W10Counts(chip))
	}
	return counted
}
