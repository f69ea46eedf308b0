package stats

// Tally sums up some games.
type Tally struct {
	Games int `json:"games"`
	// Contested counts the games that could have been lost: all but those among
	// rivals who were all people. Wins, WinRate and the streaks are of these.
	Contested int     `json:"contested"`
	Wins      int     `json:"wins"`
	WinRate   float64 `json:"win_rate"`
	// Streak is the wins in a row up to the latest game.
	Streak     int     `json:"streak"`
	BestStreak int     `json:"best_streak"`
	MeanScore  float64 `json:"mean_score"`
	BestScore  int     `json:"best_score"`

	points int
}

func (t *Tally) add(game Point, contested bool) {
	t.Games++
	t.points += game.Score
	t.MeanScore, t.BestScore = float64(t.points)/float64(t.Games), max(t.BestScore, game.Score)
	if !contested {
		return
	}
	t.Contested++
	if game.Won {
		t.Wins++
		t.Streak++
	} else {
		t.Streak = 0
	}
	t.WinRate, t.BestStreak = float64(t.Wins)/float64(t.Contested), max(t.BestStreak, t.Streak)
}

// Lately compares the latest games with as many before them, up to ten each: by
// the percentage won for a team, and otherwise by mean score. It gives 0 games
// while there are too few to tell.
func (s Summary) Lately() (games int, latest, before float64) {
	const most, fewest = 10, 3
	if games = min(most, len(s.Trend)/2); games < fewest {
		return 0, 0, 0
	}
	mean := func(points []Point) float64 {
		var tally Tally
		for _, point := range points {
			tally.add(point, true)
		}
		if s.Team {
			return 100 * tally.WinRate
		}
		return tally.MeanScore
	}
	end := len(s.Trend)
	return games, mean(s.Trend[end-games:]), mean(s.Trend[end-2*games : end-games])
}
