package keyboard

import (
	"slices"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	uv "github.com/charmbracelet/ultraviolet"
)

var (
	keyTypes = map[rune]tea.KeyType{
		uv.KeyUp: tea.KeyUp, uv.KeyDown: tea.KeyDown, uv.KeyLeft: tea.KeyLeft, uv.KeyRight: tea.KeyRight,
		uv.KeyHome: tea.KeyHome, uv.KeyEnd: tea.KeyEnd, uv.KeyPgUp: tea.KeyPgUp, uv.KeyPgDown: tea.KeyPgDown,
		uv.KeyEnter: tea.KeyEnter, uv.KeyKpEnter: tea.KeyEnter, uv.KeyEscape: tea.KeyEsc, uv.KeyTab: tea.KeyTab,
		uv.KeyBackspace: tea.KeyBackspace, uv.KeyDelete: tea.KeyDelete,
	}
	// wordKeys are those that move by words in a field, with Ctrl.
	wordKeys = map[rune]tea.KeyType{uv.KeyLeft: tea.KeyCtrlLeft, uv.KeyRight: tea.KeyCtrlRight}
	keypad   = map[rune]rune{
		uv.KeyKp0: '0', uv.KeyKp1: '1', uv.KeyKp2: '2', uv.KeyKp3: '3', uv.KeyKp4: '4',
		uv.KeyKp5: '5', uv.KeyKp6: '6', uv.KeyKp7: '7', uv.KeyKp8: '8', uv.KeyKp9: '9',
		uv.KeyKpPlus: '+', uv.KeyKpMinus: '-', uv.KeyKpMultiply: '*', uv.KeyKpDivide: '/',
		uv.KeyKpDecimal: '.', uv.KeyKpComma: ',', uv.KeyKpEqual: '=',
	}
	buttons = map[uv.MouseButton]tea.MouseButton{
		uv.MouseLeft: tea.MouseButtonLeft, uv.MouseRight: tea.MouseButtonRight,
		uv.MouseWheelUp: tea.MouseButtonWheelUp, uv.MouseWheelDown: tea.MouseButtonWheelDown,
	}
)

// messages names one whole character or sequence. Most have one message, and
// whatever the screens have no use for has none.
func messages(sequence []byte) []tea.Msg {
	// The library reads a character with its neighbours, and knows no Alt for some.
	if r, size := utf8.DecodeRune(sequence); size > 1 && unicode.IsControl(r) {
		return nil
	} else if size > 1 {
		return []tea.Msg{character(r)}
	}
	var decoder uv.EventDecoder
	switch length, event := decoder.Decode(slices.Clone(sequence)); event := event.(type) {
	case uv.KeyPressEvent:
		if key, known := keyOf(uv.Key(event)); known && length == len(sequence) {
			return []tea.Msg{key}
		}
	case uv.MouseClickEvent, uv.MouseWheelEvent:
		mouse := event.(uv.MouseEvent).Mouse()
		if button, known := buttons[mouse.Button]; known {
			return []tea.Msg{tea.MouseMsg{X: mouse.X, Y: mouse.Y, Button: button, Action: tea.MouseActionPress}}
		}
	}
	return nil
}

func isKey(sequence []byte) bool {
	return slices.ContainsFunc(messages(sequence), func(msg tea.Msg) bool {
		_, key := msg.(tea.KeyMsg)
		return key
	})
}

func character(r rune) tea.KeyMsg {
	if r == ' ' {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}

func keyOf(key uv.Key) (msg tea.KeyMsg, known bool) {
	const locks = uv.ModCapsLock | uv.ModNumLock | uv.ModScrollLock
	switch mod := key.Mod &^ (uv.ModAlt | locks); {
	case mod == uv.ModCtrl && key.Code >= 'a' && key.Code <= 'z':
		msg.Type, known = tea.KeyCtrlA+tea.KeyType(key.Code-'a'), true
	case mod == uv.ModCtrl:
		msg.Type, known = wordKeys[key.Code]
	case mod == uv.ModShift && key.Code == uv.KeyTab:
		msg.Type, known = tea.KeyShiftTab, true
	case mod&^uv.ModShift != 0:
	case keypad[key.Code] != 0:
		msg, known = character(keypad[key.Code]), true
	case unicode.IsPrint(key.Code) && mod == uv.ModShift:
		msg, known = character(unicode.ToUpper(key.Code)), true
	case unicode.IsPrint(key.Code):
		msg, known = character(key.Code), true
	case mod == 0:
		msg.Type, known = keyTypes[key.Code]
	}
	msg.Alt = key.Mod.Contains(uv.ModAlt)
	return msg, known
}
