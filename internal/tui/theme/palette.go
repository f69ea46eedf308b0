package theme

import "strconv"

// Colour is a 24-bit colour. The zero Colour means "as it is": text keeps the
// background under it, and takes the colour of the text around it.
type Colour uint32

// opaque tells black from the zero Colour.
const opaque Colour = 1 << 24

// RGB makes a Colour from 0xRRGGBB.
func RGB(hex uint32) Colour { return opaque | Colour(hex&0xffffff) }

// Channels returns the red, green and blue.
func (c Colour) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Mix blends from c, at 0, to other, at 1.
func (c Colour) Mix(other Colour, share float64) Colour {
	share = min(max(share, 0), 1)
	mixed := opaque
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(other>>shift))
		mixed |= Colour(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// The table.
const (
	Table  = opaque | 0x17130f
	Panel  = opaque | 0x282019
	Raised = opaque | 0x3d3126
	Rule   = opaque | 0x5c4b3a
	Paper  = opaque | 0xefe2c3
)

// Text.
const (
	Text     = opaque | 0xf3e9d6
	Quiet    = opaque | 0xb0a089
	Disabled = opaque | 0x776a59
	OnLight  = opaque | 0x1c140c
	White    = opaque | 0xffffff
)

// Signals.
const (
	Cursor = opaque | 0x55f0ff
	Lit    = opaque | 0xf7c64f
	Danger = opaque | 0xff8570
	Good   = opaque | 0x86dc94
	Water  = opaque | 0x66c8f5
	Luck   = opaque | 0xa98bea
)

// Accents.
const (
	Copper   = opaque | 0xb06a3c
	Sand     = opaque | 0xf4dfa8
	Teal     = opaque | 0x8fd6cf
	DeepTeal = opaque | 0x24545a
	Steel    = opaque | 0xa9bcc4
	Ochre    = opaque | 0xb9823f
	Rust     = opaque | 0x9a2a14
)

var seats = [...]Colour{opaque | 0xff8f85, opaque | 0x8fb8ff, opaque | 0x5fdccb, opaque | 0xf2cf6b, opaque | 0xcdb8f5}

// Seat is the colour of a seat, counted from 0. It always goes with the name.
func Seat(seat int) Colour { return seats[max(seat, 0)%len(seats)] }

// Hex spells the colour as Lip Gloss and Bubbles take it.
func (c Colour) Hex() string { return "#" + strconv.FormatUint(uint64(c|opaque), 16)[1:] }
