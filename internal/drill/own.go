package drill

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
)

const (
	// lookBack is how many of the latest finished games are looked at, and mostGames how many are judged at a time.
	lookBack, mostGames = 12, 3
	// mostMistakes is how many drills one player gets from one game.
	mostMistakes = 3
	// clearly is how many times its noise a mistake must cost to make a fair drill.
	clearly = 2
)

// Unharvested lists the saves of the latest finished games that have not been looked through.
func (t Title) Unharvested(st *store.Store) (paths []string) {
	harvests, finished := st.Harvests(t.Name()), st.Finished()
	for _, path := range finished[:min(len(finished), lookBack)] {
		entry := store.Describe([]game.Engine{t.Engine}, path)
		played := slices.Contains(game.Levels(entry.Players), game.Person)
		if entry.Err == nil && played && !entry.Retry && !slices.ContainsFunc(harvests, func(h store.Harvest) bool { return h.ID == entry.ID }) {
			paths = append(paths, path)
		}
	}
	return paths[:min(len(paths), mostGames)]
}

// Harvest makes drills of people's clearest mistakes in those saves, and keeps
// them. It takes about as long as reviewing the games, and may run on any goroutine.
func (t Title) Harvest(st *store.Store, paths []string) error {
	for _, path := range paths {
		m, err := store.Read([]game.Engine{t.Engine}, path)
		if err != nil {
			continue // Past games tells what is wrong with a save
		}
		harvest := store.Harvest{Game: t.Name(), ID: m.ID, Alone: m.Alone(), Mistakes: mistakesOf(m)}
		if err := st.KeepHarvest(harvest); err != nil {
			return err
		}
	}
	return nil
}

// severity is a verdict's cost in multiples of its noise, by whichever measure shows it better.
func severity(v game.Verdict) float64 {
	const leastNoise = 0.01
	if v.Forced {
		return 0
	}
	severity := v.Cost / max(v.Noise, leastNoise)
	if v.LossNoise > 0 {
		return max(severity, v.Loss/v.LossNoise)
	}
	return severity
}

func mistakesOf(m *match.Match) (mistakes []store.Mistake) {
	type slip struct {
		step    int
		verdict game.Verdict
	}
	var slips []slip
	for i, step := range m.Steps() {
		if m.Players[step.Move.Seat].Bot != game.Person {
			continue
		}
		if verdict := m.Engine.Bots.Judge(m.At(i).View(), step.Move); severity(verdict) >= clearly && verdict.Best.Move != step.Move {
			slips = append(slips, slip{i, verdict})
		}
	}
	slices.SortStableFunc(slips, func(a, b slip) int { return cmp.Compare(severity(b.verdict), severity(a.verdict)) })
	// One slip in a turn tends to bring others, so a player gets one drill from each stage.
	stages := map[string][]int{}
	for _, s := range slips {
		move, stage := m.Steps()[s.step].Move, m.At(s.step).View().Stage()
		player := m.Players[move.Seat].Name
		scenario, err := m.Scenario(s.step)
		if err != nil || len(stages[player]) == mostMistakes || slices.Contains(stages[player], stage) {
			continue
		}
		d := Drill{ID: IDOf(string(scenario)), Theme: Own, Scenario: string(scenario), Options: []Option{{Move: move.String()}}}
		if m.Origin.Setup != nil {
			d.Rules = m.Origin.Setup.Rules
		}
		d.Answers = []string{s.verdict.Best.Move.String()}
		d.Line = d.Answers
		// A whole plan is asked for only where no bot or rival could have to move within it.
		plan := s.verdict.Best.Plan
		if len(plan) > 0 && m.Engine.Rules.Cooperative() && !slices.ContainsFunc(plan, func(planned game.Move) bool { return m.Players[planned.Seat].Bot != game.Person }) {
			d.Line = game.Names(plan)
		}
		if data, err := json.Marshal(d); err == nil && m.Players[s.verdict.Best.Move.Seat].Bot == game.Person {
			stages[player] = append(stages[player], stage)
			mistakes = append(mistakes, store.Mistake{Player: player, Drill: data})
		}
	}
	return mistakes
}

// ownDrills lists a player's mistakes, the latest game's first. The player without
// a name also has those of every game that one person played.
func (t Title) ownDrills(st *store.Store, player string) (drills []*Drill) {
	for _, harvest := range slices.Backward(st.Harvests(t.Name())) {
		for _, mistake := range harvest.Mistakes {
			var d Drill
			mine := strings.EqualFold(mistake.Player, player) || player == "" && harvest.Alone
			if mine && json.Unmarshal(mistake.Drill, &d) == nil && d.Theme == Own && len(d.Options) > 0 {
				d.ID, d.Rules = IDOf(d.Scenario), game.RuleSet(game.Printable(string(d.Rules)))
				drills = append(drills, &d)
			}
		}
	}
	return drills
}

// judge is the Coach of a player's own mistakes, which marks as the review does.
// The drill's one Option is the move that was played in the game.
type judge struct {
	game.Engine
	Coach
}

func (judge) Task(*Drill, game.View) game.Message { return game.Say("drill.own.task") }

func (j judge) Mark(d *Drill, start game.Position, moves []game.Move) Mark {
	solution, last, before := d.Solution(start), moves[len(moves)-1], start
	if !j.Rules.Cooperative() && last.Seat != solution[0].Seat {
		return Mark{Outcome: Barred, Why: game.Say("drill.own.other-seat", "Who", solution[0].Seat)}
	}
	for _, move := range moves[:len(moves)-1] {
		before, _, _ = before.Apply(move) // they have been played
	}
	_, events, _ := before.Apply(last)
	reveals := before.View().Secret(last) || (match.Step{Events: events}).Revealed() != game.RevealsNothing
	mark := Mark{Withheld: reveals || len(solution) == 1}
	switch onLine := len(moves) <= len(solution) && slices.Equal(moves, solution[:len(moves)]); {
	case len(moves) == 1 && last.String() == d.Options[0].Move:
		mark.Outcome, mark.Why = Wrong, game.Say("drill.own.same")
	case !onLine && severity(j.Bots.Judge(before.View(), last)) > 1:
		mark.Outcome = Wrong
	case reveals || len(moves) >= len(solution):
		mark.Outcome = Right
	}
	return mark
}

func (j judge) Reason(d *Drill, start game.Position, _ []game.Move) []game.Message {
	played, err := start.View().Parse(d.Options[0].Move)
	if err != nil {
		return nil
	}
	return []game.Message{j.Bots.Judge(start.View(), played).Best.Reason}
}

func (j judge) Worths(d *Drill, start game.Position, moves []game.Move) []Worth {
	view, best := start.View(), d.Solution(start)[0]
	worths := []Worth{{Move: best, Value: game.Say("drill.best"), Good: true, Mine: len(moves) > 0 && moves[0] == best}}
	played, err := view.Parse(d.Options[0].Move)
	others := []game.Move{played}
	if err != nil {
		others = nil
	}
	if len(moves) > 0 && moves[0] != best && moves[0] != played {
		others = append(others, moves[0])
	}
	for _, move := range others {
		verdict := j.Bots.Judge(view, move)
		worth := Worth{Move: move, Mine: len(moves) > 0 && moves[0] == move, Good: severity(verdict) <= 1 && move != played}
		switch points := int(100*verdict.Cost + 0.5); {
		case worth.Good:
			worth.Value = game.Say("drill.as-good")
		case points == 0:
			worth.Value = game.Say("drill.own.worse")
		default:
			worth.Value = game.Say("drill.own.cost", "Points", points)
		}
		worths = append(worths, worth)
	}
	return worths
}
