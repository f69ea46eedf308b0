package drill

import (
	"fmt"
	"slices"
	"strings"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
)

// ThemeName words a theme.
func (t Title) ThemeName(theme string) game.Message {
	if theme == Own {
		return game.Say("drill.own.theme")
	}
	return game.Say(t.Name() + ".drill.theme." + theme)
}

// Sentences words messages one after another, leaving out empty ones.
func Sentences(p text.Printer, messages ...game.Message) string {
	var sentences []string
	for _, message := range messages {
		if message.ID != "" {
			sentences = append(sentences, p.Say(message))
		}
	}
	return strings.Join(sentences, " ")
}

// RulesName words the rule set that the drill assumes, or is empty for a mistake in a scenario.
func (d *Drill) RulesName(p text.Printer) string {
	if id := "common.rules." + string(d.Rules); p.Has(id) {
		return p.T(id)
	}
	return ""
}

// Verdict is the headline of a decided attempt.
func (a *Attempt) Verdict() game.Message {
	switch {
	case a.Showing:
		return game.Say("drill.shown")
	case a.Mark.Outcome == Right:
		return game.Say("drill.right")
	}
	return game.Say("drill.wrong")
}

// Name words the choice in a row: briefly, or else as the table names the move.
func (w Worth) Name(n text.Narrator, start game.View, briefly bool) string {
	if w.Label.ID != "" && (briefly || w.Move.Action == "") {
		return n.Say(w.Label)
	}
	return strings.TrimSuffix(n.Words.Move(n.Printer, start, w.Move), ".")
}

// Signed writes a change of rating.
func Signed(change int) string { return fmt.Sprintf("%+d", change) }

// Report is a drill as programs get it.
type Report struct {
	ID         string       `json:"id"`
	Theme      string       `json:"theme"`
	Difficulty int          `json:"difficulty"`
	Rules      game.RuleSet `json:"rules"`
	Task       string       `json:"task"`
	Scenario   string       `json:"scenario"`
	Answers    []string     `json:"answers"`
	Line       []string     `json:"line"`
	Reason     string       `json:"reason"`
}

// Report words a shipped drill.
func (t Title) Report(d *Drill, lang text.Lang, words text.Words) (Report, error) {
	m, err := d.Open(t.Engine)
	if err != nil {
		return Report{}, err
	}
	n := text.NewNarrator(lang, words, m.Players, m.View())
	return Report{
		ID: d.ID, Theme: d.Theme, Difficulty: d.Difficulty, Rules: d.Rules, Task: n.Say(t.Coach.Task(d, m.View())),
		Scenario: d.Scenario, Answers: d.Answers, Line: d.Line, Reason: Sentences(n.Printer, t.Coach.Reason(d, m.Position(), nil)...),
	}, nil
}

// Standing is a Progress as statistics give it.
type Standing struct {
	Player  string   `json:"player"`
	Rating  int      `json:"rating"`
	Ratings []Rating `json:"ratings"`
	Record
	Themes map[string]*Record `json:"themes"`
}

// Standings lists everyone who has drilled the title, the latest first.
func (t Title) Standings(tries []store.DrillTry) (standings []Standing) {
	for _, try := range slices.Backward(tries) {
		if try.Game == t.Name() && !slices.ContainsFunc(standings, func(s Standing) bool { return strings.EqualFold(s.Player, try.Player) }) {
			standings = append(standings, ProgressOf(tries, t.Name(), try.Player).Standing())
		}
	}
	return standings
}

// Standing sums the progress up.
func (p *Progress) Standing() Standing {
	return Standing{Player: p.Player, Rating: p.Rating(), Ratings: p.Ratings, Record: p.Record, Themes: p.Themes}
}

// Lately counts the solved among the Latest.
func (r *Record) Lately() (solved int) {
	return len(slices.DeleteFunc(slices.Clone(r.Latest), func(right bool) bool { return !right }))
}

// Lines tells a standing in sentences.
func (t Title) Lines(p text.Printer, s Standing) []string {
	const mostRatings = 6
	lines := []string{p.T("drill.stats.standing", "Title", game.Say(t.Name()+".short"), "Player", s.Player, "Rating", s.Rating, "Solved", s.Solved, "Tried", s.Tried)}
	var steps []string
	for i := len(s.Ratings) - 1; i >= 0 && len(steps) < mostRatings; i -= RunLength {
		steps = slices.Insert(steps, 0, fmt.Sprint(s.Ratings[i].Rating))
	}
	if len(steps) > 1 {
		lines = append(lines, p.T("drill.stats.trend", "Ratings", strings.Join(steps, ", ")))
	}
	for _, theme := range append(slices.Clone(t.Coach.Themes()), Own) {
		if r := s.Themes[theme]; r != nil {
			lines = append(lines, p.T("drill.stats.theme", "Theme", t.ThemeName(theme), "Solved", r.Solved, "Tried", r.Tried, "Lately", r.Lately(), "Latest", len(r.Latest)))
		}
	}
	return lines
}

// Advice tells what the next runs will do about the player's weak theme and misses.
func (r *Run) Advice() (advice []game.Message) {
	if weakest := r.Progress.Weakest(r.Title.Coach.Themes()); weakest != "" {
		advice = append(advice, game.Say("drill.summary.weakest", "Theme", r.Title.ThemeName(weakest)))
	}
	if due := len(r.Due(r.store.Now())); due > 0 {
		advice = append(advice, game.Say("drill.summary.due", "Count", due))
	} else if r.Misses() > 0 {
		advice = append(advice, game.Say("drill.summary.later"))
	}
	return advice
}
