package stats

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
)

// Group is some rows under a heading, with their names in words.
type Group struct {
	Heading string
	Rows    []Row
}

// Groups words the summary's rows, leaving out the groups that have none.
func (s Summary) Groups(p text.Printer, title string) []Group {
	var groups []Group
	add := func(heading string, rows []Row, word func(string) string) {
		if len(rows) == 0 {
			return
		}
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i].Name = word(rows[i].Name)
		}
		groups = append(groups, Group{heading, rows})
	}
	if len(s.Options) > 0 {
		key, _, _ := strings.Cut(s.Options[0].Name, "=")
		add(known(p, title+".option."+key, key), s.Options, func(name string) string { return VariantName(p, title, name) })
	}
	add(p.T("stats.role"), s.Roles, func(role string) string { return known(p, title+".role."+role, role) })
	add(p.T("stats.player"), s.Names, func(name string) string { return name })
	return groups
}

// VariantName words a Variant.
func VariantName(p text.Printer, title, variant string) string {
	if i := strings.LastIndexByte(variant, '+'); i >= 0 {
		return known(p, title+".option."+variant[i+1:], variant[i+1:]) + ", " + VariantName(p, title, variant[:i])
	}
	key, choice, _ := strings.Cut(variant, "=")
	if choice == Mixed {
		return p.T("stats.mixed")
	}
	return known(p, title+".choice."+key+"."+choice, known(p, title+".option."+key, key)+" "+choice)
}

// known words a name from the results file, which may be from another version.
func known(p text.Printer, id, otherwise string) string {
	if p.Has(id) {
		return p.T(id)
	}
	return game.Printable(otherwise)
}

// Percent is the win rate in words.
func (t Tally) Percent() string { return fmt.Sprintf("%.0f%%", 100*t.WinRate) }

// Mean is the mean score in words.
func (t Tally) Mean() string { return fmt.Sprintf("%.1f", t.MeanScore) }

// TrendNote tells how the latest games compare, or is empty while they are few.
func (s Summary) TrendNote(p text.Printer) string {
	games, latest, before := s.Lately()
	switch {
	case games == 0:
		return ""
	case s.Team:
		return p.T("stats.trend-wins", "Games", games, "Latest", fmt.Sprintf("%.0f", latest), "Before", fmt.Sprintf("%.0f", before))
	}
	return p.T("stats.trend-score", "Games", games, "Latest", fmt.Sprintf("%.1f", latest), "Before", fmt.Sprintf("%.1f", before))
}

// Notes tells what the rows do not: causes of loss, daily games and games counted apart.
func (s Summary) Notes(p text.Printer, title string) []string {
	var notes, causes, apart []string
	for _, cause := range slices.Sorted(maps.Keys(s.Losses)) {
		causes = append(causes, p.T("stats.count", "What", known(p, title+".cause."+cause, cause), "Number", s.Losses[cause]))
	}
	if len(causes) > 0 {
		notes = append(notes, p.T("stats.losses", "List", strings.Join(causes, ", ")))
	}
	if s.Daily.Games > 0 {
		notes = append(notes, p.T("stats.daily", "Games", s.Daily.Games, "Wins", s.Daily.Wins))
	}
	for _, kind := range []store.Kind{store.Practice, store.Retry, store.Scenario, store.BotsOnly} {
		if s.Apart[kind] > 0 {
			apart = append(apart, p.T("stats.count", "What", game.Say("stats.kind."+string(kind)), "Number", s.Apart[kind]))
		}
	}
	if len(apart) > 0 {
		notes = append(notes, p.T("stats.apart", "List", strings.Join(apart, ", ")))
	}
	return notes
}

// Lines is the whole summary in sentences, fit for a screen reader.
func (s Summary) Lines(p text.Printer, title string) []string {
	name := p.T(title + ".title")
	if s.Games == 0 {
		return append([]string{p.T("stats.line", "Name", name, "Tally", game.Say("stats.none"))}, s.Notes(p, title)...)
	}
	lines := []string{s.line(p, name, s.Team)}
	if trend := s.TrendNote(p); trend != "" {
		lines = append(lines, trend)
	}
	lines = slices.Concat(lines, s.Notes(p, title), s.Play.Lines(p))
	for _, group := range s.Groups(p, title) {
		lines = append(lines, group.Heading+":")
		for _, row := range group.Rows {
			lines = append(lines, "  "+row.line(p, row.Name, s.Team))
		}
	}
	return lines
}

func (t Tally) line(p text.Printer, name string, team bool) string {
	parts := []string{p.T("stats.games", "Count", t.Games)}
	if t.Contested > 0 {
		won := "stats.won"
		if t.Contested < t.Games {
			won = "stats.won-against-bots"
		}
		parts = append(parts,
			p.T(won, "Wins", t.Wins, "Games", t.Contested, "Percent", t.Percent()),
			p.T("stats.streaks", "Now", t.Streak, "Best", t.BestStreak))
	}
	if !team {
		parts = append(parts, p.T("stats.scores", "Mean", t.Mean(), "Best", t.BestScore))
	}
	return p.T("stats.line", "Name", name, "Tally", strings.Join(parts, ", "))
}
