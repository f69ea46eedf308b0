package words

import (
	"iter"
	"slices"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// Summary is what has happened since someone's last actions. Its cells are those
// where the tiles lie now.
type Summary struct {
	// Pawns has an entry for each seat.
	Pawns []Doings
	Tiles [desert.NumCells]Change
	// Appeared lists the parts that the clues have located.
	Appeared []desert.Part
	// Cards counts the storm cards, Suns and Rises those of each kind, and Sand what fell.
	Cards, Suns, Rises, Sand int
	// Blocked is the tiles that the storm has blocked.
	Blocked          desert.Cells
	Buried, Drinkers []game.Seat
}

// Doings is one pawn's share of a Summary.
type Doings struct {
	Moved bool
	// Dug is the sand that it removed.
	Dug        int
	Found      []desert.Tile
	Drew, Used []desert.Gear
	Given      []desert.Gear
	Took       []desert.Part
	// Water is what it gained.
	Water int
}

// Change is one tile's share of a Summary.
type Change struct {
	// Left lists the pawns that set out from it.
	Left     []game.Seat
	Revealed bool
	// Sand is how much fell on it.
	Sand int
}

// Since sums up the events, given newest first, that came after the last actions of
// any of some seats. It is nil if nothing has happened.
func Since(v *desert.View, past iter.Seq[game.Event], seats []game.Seat) *Summary {
	var events []desert.Event
	for event := range past {
		e := event.(desert.Event)
		if e.Kind == desert.ActionsEnded && slices.Contains(seats, e.Seat) {
			break
		}
		events = append(events, e)
	}
	s := &Summary{Pawns: make([]Doings, v.Seats())}
	for _, e := range slices.Backward(events) {
		s.add(e)
	}
	if s.Cards == 0 {
		return nil
	}
	for cell := range v.Blocked().All() {
		if fell := s.Tiles[cell].Sand; fell > 0 && int(v.Board[cell].Sand)-fell < desert.BlockingSand {
			s.Blocked |= cell.Set()
		}
	}
	s.Buried = slices.DeleteFunc(s.Buried, func(seat game.Seat) bool { return !v.Buried(seat) })
	s.Appeared = slices.DeleteFunc(s.Appeared, func(part desert.Part) bool { return !v.Parts[part].OnBoard() })
	return s
}

func (s *Summary) add(e desert.Event) {
	pawn := &s.Pawns[max(e.Seat, 0)]
	switch e.Kind {
	case desert.Moved, desert.Tunnelled, desert.Flew:
		for _, seat := range []game.Seat{e.Seat, e.Other} {
			if seat != game.NoSeat && !s.Pawns[seat].Moved {
				s.Pawns[seat].Moved, s.Tiles[e.From].Left = true, append(s.Tiles[e.From].Left, seat)
			}
		}
	case desert.Dug, desert.Blasted:
		pawn.Dug += e.Amount
	case desert.TileExcavated, desert.TileSeen:
		s.Tiles[e.Cell].Revealed = true
		if e.Kind == desert.TileSeen || e.Tile != desert.GearTile && e.Tile != desert.Crash {
			pawn.Found = append(pawn.Found, e.Tile)
		}
	case desert.GearDrawn:
		pawn.Drew = append(pawn.Drew, e.Gear)
	case desert.GearPlayed:
		pawn.Used = append(pawn.Used, e.Gear)
	case desert.GearGiven:
		s.Pawns[e.Other].Given = append(s.Pawns[e.Other].Given, e.Gear)
	case desert.PartTaken:
		pawn.Took = append(pawn.Took, e.Part)
	case desert.PartAppeared:
		s.Appeared = append(s.Appeared, e.Part)
	case desert.WaterGained, desert.Refilled:
		pawn.Water += e.Amount
	case desert.WaterGiven:
		pawn.Water -= e.Amount
		s.Pawns[e.Other].Water += e.Amount
	case desert.CardDrawn:
		if s.Cards++; e.Card == desert.Sun {
			s.Suns++
		}
	case desert.StormRose:
		s.Rises++
	case desert.TileSlid:
		s.Tiles[e.From], s.Tiles[e.Cell] = Change{}, s.Tiles[e.From]
	case desert.SandFell:
		s.Sand++
		s.Tiles[e.Cell].Sand++
	case desert.PawnBuried:
		s.Buried = including(s.Buried, e.Seat)
	case desert.Drank:
		s.Drinkers = including(s.Drinkers, e.Seat)
	}
}

func including(seats []game.Seat, seat game.Seat) []game.Seat {
	seats = append(seats, seat)
	slices.Sort(seats)
	return slices.Compact(seats)
}

// Meanwhile sums up what has happened since the last actions of any of some seats.
func (Words) Meanwhile(p text.Printer, view game.View, past iter.Seq[game.Event], seats []game.Seat) []string {
	v := view.(*desert.View)
	return Since(v, past, seats).Sentences(p, v)
}

// Sentences tells a Summary, which may be nil.
func (s *Summary) Sentences(p text.Printer, v *desert.View) (lines []string) {
	if s == nil {
		return nil
	}
	for i, pawn := range s.Pawns {
		seat := game.Seat(i)
		var deeds []game.Message
		did := func(so bool, id string, things any) {
			if so {
				deeds = append(deeds, game.Say("desert.recap."+id, "What", things))
			}
		}
		did(pawn.Moved, "went", v.Players[seat].At.String())
		did(pawn.Dug > 0, "dug", pawn.Dug)
		did(len(pawn.Found)+len(pawn.Drew) > 0, "found", append(each(pawn.Found, Tile), each(pawn.Drew, Gear)...))
		did(len(pawn.Took) > 0, "took", each(pawn.Took, Part))
		did(len(pawn.Used) > 0, "used", each(pawn.Used, Gear))
		did(pawn.Water > 0, "gained", pawn.Water)
		did(pawn.Water < 0, "gave", -pawn.Water)
		if len(deeds) > 0 {
			lines = append(lines, p.T("desert.recap.pawn", "Who", seat, "Deeds", joined(p, deeds)))
		}
	}
	lines = append(lines, s.Gifts(p, v)...)
	for _, part := range s.Appeared {
		lines = append(lines, partLine(p, v, part))
	}
	if s.Sand > 0 {
		lines = append(lines, p.T("desert.recap.sand", "Sand", s.Sand, "Cells", cellNames(s.Blocked), "Buried", s.Buried))
	}
	if s.Suns > 0 {
		lines = append(lines, p.T("desert.recap.sun", "Count", s.Suns, "Who", s.Drinkers))
	}
	if s.Rises > 0 {
		lines = append(lines, p.T("desert.recap.rise", "Count", s.Rises, "Level", v.Level()))
	}
	return lines
}

// Gifts tells what each card is for that the seat on turn was handed, and still holds.
func (s *Summary) Gifts(p text.Printer, v *desert.View) (lines []string) {
	for _, gear := range slices.Compact(slices.Sorted(slices.Values(s.Pawns[v.Turn].Given))) {
		if v.Players[v.Turn].Gear[gear] > 0 {
			lines = append(lines, p.T("desert.recap.gift", "Who", v.Turn, "Gear", Gear(gear), "Use", Use(v, v.Turn, gear)))
		}
	}
	return lines
}

func joined(p text.Printer, messages []game.Message) string {
	return strings.Join(each(messages, p.Say), ", ")
}

func cellNames(cells desert.Cells) []string {
	return each(slices.Collect(cells.All()), desert.Cell.String)
}
