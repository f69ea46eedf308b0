// Package stats sums up past results: by game, option, role and name, with
// streaks and a trend.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"caravan/internal/drill"
	"caravan/internal/game"
	"caravan/internal/store"
)

// Summary is one title's results. Only store.Counted games are in its tallies.
type Summary struct {
	Tally
	// Team is true for a title whose seats win or lose together.
	Team bool `json:"team"`
	// Losses counts a team's losses by cause.
	Losses map[string]int `json:"losses"`
	// Options has a row for each difficulty or set of books, named "key=choice".
	Options []Row `json:"options"`
	Roles   []Row `json:"roles"`
	Names   []Row `json:"names"`
	// Trend is the latest games, oldest first.
	Trend []Point `json:"trend"`
	// Daily tallies the first attempts at daily games, which count above too.
	Daily Tally `json:"daily"`
	// Apart counts the games that are not Counted, by kind.
	Apart map[store.Kind]int `json:"apart"`
	// Play is what errors cost. Of leaves it to PlayOf.
	Play Play `json:"play,omitzero"`
	// Drills are no games, and count towards nothing above.
	Drills []drill.Standing `json:"drills,omitempty"`
}

// Row is the tally of one option, role or name.
type Row struct {
	Name string `json:"name"`
	Tally
}

// Point is one game of the trend.
type Point struct {
	Score int  `json:"score"`
	Won   bool `json:"won"`
}

// trendLength is how many games the trend looks back.
const trendLength = 60

// Of sums up a title's share of results, which come oldest first.
func Of(rules game.Rules, results []store.Result) Summary {
	summary := Summary{
		Losses: map[string]int{}, Trend: []Point{},
		Apart: map[store.Kind]int{store.Practice: 0, store.Retry: 0, store.Scenario: 0, store.BotsOnly: 0},
	}
	options := game.AllOptions(rules)
	variants, roles, names := rows{}, rows{}, rows{}
	for _, result := range results {
		if result.Game != rules.Name() {
			continue
		}
		if result.Kind != store.Counted {
			summary.Apart[result.Kind]++
			continue
		}
		point, contested := peoplesSide(result)
		summary.add(point, contested)
		summary.Team, summary.Trend = result.Team, append(summary.Trend, point)
		variants.of(Variant(options, result.Options)).add(point, contested)
		if result.Cause != "" {
			summary.Losses[result.Cause]++
		}
		if result.Daily != "" {
			summary.Daily.add(point, contested)
		}
		bySeat(result, roles, names)
	}
	summary.Trend = summary.Trend[max(0, len(summary.Trend)-trendLength):]
	summary.Options, summary.Roles, summary.Names = variants.inOrderOf(options), roles.busiestFirst(), names.busiestFirst()
	return summary
}

// peoplesSide is the best that a person did. Among rivals who are all people
// one of them always wins, so such a game is not contested.
func peoplesSide(result store.Result) (point Point, contested bool) {
	contested = result.Team
	for _, seat := range result.Seats {
		if seat.Bot != game.Person {
			contested = true
			continue
		}
		point = Point{Score: max(point.Score, seat.Score), Won: point.Won || seat.Won}
	}
	return point, contested
}

func bySeat(result store.Result, roles, names rows) {
	var seen []string
	for _, seat := range result.Seats {
		if seat.Bot != game.Person {
			continue
		}
		point := Point{Score: seat.Score, Won: seat.Won}
		if role := seat.Labels["role"]; role != "" {
			roles.of(role).add(point, true)
		}
		if key := strings.ToLower(seat.Name); key != "" && !slices.Contains(seen, key) {
			seen = append(seen, key)
			names.of(seat.Name).add(point, true)
		}
	}
}

// Mixed stands in a Variant for a choice that was made part by part.
const Mixed = "mixed"

// Variant names the option that most shapes a game, as "key=choice": a number
// if one was set, and otherwise the title's first list of choices. Each
// expansion that is on follows, as "+key".
func Variant(options []game.Option, chosen map[string]string) string {
	variant := ""
	for _, option := range options {
		choice := strings.ToLower(cmp.Or(chosen[option.Key], option.Default))
		switch {
		case option.Kind == game.Number && chosen[option.Key] != "":
			return option.Key + "=" + game.Printable(choice)
		case option.Kind != game.OneOf || variant != "":
		case slices.Contains(option.Choices, choice):
			variant = option.Key + "=" + choice
		default:
			variant = option.Key + "=" + Mixed
		}
	}
	for _, option := range options {
		if option.Expands() && strings.EqualFold(chosen[option.Key], "true") {
			variant += "+" + option.Key
		}
	}
	return variant
}

// rows gathers tallies by name, in any letter case.
type rows map[string]*Row

func (r rows) of(name string) *Row {
	key := strings.ToLower(name)
	if r[key] == nil {
		r[key] = &Row{}
	}
	r[key].Name = name
	return r[key]
}

func (r rows) sorted(compare func(a, b Row) int) []Row {
	all := make([]Row, 0, len(r))
	for _, key := range slices.Sorted(maps.Keys(r)) {
		all = append(all, *r[key])
	}
	slices.SortStableFunc(all, compare)
	return all
}

func (r rows) busiestFirst() []Row {
	return r.sorted(func(a, b Row) int { return b.Games - a.Games })
}

// inOrderOf puts variants as the title lists its choices, and any others last.
func (r rows) inOrderOf(options []game.Option) []Row {
	rank := map[string]int{}
	for _, option := range slices.Backward(options) {
		for _, choice := range slices.Backward(option.Choices) {
			rank[option.Key+"="+choice] = len(rank) + 1
		}
	}
	return r.sorted(func(a, b Row) int { return cmp.Or(rank[b.Name]-rank[a.Name], len(a.Name)-len(b.Name)) })
}
