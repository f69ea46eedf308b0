package quacks

import (
	"slices"
	"strconv"

	"caravan/internal/game"
)

// mostCount bounds scores, rubies and tails, well above what any scenario can reach.
const mostCount = 1_000_000

// mostShown bounds the chips that are out of a bag to be looked at.
const mostShown = 5

// mostOwed bounds the droplet moves that wait: one of a pair, and one for a black from a tube (Q68).
const mostOwed = 2

// checker keeps the first invariant that does not hold, under its key in a snapshot.
type checker struct{ reader }

func (c *checker) need(key string, holds bool) {
	if !holds {
		c.fail(key, game.Fail("quacks.input.impossible"))
	}
}

func (c *checker) within(key string, value, least, most int) { c.number(key, &value, 0, least, most) }

// Check reports the first broken invariant. A State that passes can be played to its end.
func (s *State) Check() error {
	var c checker
	// Each pass relies on those before it for its indexes to be in range.
	s.checkTable(&c)
	for _, pass := range [...]func(*State, *checker, game.Seat){(*State).checkPlayer, (*State).checkPot, (*State).checkHerbs, (*State).checkTurn} {
		for seat := game.Seat(0); int(seat) < s.seats && c.err == nil; seat++ {
			c.prefix = "players." + strconv.Itoa(int(seat)) + "."
			pass(s, &c, seat)
		}
	}
	c.prefix = ""
	if c.err == nil {
		s.checkChips(&c)
		c.need("task", !s.Brewing() || s.anyChoosing())
	}
	return c.err
}

func (s *State) checkTable(c *checker) {
	c.within("players", s.seats, MinSeats, s.Edition.Seats())
	c.within("round", s.Round, 1, Rounds)
	c.within("first", s.First.Number(), 1, s.seats)
	for colour, book := range s.Books {
		c.need("books", book == BookOf(Colour(colour), max(book.Set(), 1), s.seats) && s.Has(books[book].edition))
	}
	for metal, witch := range s.Witches {
		c.need("witches", s.Edition == Base && witch == NoWitch || s.Edition == HerbWitches && witch.Metal() == Metal(metal))
	}
	c.need("fortune", s.Fortune == NoFortune || s.Seen.Has(s.Fortune))
	c.need("fortunes_seen", s.Seen.Len() <= s.Round && s.Seen&^s.Deck() == 0)
	c.need("deck", strayCard(s.Deck()&^s.Seen, s.deck.fixed) < 0)
	c.need("die", !slices.Contains(s.die.fixed, NoFace))
	c.need("task", s.Step == tasks[s.task].step && s.Over == (s.task == taskOver) && !s.idle(s.task))
	c.need("task", !s.Over || s.Round == Rounds)
	if parts := len(s.parts()); parts > 0 {
		c.within("seats_done", s.turn, 0, s.seats-1)
		c.within("parts_done", s.done, 1, parts)
	} else {
		c.need("task", s.turn == 0 && s.done == 0)
	}
}

func (s *State) checkPlayer(c *checker, seat game.Seat) {
	p := &s.Players[seat]
	c.within("score", p.Score, 0, mostCount)
	c.within("rubies", p.Rubies, 0, mostCount)
	c.within("rat", p.Rat, 0, mostCount)
	c.within("placements", p.Placements, 0, mostCount)
	c.within("explosions", p.Explosions, 0, s.Round)
	c.need("explosions", p.Explosions < s.Round || s.Step >= StepA)
	c.within("droplet", p.Droplet, 0, LastStart)
	c.within("tube", p.Tube, 0, LastTube)
	c.within("start", p.Start, 0, LastStart)
	c.within("space", p.Space, 1, Spoon)
	c.within("limit", p.Limit, BaseLimit, RaisedLimit)
	c.within("moves_owed", p.Owed, 0, mostOwed)
	c.within("before_brewing.score", p.before.Score, 0, p.Score)
	c.within("before_brewing.rubies", p.before.Rubies, 0, mostCount)
	c.need("tube", s.Tubes || p.Tube == 0)
	c.need("rat", s.Round > 1 || p.Rat == 0)
	c.need("draws", !slices.Contains(s.bags[seat].fixed, NoChip))
	box := s.Box()
	for chip := range NumChips {
		c.need("bag", p.Bag[chip] <= box[chip])
		c.need("showing", p.Showing[chip] <= box[chip])
		c.need("aside", p.Aside[chip] <= box[chip] && (p.Aside[chip] == 0 || s.SetsAside(chip) || s.Books[Red] == R6 && s.Brewing() && !p.Stopped))
		c.need("offer", p.Offer[chip] <= box[chip])
		c.need("before_brewing.aside", p.before.Aside[chip] <= box[chip] && (!s.Brewing() || p.before.Aside[chip] <= p.Aside[chip]))
	}
}

func (s *State) checkPot(c *checker, seat game.Seat) {
	p := &s.Players[seat]
	reach, white := p.Start, 0
	for _, placed := range p.Pot.Chips() {
		c.need("pot", placed.Chip != NoChip && int(placed.At) > reach && placed.At <= LastSpace)
		c.need("pot", s.task > taskFortune && (!placed.Idle || s.Fortune.Asks() == AskPlace && s.task > taskBrew))
		reach = int(placed.At)
		if placed.Chip.Colour() == White {
			white += placed.Chip.Value()
		}
	}
	for _, chip := range p.Bowl.Chips() {
		c.need("bowl", chip != NoChip && s.HasBowl() && p.Full())
		if chip.Colour() == White {
			white += chip.Value()
		}
	}
	c.need("white", p.White == white)
	// Once step B has begun, purples may have taken chips out of the pot.
	c.need("space", p.Space == reach+1 || s.task >= taskChips && p.Space > reach)
	start := min(p.Droplet+p.Rat, LastStart)
	c.need("start", p.Start == start || s.Step > StepBrew && p.Start < start)
	c.need("limit", s.Step > StepBrew || p.Limit == s.limit(p))
	// A card can spare a pot, and a yellow that R6 owes can raise the limit of one that has exploded.
	spared, raised := s.Fortune.Asks() == AskRestart || s.Fortune.Asks() == AskPlace, s.Books[Red] == R6 && white > BaseLimit
	c.need("exploded", p.Exploded == (white > p.Limit) || !p.Exploded && spared || p.Exploded && raised)
	c.need("covered", !p.Covered || p.Exploded && s.Books[Blue] == B2)
	c.need("last_chip_fresh", !p.Fresh || p.Pot.Len() > 0 && p.Drawn && !p.Stopped)
	served := (int(seat-s.First)+s.seats)%s.seats < s.turn
	coins := track[p.Space].Coins
	switch {
	case p.Prompt == P5.Prompt():
		c.need("coins", p.Coins == s.PurpleCoins(seat))
	case p.Called[Copper] != NoWitch && p.Prompt == PromptShop:
		c.within("coins", p.Coins, 0, 2*coins+W8Coins*p.Rubies)
	case p.Prompt == PromptTube && s.Step == StepE, p.Prompt == FreeCopy.Prompt():
		c.need("coins", p.Coins == 0)
	default:
		c.need("coins", p.Coins == 0 || p.Coins == coins && (s.Step == StepD && (served || p.Prompt.Invites()) || s.Step == StepE && !served))
	}
}

// checkHerbs covers what the expansion adds to a seat.
func (s *State) checkHerbs(c *checker, seat game.Seat) {
	p, box := &s.Players[seat], s.Box()
	c.need("pennies", s.Edition == HerbWitches || p.Pennies|p.before.Pennies == 0)
	for metal, witch := range p.Called {
		c.need("called", witch == NoWitch || witch == s.Witches[metal] && !p.Pennies.Has(Metal(metal)))
	}
	for _, placed := range p.Pot.Chips() {
		copies := placed.Chip == Locoweed1 && s.Books[Locoweed] == L6 && box[placed.As] > 0
		c.need("pot", placed.As == NoChip || copies && placed.As.Colour() != White && placed.As != Locoweed1)
	}
	c.need("offer", p.Offer == Bag{} || p.Called.Has(SixChips) && s.Brewing() && p.Prompt != NoPrompt && !p.Exploded && len(p.Offer.Chips()) <= W2Chips)
	c.need("starters", p.Starters == Pair{} || s.Books[Green] == G5 && s.task <= taskBrew && !p.Stopped && !p.Exploded)
	c.need("starters", p.Picked == Pair{} || s.Books[Green] == G5 && s.Round < Rounds)
	held, owned := p.Pot.Bag(), p.Owned()
	for _, chip := range p.Picked.Chips() {
		c.need("starters", p.Picked.Count(chip) <= int(held[chip]))
	}
	for _, chip := range p.before.Starters.Chips() {
		c.need("before_brewing.starters", s.Books[Green] == G5 && (!s.Brewing() || p.before.Starters.Count(chip)+int(p.before.Aside[chip]) <= int(owned[chip])))
	}
	c.need("before_brewing.aside", s.Books[Red] == R2 || p.before.Aside == Bag{})
	copying := s.Round < Rounds && s.Affords(seat, FreeCopy) && (p.Prompt == FreeCopy.Prompt() || p.Prompt == PromptTube && s.partInHand() == partShop)
	c.need("bought", p.Bought == Pair{} || copying && p.Bought[0] != p.Bought[1])
	c.need("black_rank", p.ranked == ranking{} || s.Books[Black] == K6 && s.task >= taskChips)
}

// checkTurn makes sure that the seat is asked only what the rules could ask of it now.
func (s *State) checkTurn(c *checker, seat game.Seat) {
	p := &s.Players[seat]
	if s.Brewing() {
		c.need("stopped", !p.Stopped || p.Prompt == NoPrompt && !p.Chosen)
		c.need("stopped", p.Stopped || p.Prompt != NoPrompt || s.canBrew(seat))
		c.need("exploded", !p.Exploded || p.Stopped || slices.Contains([]Question{AskRestart, AskWitch, AskLeftover, AskPush}, p.Prompt.Asks()))
	} else {
		c.need("stopped", p.Stopped == (s.task > taskBrew))
		c.need("prompt", (p.Prompt != NoPrompt) == (seat == s.Asked()))
	}
	// With the expansion, another seat's open action can raise a prompt while this one waits (Q65).
	quiet := s.Asked() == game.NoSeat || s.Edition == HerbWitches && p.Prompt == NoPrompt
	c.need("chosen", !p.Chosen || s.Lockstep() && quiet && (s.CanStop(seat) || s.wantsChip[seat]))
	c.need("chose_to_draw", !s.wantsChip[seat] || p.Chosen && s.CanDraw(seat))
	c.need("moves_owed", p.Owed == 0 || p.Prompt == PromptTube)
	shows := p.Prompt.Asks() == AskPlace || p.Prompt.Asks() == AskUpgrade
	c.need("showing", shows == (p.Showing != Bag{}) && len(p.Showing.Chips()) <= mostShown)
	if p.Prompt == NoPrompt || c.err != nil {
		return
	}
	asks := prompts[p.Prompt]
	if p.Prompt == PromptTube {
		c.need("prompt", slices.Contains([]task{taskFortune, taskDie, taskChips, taskSeven}, s.task) || s.Books[Black] == K5 && s.task >= taskShop)
	} else {
		c.need("prompt", asks.task == s.task)
	}
	c.need("prompt", asks.Fortune == NoFortune || asks.Fortune == s.Fortune)
	c.need("prompt", asks.Book == NoBook || asks.Book == s.Books[asks.Book.Colour()])
	c.need("prompt", asks.Witch == NoWitch || p.Called.Has(asks.Witch) && asks.Witch.Waits() || p.Prompt.Invites() && s.willing(seat, asks.Witch))
	c.need("prompt", !p.Prompt.Invites() || witches[asks.Witch].at == s.partInHand())
	c.need("prompt", p.Prompt != PromptShop || s.partInHand() == partShop)
	c.need("prompt", p.Prompt != PromptAside || p.Exploded)
	c.need("prompt", !shows || !p.Full() || s.HasBowl() && s.task == taskLastChips)
	c.need("prompt", s.Round < Rounds || asks.question != AskShop && asks.question != AskStarter && (p.Prompt != PromptExploded || s.coinsMayPay(seat)))
	c.need("prompt", !s.Brewing() || p.Drawn)
	c.need("prompt", len(s.Answers(seat, nil)) > 1)
}

// checkChips makes sure that every chip of the box is somewhere, once (T21).
func (s *State) checkChips(c *checker) {
	var counts [NumChips]int
	for seat := range s.seats {
		for chip, count := range s.Players[seat].Owned() {
			counts[chip] += int(count)
		}
	}
	for chip, count := range s.Box() {
		if found := counts[chip] + int(s.Supply[chip]); found != int(count) {
			c.fail("supply", game.Fail("quacks.input.chip-count", "Word", Chip(chip).String(), "Found", found, "Most", count))
		}
	}
}
