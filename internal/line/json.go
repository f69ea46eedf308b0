package line

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
)

// reply holds the fields that every title's lines share.
type reply struct {
	Game     string       `json:"game"`
	Over     bool         `json:"over"`
	Practice bool         `json:"practice"`
	Legal    []game.Move  `json:"legal"`
	Events   []game.Event `json:"events"`
	Error    string       `json:"error,omitempty"`
	Hint     *hint        `json:"hint,omitempty"`
}

// Protocol plays a match for a program: one JSON object for the opening
// position, then one for each non-empty line.
type Protocol struct {
	Console  *Console
	Match    *match.Match
	Narrator text.Narrator
}

// Run answers lines until the input ends.
func (p Protocol) Run() error {
	var opening reply
	if len(p.Match.Steps()) == 0 {
		opening.Events = append(opening.Events, p.Match.Opening()...)
	}
	if err := p.runBots(&opening); err != nil {
		return err
	}
	for err := p.write(opening); ; {
		if err != nil {
			return AtEnd(err)
		}
		err = p.answerNext()
	}
}

func (p Protocol) answerNext() error {
	var answer reply
	line, err := p.Console.Read()
	switch {
	case errors.Is(err, ErrTooLong):
	case err != nil, line == "":
		return err
	default:
		err = p.obey(line, &answer)
	}
	if err != nil {
		answer = reply{Error: p.Narrator.Why(p.Match.View(), err)}
	}
	return p.write(answer)
}

func (p Protocol) obey(line string, answer *reply) error {
	switch strings.ToLower(line) {
	case "hint":
		advice, err := p.Match.Hint(game.NoSeat)
		if err == nil {
			answer.Hint = hintOf(p.Narrator.Printer, advice)
		}
		return err
	case "undo":
		if err := p.Match.Undo(); err != nil {
			return err
		}
	case "redo":
		steps, err := p.Match.Redo()
		if err != nil {
			return err
		}
		answer.add(steps)
	default:
		events, err := p.Match.PlayLine(line)
		if err != nil {
			return err
		}
		answer.Events = append(answer.Events, events...)
	}
	return p.runBots(answer)
}

func (p Protocol) runBots(answer *reply) error {
	steps, err := p.Match.RunBots()
	answer.add(steps)
	return err
}

func (r *reply) add(steps []match.Step) {
	for _, step := range steps {
		r.Events = append(r.Events, step.Events...)
	}
}

func (p Protocol) write(answer reply) error {
	view := p.Match.View()
	answer.Game, answer.Over, answer.Practice = p.Match.Engine.Rules.Name(), view.Result().Over, p.Match.Practice
	answer.Legal = append([]game.Move{}, p.Match.Legal()...)
	answer.Events = append([]game.Event{}, answer.Events...)
	shared, err := members(answer)
	if err != nil {
		return err
	}
	own, err := members(view.Fields())
	if err != nil {
		return err
	}
	p.Console.Say("{" + shared + "," + own + "}")
	return nil
}

// members marshals a struct without its braces, so that two can share an object.
func members(value any) (string, error) {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return "", err
	}
	return string(object.Bytes()[1 : object.Len()-len("}\n")]), nil
}
