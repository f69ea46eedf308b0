package setup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/setup"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(t *testing.T, route ui.Setup, options ...tuitest.Option) *tuitest.Player {
	p := tuitest.New(t, options...)
	title, err := titles.All().Find(route.Title)
	require.NoError(t, err)
	return p.Open(setup.New(p.Env, title, route))
}

func started(t *testing.T, p *tuitest.Player) *match.Match {
	t.Helper()
	require.Len(t, p.Routes, 1, p.Text())
	return p.Routes[0].(ui.Play).Match
}

func TestEnterAloneStartsAGame(t *testing.T) {
	for _, name := range titles.All().Names() {
		m := started(t, open(t, ui.Setup{Title: name}).Press(ui.Enter))
		assert.Equal(t, []game.Player{{}, {}}, m.Players)
		assert.Equal(t, game.Casual, m.Origin.Setup.Rules)
		assert.Empty(t, m.Origin.Setup.Options)
	}
}

func TestADesertSetUpByKeys(t *testing.T) {
	p := open(t, ui.Setup{Title: "desert"}).Press("3", ui.Down, ui.Down)
	p.Type("Quinn 2").Press(ui.Enter, ui.Right, ui.Right, ui.Enter, ui.Down, ui.Down).Sees("Walks onto blocked tiles").Press(ui.Enter)
	p.Press(ui.Down, ui.Left, ui.Enter, "6", ui.Left, ui.Down).Paste("파랑\x1b[2J").Press(ui.Down, ui.Left).Sees("thirstiest")
	p.Press(ui.Down, ui.Right, ui.Down, ui.Right, ui.Right, ui.Down, ui.Right, ui.Down, ui.Right, ui.Down, ui.Right, ui.Down, ui.Right)
	m := started(t, p.Press(ui.Enter))
	assert.Equal(t, []game.Player{{Name: "Quinn 2"}, {Bot: game.Expert}, {Name: "파랑[2J"}}, m.Players)
	assert.Equal(t, &game.Setup{Seats: 3, Seed: m.Origin.Setup.Seed, Rules: game.Rulebook, First: 2, Options: map[string]string{
		"roles": "climber,random,random", "difficulty": "normal", "tick": "2", "shared-wells": "true",
	}}, m.Origin.Setup)
	assert.True(t, m.Practice)
	assert.True(t, m.Coach)
}

func TestAQuacksSetUpByMouse(t *testing.T) {
	p := open(t, ui.Setup{Title: "quacks", Solo: true}).ClickOn("Expert bot").ClickOn("Set 2").ClickOn("Blue 2").ClickOn("4  Set 4")
	m := started(t, p.Sees("Mixed", "Blue 4").ClickOn("Rulebook").ClickOn("Start the game"))
	assert.Equal(t, []game.Level{game.Person, game.Expert, game.Expert, game.Expert}, m.Levels())
	assert.Equal(t, map[string]string{"books": "green=2,blue=4,red=2,yellow=2,purple=2"}, m.Origin.Setup.Options)
	assert.Equal(t, game.Rulebook, m.Origin.Setup.Rules)
}

func TestTakingAnothersRoleSwapsWithThem(t *testing.T) {
	given := &game.Setup{Seed: 9, Options: map[string]string{"roles": "Climber,explorer"}}
	p := open(t, ui.Setup{Title: "desert", Setup: given, SavePath: "game.json"}).ClickOn("Explorer").Press("3")
	m := started(t, p.ClickOn("Start the game"))
	assert.Equal(t, "explorer,climber", m.Origin.Setup.Options["roles"])
	assert.Equal(t, game.Seed(9), m.Origin.Setup.Seed)
	assert.Equal(t, "game.json", p.Routes[0].(ui.Play).SavePath)
}

func TestFewerSeatsKeepTheAnswersLegal(t *testing.T) {
	given := &game.Setup{Seats: 5, First: 4, Options: map[string]string{"tick": "15", "roles": "random,random,random,random,climber"}}
	m := started(t, open(t, ui.Setup{Title: "desert", Setup: given}).Press("2", ui.Enter))
	assert.Len(t, m.Players, 2)
}

func TestEscDropsAHalfTypedNameAndNothingElse(t *testing.T) {
	p := open(t, ui.Setup{Title: "desert"}).Press(ui.Down, ui.Down).Type("Mina").Resize(1, 1).Resize(80, 24).Sees("Mina")
	assert.False(t, p.Press(ui.Esc).Lacks("Mina").Done)
}

func TestTheLongestFormWithoutAnExpansionFitsTheSmallestWindow(t *testing.T) {
	for _, name := range titles.All().Names() {
		for _, lang := range text.Langs() {
			p := open(t, ui.Setup{Title: name, Solo: true}, tuitest.In(lang)).Press("4")
			if _, most := rulesOf(t, name).Seats(); most == 5 {
				p.Press("5")
			}
			for range 20 {
				p.Sees(p.Env.T("setup.start-game"), p.Env.T("settings.name.coach"), p.Env.T(name+".rules-differ")).Lacks("…").Press(ui.Down)
			}
		}
	}
}
