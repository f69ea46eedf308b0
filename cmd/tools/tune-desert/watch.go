package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"sync"

	"caravan/internal/desert"
	"caravan/internal/desert/bot"
	"caravan/internal/game"
)

// fixture names an expert game: the one that caravan sim plays as its Nth, given
// the Seed, the Difficulty and the number of Seats.
type fixture struct {
	Seed       game.Seed
	Difficulty desert.Difficulty
	Seats, N   int
}

// watched is an expert game that has been played.
type watched struct {
	fixture
	bot.Record
}

// easierShare is how many games on Legendary go with one on each other difficulty.
const easierShare = 10

// fixtures lists so many games on Legendary, with the easier ones spread among them.
func fixtures(seed uint64, games int) (all []fixture) {
	const sizes = desert.MaxSeats - desert.MinSeats + 1
	for i := range games {
		seats, n := desert.MinSeats+i%sizes, i/sizes
		f := fixture{game.Seed(seed) + game.Seed(seats), desert.Legendary, seats, n}
		all = append(all, f)
		if easier := desert.Difficulty(n % easierShare); easier < desert.Legendary {
			f.Difficulty, f.N = easier, n/easierShare
			all = append(all, f)
		}
	}
	return all
}

func (f fixture) start() (desert.State, error) {
	stream := game.NewStream(uint64(f.Seed), uint64(f.N))
	position, _, err := desert.Rules{}.New(game.Setup{
		Seats: f.Seats, Seed: game.Seed(stream.Uint64()), Rules: game.Rulebook, First: game.Seat(f.N % f.Seats),
		Options: map[string]string{"difficulty": f.Difficulty.String()},
	})
	if err != nil {
		return desert.State{}, err
	}
	return position.(desert.Position).State(), nil
}

// watch plays the games that the journal lacks, and adds each to it.
func watch(o options, network *bot.Network) (games []watched, err error) {
	known, journal := map[fixture]bot.Record{}, json.NewEncoder(io.Discard)
	if o.journal != "" {
		file, err := os.OpenFile(o.journal, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		for lines := json.NewDecoder(file); lines.More(); {
			var g watched
			if err := lines.Decode(&g); err != nil {
				return nil, fmt.Errorf("%s: %w", o.journal, err)
			}
			known[g.fixture] = g.Record
		}
		journal = json.NewEncoder(file)
	}
	list := fixtures(o.seed, o.watched)
	games, faults := make([]watched, len(list)), make([]error, len(list))
	var writing sync.Mutex
	onEveryCore(len(list), func(i int) {
		record, played := known[list[i]]
		if games[i] = (watched{list[i], record}); played {
			return
		}
		var start desert.State
		if start, faults[i] = list[i].start(); faults[i] == nil {
			games[i].Record = network.Watch(start)
			writing.Lock()
			defer writing.Unlock()
			faults[i] = journal.Encode(games[i])
		}
	})
	return games, errors.Join(faults...)
}

// report sets each kind of opening's rating beside how it turned out. "Without
// luck" takes the luck out, which leaves the mean as it is and narrows the interval.
func report(to io.Writer, games []watched, c bot.Calibration) {
	for _, difficulty := range desert.Difficulties() {
		for _, seats := range []int{2, 3, 4, 5, 0} {
			var n, rated, sum, squares float64
			ends := map[desert.Outcome]int{}
			for _, g := range games {
				if g.Difficulty == difficulty && (seats == 0 || g.Seats == seats) {
					rating := c.Chance(g.Sightings[0])
					miss := g.Deserved[0] - rating
					n, rated, sum, squares = n+1, rated+rating, sum+g.Deserved[0], squares+miss*miss
					ends[g.Outcome]++
				}
			}
			if n > 0 {
				fmt.Fprintf(to, "%-9s seats %d: %4.0f games, rated %.1f, won %.1f, without luck %.1f ± %.1f, %v\n",
					difficulty, seats, n, 100*rated/n, 100*float64(ends[desert.Won])/n, 100*sum/n, 196*math.Sqrt(squares)/n, ends)
			}
		}
	}
}
