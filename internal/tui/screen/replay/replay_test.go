package replay_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/match"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/replay"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(t *testing.T, m *match.Match, options ...tuitest.Option) *tuitest.Player {
	p := tuitest.New(t, options...)
	title, err := titles.All().Find(m.Engine.Rules.Name())
	require.NoError(t, err)
	return p.Open(replay.New(p.Env, title, m, 0))
}

func at(m *match.Match, step int) string { return fmt.Sprintf(" %d/%d ", step, len(m.Steps())) }

func TestSteppingByActionAndByStage(t *testing.T) {
	for _, title := range titles.All().Engines() {
		m := storetest.Deal(t, title, 2)
		storetest.Play(t, m, storetest.ToTheEnd)
		second := m.StageStart(0, 1)
		require.Equal(t, []int{1, 2}, []int{m.At(second - 1).View().Stage(), m.At(second).View().Stage()})

		p := open(t, m)
		opening := p.Text()
		p.Press(ui.Left, ui.Right, ui.Right).Sees(at(m, 2)).Press(ui.Left).Sees(at(m, 1))
		p.Press(ui.Down).Sees(at(m, second)).Press(ui.Right, ui.Up).Sees(at(m, second))
		assert.Equal(t, opening, p.Press(ui.Up).Text())
		p.Press(ui.End, ui.Right, ui.Down).Sees(at(m, len(m.Steps())))
		assert.Equal(t, opening, p.Click(63, 22).Text())
	}
}

func TestItPlaysByItselfAndThenRests(t *testing.T) {
	for i, title := range titles.All().Engines() {
		m := storetest.Deal(t, title, 2)
		storetest.Play(t, m, 12)
		p := open(t, m, tuitest.In(text.Langs()[i]))
		assert.True(t, p.Idle())
		p.Press("1").Wait(2 * time.Second).Sees(at(m, 3)).Press("1").Wait(time.Minute).Sees(at(m, 3))
		assert.True(t, open(t, m, tuitest.Animated).Press("2", "1").Settle().Sees(at(m, 12)).Idle())
	}
}

func TestASecretChoiceLooksTheSameWhateverItWas(t *testing.T) {
	var screens []string
	for _, choice := range []string{"draw", "stop"} {
		m, err := match.OpenScenario(titles.All().Engines(), fmt.Appendf(nil,
			"game = 'quacks'\nround = 9\nfortunes = ['none']\nactions = ['1: draw', '2: draw', '1: %s']", choice))
		require.NoError(t, err)
		p := open(t, m).Press(ui.End).Sees("chooses in secret")
		screens = append(screens, p.Text()+p.Press("7").Resize(120, 40).Text()+p.Press("6").Text())
	}
	assert.Equal(t, screens[0], screens[1])
}

func TestAnyPotCanBeLookedAt(t *testing.T) {
	m, err := match.OpenScenario(titles.All().Engines(), []byte("game = 'quacks'\nactions = ['2: draw']\nfortunes = ['none']\nplayers = [{name = 'Mina'}, {name = 'Joon'}]"))
	require.NoError(t, err)
	p := open(t, m).Press(ui.Right)
	for _, name := range []string{"Joon", "Mina", "Joon"} {
		_, row := p.Find(name)
		assert.Zero(t, row, name)
		p.Press("8")
	}
}
