package store

import (
	"encoding/json"

	"caravan/internal/game"
	"caravan/internal/match"
)

// encodedLog is a match's log as the inside of a JSON list. It is kept from one
// save to the next, so that a move costs the same however long the game is.
type encodedLog struct {
	text []byte
	// steps has an entry for each of the match's steps. Moves of a log that no
	// longer replays come before them in text, and never change.
	steps []encodedStep
}

type encodedStep struct {
	move  game.Move
	start int
}

func newEncodedLog(m *match.Match) *encodedLog {
	log, lines := &encodedLog{}, m.Log()
	for _, line := range lines[:len(lines)-len(m.Steps())] {
		log.add(line)
	}
	return log
}

// follow catches up with the match after a move, an undo or a redo.
func (l *encodedLog) follow(steps []match.Step) {
	for last := len(l.steps) - 1; last >= 0 && (last >= len(steps) || l.steps[last].move != steps[last].Move); last-- {
		l.text, l.steps = l.text[:l.steps[last].start], l.steps[:last]
	}
	for _, step := range steps[len(l.steps):] {
		l.steps = append(l.steps, encodedStep{step.Move, len(l.text)})
		l.add(step.Move.String())
	}
}

func (l *encodedLog) add(line string) {
	if len(l.text) > 0 {
		l.text = append(l.text, ',')
	}
	quoted, _ := json.Marshal(line) // a string always marshals
	l.text = append(append(l.text, "\n    "...), quoted...)
}
