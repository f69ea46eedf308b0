package words

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Preview is what some known storm cards would do. Its cells are those where the tiles lie now.
type Preview struct {
	Cards []desert.Card
	// Slides lists each tile's moves, and Sand is what it would hold after them.
	Slides           [desert.NumCells][]desert.Direction
	Sand             [desert.NumCells]int8
	Slid, Blocked    desert.Cells
	Buried, Drinkers []game.Seat
	After            *desert.View
}

// PreviewOf plays out the first so many of the cards that are known to come.
func PreviewOf(v *desert.View, cards int) *Preview {
	after, events := bot.Foresee(v, cards)
	pv := &Preview{After: after}
	var tiles [desert.NumCells]desert.Cell
	for cell := range desert.Cell(desert.NumCells) {
		tiles[cell], pv.Sand[cell] = cell, v.Board[cell].Sand
	}
	for _, e := range events {
		switch e.Kind {
		case desert.CardDrawn:
			pv.Cards = append(pv.Cards, e.Card)
		case desert.TileSlid:
			tile := tiles[e.From]
			tiles[e.Cell], pv.Slid, pv.Slides[tile] = tile, pv.Slid|tile.Set(), append(pv.Slides[tile], e.Card.Direction())
		case desert.SandFell:
			if pv.Sand[tiles[e.Cell]] = int8(e.Total); e.Total == desert.BlockingSand {
				pv.Blocked |= tiles[e.Cell].Set()
			}
		case desert.PawnBuried:
			pv.Buried = including(pv.Buried, e.Seat)
		case desert.Drank:
			pv.Drinkers = including(pv.Drinkers, e.Seat)
		}
	}
	return pv
}

// Effects tells what the cards would do, from the longest way to the shortest, which
// keep to what is gravest.
func (pv *Preview) Effects(p text.Printer) []string {
	var effects []string
	does := func(so bool, id string, what any) {
		if so {
			effects = append(effects, p.T("desert.preview."+id, "What", what))
		}
	}
	does(pv.After.Outcome.Lost(), "lost."+pv.After.Outcome.String(), pv.After.Parched())
	does(len(pv.Buried) > 0, "buries", pv.Buried)
	does(pv.Blocked != 0, "blocks", cellNames(pv.Blocked))
	does(len(pv.Drinkers) > 0, "drinks", pv.Drinkers)
	does(slices.Contains(pv.Cards, desert.PicksUp), "rises", pv.After.Level())
	does(pv.Slid != 0, "slides", cellNames(pv.Slid))
	does(len(effects) == 0, "nothing", nil)
	ways := make([]string, len(effects))
	for i := range ways {
		ways[i] = strings.Join(effects[:len(effects)-i], " ")
	}
	return ways
}

// previews tells what each known card would do, after those before it.
func previews(p text.Printer, v *desert.View) []string {
	coming := bot.Coming(v)
	if len(coming) == 0 {
		return []string{p.T("desert.preview.none")}
	}
	var lines []string
	for now := v; len(lines) < len(coming) && !now.Over(); {
		pv := PreviewOf(now, 1)
		lines, now = append(lines, p.T("desert.say.entry", "Name", Card(pv.Cards[0]), "About", pv.Effects(p)[0])), pv.After
	}
	return lines
}

// Winds counts the winds in the pile, a direction to a line.
func Winds(p text.Printer, v *desert.View) []string {
	var lines []string
	for d, deck := desert.North, v.Deck(); d <= desert.West; d++ {
		lines = append(lines, p.T("desert.say.winds", "Direction", Direction(d),
			"Short", deck[desert.Wind(d, 1)], "Middle", deck[desert.Wind(d, 2)], "Long", deck[desert.Wind(d, 3)]))
	}
	return lines
}

// forecast gives each open tile's chance of being blocked, the likeliest first.
func forecast(p text.Printer, v *desert.View) []string {
	drifts := bot.DriftsFor(v)
	cells := slices.DeleteFunc(slices.Collect((v.Tiled() &^ v.Blocked()).All()), func(cell desert.Cell) bool { return drifts.Blocked[cell] == 0 })
	slices.SortStableFunc(cells, func(a, b desert.Cell) int { return cmp.Compare(drifts.Blocked[b], drifts.Blocked[a]) })
	chances := each(cells, func(cell desert.Cell) string { return cell.String() + " " + Percent(drifts.Blocked[cell]) })
	return []string{p.T("desert.odds.blocked", "Cells", strings.Join(chances, ", "))}
}
