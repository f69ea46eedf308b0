package table

import "caravan/internal/tui/theme"

var (
	inkFaceDown       = theme.Ochre
	inkFaceDownEdge   = theme.RGB(0x7c5427)
	inkExcavated      = theme.DeepTeal
	inkExcavatedEdge  = theme.RGB(0x16363b)
	inkBlocked        = theme.Rust
	inkStorm          = theme.RGB(0xcdb8f5)
	inkArcheologist   = theme.RGB(0xd42828)
	inkClimber        = theme.RGB(0x0b0b10)
	inkClimberOnPanel = theme.RGB(0x50505c)
	inkExplorer       = theme.RGB(0x45c063)
	inkMeteorologist  = theme.RGB(0xf4f4f4)
	inkNavigator      = theme.RGB(0xffd21f)
	inkWaterCarrier   = theme.RGB(0x2b6be0)
	inkPropeller      = theme.RGB(0xffe14d)
	inkEngine         = theme.RGB(0xd3dae2)
	inkCrystal        = theme.RGB(0xffb066)
	inkNavigation     = theme.RGB(0xff9d94)
	inkGear           = theme.Teal
	inkDroplet        = theme.RGB(0x7fd4ff)
	inkFortune        = theme.RGB(0x1f3d78)
	inkCardBack       = theme.RGB(0x4b3a78)
)

var (
	glyphStorm      = theme.NewGlyph("≋", "@")
	glyphTunnel     = theme.NewGlyph("∩", "n")
	glyphPad        = theme.NewGlyph("⊕", "H")
	glyphCrash      = theme.NewGlyph("✶", "*")
	glyphFaceDown   = theme.NewGlyph("░", ":")
	glyphBlocked    = theme.NewGlyph("✕", "X")
	glyphPropeller  = theme.NewGlyph("✣", "%")
	glyphEngine     = theme.NewGlyph("▣", "#")
	glyphCrystal    = theme.NewGlyph("◆", "$")
	glyphNavigation = theme.NewGlyph("◎", "&")
	glyphGear       = theme.NewGlyph("▮", "+")
	glyphSun        = theme.NewGlyph("☼", "O")
	glyphSkipped    = theme.NewGlyph("∘", ".")
)
