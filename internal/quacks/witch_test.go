package quacks

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
)

// visit deals a game with the witch, in which the seats hold only her penny.
func visit(t *testing.T, witch Witch, keys string, seats ...string) *table {
	t.Helper()
	for i, seat := range seats {
		bag, own, _ := strings.Cut(seat, "|")
		seats[i] = fmt.Sprintf(`%s | pennies = ["%v"]; %s`, bag, witch.Metal(), own)
	}
	return deal(t, fmt.Sprintf(`witches = true; %v = "%v"; %s`, witch.Metal(), witch, keys), seats...)
}

func TestQ43WitchesAreDealtWithoutChangingAnyOtherDeal(t *testing.T) {
	seen := map[Witch]bool{}
	for seed := range game.Seed(40) {
		with := func(options map[string]string) State {
			options[OptionBooks] = "green=random"
			return newGame(t, game.Setup{Seats: 2, Seed: seed, Options: options})
		}
		base, all := with(map[string]string{}), with(map[string]string{OptionWitches: "true"})
		named := with(map[string]string{OptionWitches: "true", "copper": "upgrade"})
		assert.Equal(t, base.Fortune, all.Fortune)
		assert.Equal(t, base.hidden, all.hidden)
		assert.Equal(t, [NumMetals]Witch{all.Witches[Silver], Upgrade, all.Witches[Gold]}, named.Witches)
		for _, witch := range all.Witches {
			seen[witch] = true
		}
	}
	assert.Len(t, seen, int(NumWitches)-1)
}

func TestQ59EachPennyLeftIsTwoPoints(t *testing.T) {
	g := deal(t, `witches = true; round = 9; copper = "upgrade"; gold = "ruby-haul"`, idle, `| pennies = ["silver"]`)
	assert.Equal(t, []Reward{{VP: 6}, {VP: 2}}, g.gotEach(FromPenny.cause()))
}

func TestW1LateFlaskUndoesAnExplosionInTheBowlToo(t *testing.T) {
	g := visit(t, LateFlask, "", burst+" | droplet = 50", usual).draw(1, 3).offers(1, LateFlask.Prompt(), "witch", "pass")
	g.refuses("1: flask", FlaskExploded)
	g.play("1: choose witch").offers(1, NoPrompt, "draw", "stop").refuses("1: witch", PennySpent)
	assert.Equal(t, []Chip{White3}, g.seat(1).Bowl.Chips())
	g.refuses("2: witch", WitchAsks)
	assert.True(t, g.draw(1, 1).seat(1).Stopped)
}

func TestW2SixChipsEndWithAnExplosionOrARestart(t *testing.T) {
	g := visit(t, SixChips, "", burst+" blue1 red1 orange1 green1", usual).play("1: witch", "1: choose blue1")
	g.offers(1, B1.Prompt(), "green1", "pass").play("1: pass", "1: choose white3", "1: choose white3", "1: choose white2")
	assert.Equal(t, Bag{Orange1: 1, Green1: 1, Red1: 1}, g.seat(1).Bag)

	g = visit(t, SixChips, under(Restart), times(7, "orange1"), usual).play("1: witch")
	for range 5 {
		g.play("1: choose orange1")
	}
	g.play("1: choose restart").offers(1, NoPrompt, "draw", "witch")
	assert.Equal(t, Bag{Orange1: 7}, g.seat(1).Bag)
}

func TestW3WhitesBackPassOverTheLastSpaceWhileTheBowlHoldsAChip(t *testing.T) {
	g := visit(t, WhitesBack, "", "white1 white2 white3 orange1 | droplet = 49", "white1").draw(1, 4).play("1: witch", "1: choose both")
	assert.Equal(t, Bag{White1: 1, White3: 1}, g.seat(1).Bag)
	assert.Equal(t, []int{2, Spoon}, []int{g.seat(1).White, g.seat(1).Space})
	g.refuses("2: witch", NoWhite)
	g.draw(2, 1).play("2: witch").offers(2, NoPrompt, "draw", "stop")
}

func TestQ65AnOpenActionCanOpenTheSecretChoices(t *testing.T) {
	g := herbs(t, "round = 9; books.green = 5", `| starters = ["red2"]`, "orange1 white1").play("2: draw")
	assert.Empty(t, g.spots(2))
	assert.Equal(t, []int{1}, g.play("1: place red2").spots(2))
}

func TestW4NoPenaltyScoresAsASafePot(t *testing.T) {
	g := visit(t, NoPenalty, "", burst, "orange1").draw(1, 3).draw(2, 1).offers(1, NoPenalty.Prompt(), "witch", "pass").play("choose witch")
	assert.Equal(t, []int{2, 0}, g.scores())
	assert.Equal(t, 9, g.seat(1).Coins)
}

func TestW5UpgradeNeedsEachNewChipBeforehand(t *testing.T) {
	g := visit(t, Upgrade, "", "red1 red1", times(12, "red2")).draw(1, 2).draw(2, 1).play("stop").offers(1, Upgrade.Prompt(), "red1>red2", "pass")
	g.refuses("choose red1>red4", BadSwap)
	g = visit(t, Upgrade, "", "red1 orange1 red1 red2", idle).draw(1, 4).play("choose both")
	assert.Equal(t, []PotChip{{Chip: Red1, At: 1}, {Chip: Orange1, At: 2}}, g.seat(1).Pot.Chips())
	assert.Equal(t, Bag{Red2: 1, Red4: 1}, g.seat(1).Bag)
}

func TestW6DoubleCoinsAreAChoiceForAnExplodedLastPot(t *testing.T) {
	g := visit(t, DoubleCoins, "round = 9", burst, idle).draw(1, 3).offers(1, PromptExploded, "vp", "coins").play("choose coins", "choose witch")
	assert.Equal(t, Reward{VP: 3}, g.got(1, FromCoins.cause()))
}

func TestW7FreeCopyComesAfterTheBlacksMove(t *testing.T) {
	g := visit(t, FreeCopy, "tubes = true; books.black = 5", "| droplet = 9", idle).play("buy black1", "choose droplet")
	g.offers(1, FreeCopy.Prompt(), "black1", "pass").play("choose black1", "choose droplet")
	assert.Equal(t, Bag{Black1: 2}, g.seat(2).Bag)
	assert.Equal(t, 11, g.seat(1).Droplet)
}

func TestW8RubyCoinsServeAPotThatTookThePoints(t *testing.T) {
	g := visit(t, RubyCoins, "", burst+" | rubies = 2", idle).draw(1, 3).play("choose vp", "choose witch")
	assert.Equal(t, []int{6, 3}, []int{g.seat(1).Coins, g.seat(1).Rubies})
}

func TestW9ColourPointsAreNotForAPotThatTookTheCoins(t *testing.T) {
	g := visit(t, ColourPoints, "books.locoweed = 6", "orange1 locoweed1 red1 black1 green1 "+burst, "orange1 "+burst).draw(1, 8).draw(2, 4)
	g.play("choose vp", "choose witch", "choose coins")
	assert.Equal(t, []Reward{{VP: 4}, {}}, g.gotEach(ColourPoints.cause()))
	assert.Equal(t, PromptShop, g.seat(2).Prompt)
}

func TestW10BagPointsCountWhatIsLeft(t *testing.T) {
	g := visit(t, BagPoints, "", "red4 red2 purple1 white3 black1", idle).draw(1, 1).play("stop", "choose witch")
	assert.Equal(t, Reward{VP: 4}, g.got(1, BagPoints.cause()))
}

func TestW11RubyHaulReplacesTheCardsRubyButNotItsPoints(t *testing.T) {
	g := visit(t, RubyHaul, under(ExtraRuby), "| droplet = 12", "| droplet = 15").offers(2, RubyHaul.Prompt(), "witch", "pass").play("choose witch")
	assert.Equal(t, []int{3, 4}, g.each(func(p *Player) int { return p.Rubies }))
	g = visit(t, RubyHaul, under(RubyPoints), "| droplet = 15", idle).play("choose witch")
	assert.Equal(t, Reward{VP: 2}, g.got(1, byCard(RubyPoints)))
}

func TestW12CheapRubiesBuyTubesInTheLastRound(t *testing.T) {
	assert.True(t, visit(t, CheapRubies, "round = 9", idle, idle).Over)
	g := visit(t, CheapRubies, "round = 9; tubes = true", "| rubies = 3; tube = 1", "| rubies = 0").play("choose witch", "choose tube", "pass")
	assert.Equal(t, Reward{VP: 1}, g.got(1, FromRubies.cause()), "two are left, at the usual rate")
}
