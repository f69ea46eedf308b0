package quacks

import (
	"encoding/json"

	"caravan/internal/game"
)

// MarshalText writes the chip's name.
func (c Chip) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a chip's name.
func (c *Chip) UnmarshalText(text []byte) (err error) {
	*c, err = ParseChip(string(text))
	return err
}

// MarshalText writes the card's name.
func (f Fortune) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a card's name.
func (f *Fortune) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFortune(string(text))
	return err
}

// MarshalText writes the face's name.
func (f Face) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a face's name.
func (f *Face) UnmarshalText(text []byte) (err error) {
	*f, err = parseFace(string(text))
	return err
}

// MarshalText writes the book's id.
func (b Book) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a book's id.
func (b *Book) UnmarshalText(text []byte) (err error) {
	*b, err = game.Named[Book](string(text), bookNames)
	return err
}

// MarshalText writes the edition's name.
func (e Edition) MarshalText() ([]byte, error) { return []byte(editionNames[e]), nil }

// UnmarshalText reads an edition's name.
func (e *Edition) UnmarshalText(text []byte) (err error) {
	*e, err = game.Named[Edition](string(text), editionNames)
	return err
}

// MarshalText writes the witch's name.
func (w Witch) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a witch's name.
func (w *Witch) UnmarshalText(text []byte) (err error) {
	*w, err = game.Named[Witch](string(text), witchNames)
	return err
}

// MarshalText writes the metal's name.
func (m Metal) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a metal's name.
func (m *Metal) UnmarshalText(text []byte) (err error) {
	*m, err = parseMetal(string(text))
	return err
}

// MarshalText writes the prompt's name, which is empty for NoPrompt.
func (p Prompt) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a prompt's name.
func (p *Prompt) UnmarshalText(text []byte) (err error) {
	if *p = NoPrompt; len(text) > 0 {
		*p, err = game.Named[Prompt](string(text), promptNames)
	}
	return err
}

func (t task) MarshalText() ([]byte, error) { return []byte(taskNames[t]), nil }

func (t *task) UnmarshalText(text []byte) (err error) {
	*t, err = game.Named[task](string(text), taskNames)
	return err
}

// counts maps each kind of chip that listed holds to its count in the bag.
func (b *Bag) counts(listed Bag) map[Chip]uint8 {
	counts := map[Chip]uint8{}
	for chip := range listed.Kinds() {
		counts[chip] = b[chip]
	}
	return counts
}

type potChipJSON struct {
	Chip Chip  `json:"chip"`
	At   uint8 `json:"at"`
	Idle bool  `json:"idle,omitempty"`
	As   Chip  `json:"as,omitempty"`
}

func (p *Pot) listed() []potChipJSON {
	chips := make([]potChipJSON, p.Len())
	for i, placed := range p.Chips() {
		chips[i] = potChipJSON(placed)
	}
	return chips
}

func (c *Config) namedBooks() map[string]Book {
	books := map[string]Book{}
	for _, colour := range c.OnSale() {
		books[colour.String()] = c.Books[colour]
	}
	return books
}

// namedWitches maps each metal to its witch, if it has one.
func namedWitches(witches [NumMetals]Witch) map[Metal]Witch {
	named := map[Metal]Witch{}
	for metal, witch := range witches {
		if witch != NoWitch {
			named[Metal(metal)] = witch
		}
	}
	return named
}

// playerJSON is the part of a seat that the line protocol and snapshots share.
type playerJSON struct {
	Score    int            `json:"score"`
	Rubies   int            `json:"rubies"`
	Droplet  int            `json:"droplet"`
	Tube     int            `json:"tube"`
	Flask    bool           `json:"flask"`
	Prompt   Prompt         `json:"prompt"`
	Rat      int            `json:"rat"`
	Pot      []potChipJSON  `json:"pot"`
	Bag      map[Chip]uint8 `json:"bag"`
	Aside    []Chip         `json:"aside"`
	Showing  []Chip         `json:"showing"`
	White    int            `json:"white"`
	Limit    int            `json:"limit"`
	Exploded bool           `json:"exploded"`
	Stopped  bool           `json:"stopped"`
	Space    int            `json:"space"`
	Coins    int            `json:"coins"`
	// These are nil in the base game, and never with the expansion.
	Pennies  []Metal        `json:"pennies,omitzero"`
	Bowl     []Chip         `json:"bowl,omitzero"`
	Starters []Chip         `json:"starters,omitzero"`
	Offer    map[Chip]uint8 `json:"offer,omitzero"`
}

func (p *Player) listed(edition Edition) playerJSON {
	out := playerJSON{
		Score: p.Score, Rubies: p.Rubies, Droplet: p.Droplet, Tube: p.Tube, Flask: p.Flask, Prompt: p.Prompt,
		Rat: p.Rat, Pot: p.Pot.listed(), Bag: p.Bag.counts(p.Bag), Aside: p.Aside.Chips(), Showing: p.Showing.Chips(),
		White: p.White, Limit: p.Limit, Exploded: p.Exploded, Stopped: p.Stopped, Space: p.Space, Coins: p.Coins,
	}
	if edition == HerbWitches {
		out.Pennies, out.Bowl, out.Offer = p.Pennies.Metals(), append([]Chip{}, p.Bowl.Chips()...), p.Offer.counts(p.Offer)
		out.Starters = append(append([]Chip{}, p.Starters.Chips()...), p.Picked.Chips()...)
	}
	return out
}

type fieldsJSON struct {
	Round   int             `json:"round"`
	Phase   string          `json:"phase"`
	First   game.Seat       `json:"first"`
	Fortune Fortune         `json:"fortune"`
	Books   map[string]Book `json:"books"`
	Witches map[Metal]Witch `json:"witches,omitempty"`
	Tubes   bool            `json:"tubes"`
	Supply  map[Chip]uint8  `json:"supply"`
	Winners []game.Seat     `json:"winners"`
	Players []playerJSON    `json:"players"`
}

// Fields returns the title's own fields of the line protocol.
func (v *View) Fields() any {
	fields := fieldsJSON{
		Round: v.Round, Phase: v.Step.Phase(), First: v.First, Fortune: v.Fortune, Books: v.namedBooks(),
		Witches: namedWitches(v.Witches), Tubes: v.Tubes, Supply: v.Supply.counts(v.Box()), Winners: v.Winners(),
	}
	for seat := range v.seats {
		fields.Players = append(fields.Players, v.Players[seat].listed(v.Edition))
	}
	return fields
}

type eventJSON struct {
	Type    string  `json:"type"`
	Round   int     `json:"round"`
	Step    string  `json:"step"`
	Seat    int     `json:"seat,omitempty"`
	Source  string  `json:"source,omitempty"`
	Book    Book    `json:"book,omitempty"`
	Fortune Fortune `json:"fortune,omitempty"`
	Witch   Witch   `json:"witch,omitempty"`
	Chip    Chip    `json:"chip,omitempty"`
	As      Chip    `json:"as,omitempty"`
	To      int     `json:"to,omitempty"`
	Chips   []Chip  `json:"chips,omitempty"`
	Face    Face    `json:"face,omitempty"`
	Prompt  Prompt  `json:"prompt,omitempty"`
	Forced  string  `json:"forced,omitempty"`
	Boost   Book    `json:"boost,omitempty"`
	Doubled bool    `json:"doubled,omitempty"`
	Burst   bool    `json:"exploded,omitempty"`
	Covered bool    `json:"covered,omitempty"`
	N       int     `json:"n,omitempty"`
	Total   int     `json:"total,omitempty"`
	Paid    int     `json:"paid,omitempty"`
	Extra   int     `json:"extra,omitempty"`
	From    int     `json:"from,omitempty"`
	At      int     `json:"at,omitempty"`
	White   int     `json:"white,omitempty"`
	Limit   int     `json:"limit,omitempty"`
}

// MarshalJSON writes the event with names for its codes, and without the fields that are zero.
func (e Event) MarshalJSON() ([]byte, error) {
	out := eventJSON{
		Type: e.Type(), Round: e.Round, Step: e.Step.String(), Seat: e.Seat.Number(), Source: e.Source.String(),
		Book: e.Book, Fortune: e.Fortune, Witch: e.Witch, Chip: e.Chip, As: e.As, Chips: e.Chips.Chips(), Face: e.Face,
		Prompt: e.Prompt, Boost: e.Boost, Doubled: e.Doubled, Burst: e.Burst, Covered: e.Covered, N: e.N,
		Total: e.Total, Paid: e.Paid, Extra: e.Extra, From: e.From, At: e.At, White: e.White, Limit: e.Limit,
	}
	if e.Given {
		out.To = e.To.Number()
	}
	if e.Forced != Allowed {
		out.Forced = e.Forced.String()
	}
	return json.Marshal(out)
}
