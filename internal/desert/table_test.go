package desert

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
)

// layout is a position in few words, under the rulebook.
type layout struct {
	// board gives the first cells of the first rows, with / between rows. The rest
	// are unnamed, and the hole is at e5 unless it says otherwise; north and west
	// winds then do nothing. Empty is the board of a new game.
	board string
	// team gives each seat as a role followed by any of a cell, water and gear,
	// with commas between seats. A pawn is at a1 unless it says otherwise.
	team                  string
	storm, discards, gear string
	parts                 map[string]string
	tick                  int
	casual                bool
}

var allCollected = map[string]string{"propeller": "collected", "engine": "collected", "crystal": "collected", "navigation": "collected"}

func (l layout) scenario() *Scenario {
	sc := &Scenario{
		Storm: strings.Fields(l.storm), Discards: strings.Fields(l.discards), Gear: strings.Fields(l.gear),
		Parts: l.parts, Tick: new(max(l.tick, 1)), Board: padBoard(l.board),
	}
	if !l.casual {
		sc.Rules = string(game.Rulebook)
	}
	for seat := range strings.SplitSeq(l.team, ",") {
		words := strings.Fields(seat)
		player := ScenarioPlayer{Role: words[0], At: "a1"}
		for _, word := range words[1:] {
			if water, err := strconv.Atoi(word); err == nil {
				player.Water = &water
			} else if len(word) == 2 {
				player.At = word
			} else {
				player.Gear = append(player.Gear, word)
			}
		}
		sc.Players = append(sc.Players, player)
	}
	return sc
}

func padBoard(short string) string {
	if short == "" {
		return ""
	}
	tokens := slices.Repeat([]string{"."}, NumCells)
	if !strings.Contains(short, "storm") {
		tokens[NumCells-1] = "storm"
	}
	for row, line := range strings.Split(short, "/") {
		copy(tokens[row*Side:], strings.Fields(line))
	}
	var board strings.Builder
	for row := range slices.Chunk(tokens, Side) {
		board.WriteString(strings.Join(row, " ") + "\n")
	}
	return board.String()
}

// table is a game under test, and the events of its last action.
type table struct {
	State
	t      *testing.T
	events []Event
}

func open(t *testing.T, l layout) *table {
	t.Helper()
	state, err := l.scenario().Start(nil)
	require.NoError(t, err)
	return &table{State: state, t: t}
}

func (g *table) action(line string) Action {
	g.t.Helper()
	move, err := g.Parse(line)
	require.NoError(g.t, err, line)
	action, err := g.Action(move)
	require.NoError(g.t, err, line)
	return action
}

// plays applies lines, with commas between them, that must all be legal.
func (g *table) plays(lines string) *table {
	g.t.Helper()
	for line := range strings.SplitSeq(lines, ",") {
		action := g.action(line)
		require.Contains(g.t, g.Legal(nil), action, "%s: %s", line, g.Refuse(action))
		g.events = nil
		require.Equal(g.t, Allowed, g.Apply(action, &g.events), line)
		require.NoError(g.t, g.Check(), line)
	}
	return g
}

func (g *table) refuses(line string, why Refusal) *table {
	g.t.Helper()
	before, action := g.State, g.action(line)
	assert.Equal(g.t, why.Reason(), g.Apply(action, nil).Reason(), line)
	assert.NotContains(g.t, g.Legal(nil), action, line)
	assert.Equal(g.t, before, g.State, line)
	return g
}

// shows checks cell tokens, given as "c3 gear*+1, d3 storm".
func (g *table) shows(cells string) *table {
	g.t.Helper()
	for pair := range strings.SplitSeq(cells, ",") {
		words := strings.Fields(pair)
		assert.Equal(g.t, words[1], g.Board[cell(words[0])].String(), words[0])
	}
	return g
}

// stands checks where the pawns are, in seat order.
func (g *table) stands(cells string) *table {
	g.t.Helper()
	var at []string
	for _, player := range g.Team() {
		at = append(at, player.At.String())
	}
	assert.Equal(g.t, cells, strings.Join(at, " "))
	return g
}

func (g *table) holdsWater(water ...int8) *table {
	g.t.Helper()
	for seat, player := range g.Team() {
		assert.Equal(g.t, water[seat], player.Water, "seat %d", seat+1)
	}
	return g
}

func (g *table) hasLeft(actions, cards int8) *table {
	g.t.Helper()
	assert.Equal(g.t, [2]int8{actions, cards}, [2]int8{g.ActionsLeft, g.CardsLeft}, "actions and cards left")
	return g
}

func (g *table) is(outcome Outcome) *table {
	g.t.Helper()
	assert.Equal(g.t, outcome.String(), g.Outcome.String())
	return g
}

// told checks the kinds of event that the last action caused.
func (g *table) told(kinds string) *table {
	g.t.Helper()
	var got []string
	for _, event := range g.events {
		got = append(got, event.Type())
	}
	assert.Equal(g.t, kinds, strings.Join(got, " "))
	return g
}

func cell(name string) Cell { return CellAt(int(name[0]-'a'), int(name[1]-'1')) }

func cellNames(cells Cells) string { return strings.Join(game.Names(slices.Collect(cells.All())), " ") }

func deal(t testing.TB, seats int, seed game.Seed) State {
	t.Helper()
	position, _, err := Rules{}.New(game.Setup{Seats: seats, Seed: seed})
	require.NoError(t, err)
	return position.(Position).State()
}

// deckWithout lists the storm deck less one copy of each named card.
func deckWithout(cards string) string {
	deck := game.Names(appendCopies[Card](nil, boxCards[:]))
	for card := range strings.FieldsSeq(cards) {
		at := slices.Index(deck, card)
		deck = slices.Delete(deck, at, at+1)
	}
	return strings.Join(deck, " ")
}

// wander visits every state of random games in which gear is plentiful.
func wander(t testing.TB, games int, visit func(s *State, next Action)) {
	for seed := range games {
		s, stream := deal(t, MinSeats+seed%4, game.Seed(seed)), game.NewStream(uint64(seed), 0)
		for range seed % 9 {
			gear := s.gear[s.GearDeck.Len()-1]
			s.gear[s.GearDeck.Len()-1] = 0
			s.GearDeck[gear]--
			s.Players[stream.IntN(s.Seats())].Gear[gear]++
		}
		for !s.Over() {
			actions := s.Legal(nil)
			if stream.IntN(8) > 0 {
				actions = s.TurnActions(nil)
			}
			next := actions[stream.IntN(len(actions))]
			visit(&s, next)
			s.Do(next)
		}
	}
}
