package words

import (
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
	"caravan/internal/text"
)

// tileLine tells everything that is in one cell.
func tileLine(p text.Printer, v *desert.View, cell desert.Cell) string {
	square := v.Board[cell]
	face := Tile(square.Tile)
	if cell != v.Hole && !square.Excavated && !square.Tile.Hidden() {
		face = game.Say("desert.say.not-excavated", "Tile", face)
	}
	return p.T("desert.say.tile", "Cell", cell.String(), "Tile", face, "Hole", cell == v.Hole, "Sand", sandOf(square),
		"Parts", each(v.PartsAt(cell), Part), "Pawns", v.SeatsAt(cell))
}

// Square tells what is in a cell, and what its tile does.
func Square(p text.Printer, v *desert.View, cell desert.Cell) []string {
	lines := []string{tileLine(p, v, cell), p.Say(AboutTile(v, v.Board[cell].Tile))}
	if v.Blocked().Has(cell) {
		lines = append(lines, p.T("desert.say.about-blocked"))
	}
	return lines
}

// board tells the whole board by what stands out, which is easier to hold in
// mind than 25 cells in a row.
func board(p text.Printer, v *desert.View) []string {
	lines := []string{p.T("desert.say.board", "Hole", v.Hole.String())}
	list := func(id string, cells desert.Cells, name func(desert.Cell) string) {
		if cells != 0 {
			lines = append(lines, p.T("desert.say."+id, "Cells", each(slices.Collect(cells.All()), name)))
		}
	}
	faced := func(cell desert.Cell) string {
		return p.T("desert.say.faced", "Cell", cell.String(), "Tile", Tile(v.Board[cell].Tile))
	}
	var marked desert.Cells
	for cell := range (v.Tiled() &^ v.Excavated()).All() {
		if v.Board[cell].Tile != desert.Unknown {
			marked |= cell.Set()
		}
	}
	list("sandy-cells", v.Sandy()&^v.Blocked(), desert.Cell.String)
	list("blocked-cells", v.Blocked(), func(cell desert.Cell) string {
		return p.T("desert.say.heaped", "Cell", cell.String(), "Sand", v.Board[cell].Sand)
	})
	list("excavated-cells", v.Excavated(), faced)
	list("marked-cells", marked, faced)
	for _, part := range desert.Parts() {
		if v.Parts[part].OnBoard() {
			lines = append(lines, partLine(p, v, part))
		}
	}
	for seat := range game.Seat(v.NumSeats) {
		lines = append(lines, p.T("desert.say.pawn", "Who", seat, "Cell", v.Players[seat].At.String(), "Buried", v.Buried(seat)))
	}
	return lines
}

func playerLine(p text.Printer, v *desert.View, seat game.Seat) string {
	player := v.Players[seat]
	return p.T("desert.say.player", "Number", seat.Number(), "Who", Adventurer(p, v, seat), "Cell", player.At.String(),
		"Water", player.Water, "Canteen", player.Role.Canteen(), "Gear", each(player.Gear.Cards(), Gear),
		"Buried", v.Buried(seat), "Shaded", v.Sheltered(seat), "Shield", player.Shield)
}

func team(p text.Printer, v *desert.View) []string {
	var lines []string
	for seat := range game.Seat(v.NumSeats) {
		lines = append(lines, playerLine(p, v, seat))
	}
	return lines
}

// Player tells how a seat stands, and what its role and each of its cards do.
func Player(p text.Printer, v *desert.View, seat game.Seat) []string {
	player := v.Players[seat]
	lines := []string{playerLine(p, v, seat), entry(p, Role(player.Role), AboutRole(player.Role))}
	for _, card := range slices.Compact(player.Gear.Cards()) {
		lines = append(lines, entry(p, Gear(card), AboutGear(card)))
	}
	return lines
}

func entry(p text.Printer, name, about game.Message) string {
	return p.T("desert.say.entry", "Name", name, "About", about)
}

func roles(p text.Printer, v *desert.View) []string {
	return each(v.Team(), func(player desert.Player) string { return entry(p, Role(player.Role), AboutRole(player.Role)) })
}

func gear(p text.Printer, v *desert.View) []string {
	return each(desert.Gears(), func(card desert.Gear) string {
		var holders []game.Seat
		for seat, player := range v.Team() {
			if player.Gear[card] > 0 {
				holders = append(holders, game.Seat(seat))
			}
		}
		return p.T("desert.say.gear", "Entry", entry(p, Gear(card), AboutGear(card)), "Holders", holders, "Left", v.GearDeck[card])
	})
}

// Storm tells the meter, the sand supply and what the deck holds.
func Storm(p text.Printer, v *desert.View) []string {
	return append([]string{
		p.T("desert.say.meter", "Tick", v.Tick, "Level", v.Level(), "Count", v.Skull()-int(v.Tick)),
		p.T("desert.say.supply", "Supply", v.Supply, "All", desert.SandMarkers),
	}, deck(p, v)...)
}

func deck(p text.Printer, v *desert.View) []string {
	left := v.Deck()
	lines := []string{
		p.T("desert.say.deck", "Count", v.DeckSize(), "Suns", left[desert.Sun], "Rises", left[desert.PicksUp], "Winds", left.Winds()),
	}
	if coming := bot.Coming(v); len(coming) > 0 {
		lines = append(lines, p.T("desert.say.coming", "Cards", each(coming, Card)))
	}
	return lines
}

// Discards lists the storm cards drawn since the last shuffle, newest first.
func Discards(p text.Printer, v *desert.View) []string {
	cards := v.Discards()
	if len(cards) == 0 {
		return []string{p.T("desert.say.no-discards")}
	}
	slices.Reverse(cards)
	names := each(each(cards, Card), p.Say)
	return []string{p.T("desert.say.discards", "Count", len(cards), "Cards", strings.Join(names, ", "))}
}

// Parts tells what is known of each part, and of the launch pad.
func Parts(p text.Printer, v *desert.View) []string {
	lines := each(desert.Parts(), func(part desert.Part) string { return partLine(p, v, part) })
	return append(lines, p.T("desert.say.pad", "Cell", v.Find(desert.Pad).String()))
}

// Clues gives the row and the column that a part's excavated clues point along
// now. Each is empty while its clue is face down.
func Clues(v *desert.View, part desert.Part) (row, column string) {
	rowClue, columnClue := part.Clues()
	if cell := v.Find(rowClue); v.Excavated().Has(cell) {
		row = cell.String()[1:]
	}
	if cell := v.Find(columnClue); v.Excavated().Has(cell) {
		column = cell.String()[:1]
	}
	return row, column
}

func partLine(p text.Printer, v *desert.View, part desert.Part) string {
	row, column := Clues(v, part)
	id := "unknown"
	switch at := v.Parts[part]; {
	case at == desert.Collected:
		id = "collected"
	case at.OnBoard():
		id = "located"
	case row != "":
		id = "row"
	case column != "":
		id = "column"
	}
	return p.T("desert.say.part."+id, "Part", Part(part), "Cell", v.Parts[part].String(), "Row", row, "Column", column)
}
