package quacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestQ11ARound(t *testing.T) {
	g := deal(t, `fortunes = ["long-pumpkins", "limit-nine"]`, "orange1", idle, idle).play("draw", "pass")
	var steps []Step
	for _, event := range g.told(0, StepBegan) {
		steps = append(steps, event.Step)
	}
	assert.Equal(t, []Step{StepBrew, StepA, StepB, StepC, StepD, StepE, StepF, StepBrew}, steps)
	assert.Equal(t, LimitNine, g.Fortune)
	assert.EqualValues(t, 1, g.First)
	assert.Equal(t, Yellow1, g.told(0, Unlocked)[0].Chip)
	assert.False(t, g.Unlocked(Purple))
	g.play("draw")
	assert.True(t, g.Unlocked(Purple))
	assert.Equal(t, Purple1, g.told(0, Unlocked)[1].Chip)
}

func TestQ11RoundSixAddsAWhiteWhileTheSupplyLasts(t *testing.T) {
	g := deal(t, "round = 5", "orange1 "+times(18, "white1"), idle, idle).play("draw", "stop")
	assert.Equal(t, []Reward{{}, chipReward(White1), chipReward(White1)}, g.gotEach(FromRound.cause()))
	assert.Equal(t, StartingBag(), deal(t, "round = 6", usual, usual).seat(1).Bag, "a scenario starts after the round's event")
}

func TestQ12T3Rats(t *testing.T) {
	g := deal(t, "round = 2", "usual | score = 20", "usual | score = 19", "usual | score = 17", "white2 | score = 16; droplet = 3")
	assert.Equal(t, []int{0, 0, 1, 2}, g.rats())
	assert.Equal(t, []int{7}, g.draw(4, 1).spots(4))
	assert.Equal(t, 3, g.seat(4).Droplet)
}

func TestQ12APurpleCardCountsBeforeTheRatsAndRoundOneHasNone(t *testing.T) {
	for round, rats := range map[string][]int{"round = 1": {0, 0}, "round = 2": {0, 1}} {
		g := deal(t, under(PointsOrPurge)+round, usual, usual).play("choose vp")
		assert.Equal(t, []int{0, 0}, g.rats())
		assert.Equal(t, rats, g.play("choose white1").rats(), round)
	}
}

func TestQ13ADropletMoveLeavesABrewedPotAlone(t *testing.T) {
	g := deal(t, `die = ["droplet"]`, "| droplet = 5", "orange1").draw(2, 1)
	require.Equal(t, PromptShop, g.seat(1).Prompt)
	assert.Equal(t, 6, g.seat(1).Droplet)
	assert.Equal(t, 6, g.seat(1).Space)
	assert.Equal(t, 7, g.play("pass").seat(1).Space)
}

func TestQ13NeitherDropletNorRatPasses51(t *testing.T) {
	g := deal(t, under(DropletOrPurple)+"round = 2", "orange1 | droplet = 50", "usual | score = 30")
	assert.Equal(t, 51, g.seat(1).Droplet)
	assert.Equal(t, 13, g.seat(1).Rat)
	assert.Equal(t, 51, g.seat(1).Start)
}

func TestQ24AnySeatMayBrewAtAnyTimeAndNobodysDrawsChange(t *testing.T) {
	one := deal(t, "seed = 5", usual, usual).play("1: draw", "1: draw", "2: draw", "2: draw")
	other := deal(t, "seed = 5", usual, usual).play("2: draw", "1: draw", "2: draw", "1: draw")
	assert.Equal(t, one.State, other.State)
	assert.False(t, one.Secret(Action{Verb: Draw}.Move()))
}

func TestQ24RoundNineIsChosenInSecret(t *testing.T) {
	open := func() *table {
		return deal(t, "round = 9", "white1 orange1", "green1 orange1").play("1: draw", "2: draw")
	}
	draws, stops := open(), open()
	told := len(draws.events)
	require.True(t, draws.Secret(Action{Verb: Stop}.Move()))
	require.False(t, draws.Secret(Action{Verb: UseFlask}.Move()))
	draws.play("1: draw")
	stops.play("1: stop")
	assert.Equal(t, draws.View, stops.View)
	assert.Len(t, draws.events, told)
	draws.refuses("1: stop", AlreadyChosen)
	draws.refuses("1: flask", AlreadyChosen)

	stops.play("2: draw")
	assert.Equal(t, []EventKind{ChoseStop, ChoseDraw}, []EventKind{stops.events[told].Kind, stops.events[told+1].Kind})
	assert.Equal(t, []int{1}, stops.spots(1))
	assert.Equal(t, []int{1, 2}, stops.spots(2))
}

func TestQ24InLockstepTheFlaskIsOpenAndPromptsGoInTurn(t *testing.T) {
	g := deal(t, "round = 9; first = 2", "blue1 orange1", "blue1 green1", "white1 orange1").play("1: draw", "2: draw", "3: draw")
	assert.EqualValues(t, 1, g.refuses("1: pass", NotYourTurn).Seat)
	g.refuses("3: flask", NotYourTurn)
	g.play("2: pass", "1: pass", "1: stop", "3: flask")
	assert.Zero(t, g.seat(3).Pot.Len())
	assert.True(t, g.CanAct(2))
}

func TestQ25TheCardComesBeforeTheRedsAndAnEmptyPotScores(t *testing.T) {
	g := deal(t, under(LastPick)+"books.red = 2", "red1 orange1", "orange1 green1", "| droplet = 7")
	g.play("1: draw", "1: stop", "2: draw", "2: stop")
	g.offers(1, LastPick.Prompt(), "orange1", "pass").play("pass")
	g.offers(2, LastPick.Prompt(), "green1", "pass").play("pass")
	g.offers(1, R2.Prompt(), "red1", "return red1", "pass")
	assert.Equal(t, "brew", g.Step.Phase())
	assert.Equal(t, []int{1, 2, 8}, g.each(func(p *Player) int { return p.Space }))
}

func TestQ32T20RoundNineTurnsCoinsAndRubiesIntoVP(t *testing.T) {
	g := deal(t, `round = 9; die = ["orange"]`, "orange1 | droplet = 29; rubies = 5", burst+"| droplet = 22; rubies = 5")
	g.draw(1, 1).draw(2, 3)
	assert.True(t, g.Over)
	assert.Equal(t, []int{7 + 4 + 2, 7 + 2}, g.scores())
	assert.Equal(t, 1, g.seat(1).Rubies)
	assert.Equal(t, 3, g.seat(2).Pot.Len(), "the pots stay on show")
	g.refuses("1: pass", GameOver)
}

func TestQ32ACoveredPotConvertsItsCoinsToo(t *testing.T) {
	g := deal(t, "round = 9; books.blue = 2", "blue4 "+burst, idle).draw(1, 4)
	assert.Equal(t, Reward{VP: 2}, g.got(1, FromSpace.cause()).withoutRubies())
	assert.Equal(t, Reward{VP: 2}, g.got(1, FromCoins.cause()))
}

func (r Reward) withoutRubies() Reward {
	r.Rubies = 0
	return r
}

func TestQ33TheWinner(t *testing.T) {
	for name, c := range map[string]struct {
		second  string
		winners []int
	}{
		"most VP":                 {"orange1 | droplet = 3; score = 9", []int{2}},
		"a tie to the further":    {"orange1 | droplet = 9", []int{2}},
		"even if it exploded":     {burst + "| droplet = 2; score = 1; rubies = 2", []int{2}},
		"shared on the same spot": {"orange1 | droplet = 8", []int{1, 2}},
	} {
		g := deal(t, `round = 9; die = ["orange", "orange"]`, "orange1 | droplet = 8", c.second).draw(1, 1)
		assert.Empty(t, g.Winners())
		for !g.Over {
			g.draw(2, 1)
		}
		var winners []int
		for _, seat := range g.Winners() {
			winners = append(winners, seat.Number())
			assert.True(t, g.Result().Seats[seat].Won)
			assert.Len(t, g.told(seat.Number(), Won), 1)
		}
		assert.Equal(t, c.winners, winners, name)
	}
}

func TestQ38Q40EachDropletMoveIsAChoice(t *testing.T) {
	g := deal(t, under(DropletOrPurple)+"tubes = true", usual, "usual | tube = 11")
	g.offers(1, PromptTube, "droplet", "tube").refuses("pass", MustChoose)
	g.play("choose tube", "choose droplet", "choose tube")
	assert.Equal(t, []int{1, 12}, g.each(func(p *Player) int { return p.Tube }))
	assert.Equal(t, []int{1, 1}, g.each(func(p *Player) int { return p.Droplet }), "after tube 12 only the pot droplet moves")
	assert.True(t, g.Brewing())
}

func TestQ39TubeRewards(t *testing.T) {
	g := deal(t, "round = 3; tubes = true", "orange1 | rubies = 25", idle).draw(1, 1)
	for _, reward := range []Reward{
		{Rubies: 1}, {VP: 1}, chipReward(Blue1), {VP: 2}, chipReward(Black1), {VP: 2},
		chipReward(Red2), {VP: 3}, chipReward(Purple1), {VP: 3}, chipReward(Yellow4), {VP: 4},
	} {
		g.events = nil
		assert.Equal(t, reward, g.play("choose tube").got(1, FromTube.cause()))
	}
	g.refuses("choose tube", TubesDone)
}

func TestQ40TheDieGivesTheChoiceAndATubesRubyIsSpentAtOnce(t *testing.T) {
	g := deal(t, `tubes = true; die = ["droplet"]`, "orange1", idle).draw(1, 1)
	g.offers(1, PromptTube, "droplet", "tube").play("choose tube")
	g.offers(1, PromptRubies, "droplet", "tube", "pass")
}

func TestQ40RoundNineBuysTubesBeforeRubiesAreConverted(t *testing.T) {
	g := deal(t, "round = 9; tubes = true", "orange1 | rubies = 5; tube = 3; flask = false", idle).draw(1, 1)
	g.offers(1, PromptRubies, "tube", "pass")
	g.refuses("choose droplet", LastRound)
	g.refuses("choose flask", LastRound)
	g.play("choose tube", "pass")
	assert.Equal(t, Reward{VP: 2}, g.got(1, FromTube.cause()))
	assert.Equal(t, Reward{VP: 1}, g.got(1, FromRubies.cause()))
}

func TestQ41FullRubies(t *testing.T) {
	for keys, vp := range map[string]int{
		`rules = "casual"`: 5, `rules = "rulebook"`: 2, "full-rubies = true": 5, `rules = "casual"; full-rubies = false`: 2,
	} {
		g := deal(t, "round = 9;"+keys, "orange1 | rubies = 5; flask = false", idle).draw(1, 1)
		assert.Equal(t, vp, g.got(1, FromRubies.cause()).VP, keys)
	}
}
