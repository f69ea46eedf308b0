package words

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/desert"
	"caravan/internal/game"
	"caravan/internal/text"
)

// question is a word that can be typed, and the answer to it and what follows it.
type question struct {
	word   string
	answer func(p text.Printer, v *desert.View, subject string) ([]string, error)
}

var questions = []question{
	{"board", always(board)},
	{"row", askRow},
	{"tile", askTile},
	{"around", askAround},
	{"where", always(func(p text.Printer, v *desert.View) []string { return where(p, v, v.Mover()) })},
	{"team", always(team)},
	{"player", askPlayer},
	{"meter", always(Storm)},
	{"winds", always(Winds)},
	{"forecast", always(forecast)},
	{"preview", always(previews)},
	{"discards", always(Discards)},
	{"parts", always(Parts)},
	{"roles", always(roles)},
	{"gear", always(gear)},
}

func always(answer func(text.Printer, *desert.View) []string) func(text.Printer, *desert.View, string) ([]string, error) {
	return func(p text.Printer, v *desert.View, _ string) ([]string, error) { return answer(p, v), nil }
}

// Questions lists what Describe answers.
func (Words) Questions(p text.Printer) []text.Question {
	return each(questions, func(q question) text.Question {
		return text.Question{Usage: p.T("desert.ask." + q.word + ".usage"), About: p.T("desert.ask." + q.word + ".about")}
	})
}

// Describe answers a question asked in English or in the printer's language. A
// cell's name alone asks about that tile.
func (Words) Describe(p text.Printer, view game.View, words []string) ([]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	v := view.(*desert.View)
	if cell, err := desert.ParseCell(words[0]); err == nil && len(words) == 1 {
		return askTile(p, v, cell.String())
	}
	for _, q := range questions {
		if own, _, _ := strings.Cut(p.T("desert.ask."+q.word+".usage"), " "); words[0] == q.word || words[0] == own {
			return q.answer(p, v, strings.Join(words[1:], " "))
		}
	}
	return nil, nil
}

func askRow(p text.Printer, v *desert.View, subject string) ([]string, error) {
	row, err := strconv.Atoi(subject)
	if err != nil || row < 1 || row > desert.Side {
		return nil, game.Fail("desert.say.which-row")
	}
	var lines []string
	for column := range desert.Side {
		lines = append(lines, tileLine(p, v, desert.CellAt(column, row-1)))
	}
	return lines, nil
}

// cellAsked reads a cell, which by default is that of the pawn to move.
func cellAsked(v *desert.View, subject string) (desert.Cell, error) {
	if subject == "" {
		return v.Players[v.Mover()].At, nil
	}
	return desert.ParseCell(subject)
}

func askTile(p text.Printer, v *desert.View, subject string) ([]string, error) {
	cell, err := cellAsked(v, subject)
	if err != nil {
		return nil, err
	}
	way := p.T("desert.brief.way", "Who", v.Mover(), "Bearing", bearing(p, v.Players[v.Mover()].At, cell))
	return append(Square(p, v, cell), way), nil
}

func askAround(p text.Printer, v *desert.View, subject string) ([]string, error) {
	cell, err := cellAsked(v, subject)
	if err != nil {
		return nil, err
	}
	var lines []string
	for d := desert.North; d <= desert.West; d++ {
		there := p.T("desert.say.edge")
		if next := cell.Toward(d); next.OnBoard() {
			there = tileLine(p, v, next)
		}
		lines = append(lines, p.T("desert.say.toward", "Direction", Direction(d), "There", there))
	}
	return lines, nil
}

// askPlayer takes a seat's number, a name or a role.
func askPlayer(p text.Printer, v *desert.View, subject string) ([]string, error) {
	if subject == "" {
		return Player(p, v, v.Turn), nil
	}
	for seat := range game.Seat(v.NumSeats) {
		role := v.Players[seat].Role
		names := []string{seat.String(), p.Name(seat), p.Say(Role(role)), role.String()}
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, subject) }) {
			return Player(p, v, seat), nil
		}
	}
	return nil, game.Fail("input.no-such-seat", "Word", subject, "Seats", v.Seats())
}
