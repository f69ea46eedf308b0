package words

import (
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// question is something that a player can ask. It is about the whole table, or
// about one seat and then about all of them when no seat is named.
type question struct {
	word  string
	table func(Speaker) []string
	seat  func(Speaker, game.Seat) []string
}

var questions = []question{
	{word: "board", table: Speaker.board},
	{word: "pot", seat: Speaker.pot},
	{word: "bag", seat: Speaker.bag},
	{word: "player", seat: Speaker.player},
	{word: "spaces", seat: Speaker.spaces},
	{word: "scores", table: Speaker.scores},
	{word: "fortune", table: Speaker.fortune},
	{word: "books", table: Speaker.books},
	{word: "shop", table: Speaker.shop},
	{word: "tubes", table: Speaker.tubes},
	{word: "witches", table: Speaker.witches},
}

// Questions lists what Describe answers.
func (Words) Questions(p text.Printer) []text.Question {
	var list []text.Question
	for _, q := range questions {
		usage := q.word
		if q.seat != nil {
			usage += " " + p.T("quacks.ask.who")
		}
		list = append(list, text.Question{Usage: usage, About: p.T("quacks.ask." + q.word)})
	}
	return append(list, text.Question{Usage: "chip " + p.T("quacks.ask.colour"), About: p.T("quacks.ask.chip")})
}

// Describe answers a question about the table.
func (Words) Describe(p text.Printer, view game.View, words []string) ([]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	s, about := speak(p, view), strings.Join(words[1:], " ")
	if words[0] == "chip" {
		return s.chip(about)
	}
	i := slices.IndexFunc(questions, func(q question) bool { return q.word == words[0] })
	switch {
	case i < 0:
		return nil, nil
	case questions[i].table != nil:
		return questions[i].table(s), nil
	}
	seats, err := s.whose(about)
	var lines []string
	for _, seat := range seats {
		lines = append(lines, questions[i].seat(s, seat)...)
	}
	return lines, err
}

// whose reads a seat's number or a player's name. Nothing means everyone.
func (s Speaker) whose(word string) ([]game.Seat, error) {
	if word == "" {
		return s.View.TurnOrder(), nil
	}
	names := make([]string, s.View.Seats())
	for seat := range names {
		names[seat] = s.Name(game.Seat(seat))
	}
	if strings.Trim(word, "0123456789") == "" {
		seat, err := game.ParseSeat(word, len(names))
		if err != nil {
			return nil, err
		}
		return []game.Seat{seat}, nil
	}
	seat, err := game.Lookup(word, names)
	if err != nil {
		return nil, err
	}
	return []game.Seat{game.Seat(seat)}, nil
}

// chip reads a colour, a chip or an ingredient, in the notation or the language.
func (s Speaker) chip(word string) ([]string, error) {
	if word = strings.TrimRight(word, "0123456789 "); word == "" {
		return s.books(), nil
	}
	const spellings = 3
	var names []string
	for colour := range quacks.NumColours {
		names = append(names, colour.String(), s.Colour(colour), s.Ingredient(colour))
	}
	i, err := game.Lookup(word, names)
	if err != nil {
		return nil, err
	}
	colour := quacks.Colour(i / spellings)
	return []string{s.book(colour), s.stall(colour)}, nil
}
