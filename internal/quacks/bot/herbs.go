package bot

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
)

// herbs plays a game with The Herb Witches by a beginner's rules of thumb.
func (m *mind) herbs(v *quacks.View, seat game.Seat) quacks.Action {
	p, legal := &v.Players[seat], v.LegalFor(seat, m.legal[:0])
	switch {
	case p.Prompt != quacks.NoPrompt:
		return m.easyAnswer(v, seat)
	case v.Waiting(seat) != quacks.Bag{}:
		for _, action := range legal {
			if action.Verb == quacks.Place {
				return action
			}
		}
	case v.CanStop(seat):
		return quacks.Action{Seat: seat, Verb: easyBrew(v, seat)}
	}
	return legal[0]
}
