package setup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestAFifthSeatTurnsTheExpansionOn(t *testing.T) {
	p := open(t, ui.Setup{Title: "quacks"}).Lacks("Silver witch").Press("5").Sees("Silver witch")
	m := started(t, p.Press(ui.Enter))
	assert.Len(t, m.Players, 5)
	assert.Equal(t, map[string]string{"witches": "true"}, m.Origin.Setup.Options)
}

func TestTurningTheExpansionOffDropsWhatNeedsIt(t *testing.T) {
	for books, kept := range map[string]map[string]string{"green=5": {}, "2": {"books": "2"}} {
		given := &game.Setup{Seats: 5, Options: map[string]string{"witches": "true", "books": books, "gold": "ruby-haul"}}
		p := open(t, ui.Setup{Title: "quacks", Setup: given}).Resize(120, 40).ClickOn("Herb Witches").Press(ui.Left)
		m := started(t, p.Lacks("Gold witch").ClickOn("Start the game"))
		assert.Len(t, m.Players, 4)
		assert.Equal(t, kept, m.Origin.Setup.Options)
	}
}

func rulesOf(t *testing.T, name string) game.Rules {
	title, err := titles.All().Find(name)
	require.NoError(t, err)
	return title.Rules
}

func TestTheExpansionsFormScrollsAndCutsNothing(t *testing.T) {
	for _, lang := range text.Langs() {
		p, seen := open(t, ui.Setup{Title: "quacks", Solo: true}, tuitest.In(lang)).Press("5"), ""
		for range 30 {
			seen += p.Lacks("…").Press(ui.Down).Text()
		}
		for _, id := range []string{"quacks.part.books.locoweed", "quacks.option.gold", "settings.name.coach"} {
			assert.Contains(t, seen, p.Env.T(id))
		}
	}
}
