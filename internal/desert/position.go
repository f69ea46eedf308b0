package desert

import "caravan/internal/game"

// Position is a State that never changes. It is the title's game.Position.
type Position struct{ state *State }

// Position freezes a copy of the state.
func (s *State) Position() Position { return Position{new(*s)} }

// State returns a copy of the whole state, hidden parts included.
func (p Position) State() State { return *p.state }

// View returns a *View.
func (p Position) View() game.View { return new(p.state.View) }

// Apply returns the position after a move, or a Refusal.
func (p Position) Apply(move game.Move) (game.Position, []game.Event, error) {
	action, err := p.state.Action(move)
	if err != nil {
		return nil, nil, err
	}
	next := *p.state
	var events []Event
	if refusal := next.Apply(action, &events); refusal != Allowed {
		return nil, nil, refusal
	}
	return Position{&next}, game.Events(events), nil
}

// Check reports a broken invariant.
func (p Position) Check() error { return p.state.Check() }

// Moves lists Legal in the notation.
func (v *View) Moves() []game.Move {
	actions := v.Legal(nil)
	moves := make([]game.Move, len(actions))
	for i, action := range actions {
		moves[i] = action.Move()
	}
	return moves
}

// Secret is false: the team has no secrets from itself.
func (*View) Secret(game.Move) bool { return false }

// Chore is true for turning a storm card, which people do for a bot's seat.
func (*View) Chore(move game.Move) bool { return move.Action == Storm.String() }

// Stage is the turn's number.
func (v *View) Stage() int { return int(v.TurnNumber) }

// Result tells how the game stands. A seat's score is the parts collected.
func (v *View) Result() game.Result {
	result := game.Result{Over: v.Over(), Team: true, Seats: make([]game.SeatResult, v.NumSeats)}
	if v.Outcome.Lost() {
		result.Cause = v.Outcome.String()
	}
	for seat, player := range v.Team() {
		result.Seats[seat] = game.SeatResult{Won: v.Outcome == Won, Score: v.PartsCollected(), Labels: map[string]string{"role": player.Role.String()}}
	}
	return result
}

// Sample deals everything hidden afresh.
func (v *View) Sample(seed uint64) game.Position { return Position{new(v.Deal(seed))} }

type fields struct {
	Outcome     string             `json:"outcome"`
	Turn        game.Seat          `json:"turn"`
	Phase       string             `json:"phase"`
	ActionsLeft int8               `json:"actions_left"`
	CardsLeft   int8               `json:"cards_left"`
	Tick        int8               `json:"tick"`
	Supply      int8               `json:"supply"`
	Board       [Side][Side]string `json:"board"`
	Parts       map[string]string  `json:"parts"`
	Discards    []string           `json:"discards"`
	Peeked      []string           `json:"peeked"`
	Players     []playerFields     `json:"players"`
}

type playerFields struct {
	Role   string   `json:"role"`
	At     string   `json:"at"`
	Water  int8     `json:"water"`
	Gear   []string `json:"gear"`
	Buried bool     `json:"buried"`
	Shield bool     `json:"shield"`
}

// Fields returns the title's own fields of the line protocol.
func (v *View) Fields() any {
	f := fields{
		Outcome: v.Outcome.String(), Turn: v.Turn, Phase: v.Phase.String(),
		ActionsLeft: v.ActionsLeft, CardsLeft: v.CardsLeft, Tick: v.Tick, Supply: v.Supply,
		Parts: v.partPlaces(), Discards: game.Names(v.Discards()), Peeked: game.Names(v.Peeked()),
	}
	for cell := range Cell(NumCells) {
		f.Board[cell.Row()][cell.Column()] = v.Board[cell].String()
	}
	for seat, p := range v.Team() {
		f.Players = append(f.Players, playerFields{
			Role: p.Role.String(), At: p.At.String(), Water: p.Water,
			Gear: game.Names(p.Gear.Cards()), Buried: v.Buried(game.Seat(seat)), Shield: p.Shield,
		})
	}
	return f
}

// partPlaces maps each located part's name to its cell or "collected".
func (v *View) partPlaces() map[string]string {
	places := map[string]string{}
	for part, at := range v.Parts {
		if at != NoCell {
			places[Part(part).String()] = at.String()
		}
	}
	return places
}
