package drill

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// Mine has bots play one game, dealt from the seed, and shelves the drills among its decisions.
func Mine(seed uint64, shelf *drill.Shelf) error {
	return mine(seed, shelf, quacks.Base, []string{"random", "1", "2", "3", "4"})
}

// MineWitches is Mine for The Herb Witches.
func MineWitches(seed uint64, shelf *drill.Shelf) error {
	return mine(seed, shelf, quacks.HerbWitches, []string{"random", "5", "6"})
}

func mine(seed uint64, shelf *drill.Shelf, edition quacks.Edition, books []string) error {
	m := miner{shelf: shelf, chance: game.NewStream(seed, 0), tried: map[string]bool{}}
	m.rules = []game.RuleSet{game.Casual, game.Rulebook}[m.chance.IntN(2)]
	m.from = 1 + m.chance.IntN(quacks.Rounds-1)
	dealt, _, err := quacks.Rules{}.New(game.Setup{
		Seats: quacks.MinSeats + m.chance.IntN(edition.Seats()-quacks.MinSeats+1), Seed: game.Seed(seed), Rules: m.rules,
		Options: map[string]string{
			quacks.OptionBooks:   books[m.chance.IntN(len(books))],
			quacks.OptionTubes:   strconv.FormatBool(m.chance.IntN(5) == 0),
			quacks.OptionWitches: strconv.FormatBool(edition == quacks.HerbWitches),
		},
	})
	if err != nil {
		return err
	}
	for state := dealt.(*quacks.Position).State(); !state.Over && err == nil; {
		state, err = m.playRound(&state.View)
	}
	return err
}

// miner looks through one game.
type miner struct {
	shelf  *drill.Shelf
	chance game.Stream
	rules  game.RuleSet
	// tried holds the themes that the game has given, since its rounds look alike.
	tried map[string]bool
	// from is the first round to look at, or the early ones would fill every theme.
	from int
	// opening is the scenario of the round in hand, and hero the seat that brews last.
	opening opening
	hero    game.Seat
	moves   []string
}

// playRound plays a round from a scenario of its own, so that a drill need list only that round's moves.
func (m *miner) playRound(v *quacks.View) (quacks.State, error) {
	m.hero, m.moves = game.Seat(m.chance.IntN(v.Seats())), nil
	m.opening = openingOf(v, m.rules, m.chance.IntN(100000))
	state, err := m.opening.Start(nil)
	if err != nil {
		return state, err
	}
	// A hero who pushes on meets the risks and explosions that a bot would not.
	rash := m.chance.IntN(3) == 0
	for round := state.Round; !state.Over && state.Round == round; {
		seat := nextSeat(&state.View, m.hero)
		if seat == m.hero || state.Step > quacks.StepBrew {
			m.examine(&state.View, seat)
		}
		a := bot.Decide(&state.View, seat, game.Steady)
		if draw := (quacks.Action{Seat: seat, Verb: quacks.Draw}); seat == m.hero && rash && a.Verb == quacks.Stop && !state.Refuse(draw).Refused() {
			a, rash = draw, false
		}
		if refusal := state.Apply(a, nil); refusal.Refused() {
			return state, refusal
		}
		m.moves = append(m.moves, a.Move().String())
	}
	return state, nil
}

// nextSeat has the hero brew last, so that the other pots are there to be read.
func nextSeat(v *quacks.View, hero game.Seat) game.Seat {
	for seat := range game.Seat(v.Seats()) {
		if seat != hero && v.CanAct(seat) {
			return seat
		}
	}
	return hero
}

func rivalsDone(v *quacks.View, hero game.Seat) bool {
	return !slices.ContainsFunc(v.TurnOrder(), func(seat game.Seat) bool { return seat != hero && !v.Players[seat].Stopped })
}

func (m *miner) examine(v *quacks.View, seat game.Seat) {
	theme := themeOf(v, seat)
	if theme == "" || m.tried[theme] || !m.shelf.Lacks(theme) || !rivalsDone(v, seat) || v.Round < m.from && theme != rubies {
		return
	}
	// The search is slow, and most draws are not in doubt.
	if v.Players[seat].Prompt == quacks.NoPrompt && theme != Witch && bot.OddsFor(v, seat).Explode == 0 {
		return
	}
	weigh := bot.Worths
	if theme == lastRound {
		weigh = bot.Races
	}
	values, within := weigh(v, seat), marginsOf(theme)
	slices.SortStableFunc(values, func(a, b bot.Worth) int { return cmp.Compare(b.Points, a.Points) })
	var answers, wrong []quacks.Action
	for _, o := range values {
		switch loss := values[0].Points - o.Points; {
		case loss <= within.near:
			answers = append(answers, o.Action)
		case loss >= within.far:
			wrong = append(wrong, o.Action)
		default:
			return
		}
	}
	if len(wrong) < len(answers) || dull(v, theme, answers[0]) {
		return
	}
	// A gap of many margins needs no thought.
	const widest = 6
	gap := (values[0].Points - values[len(answers)].Points) / within.far
	solvers := solvingHabits(v, seat, answers)
	sameness, most := samenessOf(v, theme, answers[0])
	if gap > widest || !m.shelf.Wants(theme, solvers) || m.shelf.Exceeds(theme, sameness, most) {
		return
	}
	m.tried[theme] = true
	t := trial{view: v, seat: seat, seed: m.chance.Uint64(), results: map[quacks.Action][]float64{}}
	if !m.shelf.Check(theme, t.confirms(answers, wrong, within)) {
		return
	}
	d := &drill.Drill{Theme: theme, Rules: m.rules, Scenario: m.opening.text(m.moves, seat), Difficulty: difficulty(v, answers, len(values), gap)}
	for i, o := range values {
		d.Options = append(d.Options, drill.Option{Move: o.Action.Move().String(), Loss: lossOf(theme, values[0].Points-o.Points)})
		if i < len(answers) {
			d.Answers = append(d.Answers, d.Options[i].Move)
		}
	}
	d.Line = d.Answers[:1]
	if theme == lastRound {
		d.Facts = map[string]int{"chance": lossOf(theme, values[0].Points), "lead": t.leadIfStopping()}
	}
	if v.Edition == quacks.HerbWitches {
		d.Needs = quacks.OptionWitches
	}
	m.shelf.Add(d, append(solvers, sameness))
}

// samenessOf names what would make a theme monotonous, and the share of it that may be so, in per cent.
func samenessOf(v *quacks.View, theme string, best quacks.Action) (name string, percent int) {
	switch {
	case theme == buy:
		return "basket " + best.String(), 7
	case theme == Witch:
		return "witch " + witchOf(v, best.Seat).String(), 15
	case theme == rubies && v.Tubes:
		return "tubes", 45
	case theme == lastRound:
		return "", 100
	}
	return fmt.Sprint("round ", v.Round), 30
}

// dull reports whether nobody would hesitate.
func dull(v *quacks.View, theme string, best quacks.Action) bool {
	p := &v.Players[best.Seat]
	switch odds := bot.OddsFor(v, best.Seat); theme {
	case buy:
		const fewestCoins = 8
		return p.Coins < fewestCoins
	case pointsOrCoins:
		return odds.Payout.VP < 2
	case Witch:
		return p.Prompt == quacks.NoPrompt && odds.Explode == 0 && best.Verb != quacks.CallWitch
	case drawOrStop, flask, lastRound:
		// Only a big white tempts anyone to the flask.
		unwanted := p.Pot.Last().Chip != quacks.White2 && p.Pot.Last().Chip != quacks.White3 && best.Verb != quacks.UseFlask
		return odds.Explode == odds.Chips || theme == flask && unwanted
	}
	return false
}

// lossOf counts tenths of a point or, in the last round, points of the chance of winning.
func lossOf(theme string, difference float64) int {
	if theme == lastRound {
		return int(math.Round(100 * difference))
	}
	return int(math.Round(10 * difference))
}

// difficulty ranks a drill by the bots that miss it, its choices, how narrow its
// gap is, and how far the odds of the next chip point the other way.
func difficulty(v *quacks.View, answers []quacks.Action, options int, gap float64) int {
	rank, best := 40*min(options/len(answers), 8)+int(400/gap), answers[0]
	for level, weight := range map[game.Level]int{game.Easy: 100, game.Steady: 200} {
		if !slices.Contains(answers, bot.Decide(v, best.Seat, level)) {
			rank += weight
		}
	}
	const evenRisk, weight = 25, 8
	switch surprise := weight * (bot.OddsFor(v, best.Seat).Percent() - evenRisk); best.Verb {
	case quacks.Draw:
		rank += surprise
	case quacks.Stop:
		rank -= surprise
	}
	return rank
}
