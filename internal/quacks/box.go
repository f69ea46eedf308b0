package quacks

// Edition is the base game, or the base game with an expansion. What an edition
// holds never changes, since it decides what a seed deals and what a save must count.
type Edition uint8

// The editions.
const (
	Base Edition = iota
	// HerbWitches is the expansion of docs/rules/herb-witches.md.
	HerbWitches
	// NumEditions is one past the last edition.
	NumEditions
)

var editionNames = []string{Base: "base", HerbWitches: "herb-witches", NumEditions: ""}

var editions = [NumEditions]struct{ seats, sets int }{Base: {BaseSeats, Sets}, HerbWitches: {MaxSeats, 6}}

// Seats is the most seats at a table.
func (e Edition) Seats() int { return editions[e].seats }

// Sets is the number of book sets.
func (e Edition) Sets() int { return editions[e].sets }

// SetColours lists the colours whose book is chosen by its set (Q10, Q46).
func (e Edition) SetColours() []Colour {
	if e == Base {
		return SetColours()
	}
	return append(SetColours(), Black, Locoweed)
}

// Has reports whether the game is played with the books and cards of an edition.
func (c *Config) Has(edition Edition) bool { return edition == Base || edition == c.Edition }

// Box is every chip in the game: the whites, and those that its books sell (Q3).
func (c *Config) Box() (box Bag) {
	for chip := NoChip + 1; chip < NumChips; chip++ {
		if chip.Colour() == White || c.Price(chip) > 0 {
			box[chip] = chip.Stock(c.Edition)
		}
	}
	return box
}

// ChipsOf lists the game's kinds of chip of a colour, smallest first.
func (c *Config) ChipsOf(colour Colour) []Chip {
	box := c.Box()
	return chipsWhere(func(chip Chip) bool { return chip.Colour() == colour && box[chip] > 0 })
}

// Colours lists the colours in the game: white, and those on sale.
func (c *Config) Colours() []Colour { return append([]Colour{White}, c.OnSale()...) }

// OnSale lists the colours that have a book in the game.
func (c *Config) OnSale() (sold []Colour) {
	for colour := range NumColours {
		if c.Books[colour] != NoBook {
			sold = append(sold, colour)
		}
	}
	return sold
}

// Price is a chip's cost in coins, and 0 for one that is not for sale.
func (c *Config) Price(chip Chip) int {
	if chip.Stock(c.Edition) == 0 {
		return 0
	}
	return c.listPrice(chip)
}

// listPrice is Price for a chip that is known to be in the box.
func (c *Config) listPrice(chip Chip) int { return c.Books[chip.Colour()].Price(chip) }

// Deck is the game's fortune cards.
func (c *Config) Deck() (deck FortuneSet) {
	for card := range NumFortunes {
		if c.Has(cards[card].edition) {
			deck.add(card)
		}
	}
	return deck
}

// Stock is how many of the chip an edition has.
func (c Chip) Stock(edition Edition) uint8 {
	if edition >= NumEditions {
		return 0
	}
	return chips[c].stock[edition]
}
