package words

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/quacks/bot"
	"caravan/internal/text"
)

// Recap is the story of a game in figures.
type Recap struct {
	// FirstRound is where the story starts, which is later than 1 in a scenario.
	FirstRound int
	// Scores holds each seat's score as each round ended, and Burst whether its pot exploded.
	Scores [quacks.MaxSeats][quacks.Rounds + 1]int
	Burst  [quacks.MaxSeats][quacks.Rounds + 1]bool
	// Points holds each seat's points by source. NoSource is what it started with.
	Points map[quacks.Source]*[quacks.MaxSeats]int
	// BestPot is the Finished event of the furthest whole pot, and has no Round if there was none.
	BestPot quacks.Event
	// ClosestCall is the riskiest draw that did not explode, and Odds what it risked.
	ClosestCall quacks.Event
	Odds        bot.Odds
}

// NewRecap follows a game's steps, each with the view before it.
func NewRecap(history iter.Seq2[game.View, []game.Event]) *Recap {
	r := &Recap{Points: map[quacks.Source]*[quacks.MaxSeats]int{}}
	for view, events := range history {
		before := view.(*quacks.View)
		if r.FirstRound == 0 {
			r.begin(before)
		}
		for _, event := range events {
			r.follow(before, event.(quacks.Event))
		}
	}
	return r
}

func (r *Recap) begin(view *quacks.View) {
	r.FirstRound = view.Round
	for seat := range game.Seat(view.Seats()) {
		r.score(seat, view.Round, quacks.NoSource, view.Players[seat].Score)
	}
}

func (r *Recap) follow(before *quacks.View, e quacks.Event) {
	switch {
	case e.Kind == quacks.GainedVP:
		r.score(e.Seat, e.Round, e.Source, e.Total)
	case e.Kind == quacks.Restarted:
		// Only a book pays points in the middle of a brew.
		r.score(e.Seat, e.Round, quacks.FromBook, e.Restored.Score)
	case e.Kind == quacks.Finished && e.Burst:
		r.Burst[e.Seat][e.Round] = true
	case e.Kind == quacks.Finished && e.At > r.BestPot.At:
		r.BestPot = e
	case e.Source == quacks.FromDraw && !before.Explodes(e.Seat, e.Chip):
		if odds := bot.OddsFor(before, e.Seat); odds.Explode > 0 && odds.Explode*r.Odds.Chips >= r.Odds.Explode*odds.Chips {
			r.ClosestCall, r.Odds = e, odds
		}
	}
}

// score notes a seat's new total, which holds until something changes it.
func (r *Recap) score(seat game.Seat, round int, source quacks.Source, total int) {
	if gain := total - r.Scores[seat][round]; gain != 0 {
		if r.Points[source] == nil {
			r.Points[source] = new([quacks.MaxSeats]int)
		}
		r.Points[source][seat] += gain
	}
	for ; round <= quacks.Rounds; round++ {
		r.Scores[seat][round] = total
	}
}

// Sources lists what gave anyone points, the pots first.
func (r *Recap) Sources() []quacks.Source {
	sources := slices.Sorted(maps.Keys(r.Points))
	if at := slices.Index(sources, quacks.FromSpace); at > 0 {
		sources = slices.Insert(slices.Delete(sources, at, at+1), 0, quacks.FromSpace)
	}
	return sources
}

// Origin names where points came from, in a word.
func (s Speaker) Origin(source quacks.Source) string {
	return s.T("quacks.recap.source." + source.String() + when(source == quacks.NoSource, "start"))
}

// Highlights tells of the best pot and the closest call, as far as there were any.
func (s Speaker) Highlights(r *Recap) []string {
	var lines []string
	if e := r.BestPot; e.Round > 0 {
		lines = append(lines, s.T("quacks.recap.best", "Who", e.Seat, "Round", e.Round, "Pays", s.Space(e.At)))
	}
	if e := r.ClosestCall; e.Round > 0 {
		lines = append(lines, s.T("quacks.recap.closest", "Who", e.Seat, "Round", e.Round, "Chip", s.Chip(e.Chip), "Bad", r.Odds.Explode, "All", r.Odds.Chips))
	}
	return lines
}

var _ text.Summariser = Words{}

// Summary tells how each seat came by its score, and the game's highlights.
func (Words) Summary(p text.Printer, view game.View, history iter.Seq2[game.View, []game.Event]) []string {
	s, r := speak(p, view), NewRecap(history)
	if r.FirstRound == 0 {
		return nil
	}
	var lines []string
	for _, seat := range s.Standings() {
		var rounds, sources []string
		for _, score := range r.Scores[seat][r.FirstRound:] {
			rounds = append(rounds, strconv.Itoa(score))
		}
		for _, source := range r.Sources() {
			if points := r.Points[source][seat]; points > 0 {
				sources = append(sources, s.Origin(source)+" "+strconv.Itoa(points))
			}
		}
		lines = append(lines, sentences(s.T("quacks.recap.rounds", "Who", seat, "Scores", rounds),
			when(len(sources) > 0, s.T("quacks.recap.sources", "Sources", sources))))
	}
	return append(lines, s.Highlights(r)...)
}
