package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOHasNoAction(t *testing.T) {
	g := deal(t, "", "orange1 orange1 green1", usual).draw(1, 2)
	assert.Equal(t, []int{1, 2}, g.spots(1))
	g.offers(1, NoPrompt, "draw", "stop")
}

func TestB1T5PlacesOneOfTheChipsShownOrNone(t *testing.T) {
	g := deal(t, "", "blue2 white3 red1", "blue2 white3 red1").draw(1, 1).draw(2, 1)
	g.offers(1, B1.Prompt(), "white3", "red1", "pass").refuses("1: choose green1", NotShowing)
	g.play("1: choose red1", "2: pass")
	assert.Equal(t, []int{2, 3}, g.spots(1))
	assert.Equal(t, Bag{White3: 1}, g.seat(1).Bag)
	assert.Equal(t, Bag{White3: 1, Red1: 1}, g.seat(2).Bag)
	assert.Zero(t, g.seat(1).White+g.seat(2).White)
}

func TestB1ChainsAndCanExplode(t *testing.T) {
	g := deal(t, "", seven+" blue2 blue1 white1", usual).draw(1, 4).play("1: choose blue1")
	g.offers(1, B1.Prompt(), "white1", "pass").play("1: choose white1")
	assert.True(t, g.seat(1).Exploded)
}

func TestB2T7CoversDoNotAddUp(t *testing.T) {
	for bag, covered := range map[string]bool{
		"blue2 blue4 orange1 " + burst:                     true,
		"blue2 blue4 orange1 orange1 " + burst:             false,
		"blue4 white3 white3 blue2 orange1 white2":         true,
		"blue4 white3 white3 blue2 orange1 orange1 white2": false,
		"white3 white3 blue1 red1 red2 white2":             true,
		"blue4 orange1 blue1 white3 orange1 white3 white2": false,
		"white3 blue4 blue1 orange1 white3 white2":         true,
	} {
		g := deal(t, "books = {blue = 2, red = 2}", bag, usual)
		for !g.seat(1).Stopped {
			g.draw(1, 1)
		}
		assert.Equal(t, covered, g.seat(1).Covered, bag)
	}
}

func TestB2PaysBothButNoDieAndIsStillExploded(t *testing.T) {
	g := deal(t, under(NeighboursGain)+"books.blue = 2", "blue4 "+burst, idle).draw(1, 4).play("2: choose red2")
	assert.Equal(t, []int{0, 1}, g.rolls())
	assert.Equal(t, []any{2, 13, PromptShop}, []any{g.seat(1).Score, g.seat(1).Coins, g.seat(1).Prompt})
}

func TestB3ARubySpaceGivesARubyAtOnce(t *testing.T) {
	g := deal(t, "books.blue = 3", "blue4 blue1 blue4 orange1", usual).draw(1, 1)
	assert.Equal(t, 1, g.seat(1).Rubies)
	assert.Equal(t, 3, g.draw(1, 2).seat(1).Rubies)
}

func TestB4ARubySpaceGivesTheValueInVPAndLeavesTheRats(t *testing.T) {
	g := deal(t, "round = 2; books.blue = 4", "blue4 blue2 orange1 | droplet = 1", usual).draw(1, 2)
	assert.Equal(t, []int{4, 0}, g.scores())
	assert.Equal(t, []int{0, 0}, g.rats())
}

func TestR1OrangesPushRedsFurther(t *testing.T) {
	g := deal(t, "", "red1 orange1 red1 orange1 red1 orange1 red1 orange1 orange1 red1", usual).draw(1, 10)
	assert.Equal(t, []int{1, 2, 4, 5, 7, 8, 11, 12, 13, 16}, g.spots(1))
}

func TestR2RedsWaitToBePlacedKeptOrReturned(t *testing.T) {
	g := deal(t, "books.red = 2", "green1 red4 red2 red1 red1 "+burst, idle).draw(1, 8)
	g.offers(1, R2.Prompt(), "red1", "red2", "red4", "return red1", "return red2", "return red4", "pass")
	g.play("choose red2", "choose return red1").refuses("choose red2", NotAside)
	g.play("choose red1", "pass", "choose vp")
	assert.Equal(t, []int{1, 4, 7, 9, 11, 12}, g.spots(1), "reds are placed after an explosion too")
	g.play("pass")
	assert.Equal(t, 2, g.Round)
	assert.Equal(t, Bag{Red4: 1}, g.seat(1).Aside)
	assert.Zero(t, g.seat(1).Bag[Red4])
	g.play("1: draw", "1: stop").offers(1, R2.Prompt(), "red4", "return red4", "pass")
}

func TestR2RedsPushGreensOutOfTheLastTwo(t *testing.T) {
	g := deal(t, "books.red = 2", "red1 green1 green1", idle).draw(1, 3).play("choose red1")
	assert.Equal(t, Reward{Rubies: 1}, g.got(1, G1.cause()))
}

func TestR2SetsAsideARedChosenThroughB1(t *testing.T) {
	g := deal(t, "books.red = 2", "blue1 red2 orange1", usual).play("1: draw", "1: choose red2")
	assert.Equal(t, Bag{Red2: 1}, g.seat(1).Aside)
}

func TestR3T8ARedAfterAWhiteMovesItsValueFurther(t *testing.T) {
	g := deal(t, "books.red = 3", "white2 red1 red1", usual).draw(1, 3)
	assert.Equal(t, []int{2, 5, 6}, g.spots(1))
	assert.Equal(t, 2, g.seat(1).White)
}

func TestR4WhiteOnesMoveTwo(t *testing.T) {
	g := deal(t, "books.red = 4", "white1 red1 white1 red1 white1 white2", usual).draw(1, 6)
	assert.Equal(t, []int{1, 2, 4, 5, 7, 9}, g.spots(1))
	assert.Equal(t, 5, g.seat(1).White)
}

func TestY1T12TheWhiteGoesBackAndTheYellowStays(t *testing.T) {
	g := deal(t, "", "white1 white3 yellow1 yellow1", usual).draw(1, 3)
	g.offers(1, Y1.Prompt(), "return", "pass").play("1: choose return")
	assert.Equal(t, []PotChip{{Chip: White1, At: 1}, {Chip: Yellow1, At: 5}}, g.seat(1).Pot.Chips())
	assert.Equal(t, []int{1, 6}, []int{g.seat(1).White, g.seat(1).Space})
	assert.Equal(t, NoPrompt, g.draw(1, 1).seat(1).Prompt, "one white for each yellow")
}

func TestY1TakesAWhiteThatIsLastAgainAfterTheFlask(t *testing.T) {
	g := deal(t, "", "white1 white3 yellow1", usual).draw(1, 2).play("1: flask", "1: draw", "1: choose return")
	assert.Zero(t, g.seat(1).White)
}

func TestY2T9TheNextChipMovesDouble(t *testing.T) {
	g := deal(t, "books = {yellow = 2, red = 2}", "yellow1 yellow2 white2 yellow1 red2 green2 yellow1", idle).draw(1, 7)
	assert.Equal(t, 2, g.seat(1).White)
	assert.Equal(t, []int{1, 5, 9, 10, 14, 15, 19}, g.play("choose red2").spots(1))
}

func TestY3YellowsRaiseTheLimit(t *testing.T) {
	g := deal(t, "books.yellow = 3", "yellow4 yellow1 "+burst+" yellow1 yellow1 yellow1 white1", usual)
	var limits []int
	for range 9 {
		limits = append(limits, g.draw(1, 1).seat(1).Limit)
	}
	assert.Equal(t, []int{8, 8, 8, 8, 8, 9, 9, 9, 9}, limits)
	assert.False(t, g.seat(1).Exploded)
	assert.Len(t, g.told(1, LimitRaised), 2)
}

func TestY4TheFirstThreeYellowsMoveFurther(t *testing.T) {
	assert.Equal(t, []int{2, 5, 9, 10}, deal(t, "books.yellow = 4", times(4, "yellow1"), usual).draw(1, 4).spots(1))
}

func TestG1GreensAmongTheLastTwoGiveRubies(t *testing.T) {
	g := deal(t, "", "green1 green2 green4", "green1 orange1 orange1", "white3 white3 green1 white2").draw(1, 3).draw(2, 3).draw(3, 4)
	assert.Equal(t, []Reward{{Rubies: 2}, {}, {Rubies: 1}}, g.gotEach(G1.cause()))
}

func TestG2GreensAmongTheLastTwoGiveChips(t *testing.T) {
	g := deal(t, "round = 3; books.green = 2", "green2 green4", "green1").draw(1, 2).draw(2, 1)
	g.offers(1, G2.Prompt(), "blue1", "red1", "pass").refuses("choose yellow1", NotAnAnswer)
	g.play("pass").offers(1, G2.Prompt(), "yellow1", "purple1", "pass").play("choose purple1")
	g.offers(2, G2.Prompt(), "orange1", "pass").play("choose orange1")
	assert.Equal(t, []Reward{chipReward(Purple1), chipReward(Orange1)}, g.gotEach(G2.cause()))
	assert.Equal(t, 2, g.seat(1).Pot.Len())
}

func TestG3T15AtSevenTheLastChipAdvancesAfterTheDie(t *testing.T) {
	g := deal(t, "books = {green = 3, blue = 3}", seven+" green1 green2 blue1 | droplet = 10", "orange1 | droplet = 21")
	g.draw(1, 6).draw(2, 1).offers(1, G3.Prompt(), "advance", "pass").play("choose advance")
	assert.Equal(t, PotChip{Chip: Blue1, At: 24}, g.seat(1).Pot.Last())
	assert.Equal(t, []int{0, 1}, g.rolls())
	assert.Equal(t, Reward{VP: 5}, g.got(1, FromSpace.cause()))
	assert.Zero(t, g.got(1, B3.cause()), "a moved blue does not act again")

	g = deal(t, "books.green = 3", seven+" green1 green2 | droplet = 10", idle).draw(1, 5).play("choose advance")
	assert.Equal(t, []any{24, 19, Reward{VP: 5, Rubies: 1}}, []any{g.seat(1).Space, g.seat(1).Coins, g.got(1, FromSpace.cause())})
}

func TestG3NeedsExactlySevenAndStopsAt52(t *testing.T) {
	g := deal(t, under(LimitNine)+"books.green = 3", burst+" green1", idle).draw(1, 4)
	assert.Equal(t, PromptShop, g.seat(1).Prompt)
	g = deal(t, "books.green = 3", seven+" green4 | droplet = 40", idle).draw(1, 4).play("choose advance")
	assert.Equal(t, Spoon, g.seat(1).Space)
}

func TestG4GreensSellDropletMovesForARuby(t *testing.T) {
	open := func(rubies string) *table {
		return deal(t, "books.green = 4", "green1 green1 green2 | rubies = "+rubies, idle).draw(1, 3)
	}
	g := open("5").offers(1, G4.Prompt(), "droplet", "pass").play("choose droplet", "choose droplet")
	assert.Equal(t, []any{2, PromptShop}, []any{g.seat(1).Droplet, g.seat(1).Prompt})
	assert.Equal(t, PromptShop, open("5").play("pass").seat(1).Prompt, "a pass declines the rest")
	assert.Equal(t, PromptShop, open("1").play("choose droplet").seat(1).Prompt, "step C's ruby comes too late")
}

func TestP1PaysOneTier(t *testing.T) {
	for tier, reward := range map[string]Reward{"1": {VP: 1}, "2": {VP: 1, Rubies: 1}, "3": {VP: 2, Moves: 1}} {
		g := deal(t, "", times(4, "purple1"), "purple1").draw(1, 4).draw(2, 1)
		g.offers(1, P1.Prompt(), "1", "2", "3").play("choose " + tier)
		assert.Equal(t, []Reward{reward, {VP: 1}}, g.gotEach(P1.cause()))
	}
	deal(t, "", "purple1 purple1", idle).draw(1, 2).refuses("choose 3", TooFewPurples)
}

func TestP2T10TradesPurplesOnce(t *testing.T) {
	for tier, reward := range []Reward{
		{Chips: [2]Chip{Black1}, VP: 1, Rubies: 1},
		{Chips: [2]Chip{Green1, Blue2}, VP: 3, Moves: 1},
		{Chips: [2]Chip{Yellow4}, VP: 6, Rubies: 1, Moves: 2},
	} {
		g := deal(t, "round = 3; books.purple = 2", times(4, "purple1"), idle).draw(1, 4)
		g.offers(1, P2.Prompt(), "1", "2", "3", "pass").play(Action{Verb: ChooseNumber, N: uint8(tier + 1)}.String())
		p := g.seat(1)
		assert.Equal(t, reward, g.got(1, P2.cause()))
		assert.Equal(t, []any{PromptShop, 5, 3 - tier}, []any{p.Prompt, p.Space, p.Pot.Len()})
		assert.EqualValues(t, tier+2, p.Pot.Chips()[0].At, "those nearest the start go")
	}
}

func TestP3T16PurplesScoreByTheirSpacesCoins(t *testing.T) {
	bag := "purple1 red4 red4 red2 purple1 red4 purple1 red4 red4 red4 red4 red2 red1 purple1 | droplet = 8"
	assert.Equal(t, Reward{VP: 6}, deal(t, "books.purple = 3", bag, idle).draw(1, 14).got(1, P3.cause()))
	for index, points := range map[int]int{9: 0, 10: 1, 24: 1, 25: 2, 44: 2, 45: 3, 52: 3} {
		assert.Equal(t, points, P3Points(index), "index %d", index)
	}
}

func TestP4SwapsAChipInThePot(t *testing.T) {
	g := deal(t, "round = 3; books.purple = 4", "green1 red2 orange1 purple1 purple1 red2", idle).draw(1, 6)
	g.offers(1, P4.Prompt(), "green1>green2", "red2>red4", "pass")
	g.refuses("choose green1>green4", TooFewPurples)
	g.refuses("choose blue1>blue2", NotInPot)
	g.refuses("choose green1>red2", BadSwap)
	p := g.play("choose red2>red4").seat(1)
	assert.Equal(t, []any{Bag{Red4: 1}, 10, 2, Orange1}, []any{p.Bag, p.Space, p.Pot.Count(Purple), p.Pot.Chips()[1].Chip})
	assert.EqualValues(t, 7, g.Supply[Red2])

	g = deal(t, "books.purple = 4", "yellow1 blue1 purple1 purple1 purple1", idle).play("draw", "draw", "pass").draw(1, 3)
	g.offers(1, P4.Prompt(), "blue1>blue2", "blue1>blue4", "pass").refuses("choose yellow1>yellow2", Locked)
}

func TestK1K3T17BlacksAgainstTheOpponent(t *testing.T) {
	for bags, want := range map[[2]string][]Reward{
		{"orange1 orange1", "orange1 orange1"}: {{}, {}},
		{"black1 orange1", "black1 orange1"}:   {{Moves: 1}, {Moves: 1}},
		{"black1 black1", "black1 orange1"}:    {{Moves: 1, Rubies: 1}, {}},
	} {
		assert.Equal(t, want, deal(t, "", bags[0], bags[1]).draw(1, 2).draw(2, 2).gotEach(K1.cause()))
	}
}

func TestK2T18BlacksAgainstBothNeighbours(t *testing.T) {
	g := deal(t, "", "black1 black1", "black1", idle, "black1").draw(1, 2).draw(2, 1).draw(4, 1)
	assert.Equal(t, []Reward{{Moves: 1, Rubies: 1}, {Moves: 1}, {}, {Moves: 1}}, g.gotEach(K2.cause()))
	g = deal(t, "", "black1", "black1", "black1").draw(1, 1).draw(2, 1).draw(3, 1)
	assert.Equal(t, []Reward{{}, {}, {}}, g.gotEach(K2.cause()))
}

func TestK3ExplodedPotsTakePart(t *testing.T) {
	g := deal(t, "", "black1 black1 "+burst, "black1").draw(1, 5).draw(2, 1)
	assert.Equal(t, []Reward{{Moves: 1, Rubies: 1}, {}}, g.gotEach(K1.cause()))
}
