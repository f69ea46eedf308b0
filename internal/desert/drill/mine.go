package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/drill"
	"caravan/internal/game"
)

const (
	// miningBudget bounds each search, in positions. It also keeps out the turns
	// with more ways to go than a person would care to weigh.
	miningBudget = 3000
	// leastSteps and mostSteps bound a solution.
	leastSteps, mostSteps = 2, 8
	// leastRelief is how many points of the risk of losing a drill against sun or sand must remove.
	leastRelief = 12
)

// Mine has bots play one game, dealt from the seed, and shelves the drills among its turns.
func Mine(seed uint64, shelf *drill.Shelf) error {
	chance := game.NewStream(seed, 0)
	rules := []game.RuleSet{game.Casual, game.Rulebook}[chance.IntN(2)]
	deal := desert.Scenario{
		ScenarioHead: game.ScenarioHead{Rules: string(rules), Seed: game.Seed(seed)},
		Tick:         new(desert.Normal.Tick() + chance.IntN(3)),
		Players:      make([]desert.ScenarioPlayer, desert.MinSeats+chance.IntN(desert.MaxSeats-desert.MinSeats+1)),
	}
	state, err := deal.Start(nil)
	if err != nil {
		return err
	}
	m := miner{shelf: shelf, rules: rules, found: map[string]bool{}}
	levels := slices.Repeat([]game.Level{game.Steady}, state.Seats())
	for played, turn := 0, int32(0); ; played++ {
		a, moves := botAction(&state.View, levels, played)
		if !moves {
			return nil
		}
		if state.TurnNumber != turn {
			turn = state.TurnNumber
			if err := m.examine(scenarioOf(&state, rules, chance.IntN(1000))); err != nil {
				return err
			}
			// The endings that make the best drills are rare, so each is also tried with another seat on turn.
			if other := state; risk(&state.View) >= leastRelief || boarding(&state.View) {
				other.Turn = state.Next(state.Turn)
				if err := m.examine(scenarioOf(&other, rules, chance.IntN(1000))); err != nil {
					return err
				}
			}
		}
		state.Do(a)
	}
}

// miner looks through one game.
type miner struct {
	shelf *drill.Shelf
	rules game.RuleSet
	// found holds the kinds of goal that the game has given, since its turns look alike.
	found map[string]bool
}

// examine works on the position as the scenario opens, which has no shields up and no cards peeked at.
func (m *miner) examine(scenario string) error {
	var written desert.Scenario
	if _, err := toml.Decode(scenario, &written); err != nil {
		return err
	}
	start, err := written.Start(nil)
	if err != nil {
		return err
	}
	for _, g := range m.goalsAt(&start) {
		if !m.wants(g.kind) {
			continue
		}
		if d, solvers := m.prove(g, &start); d != nil {
			d.Scenario, d.Rules, m.found[g.kind] = scenario, m.rules, true
			m.shelf.Add(d, solvers)
			break
		}
	}
	return nil
}

func (m *miner) wants(kind string) bool { return !m.found[kind] && m.shelf.Lacks(kind, gear, role) }

// boarding reports whether an escape this turn is worth searching for.
func boarding(v *desert.View) bool {
	return !slices.Contains(v.Parts[:], desert.NoCell) && v.PartsCollected() >= 2 && v.Find(desert.Pad) != desert.NoCell
}

// goalsAt lists the goals still wanted that a turn can reach, each with the
// highest target. An escape leaves no other worth asking for.
func (m *miner) goalsAt(start *desert.State) (goals []goal) {
	v := &start.View
	if boarding(v) {
		s := newSearch(goal{kind: escape}, miningBudget)
		if _, found := s.solve(start); found {
			return []goal{s.goal}
		} else if s.spent() {
			return nil
		}
	}
	highest := func(kind string, most int) {
		if !m.wants(kind) {
			return
		}
		g := goal{kind: kind}
		from := g.progress(v)
		for g.target = from; g.target < most; g.target++ {
			s := newSearch(goal{kind, g.target + 1}, miningBudget)
			if _, found := s.solve(start); s.spent() {
				return
			} else if !found {
				break
			}
		}
		if g.target > from {
			goals = append(goals, g)
		}
	}
	odds := bot.OddsFor(v)
	if percent(odds.Thirst) >= leastRelief {
		highest(sun, min(mostSuns(v), sunsOutlasted(v)+2))
	}
	// The Meteorologist could calm the storm instead, which a target for the supply would not credit.
	if percent(odds.Loss-odds.Thirst) >= leastRelief && v.Players[v.Turn].Role != desert.Meteorologist {
		highest(sand, desert.SandMarkers)
	}
	if percent(odds.Loss) < leastRelief && slices.ContainsFunc(v.Parts[:], desert.Cell.OnBoard) {
		highest(part, int(desert.NumParts))
	}
	return goals
}

// prove makes the drill of a goal, if it is fair and the shelf wants it, and names the habits that solve it.
func (m *miner) prove(g goal, start *desert.State) (*drill.Drill, []string) {
	s := newSearch(g, miningBudget)
	line, _ := s.solve(start)
	solvers := g.solvingHabits(start)
	// A short line has to hold a surprise, and only a few drills should hold none.
	plain := len(solvers) > 0
	if len(line) < leastSteps || len(line) > mostSteps || plain && (len(line) < 4 || m.shelf.Count(g.kind)%6 != 0) {
		return nil, nil
	}
	// A part that is a step or two away is picked up without a thought.
	if g.kind == part && len(line) < desert.ActionsPerTurn {
		return nil, nil
	}
	// Anyone can dig once for each action.
	if g.kind == sand && g.target-int(start.Supply) < desert.ActionsPerTurn+int(bit(plain)) {
		return nil, nil
	}
	end := *start
	for _, a := range line {
		end.Do(a)
	}
	before, after := risk(&start.View), risk(&end.View)
	if (g.kind == sun || g.kind == sand) && (before-after < leastRelief || after > before*2/3) || after > before {
		return nil, nil
	}
	missed := 0
	for _, level := range []game.Level{game.Easy, game.Steady, game.Expert} {
		if g.reachedBy(level, start) {
			break
		}
		missed++
	}
	// The other goals prove their own worth, but a part that no bot fetches may cost too much.
	if g.kind == part && !m.shelf.Check("part worth", missed < 3) {
		return nil, nil
	}
	keys, sure := g.keys(start, line, miningBudget)
	theme := m.themeOf(g, keys, solvers)
	if !sure || theme == "" || len(line) == leastSteps && len(keys) < 2 {
		return nil, nil
	}
	s.budget = 10 * miningBudget
	answers := s.answers(start)
	if !m.shelf.Check(g.kind+" search", !s.spent()) {
		return nil, nil
	}
	good, all := openings(g, start, answers)
	d := &drill.Drill{
		Theme: theme, Goal: g.kind, Keys: keys, Answers: spell(answers), Line: spell(line),
		Facts:      map[string]int{"target": g.target, "before": before, "after": after},
		Difficulty: 100*len(line) + 70*len(keys) + 150*missed + 200*int(bit(!plain)) - 200*good/all,
	}
	return d, solvers
}

// themeOf is the theme with the fewest drills among those that fit and have room, or empty.
func (m *miner) themeOf(g goal, keys, solvers []string) (theme string) {
	fitting := []string{g.kind}
	// Escapes are too rare to give away while their own theme has room.
	if g.kind != escape || !m.shelf.Lacks(escape) {
		if slices.ContainsFunc(desert.Gears(), func(card desert.Gear) bool { return slices.Contains(keys, card.String()) }) {
			fitting = append(fitting, gear)
		}
		if slices.ContainsFunc(roleTricks, func(trick string) bool { return slices.Contains(keys, trick) }) {
			fitting = append(fitting, role)
		}
	}
	for _, fit := range fitting {
		if m.shelf.Wants(fit, solvers) && (theme == "" || m.shelf.Count(fit) < m.shelf.Count(theme)) {
			theme = fit
		}
	}
	return theme
}

// openings counts the first moves that bear on the goal, and the answers among them.
func openings(g goal, start *desert.State, answers []desert.Action) (good, all int) {
	for _, a := range start.Legal(nil) {
		if g.helps(&start.View, a) {
			good, all = good+int(bit(slices.Contains(answers, a))), all+1
		}
	}
	return good, all
}

func spell(actions []desert.Action) []string {
	lines := make([]string, len(actions))
	for i, a := range actions {
		lines[i] = a.Move().String()
	}
	return lines
}

// scenarioOf writes the start of a turn as a scenario. Plain backs are left to the seed.
func scenarioOf(s *desert.State, rules game.RuleSet, seed int) string {
	var file strings.Builder
	list := func(names []string) string { return strings.ReplaceAll(fmt.Sprintf("%q", names), " ", ", ") }
	fmt.Fprintf(&file, "game = \"desert\"\nrules = %q\nseed = %d\ntick = %d\nturn = %d\n", rules, seed, s.Tick, s.Turn.Number())
	fmt.Fprintf(&file, "discards = %s\nboard = \"\"\"\n", list(game.Names(slices.Sorted(slices.Values(s.Discards())))))
	// A scenario has to name a water tile, so the table's own view deals them afresh.
	dealt := s.Deal(uint64(seed))
	for cell, square := range s.Board {
		if square.Tile == desert.WaterMark {
			square.Tile = waterFace(dealt, desert.Cell(cell))
		}
		gap := " "
		if desert.Cell(cell).Column() == desert.Side-1 {
			gap = "\n"
		}
		file.WriteString(strings.Replace(square.String(), desert.Unknown.String(), ".", 1) + gap)
	}
	file.WriteString("\"\"\"\n")
	for _, p := range desert.Parts() {
		if at := s.Parts[p]; at != desert.NoCell {
			fmt.Fprintf(&file, "parts.%s = %q\n", p, at)
		}
	}
	for _, p := range s.Team() {
		fmt.Fprintf(&file, "\n[[players]]\nrole = %q\nat = %q\nwater = %d\n", p.Role, p.At, p.Water)
		if p.Gear.Len() > 0 {
			fmt.Fprintf(&file, "gear = %s\n", list(game.Names(p.Gear.Cards())))
		}
	}
	return file.String()
}

// waterFace looks under a water tile of a copy of the state.
func waterFace(s desert.State, cell desert.Cell) desert.Tile {
	s.Do(desert.Act(s.Turn, desert.Play).Using(desert.Terrascope).At(cell))
	return s.Board[cell].Tile
}
