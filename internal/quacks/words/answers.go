package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// spacesAhead is how far the "spaces" question looks.
const spacesAhead = 6

func (s Speaker) board() []string {
	lines := []string{s.T("quacks.event.round", "Round", s.View.Round, "Rounds", quacks.Rounds, "Who", s.View.First)}
	lines = append(lines, s.fortune()...)
	for _, seat := range s.View.TurnOrder() {
		score := s.T("quacks.tell.score", "Who", seat, "Score", s.Amount(s.View.Players[seat].Score, Points))
		lines = append(lines, sentences(score, s.state(seat), s.standing(seat)))
	}
	return lines
}

func (s Speaker) state(seat game.Seat) string {
	switch player := &s.View.Players[seat]; {
	case player.Exploded:
		return s.T("quacks.tell.exploded")
	case player.Stopped:
		return s.T("quacks.tell.stopped")
	case player.Chosen:
		return s.T("quacks.tell.chosen")
	}
	return ""
}

func (s Speaker) pot(seat game.Seat) []string {
	player := &s.View.Players[seat]
	var chips []string
	for _, placed := range player.Pot.Chips() {
		chip := s.Chip(placed.Chip)
		if placed.As != quacks.NoChip {
			chip = s.T("quacks.tell.copy", "Chip", chip, "Other", s.Chip(placed.As))
		}
		chips = append(chips, s.T("quacks.tell.chip-at", "Chip", chip, "At", int(placed.At)))
	}
	contents := s.T("quacks.tell.pot"+when(len(chips) == 0, "-empty"), "Who", seat, "Chips", chips)
	start := s.T("quacks.tell.start"+when(player.Rat > 0, "-rat"), "Droplet", player.Droplet, "Start", player.Start)
	lines := []string{sentences(contents, start), sentences(s.state(seat), s.standing(seat))}
	return append(lines, s.beside(seat)...)
}

func (s Speaker) bag(seat game.Seat) []string {
	bag := s.View.Players[seat].Bag
	return []string{s.T("quacks.tell.bag"+when(bag.Len() == 0, "-empty"), "Who", seat, "N", s.count("chips", bag.Len()), "Chips", s.heap(bag))}
}

func (s Speaker) player(seat game.Seat) []string {
	player := &s.View.Players[seat]
	tube, pennies := "", ""
	if s.View.Edition == quacks.HerbWitches {
		pennies = s.Pennies(player.Pennies)
	}
	if s.View.Tubes {
		tube = s.T("quacks.tell.tube", "At", player.Tube)
	}
	return []string{
		sentences(
			s.T("quacks.tell.player", "Who", seat, "Score", s.Amount(player.Score, Points), "Rubies", s.Amount(player.Rubies, Rubies)), s.final(seat),
			s.T("quacks.tell.flask"+when(!player.Flask, "-empty")), s.T("quacks.tell.start", "Droplet", player.Droplet), tube, pennies),
		s.T("quacks.tell.owned", "Chips", s.heap(player.Owned())),
	}
}

func (s Speaker) spaces(seat game.Seat) []string {
	from := s.View.Players[seat].Space
	lines := []string{s.T("quacks.tell.spaces", "Who", seat, "At", from, "Pays", s.Space(from))}
	for at := from + 1; at <= min(from+spacesAhead, quacks.Spoon); at++ {
		lines = append(lines, s.T("quacks.tell.ahead", "N", at-from, "Pays", s.Space(at)))
	}
	return lines
}

func (s Speaker) scores() []string {
	var lines []string
	for _, seat := range s.Standings() {
		line := s.T("quacks.tell.score", "Who", seat, "Score", s.Amount(s.View.Players[seat].Score, Points))
		line = sentences(line, s.final(seat))
		if tails := s.View.Tails(seat); tails > 0 {
			line = sentences(line, s.T("quacks.tell.behind", "Tails", s.count("tails", tails)))
		}
		lines = append(lines, line)
	}
	return lines
}

func (s Speaker) fortune() []string {
	return []string{s.T("quacks.event.fortune", "Card", s.Fortune(s.View.Fortune), "Effect", s.FortuneText(s.View.Fortune))}
}

func (s Speaker) books() []string {
	var lines []string
	for _, colour := range s.View.Colours() {
		lines = append(lines, s.book(colour))
	}
	return lines
}

func (s Speaker) book(colour quacks.Colour) string {
	return s.T("quacks.tell.book", "Name", s.Ingredient(colour), "Colour", s.Colour(colour), "Effect", s.Effect(colour))
}

func (s Speaker) shop() []string {
	lines := []string{s.T("quacks.tell.shop")}
	for _, colour := range s.View.OnSale() {
		lines = append(lines, s.stall(colour))
	}
	return lines
}

func (s Speaker) stall(colour quacks.Colour) string {
	if colour == quacks.White {
		return s.T("quacks.refusal.not-for-sale")
	}
	if s.View.Books[colour] == quacks.NoBook {
		return s.T("quacks.refusal.not-in-game", "Chip", s.Colour(colour))
	}
	var offers []string
	for _, chip := range s.View.ChipsOf(colour) {
		offers = append(offers, s.T("quacks.tell.offer"+when(s.View.Supply[chip] == 0, "-sold-out"),
			"Chip", s.Chip(chip), "Price", s.Amount(s.View.Price(chip), Coins), "Left", int(s.View.Supply[chip])))
	}
	return s.T("quacks.tell.stall"+when(!s.View.Unlocked(colour), "-locked"), "Name", s.Ingredient(colour), "Offers", offers, "Round", colour.FirstRound())
}

func (s Speaker) tubes() []string {
	if !s.View.Tubes {
		return []string{s.T("quacks.refusal.no-tubes")}
	}
	var lines []string
	for tube := 1; tube <= quacks.LastTube; tube++ {
		lines = append(lines, s.T("quacks.tell.tube-pays", "At", tube, "What", s.Reward(quacks.TubeReward(tube))))
	}
	for _, seat := range s.View.TurnOrder() {
		lines = append(lines, s.T("quacks.tell.on-tube", "Who", seat, "At", s.View.Players[seat].Tube))
	}
	return lines
}
