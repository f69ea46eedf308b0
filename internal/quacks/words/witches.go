package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// Witch names a witch.
func (s Speaker) Witch(witch quacks.Witch) string { return s.T("quacks.witch." + witch.String()) }

// WitchText tells what a witch does, and when.
func (s Speaker) WitchText(witch quacks.Witch) string {
	return s.T("quacks.witch-text." + witch.String())
}

// WitchBrief tells what a witch does in one short line.
func (s Speaker) WitchBrief(witch quacks.Witch) string {
	return s.T("quacks.witch-brief." + witch.String())
}

// Metal names a penny's metal.
func (s Speaker) Metal(metal quacks.Metal) string { return s.T("quacks.metal." + metal.String()) }

// Pennies tells which pennies are held.
func (s Speaker) Pennies(pennies quacks.Pennies) string {
	var metals []string
	for _, metal := range pennies.Metals() {
		metals = append(metals, s.Metal(metal))
	}
	return s.T("quacks.tell.pennies"+when(len(metals) == 0, "-none"), "Metals", metals)
}

// Offer is the points, rubies or coins that the witch would give the seat, and empty if she gives none.
func (s Speaker) Offer(seat game.Seat, witch quacks.Witch) string {
	terms := s.View.Gives(seat, witch)
	if terms.Coins > 0 {
		return s.Amount(terms.Coins, Coins)
	}
	return s.Reward(terms.Gain)
}

// call labels the action or the answer that calls a witch.
func (s Speaker) call(seat game.Seat, witch quacks.Witch) string {
	what := s.Offer(seat, witch)
	if what == "" {
		what = s.Witch(witch)
	}
	return s.T("quacks.move.call", "What", what)
}

// pair labels the answers about two chips: W3's whites, or W5's last two.
func (s Speaker) pair(a quacks.Action, terms quacks.Terms) string {
	last, earlier := s.View.Players[a.Seat].LatestWhites()
	switch {
	case a.Verb == quacks.ChooseLast:
		return s.T("quacks.move.return-last", "Chip", s.Chip(last))
	case a.Verb == quacks.ChooseEarlier:
		return s.T("quacks.move.return-earlier", "Chip", s.Chip(earlier))
	case terms.Penny:
		return s.T("quacks.move.swap-both", "Chips", s.gains(terms.Gain))
	}
	return s.T("quacks.move.return-both")
}

func (s Speaker) witches() []string {
	if s.View.Edition == quacks.Base {
		return []string{s.T("quacks.refusal.no-witches")}
	}
	var lines []string
	for _, witch := range s.View.Witches {
		var holders []game.Seat
		for _, seat := range s.View.TurnOrder() {
			if s.View.Affords(seat, witch) {
				holders = append(holders, seat)
			}
		}
		lines = append(lines, sentences(
			s.T("quacks.tell.witch", "Witch", s.Witch(witch), "Metal", s.Metal(witch.Metal()), "Effect", s.WitchText(witch)),
			s.T("quacks.tell.holders"+when(len(holders) == 0, "-none"), "Who", holders)))
	}
	return append(lines, s.T("quacks.tell.penny-worth", "Points", s.Amount(quacks.PennyVP, Points)))
}

// beside tells of the chips that are in neither the seat's bag nor its pot, and of those picked to start.
func (s Speaker) beside(seat game.Seat) (lines []string) {
	player := &s.View.Players[seat]
	tell := func(id string, chips []quacks.Chip) {
		if len(chips) > 0 {
			lines = append(lines, s.T("quacks.tell."+id, "Chips", s.chips(chips), "Points", s.Amount(player.Bowl.VP(), Points)))
		}
	}
	tell("bowl", player.Bowl.Chips())
	tell("starters", player.Starters.Chips())
	tell("picked", player.Picked.Chips())
	tell("offered", player.Offer.Chips())
	tell("aside", player.Aside.Chips())
	return lines
}

// introductions tells in brief of the game's witches, if it has any.
func (s Speaker) introductions() (lines []string) {
	for _, witch := range s.View.Witches {
		if witch != quacks.NoWitch {
			lines = append(lines, s.T("quacks.tell.witch", "Witch", s.Witch(witch), "Metal", s.Metal(witch.Metal()), "Effect", s.WitchBrief(witch)))
		}
	}
	return lines
}

var _ text.Offerer = Words{}

// Offer is a copper or gold witch's question. A silver one asks only after an explosion, which is news every time.
func (Words) Offer(p text.Printer, view game.View) (text.Offer, bool) {
	s := speak(p, view)
	seat := s.View.Asked()
	if seat == game.NoSeat {
		return text.Offer{}, false
	}
	witch := s.View.Players[seat].Prompt.Witch()
	if witch == quacks.NoWitch || witch.Metal() == quacks.Silver {
		return text.Offer{}, false
	}
	return text.Offer{
		Name: witch.String(), Worth: s.worth(seat, witch), Last: s.View.Round == witch.LastRound(&s.View.Config),
		Decline: quacks.Action{Seat: seat, Verb: quacks.Pass}.Move(),
		Missed:  s.T("quacks.brief.missed", "Who", seat, "Metal", s.Metal(witch.Metal()), "Offer", s.Offer(seat, witch)),
	}, true
}

// worth sizes the witch's best answer in her own unit: points, rubies, or coins' worth of chips.
func (s Speaker) worth(seat game.Seat, witch quacks.Witch) (best int) {
	if witch == quacks.CheapRubies {
		return s.View.Players[seat].Rubies
	}
	for _, answer := range s.View.Answers(seat, nil) {
		terms, price := s.View.Terms(answer), s.View.Price
		chips := price(terms.Gain.Chips[0]) + price(terms.Gain.Chips[1]) - price(terms.Chip) - price(terms.Other)
		best = max(best, chips+terms.Coins+terms.Gain.VP+terms.Gain.Rubies)
	}
	return best
}
