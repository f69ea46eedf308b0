package words

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/text"
)

// summary gathers the lines of a run of moves.
type summary struct {
	Speaker
	people []game.Seat
	lines  []string
	// won holds what each person has won in a row, to be told in one sentence.
	won map[game.Seat][]quacks.Event
	// bought holds each bot's purchases likewise.
	bought map[game.Seat][]string
	// drawn holds the chips that a lone person has drawn in a row.
	drawn []string
}

// Sum tells all that happens to people's pots, and of a bot's only how it ended
// and what it bought. The standings that open each round tell the rest.
func (Words) Sum(p text.Printer, beats []text.Beat, people []game.Seat) []string {
	s := summary{people: people, won: map[game.Seat][]quacks.Event{}, bought: map[game.Seat][]string{}}
	for _, beat := range beats {
		s.Speaker = speak(p, beat.After)
		for i, event := range beat.Events {
			s.add(event.(quacks.Event), beat.Events[i+1:])
		}
	}
	if len(beats) > 0 {
		s.flush()
	}
	return s.lines
}

func (s *summary) say(line string) {
	if line != "" {
		s.flush()
		s.lines = append(s.lines, line)
	}
}

func (s *summary) add(e quacks.Event, later []game.Event) {
	switch {
	case e.Kind == quacks.RoundBegan:
		s.say(s.T("quacks.brief.round", "Round", e.Round, "Rounds", quacks.Rounds, "Scores", s.scoresBefore(later), "Begun", e.Round > 1))
		if e.Round == 1 {
			s.lines = append(s.lines, s.introductions()...)
		}
	case slices.Contains(unspoken, e.Kind):
	case e.Kind == quacks.Rolled && e.Source == quacks.FromSpace:
		s.say(s.T("quacks.brief.rolled", "Who", e.Seat, "What", s.Reward(e.Face.Reward())))
	case e.Kind == quacks.Exploded, e.Kind == quacks.CalledWitch, e.Given, e.Kind == quacks.Stopped && !slices.Contains(s.people, e.Seat), e.Seat == game.NoSeat:
		s.say(s.Event(e))
	case slices.Contains(s.people, e.Seat):
		s.own(e)
	case e.Kind == quacks.Bought:
		s.bought[e.Seat] = append(s.bought[e.Seat], s.Chip(e.Chip))
	}
}

// unspoken are the events that a question, a later event or the outcome tells.
var unspoken = []quacks.EventKind{
	quacks.StepBegan, quacks.ChoseDraw, quacks.ChoseStop, quacks.Finished, quacks.GainedCoins, quacks.Passed, quacks.Won,
}

func (s *summary) own(e quacks.Event) {
	switch {
	case e.Source == quacks.FromDie && e.Kind != quacks.MissedChip:
	case e.Kind == quacks.Placed && e.Source == quacks.FromDraw && len(s.people) == 1:
		s.drawn = append(s.drawn, s.T("quacks.brief.chip", "Chip", s.Chip(e.Chip), "Moved", e.N, "Boosted", e.Doubled || e.Extra > 0))
		if e.As != quacks.NoChip {
			s.say(s.T("quacks.event.copies", "Chip", s.Chip(e.As)))
		}
	case e.Kind == quacks.Placed:
		s.say(s.T("quacks.event.placed"+when(e.Source == quacks.FromDraw, "-drawn"), "Who", e.Seat, "Chip", s.Chip(e.Chip)))
	case e.Kind == quacks.Returned:
		s.say(s.T("quacks.event.returned"+when(e.Source == quacks.FromFlask, "-flask"), "Who", e.Seat, "Chip", s.Chip(e.Chip)))
	case e.Kind == quacks.Stopped && e.Forced == quacks.Allowed:
		s.say(s.T("quacks.brief.stopped", "Who", e.Seat))
	case e.Kind == quacks.Bought:
		s.bought[e.Seat] = append(s.bought[e.Seat], s.Chip(e.Chip))
	case (e.Kind == quacks.GainedVP || e.Kind == quacks.GainedRubies) && e.Step >= quacks.StepA:
		s.won[e.Seat] = append(s.won[e.Seat], e)
	default:
		s.say(s.Event(e))
	}
}

func (s *summary) flush() {
	var said []string
	if len(s.drawn) > 0 {
		said, s.drawn = append(said, s.T("quacks.brief.drew", "Chips", strings.Join(s.drawn, ", "))), nil
	}
	for _, seat := range s.View.TurnOrder() {
		var sum quacks.Reward
		for _, e := range s.won[seat] {
			if e.Kind == quacks.GainedVP {
				sum.VP += e.N
			} else {
				sum.Rubies += e.N
			}
		}
		if sum != (quacks.Reward{}) {
			said = append(said, s.T("quacks.brief.gains", "Who", seat, "What", s.Reward(sum)))
		}
	}
	for _, seat := range s.View.TurnOrder() {
		if chips := s.bought[seat]; len(chips) > 0 {
			said = append(said, s.T("quacks.brief.bought", "Who", seat, "Chips", chips))
		}
	}
	clear(s.won)
	clear(s.bought)
	if len(said) > 0 {
		s.lines = append(s.lines, sentences(said...))
	}
}

// scoresBefore gives the standings as they were before the rest of a move's events.
func (s *summary) scoresBefore(later []game.Event) string {
	scores, seats := map[game.Seat]int{}, s.View.TurnOrder()
	for _, seat := range seats {
		scores[seat] = s.View.Players[seat].Score
	}
	for _, event := range later {
		if e := event.(quacks.Event); e.Kind == quacks.GainedVP {
			scores[e.Seat] -= e.N
		}
	}
	slices.SortFunc(seats, func(a, b game.Seat) int { return cmp.Or(scores[b]-scores[a], int(a-b)) })
	var places []string
	for _, seat := range seats {
		places = append(places, s.T("quacks.brief.score", "Who", seat, "Score", scores[seat]))
	}
	return strings.Join(places, ", ")
}
