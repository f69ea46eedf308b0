package bot

import (
	"slices"

	"caravan/internal/desert"
	"caravan/internal/game"
)

// cause is one true thing that is worse after a course than after the best.
type cause struct {
	game.Message
	topic topic
	// weight is roughly its price in actions. It picks among the causes, and is never shown.
	weight float64
}

// topic is what a cause is about.
type topic uint8

const (
	ofPace topic = iota
	ofWater
	ofSand
	ofGear
	ofParts
	ofClues
	ofStorm
)

// contrast finds the heaviest cause between the ends of two courses.
type contrast struct {
	start       *desert.View
	best, other side
	heaviest    cause
}

// side is the end of a course, surveyed.
type side struct {
	*desert.View
	survey
	last desert.Action
	odds Odds
	// dug is the tile that the course ends by excavating, or NoCell.
	dug desert.Cell
	// spare is the actions left after the course, and settled is true if none will be spent.
	spare   int
	settled bool
}

func sideOf(c *course) (s side) {
	s = side{View: &c.end, last: c.last(), odds: OddsFor(&c.end), dug: desert.NoCell, spare: int(c.end.ActionsLeft)}
	s.look(s.View)
	if s.last.Verb == desert.Excavate {
		s.dug = s.Players[s.Turn].At
	}
	s.spare -= count(s.last.Verb == desert.Excavate || s.last.Verb == desert.Peek)
	s.settled = s.last.Verb == desert.End || s.last.Verb == desert.Storm ||
		s.last.Verb == desert.Excavate && s.spare == 0 && !s.springs.Has(s.dug) && s.Players[s.Turn].Gear[desert.TimeThrottle] == 0
	return s
}

// causeOf is why a course is worse than the best, by so many actions. Where nothing
// that can be counted is worse, it owns up to an estimate.
func causeOf(v *desert.View, best, other *course, loss float64) cause {
	c := contrast{start: v, best: sideOf(best), other: sideOf(other)}
	if best.end.Outcome == desert.Won && other.end.Outcome != desert.Won {
		return cause{Message: game.Say("desert.worse.grounded"), topic: ofParts}
	}
	c.risks()
	c.water()
	c.sand()
	// Gear that only the judge would go on to spend is not the move's fault.
	c.gear(!other.supposed || other.actions[0].Verb == desert.Play)
	c.work()
	c.places()
	switch {
	case c.heaviest.ID != "":
		return c.heaviest
	case loss < lossNoise:
		return cause{Message: game.Say("desert.worse.level")}
	}
	return cause{Message: game.Say("desert.worse.estimate", "Loss", tenths(loss))}
}

func (c *contrast) note(about topic, weight float64, id string, args ...any) {
	if weight > c.heaviest.weight {
		c.heaviest = cause{game.Say("desert.worse."+id, args...), about, weight}
	}
}

// risks compares what the storm cards may bring.
func (c *contrast) risks() {
	a, b := &c.best, &c.other
	gap := func(better, worse float64) float64 { return float64(inHundred(worse) - inHundred(better)) }
	if cards := nextCard(b.View); b.last.Verb == desert.Storm && parched(b.View) > 0 && parched(a.View) == 0 {
		risk := float64(cards[desert.Sun]) / float64(cards.Total())
		c.note(ofWater, 100*risk, "next-card", "Who", b.odds.Thirstiest[0], "Worse", inHundred(risk))
	}
	// A risk that water or gear in hand could still lower is not the course's own.
	if b.settled && b.odds.Loss > a.odds.Loss && inHundred(1-survival(b.View).float()) == inHundred(b.odds.Loss) {
		thirst, loss := gap(a.odds.Thirst, b.odds.Thirst), gap(a.odds.Loss, b.odds.Loss)
		figures := []any{"Worse", inHundred(b.odds.Loss), "Better", inHundred(a.odds.Loss)}
		switch {
		case thirst > 0 && 2*thirst >= loss:
			c.note(ofWater, 1+thirst/2, "thirst", "Who", b.odds.Thirstiest[0], "Worse", inHundred(b.odds.Thirst), "Better", inHundred(a.odds.Thirst))
		case loss > 0 && b.Supply < a.Supply:
			c.note(ofSand, 1+loss/2, "sand-out", append(figures, "Supply", int(b.Supply))...)
		case loss > 0:
			c.note(ofStorm, 1+loss/2, "lost", figures...)
		}
	}
	c.note(ofStorm, 1.1*float64(b.CardsLeft-a.CardsLeft), "cards", "Worse", int(b.CardsLeft), "Better", int(a.CardsLeft))
	if c.start.Peeking > 0 {
		if len(b.odds.Thirstiest) > 0 {
			c.note(ofStorm, gap(a.odds.Sun, b.odds.Sun)/25, "sun", "Worse", inHundred(b.odds.Sun), "Better", inHundred(a.odds.Sun))
		}
		c.note(ofStorm, gap(a.odds.Rise, b.odds.Rise)/30, "rise", "Worse", inHundred(b.odds.Rise), "Better", inHundred(a.odds.Rise))
	}
	if deck := a.Deck(); a.last.Verb == desert.Peek && b.last.Verb != desert.Peek && deck[desert.Sun]+deck[desert.PicksUp] > 0 {
		c.note(ofStorm, 1.2, "unseen", "Bad", int(deck[desert.Sun]+deck[desert.PicksUp]), "Cards", a.DeckSize())
	}
}

func teamWater(v *desert.View) (water int) {
	for _, player := range v.Team() {
		water += int(player.Water)
	}
	return water
}

func (c *contrast) water() {
	a, b := &c.best, &c.other
	c.note(ofWater, 1.6*float64(teamWater(a.View)-teamWater(b.View)), "water", "Worse", teamWater(b.View), "Better", teamWater(a.View))
	for seat := range game.Seat(a.NumSeats) {
		better, worse := int(a.Players[seat].Water), int(b.Players[seat].Water)
		if b.Sheltered(seat) {
			continue
		}
		if a.Sheltered(seat) && (b.settled || b.spare == 0 || seat != b.Turn && b.Players[b.Turn].Role != desert.Navigator) && b.odds.Sun > 0 {
			c.note(ofWater, 1+b.odds.Sun*float64(7-worse), "exposed", "Who", seat, "Water", worse, "Sun", inHundred(b.odds.Sun))
		}
		// Water that is still at hand on the same tile is not missed.
		if better > worse && !canDrink(b.View, seat) {
			c.note(ofWater, float64(dryness[worse]-dryness[better])/15, "dry", "Who", seat, "Worse", worse, "Better", better)
		}
	}
	gain := func(s *side) int {
		switch {
		case !s.springs.Has(s.dug):
			return 0
		case s.SharedWells:
			return yield(s.View, desert.AllCells)
		}
		return yield(s.View, s.dug.Set())
	}
	switch {
	case gain(a) > 0 && !b.springs.Has(b.dug):
		wells, marks := a.hiddenWells, a.marks.Len()
		if !a.marks.Has(a.dug) {
			wells, marks = 1, 1
		}
		c.note(ofWater, 1+float64(gain(a)*wells)/float64(marks), "no-well", "Cell", a.dug.String(), "Wells", wells, "Marks", marks, "Water", gain(a))
	case b.springs.Has(b.dug) && gain(b) < gain(a):
		c.note(ofWater, 1.5*float64(gain(a)-gain(b)), "small-well", "Cell", b.dug.String(), "Worse", gain(b), "Better", gain(a))
	case b.springs.Has(b.dug) && !a.springs.Has(a.dug) && gain(b) < desert.WaterGain*b.Seats():
		c.note(ofWater, 1+float64(desert.WaterGain*b.Seats()-gain(b))/2, "early-well", "Cell", b.dug.String(), "Worse", gain(b), "Most", desert.WaterGain*b.Seats())
	}
}

// canDrink reports whether a teammate with more water could give the seat some.
func canDrink(v *desert.View, seat game.Seat) bool {
	for other := range game.Seat(v.NumSeats) {
		if v.Players[other].Water > v.Players[seat].Water && v.Refuse(desert.Act(other, desert.GiveWater).With(seat)) == desert.Allowed {
			return true
		}
	}
	return false
}

func (c *contrast) sand() {
	a, b := &c.best, &c.other
	// Actions still in hand could dig the difference away.
	if more := int(a.Supply-b.Supply) - count(!b.settled)*max(b.spare-a.spare, 0); more > 0 {
		c.note(ofSand, float64(more)*(0.5+8/float64(b.Supply+4)), "supply", "Worse", int(b.Supply), "Better", int(a.Supply))
	}
	for seat := range game.Seat(a.NumSeats) {
		if b.Buried(seat) && !a.Buried(seat) {
			c.note(ofSand, 1.5, "buried", "Who", seat, "Cell", b.Players[seat].At.String())
		}
	}
	for cell := range ((a.parts | a.pad.Set()) & b.Blocked() &^ a.Blocked()).All() {
		c.note(ofSand, 1.4, "blocked", "Cell", cell.String(), "Pad", cell == a.pad, "Sand", int(b.Board[cell].Sand))
	}
}

// held counts the team's cards of a kind, less one that the course ends by playing.
func (s *side) held(gear desert.Gear) (cards int) {
	for _, player := range s.Team() {
		cards += int(player.Gear[gear])
	}
	return cards - count(s.last.Verb == desert.Play && s.last.Gear == gear && reveals(s.last))
}

func (c *contrast) gear(spending bool) {
	a, b := &c.best, &c.other
	for gear := range desert.NumGear {
		switch {
		case !spending || b.held(gear) >= a.held(gear):
		case gear == desert.DuneBlaster && b.Supply > a.Supply:
			c.note(ofGear, 2.6, "blasted", "Sand", int(b.Supply-a.Supply))
		case gear == desert.SolarShield && b.odds.Sun < 0.5:
			c.note(ofGear, 2.6, "shielded", "Sun", inHundred(b.odds.Sun))
		case gear == desert.WaterReserve && teamWater(b.View) > teamWater(a.View):
			c.note(ofGear, 2.6, "drained", "Water", teamWater(b.View)-teamWater(a.View))
		default:
			c.note(ofGear, 2.6, "spent", "Gear", gearName(gear))
		}
		for seat := range game.Seat(a.NumSeats) {
			if a.held(gear) == b.held(gear) && a.Players[seat].Gear[gear] > max(b.Players[seat].Gear[gear], c.start.Players[seat].Gear[gear]) {
				c.note(ofGear, 0.45, "unhanded", "Who", seat, "Gear", gearName(gear))
			}
		}
	}
	if a.last.Verb == desert.Play && reveals(a.last) && b.last != a.last && b.dug != a.last.Cell {
		c.note(ofGear, 0.9, "unscoped", "Cell", a.last.Cell.String(), "Sand", int(b.Board[a.last.Cell].Sand))
	}
}

// work compares what gets done, and the actions that it takes.
func (c *contrast) work() {
	a, b := &c.best, &c.other
	for part, at := range b.Parts {
		if at.OnBoard() && a.Parts[part] == desert.Collected && b.dug != at {
			c.note(ofParts, 3, "part-left", "Part", partName(desert.Part(part)), "Cell", at.String())
		}
	}
	if b.last.Verb == desert.End && b.spare > count(a.last.Verb == desert.End)*a.spare {
		c.note(ofPace, 1.2*float64(b.spare), "idle", "Count", b.spare)
	}
	if a.dug == desert.NoCell {
		return
	}
	switch slower := a.spare - b.spare; {
	case a.dug == b.dug:
		c.note(ofPace, 1.3*float64(slower), "slower", "Cell", a.dug.String(), "Count", slower)
		return
	case b.dug != desert.NoCell:
		c.note(ofPace, float64(slower), "later", "Cell", b.dug.String(), "Count", slower)
	case !b.settled:
		return
	}
	switch {
	case a.parts.Has(a.dug):
		c.note(ofParts, 2, "part-covered", "Part", partName(a.PartsAt(a.dug)[0]), "Cell", a.dug.String())
	case b.leads.Has(b.dug):
	case a.wanted.Has(a.dug):
		c.note(ofClues, 2, "wanted", "Cell", a.dug.String())
	case a.leads.Has(a.dug):
		c.note(ofClues, 2, "unexplored", "Cell", a.dug.String(), "Needed", a.missing, "Tiles", a.unknown.Len())
	case a.Board[a.dug].Tile.GivesGear() && a.GearDeck.Len() > 0:
		c.note(ofClues, 2, "no-gear", "Cell", a.dug.String())
	}
}

// tilesTo is the steps from a cell to the nearest of some others, sand aside.
func tilesTo(from desert.Cell, cells desert.Cells) (steps int) {
	for reached := from.Set(); reached&cells == 0; reached = reached.Grown(false) {
		steps++
	}
	return steps
}

// places compares where the pawns stand for what comes next.
func (c *contrast) places() {
	a, b := &c.best, &c.other
	for seat := range game.Seat(a.NumSeats) {
		better, worse := a.Players[seat].At, b.Players[seat].At
		if better == worse {
			continue
		}
		// Actions still in hand could walk the difference.
		slack := count(seat == b.Turn && !b.settled) * max(b.spare-a.spare, 0)
		farther := func(about topic, each float64, goal string, ours, theirs desert.Cells) {
			if ours != 0 && theirs != 0 {
				near, far := tilesTo(better, ours), tilesTo(worse, theirs)
				c.note(about, each*float64(far-near-slack), "farther", "Who", seat, "Goal", game.Say("desert.worse.goal."+goal), "Count", far, "Better", near)
			}
		}
		thirst := 1 / float64(1+b.Players[seat].Water)
		if a.parts == b.parts {
			farther(ofParts, 0.7, "part", a.parts, b.parts)
		}
		farther(ofParts, 0.15+0.85*float64(count(a.leads == 0)), "pad", a.pad.Set(), b.pad.Set())
		farther(ofClues, 0.6, "lead", a.leads&^a.dug.Set(), b.leads&^b.dug.Set())
		farther(ofWater, 1.2*thirst, "spring", a.springs, b.springs)
		farther(ofWater, 0.2+thirst, "tunnel", a.Tunnels(), b.Tunnels())
		if carrier := a.SeatOf(desert.WaterCarrier); carrier == seat {
			farther(ofWater, 0.5, "well", a.wells, b.wells)
		} else if carrier != game.NoSeat {
			farther(ofWater, thirst, "carrier", a.Players[carrier].At.Set(), b.Players[carrier].At.Set())
		}
		around := func(s *side, at desert.Cell) int {
			return (at.Set().Grown(false) & s.leads &^ at.Set() &^ s.dug.Set()).Len()
		}
		c.note(ofClues, 0.25*float64(around(a, better)-around(b, worse)), "few-leads", "Who", seat, "Count", around(b, worse), "Better", around(a, better))
		if !b.Tunnels().Has(worse) {
			c.note(ofPace, 0.3*float64(b.hits(worse)-a.hits(better))/3, "windy", "Who", seat, "Worse", b.hits(worse), "Better", a.hits(better), "Cards", b.DeckSize())
		}
	}
	if open := b.Blocked() &^ a.Blocked(); open != 0 {
		c.note(ofSand, 0.4, "closed", "Cell", open.First().String())
	}
	if clean := a.leads & b.Sandy() &^ a.Sandy(); clean != 0 && !slices.Contains([]desert.Cell{a.dug, b.dug}, clean.First()) {
		c.note(ofSand, 0.42, "covered", "Cell", clean.First().String())
	}
}

// hits counts the cards of the pile that would blow sand onto a tile, if drawn next.
func (s *side) hits(cell desert.Cell) (cards int) {
	for i, copies := range s.Deck() {
		if card := desert.Card(i); card.IsWind() {
			_, tiles := card.Gust(s.Hole)
			for at := s.Hole; tiles > 0; tiles-- {
				at = at.Toward(card.Direction().Opposite())
				cards += int(copies) * count(at == cell)
			}
		}
	}
	return cards
}
