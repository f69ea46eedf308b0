package reference

import (
	"fmt"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

type chips struct {
	Chip  game.Message
	Count int
}

func (facts) StartingBag() (all []chips) {
	bag := quacks.StartingBag()
	for chip, count := range bag.Kinds() {
		all = append(all, chips{chipName(chip), count})
	}
	return all
}

// counted is a reward and a number: how many sides of the die, or which tube.
type counted struct {
	Reward game.Message
	Count  int
}

func (facts) Die() (faces []counted) {
	sides := quacks.Die()
	for i, face := range sides {
		if i == 0 || face != sides[i-1] {
			faces = append(faces, counted{Reward: rewardName(face.Reward())})
		}
		faces[len(faces)-1].Count++
	}
	return faces
}

func (facts) TubeRewards() (tubes []counted) {
	for tube := 1; tube <= quacks.LastTube; tube++ {
		tubes = append(tubes, counted{rewardName(quacks.TubeReward(tube)), tube})
	}
	return tubes
}

// Tier is what that many purples give under a book with tiers.
func (facts) Tier(book string, purples int) (game.Message, error) {
	switch book {
	case quacks.P1.String():
		return rewardName(quacks.P1Tier(purples)), nil
	case quacks.P2.String():
		return rewardName(quacks.P2Tier(purples)), nil
	}
	return game.Message{}, fmt.Errorf("book %q has no rewards by tier", book)
}

func chipName(chip quacks.Chip) game.Message {
	return game.Say("quacks.reward.chip", "Colour", game.Say("quacks.colour."+chip.Colour().String()), "Value", chip.Value())
}

func rewardName(reward quacks.Reward) game.Message {
	var gains []game.Message
	for _, chip := range reward.Chips {
		if chip != quacks.NoChip {
			gains = append(gains, chipName(chip))
		}
	}
	add := func(id string, count int) {
		if count > 0 {
			gains = append(gains, game.Say("quacks.reward."+id, "Count", count))
		}
	}
	add("points", reward.VP)
	add("rubies", reward.Rubies)
	add("moves", reward.Moves)
	return game.Say("quacks.reward.all", "Gains", gains)
}
