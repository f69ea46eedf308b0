package quacks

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
	B1
	B2
	B3
	B4
	R1
	R2
	R3
	R4
	Y1
	Y2
	Y3
	Y4
	P1
	P2
	P3
	P4
	K1
	K2
	// NumBooks is one past the last book.
	NumBooks
)

// Sets is the number of book sets.
const Sets = 4

var bookNames = []string{
	"", "O", "G1", "G2", "G3", "G4", "B1", "B2", "B3", "B4", "R1", "R2", "R3", "R4",
	"Y1", "Y2", "Y3", "Y4", "P1", "P2", "P3", "P4", "K1", "K2",
}

// prices gives each book's price for a chip by its value (Q34).
var prices = [NumBooks][5]uint8{
	O:  {1: 3},
	G1: {1: 4, 2: 8, 4: 14}, G2: {1: 6, 2: 11, 4: 18}, G3: {1: 6, 2: 11, 4: 21}, G4: {1: 4, 2: 8, 4: 14},
	B1: {1: 5, 2: 10, 4: 19}, B2: {1: 5, 2: 10, 4: 19}, B3: {1: 4, 2: 8, 4: 14}, B4: {1: 5, 2: 10, 4: 19},
	R1: {1: 6, 2: 10, 4: 16}, R2: {1: 4, 2: 8, 4: 14}, R3: {1: 5, 2: 9, 4: 15}, R4: {1: 7, 2: 11, 4: 17},
	Y1: {1: 8, 2: 12, 4: 18}, Y2: {1: 9, 2: 13, 4: 19}, Y3: {1: 8, 2: 12, 4: 18}, Y4: {1: 8, 2: 12, 4: 18},
	P1: {1: 9}, P2: {1: 12}, P3: {1: 10}, P4: {1: 11},
	K1: {1: 10}, K2: {1: 10},
}

// SetColours lists the colours that have a book in each set (Q10).
func SetColours() [5]Colour { return [5]Colour{Green, Blue, Red, Yellow, Purple} }

// BookOf is a colour's book in a set from 1 to Sets, at a table of that size.
func BookOf(colour Colour, set, seats int) Book {
	switch {
	case colour == White:
		return NoBook
	case colour == Orange:
		return O
	case colour == Black && seats == MinSeats:
		return K1
	case colour == Black:
		return K2
	}
	return G1 + Book(int(colour-Green)*Sets+set-1)
}

// String is the book's id, such as "B1".
func (b Book) String() string { return bookNames[b] }

// Colour is the colour whose chips the book governs.
func (b Book) Colour() Colour {
	switch b {
	case NoBook:
		return White
	case O:
		return Orange
	}
	return Green + Colour((b-G1)/Sets)
}

// Set is the book's set, or 0 for orange and black, which are in every game.
func (b Book) Set() int {
	if b < G1 || b > P4 {
		return 0
	}
	return int(b-G1)%Sets + 1
}

// Price is the cost in coins of the book's chip of that value, or 0 if there is none.
func (b Book) Price(value int) int { return int(prices[b][value]) }
