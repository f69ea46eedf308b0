package quacks

import "caravan/internal/game"

// Book is an ingredient book, named by its id in the rules.
type Book uint8

// The books. White has none.
const (
	NoBook Book = iota
	O
	G1
	G2
	G3
	G4
	G5
	G6
	B1
	B2
	B3
	B4
	B5
	B6
	R1
	R2
	R3
	R4
	R5
	R6
	Y1
	Y2
	Y3
	Y4
	Y5
	Y6
	P1
	P2
	P3
	P4
	P5
	P6
	K1
	K2
	K5
	K6
	L5
	L6
	// NumBooks is one past the last book.
	NumBooks
)

// Sets is the number of book sets in the base game.
const Sets = 4

// SetColours lists the colours that have a book in each set of the base game (Q10).
func SetColours() []Colour { return []Colour{Green, Blue, Red, Yellow, Purple} }

// books has a row for each book. Its effect is in the file of its colour.
var books = [NumBooks]struct {
	id      string
	colour  Colour
	edition Edition
	// set is 0 for a book that serves with every set that has none of its own.
	set int
	// duel and crowd limit the book to a table of two, or of more.
	duel, crowd bool
	// prices is in coins, by chip (Q34, Q47).
	prices Bag
	asks   asking
}{
	NoBook: {colour: White},
	O:      {id: "O", colour: Orange, prices: Bag{Orange1: 3, Orange6: 22}},
	G1:     {id: "G1", colour: Green, set: 1, prices: Bag{Green1: 4, Green2: 8, Green4: 14}},
	G2:     {id: "G2", colour: Green, set: 2, prices: Bag{Green1: 6, Green2: 11, Green4: 18}, asks: may(AskGift, taskChips)},
	G3:     {id: "G3", colour: Green, set: 3, prices: Bag{Green1: 6, Green2: 11, Green4: 21}, asks: may(AskAdvance, taskChips)},
	G4:     {id: "G4", colour: Green, set: 4, prices: Bag{Green1: 4, Green2: 8, Green4: 14}, asks: may(AskMove, taskChips)},
	B1:     {id: "B1", colour: Blue, set: 1, prices: Bag{Blue1: 5, Blue2: 10, Blue4: 19}, asks: may(AskPlace, taskBrew)},
	B2:     {id: "B2", colour: Blue, set: 2, prices: Bag{Blue1: 5, Blue2: 10, Blue4: 19}},
	B3:     {id: "B3", colour: Blue, set: 3, prices: Bag{Blue1: 4, Blue2: 8, Blue4: 14}},
	B4:     {id: "B4", colour: Blue, set: 4, prices: Bag{Blue1: 5, Blue2: 10, Blue4: 19}},
	R1:     {id: "R1", colour: Red, set: 1, prices: Bag{Red1: 6, Red2: 10, Red4: 16}},
	R2:     {id: "R2", colour: Red, set: 2, prices: Bag{Red1: 4, Red2: 8, Red4: 14}, asks: may(AskAside, taskReds)},
	R3:     {id: "R3", colour: Red, set: 3, prices: Bag{Red1: 5, Red2: 9, Red4: 15}},
	R4:     {id: "R4", colour: Red, set: 4, prices: Bag{Red1: 7, Red2: 11, Red4: 17}},
	Y1:     {id: "Y1", colour: Yellow, set: 1, prices: Bag{Yellow1: 8, Yellow2: 12, Yellow4: 18}, asks: may(AskWhiteBack, taskBrew)},
	Y2:     {id: "Y2", colour: Yellow, set: 2, prices: Bag{Yellow1: 9, Yellow2: 13, Yellow4: 19}},
	Y3:     {id: "Y3", colour: Yellow, set: 3, prices: Bag{Yellow1: 8, Yellow2: 12, Yellow4: 18}},
	Y4:     {id: "Y4", colour: Yellow, set: 4, prices: Bag{Yellow1: 8, Yellow2: 12, Yellow4: 18}},
	P1:     {id: "P1", colour: Purple, set: 1, prices: Bag{Purple1: 9}, asks: must(AskTier, taskChips)},
	P2:     {id: "P2", colour: Purple, set: 2, prices: Bag{Purple1: 12}, asks: may(AskTrade, taskChips)},
	P3:     {id: "P3", colour: Purple, set: 3, prices: Bag{Purple1: 10}},
	P4:     {id: "P4", colour: Purple, set: 4, prices: Bag{Purple1: 11}, asks: may(AskSwap, taskChips)},
	K1:     {id: "K1", colour: Black, duel: true, prices: Bag{Black1: 10}},
	K2:     {id: "K2", colour: Black, crowd: true, prices: Bag{Black1: 10}},

	G5: {id: "G5", colour: Green, edition: HerbWitches, set: 5, prices: Bag{Green1: 5, Green2: 9, Green4: 16}, asks: may(AskStarter, taskChips)},
	G6: {id: "G6", colour: Green, edition: HerbWitches, set: 6, prices: Bag{Green1: 4, Green2: 8, Green4: 14}},
	B5: {id: "B5", colour: Blue, edition: HerbWitches, set: 5, prices: Bag{Blue1: 8, Blue2: 15, Blue4: 19}},
	B6: {id: "B6", colour: Blue, edition: HerbWitches, set: 6, prices: Bag{Blue1: 5, Blue2: 10, Blue4: 18}},
	R5: {id: "R5", colour: Red, edition: HerbWitches, set: 5, prices: Bag{Red1: 6, Red2: 11, Red4: 18}},
	R6: {id: "R6", colour: Red, edition: HerbWitches, set: 6, prices: Bag{Red1: 7, Red2: 11, Red4: 17}, asks: may(AskDraw, taskBrew)},
	Y5: {id: "Y5", colour: Yellow, edition: HerbWitches, set: 5, prices: Bag{Yellow1: 10, Yellow2: 14, Yellow4: 20}},
	Y6: {id: "Y6", colour: Yellow, edition: HerbWitches, set: 6, prices: Bag{Yellow1: 8, Yellow2: 12, Yellow4: 18}, asks: may(AskPush, taskBrew)},
	P5: {id: "P5", colour: Purple, edition: HerbWitches, set: 5, prices: Bag{Purple1: 9}, asks: may(AskShop, taskChips)},
	P6: {id: "P6", colour: Purple, edition: HerbWitches, set: 6, prices: Bag{Purple1: 16}},
	K5: {id: "K5", colour: Black, edition: HerbWitches, set: 5, prices: Bag{Black1: 10}},
	K6: {id: "K6", colour: Black, edition: HerbWitches, set: 6, prices: Bag{Black1: 9}},
	L5: {id: "L5", colour: Locoweed, edition: HerbWitches, set: 5, prices: Bag{Locoweed1: 8}},
	L6: {id: "L6", colour: Locoweed, edition: HerbWitches, set: 6, prices: Bag{Locoweed1: 10}},
}

var bookNames = game.Names(game.Span(0, NumBooks))

// BookOf is a colour's book in a set, at a table of that size, or NoBook.
func BookOf(colour Colour, set, seats int) (found Book) {
	for book := range NumBooks {
		switch b := &books[book]; {
		case b.colour != colour, b.duel && seats > MinSeats, b.crowd && seats == MinSeats:
		case b.set == set:
			return book
		case b.set == 0:
			found = book
		}
	}
	return found
}

// String is the book's id, such as "B1".
func (b Book) String() string { return books[b].id }

// Colour is the colour whose chips the book governs.
func (b Book) Colour() Colour { return books[b].colour }

// Set is the book's set, or 0 for one that is in every game.
func (b Book) Set() int { return books[b].set }

// Edition is the edition that brings the book.
func (b Book) Edition() Edition { return books[b].edition }

// Price is the cost in coins of one of the book's chips, and 0 for any other.
func (b Book) Price(chip Chip) int { return int(books[b].prices[chip]) }
