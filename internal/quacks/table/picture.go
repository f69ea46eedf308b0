package table

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/quacks"
)

// pot holds the chip on each space, if any.
type pot [quacks.Spoon + 1]quacks.Chip

func (p *pot) chips() []quacks.Chip {
	return slices.DeleteFunc(slices.Clone(p[:]), func(chip quacks.Chip) bool { return chip == quacks.NoChip })
}

// last is the index of the furthest chip, or 0 in an empty pot.
func (p *pot) last() int {
	for at := quacks.LastSpace; at > 0; at-- {
		if p[at] != quacks.NoChip {
			return at
		}
	}
	return 0
}

// picture is the table at one moment of the story. Between two views it is only
// what the events have said so far: its pots are in pots, and what may be done
// is always asked of the latest view.
type picture struct {
	quacks.View
	pots [quacks.MaxSeats]pot
	// told holds the round's events up to this moment.
	told []quacks.Event
}

func pictureOf(view *quacks.View, told []quacks.Event) *picture {
	pic := &picture{View: *view, told: told}
	for seat := range view.Seats() {
		for _, placed := range view.Players[seat].Pot.Chips() {
			pic.pots[seat][placed.At] = placed.Chip
		}
	}
	return pic
}

// after is the picture once the event has happened.
func (pic *picture) after(e quacks.Event) *picture {
	next := new(*pic)
	next.Round, next.Step, next.told = e.Round, e.Step, append(next.told, e)
	switch e.Kind {
	case quacks.RoundBegan:
		next.First, next.Fortune, next.Over, next.told = e.Seat, quacks.NoFortune, false, []quacks.Event{e}
		for seat := range game.Seat(next.Seats()) {
			next.emptyPot(seat, quacks.Brew{Limit: quacks.BaseLimit, Start: next.Players[seat].Droplet}, next.Players[seat].Picked)
		}
	case quacks.FortuneTurned:
		next.Fortune = e.Fortune
	case quacks.Finished:
		next.Step = quacks.StepA
	case quacks.Won:
		next.Over = true
	}
	if e.Seat != game.NoSeat {
		player := &next.Players[e.Seat]
		player.Bag.Add(&player.Showing)
		player.Prompt, player.Showing, player.Chosen = quacks.NoPrompt, quacks.Bag{}, false
		next.brew(e)
		next.gain(e)
	}
	return next
}

// brew follows what an event does to a pot.
func (pic *picture) brew(e quacks.Event) {
	player, chips := &pic.Players[e.Seat], &pic.pots[e.Seat]
	switch e.Kind {
	case quacks.RatPlaced:
		player.Rat, player.Start, player.Space = e.N, e.At, e.At+1
	case quacks.Placed:
		lift(player, e)
		chips[e.At], player.Space, player.White, player.Limit = e.Chip, e.At+1, e.White, e.Limit
		player.Placements++
	case quacks.Overflowed:
		lift(player, e)
		player.Bowl.Add(e.Chip)
		player.White, player.Limit = e.White, e.Limit
		player.Placements++
	case quacks.SetAside:
		lift(player, e)
		player.Aside[e.Chip]++
	case quacks.Showed:
		if e.Witch == quacks.SixChips {
			player.Offer = e.Chips
			for _, chip := range e.Chips.Chips() {
				take(&player.Bag, chip)
			}
		}
	case quacks.Passed:
		if e.Prompt.Witch() == quacks.SixChips {
			closeOffer(player)
		}
	case quacks.Returned:
		pic.takeBack(e)
	case quacks.LimitRaised:
		player.Limit = e.Limit
	case quacks.Exploded:
		player.Exploded, player.Covered = true, e.Covered
		closeOffer(player)
	case quacks.Stopped:
		player.Stopped = true
	case quacks.Restarted:
		for chip, count := range player.Aside.Kinds() {
			player.Bag[chip] += uint8(count) - e.Restored.Aside[chip]
		}
		player.Score, player.Rubies, player.Flask, player.Aside = e.Restored.Score, e.Restored.Rubies, e.Restored.Flask, e.Restored.Aside
		pic.emptyPot(e.Seat, quacks.Brew{Limit: quacks.BaseLimit, Rat: player.Rat, Start: e.At, Offered: true}, e.Restored.Starters)
		player.Pennies = e.Restored.Pennies
	case quacks.Advanced:
		chips[e.From], chips[e.At], player.Space = quacks.NoChip, e.Chip, e.At+1
	}
}

// lift takes the event's chip from where its source says that it was.
func lift(player *quacks.Player, e quacks.Event) {
	switch player.Drawn = true; {
	case e.Book == quacks.G5:
		player.Starters.Remove(e.Chip)
	case e.Witch == quacks.SixChips:
		take(&player.Offer, e.Chip)
	case e.Book == quacks.R2, e.Book == quacks.R6 && e.Kind != quacks.SetAside:
		take(&player.Aside, e.Chip)
	default:
		take(&player.Bag, e.Chip)
	}
}

func closeOffer(player *quacks.Player) {
	player.Bag.Add(&player.Offer)
	player.Offer = quacks.Bag{}
}

func (pic *picture) takeBack(e quacks.Event) {
	player, chips := &pic.Players[e.Seat], &pic.pots[e.Seat]
	switch player.Bag[e.Chip]++; e.From {
	case 0:
		take(&player.Aside, e.Chip)
		return
	case quacks.Spoon:
		player.Bowl.Remove(e.N - 1)
	default:
		chips[e.From] = quacks.NoChip
	}
	player.Space, player.White, player.Limit = max(player.Start, chips.last())+1, e.White, e.Limit
	player.Flask = player.Flask && e.Source != quacks.FromFlask && e.Witch != quacks.LateFlask
	player.Exploded, player.Covered = false, false
}

// gain follows what an event gives or takes.
func (pic *picture) gain(e quacks.Event) {
	player := &pic.Players[e.Seat]
	switch e.Kind {
	case quacks.GainedVP:
		if player.Score = e.Total; e.Source == quacks.FromPenny {
			player.Pennies = 0
		}
	case quacks.GainedRubies, quacks.PaidRubies:
		player.Rubies = e.Total
	case quacks.GainedChip, quacks.Bought:
		pic.Players[e.Receiver()].Bag[e.Chip]++
	case quacks.Kept:
		player.Picked.Add(e.Chip)
	case quacks.CalledWitch:
		player.Pennies, player.Called[e.Witch.Metal()] = player.Pennies.Without(e.Witch.Metal()), e.Witch
	case quacks.GaveUpChip:
		if pic.pots[e.Seat][e.From] = quacks.NoChip; e.From == 0 {
			take(&player.Bag, e.Chip)
		}
		if e.N > 0 {
			player.Picked.Remove(e.Chip)
		}
	case quacks.DropletMoved:
		player.Droplet = e.At
		if pic.Step == quacks.StepFortune && player.Rat == 0 {
			player.Start, player.Space = e.At, e.At+1
		}
	case quacks.TubeMoved:
		player.Tube = e.At
	case quacks.FlaskFilled:
		player.Flask = true
	}
}

func (pic *picture) emptyPot(seat game.Seat, fresh quacks.Brew, starters quacks.Pair) {
	player := &pic.Players[seat]
	for _, chip := range slices.Concat(pic.pots[seat].chips(), player.Bowl.Chips(), player.Starters.Chips()) {
		player.Bag[chip]++
	}
	closeOffer(player)
	for _, chip := range starters.Chips() {
		take(&player.Bag, chip)
	}
	player.Starters = starters
	pic.pots[seat], player.Brew = pot{}, fresh
	player.Space = player.Start + 1
}

// lastOf finds the round's latest event of one of those kinds, for a seat or,
// given game.NoSeat, for any.
func (pic *picture) lastOf(seat game.Seat, kinds ...quacks.EventKind) (quacks.Event, bool) {
	for _, e := range slices.Backward(pic.told) {
		if (seat == game.NoSeat || e.Seat == seat) && slices.Contains(kinds, e.Kind) {
			return e, true
		}
	}
	return quacks.Event{}, false
}

func take(bag *quacks.Bag, chip quacks.Chip) { bag[chip] = max(bag[chip], 1) - 1 }
