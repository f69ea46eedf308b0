package theme

// Glyph is a symbol and its fallback. Theme.G chooses between them. Both are
// one cell wide unless the name's comment says otherwise.
type Glyph struct{ Fancy, ASCII string }

// Desert tiles and parts.
var (
	GlyphStorm      = Glyph{"≋", "@"}
	GlyphWater      = Glyph{"≈", "~"}
	GlyphTunnel     = Glyph{"∩", "n"}
	GlyphPad        = Glyph{"⊕", "H"}
	GlyphCrash      = Glyph{"✶", "*"}
	GlyphFaceDown   = Glyph{"░", ":"}
	GlyphStep       = Glyph{"•", "o"}
	GlyphBlocked    = Glyph{"✕", "X"}
	GlyphPropeller  = Glyph{"✣", "%"}
	GlyphEngine     = Glyph{"▣", "#"}
	GlyphCrystal    = Glyph{"◆", "$"}
	GlyphNavigation = Glyph{"◎", "&"}
	GlyphGear       = Glyph{"▮", "+"}
	GlyphSun        = Glyph{"☼", "O"}
)

// Pointers, which also show the wind, clues, whose turn it is and a rising storm.
var (
	GlyphLeft  = Glyph{"◄", "<"}
	GlyphRight = Glyph{"►", ">"}
	GlyphUp    = Glyph{"▲", "^"}
	GlyphDown  = Glyph{"▼", "v"}
)

// Meters.
var (
	GlyphFull      = Glyph{"●", "o"}
	GlyphEmpty     = Glyph{"○", "."}
	GlyphSquare    = Glyph{"■", "#"}
	GlyphNoSquare  = Glyph{"□", "."}
	GlyphDot       = Glyph{"·", "."}
	GlyphTick      = Glyph{"▮", "#"}
	GlyphEmptyTick = Glyph{"▯", "."}
	GlyphBlock     = Glyph{"█", "#"}
)

// Quacks.
var (
	GlyphCoin       = Glyph{"¢", "c"}
	GlyphPoint      = Glyph{"★", "*"}
	GlyphRuby       = Glyph{"◆", "r"}
	GlyphTail       = Glyph{"∫", "~"}
	GlyphExplosion  = Glyph{"✸", "!"}
	GlyphFlask      = Glyph{"▼", "V"}
	GlyphEmptyFlask = Glyph{"▽", "_"}
	GlyphSkipped    = Glyph{"∘", "."}
	GlyphFortune    = Glyph{"✦", "+"}
)

// Marks and lines.
var (
	GlyphDone  = Glyph{"✓", "y"}
	GlyphTimes = Glyph{"×", "x"}
	// GlyphMore is two cells wide in ASCII.
	GlyphMore = Glyph{"…", ".."}
	// GlyphBetween parts the items of a heading.
	GlyphBetween    = Glyph{"·", "-"}
	GlyphLine       = Glyph{"─", "-"}
	GlyphUpright    = Glyph{"│", "|"}
	GlyphArrowLeft  = Glyph{"←", "<"}
	GlyphArrowRight = Glyph{"→", ">"}
	GlyphArrowUp    = Glyph{"↑", "^"}
	GlyphArrowDown  = Glyph{"↓", "v"}
)

// Rise is a block that fills from 0 to 8 eighths of a cell from the bottom, for
// dunes and bar charts.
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
	for _, glyph := range []Glyph{
		GlyphStorm, GlyphWater, GlyphTunnel, GlyphPad, GlyphCrash, GlyphFaceDown, GlyphStep, GlyphBlocked,
		GlyphPropeller, GlyphEngine, GlyphCrystal, GlyphNavigation, GlyphSun, GlyphLeft, GlyphRight, GlyphUp,
		GlyphDown, GlyphFull, GlyphEmpty, GlyphSquare, GlyphNoSquare, GlyphDot, GlyphTick, GlyphEmptyTick,
		GlyphBlock, GlyphCoin, GlyphPoint, GlyphTail, GlyphExplosion, GlyphEmptyFlask, GlyphSkipped, GlyphFortune,
		GlyphDone, GlyphTimes, GlyphArrowLeft, GlyphArrowRight, GlyphArrowUp, GlyphArrowDown,
	} {
		all[[]rune(glyph.Fancy)[0]] = glyph.ASCII[0]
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
