package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// weighBrew values the choices that shape the pot.
func (m *mind) weighBrew(v *quacks.View, seat game.Seat, how style, options []option) {
	rivals := m.newRace(v, seat, how)
	var s search
	root := m.newSearch(&s, v, seat, how.model)
	s.race = rivals
	p := &v.Players[seat]
	var shown outcomes
	looks := p.Prompt.Asks() == quacks.AskPlace && v.Brewing()
	if looks {
		s.arrivals(&root, how.depth-1, &shown)
	}
	for i := range options {
		o := &options[i]
		switch verb := o.action.Verb; {
		case verb == quacks.Draw:
			o.value = s.draw(&root, how.depth)
		case verb == quacks.Stop:
			o.value = s.stop(&root)
		case verb == quacks.UseFlask:
			o.value = s.undo(p, false, how.depth)
		case verb == quacks.Place:
			o.value = s.fromHeap(&root, s.heapToPlace(), o.action.Chip, how.depth)
		case verb == quacks.CallWitch:
			o.value = s.callNow(p, &root, how.depth)
		case looks && verb == quacks.Pass:
			o.value = s.free(&root, how.depth-1)
		case looks:
			o.value = shown[o.action.Chip]
		case p.Prompt.Asks() == quacks.AskPlace:
			o.value = s.afterLastPick(v, root, o.action)
		case p.Prompt.Asks() == quacks.AskAside:
			o.value = s.afterRed(p, root, o.action)
		case p.Prompt.Asks() == quacks.AskSix && verb == quacks.Pass:
			o.value = s.declineOffer(&root, -1)
		case verb == quacks.Pass:
			o.value = s.asItStands(v, seat, &root, how.depth)
		case p.Prompt.Book() == quacks.Y1:
			o.value = s.withoutWhite(root, how.depth)
		case p.Prompt.Asks() == quacks.AskWhiteBack:
			o.value = s.undo(p, p.Flask, how.depth)
		default:
			o.value = s.answerExtra(p, &root, o.action, how.depth)
		}
	}
	// A witch who waits can be called as well after a draw that risks nothing.
	if last := &options[len(options)-1]; last.action.Verb == quacks.CallWitch && options[0].action.Verb == quacks.Draw && OddsFor(v, seat).Explode == 0 {
		options[0].value = max(options[0].value, last.value)
	}
	// A restart needs a search of its own, which takes over the estimate's room.
	if p.Prompt.Asks() == quacks.AskRestart {
		again := *v
		again.Players[seat] = v.Restarted(seat)
		root = m.newSearch(&s, &again, seat, how.model)
		s.race = rivals
		options[0].value = s.free(&root, how.depth)
	}
}

// undo is the value of the pot with its last chip back in the bag, which after an explosion takes W1.
func (s *search) undo(p *quacks.Player, flask bool, depth int) points {
	n := s.potOf(p, p.Pot.Len()+p.Bowl.Len()-1)
	n.flask = flask
	if p.Exploded {
		n = s.paid(n)
	}
	return s.returned(&n, p.LastPlaced(), depth)
}

// asItStands is the value of the seat's pot if it declines any prompt and plays on well.
func (s *search) asItStands(v *quacks.View, seat game.Seat, root *pot, depth int) points {
	p := &v.Players[seat]
	if p.Stopped || p.Exploded {
		return s.burst(root, endingOf(p))
	}
	value := s.free(root, depth)
	if v.CanFlask(seat) && s.offered == 0 {
		value = max(value, s.undo(p, false, depth))
	}
	return value
}

func (s *search) afterLastPick(v *quacks.View, n pot, action quacks.Action) points {
	switch {
	case action.Verb == quacks.Pass:
	case n.at == quacks.LastSpace:
		n.spill(action.Chip)
	default:
		s.lay(&n, quacks.PotChip{Chip: action.Chip, At: uint8(v.Landing(action.Seat, action.Chip).At), Idle: true})
	}
	return s.stop(&n)
}

// afterRed is the value of an answer to R2, with the other reds then placed or kept for the best.
func (s *search) afterRed(p *quacks.Player, n pot, action quacks.Action) points {
	aside := p.Aside
	n.aside = 0
	if action.Verb == quacks.Pass {
		return s.bestReds(p, n, aside, 0)
	}
	aside[action.Chip]--
	if action.Verb == quacks.ChooseReturn {
		// A red at hand is never worse than one in the bag.
		return s.bestReds(p, n, aside, anyValue) - point/100
	}
	s.place(&n, action.Chip)
	return s.bestReds(p, n, aside, anyValue)
}

const anyValue = 9

// bestReds tries every set of the reds aside that are no larger than top.
func (s *search) bestReds(p *quacks.Player, n pot, aside quacks.Bag, top int) points {
	value := s.race.utility(s.end(&n, endingOf(p)) + s.worth.aside.times(valueOf(&aside)))
	for red := range aside.Kinds() {
		if red.Value() <= top && (n.at < quacks.LastSpace || s.expanded) {
			next, rest := n, aside
			rest[red]--
			s.place(&next, red)
			value = max(value, s.bestReds(p, next, rest, red.Value()))
		}
	}
	return value
}
