package quacks

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// Parse reads an input line into the spelling that Moves uses. A line may leave
// its seat out when only one seat can act.
func (v *View) Parse(line string) (game.Move, error) {
	seat, words, err := game.SplitLine(line, v.seats)
	if err != nil {
		return game.Move{}, err
	}
	action, err := parseWords(words)
	if err != nil {
		return game.Move{}, err
	}
	if action.Seat = seat; seat == game.NoSeat {
		if action.Seat, err = v.onlySeat(action); err != nil {
			return game.Move{}, err
		}
	}
	return action.Move(), nil
}

// onlySeat is the one seat that can act. Once the game is over any seat will
// do, since every action is refused alike.
func (v *View) onlySeat(action Action) (game.Seat, error) {
	var seats []game.Seat
	for seat := range game.Seat(v.seats) {
		if v.CanAct(seat) {
			seats = append(seats, seat)
		}
	}
	switch len(seats) {
	case 0:
		return v.First, nil
	case 1:
		return seats[0], nil
	}
	action.Seat = seats[0]
	return game.NoSeat, game.Fail("quacks.input.which-seat", "Example", action.Move().String())
}

// ActionOf reads a move back into an Action. Its errors are Faults.
func ActionOf(move game.Move) (Action, error) {
	words := strings.Fields(strings.ToLower(move.Action))
	if len(words) == 0 {
		return Action{}, game.Fail("input.no-action")
	}
	action, err := parseWords(words)
	action.Seat = move.Seat
	return action, err
}

func parseWords(words []string) (Action, error) {
	i, err := game.Lookup(words[0], verbWords)
	verb, rest := Verb(i), words[1:]
	switch {
	case err != nil:
		return Action{}, err
	case verb == Buy:
		return parsePurchase(rest)
	case verb == Place:
		return parsePlace(rest)
	case verb > Pass:
		return parseAnswer(rest)
	}
	return Action{Verb: verb}, noMore(rest)
}

func noMore(words []string) error {
	if len(words) > 0 {
		return game.Fail("quacks.input.extra-word", "Word", words[0])
	}
	return nil
}

// ParseChip reads a chip's name, such as "green2", in any letter case.
func ParseChip(word string) (Chip, error) { return game.Named[Chip](word, chipNames) }

// ParseFortune reads a card's name, such as "limit-nine" or "none", in any letter case.
func ParseFortune(word string) (Fortune, error) { return game.Named[Fortune](word, fortuneNames) }

func parseMetal(word string) (Metal, error) { return game.Named[Metal](word, metalNames) }

func parseFace(word string) (Face, error) { return game.Named[Face](word, faceNames) }

func parsePurchase(words []string) (Action, error) {
	var chips [2]Chip
	if len(words) == 0 || len(words) > len(chips) {
		return Action{}, game.Fail("quacks.input.buy-what")
	}
	for i, word := range words {
		var err error
		if chips[i], err = ParseChip(word); err != nil {
			return Action{}, err
		}
	}
	return Purchase(0, chips[0], chips[1]), nil
}

func parsePlace(words []string) (Action, error) {
	if len(words) == 0 {
		return Action{}, game.Fail("quacks.input.place-what")
	}
	chip, err := ParseChip(words[0])
	if err != nil {
		return Action{}, err
	}
	return Action{Verb: Place, Chip: chip}, noMore(words[1:])
}

func parseAnswer(words []string) (Action, error) {
	if len(words) == 0 {
		return Action{}, game.Fail("quacks.input.choose-what")
	}
	if from, to, found := strings.Cut(strings.Join(words, " "), ">"); found {
		return parseSwap(from, to)
	}
	word, rest := words[0], words[1:]
	if n, err := strconv.Atoi(word); err == nil {
		if n < 0 || n > math.MaxUint8 {
			return Action{}, game.Fail("input.out-of-range", "Value", n, "Min", 1, "Max", Tiers)
		}
		return Action{Verb: ChooseNumber, N: uint8(n)}, noMore(rest)
	}
	i, err := game.Lookup(word, slices.Concat(answerWords, chipNames))
	if err != nil {
		return Action{}, err
	}
	if i >= len(answerWords) {
		return Action{Verb: ChooseChip, Chip: Chip(i - len(answerWords))}, noMore(rest)
	}
	action := Action{Verb: ChooseReturn + Verb(i)}
	if action.Verb == ChooseReturn && len(rest) > 0 {
		if action.Chip, err = ParseChip(rest[0]); err != nil {
			return Action{}, err
		}
		rest = rest[1:]
	}
	return action, noMore(rest)
}

func parseSwap(from, to string) (Action, error) {
	chip, err := ParseChip(from)
	if err != nil {
		return Action{}, err
	}
	other, err := ParseChip(to)
	return Action{Verb: ChooseSwap, Chip: chip, Other: other}, err
}
