package daily

import (
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/text"
)

// Score is how the person's side did in a daily game.
type Score struct {
	Team, Won bool
	// Stage is the turn or round in which the game ended.
	Stage int
	// Points are the seat's; in a team game, how far the team got.
	Points int
	// Place counts from 1, among Seats.
	Place, Seats int
}

// ScoreOf reads the person's Score from a daily game's result.
func ScoreOf(result store.Result) Score {
	outcome := game.Result{Team: result.Team}
	for _, seat := range result.Seats {
		outcome.Seats = append(outcome.Seats, seat.SeatResult)
	}
	return score(outcome, result.Stage)
}

// ScoreIn reads the person's Score from the last view of a daily game.
func ScoreIn(view game.View) Score { return score(view.Result(), view.Stage()) }

func score(result game.Result, stage int) Score {
	mine := result.Seats[0]
	s := Score{Team: result.Team, Won: mine.Won, Stage: stage, Points: mine.Score, Place: 1, Seats: len(result.Seats)}
	for _, other := range result.Seats[1:] {
		if other.Score > mine.Score || other.Won && !mine.Won {
			s.Place++
		}
	}
	return s
}

// ParTask returns the work of playing a daily match's deal with the expert in
// the person's place. It takes seconds, and may run on any goroutine.
func ParTask(m *match.Match) func() Score {
	title, start, levels := m.Engine, m.At(0), m.Levels()
	if setup := m.Origin.Setup; setup != nil && m.HistoryLost() {
		if dealt, _, err := title.Rules.New(*setup); err == nil {
			start = dealt
		}
	}
	for seat, level := range levels {
		if level == game.Person {
			levels[seat] = game.Expert
		}
	}
	return func() Score { return ScoreIn(title.Bots.Play(start, levels)) }
}

// Say words the score without telling anything of the deal.
func (s Score) Say(title string) game.Message {
	switch stage := game.Say(title+".stage", "Number", s.Stage); {
	case !s.Team:
		return game.Say("daily.placed", "Count", s.Points, "Place", s.Place, "Seats", s.Seats)
	case s.Won:
		return game.Say("daily.won", "Stage", stage)
	default:
		return game.Say("daily.lost", "Stage", stage)
	}
}

// Against tells how the score stands to par: "over", "level" or "under".
func (s Score) Against(par Score) string {
	lead := s.Points - par.Points
	switch {
	case s.Team && s.Won && par.Won:
		lead = par.Stage - s.Stage
	case s.Team && s.Won:
		lead = 1
	case s.Team && par.Won:
		lead = -1
	}
	switch {
	case lead > 0:
		return "over"
	case lead < 0:
		return "under"
	}
	return "level"
}

// Share is a short result to pass on. It names no card, tile, chip or move, so
// it spoils nothing for someone who has yet to play.
func Share(p text.Printer, title, day string, mine, par Score, counts bool) []string {
	heading := "daily.share"
	if !counts {
		heading = "daily.share-practice"
	}
	return []string{
		p.T(heading, "Day", day, "Game", game.Say(title+".short")),
		p.T("daily.mine", "Score", mine.Say(title)),
		p.T("daily.par", "Score", par.Say(title)),
		p.T("daily.against." + mine.Against(par)),
	}
}

// ShareTask returns the work of writing a finished daily match's Share, which
// includes its ParTask.
func ShareTask(p text.Printer, m *match.Match) func() []string {
	par, mine, title, day, counts := ParTask(m), ScoreIn(m.View()), m.Engine.Rules.Name(), m.Daily, !m.Practice
	return func() []string { return Share(p, title, day, mine, par(), counts) }
}
