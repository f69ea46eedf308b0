package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// Request is what an Order asks.
type Request uint8

// The requests. Those up to Fetch are jobs, and those from CarryYes on are a
// person's word on having their pawn moved by a bot.
const (
	// Meet is to end a turn on a tile.
	Meet Request = iota
	// Clear is to dig all the sand off a tile.
	Clear
	// Uncover is to excavate a tile, and take any part from it.
	Uncover
	// Fetch is to find water, and bring it to a seat.
	Fetch
	// TakeOver leaves the bot's present or next actions to the people.
	TakeOver
	// Free takes an order back.
	Free
	CarryYes
	CarryNo
	CarryAlways
	CarryNever
	// CarryAsk has the bots ask each time again.
	CarryAsk
)

var requestNames = []string{"meet", "dig", "excavate", "water", "take-over", "free", "yes", "no", "always", "never", "ask"}

const anywayWord = "anyway"

func (r Request) String() string { return requestNames[r] }

// Order is a game.Team's order, typed. Its Cell follows the tile as it slides.
type Order struct {
	Seat    game.Seat
	Request Request
	Cell    desert.Cell
	// For is who the water is for.
	For game.Seat
	// Anyway overrules the bot's objections to a job.
	Anyway bool
}

// Move is the order as the rest of the program passes it about.
func (o Order) Move() game.Move {
	words := o.Request.String()
	switch {
	case o.Request < Fetch:
		words += " " + o.Cell.String()
	case o.Request == Fetch:
		words += " " + o.For.String()
	}
	if o.Anyway {
		words += " " + anywayWord
	}
	return game.Move{Seat: o.Seat, Action: words}
}

// OrderOf reads an order that Order.Move wrote.
func OrderOf(v *desert.View, move game.Move) Order {
	_, words, _ := game.SplitLine(move.Action, v.Seats())
	order, _ := parseOrder(v, move.Seat, words)
	return order
}

func parseOrder(v *desert.View, seat game.Seat, words []string) (o Order, err error) {
	o = Order{Seat: seat, Request: Free, Cell: desert.NoCell, For: game.NoSeat}
	if len(words) == 0 {
		return o, game.Fail("input.no-action")
	}
	if o.Request, err = game.Named[Request](words[0], requestNames); err != nil {
		return o, err
	}
	rest := words[1:]
	if last := len(rest) - 1; last >= 0 && o.Request <= Fetch && rest[last] == anywayWord {
		o.Anyway, rest = true, rest[:last]
	}
	switch {
	case o.Request < Fetch && len(rest) == 0:
		return o, game.Fail("desert.input.unfinished", "Example", words[0]+" c2")
	case o.Request < Fetch:
		o.Cell, err = desert.ParseCell(rest[0])
		rest = rest[1:]
	case o.Request == Fetch && len(rest) > 0:
		o.For, err = game.ParseSeat(rest[0], v.Seats())
		rest = rest[1:]
	}
	if err == nil && len(rest) > 0 {
		err = game.FailOn(rest[0], "desert.input.extra-word", "Action", words[0])
	}
	return o, err
}

// ParseOrder reads an order. Water is by default for the person with the least, and
// a word on being carried is that of the person on turn, or else of the first.
func (Bots) ParseOrder(view game.View, levels []game.Level, seat game.Seat, words []string) (game.Move, error) {
	v := view.(*desert.View)
	o, err := parseOrder(v, seat, words)
	if err != nil {
		return game.Move{}, err
	}
	first := game.Seat(slices.Index(levels, game.Person))
	if o.Request >= CarryYes && seat == game.NoSeat {
		if o.Seat = first; levels[v.Turn] == game.Person {
			o.Seat = v.Turn
		}
	}
	switch {
	case o.Seat == game.NoSeat || first == game.NoSeat:
		return game.Move{}, game.Fail("desert.team.which-bot")
	case o.Request < CarryYes && levels[o.Seat] == game.Person:
		return game.Move{}, game.Fail("desert.team.not-a-bot", "Who", o.Seat)
	case o.Request >= CarryYes && levels[o.Seat] != game.Person:
		return game.Move{}, game.Fail("desert.team.not-a-person", "Who", o.Seat)
	case o.Request == Fetch && o.For == o.Seat:
		return game.Move{}, game.Fail("desert.refusal.oneself")
	case o.Request == Fetch && o.For == game.NoSeat:
		o.For = Driest(v, levels)
	}
	return o.Move(), nil
}

// Driest is the person with the least water.
func Driest(v *desert.View, levels []game.Level) game.Seat {
	driest := game.NoSeat
	for seat, level := range levels {
		if level == game.Person && (driest == game.NoSeat || v.Players[seat].Water < v.Players[driest].Water) {
			driest = game.Seat(seat)
		}
	}
	return driest
}

// OrderFor finds a seat's standing order.
func OrderFor(v *desert.View, orders []game.Move, seat game.Seat) (Order, bool) {
	i := slices.IndexFunc(orders, func(order game.Move) bool { return order.Seat == seat })
	if i < 0 {
		return Order{Seat: seat, Request: Free}, false
	}
	o := OrderOf(v, orders[i])
	return o, o.Request != Free && o.Request != CarryAsk
}

// Standing is what is left of the orders after a move's events.
func (Bots) Standing(orders []game.Move, before game.View, events []game.Event, after game.View) []game.Move {
	was, now := before.(*desert.View), after.(*desert.View)
	typed := make([]desert.Event, len(events))
	for i, event := range events {
		typed[i] = event.(desert.Event)
	}
	var standing []game.Move
	for _, move := range orders {
		if o, stands := OrderOf(was, move).after(was, typed, now); stands && !now.Over() {
			standing = append(standing, o.Move())
		}
	}
	return standing
}

// after is the order once some events have happened, and whether it still stands.
func (o Order) after(was *desert.View, events []desert.Event, now *desert.View) (Order, bool) {
	if o.Request <= Fetch && o.abandoned(was, now) {
		return o, false
	}
	var ended, drew, gave, revealed bool
	cell := o.Cell
	for _, e := range events {
		own := e.Seat == o.Seat
		ended = ended || own && e.Kind == desert.ActionsEnded
		drew = drew || own && (e.Kind == desert.WaterGained || e.Kind == desert.Refilled)
		gave = gave || own && e.Kind == desert.WaterGiven && e.Other == o.For
		revealed = revealed || e.Reveals() != game.RevealsNothing
		if e.Kind == desert.TileSlid && e.From == cell {
			o.Cell = e.Cell
		}
	}
	switch o.Request {
	case Meet:
		return o, !ended || now.Players[o.Seat].At != o.Cell
	case Clear, Uncover:
		return o, !o.needless(now)
	case Fetch:
		return o, !gave && (o.canSpare(now) || !drew && !o.needless(now) && o.sources(now) != 0)
	case TakeOver:
		return o, !ended
	case CarryYes:
		// It was said to one plan, and a plan ends at a reveal.
		return o, was.Phase == now.Phase && !revealed
	case CarryNo:
		return o, was.Phase == now.Phase
	}
	return o, o.Request == CarryAlways || o.Request == CarryNever
}

// Playing is levels, with Person for a bot whose actions have been taken over.
func (Bots) Playing(view game.View, levels []game.Level, orders []game.Move) []game.Level {
	v := view.(*desert.View)
	if o, _ := OrderFor(v, orders, v.Turn); o.Request == TakeOver && v.Phase == desert.ActionPhase {
		levels = slices.Clone(levels)
		levels[v.Turn] = game.Person
	}
	return levels
}
