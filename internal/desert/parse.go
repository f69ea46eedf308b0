package desert

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

const (
	waterWord = "water"
	withWord  = "with"
)

// giftNames is what can be given: each gear card, then water.
var giftNames = append(slices.Clone(gearNames), waterWord)

// usages shows how to write the verbs that take more words.
var usages = map[Verb]string{
	Move: "move c2", Dig: "dig c2", Take: "take engine", Guide: "guide 2", Sink: "sink 1",
	GiveWater: "give water 2", GiveGear: "give jet-pack 2", Play: "play jet-pack c2",
}

// Parse reads an input line into the spelling that Moves uses.
func (v *View) Parse(line string) (game.Move, error) {
	seat, words, err := game.SplitLine(line, v.Seats())
	if err != nil {
		return game.Move{}, err
	}
	if seat == game.NoSeat {
		seat = v.Turn
	}
	action, err := v.parse(seat, words)
	if err != nil {
		return game.Move{}, err
	}
	return action.Move(), nil
}

// Action reads a move into its typed form. It does not judge legality.
func (v *View) Action(move game.Move) (Action, error) {
	if !v.seated(move.Seat) {
		return Action{}, game.Fail("input.no-such-seat", "Word", move.Seat.String(), "Seats", v.Seats())
	}
	words := strings.Fields(strings.ToLower(move.Action))
	if len(words) == 0 {
		return Action{}, game.Fail("input.no-action")
	}
	return v.parse(move.Seat, words)
}

func (v *View) seated(seat game.Seat) bool { return seat >= 0 && int8(seat) < v.NumSeats }

func (v *View) parse(seat game.Seat, words []string) (Action, error) {
	verb, err := game.Named[Verb](words[0], verbNames)
	if err != nil {
		return Action{}, err
	}
	p := parser{action: Act(seat, verb), words: words[1:], seats: v.Seats()}
	p.operands()
	if p.err == nil && len(p.words) > 0 {
		p.err = game.FailOn(p.words[0], "desert.input.extra-word", "Action", p.action.String())
	}
	return p.action, p.err
}

// parser reads the words after a verb, and keeps its first error.
type parser struct {
	action Action
	words  []string
	seats  int
	err    error
}

func (p *parser) operands() {
	a := &p.action
	switch a.Verb {
	case Move:
		a.Cell = read(p, ParseCell)
		p.passenger()
	case Dig:
		a.Cell = read(p, ParseCell)
	case Take:
		a.Part = read(p, named[Part](partNames))
	case Guide:
		a.Other = read(p, p.seat)
	case Sink:
		a.Card = read(p, parseDepth)
	case GiveWater:
		if gift := read(p, named[Gear](giftNames)); gift != NumGear {
			a.Verb, a.Gear = GiveGear, gift
		}
		a.Other = read(p, p.seat)
	case Play:
		if a.Gear = read(p, named[Gear](gearNames)); a.Gear.Aimed() {
			a.Cell = read(p, ParseCell)
		}
		if a.Gear == JetPack {
			p.passenger()
		}
	}
}

func (p *parser) passenger() {
	if len(p.words) > 0 && p.words[0] == withWord {
		p.words = p.words[1:]
		p.action.Other = read(p, p.seat)
	}
}

func (p *parser) seat(word string) (game.Seat, error) { return game.ParseSeat(word, p.seats) }

func read[T any](p *parser, parse func(string) (T, error)) (value T) {
	switch {
	case p.err != nil:
	case len(p.words) == 0:
		p.err = game.Fail("desert.input.unfinished", "Example", usages[p.action.Verb])
	default:
		value, p.err = parse(p.words[0])
		p.words = p.words[1:]
	}
	return value
}

func named[T ~uint8](names []string) func(string) (T, error) {
	return func(word string) (T, error) { return game.Named[T](word, names) }
}

func parseDepth(word string) (int8, error) {
	depth, err := strconv.Atoi(word)
	if err != nil {
		return 0, game.FailOn(word, "input.not-a-number")
	}
	return int8(depth), game.InRange("", depth, 1, HighestLevel)
}
