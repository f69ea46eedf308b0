package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"

	"caravan/internal/store"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestEveryEntryOfALongListCanBeReached(t *testing.T) {
	p, _ := openPad(t)
	chosen := -1
	var entries ui.Keys
	for i := range 50 {
		entries = append(entries, ui.Binding{Label: fmt.Sprintf("entry %02d", i), Do: func(ui.Key) { chosen = i }})
	}
	entries[1].Why = "Not now."
	p.Env.Choose("Long", entries)
	p.Press(ui.Down, ui.Enter).Sees("! Not now.", "► entry 01")
	p.Press(ui.Up, ui.Up).Sees("► entry 49").Lacks("entry 00")
	p.Press(ui.Home, ui.PageDown).Mouse(tea.MouseButtonWheelDown, 0, 0).Sees("► entry 19").ClickOn("entry 07").Lacks("Long")
	assert.Equal(t, 7, chosen)
}

func TestALongDialogScrolls(t *testing.T) {
	p, _ := openPad(t)
	p.Env.Dialog("Long", "first"+strings.Repeat("\nmore", 40)+"\nlast")
	p.Send(nil).Sees("first", "Scroll").Lacks("last").Press(ui.End).Sees("last").Lacks("first")
	for range 10 {
		p.Mouse(tea.MouseButtonWheelUp, 40, 10)
	}
	p.Sees("first")
}

func TestAFullKeyBarDropsSpareKeysAndThenCutsLabels(t *testing.T) {
	env := tuitest.New(t, tuitest.Colour(store.ColourNone)).Env
	keys := ui.Keys{
		{Keys: ui.On("1"), Label: "Excavate"},
		{Keys: ui.On("1"), Label: "Shadowed"},
		{Keys: ui.On("6"), Label: "Log", Right: true, Spare: 2},
		{Keys: ui.On("9"), Label: "Undo", Right: true, Spare: 1},
		{Keys: ui.On(ui.Esc), Label: "Menu", Right: true},
	}
	for width, want := range map[int]string{
		38: "[1]Excavate   [6]Log [9]Undo [Esc]Menu",
		29: "[1]Excavate [9]Undo [Esc]Menu",
		18: "[1]Excav [Esc]Menu",
	} {
		assert.Equal(t, want, strings.TrimRight(ansi.Strip(env.KeyBar(width, keys)), " "))
	}
}

func TestAFullTopBarDropsAMiddleItemWhole(t *testing.T) {
	env := tuitest.New(t).Env
	c := canvas.New(40, 3, env.Theme)
	env.W = c.W
	c.Draw(0, 0, env.Frame(ui.Chrome{Left: "Navigator", Right: env.Join("Replay", "Forbidden Desert", "Elite", "Turn 9")}, "", nil))
	assert.Equal(t, "Navigator       Replay · Elite · Turn 9", c.Row(0).String())
}

// form is a screen with one field.
type form struct {
	*ui.Field
	env *ui.Env
}

func (f form) Keys() ui.Keys {
	return ui.Keys{{Keys: ui.On(ui.Enter), Do: func(ui.Key) { f.env.Tell("Taken: " + f.Value()) }}, f.env.BackKey()}
}

func (f form) Init() tea.Cmd { return nil }
func (f form) View() string  { return f.Field.View(10) }

func (f form) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if f.Type(msg) {
		return f, nil
	}
	return f.env.Handle(f, msg), nil
}

func TestAFieldTakesTextAndKeepsItThroughAResize(t *testing.T) {
	p := tuitest.New(t)
	f := form{ui.NewField(p.Env, "", 200), p.Env}
	p.Open(f).Type("Qㅂ").Resize(80, 12).Resize(1, 1).Type("lost").Resize(80, 24)
	p.Press(ui.Space, "0", "0", ui.Backspace).Paste("\x1b[2J파랑\n끝")
	assert.Equal(t, "Qㅂ 0[2J파랑 끝", f.Value())
	assert.True(t, p.Sees("파랑 끝").Press(ui.Esc).Done)
}

func TestEnterRightAfterQuickTypingIsNotAHeldKey(t *testing.T) {
	p := tuitest.New(t)
	p.Open(form{ui.NewField(p.Env, "", 9), p.Env}).Press(ui.Enter).Wait(time.Second).Type("Bo").Wait(50 * ms).Press(ui.Enter).Sees("Taken: Bo")
}

func TestAFieldComposesLettersAndEditsByWords(t *testing.T) {
	field := ui.NewField(tuitest.New(t).Env, "Ann Lee", 20)
	field.Type(tea.KeyMsg{Type: tea.KeyBackspace, Alt: true})
	field.Type(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("x"), Alt: true})
	for _, r := range norm.NFD.String("한글ë") {
		field.Type(tuitest.KeyMsg(ui.Key(r)))
	}
	assert.Equal(t, "Ann 한글ë", field.Value())
}
