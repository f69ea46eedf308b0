package desert

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"caravan/internal/game"
)

// snapshot is a State as saved games hold it. Saves outlive versions, so a key
// may never be renamed, dropped or given another meaning.
type snapshot struct {
	SharedWells bool   `json:"shared_wells"`
	Outcome     string `json:"outcome"`
	Turn        int    `json:"turn"`
	TurnNumber  int    `json:"turn_number"`
	Phase       string `json:"phase"`
	ActionsLeft int    `json:"actions_left"`
	CardsLeft   int    `json:"cards_left"`
	Peeking     int    `json:"peeking"`
	// Guided is a seat's number, or 0.
	Guided    int `json:"guided"`
	StepsLeft int `json:"steps_left"`
	Tick      int `json:"tick"`
	StartTick int `json:"start_tick"`
	// Board holds five rows of cell tokens, with every face named.
	Board []string `json:"board"`
	// Seen lists the face-down cells that a Terrascope has shown.
	Seen     []string          `json:"seen"`
	Parts    map[string]string `json:"parts"`
	Players  []snapshotPlayer  `json:"players"`
	Discards []string          `json:"discards"`
	// Storm and Gear are the decks, top first.
	Storm []string `json:"storm"`
	Gear  []string `json:"gear"`
	// Known lists the places in Storm, from 1, that a peek has shown.
	Known    []int  `json:"known"`
	Shuffles string `json:"shuffles"`
	// LastDrop lists the seats that outlived a loss to thirst by drinking their last water.
	LastDrop []game.Seat `json:"last_drop,omitempty"`
}

type snapshotPlayer struct {
	Role   string   `json:"role"`
	At     string   `json:"at"`
	Water  int      `json:"water"`
	Gear   []string `json:"gear"`
	Shield bool     `json:"shield"`
}

// mostTurns keeps an edited turn number far from overflowing.
const mostTurns = 1 << 30

// Snapshot is the whole state as readable JSON.
func (p Position) Snapshot() ([]byte, error) {
	s := p.state
	shuffles, err := s.shuffles.MarshalText()
	if err != nil {
		return nil, err
	}
	out := snapshot{
		SharedWells: s.SharedWells, Outcome: s.Outcome.String(), Turn: s.Turn.Number(), TurnNumber: int(s.TurnNumber),
		Phase: s.Phase.String(), ActionsLeft: int(s.ActionsLeft), CardsLeft: int(s.CardsLeft), Peeking: int(s.Peeking),
		Guided: s.Guided.Number(), StepsLeft: int(s.StepsLeft), Tick: int(s.Tick), StartTick: int(s.StartTick),
		Seen: []string{}, Parts: s.partPlaces(), Discards: game.Names(s.Discards()), Storm: game.Names(s.pile[s.drawn:]),
		Gear: game.Names(s.gear[:s.GearDeck.Len()]), Known: []int{}, Shuffles: string(shuffles),
	}
	slices.Reverse(out.Gear)
	board := s.Board
	for cell, face := range s.faces {
		if !board[cell].Excavated && board[cell].Tile != face.Back() {
			out.Seen = append(out.Seen, Cell(cell).String())
		}
		board[cell].Tile = face
	}
	for row := range slices.Chunk(board[:], Side) {
		out.Board = append(out.Board, strings.Join(game.Names(row), " "))
	}
	for seat, p := range s.Team() {
		if s.lastDrop>>seat&1 != 0 {
			out.LastDrop = append(out.LastDrop, game.Seat(seat))
		}
		out.Players = append(out.Players, snapshotPlayer{p.Role.String(), p.At.String(), int(p.Water), game.Names(p.Gear.Cards()), p.Shield})
	}
	for depth := range s.DeckSize() {
		if s.Known(depth) != NoCard {
			out.Known = append(out.Known, depth+1)
		}
	}
	return json.Marshal(out)
}

// Restore reads a Snapshot, and refuses one that the box could not make.
func (Rules) Restore(data []byte) (game.Position, error) {
	return game.Restore(data, func(in *snapshot) (game.Position, error) {
		var s State
		for _, read := range []func(*State) error{in.readBoard, in.readPlayers, in.readStorm, in.readTurn} {
			if err := read(&s); err != nil {
				return nil, err
			}
		}
		return Position{&s}, nil
	})
}

func (in *snapshot) readBoard(s *State) error {
	board, err := parseBoard(in.Board)
	if err != nil {
		return game.At("board", err)
	}
	s.lay(board)
	if slices.Contains(s.faces[:], Unknown) {
		return impossible("board")
	}
	for _, word := range in.Seen {
		cell, err := ParseCell(word)
		if err != nil || !s.Board[cell].Tile.Hidden() {
			return impossible("seen")
		}
		s.Board[cell].Tile = s.faces[cell]
	}
	return s.placeParts(in.Parts)
}

func (in *snapshot) readPlayers(s *State) error {
	if err := game.CheckSeats(MinSeats, MaxSeats, len(in.Players)); err != nil {
		return game.At("players", err)
	}
	s.NumSeats, s.GearDeck = int8(len(in.Players)), boxGear
	for seat, p := range in.Players {
		role, roleErr := game.Named[Role](p.Role, roleNames)
		_, atErr := ParseCell(p.At)
		if err := cmp.Or(game.At(playerKey(seat, "role"), roleErr), game.At(playerKey(seat, "at"), atErr)); err != nil {
			return err
		}
		s.Players[seat] = Player{Role: role, Shield: p.Shield}
		if err := s.equip(seat, &ScenarioPlayer{At: p.At, Water: &p.Water, Gear: p.Gear}); err != nil {
			return err
		}
	}
	deck, err := takeOut[Gear]("gear", in.Gear, gearNames, s.GearDeck[:])
	s.GearDeck = Hand{}
	for i, gear := range deck {
		s.gear[len(deck)-1-i] = gear
		s.GearDeck[gear]++
	}
	return err
}

func (in *snapshot) readStorm(s *State) error {
	left := boxCards
	discards, discardsErr := takeOut[Card]("discards", in.Discards, cardNames, left[:])
	pile, pileErr := takeOut[Card]("storm", in.Storm, cardNames, left[:])
	if err := cmp.Or(discardsErr, pileErr); err != nil {
		return err
	}
	if left.Total() > 0 {
		return impossible("storm")
	}
	s.drawn = int8(copy(s.cards[:], discards))
	copy(s.pile[:], append(discards, pile...))
	for _, place := range in.Known {
		if err := game.InRange("known", place, 1, len(pile)); err != nil {
			return err
		}
		s.cards[len(discards)+place-1] = pile[place-1]
	}
	s.index()
	if s.shuffles.UnmarshalText([]byte(in.Shuffles)) != nil {
		return impossible("shuffles")
	}
	return nil
}

func (in *snapshot) readTurn(s *State) error {
	outcome, outcomeErr := game.Named[Outcome](in.Outcome, outcomeNames)
	phase, phaseErr := game.Named[Phase](in.Phase, phaseNames)
	s.SharedWells, s.Outcome, s.Phase = in.SharedWells, outcome, phase
	s.Turn, s.TurnNumber, s.ActionsLeft, s.CardsLeft = game.Seat(in.Turn-1), int32(in.TurnNumber), int8(in.ActionsLeft), int8(in.CardsLeft)
	s.Peeking, s.Guided, s.StepsLeft = int8(in.Peeking), game.Seat(in.Guided-1), int8(in.StepsLeft)
	s.Tick, s.StartTick = int8(in.Tick), int8(in.StartTick)
	for _, seat := range in.LastDrop {
		if outcome != LostToThirst || !s.seated(seat) || s.Players[seat].Water > 0 {
			return impossible("last_drop")
		}
		s.lastDrop |= 1 << seat
	}
	return cmp.Or(
		game.At("outcome", outcomeErr), game.At("phase", phaseErr),
		game.InRange("turn", in.Turn, 1, s.Seats()), game.InRange("turn_number", in.TurnNumber, 1, mostTurns),
		game.InRange("actions_left", in.ActionsLeft, 0, ActionsPerTurn+ThrottleActions),
		game.InRange("cards_left", in.CardsLeft, 0, HighestLevel), game.InRange("peeking", in.Peeking, 0, HighestLevel),
		game.InRange("guided", in.Guided, 0, s.Seats()), game.InRange("steps_left", in.StepsLeft, 0, GuideSteps),
		game.InRange("tick", in.Tick, 1, s.Skull()), game.InRange("start_tick", in.StartTick, 1, min(in.Tick, s.Skull()-1)),
	)
}
