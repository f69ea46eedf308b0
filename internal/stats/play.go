package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/review"
	"caravan/internal/store"
	"caravan/internal/text"
)

const (
	// playLength is how many graded games Play looks back.
	playLength = 20
	// mostHabits is how many habits it follows.
	mostHabits = 5
)

// Play follows what people's errors cost, over the latest graded games.
type Play struct {
	// Measure names the unit of every loss here.
	Measure string `json:"measure"`
	// Errors is all errors together, and Habits the costliest kinds.
	Errors Series   `json:"errors"`
	Habits []Series `json:"habits"`
	// People is the same for each name, if several have played.
	People []Person `json:"people"`

	scale review.Scale
}

// Person is one name's errors, and their costliest habit.
type Person struct {
	Series
	Habit string `json:"habit"`
}

// Series is a loss from game to game, oldest first: a team's, or else the mean person's.
type Series struct {
	Name   string    `json:"name,omitempty"`
	Losses []float64 `json:"losses"`
	Mean   float64   `json:"mean"`
}

func seriesOf(name string, losses []float64) Series {
	return Series{Name: name, Losses: append([]float64{}, losses...), Mean: mean(losses)}
}

func mean(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure / float64(len(figures))
	}
	return mean
}

// Halves compares the later games with as many before them. It gives 0 games while there is only one.
func (s Series) Halves() (games int, latest, before float64) {
	end := len(s.Losses)
	games = end / 2
	return games, mean(s.Losses[end-games:]), mean(s.Losses[end-2*games : end-games])
}

// PlayOf sums up a title's share of the graded results, which come oldest first.
func PlayOf(engine game.Engine, results []store.Result, grades map[string]store.Grades) Play {
	scale := review.ScaleOf(engine)
	results = slices.DeleteFunc(slices.Clone(results), func(r store.Result) bool {
		return r.Game != scale.Title || r.Kind != store.Counted || grades[r.ID].Measure != scale.Name || len(grades[r.ID].People) == 0
	})
	results = results[max(len(results)-playLength, 0):]
	all, habits := make([]float64, len(results)), map[string][]float64{}
	for i, result := range results {
		share := 1.0
		if !result.Team {
			share /= float64(len(grades[result.ID].People))
		}
		for _, grade := range grades[result.ID].People {
			all[i] += grade.Loss * share
			for _, habit := range grade.Habits {
				if habits[habit.Name] == nil {
					habits[habit.Name] = make([]float64, len(results))
				}
				habits[habit.Name][i] += habit.Loss * share
			}
		}
	}
	return Play{Measure: scale.Name, Errors: seriesOf("", all), Habits: costliest(habits), People: peopleOf(results, grades), scale: scale}
}

func costliest(habits map[string][]float64) []Series {
	all := []Series{}
	for _, name := range slices.Sorted(maps.Keys(habits)) {
		all = append(all, seriesOf(name, habits[name]))
	}
	slices.SortStableFunc(all, func(a, b Series) int { return cmp.Compare(b.Mean, a.Mean) })
	return all[:min(len(all), mostHabits)]
}

func peopleOf(results []store.Result, grades map[string]store.Grades) []Person {
	names, losses, habits := map[string]string{}, map[string][]float64{}, map[string]map[string]float64{}
	for _, result := range results {
		for _, grade := range grades[result.ID].People {
			if grade.Seat < 0 || int(grade.Seat) >= len(result.Seats) || result.Seats[grade.Seat].Name == "" {
				continue
			}
			key := strings.ToLower(result.Seats[grade.Seat].Name)
			if names[key], losses[key] = result.Seats[grade.Seat].Name, append(losses[key], grade.Loss); habits[key] == nil {
				habits[key] = map[string]float64{}
			}
			for _, habit := range grade.Habits {
				habits[key][habit.Name] += habit.Loss
			}
		}
	}
	people := []Person{}
	if len(names) < 2 {
		return people
	}
	for _, key := range slices.Sorted(maps.Keys(names)) {
		person := Person{Series: seriesOf(names[key], losses[key])}
		for _, habit := range slices.Sorted(maps.Keys(habits[key])) {
			if habits[key][habit] > habits[key][person.Habit] {
				person.Habit = habit
			}
		}
		people = append(people, person)
	}
	return people
}

// Games is how many games are summed up.
func (play Play) Games() int { return len(play.Errors.Losses) }

// Heading tells what the figures are.
func (play Play) Heading(p text.Printer) string {
	return p.T("stats.play.heading", "Unit", game.Say(play.scale.Title+".measure.unit"), "Count", play.Games())
}

// Headline names the costliest habit, if there is one.
func (play Play) Headline(p text.Printer) string {
	if len(play.Habits) == 0 {
		return ""
	}
	return p.T("stats.play.worst", "Name", play.scale.HabitName(p, play.Habits[0].Name), "Mean", play.scale.Amount(play.Habits[0].Mean))
}

// Rows words the names of all the series: all errors, each habit, then each person.
func (play Play) Rows(p text.Printer) []Series {
	rows := slices.Concat([]Series{play.Errors}, play.Habits)
	rows[0].Name = p.T("stats.play.all")
	for i, habit := range play.Habits {
		rows[i+1].Name = play.scale.HabitName(p, habit.Name)
	}
	for _, person := range play.People {
		if person.Habit != "" {
			person.Name += " (" + play.scale.HabitName(p, person.Habit) + ")"
		}
		rows = append(rows, person.Series)
	}
	return rows
}

// Lines is the same in sentences, or nothing if no game has been graded.
func (play Play) Lines(p text.Printer) []string {
	if play.Games() == 0 {
		return nil
	}
	lines := []string{play.Heading(p) + ":"}
	for _, row := range play.Rows(p) {
		games, latest, before := row.Halves()
		lines = append(lines, "  "+p.T("stats.play.line", "Name", row.Name, "Mean", play.scale.Amount(row.Mean),
			"Games", games, "Latest", review.Tenths(latest), "Before", review.Tenths(before)))
	}
	return lines
}
