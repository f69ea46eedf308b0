package quacks

import (
	"math/bits"

	"caravan/internal/game"
)

// Metal is a kind of penny, and of the witches who take it.
type Metal uint8

// The metals.
const (
	Silver Metal = iota
	Copper
	Gold
	// NumMetals is one past the last metal.
	NumMetals
)

var metalNames = []string{"silver", "copper", "gold"}

func (m Metal) String() string { return metalNames[m] }

// Witches lists the witches who take the metal.
func (m Metal) Witches() (all []Witch) {
	for witch := NoWitch + 1; witch < NumWitches; witch++ {
		if witch.Metal() == m {
			all = append(all, witch)
		}
	}
	return all
}

// PennyVP is what each penny left at the end is worth (Q59).
const PennyVP = 2

// Pennies is a set of metals.
type Pennies uint8

// AllPennies is what each player begins with (Q43).
const AllPennies Pennies = 1<<NumMetals - 1

// Has reports whether the metal's penny is in the set.
func (p Pennies) Has(metal Metal) bool { return p&(1<<metal) != 0 }

// Without is the set less the metal's penny.
func (p Pennies) Without(metal Metal) Pennies { return p &^ (1 << metal) }

// Len counts the pennies.
func (p Pennies) Len() int { return bits.OnesCount8(uint8(p)) }

// Metals lists the pennies, and is never nil.
func (p Pennies) Metals() []Metal {
	metals := []Metal{}
	for metal := range NumMetals {
		if p.Has(metal) {
			metals = append(metals, metal)
		}
	}
	return metals
}

func penniesOf(metals []Metal) (pennies Pennies) {
	for _, metal := range metals {
		pennies |= 1 << metal
	}
	return pennies
}

// Witch is one of the herb witches.
type Witch uint8

// The witches. A seed deals each metal's in this order.
const (
	NoWitch Witch = iota
	LateFlask
	SixChips
	WhitesBack
	NoPenalty
	Upgrade
	DoubleCoins
	FreeCopy
	RubyCoins
	ColourPoints
	BagPoints
	RubyHaul
	CheapRubies
	// NumWitches is one past the last witch.
	NumWitches
)

// witches has a row for each witch. Her effect is in the file of her metal.
var witches = [NumWitches]struct {
	id, name string
	metal    Metal
	asks     asking
	// at is the part of the evaluation in which she asks. The others belong to the brew.
	at part
	// waits is true if she never asks, but comes to the action CallWitch.
	waits bool
	// givesChips is true if she is of no use in the last round.
	givesChips bool
}{
	NoWitch:      {metal: NumMetals},
	LateFlask:    {id: "W1", name: "late-flask", metal: Silver, asks: may(AskWitch, taskBrew)},
	SixChips:     {id: "W2", name: "six-chips", metal: Silver, asks: may(AskSix, taskBrew), waits: true},
	WhitesBack:   {id: "W3", name: "whites-back", metal: Silver, asks: must(AskWhites, taskBrew), waits: true},
	NoPenalty:    {id: "W4", name: "no-penalty", metal: Silver, asks: may(AskWitch, taskPardon), at: partBeforeDie},
	Upgrade:      {id: "W5", name: "upgrade", metal: Copper, asks: may(AskRaise, taskShop), at: partBeforeShop, givesChips: true},
	DoubleCoins:  {id: "W6", name: "double-coins", metal: Copper, asks: may(AskWitch, taskShop), at: partBeforeShop},
	FreeCopy:     {id: "W7", name: "free-copy", metal: Copper, asks: may(AskCopy, taskShop), at: partAfterShop, givesChips: true},
	RubyCoins:    {id: "W8", name: "ruby-coins", metal: Copper, asks: may(AskWitch, taskShop), at: partBeforeShop},
	ColourPoints: {id: "W9", name: "colour-points", metal: Gold, asks: may(AskWitch, taskPoints), at: partAfterPoints},
	BagPoints:    {id: "W10", name: "bag-points", metal: Gold, asks: may(AskWitch, taskPoints), at: partAfterPoints},
	RubyHaul:     {id: "W11", name: "ruby-haul", metal: Gold, asks: may(AskWitch, taskRuby), at: partBeforeRuby},
	CheapRubies:  {id: "W12", name: "cheap-rubies", metal: Gold, asks: may(AskWitch, taskRubies), at: partBeforeRubies},
}

var witchNames = game.Names(game.Span(0, NumWitches))

// String is the witch's name in the notation, such as "late-flask".
func (w Witch) String() string { return witches[w].name }

// Metal is the penny that she takes.
func (w Witch) Metal() Metal { return witches[w].metal }

// Waits reports whether she comes to the action CallWitch. The others ask at their moment.
func (w Witch) Waits() bool { return witches[w].waits }

// Step is when she can be called.
func (w Witch) Step() Step { return tasks[witches[w].asks.task].step }

// LastRound is the last round in which she can be called in a game with that Config.
func (w Witch) LastRound(c *Config) int {
	if witches[w].givesChips || w == CheapRubies && !c.Tubes {
		return Rounds - 1
	}
	return Rounds
}

func (w Witch) cause() Cause { return Cause{Source: FromWitch, Witch: w} }

// Called holds the witch of each metal whom a player has called this round, or NoWitch.
type Called [NumMetals]Witch

// Has reports whether the witch has been called.
func (c Called) Has(witch Witch) bool { return witch != NoWitch && c[witch.Metal()] == witch }

// Affords reports whether the witch is in the game and the seat still has her penny.
func (v *View) Affords(seat game.Seat, witch Witch) bool {
	return witch != NoWitch && v.Witches[witch.Metal()] == witch && v.Players[seat].Pennies.Has(witch.Metal())
}

// Gives is what the witch would give the seat as things stand, if that is a
// matter of points, rubies or coins. Before her moment it is a forecast.
func (v *View) Gives(seat game.Seat, witch Witch) Terms {
	return Terms{Gain: v.goldGain(seat, witch), Coins: v.copperCoins(seat, witch), Penny: true}
}

// willing reports whether the seat meets the witch's conditions, once it is her moment.
func (v *View) willing(seat game.Seat, witch Witch) bool {
	switch {
	case !v.Affords(seat, witch) || v.Round > witch.LastRound(&v.Config):
		return false
	case witch.Metal() == Silver:
		return v.silverWilling(seat, witch)
	case witch.Metal() == Copper:
		return v.copperWilling(seat, witch)
	}
	return v.goldWilling(seat, witch)
}

// offerWitch has the witch whose moment this is ask the seat, if she is willing.
func (r run) offerWitch(seat game.Seat, moment part) {
	for _, witch := range r.Witches {
		if witches[witch].at == moment && r.willing(seat, witch) {
			r.ask(seat, witch.Prompt())
		}
	}
}

func (r run) payPenny(seat game.Seat, witch Witch) {
	p := &r.Players[seat]
	p.Pennies, p.Called[witch.Metal()] = p.Pennies.Without(witch.Metal()), witch
	r.tell(Event{Kind: CalledWitch, Seat: seat, Cause: witch.cause()})
}

// answerWitch settles a yes or no. W4, W11 and W12 go on acting through Called.
func (r run) answerWitch(action Action, witch Witch, terms *Terms) {
	switch p := &r.Players[action.Seat]; {
	case action.Verb == Pass:
	case witch == LateFlask:
		r.undoExplosion(action.Seat)
	case terms.Coins > 0:
		p.Coins += terms.Coins
		r.tell(Event{Kind: GainedCoins, Seat: action.Seat, Cause: witch.cause(), N: terms.Coins, Total: p.Coins})
	default:
		r.pay(action.Seat, terms.Gain, witch.cause())
	}
}

// cashPennies turns the pennies that are left into VP (Q59).
func (r run) cashPennies(seat game.Seat) {
	p := &r.Players[seat]
	if left := p.Pennies.Len(); left > 0 {
		p.Pennies = 0
		r.gainVP(seat, left*PennyVP, left, FromPenny.cause())
	}
}

// dealWitches deals one witch of each metal (Q43).
func dealWitches(seed uint64) (dealt [NumMetals]Witch) {
	stream := game.NewStream(seed, witchesLabel)
	for metal := range NumMetals {
		all := metal.Witches()
		dealt[metal] = all[stream.IntN(len(all))]
	}
	return dealt
}
