// Package daily gives everyone the same game for a UTC day, the expert's result
// on it as par, and a result to share.
package daily

import (
	"hash/fnv"
	"time"

	"caravan/internal/game"
	"caravan/internal/match"
)

// Day is the UTC date of a moment, as match.Header.Daily has it.
func Day(now time.Time) string { return now.UTC().Format(time.DateOnly) }

// New deals the title's game for the UTC day. One person plays it: the whole
// team, or the first seat against steady bots.
func New(engine game.Engine, now time.Time) (*match.Match, error) {
	day := Day(now)
	setup := setupOf(engine.Rules, day)
	team := engine.Rules.Cooperative()
	players := make([]game.Player, setup.Seats)
	for seat := 1; seat < len(players) && !team; seat++ {
		players[seat].Bot = game.Steady
	}
	m, err := match.New(engine, setup, players)
	if err != nil {
		return nil, err
	}
	m.Daily, m.Solo = day, true
	return m, nil
}

// setupOf draws a day's set-up. Each choice has a stream named after it, so that
// adding an option to a title changes none of the others.
func setupOf(rules game.Rules, day string) game.Setup {
	seed := game.Mix(hash(rules.Name() + " " + day))
	pick := func(what string, among int) int {
		stream := game.NewStream(seed, hash(what))
		return stream.IntN(among)
	}
	from := rules.Daily()
	setup := game.Setup{Seats: from.MinSeats + pick("seats", from.MaxSeats-from.MinSeats+1), Seed: game.Seed(seed), Rules: game.Casual, Options: map[string]string{}}
	for _, option := range from.Options {
		const toggleOdds = 4
		switch {
		case option.Kind == game.OneOf:
			setup.Options[option.Key] = option.Choices[pick(option.Key, len(option.Choices))]
		case option.Kind == game.Toggle && pick(option.Key, toggleOdds) == 0:
			setup.Options[option.Key] = "true"
		}
	}
	return setup
}

func hash(text string) uint64 {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // never fails
	return sum.Sum64()
}
