package theme

// Glyph is a symbol and its fallback. Theme.G chooses between them. Both are
// one cell wide unless the name's comment says otherwise.
type Glyph struct{ Fancy, ASCII string }

// NewGlyph declares a glyph for a package variable, and teaches Fallback of it.
func NewGlyph(fancy, ascii string) Glyph {
	if r := []rune(fancy)[0]; fallbacks[r] == 0 {
		fallbacks[r] = ascii[0]
	}
	return Glyph{fancy, ascii}
}

// Pointers.
var (
	GlyphLeft  = NewGlyph("◄", "<")
	GlyphRight = NewGlyph("►", ">")
	GlyphUp    = NewGlyph("▲", "^")
	GlyphDown  = NewGlyph("▼", "v")
)

// Meters.
var (
	GlyphFull      = NewGlyph("●", "o")
	GlyphEmpty     = NewGlyph("○", ".")
	GlyphSquare    = NewGlyph("■", "#")
	GlyphNoSquare  = NewGlyph("□", ".")
	GlyphDot       = NewGlyph("·", ".")
	GlyphTick      = NewGlyph("▮", "#")
	GlyphEmptyTick = NewGlyph("▯", ".")
	GlyphBlock     = NewGlyph("█", "#")
)

// Marks and lines.
var (
	GlyphStep  = NewGlyph("•", "o")
	GlyphWater = NewGlyph("≈", "~")
	GlyphPoint = NewGlyph("★", "*")
	GlyphDone  = NewGlyph("✓", "y")
	GlyphTimes = NewGlyph("×", "x")
	// GlyphMore is two cells wide in ASCII.
	GlyphMore = NewGlyph("…", "..")
	// GlyphBetween parts the items of a heading.
	GlyphBetween    = NewGlyph("·", "-")
	GlyphLine       = NewGlyph("─", "-")
	GlyphUpright    = NewGlyph("│", "|")
	GlyphArrowLeft  = NewGlyph("←", "<")
	GlyphArrowRight = NewGlyph("→", ">")
	GlyphArrowUp    = NewGlyph("↑", "^")
	GlyphArrowDown  = NewGlyph("↓", "v")
)

// Rise is a block that fills from 0 to 8 eighths of a cell from the bottom, for
// heaps and bar charts.
func Rise(eighths int) Glyph {
	if eighths <= 0 {
		return Glyph{" ", " "}
	}
	eighths = min(eighths, 8)
	if eighths == 8 {
		return GlyphBlock
	}
	return Glyph{string('▁' + rune(eighths-1)), "_"}
}

var fallbacks = func() map[rune]byte {
	all := map[rune]byte{'…': '.'}
	for ascii, fancy := range map[byte]string{'-': "─━═┄┅┈╌╴╶–—−", '|': "│┃║┆┇┊╎╵╷", '\'': "‘’", '"': "“”"} {
		for _, r := range fancy {
			all[r] = ascii
		}
	}
	return all
}()

// Fallback is the ASCII for a glyph, a box-drawing line or a block. It is false
// for anything else, such as the letters of a name.
func Fallback(r rune) (byte, bool) {
	if ascii, known := fallbacks[r]; known {
		return ascii, true
	}
	switch {
	case r >= '─' && r <= '╿':
		return '+', true
	case r >= '▁' && r <= '▇':
		return '_', true
	case r >= '▀' && r <= '◿':
		return '#', true
	}
	return 0, false
}
