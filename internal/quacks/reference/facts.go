// Package reference gives the Quacks' reference its numbers, from the engine.
package reference

import (
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/reference"
)

// highestValue is the least number of values that the table of the box lists.
const highestValue = 4

// Source is the title's reference.Source.
type Source struct{}

// Rules is the title's engine.
func (Source) Rules() game.Rules { return quacks.Rules{} }

// Facts describes the rules of the game that the view belongs to.
func (Source) Facts(view game.View) reference.Facts {
	v := view.(*quacks.View)
	return facts{
		Config: v.Config, fortune: v.Fortune,
		Rounds: quacks.Rounds, ExtraWhiteRound: quacks.ExtraWhiteRound, Limit: quacks.BaseLimit,
		StartingRubies: quacks.StartingRubies, RubyPrice: quacks.RubyPrice, CoinsPerVP: quacks.CoinsPerVP,
		LastStart: quacks.LastStart, LastSpace: quacks.LastSpace, ScoreLap: quacks.ScoreLap,
		Sets: quacks.Sets, Fortunes: v.Deck().Len(),
	}
}

// facts is the data of the templates in assets/quacks/reference.
type facts struct {
	quacks.Config
	fortune quacks.Fortune

	Rounds, ExtraWhiteRound, Limit        int
	StartingRubies, RubyPrice, CoinsPerVP int
	LastStart, LastSpace, ScoreLap        int
	Sets, Fortunes                        int
}

func (f facts) Dealt(topic string) bool { return topic == f.fortune.String() }

func (f facts) Chosen(topic string) bool {
	return slices.ContainsFunc(f.Books[:], func(b quacks.Book) bool { return b.String() == topic })
}

func (f facts) RuleSet() game.RuleSet {
	switch {
	case f.FullRubies != f.AnyChipFlask:
		return ""
	case f.FullRubies:
		return game.Casual
	}
	return game.Rulebook
}

// FirstRound is when a colour goes on sale.
func (facts) FirstRound(name string) (int, error) {
	colour, err := reference.Named(name, game.Span(0, quacks.NumColours))
	return colour.FirstRound(), err
}

// Prices lists a book's prices by value, such as "4 / 8 / 14".
func (facts) Prices(id string) (string, error) {
	book, err := reference.Named(id, game.Span(0, quacks.NumBooks))
	return prices(book), err
}

func prices(book quacks.Book) string {
	var all []string
	for _, chip := range quacks.Coloured {
		if price := book.Price(chip); price > 0 {
			all = append(all, strconv.Itoa(price))
		}
	}
	return strings.Join(all, " / ")
}

type bookInUse struct{ Book, Colour, Prices string }

func (f facts) InUse() (books []bookInUse) {
	for _, colour := range f.OnSale() {
		book := f.Books[colour]
		books = append(books, bookInUse{book.String(), book.Colour().String(), prices(book)})
	}
	return books
}

type priceRow struct {
	Colour string
	Sets   [quacks.Sets]string
}

// PriceList gives the prices of every set, without spaces, so that a row is short.
func (facts) PriceList() (rows []priceRow) {
	for _, colour := range quacks.SetColours() {
		row := priceRow{Colour: colour.String()}
		for i := range row.Sets {
			row.Sets[i] = strings.ReplaceAll(prices(quacks.BookOf(colour, i+1, quacks.MaxSeats)), " ", "")
		}
		rows = append(rows, row)
	}
	return rows
}

func (facts) Space(index int) quacks.Space { return quacks.SpaceAt(index) }

// CoinPoints is what a space's coins buy in the last round.
func (facts) CoinPoints(index int) int { return quacks.SpaceAt(index).Coins / quacks.CoinsPerVP }

type space struct {
	quacks.Space
	Index int
}

func (facts) Track() (track []space) {
	for index := 1; index <= quacks.Spoon; index++ {
		track = append(track, space{quacks.SpaceAt(index), index})
	}
	return track
}

// Tails lists the scores of one lap that a rat tail follows.
func (facts) Tails() string {
	var scores []string
	for score := range quacks.ScoreLap {
		if quacks.TailAfter(score) {
			scores = append(scores, strconv.Itoa(score))
		}
	}
	return strings.Join(scores, ", ")
}

func (facts) TailsBetween(score, highest int) int { return quacks.Tails(score, highest) }

type stock struct {
	Colour string
	Counts []uint8
}

// Box counts the chips of each colour by value.
func (f facts) Box() []stock {
	stocks, box := make([]stock, quacks.NumColours), f.Config.Box()
	for chip, count := range box.Kinds() {
		s := &stocks[chip.Colour()]
		s.Counts = append(s.Counts, make([]uint8, max(highestValue, chip.Value())-len(s.Counts))...)
		s.Colour, s.Counts[chip.Value()-1] = chip.Colour().String(), uint8(count)
	}
	return stocks
}
