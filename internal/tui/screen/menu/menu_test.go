package menu_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui"
	"caravan/internal/tui/screen/menu"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(p *tuitest.Player) *tuitest.Player { return p.Open(menu.New(p.Env, titles.All())) }

func TestEveryEntryIsReachedByArrowsDigitsAndClicks(t *testing.T) {
	want := []ui.Route{
		ui.Setup{Title: "desert"}, ui.Setup{Title: "quacks"}, ui.Setup{Title: "desert", Solo: true}, ui.Setup{Title: "quacks", Solo: true},
		ui.Drill{Title: "desert"}, ui.Drill{Title: "quacks"}, ui.Learn{}, ui.Daily{}, ui.Saved{}, ui.Stats{}, ui.Rules{}, ui.Settings{},
	}
	down, right := ui.Down, ui.Right
	arrows := [][]ui.Key{{down}, {right}, {right, down}, {right}, {right, down}, {right}, {right, down}, {right}, {right}, {right}, {right}, {right}}
	labels := []string{"Forbidden Desert", "Quedlinburg", "whole team", "against the bots", "d  Drills", "f  Drills", "5 Learn", "Daily", "Past games", "Stats", "Rules", "Settings"}
	byArrows := open(tuitest.New(t))
	for i, route := range want {
		byArrows.Press(arrows[i]...).Press(ui.Enter, ui.Esc)
		assert.Equal(t, []ui.Route{route}, open(tuitest.New(t)).Press(ui.Key("1234df567890"[i:i+1])).Routes)
		assert.Equal(t, []ui.Route{route}, open(tuitest.New(t)).ClickOn(labels[i]).Routes)
	}
	assert.Equal(t, want, byArrows.Routes)
}

func TestAFirstRunOffersLearn(t *testing.T) {
	p := open(tuitest.New(t)).Sees("New here?").Press(ui.Enter)
	assert.Equal(t, []ui.Route{ui.Learn{}}, p.Routes)

	p = tuitest.New(t)
	require.NoError(t, p.Env.Store.FinishLesson("first"))
	assert.Equal(t, []ui.Route{ui.Setup{Title: "desert"}}, open(p).Lacks("New here?").Press(ui.Enter).Routes)
}

func TestTheMenuOpensOnContinue(t *testing.T) {
	p := tuitest.New(t)
	p.Env.Router = tui.Router(p.Env, titles.All())
	m := storetest.Deal(t, titles.All().Engines()[0], 1)
	m.Practice = true
	storetest.Save(t, p.Env.Store, m, 12)
	open(p).Sees("► Continue", "Practice", "Mina, 파랑").Press(ui.Enter)
	defer p.Env.Quit()
	require.IsType(t, &table.Host{}, p.Env.Top())
	assert.Equal(t, m.Position(), p.Env.Top().(*table.Host).Match().Position())
}

func TestContinueSaysWhenAnotherCopyHasTheGame(t *testing.T) {
	p := tuitest.New(t)
	other, err := p.Env.Store.Keep(storetest.Deal(t, titles.All().Engines()[0], 1), "")
	require.NoError(t, err)
	defer other.Close()
	storetest.Play(t, other.Match, 1)
	assert.Empty(t, open(p).Press(ui.Enter).Sees("Another copy").Routes)
}

func TestASoloGameIsTwoKeysAway(t *testing.T) {
	for key, people := range map[ui.Key]int{"3": 2, "4": 1} {
		p := tuitest.New(t)
		p.Env.Router = tui.Router(p.Env, titles.All())
		open(p).Press(key, ui.Enter)
		require.IsType(t, &table.Host{}, p.Env.Top())
		m := p.Env.Top().(*table.Host).Match()
		assert.True(t, m.Alone())
		assert.False(t, m.Practice)
		assert.Equal(t, people, m.People())
		p.Env.Quit()
	}
}

func TestTheLanguageSwitchesAndIsKept(t *testing.T) {
	p := open(tuitest.New(t)).ClickOn("한국어").Sees("배우기", "English")
	settings, _ := p.Env.Store.Settings()
	assert.Equal(t, text.Korean, settings.Language)
}

func TestASCIIModeNamesKoreanInEnglish(t *testing.T) {
	open(tuitest.New(t, tuitest.ASCII)).Sees("Korean").Resize(120, 40).Sees("Korean")
}

func BenchmarkFirstFrameWith10000Games(b *testing.B) {
	p := tuitest.New(b)
	storetest.Crowd(b, p.Env.Store, titles.All().Engines()[0], 10_000)
	storetest.Save(b, p.Env.Store, storetest.Deal(b, titles.All().Engines()[1], 1), 50)
	open(p).Resize(120, 40)
	for b.Loop() {
		p.Env.Quit()
		open(p).View()
	}
}

func TestAThirdGameFitsAndLeavesEveryKeyItsOwn(t *testing.T) {
	p := tuitest.New(t)
	p.Open(menu.New(p.Env, append(titles.All(), titles.All()[0])))
	assert.Equal(t, 3, strings.Count(p.Text(), p.Env.T("menu.solo")), p.Text())
	keys := p.Env.Top().Keys()
	assert.Len(t, slices.DeleteFunc(keys.Reachable(), func(b ui.Binding) bool { return len(b.Keys) == 0 }), len(keys))
	p.Press("3", ui.Esc, "0")
	assert.Equal(t, []ui.Route{ui.Setup{Title: "desert"}, ui.Settings{}}, p.Routes)
}
