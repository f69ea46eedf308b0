package ui_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"

	"caravan/internal/store"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

const ms = time.Millisecond

// pad is a screen that notes its keys, and animates for half a second after "a".
type pad struct {
	*ui.Timeline[string]
	env     *ui.Env
	pressed string
	result  bool
	events  []string
}

func openPad(t *testing.T, options ...tuitest.Option) (*tuitest.Player, *pad) {
	p := tuitest.New(t, options...)
	s := &pad{Timeline: ui.NewTimeline[string](p.Env), env: p.Env}
	return p.Open(s), s
}

func (s *pad) Keys() ui.Keys {
	note := func(key ui.Key) { s.pressed += string(key) + " " }
	return ui.Keys{
		{Keys: ui.Arrows(), Label: "Aim", Do: note},
		{Keys: ui.On("0", ui.Space), Also: ui.On("d"), Label: "Draw", Help: "Draw one chip", Lit: true, Do: note},
		{Keys: ui.On(ui.Enter), Label: "Go", Result: s.result, Do: note},
		{Keys: ui.On("2"), Label: "Flask", Why: "The flask is empty.", Do: note},
		{Keys: ui.On("4"), Hidden: true, Once: true, Alongside: true, Do: note},
		{Keys: ui.On("6"), Hidden: true, Once: true, Alongside: true, Do: note},
		{Keys: ui.On("a"), Hidden: true, Do: func(ui.Key) { s.Add("slide", 500*ms) }},
		{Keys: ui.On("m"), Hidden: true, Do: func(ui.Key) { s.env.Confirm("Sure?", "Yes", func() { note("yes") }) }},
		s.env.BackKey(),
	}
}

func (s *pad) Init() tea.Cmd { return nil }

func (s *pad) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case ui.Resumed:
		s.events = append(s.events, "resume")
	case ui.Closed:
		s.events = append(s.events, "close")
	}
	return s.env.Handle(s, msg), nil
}

func (s *pad) View() string {
	body := s.env.Canvas(s.env.W, s.env.Rows())
	if beat, progress, playing := s.Current(); playing {
		body.Text(0, 0, fmt.Sprintf("%s %.1f", beat, progress))
	}
	ui.OnClick(body.Sub(10, 5, 4, 2), func(click ui.Click) {
		s.events = append(s.events, fmt.Sprintf("{%d %d %t}", click.X, click.Y, click.Right))
	})
	return s.env.Frame(ui.Chrome{Left: "Pad", Right: fmt.Sprintf("%dx%d", s.env.W, s.env.H), Status: "At rest"}, body.View(), s.Keys())
}

func TestKeysInOneWriteAllActAndAPastePlaysNothing(t *testing.T) {
	p, s := openPad(t)
	p.Paste("000").Paste("0")
	assert.Empty(t, s.pressed)
	p.Type("00d").Press(ui.Enter, ui.Enter)
	assert.Equal(t, "0 0 d enter enter ", s.pressed)
}

func TestKeysTypedAheadReachTheScreenTheyWereMeantFor(t *testing.T) {
	p, s := openPad(t)
	p.Type("my0")
	assert.Equal(t, "yes 0 ", s.pressed)
}

func TestAltIsNeitherEscNorItsKey(t *testing.T) {
	p, s := openPad(t)
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("0"), Alt: true}).Send(tea.KeyMsg{Type: tea.KeyEnter, Alt: true})
	assert.Empty(t, s.pressed)
	assert.False(t, p.Done)
}

func TestFullWidthKeysAreThePlainOnes(t *testing.T) {
	p, s := openPad(t)
	p.Press("０", "Ｄ", "\u3000")
	assert.Equal(t, "0 d space ", s.pressed)
}

func TestLettersWorkInAnyLayoutAndCase(t *testing.T) {
	p, s := openPad(t)
	p.Press("ㅇ", "в", "D", "ㅂ")
	assert.Equal(t, "d d d ", s.pressed)
	assert.True(t, p.Done)
}

func TestAHeldKey(t *testing.T) {
	for name, c := range map[string]struct {
		key    ui.Key
		delay  time.Duration
		result bool
		acts   int
	}{
		"draws once":                          {key: "0", delay: 100 * ms, acts: 1},
		"draws again at a late first repeat":  {key: ui.Space, delay: 500 * ms, acts: 2},
		"leaves up the result that it raised": {key: ui.Enter, delay: 660 * ms, result: true, acts: 1},
		"goes on aiming":                      {key: ui.Left, delay: 10 * ms, acts: 62},
	} {
		t.Run(name, func(t *testing.T) {
			p, s := openPad(t)
			s.result = c.result
			p.Hold(c.key, c.delay, 2*time.Second)
			assert.Len(t, strings.Fields(s.pressed), c.acts)
			p.Press(c.key)
			assert.Len(t, strings.Fields(s.pressed), c.acts+1, "once let go")
		})
	}
}

func TestQuickPressesAreNotAHeldKey(t *testing.T) {
	for _, gap := range []time.Duration{0, 60 * ms, 100 * ms, 150 * ms, 300 * ms, 650 * ms} {
		p, s := openPad(t)
		s.result = true
		for _, key := range ui.On("0", "0", "0", ui.Enter, ui.Enter, ui.Enter, ui.Left) {
			p.Press(key).Wait(gap)
		}
		assert.Equal(t, "0 0 0 enter enter enter left ", s.pressed, gap)
	}
}

func TestADoubleTapAfterAPauseIsNotAHeldKey(t *testing.T) {
	p, s := openPad(t)
	s.result = true
	p.Press(ui.Enter).Wait(500 * ms).Press(ui.Enter).Wait(90 * ms).Press(ui.Enter).Settle()
	assert.Equal(t, "enter enter enter ", s.pressed)
}

func TestASlowRepeatIsHeldToo(t *testing.T) {
	p, s := openPad(t)
	s.result = true
	p.Press(ui.Enter).Wait(500 * ms)
	for range 20 {
		p.Press(ui.Enter).Wait(90 * ms)
	}
	p.Settle()
	assert.Equal(t, "enter ", s.pressed)
}

func TestEachPersonsKeyIsJudgedAlone(t *testing.T) {
	p, s := openPad(t)
	for i := range 30 {
		if p.Press("4"); i%10 == 0 {
			p.Press("6")
		}
		p.Wait(33 * ms)
	}
	assert.Equal(t, "4 6 6 6 ", s.pressed)
	p.Wait(time.Second).Type("4646")
	assert.Equal(t, "4 6 6 6 4 6 4 6 ", s.pressed)
}

func TestRepeatsQueuedBehindASlowMoveAreStillHeld(t *testing.T) {
	p, s := openPad(t)
	app := ui.NewApp(p.Env)
	app.Resize(ui.MinWidth, ui.MinHeight)
	start := p.Env.Now()
	for _, read := range []struct {
		after time.Duration
		keys  ui.Key
	}{{0, "0"}, {33 * ms, "0"}, {300 * ms, "0000000"}} {
		app.Update(ui.Input{Msg: tuitest.KeyMsg(read.keys), At: start.Add(read.after)})
	}
	assert.Equal(t, "0 ", s.pressed)
}

func TestADisabledKeyStaysInPlaceAndSaysWhy(t *testing.T) {
	p, s := openPad(t, tuitest.Colour(store.ColourNone))
	p.Sees("[←↑↓→]Aim [0/Space]Draw [Enter]Go (2)Flask").Press("2").Sees("The flask is empty.").Lacks("At rest")
	assert.Empty(t, s.pressed)
	p.Press(ui.Up).Sees("At rest")
}

func TestEveryCapIsAButton(t *testing.T) {
	p, s := openPad(t)
	p.ClickOn("↓").ClickOn("Space").ClickOn("Go").ClickOn("Flask").Sees("The flask is empty.")
	p.Mouse(tea.MouseButtonRight, 12, 7)
	assert.Equal(t, "down space enter ", s.pressed)
	assert.Equal(t, []string{"{2 1 true}"}, s.events)

	settings := p.Env.Settings
	settings.Mouse = false
	p.Env.Apply(settings)
	p.ClickOn("↓")
	assert.Equal(t, "down space enter ", s.pressed)
}

func TestAKeyFinishesAnAnimationAndActsUnlessItWouldDismissAResult(t *testing.T) {
	p, s := openPad(t, tuitest.Animated)
	assert.True(t, p.Idle())
	p.Press("a").Wait(205 * ms).Sees("slide 0.4").Press(ui.Enter).Lacks("slide")
	s.result = true
	p.Press("a", ui.Enter).Lacks("slide").Press("a").ClickOn("Go").Lacks("slide")
	p.Press("a", "0").Lacks("slide")
	p.Press("a", "4").Sees("slide")
	assert.Equal(t, "enter 0 4 ", s.pressed)
	p.Press("a").Wait(540 * ms).Lacks("slide")
	assert.True(t, p.Idle(), "no timer runs while nothing moves")
}

func TestAnimationCanBeTurnedOff(t *testing.T) {
	p, _ := openPad(t)
	assert.True(t, p.Press("a").Lacks("slide").Idle())
}

func TestASmallWindowSaysWhatItNeedsAndTakesNoKeys(t *testing.T) {
	p, s := openPad(t)
	p.Resize(80, 12).Sees("80x24", "80x12").Press("0").Resize(1, 1).Click(0, 0).Resize(80, 24).Sees("At rest")
	assert.Empty(t, s.pressed)
	assert.True(t, p.Resize(1, 1).Send(tea.KeyMsg{Type: tea.KeyCtrlC}).Done)
}

func TestALargeWindowCentresTheScreenAndItsZones(t *testing.T) {
	p, s := openPad(t)
	x, y := p.Resize(100, 30).Sees("100x30").Resize(200, 60).Sees("120x40").Find("Pad")
	assert.Equal(t, [2]int{40, 10}, [2]int{x, y})
	p.Click(50, 16)
	assert.Equal(t, []string{"{0 0 false}"}, s.events)
}

func TestScreensHearOfReturningAndClosing(t *testing.T) {
	p, s := openPad(t)
	p.Env.Go(ui.Stats{})
	p.Press(ui.Esc).Sees("At rest")
	p.Env.Router = func(ui.Route) (ui.Screen, error) { return nil, errors.New("it is locked") }
	p.Env.Switch(ui.Saved{})
	p.Send(nil).Sees("Pad", "it is locked").Press(ui.Esc)
	assert.Equal(t, []string{"resume", "close"}, s.events)
}

func TestHelpListsTheKeyMap(t *testing.T) {
	p, _ := openPad(t, tuitest.ASCII)
	p.Press("?").Sees("Draw one chip (d)", "Flask").Press(ui.Esc).Lacks("Draw one chip")
}

func TestADialogCoversTheZonesBeneathIt(t *testing.T) {
	p, s := openPad(t)
	p.Press("m").ClickOn("Sure?").Sees("Sure?").Click(10, 6).Lacks("Sure?")
	assert.Equal(t, []string{"resume"}, s.events)
}
