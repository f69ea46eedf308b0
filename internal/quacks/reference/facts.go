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
		Sets: v.Edition.Sets(), Fortunes: v.Deck().Len(), PennyVP: quacks.PennyVP, Expanded: v.Edition == quacks.HerbWitches,
	}
}

// facts is the data of the templates in assets/quacks/reference.
type facts struct {
	quacks.Config
	fortune quacks.Fortune

	Rounds, ExtraWhiteRound, Limit        int
	StartingRubies, RubyPrice, CoinsPerVP int
	LastStart, LastSpace, ScoreLap        int
	Sets, Fortunes, PennyVP               int
	Expanded                              bool
}

func (f facts) Dealt(topic string) bool {
	return topic == f.fortune.String() || slices.Contains(game.Names(f.Witches[:]), topic)
}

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
	return prices(book, quacks.HerbWitches), err
}

// Price is what a chip costs whose colour has one book.
func (facts) Price(name string) (int, error) {
	chip, err := reference.Named(name, quacks.Coloured)
	return quacks.BookOf(chip.Colour(), 1, quacks.MinSeats).Price(chip), err
}

func prices(book quacks.Book, edition quacks.Edition) string {
	var all []string
	for _, chip := range quacks.Coloured {
		if price := book.Price(chip); price > 0 && chip.Stock(edition) > 0 {
			all = append(all, strconv.Itoa(price))
		}
	}
	return strings.Join(all, " / ")
}

type bookInUse struct{ Book, Colour, Prices string }

func (f facts) InUse() (books []bookInUse) {
	for _, colour := range f.OnSale() {
		book := f.Books[colour]
		books = append(books, bookInUse{book.String(), book.Colour().String(), prices(book, f.Edition)})
	}
	return books
}

type priceRow struct {
	Colour string
	Sets   [quacks.Sets]string
}

// PriceList gives the prices of the base game's sets, without spaces, so that a row is short.
func (facts) PriceList() (rows []priceRow) {
	for _, colour := range quacks.SetColours() {
		row := priceRow{Colour: colour.String()}
		for i := range row.Sets {
			row.Sets[i] = strings.ReplaceAll(prices(quacks.BookOf(colour, i+1, quacks.MaxSeats), quacks.Base), " ", "")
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

// ChipCount is how many chips the box holds.
func (f facts) ChipCount() int { return new(f.Config.Box()).Len() }

// Values lists the values that the game's chips have.
func (f facts) Values() (values []int) {
	box := f.Config.Box()
	for chip := range box.Kinds() {
		values = append(values, chip.Value())
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// Box counts the chips of each colour, for each of the Values.
func (f facts) Box() (stocks []stock) {
	box := f.Config.Box()
	for _, colour := range f.Colours() {
		row := stock{Colour: colour.String()}
		for _, value := range f.Values() {
			row.Counts = append(row.Counts, box[quacks.ChipOf(colour, value)])
		}
		stocks = append(stocks, row)
	}
	return stocks
}
