package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/text"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestARivalsEmptyFlaskIsNotCutShort(t *testing.T) {
	for _, lang := range text.Langs() {
		sit(t, scenario(t, `
fortunes = ["none"]
players = [{ score = 31 }, { score = 31, rubies = 12, flask = false }]
`), tuitest.In(lang)).Sees("▽").Lacks("…")
	}
}

func TestARivalsStateIsLeftOutRatherThanCutShort(t *testing.T) {
	sit(t, scenario(t, `
fortunes = ["last-pick"]
tubes = true
players = [{}, { name = "Annabelle" }, { name = "Maximilian" }, {}]
`)).Press(ui.Enter, "4").Sees("Maximilian", "not begun").Lacks("not b…", "not be…")
}

func TestAHintLeavesALongAnswerWhole(t *testing.T) {
	s := sit(t, scenario(t, `
fortunes = ["none"]
actions = ["1: draw", "1: draw"]
players = [{ bag = ["white3", "yellow1", "white3", "white2", "red4"], draws = ["white3", "yellow1"] }, {}]
`))
	assert.Regexp(t, `Return W3 to the bag +◄`, s.Press("8").Text())
}

func TestTheHandsShowARaisedLimitAndTheRedsSetAside(t *testing.T) {
	s := sit(t, scenario(t, `
round = 9
fortunes = ["limit-nine"]
books = { red = 2 }
actions = ["1: draw", "2: draw", "3: draw", "4: draw", "1: draw", "2: draw", "3: draw", "4: draw"]
players = [{ bag = ["red2", "white3", "white1"], draws = ["red2", "white3"] }, {}, {}, {}]
`))
	assert.Regexp(t, `■■■······ 3/9`, s.Text())
	assert.Regexp(t, `Aside +R2`, s.Text())
}
