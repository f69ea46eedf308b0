package table

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/desert/words"
	"caravan/internal/tui/theme"
)

// headlines tell what the last move revealed, or what a bot did, from the longest
// way to the shortest. There is always one, which is empty if there is no news.
func (t *tabletop) headlines() []string {
	if e, drew := t.told(desert.CardDrawn); drew {
		return t.cardNews(e.Card)
	}
	if t.byBot && !t.scene.ReadOnly {
		return t.botNews()
	}
	turned, revealed := t.told(desert.TileExcavated, desert.TileSeen)
	if !revealed {
		return []string{""}
	}
	tile := theme.Good.Bold().Render(t.T("desert-table.news.found", "Thing", words.Tile(turned.Tile)))
	var more, brief string
	switch e, _ := t.told(desert.PartAppeared, desert.GearDrawn); e.Kind {
	case desert.PartAppeared:
		more = partColours[e.Part].Bold().Render(t.T("desert-table.news.part", "Part", words.Part(e.Part), "Cell", e.Cell.String()))
		return []string{spaced("  ", tile, more), more}
	case desert.GearDrawn:
		brief = inkGear.Bold().Render(t.env.G(glyphGear) + t.Say(words.Gear(e.Gear)))
		more = spaced("  ", brief, t.T("desert-table.does."+e.Gear.String()))
		if turned.Tile != desert.Tunnel {
			tile = theme.Good.Bold().Render(t.T("desert-table.news.gear"))
		}
	default:
		more = t.Say(words.AboutTile(t.v, turned.Tile))
		if part, _, isClue := turned.Tile.Clue(); isClue && turned.Kind == desert.TileExcavated {
			brief = t.T("desert-table.news.clue", "Part", words.Part(part))
		}
	}
	return []string{spaced("  ", tile, more), spaced("  ", tile, brief), tile}
}

// botNews tells a bot's move as the log does, since a coach or the storm cards
// may have taken the log's place.
func (t *tabletop) botNews() []string {
	var ways []string
	told := ""
	for _, e := range t.news {
		if e.Kind == desert.ActionsEnded || e.Kind == desert.TurnBegan {
			break
		}
		if sentence := (words.Words{}).Event(t.scene.Narrator.Printer, t.v, e); sentence != "" {
			told = spaced(" ", told, sentence)
			ways = slices.Insert(ways, 0, told)
		}
	}
	if len(ways) == 0 {
		return []string{""}
	}
	return ways
}

func (t *tabletop) cardNews(card desert.Card) []string {
	title := inkStorm.Bold().Render(t.cardSign(card) + " " + t.Say(words.Card(card)))
	var effect, brief string
	switch card {
	case desert.Sun:
		drinkers := t.names(t.news, desert.Drank)
		effect, brief = t.T("desert-table.news.drink", "Who", drinkers, "Count", len(drinkers)), t.T("desert-table.news.some-drink", "Count", len(drinkers))
		if len(drinkers) == 0 {
			effect = t.T("desert-table.news.all-shaded")
		} else if len(drinkers) == t.v.Seats() {
			effect = t.T("desert-table.news.all-drink")
		}
	case desert.PicksUp:
		effect = t.T("desert-table.news.rise", "Level", t.v.Level(), "Away", t.v.Skull()-int(t.v.Tick))
	default:
		var cells []string
		for _, e := range t.news {
			if e.Kind == desert.SandFell {
				cells = append(cells, e.Cell.String())
			}
		}
		effect = t.T("desert-table.news.wind", "Cells", cells)
		if buried := t.names(t.news, desert.PawnBuried); len(buried) > 0 {
			brief = theme.Danger.Paint(t.T("desert-table.news.buried", "Who", buried, "Count", len(buried)))
			effect += " " + brief
		}
	}
	return []string{spaced("  ", title, effect), spaced("  ", title, brief), title}
}
