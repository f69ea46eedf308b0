package quacks

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestQ1PotTrack(t *testing.T) {
	var coins, vp int
	var rubies []int
	for index := range Spoon + 1 {
		space := SpaceAt(index)
		coins, vp = coins+space.Coins, vp+space.VP
		if space.Ruby {
			rubies = append(rubies, index)
		}
		before := SpaceAt(max(index-1, 0))
		assert.True(t, space.Coins >= before.Coins && space.VP >= before.VP, "index %d", index)
	}
	assert.Equal(t, 1052, coins)
	assert.Equal(t, 343, vp)
	assert.Equal(t, []int{5, 9, 13, 16, 20, 24, 28, 30, 34, 36, 40, 42, 46, 50, 52}, rubies)
	assert.Equal(t, Space{Coins: 35, VP: 15}, SpaceAt(Spoon))
}

func TestQ2RatTailsRepeatEveryLap(t *testing.T) {
	lap := []int{1, 4, 7, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48}
	for score := range 160 {
		require.Equal(t, slices.Contains(lap, score%50), TailAfter(score), "score %d", score)
	}
}

func TestT11TailsBetweenScores(t *testing.T) {
	for scores, tails := range map[[2]int]int{{0, 1}: 0, {1, 2}: 1, {49, 51}: 0, {51, 68}: 7, {39, 68}: 12, {30, 20}: 0} {
		assert.Equal(t, tails, Tails(scores[0], scores[1]), "%v", scores)
	}
}

func TestQ3ChipSupply(t *testing.T) {
	box := deal(t, "", idle, usual).Box()
	byColour := map[string][]int{}
	for chip, count := range box.Kinds() {
		byColour[chip.Colour().String()] = append(byColour[chip.Colour().String()], count)
		assert.Equal(t, chip, ChipOf(chip.Colour(), chip.Value()))
	}
	assert.Equal(t, map[string][]int{
		"white": {20, 8, 4}, "orange": {20}, "green": {15, 10, 13}, "blue": {14, 10, 10},
		"red": {12, 8, 10}, "yellow": {13, 6, 10}, "purple": {15}, "black": {18},
	}, byColour)
	assert.Equal(t, 216, box.Len())
	assert.Equal(t, 216-3*9, deal(t, "", usual, usual, usual).Supply.Len())
}

func TestQ4ASoldOutChipIsLostAndTheRestOfTheRewardStands(t *testing.T) {
	g := deal(t, "round = 3; books.purple = 2", "purple1", times(18, "black1"))
	g.play("1: draw", "2: draw", "2: stop", "choose 1")
	assert.Equal(t, Reward{VP: 1, Rubies: 1}, g.got(1, P2.cause()))
	assert.Equal(t, SoldOut, g.told(1, MissedChip)[0].Forced)
	assert.EqualValues(t, 15, g.Supply[Purple1], "a chip given up goes back to the supply")
}

func TestQ4ASoldOutChipIsNotOfferedOrSold(t *testing.T) {
	g := deal(t, under(ThreeWayGift), "orange1 | droplet = 20", times(18, "black1"))
	g.offers(1, ThreeWayGift.Prompt(), "green2", "blue2", "red2", "rubies").refuses("choose black1", SoldOut)
	g.play("choose red2", "choose red2", "1: draw", "1: stop", "2: draw", "2: stop").refuses("buy black1", SoldOut)
}

func TestQ4ShortChipsGoInTurnOrder(t *testing.T) {
	g := deal(t, under(LastPlace)+"first = 2", times(14, "green1"), idle, idle)
	assert.Equal(t, []Reward{{}, chipReward(Green1), {}}, g.gotEach(byCard(LastPlace)))
}

func TestQ5LockedColoursCannotBeGainedInAnyWay(t *testing.T) {
	g := deal(t, under(BigChipOrRatPoints), usual, usual)
	assert.EqualValues(t, 2, g.refuses("choose yellow4", Locked).Need)

	g = deal(t, "round = 2; books.green = 2", "green4", idle).draw(1, 1)
	g.offers(1, G2.Prompt(), "yellow1", "pass")

	g = deal(t, under(DropletStep)+"round = 2; tubes = true", "usual | tube = 8", usual).play("choose tube")
	assert.Equal(t, Locked, g.told(1, MissedChip)[0].Forced)
	assert.Equal(t, StartingBag(), g.seat(1).Bag)
}

func TestQ6RubiesAreUnlimitedAndKept(t *testing.T) {
	g := deal(t, "", "green1 | rubies = 30", idle).play("draw", "pass")
	assert.Equal(t, 2, g.Round)
	assert.Equal(t, 31, g.seat(1).Rubies)
}

func TestQ7BonusDie(t *testing.T) {
	for face, reward := range map[string]Reward{
		"vp1": {VP: 1}, "vp2": {VP: 2}, "ruby": {Rubies: 1}, "droplet": {Moves: 1}, "orange": chipReward(Orange1),
	} {
		g := deal(t, `die = ["`+face+`"]`, "orange1", idle).draw(1, 1)
		assert.Equal(t, reward, g.got(1, FromDie.cause()), face)
	}
}

func TestQ8Q9Setup(t *testing.T) {
	g := deal(t, "", usual, usual)
	assert.Equal(t, Player{
		Rubies: 1, Flask: true, Bag: Bag{White1: 4, White2: 2, White3: 1, Orange1: 1, Green1: 1},
		Brew: Brew{Space: 1, Limit: 7},
	}, *g.seat(2))
	assert.Equal(t, 24, g.Unseen())
}

func TestQ10Books(t *testing.T) {
	assert.Equal(t, [NumColours]Book{NoBook, O, G1, B1, R1, Y1, P1, K1}, deal(t, "", idle, usual).Books)
	mixed := deal(t, "books = {green = 2, blue = 3, red = 4, purple = 3}", usual, idle, idle)
	assert.Equal(t, [NumColours]Book{NoBook, O, G2, B3, R4, Y1, P3, K2}, mixed.Books)
	for book := O; book < NumBooks; book++ {
		assert.Equal(t, book, BookOf(book.Colour(), book.Set(), 2+int(book/K2)))
	}
}

func TestQ34Prices(t *testing.T) {
	want := map[Colour][Sets][3]int{
		Orange: {{3}, {3}, {3}, {3}},
		Green:  {{4, 8, 14}, {6, 11, 18}, {6, 11, 21}, {4, 8, 14}},
		Blue:   {{5, 10, 19}, {5, 10, 19}, {4, 8, 14}, {5, 10, 19}},
		Red:    {{6, 10, 16}, {4, 8, 14}, {5, 9, 15}, {7, 11, 17}},
		Yellow: {{8, 12, 18}, {9, 13, 19}, {8, 12, 18}, {8, 12, 18}},
		Purple: {{9}, {12}, {10}, {11}},
		Black:  {{10}, {10}, {10}, {10}},
	}
	for colour, sets := range want {
		for i, prices := range sets {
			book := BookOf(colour, i+1, 2+i%2)
			assert.Equal(t, prices, [3]int{book.Price(ChipOf(colour, 1)), book.Price(ChipOf(colour, 2)), book.Price(ChipOf(colour, 4))}, "%v", book)
		}
	}
}

func TestEveryCodeHasItsName(t *testing.T) {
	assert.Len(t, codeNames, int(NumCodes))
	assert.Len(t, kindNames, int(NumEventKinds))
	for _, names := range [][]string{promptNames, fortuneNames, bookNames, chipNames} {
		assert.NotContains(t, names[1:], "", "a row is missing")
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names), "a name is taken twice")
	}
	assert.Len(t, taskNames, len(tasks))
}

func TestABagIsCountedAndDrawnFromInTheOrderOfItsChips(t *testing.T) {
	whole := Config{Edition: HerbWitches}
	for colour := range NumColours {
		whole.Books[colour] = BookOf(colour, 5, MinSeats)
	}
	for _, bag := range []Bag{StartingBag(), whole.Box(), {Locoweed1: 2}, {Green4: 1, Blue1: 3, Yellow2: 127, Black1: 1}} {
		var chips []Chip
		for chip, count := range bag {
			chips = append(chips, slices.Repeat([]Chip{Chip(chip)}, int(count))...)
		}
		assert.Len(t, chips, bag.Len())
		assert.False(t, bag.Empty())
		for n, chip := range chips {
			assert.Equal(t, chip, bag.nth(n))
		}
	}
	assert.True(t, new(Bag).Empty())
}
