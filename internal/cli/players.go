package cli

import (
	"strconv"
	"strings"

	"caravan/internal/game"
)

// mostSeats keeps a wild count from being allocated before the title refuses it.
const mostSeats = 100

// parsePlayers reads --players: a count of seats, all of the given level, or
// the seats in order, each a name or bot:LEVEL.
func parsePlayers(list string, rules game.Rules, counted game.Level) ([]game.Player, error) {
	if count, err := strconv.Atoi(strings.TrimSpace(list)); err == nil {
		if count < 1 || count > mostSeats {
			return nil, seatCountFault(rules, count)
		}
		players := make([]game.Player, count)
		for seat := range players {
			players[seat].Bot = counted
		}
		return players, nil
	}
	var players []game.Player
	for word := range strings.SplitSeq(list, ",") {
		player, err := parsePlayer(strings.TrimSpace(word))
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	return players, nil
}

func parsePlayer(word string) (game.Player, error) {
	if kind, level, found := strings.Cut(word, ":"); found && strings.EqualFold(strings.TrimSpace(kind), "bot") {
		bot, err := game.ParseLevel(level)
		if bot == game.Person && err == nil {
			err = game.Fail("cli.no-level")
		}
		return game.Player{Bot: bot}, err
	}
	name := game.CleanName(word)
	if name == "" {
		return game.Player{}, game.Fail("cli.empty-name")
	}
	return game.Player{Name: name}, nil
}

func checkSeatCount(rules game.Rules, seats int) error {
	if fewest, most := rules.Seats(); seats < fewest || seats > most {
		return seatCountFault(rules, seats)
	}
	return nil
}

func seatCountFault(rules game.Rules, seats int) error {
	fewest, most := rules.Seats()
	return game.Fail("input.seat-count", "Min", fewest, "Max", most, "Seats", seats)
}

// parseFirst reads --first: a seat's number, or its player's name.
func parseFirst(word string, players []game.Player) (game.Seat, error) {
	first, err := game.ParseSeat(word, len(players))
	for seat, player := range players {
		if err != nil && player.Name != "" && strings.EqualFold(player.Name, word) {
			return game.Seat(seat), nil
		}
	}
	return first, err
}
