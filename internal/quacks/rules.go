package quacks

import "caravan/internal/game"

// Rules is the title's game.Rules.
type Rules struct{}

var _ game.Rules = Rules{}

// Name is the title's word in commands and files.
func (Rules) Name() string { return "quacks" }

// Seats gives the fewest and the most seats at a table of the base game.
func (Rules) Seats() (fewest, most int) { return MinSeats, BaseSeats }

// Cooperative is false: the seats are rivals.
func (Rules) Cooperative() bool { return false }

// Losses is empty, since there is no team to lose.
func (Rules) Losses() []string { return nil }

// Daily is what the daily game is drawn from.
func (Rules) Daily() game.Daily {
	return game.Daily{MinSeats: 2, MaxSeats: 4, Options: []game.Option{
		{Key: OptionBooks, Kind: game.OneOf, Choices: []string{"1", "2", "3", "4"}},
		{Key: OptionTubes, Kind: game.Toggle},
	}}
}

// Position is a State that never changes. A *Position is the title's game.Position.
type Position struct{ state State }

// Position freezes a copy of the state.
func (s *State) Position() *Position { return &Position{*s} }

// State returns a copy to play on.
func (p *Position) State() State { return p.state }

// View returns a *View of the caller's own.
func (p *Position) View() game.View { return new(p.state.View) }

// Apply returns the position after a move, or a Refusal.
func (p *Position) Apply(move game.Move) (game.Position, []game.Event, error) {
	action, err := ActionOf(move)
	if err != nil {
		return nil, nil, err
	}
	var events []Event
	next := *p
	if refusal := next.state.Apply(action, &events); refusal.Refused() {
		return nil, nil, refusal
	}
	return &next, game.Events(events), nil
}

// Check reports a broken invariant.
func (p *Position) Check() error { return p.state.Check() }

// Sample deals everything hidden afresh.
func (v *View) Sample(seed uint64) game.Position { return &Position{v.Deal(seed)} }

// New deals a game.
func (r Rules) New(setup game.Setup) (game.Position, []game.Event, error) {
	scenario, err := r.scenario(setup)
	if err != nil {
		return nil, nil, err
	}
	return scenario.open()
}

// Open sets up the Scenario that decode fills in.
func (Rules) Open(decode func(scenario any) error) (game.Position, []game.Event, error) {
	var scenario Scenario
	if err := decode(&scenario); err != nil {
		return nil, nil, err
	}
	return scenario.open()
}

// Scenario returns the *Scenario that opens as New(setup) does.
func (r Rules) Scenario(setup game.Setup) (any, error) { return r.scenario(setup) }

func (sc *Scenario) open() (game.Position, []game.Event, error) {
	var events []Event
	state, err := sc.Start(&events)
	if err != nil {
		return nil, nil, err
	}
	return state.Position(), game.Events(events), nil
}
