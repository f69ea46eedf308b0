package quacks

import (
	"testing"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

// story is what events can tell of a seat, as a table keeps it while it animates.
type story struct {
	Score, Rubies, Droplet, Tube, White, Space, Start int
	Flask, Exploded, Stopped                          bool
	Pennies                                           Pennies
	Bag, Aside, Offer                                 Bag
	Starters, Picked                                  Pair
	Pot                                               [Spoon]PotChip
	Bowl                                              Bowl
}

func storyOf(p *Player) story {
	s := story{
		Score: p.Score, Rubies: p.Rubies, Droplet: p.Droplet, Tube: p.Tube, White: p.White, Space: p.Space, Start: p.Start,
		Flask: p.Flask, Exploded: p.Exploded, Stopped: p.Stopped, Pennies: p.Pennies,
		Bag: p.Bag, Aside: p.Aside, Offer: p.Offer, Starters: p.Starters, Picked: p.Picked, Bowl: p.Bowl,
	}
	s.Bag.Add(&p.Showing)
	for _, placed := range p.Pot.Chips() {
		s.Pot[placed.At] = PotChip{Chip: placed.Chip, As: placed.As}
	}
	return s
}

// lift takes the event's chip from where its source says that it was.
func (s *story) lift(e Event) {
	switch {
	case e.Book == G5:
		s.Starters.Remove(e.Chip)
	case e.Witch == SixChips:
		s.Offer[e.Chip]--
	case e.Book == R2, e.Book == R6 && e.Kind != SetAside:
		s.Aside[e.Chip]--
	default:
		s.Bag[e.Chip]--
	}
}

func (s *story) closeOffer() {
	s.Bag.Add(&s.Offer)
	s.Offer = Bag{}
}

func (s *story) begin(start int, starters Pair) {
	for _, placed := range s.Pot {
		s.Bag[placed.Chip]++
	}
	s.Bag.Add(new(bagOf(s.Bowl.Chips())))
	s.Bag.Add(new(bagOf(s.Starters.Chips())))
	s.closeOffer()
	for _, chip := range starters.Chips() {
		s.Bag[chip]--
	}
	s.Bag[NoChip], s.Pot, s.Bowl, s.Starters, s.Picked = 0, [Spoon]PotChip{}, Bowl{}, starters, Pair{}
	s.White, s.Start, s.Space, s.Exploded, s.Stopped = 0, start, start+1, false, false
}

func (s *story) takeBack(e Event) {
	s.Bag[e.Chip]++
	switch e.From {
	case 0:
		s.Aside[e.Chip]--
		return
	case Spoon:
		s.Bowl.Remove(e.N - 1)
	default:
		s.Pot[e.From] = PotChip{}
	}
	for s.Space > s.Start+1 && s.Pot[s.Space-1].Chip == NoChip {
		s.Space--
	}
	s.White, s.Exploded = e.White, false
	s.Flask = s.Flask && e.Source != FromFlask && e.Witch != LateFlask
}

func (s *story) brew(e Event) {
	switch e.Kind {
	case RatPlaced:
		s.Start, s.Space = e.At, e.At+1
	case Placed:
		s.lift(e)
		s.Pot[e.At], s.Space, s.White = PotChip{Chip: e.Chip, As: e.As}, e.At+1, e.White
	case Overflowed:
		s.lift(e)
		s.Bowl.Add(e.Chip)
		s.White = e.White
	case SetAside:
		s.lift(e)
		s.Aside[e.Chip]++
	case Showed:
		for chip := Chip(0); chip < NumChips && e.Witch == SixChips; chip++ {
			s.Offer[chip], s.Bag[chip] = e.Chips[chip], s.Bag[chip]-e.Chips[chip]
		}
	case Passed:
		if e.Prompt.Witch() == SixChips {
			s.closeOffer()
		}
	case Returned:
		s.takeBack(e)
	case Advanced:
		s.Pot[e.From], s.Pot[e.At], s.Space = PotChip{}, s.Pot[e.From], e.At+1
	case Exploded:
		s.Exploded = true
		s.closeOffer()
	case Stopped:
		s.Stopped = true
	case Restarted:
		for chip := range s.Aside {
			s.Bag[chip] += s.Aside[chip] - e.Restored.Aside[chip]
		}
		s.Score, s.Rubies, s.Flask, s.Aside, s.Pennies = e.Restored.Score, e.Restored.Rubies, e.Restored.Flask, e.Restored.Aside, e.Restored.Pennies
		s.begin(e.At, e.Restored.Starters)
	}
}

func (s *story) gain(e Event) {
	switch e.Kind {
	case GainedVP:
		if s.Score += e.N; e.Source == FromPenny {
			s.Pennies = 0
		}
	case GainedRubies:
		s.Rubies += e.N
	case PaidRubies:
		s.Rubies -= e.N
	case DropletMoved:
		if s.Droplet = e.At; e.Step == StepFortune {
			s.Start, s.Space = e.At, e.At+1
		}
	case TubeMoved:
		s.Tube = e.At
	case FlaskFilled:
		s.Flask = true
	case GainedChip, Bought:
		s.Bag[e.Chip]++
	case GaveUpChip:
		if s.Pot[e.From] = (PotChip{}); e.From == 0 {
			s.Bag[e.Chip]--
		}
		if e.N > 0 {
			s.Picked.Remove(e.Chip)
		}
	case Kept:
		s.Picked.Add(e.Chip)
	case CalledWitch:
		s.Pennies = s.Pennies.Without(e.Witch.Metal())
	}
}

func TestEventsTellTheWholeStoryAndEachGainsSource(t *testing.T) {
	for seed := range game.Seed(400) {
		wander(t, seed, func(before, after *State, events []Event) {
			for seat := range game.Seat(after.Seats()) {
				told := storyOf(&before.Players[seat])
				for _, e := range events {
					if e.Kind == RoundBegan {
						told.begin(told.Droplet, told.Picked)
					} else if e.Receiver() == seat {
						told.brew(e)
						told.gain(e)
					}
					if e.Kind >= GainedVP && e.Kind <= GainedMoves && e.Source == NoSource {
						t.Fatalf("seed %d: no source for %+v", seed, e)
					}
				}
				if actual := storyOf(&after.Players[seat]); told != actual {
					require.Equal(t, actual, told, "seed %d: %+v", seed, events)
				}
			}
		})
	}
}
