package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestQ35ComparisonsComeFirstAndChoicesGoInTurn(t *testing.T) {
	g := deal(t, under(FewestRubies), "usual | rubies = 0", usual, usual)
	assert.Equal(t, []Reward{{Rubies: 1}, {}, {}}, g.gotEach(byCard(FewestRubies)))
	g = deal(t, under(ThreeWayGift)+"first = 2", usual, usual, usual)
	g.refuses("1: choose rubies", NotYourTurn)
	g.refuses("2: pass", MustChoose)
	g.refuses("2: choose white2", NotAnAnswer)
	g.play("2: choose rubies", "3: choose rubies", "1: choose rubies")
	assert.True(t, BigChipOrRatPoints.Purple() && !LimitNine.Purple() && LimitNine == 14)
}

func TestF1DropletStep(t *testing.T) {
	g := deal(t, under(DropletStep), "orange1", usual)
	assert.Equal(t, []Reward{{Moves: 1}, {Moves: 1}}, g.gotEach(byCard(DropletStep)))
	assert.Equal(t, []int{2}, g.draw(1, 1).spots(1))
}

func TestF2DropletOrPurple(t *testing.T) {
	g := deal(t, under(DropletOrPurple)+"round = 3", usual, usual).offers(1, DropletOrPurple.Prompt(), "droplet", "purple1")
	g.play("choose purple1", "choose droplet")
	assert.Equal(t, []Reward{chipReward(Purple1), {Moves: 2}}, g.gotEach(byCard(DropletOrPurple)))
	g = deal(t, under(DropletOrPurple)+"round = 2", usual, usual)
	assert.Equal(t, []Reward{{Moves: 2}, {Moves: 2}}, g.gotEach(byCard(DropletOrPurple)))
}

func TestF3ThreeWayGift(t *testing.T) {
	g := deal(t, under(ThreeWayGift)+"round = 2", usual, usual)
	g.offers(1, ThreeWayGift.Prompt(), "black1", "green2", "blue2", "red2", "yellow2", "rubies").play("choose rubies", "choose black1")
	assert.Equal(t, []Reward{{Rubies: 3}, chipReward(Black1)}, g.gotEach(byCard(ThreeWayGift)))
}

func TestF4RubyForAChip(t *testing.T) {
	g := deal(t, under(RubyForAChip)+"round = 3", "usual | rubies = 2", "usual | rubies = 0")
	g.offers(1, RubyForAChip.Prompt(), "orange1", "green1", "blue1", "red1", "yellow1", "pass").play("choose red1")
	assert.Equal(t, []any{true, 1, uint8(1)}, []any{g.Brewing(), g.seat(1).Rubies, g.seat(1).Bag[Red1]})
}

func TestF5PointsOrPurge(t *testing.T) {
	g := deal(t, under(PointsOrPurge), usual, usual, "white2").offers(1, PointsOrPurge.Prompt(), "vp", "white1")
	assert.Equal(t, []int{4, 0, 4}, g.play("choose vp", "choose white1").scores())
	assert.Equal(t, []uint8{3, 13}, []uint8{g.seat(2).Bag[White1], g.Supply[White1]})
}

func TestF6FreeRoll(t *testing.T) {
	g := deal(t, under(FreeRoll)+`first = 2; die = ["vp2", "ruby"]`, usual, usual)
	assert.Equal(t, []Reward{{Rubies: 1}, {VP: 2}}, g.gotEach(FromDie.cause()))
}

func TestF7FewestRubies(t *testing.T) {
	g := deal(t, under(FewestRubies), usual, "usual | rubies = 2", usual)
	assert.Equal(t, []Reward{{Rubies: 1}, {}, {Rubies: 1}}, g.gotEach(byCard(FewestRubies)))
}

func TestF8LastPlace(t *testing.T) {
	g := deal(t, under(LastPlace), "usual | score = 3", "usual | score = 2", "usual | score = 2")
	assert.Equal(t, []Reward{{}, chipReward(Green1), chipReward(Green1)}, g.gotEach(byCard(LastPlace)))
}

func TestF9LowestFive(t *testing.T) {
	g := deal(t, under(LowestFive), times(5, "white1")+"red4", "blue4 orange1", "white3 white3")
	assert.Equal(t, []Reward{chipReward(Blue2), chipReward(Blue2), {Rubies: 1}}, g.gotEach(byCard(LowestFive)))
	assert.Equal(t, Bag{White1: 5, Blue2: 1, Red4: 1}, g.seat(1).Bag)
}

func TestF10UpgradeDraw(t *testing.T) {
	g := deal(t, under(UpgradeDraw), "green1 red2 white1 blue4 blue1", "green1", "yellow1 white1 orange1")
	g.offers(1, UpgradeDraw.Prompt(), "green1>green2", "red2>red4", "pass")
	require.Empty(t, g.told(2, Showed), "chips are drawn when their turn comes")
	g.refuses("choose green1>green4", BadSwap)
	g.refuses("choose blue1>blue2", NotShowing)
	g.play("choose red2>red4", "pass")
	assert.Equal(t, Bag{White1: 1, Green1: 1, Blue1: 1, Blue4: 1, Red4: 1}, g.seat(1).Bag)
	assert.Equal(t, []Reward{chipReward(Red4), {}, chipReward(Green1)}, g.gotEach(byCard(UpgradeDraw)))
}

func TestF11DoubleRats(t *testing.T) {
	assert.Equal(t, []int{0, 4}, deal(t, under(DoubleRats)+"round = 2", "usual | score = 5", usual).rats())
}

func TestF12RatsForRubies(t *testing.T) {
	g := deal(t, under(RatsForRubies)+"round = 2", "usual | score = 13", "usual | score = 10", usual)
	g.offers(2, RatsForRubies.Prompt(), "1", "2", "pass").refuses("choose 3", TooFewTails)
	g.play("pass").offers(3, RatsForRubies.Prompt(), "1", "2", "3", "pass").play("choose 3")
	assert.Equal(t, []int{0, 2, 2}, g.rats())
	assert.Equal(t, []int{4, 2}, []int{g.seat(3).Rubies, g.seat(3).Start})
}

func TestF13BigChipOrRatPoints(t *testing.T) {
	g := deal(t, under(BigChipOrRatPoints)+"round = 2", "usual | score = 10", "usual | score = 11", usual, usual)
	g.offers(1, BigChipOrRatPoints.Prompt(), "green4", "blue4", "red4", "yellow4", "vp").play("choose vp", "choose vp", "choose vp", "choose red4")
	assert.Equal(t, []Reward{{VP: 1}, {}, {VP: 4}, chipReward(Red4)}, g.gotEach(byCard(BigChipOrRatPoints)))
	assert.Equal(t, []int{1, 0, 4, 4}, g.rats())
}

func TestF14T19LimitNine(t *testing.T) {
	g := deal(t, under(LimitNine)+"books.yellow = 3", "yellow1 "+burst+" white1 white1", usual).draw(1, 5)
	assert.Equal(t, []any{9, 9, false}, []any{g.seat(1).White, g.seat(1).Limit, g.seat(1).Exploded})
	assert.True(t, g.draw(1, 1).seat(1).Exploded)
}

func TestF15LongPumpkins(t *testing.T) {
	assert.Equal(t, []int{2, 4, 5}, deal(t, under(LongPumpkins), "orange1 orange1 green1", usual).draw(1, 3).spots(1))
}

func TestF16FirstWhiteBack(t *testing.T) {
	g := deal(t, under(FirstWhiteBack), "blue1 white2 white1", "white1 white3").play("1: draw", "1: choose white2")
	p := g.offers(1, FirstWhiteBack.Prompt(), "return", "pass").play("1: choose return").seat(1)
	assert.Equal(t, []any{0, 2, true}, []any{p.White, p.Space, p.Flask})
	assert.Equal(t, NoPrompt, g.draw(1, 1).seat(1).Prompt)
	assert.Equal(t, NoPrompt, g.play("2: draw", "2: pass", "2: draw").seat(2).Prompt, "there is one offer")
}

func TestF17Q36TheFirstFiveChipsCannotExplode(t *testing.T) {
	g := deal(t, under(Restart), "orange1 "+burst+" white1 green1 white1", "white3 white3 white2 white1")
	g.draw(1, 5).offers(1, Restart.Prompt(), "restart", "pass").play("1: pass", "1: draw")
	require.Len(t, g.told(1, Spared), 2)
	require.False(t, g.seat(1).Exploded)
	assert.True(t, g.draw(1, 1).seat(1).Exploded, "the next white explodes")
	g.draw(2, 3).play("2: stop")
	assert.Equal(t, []int{0, 1}, g.rolls(), "stopping early forfeits the offer, and is safe over the limit")
}

func TestQ36ARestartRestoresTheStartOfBrewingWithoutProtection(t *testing.T) {
	draws := `draws = ["red1", "red2", "blue4", "white3", "orange1", "orange1", "white3", "white3", "white3", "white2"]`
	g := deal(t, `fortunes = ["none", "restart"]; books = {red = 2, blue = 4}`,
		"red1 red2 blue4 orange1 orange1 "+burst+"| droplet = 1; rubies = 0;"+draws, idle)
	g.play("draw", "stop", "pass")
	before := *g.seat(1)
	require.Equal(t, Bag{Red1: 1}, before.Aside)
	g.draw(1, 3).play("flask").draw(1, 3)
	require.Equal(t, before.Score+4, g.seat(1).Score)
	g.play("choose restart").offers(1, NoPrompt, "draw")
	before.Offered = true
	assert.Equal(t, before, *g.seat(1))
	assert.True(t, g.draw(1, 3).seat(1).Exploded)
}

func TestQ36TheOfferFollowsAChainThatExploded(t *testing.T) {
	open := func() *table {
		return deal(t, under(Restart), seven+" orange1 blue1 white1", usual).draw(1, 5).play("1: choose white1")
	}
	g := open().offers(1, Restart.Prompt(), "restart", "pass")
	assert.True(t, g.seat(1).Exploded && !g.seat(1).Stopped)
	assert.True(t, g.play("1: pass").seat(1).Stopped)
	assert.False(t, open().play("1: choose restart").seat(1).Exploded)
}

func TestF18LastPick(t *testing.T) {
	g := deal(t, under(LastPick), seven+" white3 "+times(4, "green1")+"red4", "white3 white3 white2 orange1")
	g.draw(1, 3).play("1: stop").draw(2, 3).offers(1, LastPick.Prompt(), "white3", "green1", "pass").play("choose white3")
	p := g.seat(1)
	assert.Equal(t, []any{10, false, 11, 5}, []any{p.White, p.Exploded, p.Space, p.Bag.Len()})
	assert.Empty(t, g.told(2, Showed))
}

func TestQ37TheLastPickHasNoActionOfItsOwn(t *testing.T) {
	pick := func(keys, first, chip string) *table {
		return deal(t, under(LastPick)+keys, first+" "+chip, idle).play("draw", "stop", "choose "+chip)
	}
	assert.Equal(t, []int{1, 5}, pick("books.yellow = 2", "yellow1", "green2").spots(1))
	assert.Equal(t, []int{1, 3}, pick("books.red = 4", "red1", "white1").spots(1))
	assert.Equal(t, []int{1, 2}, pick("", "orange1", "red1").spots(1))
	assert.Equal(t, []int{1, 2}, pick("books.red = 2", "orange1", "red1").spots(1))
	assert.Equal(t, []int{1, 2}, pick("books.yellow = 4", "orange1", "yellow1").spots(1))
	assert.Equal(t, []int{1, 3}, pick("books = {yellow = 2, red = 2}", "red2", "yellow1").play("choose red2").spots(1))
	assert.Equal(t, 7, pick("books.yellow = 3", "green4", "yellow1").seat(1).Limit)
	assert.Equal(t, PromptShop, pick("", "white3", "yellow1").seat(1).Prompt)
	assert.Zero(t, pick("books.blue = 3", "orange1", "blue4").got(1, B3.cause()))
	assert.Zero(t, pick("", "orange1", "green1").got(1, G1.cause()))
	assert.Zero(t, pick("", "orange1", "purple1").got(1, P1.cause()))
	assert.Zero(t, pick("", "orange1", "black1").got(1, K1.cause()))
	pick("books.purple = 4", "purple1", "green1").offers(1, P4.Prompt(), "green1>green2", "pass")

	g := deal(t, under(LastPick), "green1 green1 green2", idle).play("draw", "draw", "stop", "choose green2")
	assert.Equal(t, Reward{Rubies: 1}, g.got(1, G1.cause()), "it fills one of the last two places")
}

func TestF19NeighboursGain(t *testing.T) {
	g := deal(t, under(NeighboursGain), burst, idle, burst).draw(1, 3).draw(3, 3)
	g.offers(1, NeighboursGain.Prompt(), "green2", "blue2", "red2").play("1: choose red2", "2: choose blue2")
	assert.Equal(t, []Reward{chipReward(Red2), chipReward(Blue2), {}}, g.gotEach(byCard(NeighboursGain)))
}

func TestF20DoubleRoll(t *testing.T) {
	g := deal(t, under(DoubleRoll)+`tubes = true; die = ["droplet", "vp2"]`, "orange1", idle).draw(1, 1)
	require.Equal(t, []int{1, 0}, g.rolls(), "the first is taken before the second is rolled")
	assert.Equal(t, []int{2, 0}, g.play("choose droplet").rolls())
	assert.Equal(t, Reward{VP: 2, Moves: 1}, g.got(1, FromDie.cause()))
}

func TestF21ExactSeven(t *testing.T) {
	g := deal(t, under(ExactSeven), seven+" orange1", "white3 white3 purple1 purple1").draw(1, 4).draw(2, 4)
	require.Zero(t, g.seat(1).Droplet, "it waits for everyone's chip actions")
	assert.Equal(t, []Reward{{Moves: 1}, {}}, g.play("choose 1").gotEach(byCard(ExactSeven)))
}

func TestF22RubyPoints(t *testing.T) {
	g := deal(t, under(RubyPoints), burst, "orange1").draw(1, 3).draw(2, 1).play("choose coins")
	assert.Equal(t, []Reward{{VP: 2}, {}}, g.gotEach(byCard(RubyPoints)))
	assert.Equal(t, []int{2, 2}, []int{g.seat(1).Score, g.seat(1).Rubies})
}

func TestF23ExtraRuby(t *testing.T) {
	g := deal(t, under(ExtraRuby), burst, "orange1").draw(1, 3).draw(2, 1)
	assert.Equal(t, []int{3, 1}, g.each(func(p *Player) int { return p.Rubies }))
}

func TestF24FreeRefill(t *testing.T) {
	g := deal(t, under(FreeRefill), "green2 | flask = false", "| flask = false").draw(1, 1)
	require.False(t, g.seat(1).Flask)
	g.play("pass").offers(1, PromptRubies, "droplet", "pass")
	assert.True(t, g.seat(1).Flask && g.seat(2).Flask)
}
