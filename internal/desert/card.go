package desert

import (
	"strconv"

	"caravan/internal/game"
)

// StormCards is the size of the storm deck (D7).
const StormCards = 31

// Card is a storm card.
type Card uint8

// The storm cards. The twelve winds lie between NoCard and Sun; see Wind.
const (
	// NoCard is a card that the table has not seen.
	NoCard  Card = 0
	Sun     Card = 13
	PicksUp Card = 14
	// NumCards is one more than the last Card.
	NumCards Card = 15
)

// LongestWind is the most tiles that one card slides.
const LongestWind = 3

// Wind is the card that slides up to length tiles in a direction.
func Wind(d Direction, length int) Card { return Card(int(d)*LongestWind + length) }

// Cards lists the kinds of storm card.
func Cards() []Card { return game.Span(NoCard+1, NumCards) }

// IsWind reports whether the card slides tiles.
func (c Card) IsWind() bool { return c > NoCard && c < Sun }

// Direction is the way a wind moves the tiles. The hole goes the opposite way.
func (c Card) Direction() Direction { return Direction((c - 1) / LongestWind) }

// Length is the most tiles that a wind slides.
func (c Card) Length() int { return int(c-1)%LongestWind + 1 }

// Copies is how many such cards the deck holds.
func (c Card) Copies() int { return int(boxCards[c]) }

func (c Card) String() string { return cardNames[c] }

var cardNames = func() []string {
	names := []string{Sun: "sun", PicksUp: "picks-up"}
	for c := NoCard + 1; c.IsWind(); c++ {
		names[c] = c.Direction().String() + strconv.Itoa(c.Length())
	}
	return names
}()

// CardCounts counts storm cards by kind.
type CardCounts [NumCards]int8

var boxCards = CardCounts{0, 3, 2, 1, 3, 2, 1, 3, 2, 1, 3, 2, 1, Sun: 4, PicksUp: 3}

// Total is the number of cards counted.
func (c CardCounts) Total() int {
	total := 0
	for _, copies := range c {
		total += int(copies)
	}
	return total
}

// Winds is the number of wind cards counted.
func (c CardCounts) Winds() int { return c.Total() - int(c[Sun]) - int(c[PicksUp]) }

// Gust tells where a wind leaves the hole, and how many tiles it slides (D36, D37).
func (c Card) Gust(hole Cell) (to Cell, tiles int8) {
	upwind := c.Direction().Opposite()
	for int(tiles) < c.Length() && hole.Toward(upwind) != NoCell {
		hole, tiles = hole.Toward(upwind), tiles+1
	}
	return hole, tiles
}
