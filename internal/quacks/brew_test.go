package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestQ14TheFirstDrawIsCompulsoryAndStoppingIsFinal(t *testing.T) {
	g := deal(t, "", usual, usual)
	g.refuses("1: stop", MustDraw)
	g.refuses("1: pass", NothingAsked)
	g.play("1: draw", "1: stop").refuses("1: draw", AlreadyStopped)
}

func TestT1AChipMovesItsValue(t *testing.T) {
	assert.Equal(t, []int{1, 3, 4}, deal(t, "", "orange1 yellow2 green1", usual).draw(1, 3).spots(1))
}

func TestQ15AdditionsAreNotDoubled(t *testing.T) {
	g := deal(t, "books.yellow = 2", "orange1 yellow1 red2", usual).draw(1, 3)
	red := g.told(1, Placed)[2]
	assert.Equal(t, []any{2*2 + 1, true, 1, R1}, []any{red.N, red.Doubled, red.Extra, red.Boost})
	assert.Equal(t, []int{1, 4}, deal(t, under(LongPumpkins)+"books.yellow = 2", "yellow1 orange1", usual).draw(1, 2).spots(1))
}

func TestQ16T2SevenIsSafeAndEightExplodes(t *testing.T) {
	assert.False(t, deal(t, "", seven+" green1", usual).draw(1, 3).seat(1).Exploded)
	g := deal(t, "", "white2 white3 white1 orange1 white2 green1", usual).draw(1, 5)
	p := g.seat(1)
	assert.Equal(t, []any{8, true, true, 10}, []any{p.White, p.Exploded, p.Stopped, p.Space})
	assert.Equal(t, PotChip{Chip: White2, At: 9}, p.Pot.Last())
	g.refuses("1: draw", PotExploded)
}

func TestQ17AnExplodedPotLosesOnlyTheDieAndOneOfVPAndCoins(t *testing.T) {
	g := deal(t, "", "white3 white3 green4 white2", idle).draw(1, 4).play("choose vp")
	assert.Empty(t, g.told(1, Rolled))
	assert.Equal(t, Reward{Rubies: 1}, g.got(1, G1.cause()))
	assert.Equal(t, Reward{VP: 2, Rubies: 1}, g.got(1, FromSpace.cause()))
	g.offers(1, PromptRubies, "droplet", "pass")
	assert.Equal(t, 1, g.Result().Seats[0].Counts["explosions"])
}

func TestQ18T13TheFlask(t *testing.T) {
	g := deal(t, "", "white3 white2 white2 white1", "white3 white2 white3", "orange1 green1")
	g.refuses("1: flask", FlaskNoChip)
	g.draw(1, 3).play("1: flask")
	assert.Equal(t, Bag{White1: 1, White2: 1}, g.seat(1).Bag)
	g.draw(1, 1).refuses("1: flask", FlaskEmpty)
	g.draw(2, 3).refuses("2: flask", FlaskExploded)
	g.draw(3, 1).refuses("3: flask", FlaskNotWhite)
	assert.False(t, g.play("1: stop", "3: stop", "choose vp").seat(1).Flask)
}

func TestQ19TheFlaskUndoesThePlacementEntirely(t *testing.T) {
	g := deal(t, "books = {blue = 2, yellow = 2}", "blue2 yellow1 white2 orange1", usual).draw(1, 3).play("1: flask")
	assert.Equal(t, []int{0, 4, 1}, []int{g.seat(1).White, g.seat(1).Space, g.Cover(0)})
	assert.Equal(t, []int{2, 3, 7, 5}, g.draw(1, 1).spots(1))
}

func TestQ19TheFlaskWorksThroughB1ButNotAfterALaterChip(t *testing.T) {
	g := deal(t, "", "blue1 white2 orange1", usual).play("1: draw", "1: choose white2", "1: flask")
	assert.Zero(t, g.seat(1).White)
	g = deal(t, "books.red = 2", "white1 red1 orange1", "white1 orange1").draw(1, 2)
	g.refuses("1: flask", FlaskTooLate)
	g.play("2: draw", "2: stop").refuses("2: flask", AlreadyStopped)
}

func TestQ20AnEmptyBagStopsThePlayerAfterTheLastChipsChoices(t *testing.T) {
	g := deal(t, "", "orange1", "white1", "white1 yellow1", usual).draw(1, 1)
	assert.Equal(t, BagEmpty, g.told(1, Stopped)[0].Forced)
	g.draw(2, 1).offers(2, NoPrompt, "stop", "flask").refuses("2: draw", BagEmpty)
	g.play("2: flask").offers(2, NoPrompt, "draw", "stop")
	g.draw(3, 2).play("3: choose return").offers(3, NoPrompt, "draw", "stop")
}

func TestQ20AnEffectDrawsAsManyAsThereAre(t *testing.T) {
	deal(t, "", "blue4 orange1", usual).draw(1, 1).offers(1, B1.Prompt(), "orange1", "pass")
	assert.True(t, deal(t, "", "blue4", usual).draw(1, 1).seat(1).Stopped)
}

func TestQ21T14TheEndOfThePot(t *testing.T) {
	g := deal(t, "", "orange1 red4 green1 | droplet = 49", "orange1 | droplet = 50").draw(1, 2)
	assert.Equal(t, PotFull, g.told(1, Stopped)[0].Forced)
	g.draw(2, 1)
	assert.Equal(t, []Reward{{VP: 15}, {VP: 14, Rubies: 1}}, g.gotEach(FromSpace.cause()))
	assert.Equal(t, []int{35, 33}, g.each(func(p *Player) int { return p.Coins }))
}

func TestQ21TheLastChipStillActsButNothingMoreIsPlaced(t *testing.T) {
	g := deal(t, "", burst+"| droplet = 45", "white2 orange1 | droplet = 51", "white1 yellow2 | droplet = 50", usual)
	assert.True(t, g.draw(1, 3).seat(1).Exploded)
	g.draw(2, 1).refuses("2: draw", PotFull)
	g.play("2: flask").offers(2, NoPrompt, "draw", "stop")
	assert.True(t, g.draw(3, 2).play("3: choose return").seat(3).Stopped)

	assert.Equal(t, Reward{Rubies: 1}, deal(t, "books.blue = 3", "blue4 | droplet = 50", usual).draw(1, 1).got(1, B3.cause()))
	assert.Empty(t, deal(t, "", "blue2 orange1 | droplet = 50", usual).draw(1, 1).told(1, Showed))
	g = deal(t, under(LastPick)+"books.red = 2", "red1 green2 orange1 | droplet = 50", idle).draw(1, 2)
	assert.Equal(t, PromptShop, g.seat(1).Prompt, "F18 and R2 lapse")
	assert.Equal(t, Bag{Red1: 1}, g.seat(1).Aside)
}

func TestQ22Q55OnlySomeBooksAsk(t *testing.T) {
	var asking []Book
	for prompt := range NumPrompts {
		if book := prompt.Book(); book != NoBook && prompt != PromptAside {
			asking = append(asking, book)
			assert.Equal(t, book != P1, prompts[prompt].optional, "%v", book)
		}
	}
	assert.ElementsMatch(t, []Book{B1, Y1, R2, G2, G3, G4, P1, P2, P4, R6, Y6, G5, P5}, asking)
}

func TestQ23APromptComesBeforeAnythingElseAndTheFlaskWaits(t *testing.T) {
	g := deal(t, under(FirstWhiteBack), "white2 orange1", usual).draw(1, 1)
	for _, line := range []string{"1: draw", "1: stop", "1: flask"} {
		require.Equal(t, FirstWhiteBack.Prompt(), g.refuses(line, AnswerFirst).Prompt)
	}
	g.draw(2, 1).play("1: pass", "1: flask")
}

func TestQ42TheAnyChipFlask(t *testing.T) {
	for name, c := range map[string]struct {
		keys, seat string
		lines      []string
		code       Code
	}{
		"any colour":           {"", "orange1 green1", []string{"draw"}, Allowed},
		"a chip placed by B1":  {"", "blue1 green1", []string{"draw", "choose green1"}, Allowed},
		"nothing to show":      {"", "blue1", []string{"draw"}, Allowed},
		"a Y1 declined":        {"", "white1 yellow1", []string{"draw", "draw", "pass"}, Allowed},
		"a B3 off the ruby":    {"books.blue = 3", "blue4 green1", []string{"draw"}, Allowed},
		"a B1 look":            {"", "blue1 green1", []string{"draw", "pass"}, FlaskTooLate},
		"a Y1 return":          {"", "white1 yellow1", []string{"draw", "draw", "choose return"}, FlaskTooLate},
		"a B3 payout":          {"books.blue = 3", "blue4 green1 | droplet = 1", []string{"draw"}, FlaskTooLate},
		"a B4 payout":          {"books.blue = 4", "blue4 green1 | droplet = 1", []string{"draw"}, FlaskTooLate},
		"a red set aside":      {"books.red = 2", "orange1 red1 green1", []string{"draw", "draw"}, FlaskTooLate},
		"the chip before F16s": {under(FirstWhiteBack), "orange1 white1", []string{"draw", "draw", "choose return"}, FlaskTooLate},
		"an explosion":         {"", burst, []string{"draw", "draw", "draw"}, FlaskExploded},
	} {
		g := deal(t, "any-chip-flask = true;"+c.keys, c.seat, idle).play(c.lines...)
		assert.Equal(t, c.code.String(), g.Refuse(Action{Verb: UseFlask}).Reason(), name)
	}
	g := deal(t, `rules = "casual"; books.yellow = 3`, "yellow1 orange1", usual).play("1: draw", "1: flask")
	assert.Equal(t, 7, g.seat(1).Limit)
}
