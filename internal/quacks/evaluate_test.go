package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (g *table) rolls() []int {
	var rolls []int
	for seat := range g.Seats() {
		rolls = append(rolls, len(g.told(seat+1, Rolled)))
	}
	return rolls
}

func TestQ26T4TheFurthestWholePotRolls(t *testing.T) {
	g := deal(t, "", "orange1 | droplet = 29", "orange1 | droplet = 30", burst+"| droplet = 40").draw(1, 1).draw(2, 1).draw(3, 3)
	assert.Equal(t, []int{0, 1, 0}, g.rolls())
	assert.Equal(t, 7, g.seat(1).Score)

	g = deal(t, "", "green1 | droplet = 51", "green4 | droplet = 51").draw(1, 1).draw(2, 1)
	assert.Equal(t, []int{1, 1}, g.rolls(), "everyone on the spoon rolls")
	assert.Equal(t, []int{0, 0}, deal(t, "", burst, burst).draw(1, 3).draw(2, 3).rolls())
}

func TestQ27BlackThenGreenThenPurpleOnePlayerAtATime(t *testing.T) {
	g := deal(t, "first = 2", "purple1 green1 black1", "purple1 green1 black1").draw(1, 3).draw(2, 3)
	var order []string
	for _, event := range g.events {
		if event.Step == StepB && event.Source == FromBook {
			order = append(order, event.Seat.String()+event.Book.String())
		}
	}
	assert.Equal(t, []string{"2K1", "2G1", "2P1", "1K1", "1G1", "1P1"}, order)
}

func TestQ28OnlyTheScoringSpacesRubyCounts(t *testing.T) {
	g := deal(t, "", "red4", "red4 orange1", "red4 red2").draw(1, 1).draw(2, 2).draw(3, 2)
	assert.Equal(t, []int{2, 1, 1}, g.each(func(p *Player) int { return p.Rubies }))
}

func TestQ29AnExplodedPotChoosesAndKeepsOtherVP(t *testing.T) {
	g := deal(t, "", "purple1 "+burst, burst).draw(1, 4).draw(2, 3)
	g.offers(1, PromptExploded, "vp", "coins").refuses("pass", MustChoose)
	g.play("choose coins", "choose vp")
	assert.Equal(t, []int{1, 1}, g.scores())
	assert.Equal(t, []int{10, 0}, g.each(func(p *Player) int { return p.Coins }))
	assert.Equal(t, 2, g.told(1, ForwentVP)[0].N)
	assert.Equal(t, 9, g.told(2, ForwentCoins)[0].N)
}

func TestT6AWholeEvaluation(t *testing.T) {
	g := deal(t, `die = ["orange"]`, burst+"| droplet = 14", "orange1 | droplet = 14").draw(1, 3).draw(2, 1)
	g.play("choose coins", "buy green2 blue2", "buy green4")
	assert.Equal(t, []int{0, 1}, g.rolls())
	assert.Equal(t, []Reward{{}, {VP: 3, Rubies: 1}}, g.gotEach(FromSpace.cause()))
	assert.Equal(t, Bag{Green2: 1, Blue2: 1}, g.seat(1).Bag)
	assert.Equal(t, Bag{Orange1: 1, Green4: 1}, g.seat(2).Bag)
	assert.Zero(t, g.seat(1).Coins+g.seat(2).Coins)
}

func TestQ30Shopping(t *testing.T) {
	g := deal(t, "", "orange1 | droplet = 6", idle).draw(1, 1)
	g.offers(1, PromptShop, "buy orange1", "buy green1", "buy green2", "buy blue1", "buy red1",
		"buy orange1 green1", "buy orange1 blue1", "pass")
	g.refuses("buy green1 green2", SameColour)
	g.refuses("buy white1", NotForSale)
	g.refuses("buy yellow1", Locked)
	g.refuses("choose vp", NotAnAnswer)
	g.refuses("2: pass", NotYourTurn)
	assert.Equal(t, refused{Code: TooDear, Need: 9, Have: 8}, g.refuses("buy green1 blue1", TooDear))
	g.play("buy blue1 orange1")
	assert.Equal(t, Bag{Orange1: 2, Blue1: 1}, g.seat(1).Bag)
	assert.EqualValues(t, 13, g.Supply[Blue1])
}

func TestQ31SpendingRubies(t *testing.T) {
	g := deal(t, "round = 2", "orange1 | rubies = 7; flask = false", "| score = 2").play("draw", "pass")
	g.offers(1, PromptRubies, "droplet", "flask", "pass").refuses("choose tube", NoTubes)
	g.play("choose flask").refuses("choose flask", FlaskFull)
	require.Equal(t, 1, g.seat(1).Rat, "the rat stays on show")
	g.play("choose droplet", "choose droplet")
	p := g.seat(1)
	assert.Equal(t, []any{3, 1, 2, true}, []any{g.Round, p.Rubies, p.Droplet, p.Flask})
}

func TestPayoutTellsWhatStoppingPays(t *testing.T) {
	g := deal(t, under(RubyPoints)+"round = 9; books.purple = 3", "purple1 green2 orange1 | droplet = 12", idle).draw(1, 2)
	assert.Equal(t, Payout{Space: 16, Coins: 15, VP: 3, Rubies: 1, GreenRubies: 1, BonusVP: 3, CoinVP: 3, Furthest: true}, g.Payout(0))
	g.play("stop")
	const die, rubies = 1, 1
	assert.Equal(t, 3+3+3+die+rubies, g.seat(1).Score)
}
