package desert

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// Scenario is a scenario file. Whatever it leaves out is as in a new game.
type Scenario struct {
	game.ScenarioHead
	SharedWells *bool             `toml:"shared-wells,omitempty"`
	Tick        *int              `toml:"tick,omitempty"`
	Turn        *int              `toml:"turn,omitempty"`
	Storm       []string          `toml:"storm,omitempty"`
	Discards    []string          `toml:"discards,omitempty"`
	Gear        []string          `toml:"gear,omitempty"`
	Board       string            `toml:"board,omitempty"`
	Parts       map[string]string `toml:"parts,omitempty"`
	Players     []ScenarioPlayer  `toml:"players,omitempty"`
}

// ScenarioPlayer is one [[players]] table.
type ScenarioPlayer struct {
	game.ScenarioSeat
	Role  string   `toml:"role,omitempty"`
	At    string   `toml:"at,omitempty"`
	Water *int     `toml:"water,omitempty"`
	Gear  []string `toml:"gear,omitempty"`
}

// startingBoard has the hole and the sand of a new game (D13, D14).
var startingBoard = [NumCells]Square{
	2: {Sand: 1}, 6: {Sand: 1}, 8: {Sand: 1}, 10: {Sand: 1}, 12: {Tile: NoTile},
	14: {Sand: 1}, 16: {Sand: 1}, 18: {Sand: 1}, 22: {Sand: 1},
}

// Start sets the scenario up, without playing its actions. It appends the events
// before the first decision to *events, unless events is nil.
func (sc *Scenario) Start(events *[]Event) (State, error) {
	var s State
	rules, err := game.ParseRuleSet(sc.Rules)
	if err != nil {
		return State{}, game.At("rules", err)
	}
	s.SharedWells, s.Guided = rules.Switch(sc.SharedWells), game.NoSeat
	for _, step := range [...]func(*Scenario, *State) error{
		(*Scenario).layBoard, (*Scenario).seatPlayers, (*Scenario).stackStorm, (*Scenario).stackGear,
	} {
		if err := step(sc, &s); err != nil {
			return State{}, err
		}
	}
	tick, turn := valueOr(sc.Tick, 1), valueOr(sc.Turn, 1)
	if err := cmp.Or(game.InRange("tick", tick, 1, s.Skull()-1), game.InRange("turn", turn, 1, s.Seats()), s.placeParts(sc.Parts)); err != nil {
		return State{}, err
	}
	s.Tick, s.StartTick = int8(tick), int8(tick)
	for part := range NumParts {
		s.locate(part, nil)
	}
	s.beginTurn(game.Seat(turn-1), (*story)(events))
	if s.escaped() {
		s.win((*story)(events))
	}
	return s, nil
}

func valueOr(value *int, otherwise int) int {
	if value == nil {
		return otherwise
	}
	return *value
}

func (sc *Scenario) layBoard(s *State) error {
	board := startingBoard
	if strings.TrimSpace(sc.Board) != "" {
		var err error
		if board, err = parseBoard(strings.Split(sc.Board, "\n")); err != nil {
			return game.At("board", err)
		}
	}
	s.Board = board
	hidden := s.HiddenTiles()
	var buffer [NumCells]Tile
	unnamed := appendCopies(buffer[:0], hidden[:])
	stream := game.NewStream(uint64(sc.Seed), tileStream)
	game.Shuffle(&stream, unnamed)
	for cell := range board {
		if board[cell].Tile == Unknown {
			board[cell].Tile, unnamed = unnamed[0], unnamed[1:]
		}
	}
	s.lay(board)
	return nil
}

// lay sets out a board on which every face is named, and hides the face-down ones.
func (s *State) lay(board [NumCells]Square) {
	s.Supply = SandMarkers
	for cell, square := range board {
		s.faces[cell] = square.Tile
		if !square.Excavated {
			square.Tile = square.Tile.Back()
		}
		s.Board[cell] = square
		s.Supply -= square.Sand
	}
	s.Hole = s.Find(NoTile)
	s.index()
}

// parseBoard reads five rows of cell tokens that the box could make, and skips
// blank lines.
func parseBoard(lines []string) (board [NumCells]Square, err error) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.TrimSpace(line) == "" })
	if len(lines) != Side {
		return board, game.Fail("desert.input.board-rows", "Rows", len(lines))
	}
	left, sand := boxTiles, 0
	for row, line := range lines {
		tokens := strings.Fields(line)
		if len(tokens) != Side {
			return board, game.FailOn(strings.TrimSpace(line), "desert.input.board-columns", "Row", row+1, "Columns", len(tokens))
		}
		for column, token := range tokens {
			square, err := parseSquare(token)
			if err != nil {
				return board, err
			}
			if left[square.Tile]--; square.Tile != Unknown && left[square.Tile] < 0 {
				return board, tooMany("", square.Tile, square.Tile.Copies())
			}
			board[CellAt(column, row)] = square
			sand += int(square.Sand)
		}
	}
	switch {
	case left[NoTile] > 0:
		return board, game.Fail("desert.input.no-hole")
	case sand > SandMarkers:
		return board, game.Fail("desert.input.too-much-sand", "Sand", sand, "Max", SandMarkers)
	}
	return board, nil
}

func (sc *Scenario) seatPlayers(s *State) error {
	players := sc.Players
	if len(players) == 0 {
		players = make([]ScenarioPlayer, MinSeats)
	}
	if err := game.CheckSeats(MinSeats, MaxSeats, len(players)); err != nil {
		return game.At("players", err)
	}
	s.NumSeats, s.GearDeck = int8(len(players)), boxGear
	if err := s.dealRoles(players, game.NewStream(uint64(sc.Seed), roleStream)); err != nil {
		return err
	}
	for seat := range players {
		if err := s.equip(seat, &players[seat]); err != nil {
			return err
		}
	}
	return nil
}

func playerKey(seat int, key string) string { return "players." + strconv.Itoa(seat) + "." + key }

// dealRoles gives each seat the role it names, or else one that nobody named.
func (s *State) dealRoles(players []ScenarioPlayer, stream game.Stream) error {
	deck := [...]Role{Archeologist, Climber, Explorer, Meteorologist, Navigator, WaterCarrier}
	game.Shuffle(&stream, deck[:])
	free := deck[:]
	for seat, player := range players {
		if player.Role == "" {
			continue
		}
		role, err := game.Named[Role](player.Role, roleNames)
		if err != nil {
			return game.At(playerKey(seat, "role"), err)
		}
		at := slices.Index(free, role)
		if at < 0 {
			return game.At(playerKey(seat, "role"), game.FailOn(player.Role, "desert.input.role-taken"))
		}
		s.Players[seat].Role, free = role, slices.Delete(free, at, at+1)
	}
	for seat, player := range players {
		if player.Role == "" {
			s.Players[seat].Role, free = free[0], free[1:]
		}
	}
	return nil
}

// equip places a pawn and fills its canteen and hand.
func (s *State) equip(seat int, written *ScenarioPlayer) (err error) {
	player := &s.Players[seat]
	player.At, player.Water = s.Find(Crash), player.Role.Canteen()
	if written.At != "" {
		if player.At, err = ParseCell(written.At); err != nil {
			return game.At(playerKey(seat, "at"), err)
		}
		if player.At == s.Hole {
			return game.At(playerKey(seat, "at"), game.FailOn(written.At, "desert.input.pawn-in-hole"))
		}
	}
	if written.Water != nil {
		if err := game.InRange(playerKey(seat, "water"), *written.Water, 0, int(player.Water)); err != nil {
			return err
		}
		player.Water = int8(*written.Water)
	}
	if len(written.Gear) == 0 {
		return nil
	}
	hand, err := takeOut[Gear](playerKey(seat, "gear"), written.Gear, gearNames, s.GearDeck[:])
	for _, gear := range hand {
		player.Gear[gear]++
	}
	return err
}

// takeOut reads a list of cards and takes each out of the counts in left.
func takeOut[T boxed](key string, words, names []string, left []int8) ([]T, error) {
	cards, err := lookupAll[T](key, words, names)
	for i, card := range cards {
		if left[card]--; left[card] < 0 {
			return nil, tooMany(key+"."+strconv.Itoa(i), card, card.Copies())
		}
	}
	return cards, err
}

func (sc *Scenario) stackStorm(s *State) error {
	left := boxCards
	discards, discardsErr := takeOut[Card]("discards", sc.Discards, cardNames, left[:])
	top, topErr := takeOut[Card]("storm", sc.Storm, cardNames, left[:])
	if err := cmp.Or(discardsErr, topErr); err != nil {
		return err
	}
	if len(discards) == StormCards {
		return game.At("discards", game.Fail("desert.input.no-card-left"))
	}
	s.drawn = int8(copy(s.cards[:], discards))
	s.index()
	// The top cards are fixed as though peeked at, then hidden again.
	copy(s.cards[s.drawn:], top)
	s.ShuffleStorm(game.NewStream(uint64(sc.Seed), stormStream))
	clear(s.cards[s.drawn:])
	return nil
}

func (sc *Scenario) stackGear(s *State) error {
	left := s.GearDeck
	top, err := takeOut[Gear]("gear", sc.Gear, gearNames, left[:])
	s.dealGear(game.NewStream(uint64(sc.Seed), gearStream), top)
	return err
}

// placeParts puts each named part in a cell or with the team.
func (s *State) placeParts(places map[string]string) error {
	s.Parts = [NumParts]Cell{NoCell, NoCell, NoCell, NoCell}
	if len(places) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(places)) {
		part, err := game.Named[Part](name, partNames)
		switch {
		case err != nil:
		case s.Parts[part] != NoCell:
			err = tooMany("", part, 1)
		default:
			s.Parts[part], err = parsePlace(places[name])
		}
		if err != nil {
			return game.At("parts."+name, err)
		}
	}
	return nil
}

func parsePlace(word string) (Cell, error) {
	if strings.EqualFold(strings.TrimSpace(word), Collected.String()) {
		return Collected, nil
	}
	cell, err := ParseCell(word)
	if err != nil {
		return NoCell, game.FailOn(word, "desert.input.not-a-place")
	}
	return cell, nil
}

// boxed is a kind of card, of which the box holds some copies.
type boxed interface {
	~uint8
	String() string
	Copies() int
}
