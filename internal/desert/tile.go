package desert

import (
	"strconv"
	"strings"

	"caravan/internal/game"
)

// Sand's two limits.
const (
	// SandMarkers is how much sand the box holds (D8).
	SandMarkers = 48
	// BlockingSand is how much sand blocks a tile (D3).
	BlockingSand = 2
)

// Tile is a tile's face, or as much of it as the table can see.
type Tile uint8

// The tiles. Each part's row clue is followed by its column clue.
const (
	// Unknown is a face-down tile with a plain back.
	Unknown Tile = iota
	// WaterMark is a face-down well or mirage.
	WaterMark
	// NoTile is the hole.
	NoTile
	Crash
	GearTile
	Tunnel
	Well
	Mirage
	Pad
	PropellerRow
	PropellerColumn
	EngineRow
	EngineColumn
	CrystalRow
	CrystalColumn
	NavigationRow
	NavigationColumn
	// NumTiles is one more than the last Tile.
	NumTiles
)

var tileNames = []string{
	"?", "water", "storm", "crash", "gear", "tunnel", "well", "mirage", "pad",
	"propeller-row", "propeller-column", "engine-row", "engine-column",
	"crystal-row", "crystal-column", "navigation-row", "navigation-column",
}

// boxTiles counts the faces that fill a board, the hole among them (D6).
var boxTiles = [NumTiles]int8{NoTile: 1, Crash: 1, GearTile: 8, Tunnel: 3, Well: 2, Mirage: 1, Pad: 1, 1, 1, 1, 1, 1, 1, 1, 1}

// Tiles lists the kinds of tile in the box.
func Tiles() []Tile { return game.Span(Crash, NumTiles) }

func (t Tile) String() string { return tileNames[t] }

// Copies is how many such tiles the box holds.
func (t Tile) Copies() int { return int(boxTiles[t]) }

// Hidden reports whether t is only a back.
func (t Tile) Hidden() bool { return t <= WaterMark }

// GivesGear reports whether excavating the tile draws a gear card.
func (t Tile) GivesGear() bool { return t == Crash || t == GearTile || t == Tunnel }

// Clue tells which part the tile is a clue to, and whether it gives the row
// rather than the column. ok is false for any other tile.
func (t Tile) Clue() (part Part, row, ok bool) {
	if t < PropellerRow {
		return 0, false, false
	}
	return Part((t - PropellerRow) / 2), (t-PropellerRow)%2 == 0, true
}

// Back is what the tile shows while it is face down.
func (t Tile) Back() Tile {
	switch t {
	case Crash, NoTile:
		return t
	case Well, Mirage, WaterMark:
		return WaterMark
	}
	return Unknown
}

// Square is what can be seen in one cell. A tile that is neither Hidden nor
// Excavated is the crash site, or one that a Terrascope has shown.
type Square struct {
	Tile      Tile
	Excavated bool
	Sand      int8
}

// String is the cell token of the notation, such as "tunnel*+2".
func (q Square) String() string {
	token := q.Tile.String()
	if q.Excavated {
		token += "*"
	}
	if q.Sand > 0 {
		token += "+" + strconv.Itoa(int(q.Sand))
	}
	return token
}

// writtenTiles names the tiles of a board in a file, where "." is any tile.
var writtenTiles = append([]string{Unknown: ".", WaterMark: ""}, tileNames[NoTile:]...)

func parseSquare(token string) (Square, error) {
	name, sand, sandy := strings.Cut(token, "+")
	name, excavated := strings.CutSuffix(name, "*")
	tile, err := game.Lookup(name, writtenTiles)
	if err != nil {
		return Square{}, err
	}
	square := Square{Tile: Tile(tile), Excavated: excavated}
	if sandy {
		amount, err := strconv.ParseUint(sand, 10, 8)
		if err != nil || amount > SandMarkers {
			return Square{}, game.FailOn(token, "desert.input.bad-sand", "Max", SandMarkers)
		}
		square.Sand = int8(amount)
	}
	switch {
	case square.Tile == NoTile && (excavated || square.Sand > 0):
		return Square{}, game.FailOn(token, "desert.input.marked-hole")
	case square.Tile == Unknown && excavated:
		return Square{}, game.FailOn(token, "desert.input.unnamed-face")
	}
	return square, nil
}

// Part is one of the flying machine's four parts.
type Part uint8

// The parts.
const (
	Propeller Part = iota
	Engine
	Crystal
	Navigation
	NumParts
)

var partNames = []string{"propeller", "engine", "crystal", "navigation"}

// Parts lists the parts.
func Parts() []Part { return game.Span(Propeller, NumParts) }

func (p Part) String() string { return partNames[p] }

// Clues returns the two tiles that locate the part.
func (p Part) Clues() (row, column Tile) {
	return PropellerRow + Tile(2*p), PropellerColumn + Tile(2*p)
}
