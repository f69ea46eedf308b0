package walkthrough

import (
	"slices"

	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/text"
)

// labels are the messages that introduce each kind of word.
var labels = map[lesson.Tone]string{
	lesson.Danger: "coach.plain.danger", lesson.Fault: "lesson.plain.coach", lesson.Praise: "coach.plain.praise", lesson.Tip: "lesson.plain.tip",
}

// Tips returns what a line.Table needs to have the coach on. It says each thing
// once while it stays true, but a danger again in every stage.
func Tips(m *match.Match, n text.Narrator) (func() []string, error) {
	coach, err := lesson.NewCoach(m)
	if err != nil {
		return nil, err
	}
	var said []string
	stage := 0
	return func() (lines []string) {
		if work := coach.Think(); work != nil {
			work()()
		}
		before, newStage := said, stage != m.View().Stage()
		said, stage = nil, m.View().Stage()
		for _, word := range coach.Says(n) {
			if said = append(said, word.Text); word.Tone == lesson.Reminder {
				continue
			}
			if !slices.Contains(before, word.Text) || newStage && word.Tone == lesson.Danger {
				lines = append(lines, n.T(labels[word.Tone], "Words", word.Text))
			}
		}
		return lines
	}, nil
}
