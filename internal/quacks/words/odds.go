package words

import (
	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
)

// Payout lists what the seat's pot pays as it stands, with what its chips and
// the fortune card add.
func (s Speaker) Payout(seat game.Seat) string {
	payout := s.View.Payout(seat)
	pays := []string{s.Amount(payout.Coins, Coins), s.Amount(payout.VP+payout.BonusVP, Points)}
	switch {
	case s.View.Round == quacks.Rounds:
		pays = []string{s.Amount(payout.VP+payout.BonusVP+payout.CoinVP, Points)}
	case payout.Either:
		pays = []string{s.T("quacks.odds.either", "Coins", pays[0], "Points", s.Amount(payout.VP, Points))}
		pays = append(pays, s.gains(quacks.Reward{VP: payout.BonusVP})...)
	}
	return s.List(append(pays, s.gains(quacks.Reward{Rubies: payout.Rubies + payout.GreenRubies})...))
}

func (s Speaker) odds(seat game.Seat) []string {
	seats := []game.Seat{seat}
	if seat < 0 || int(seat) >= s.View.Seats() {
		seats = s.View.TurnOrder()
	}
	var lines []string
	for _, seat := range seats {
		player := &s.View.Players[seat]
		if !s.View.Brewing() || player.Stopped {
			continue
		}
		if odds := bot.OddsFor(s.View, seat); odds.Explode > 0 {
			lines = append(lines, s.T("quacks.odds.risk", "Who", seat, "Bad", odds.Explode, "All", odds.Chips, "Percent", odds.Percent()))
		} else {
			lines = append(lines, s.T("quacks.odds.safe", "Who", seat))
		}
		if player.Drawn {
			lines = append(lines, s.T("quacks.odds.stop", "Pays", s.Payout(seat)))
		}
	}
	return lines
}
