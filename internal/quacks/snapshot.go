package quacks

import (
	"encoding/json"

	"caravan/internal/game"
)

// snapshot is a State as saves hold it. Released saves must always open, so no
// field may be renamed or change its meaning, and a new one must be omitted when zero.
type snapshot struct {
	Edition      Edition             `json:"edition,omitempty"`
	Books        map[string]Book     `json:"books"`
	Witches      map[Metal]Witch     `json:"witches,omitempty"`
	Tubes        bool                `json:"tubes"`
	FullRubies   bool                `json:"full_rubies"`
	AnyChipFlask bool                `json:"any_chip_flask"`
	Round        int                 `json:"round"`
	First        game.Seat           `json:"first"`
	Fortune      Fortune             `json:"fortune"`
	Seen         []Fortune           `json:"fortunes_seen"`
	Task         task                `json:"task"`
	Turn         int                 `json:"seats_done"`
	Done         int                 `json:"parts_done"`
	Supply       map[Chip]uint8      `json:"supply"`
	Deck         chanceJSON[Fortune] `json:"deck"`
	Die          chanceJSON[Face]    `json:"die"`
	Players      []seatSnapshot      `json:"players"`
}

type seatSnapshot struct {
	playerJSON
	Start      int              `json:"start"`
	Explosions int              `json:"explosions"`
	Placements int              `json:"placements"`
	Owed       int              `json:"moves_owed"`
	Drawn      bool             `json:"drawn"`
	Fresh      bool             `json:"last_chip_fresh"`
	Offered    bool             `json:"card_offered"`
	Covered    bool             `json:"covered"`
	Chosen     bool             `json:"chosen"`
	WantsChip  bool             `json:"chose_to_draw"`
	Called     map[Metal]Witch  `json:"called,omitempty"`
	Bought     []Chip           `json:"bought,omitempty"`
	Ranked     ranking          `json:"black_rank,omitzero"`
	Before     *checkpointJSON  `json:"before_brewing,omitempty"`
	Draws      chanceJSON[Chip] `json:"draws"`
}

type checkpointJSON struct {
	Score    int     `json:"score"`
	Rubies   int     `json:"rubies"`
	Flask    bool    `json:"flask"`
	Aside    []Chip  `json:"aside"`
	Starters []Chip  `json:"starters,omitempty"`
	Pennies  []Metal `json:"pennies,omitempty"`
}

type chanceJSON[T any] struct {
	Fixed  []T         `json:"fixed,omitempty"`
	Stream game.Stream `json:"stream"`
}

func (c *chance[T]) listed() chanceJSON[T] { return chanceJSON[T]{c.fixed, c.stream} }

func (c chanceJSON[T]) chance() chance[T] { return chance[T]{c.Fixed, c.Stream} }

// Snapshot is the whole state as JSON.
func (p *Position) Snapshot() ([]byte, error) {
	s := &p.state
	out := snapshot{
		Edition: s.Edition, Books: s.namedBooks(), Tubes: s.Tubes, FullRubies: s.FullRubies, AnyChipFlask: s.AnyChipFlask,
		Round: s.Round, First: s.First, Fortune: s.Fortune, Seen: []Fortune{}, Task: s.task, Turn: s.turn, Done: s.done,
		Witches: namedWitches(s.Witches), Supply: s.Supply.counts(s.Box()), Deck: s.deck.listed(), Die: s.die.listed(),
	}
	for card := range NumFortunes {
		if s.Seen.Has(card) {
			out.Seen = append(out.Seen, card)
		}
	}
	for seat := range s.seats {
		out.Players = append(out.Players, s.seatSnapshot(seat))
	}
	return json.Marshal(out)
}

func (s *State) seatSnapshot(seat int) seatSnapshot {
	p := &s.Players[seat]
	out := seatSnapshot{
		playerJSON: p.listed(s.Edition), Start: p.Start, Explosions: p.Explosions, Placements: p.Placements, Owed: p.Owed,
		Drawn: p.Drawn, Fresh: p.Fresh, Offered: p.Offered, Covered: p.Covered, Chosen: p.Chosen,
		WantsChip: s.wantsChip[seat], Draws: s.bags[seat].listed(), Called: namedWitches(p.Called), Bought: p.Bought.Chips(), Ranked: p.ranked,
	}
	if before := p.before; before != (Checkpoint{}) {
		out.Before = &checkpointJSON{before.Score, before.Rubies, before.Flask, before.Aside.Chips(), before.Starters.Chips(), before.Pennies.Metals()}
	}
	return out
}

// Restore reads a Snapshot, and refuses one that the box could not make.
func (Rules) Restore(data []byte) (game.Position, error) {
	return game.Restore(data, func(in *snapshot) (game.Position, error) {
		if err := game.CheckSeats(MinSeats, in.Edition.Seats(), len(in.Players)); err != nil {
			return nil, game.At("players", err)
		}
		return &Position{in.state()}, nil
	})
}

func (in *snapshot) state() State {
	s := State{View: View{
		Config: Config{Edition: in.Edition, Tubes: in.Tubes, FullRubies: in.FullRubies, AnyChipFlask: in.AnyChipFlask},
		Round:  in.Round, Step: tasks[in.Task].step, Over: in.Task == taskOver, First: in.First, Fortune: in.Fortune,
		Supply: bagOfCounts(in.Supply), seats: len(in.Players), task: in.Task, turn: in.Turn, done: in.Done,
	}}
	for colour := range NumColours {
		s.Books[colour] = in.Books[colour.String()]
	}
	s.Witches = witchesOf(in.Witches)
	for _, card := range in.Seen {
		s.Seen.add(card)
	}
	s.deck, s.die = in.Deck.chance(), in.Die.chance()
	for seat := range in.Players {
		one := &in.Players[seat]
		s.Players[seat], s.bags[seat], s.wantsChip[seat] = one.player(), one.Draws.chance(), one.WantsChip
		// From step B on, the starters that are listed are next round's.
		if p := &s.Players[seat]; s.task >= taskChips {
			p.Starters, p.Picked = Pair{}, p.Starters
		}
	}
	return s
}

// player drops whatever does not fit, which Restore then finds as a difference.
func (in *seatSnapshot) player() Player {
	p := Player{
		Score: in.Score, Rubies: in.Rubies, Droplet: in.Droplet, Tube: in.Tube, Flask: in.Flask,
		Explosions: in.Explosions, Bag: bagOfCounts(in.Bag), Aside: bagOf(in.Aside), Starters: pairOf(in.Starters), Pennies: penniesOf(in.Pennies),
		Brew: Brew{
			Showing: bagOf(in.Showing), Prompt: in.Prompt, Rat: in.Rat, Start: in.Start, Space: in.Space,
			White: in.White, Limit: in.Limit, Coins: in.Coins, Owed: in.Owed, Placements: in.Placements,
			Drawn: in.Drawn, Fresh: in.Fresh, Offered: in.Offered, Chosen: in.Chosen, Exploded: in.Exploded,
			Stopped: in.Stopped, Covered: in.Covered,
			Offer: bagOfCounts(in.Offer), Bought: pairOf(in.Bought), Called: witchesOf(in.Called), ranked: in.Ranked,
		},
	}
	for _, placed := range in.Pot[:min(len(in.Pot), LastSpace)] {
		p.Pot.push(PotChip(placed))
	}
	for _, chip := range in.Bowl[:min(len(in.Bowl), bowlSize)] {
		p.Bowl.Add(chip)
	}
	if before := in.Before; before != nil {
		p.before = Checkpoint{before.Score, before.Rubies, before.Flask, bagOf(before.Aside), pairOf(before.Starters), penniesOf(before.Pennies)}
	}
	return p
}

func witchesOf(named map[Metal]Witch) (witches [NumMetals]Witch) {
	for metal, witch := range named {
		witches[metal] = witch
	}
	return witches
}

func bagOf(chips []Chip) (bag Bag) {
	for _, chip := range chips {
		bag[chip]++
	}
	return bag
}

func bagOfCounts(counts map[Chip]uint8) (bag Bag) {
	for chip, count := range counts {
		bag[chip] = count
	}
	return bag
}
