package line

import (
	"errors"
	"fmt"
	"strconv"

	"caravan/internal/game"
	"caravan/internal/text"
)

// Numbered is one line of a list of choices.
func Numbered(number int, label string) string { return fmt.Sprintf("%d. %s", number, label) }

// Ask puts a question until accept takes the answer, saying each time why not.
func (c *Console) Ask(p text.Printer, question string, accept func(answer string) error) error {
	c.Say(question)
	for {
		answer, err := c.Read()
		if err == nil {
			err = accept(answer)
		} else if !errors.Is(err, ErrTooLong) {
			return err
		}
		if err == nil {
			return nil
		}
		c.Say(p.Error(err))
	}
}

// Pick numbers the labels and returns the index of the one chosen. An empty
// line chooses the first.
func (c *Console) Pick(p text.Printer, labels []string) (int, error) {
	for i, label := range labels {
		c.Say(Numbered(i+1, label))
	}
	picked := 0
	err := c.Ask(p, p.T("plain.pick"), func(answer string) error {
		number, err := strconv.Atoi(answer)
		if answer != "" && (err != nil || number < 1 || number > len(labels)) {
			return game.Fail("plain.no-such-choice", "Count", len(labels))
		}
		picked = max(number-1, 0)
		return nil
	})
	return picked, err
}
