package quacks

import (
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

// Seats for deal.
const (
	// idle has an empty bag, so it sits the round out.
	idle = ""
	// usual has the starting bag.
	usual = "usual"
	// burst explodes on its third chip, which lies on 8.
	burst = "white3 white3 white2"
	// seven has a white total of 7 after three chips.
	seven = "white3 white2 white2"
)

// table is a game under test, and all that has happened in it. Its seats count from 1.
type table struct {
	*State
	t      *testing.T
	events []Event
}

func decodeKeys(t *testing.T, keys string, into any) {
	meta, err := toml.Decode(strings.ReplaceAll(keys, ";", "\n"), into)
	require.NoError(t, err)
	require.Empty(t, meta.Undecoded())
}

// scenarioOf reads scenario keys parted by semicolons. By default the rules are
// the rulebook's, there are no cards, and the die shows 1 VP. A seat is its bag
// in the order of drawing, then any keys after a bar.
func scenarioOf(t *testing.T, keys string, seats ...string) *Scenario {
	sc := &Scenario{}
	decodeKeys(t, keys, sc)
	if sc.Rules == "" {
		sc.Rules = "rulebook"
	}
	sc.Fortunes = append(sc.Fortunes, slices.Repeat([]string{"none"}, Rounds)...)
	sc.Die = append(sc.Die, slices.Repeat([]string{"vp1"}, Rounds*MaxSeats)...)
	for _, seat := range seats {
		var player ScenarioPlayer
		bag, own, _ := strings.Cut(seat, "|")
		if chips := strings.Fields(bag); strings.TrimSpace(bag) != usual {
			player.Bag, player.Draws = &chips, slices.Clone(chips)
		}
		decodeKeys(t, own, &player)
		sc.Players = append(sc.Players, player)
	}
	return sc
}

func deal(t *testing.T, keys string, seats ...string) *table {
	t.Helper()
	g := &table{t: t}
	state, err := scenarioOf(t, keys, seats...).Start(&g.events)
	require.NoError(t, err)
	require.NoError(t, state.Check())
	g.State = &state
	return g
}

// under is the key that turns that card first.
func under(card Fortune) string { return `fortunes = ["` + card.String() + `"];` }

func times(n int, chips string) string { return strings.Repeat(chips+" ", n) }

func (g *table) action(line string) Action {
	g.t.Helper()
	move, err := g.Parse(line)
	require.NoError(g.t, err, line)
	action, err := ActionOf(move)
	require.NoError(g.t, err, line)
	return action
}

func (g *table) play(lines ...string) *table {
	g.t.Helper()
	for _, line := range lines {
		require.Zero(g.t, g.Apply(g.action(line), &g.events), line)
		require.NoError(g.t, g.Check(), line)
	}
	return g
}

func (g *table) draw(seat, chips int) *table {
	g.t.Helper()
	return g.play(slices.Repeat([]string{game.Seat(seat-1).String() + ": draw"}, chips)...)
}

// refused is a Refusal that a test is free to ignore.
type refused Refusal

// refuses requires the line to be refused for that reason, and to change nothing.
func (g *table) refuses(line string, code Code) refused {
	g.t.Helper()
	before, told := *g.State, len(g.events)
	refusal := g.Apply(g.action(line), &g.events)
	require.Equal(g.t, code.String(), refusal.Reason(), line)
	require.Equal(g.t, before, *g.State)
	require.Len(g.t, g.events, told)
	return refused(refusal)
}

// offers requires the seat to be the one asked, at that prompt, with just these answers.
func (g *table) offers(seat int, prompt Prompt, answers ...string) *table {
	g.t.Helper()
	require.Equal(g.t, prompt.String(), g.seat(seat).Prompt.String())
	var listed []string
	for _, action := range g.LegalFor(game.Seat(seat-1), nil) {
		listed = append(listed, strings.TrimPrefix(action.String(), "choose "))
	}
	require.Equal(g.t, answers, listed)
	return g
}

func (g *table) seat(seat int) *Player { return &g.Players[seat-1] }

// told lists the seat's events of a kind; seat 0 is the whole table's.
func (g *table) told(seat int, kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e Event) bool { return e.Kind != kind || e.Seat.Number() != seat })
}

// spots lists the indexes on which the seat's chips were placed.
func (g *table) spots(seat int) []int {
	var spots []int
	for _, event := range g.told(seat, Placed) {
		spots = append(spots, event.At)
	}
	return spots
}

// got adds up what a cause has given the seat.
func (g *table) got(seat int, cause Cause) Reward {
	var sum Reward
	for _, event := range g.events {
		if event.Seat.Number() != seat || event.Cause != cause {
			continue
		}
		switch event.Kind {
		case GainedVP:
			sum.VP += event.N
		case GainedRubies:
			sum.Rubies += event.N
		case DropletMoved, GainedMoves:
			sum.Moves += event.N
		case GainedChip:
			sum.Chips[slices.Index(sum.Chips[:], NoChip)] = event.Chip
		}
	}
	return sum
}

// gotEach is got for every seat.
func (g *table) gotEach(cause Cause) []Reward {
	var all []Reward
	for seat := range g.Seats() {
		all = append(all, g.got(seat+1, cause))
	}
	return all
}

// each lists one number for every seat.
func (g *table) each(number func(*Player) int) []int {
	var all []int
	for seat := range g.Seats() {
		all = append(all, number(&g.Players[seat]))
	}
	return all
}

func (g *table) rats() []int { return g.each(func(p *Player) int { return p.Rat }) }

func (g *table) scores() []int { return g.each(func(p *Player) int { return p.Score }) }

func byCard(card Fortune) Cause { return Cause{Source: FromFortune, Fortune: card} }

func chipReward(chip Chip) Reward { return Reward{Chips: [2]Chip{chip}} }
