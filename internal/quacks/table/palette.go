package table

import "caravan/internal/tui/theme"

var (
	inkBlocked          = theme.Rust
	inkCopperDark       = theme.RGB(0x7d4627)
	inkPotWall          = theme.RGB(0x5a321d)
	inkDry              = theme.RGB(0x14201f)
	inkDryLight         = theme.RGB(0x1d2d2b)
	inkBrew             = theme.RGB(0x0f4a44)
	inkBrewLight        = theme.RGB(0x1d8a6c)
	inkCoins            = theme.RGB(0xe9cf8a)
	inkPoints           = theme.Steel
	inkRuby             = theme.RGB(0xff7b9c)
	inkDroplet          = theme.RGB(0x7fd4ff)
	inkRat              = theme.RGB(0xa99f96)
	inkFortune          = theme.RGB(0x1f3d78)
	inkFortunePurple    = theme.RGB(0x4b3a78)
	inkChipWhite        = theme.RGB(0xf7f4ec)
	inkChipOrange       = theme.RGB(0xf7902f)
	inkChipGreen        = theme.RGB(0x54c65a)
	inkChipBlue         = theme.RGB(0x2f6fe4)
	inkChipRed          = theme.RGB(0xd42828)
	inkChipYellow       = theme.RGB(0xffdc32)
	inkChipPurple       = theme.RGB(0x8b4fd6)
	inkChipBlackOnPanel = theme.RGB(0x4a4a56)
	inkChipLocoweed     = theme.RGB(0x5fe0d0)
	inkCardBack         = theme.RGB(0x4b3a78)
)

var (
	glyphCoin       = theme.NewGlyph("¢", "c")
	glyphRuby       = theme.NewGlyph("◆", "r")
	glyphTail       = theme.NewGlyph("∫", "~")
	glyphExplosion  = theme.NewGlyph("✸", "!")
	glyphFlask      = theme.NewGlyph("▼", "V")
	glyphEmptyFlask = theme.NewGlyph("▽", "_")
	glyphSkipped    = theme.NewGlyph("∘", ".")
	glyphFortune    = theme.NewGlyph("✦", "+")
)
