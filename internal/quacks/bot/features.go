package bot

import (
	"cmp"
	"strconv"

	"caravan/internal/quacks"
)

// The features that every game has. A model's file knows them by featureNames.
const (
	fBias = iota
	fDroplet
	fDropletSquared
	fDropletByValue
	fValueSquared
	fRat
	fBehind
	fBehindSquared
	fAhead
	fRival
	fFlask
	fFlaskByValue
	fAnyChipFlask
	fRubies
	fOddRuby
	fFullRubies
	fTubeRubies
	fTubeDroplet
	fAside
	fAsideSquared
	fRedsByOranges
	fBlackMoves
	fBlackRubies
	fBlacksOverFewer
	fBlacksOverMore
	fFullRubiesRule
	fFullRubiesGreens
	fFullRubiesBlacks
	fAnyChipRule
	fTubeGreens
	fTubeBlacks
	fFourSeats
	fFiveSeats
	fLeftBlacks
	fLeftBlacksByRule
	fRivalBlacks
	fBlacksByRivals
	fBlacksShare
	fRedsRaised
	fBlueOnesByOranges
	fBlueTwosByOranges
	fBlueFoursByOranges
	fYellowsByRubies
	fLocoweedByRat
	fWhiteStarters
	fStarterValue
	// fChips begins one feature for each chip, fTubes one for each tube, fWitches
	// witchFeatures for each witch, and fBooks bookFeatures for each book.
	fChips
	fTubes   = fChips + int(quacks.NumChips)
	fWitches = fTubes + quacks.LastTube + 1
	fBooks   = fWitches + int(quacks.NumWitches)*witchFeatures
)

// The features of each book. "Own" is the count of the book's colour.
const (
	bBias = iota
	bValue
	bRubies
	bOwnTwos
	bOwnFours
	bOwnAny
	bOwnSeveral
	bOwnByValue
	bOwnValueByValue
	bOwnByOwnValue
	bOwnByDroplet
	bStarters
	// bCounts begins the count of each colour, and bOwnByCounts each times Own.
	bCounts
	bOwnByCounts = bCounts + int(quacks.NumColours)
	bookFeatures = bOwnByCounts + int(quacks.NumColours)
)

// Features is the number of weights for each round.
const Features = fBooks + int(quacks.NumBooks)*bookFeatures

// Constant is the index of the feature that is always 1.
const Constant = fBias

// featureNames names each feature, so that new chips, books and features leave the others their weights.
func featureNames() []string {
	names := []string{
		fBias: "bias", fDroplet: "droplet", fDropletSquared: "droplet-squared", fDropletByValue: "droplet-by-value",
		fValueSquared: "value-squared", fRat: "rat", fBehind: "behind", fBehindSquared: "behind-squared",
		fAhead: "ahead", fRival: "rival", fFlask: "flask", fFlaskByValue: "flask-by-value",
		fAnyChipFlask: "any-chip-flask", fRubies: "rubies", fOddRuby: "odd-ruby", fFullRubies: "full-rubies",
		fTubeRubies: "tube-rubies", fTubeDroplet: "tube-droplet", fAside: "aside", fAsideSquared: "aside-squared",
		fRedsByOranges: "reds-by-oranges", fBlackMoves: "black-moves", fBlackRubies: "black-rubies", fBlacksOverFewer: "blacks-over-fewer",
		fBlacksOverMore: "blacks-over-more", fFullRubiesRule: "full-rubies-rule", fFullRubiesGreens: "full-rubies-greens", fFullRubiesBlacks: "full-rubies-blacks",
		fAnyChipRule: "any-chip-rule", fTubeGreens: "tube-greens", fTubeBlacks: "tube-blacks", fFourSeats: "four-seats",
		fFiveSeats: "five-seats", fLeftBlacks: "left-blacks", fLeftBlacksByRule: "left-blacks-full-rubies", fRivalBlacks: "rival-blacks",
		fBlacksByRivals: "blacks-by-rivals", fBlacksShare: "blacks-share", fRedsRaised: "reds-raised",
		fBlueOnesByOranges: "blue-ones-by-oranges", fBlueTwosByOranges: "blue-twos-by-oranges", fBlueFoursByOranges: "blue-fours-by-oranges",
		fYellowsByRubies: "yellows-by-rubies", fLocoweedByRat: "locoweed-by-rat", fWhiteStarters: "white-starters", fStarterValue: "starter-value",
	}
	for chip := range quacks.NumChips {
		names = append(names, "chip "+chip.String())
	}
	for tube := range quacks.LastTube + 1 {
		names = append(names, "tube "+strconv.Itoa(tube))
	}
	for witch := range quacks.NumWitches {
		for _, name := range witchFeatureNames {
			names = append(names, cmp.Or(witch.String(), "no-witch")+" "+name)
		}
	}
	ofBook := []string{
		bBias: "bias", bValue: "value", bRubies: "rubies", bOwnTwos: "own-twos",
		bOwnFours: "own-fours", bOwnAny: "own-any", bOwnSeveral: "own-several", bOwnByValue: "own-by-value",
		bOwnValueByValue: "own-value-by-value", bOwnByOwnValue: "own-by-own-value", bOwnByDroplet: "own-by-droplet", bStarters: "starters",
	}
	for _, prefix := range []string{"count ", "own-by-count "} {
		for colour := range quacks.NumColours {
			ofBook = append(ofBook, prefix+colour.String())
		}
	}
	for book := range quacks.NumBooks {
		for _, name := range ofBook {
			names = append(names, book.String()+" "+name)
		}
	}
	return names
}

// Term is one feature of a position: its index, and its value there.
type Term struct{ Index, Value int32 }

// tally takes a holding's features, and weighs them or lists them.
type tally struct {
	weights *[Features]int32
	sum     int64
	terms   []Term
}

func (t *tally) add(index, value int) {
	if t.weights != nil {
		t.sum += int64(t.weights[index]) * int64(value)
	} else if value != 0 {
		t.terms = append(t.terms, Term{int32(index), int32(value)})
	}
}

// addCounts adds a feature for each colour, from index on: its count, so many times.
func (t *tally) addCounts(index int, counts *[quacks.NumColours]int, times int) {
	if t.weights == nil {
		for i, count := range counts {
			t.add(index+i, count*times)
		}
		return
	}
	var sum int64
	for i, weight := range (*[quacks.NumColours]int32)(t.weights[index:]) {
		sum += int64(weight) * int64(counts[i])
	}
	t.sum += sum * int64(times)
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// The caps keep a scenario's odd holding near those that the fit has seen.
const (
	mostRubies  = 6
	mostDroplet = 20
	mostValue   = 60
	mostLead    = 24
)

func (t *tally) holding(config *quacks.Config, h *holding) {
	var counts, values, twos, fours [quacks.NumColours]int
	for chip := quacks.NoChip + 1; chip < quacks.NumChips; chip++ {
		if count := int(h.chips[chip]); count > 0 {
			counts[chip.Colour()] = min(counts[chip.Colour()]+count, 10)
			values[chip.Colour()] += count * chip.Value()
			twos[chip.Colour()] += count * one(chip.Value() == 2)
			fours[chip.Colour()] += count * one(chip.Value() == 4)
			t.add(fChips+int(chip), count)
		}
	}
	value, droplet, rubies := min(valueOf(&h.chips), mostValue), min(h.droplet, mostDroplet), weighedRubies(config, h)
	t.table(config, h, value)
	t.add(fDropletSquared, droplet*droplet)
	t.add(fDropletByValue, droplet*value)
	t.add(fRubies, rubies)
	t.add(fOddRuby, rubies%2)
	if config.FullRubies {
		t.add(fFullRubiesRule, 1)
		t.add(fFullRubies, rubies)
		t.add(fFullRubiesGreens, counts[quacks.Green])
		t.add(fFullRubiesBlacks, counts[quacks.Black])
	}
	if config.Tubes {
		t.add(fTubeRubies, rubies)
		t.add(fTubeDroplet, droplet)
		t.add(fTubeGreens, counts[quacks.Green])
		t.add(fTubeBlacks, counts[quacks.Black])
		for tube := range h.tube + 1 {
			t.add(fTubes+tube, 1)
		}
	}
	if config.Books[quacks.Red] == quacks.R1 {
		t.add(fRedsByOranges, counts[quacks.Red]*chipOdds().redExtra[min(counts[quacks.Orange], mostCounted)])
	}
	if config.Edition != quacks.Base {
		t.expansion(config, h, &counts, value)
	}
	counts[quacks.White] = 0
	for colour, book := range config.Books {
		if book == quacks.NoBook {
			continue
		}
		at, own := fBooks+int(book)*bookFeatures, counts[colour]
		t.add(at+bBias, 1)
		t.add(at+bValue, value)
		t.add(at+bRubies, rubies)
		t.addCounts(at+bCounts, &counts, 1)
		if own == 0 {
			continue
		}
		t.addCounts(at+bOwnByCounts, &counts, own)
		t.add(at+bOwnTwos, twos[colour])
		t.add(at+bOwnFours, fours[colour])
		ownValue := min(values[colour], mostValue/2)
		t.add(at+bOwnAny, 1)
		t.add(at+bOwnSeveral, one(own > 1))
		t.add(at+bOwnByValue, own*value)
		t.add(at+bOwnValueByValue, ownValue*value)
		t.add(at+bOwnByOwnValue, own*ownValue)
		t.add(at+bOwnByDroplet, own*droplet)
	}
}

// table adds the features that set the seat against the others, and those that need no counts.
func (t *tally) table(config *quacks.Config, h *holding, value int) {
	behind, aside := min(max(-h.lead, 0), mostLead), min(h.aside, 12)
	t.add(fBias, 1)
	t.add(fDroplet, h.droplet)
	t.add(fValueSquared, value*value)
	t.add(fRat, min(h.rat, mostLead*tenths))
	t.add(fBehind, behind)
	t.add(fBehindSquared, behind*behind)
	t.add(fAhead, min(max(h.lead, 0), mostLead/2))
	t.add(fRival, min(h.rival, mostValue+2*mostDroplet))
	t.add(fFlask, one(h.flask))
	t.add(fFlaskByValue, value*one(h.flask))
	t.add(fAnyChipFlask, one(h.flask && config.AnyChipFlask))
	t.add(fAnyChipRule, one(config.AnyChipFlask))
	t.add(fFourSeats, one(h.seats >= 4))
	t.add(fAside, aside)
	t.add(fAsideSquared, aside*aside)
	if config.Books[quacks.Black].Edition() != quacks.Base {
		return
	}
	blacks, left, right := min(int(h.chips[quacks.Black1]), mostCounted), min(h.left, mostCounted), min(h.right, mostCounted)
	black := chipOdds().black[one(config.Books[quacks.Black] != quacks.K1)][blacks][left][right]
	t.add(fBlackMoves, int(black.moves))
	t.add(fBlackRubies, int(black.rubies))
	t.add(fBlacksOverFewer, min(blacks, left, right))
	t.add(fBlacksOverMore, min(blacks, max(left, right)))
}
