package table

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/theme"
)

// longestName is how many cells of a player's name the table shows.
const longestName = 16

var (
	roleColours = [desert.NumRoles]theme.Colour{
		inkArcheologist, inkClimber, inkExplorer, inkMeteorologist, inkNavigator, inkWaterCarrier,
	}
	partColours = [desert.NumParts]theme.Colour{inkPropeller, inkEngine, inkCrystal, inkNavigation}
	partGlyphs  = [desert.NumParts]theme.Glyph{glyphPropeller, glyphEngine, glyphCrystal, glyphNavigation}
	windGlyphs  = [...]theme.Glyph{
		desert.North: theme.GlyphUp, desert.East: theme.GlyphRight, desert.South: theme.GlyphDown, desert.West: theme.GlyphLeft,
	}
	tileGlyphs = map[desert.Tile]theme.Glyph{
		desert.WaterMark: theme.GlyphWater, desert.Well: theme.GlyphWater, desert.Mirage: glyphSkipped,
		desert.Tunnel: glyphTunnel, desert.Pad: glyphPad, desert.Crash: glyphCrash, desert.GearTile: glyphGear,
	}
)

// picked paints text as being under the cursor, or as what a hint means.
func picked(th theme.Theme, colour theme.Colour, text string) string {
	return th.Picked(colour).Render(th.G(theme.GlyphRight) + ansi.Strip(text) + th.G(theme.GlyphLeft))
}

// name is a player's name, cut to a length that leaves room for a sentence.
func (t *tabletop) name(seat game.Seat) string {
	return ansi.Truncate(t.scene.Narrator.Name(seat), longestName, t.env.G(theme.GlyphMore))
}

// names lists the players of every event of one kind.
func (t *tabletop) names(events []desert.Event, kind desert.EventKind) []string {
	var names []string
	for _, e := range events {
		if e.Kind == kind {
			names = append(names, t.name(e.Seat))
		}
	}
	return names
}

// pips draws a count out of a whole as full and empty glyphs.
func (t *tabletop) pips(count, whole int, full, empty theme.Glyph, colour theme.Colour, gap string) string {
	return colour.Paint(strings.Repeat(t.env.G(full)+gap, count)) +
		theme.Quiet.Paint(strings.Repeat(t.env.G(empty)+gap, max(whole-count, 0)))
}

func (t *tabletop) canteen(player desert.Player, gap string) string {
	return t.pips(int(player.Water), int(player.Role.Canteen()), theme.GlyphFull, theme.GlyphEmpty, theme.Water, gap)
}

// cardSign is a storm card's symbol: for a wind, one arrow for each tile.
func (t *tabletop) cardSign(card desert.Card) string {
	switch card {
	case desert.Sun:
		return t.env.G(glyphSun)
	case desert.PicksUp:
		return t.env.G(glyphStorm) + t.env.G(theme.GlyphUp)
	}
	return strings.Repeat(t.env.G(windGlyphs[card.Direction()]), card.Length())
}

// fitting returns the first text that fits a width, or else the last.
func fitting(width int, texts ...string) string {
	for _, text := range texts {
		if lipgloss.Width(text) <= width {
			return text
		}
	}
	return texts[len(texts)-1]
}

// spaced joins the texts that are not empty.
func spaced(gap string, texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, gap)
}

func sprite(name string) canvas.Sprite { return canvas.LoadSprite("desert/" + name) }
