package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
)

// herbs deals a game with the expansion in which nobody has a penny, so that no witch asks.
func herbs(t *testing.T, keys string, seats ...string) *table {
	t.Helper()
	g := deal(t, "witches = true;"+keys, seats...)
	for seat := range g.Seats() {
		g.Players[seat].Pennies, g.Players[seat].before.Pennies = 0, 0
	}
	return g
}

func TestQ44TheBoxHolds370Chips(t *testing.T) {
	box := herbs(t, "books.locoweed = 5", usual, usual).Box()
	assert.Equal(t, bowlSize, box.Len())
	assert.Equal(t, 370, box.Len())
}

func TestQ46RandomBooksAreDealtEvenly(t *testing.T) {
	counts := map[Book]int{}
	for seed := range game.Seed(600) {
		for _, book := range newGame(t, game.Setup{Seats: 5, Seed: seed, Options: map[string]string{OptionWitches: "true", OptionBooks: dealt}}).Books {
			counts[book]++
		}
	}
	for book, share := range map[Book]int{G1: 6, G6: 6, P5: 6, K2: 3, K5: 3, K6: 3, L5: 2, L6: 2} {
		assert.InEpsilon(t, 600/share, counts[book], 0.3, "%v", book)
	}
}

func TestQ51TheChipOnTheLastSpaceLosesWhatConcernsTheNext(t *testing.T) {
	for keys, chip := range map[string]string{"books.blue = 1": "blue2", "books.red = 6": "red2", "books.yellow = 5": "yellow2", "books.yellow = 6": "yellow2"} {
		g := herbs(t, keys, chip+" white1 | droplet = 50", usual).draw(1, 1).offers(1, NoPrompt, "draw", "stop")
		assert.Empty(t, g.told(1, Showed), keys)
	}
	assert.False(t, herbs(t, "books.blue = 2", "blue4 "+burst+" | droplet = 50", usual).draw(1, 4).seat(1).Covered)
	assert.True(t, herbs(t, "books.blue = 2", "blue4 "+burst+" | droplet = 46", usual).draw(1, 4).seat(1).Covered)
	assert.False(t, herbs(t, "books.blue = 2", "blue2 "+burst+" | droplet = 48", usual).draw(1, 4).seat(1).Covered)
}

func TestQ52WhateverWouldBePlacedGoesInTheBowl(t *testing.T) {
	g := herbs(t, under(LastPick)+"books.red = 2", "red1 green2 red2 white3 orange1 | droplet = 50", idle).draw(1, 4).play("flask", "stop")
	g.play("choose white3", "choose red1")
	assert.Equal(t, []Chip{Red2, White3, Red1}, g.seat(1).Bowl.Chips())
	assert.Equal(t, Reward{VP: 3}, g.got(1, FromBowl.cause()))
	assert.Equal(t, Reward{Rubies: 1}, g.got(1, G1.cause()), "the green is still the last chip")
}

func TestB5ScoresItsValueWithAsManyOranges(t *testing.T) {
	g := herbs(t, "books.blue = 5", "orange6 blue2 orange1 blue2 blue4 green1", usual).draw(1, 5)
	assert.Equal(t, Reward{VP: 2}, g.got(1, B5.cause()))
}

func TestB6PaysForWhiteOnesJustBefore(t *testing.T) {
	g := herbs(t, "books.blue = 6", "white1 blue4 white2 white1 blue1 blue2 green1", usual).draw(1, 6)
	assert.Equal(t, Reward{Rubies: 3}, g.got(1, B6.cause()))
}

func TestR5MovesAsTheHighestRedAndY2DoublesThat(t *testing.T) {
	g := herbs(t, "books = {red = 5, yellow = 2}", "red1 red4 red2 yellow1 red1 green1", usual).draw(1, 5)
	assert.Equal(t, []int{1, 5, 9, 10, 18}, g.spots(1))
}

func TestR6OwesItsChipEvenAfterAnExplosion(t *testing.T) {
	g := herbs(t, "books.red = 6", "red1 yellow1 red1 blue1 red1 white1 "+burst+" green1", usual)
	g.play("1: draw", "1: choose draw").refuses("1: stop", ChipOwed)
	g.refuses("1: place red1", NotWaiting)
	assert.Equal(t, RevealsChip, g.told(1, SetAside)[0].Reveals())
	g.play("1: draw", "1: choose draw", "1: draw", "1: choose draw").draw(1, 3).offers(1, PromptAside, "white1", "blue1", "yellow1")
	g.play("1: choose white1", "1: choose yellow1")
	assert.Equal(t, []int{1, 2, 3, 6, 9, 11, 12, 13, 14}, g.spots(1))
	assert.True(t, g.seat(1).Stopped, "Y1 and B1 lapse")
	assert.Equal(t, 9, g.seat(1).White)
	assert.Len(t, g.told(1, Exploded), 1)
}

func TestY5MovesOnByAChipShown(t *testing.T) {
	g := herbs(t, `books.yellow = 5; rules = "casual"`, "yellow1 orange6 | droplet = 47", "yellow2").draw(1, 1).draw(2, 1)
	assert.Equal(t, []int{Spoon, 3}, g.each(func(p *Player) int { return p.Space }))
	assert.Equal(t, Bag{Orange6: 1}, g.seat(1).Bag)
	g.refuses("1: flask", FlaskTooLate)
	g.play("2: flask")
}

func TestY6PaysARubyToMoveOn(t *testing.T) {
	g := herbs(t, "books.yellow = 6", "yellow1 yellow1 green1", usual).draw(1, 1).offers(1, Y6.Prompt(), "advance", "pass")
	g.play("1: choose advance", "1: draw").offers(1, NoPrompt, "draw", "stop")
	assert.Equal(t, []int{6, 0}, []int{g.seat(1).Space, g.seat(1).Rubies})
}

func TestL5MovesByTheRatAsPlaced(t *testing.T) {
	g := herbs(t, under(DoubleRats)+"round = 2; books.locoweed = 5", "locoweed1 | score = 8", "locoweed1 | score = 5", "locoweed1")
	g.draw(1, 1).draw(2, 1).draw(3, 1)
	assert.Equal(t, [][]int{{1}, {5}, {10}}, [][]int{g.spots(1), g.spots(2), g.spots(3)})
}

func TestL6StandsForTheLatestColouredChip(t *testing.T) {
	g := herbs(t, under(LongPumpkins)+"books = {locoweed = 6, blue = 5}", "orange6 white1 locoweed1 locoweed1 blue2 green1", usual).draw(1, 5)
	assert.Equal(t, []int{7, 8, 14, 20, 22}, g.spots(1))
	assert.Zero(t, g.got(1, B5.cause()), "a copy is no orange")

	g = herbs(t, "books.locoweed = 6", "purple1 locoweed1 green2 locoweed1", idle).draw(1, 4).offers(1, P1.Prompt(), "1", "2")
	assert.Equal(t, Reward{Rubies: 2}, g.got(1, G1.cause()))
	g = herbs(t, "books = {locoweed = 6, purple = 2}", "purple1 locoweed1", idle).draw(1, 2).offers(1, P2.Prompt(), "1", "pass")
	g.refuses("choose 2", TooFewPurples)
}

func TestG5PicksTheNextRoundsStarters(t *testing.T) {
	g := herbs(t, "books = {green = 5, purple = 4}", "purple1 white1 red2 green1 green1", idle).draw(1, 5)
	g.refuses("choose red2", TooBig)
	g.play("choose white1").offers(1, G5.Prompt(), "green1", "purple1", "pass").play("choose green1", "choose green1>green2", "pass")
	assert.Equal(t, Pair{White1, Green1}, g.seat(1).Starters)
	g.refuses("draw", StarterWaits)
	g.play("place white1").offers(1, NoPrompt, "flask", "place green1").play("flask", "place green1").offers(1, NoPrompt, "draw", "stop")

	g = herbs(t, "books = {green = 5, purple = 4}", "purple1 green1", idle).draw(1, 2).play("choose green1", "choose green1>green2")
	assert.Zero(t, g.seat(1).Picked, "the pick is lost with its chip")
	assert.True(t, herbs(t, "round = 9; books.green = 5", "green1", idle).draw(1, 1).Over)
}

func TestG5StartersComeBackWithARestart(t *testing.T) {
	g := herbs(t, under(Restart)+"books.green = 5", times(6, "orange1")+`| starters = ["red2"]`, usual).play("1: place red2").draw(1, 4)
	g.play("1: choose restart").offers(1, NoPrompt, "place red2")
	assert.Equal(t, Bag{Orange1: 6}, g.seat(1).Bag)
}

func TestG6RollsForEachGreenAndTakesEachResultFirst(t *testing.T) {
	g := herbs(t, under(DoubleRoll)+`tubes = true; books.green = 6; die = ["vp1", "vp1", "droplet", "vp2"]`, "green1 white1", idle).draw(1, 2).play("stop")
	assert.Len(t, g.offers(1, PromptTube, "droplet", "tube").told(1, Rolled), 3)
	assert.Len(t, g.play("choose tube").told(1, Rolled), 4)
}

func TestP5SpendsThePointsUnderThePurples(t *testing.T) {
	g := herbs(t, "books.purple = 5", "purple1 | droplet = 16", idle).draw(1, 1).offers(1, P5.Prompt(), "buy orange1", "pass")
	g.refuses("buy green1", TooDear)
	assert.Equal(t, 16, g.play("buy orange1").seat(1).Coins)
	g = herbs(t, "round = 9; books.purple = 5", "purple1 purple1 | droplet = 25", idle).draw(1, 2)
	assert.Equal(t, Reward{VP: 2}, g.got(1, P5.cause()))
}

func TestP6ScoresTheNextChipsValue(t *testing.T) {
	g := herbs(t, "books = {purple = 6, locoweed = 6}", "purple1 red4 purple1 locoweed1 orange6 purple1", idle).draw(1, 6)
	assert.Equal(t, Reward{VP: 4 + 1 + 6}, g.got(1, P6.cause()), "the copy is worth 1, and scores as a purple")
}

func TestK5PassesEveryBlackOnForADropletMove(t *testing.T) {
	g := herbs(t, under(ThreeWayGift)+"tubes = true; books.black = 5", "black1 | tube = 4", idle, idle).play("choose black1", "choose tube", "choose droplet")
	assert.Equal(t, Bag{Black1: 2}, g.seat(2).Bag)
	assert.Equal(t, 1, g.seat(1).Start)
	g.play("choose rubies", "choose rubies").draw(1, 1).draw(2, 2)
	assert.Equal(t, []int{3, 2, 1}, []int{g.got(1, K5.cause()).Rubies, g.got(2, K5.cause()).Rubies, g.got(3, K5.cause()).Rubies})
}

func TestK6RanksTheBlacksBeforeG3MovesOne(t *testing.T) {
	g := herbs(t, "books = {black = 6, green = 3}", seven+" green4 black1", "black1 | droplet = 12", "black1 | droplet = 12", "black1")
	g.draw(1, 5).draw(2, 1).draw(3, 1).draw(4, 1).play("choose advance")
	assert.Equal(t, []Reward{{Rubies: 1}, {Moves: 1}, {Moves: 1}, {}}, g.gotEach(K6.cause()))
}
