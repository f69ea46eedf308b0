package table

import (
	"slices"

	"caravan/internal/tui/ui"
)

// Rester is a Guide that at times takes no moves. The table's keys then leave the key bar.
type Rester interface{ Resting() bool }

// Keys lists the guide's keys, then the table's, then those that every table has.
func (h *Host) Keys() ui.Keys {
	h.board.Narrator()
	guide, table := append(h.optionKeys(), h.guideKeys()...), h.tableKeys()
	if resting, rests := h.guide.(Rester); h.listing() || rests && resting.Resting() {
		for i := range table {
			table[i].Hidden = true
		}
	}
	if slices.ContainsFunc(guide, func(b ui.Binding) bool { return b.Lit }) {
		for i := range table {
			table[i].Lit = false
		}
	}
	return h.reachable(slices.Concat(guide, table, h.commonKeys(), ui.Keys{{
		Keys: ui.On(ui.Esc), Label: h.env.T("table.menu"), Help: h.env.T("table.help.menu"), Right: true, Hidden: h.listing(),
		Do: func(ui.Key) { h.openMenu() },
	}}))
}

func (h *Host) guideKeys() ui.Keys {
	if h.guide == nil {
		return nil
	}
	return h.guide.Keys()
}

func (h *Host) tableKeys() ui.Keys {
	keys := h.board.table.Keys()
	if !h.ended {
		return keys
	}
	return append(ui.Keys{{
		Keys: ui.On(ui.Enter), Label: h.env.T("table.result"), Lit: true, Do: func(ui.Key) { h.openEnd() },
	}}, keys...)
}

func (h *Host) commonKeys() ui.Keys {
	m := h.Match()
	entry := func(name string, b ui.Binding, do func()) ui.Binding {
		b.Label, b.Help, b.Right = h.env.T("table."+name), h.env.T("table.help."+name), true
		b.Do = func(ui.Key) { do() }
		return b
	}
	// A full key bar keeps Undo before Hint only while there is something to undo.
	cannotUndo, undoSpare := h.why(m.CanUndo()), 1
	if cannotUndo != "" {
		undoSpare = 3
	}
	keys := ui.Keys{h.board.RulesKey(), h.board.LogKey(), h.board.OddsKey()}
	if h.options.Lesson == nil {
		keys = append(keys,
			h.hintLabel(entry("hint", ui.Binding{Keys: ui.On("8"), Also: ui.On("h"), Spare: 2, Why: h.whyNoHint()}, h.hint)),
			entry("undo", ui.Binding{Keys: ui.On("9"), Also: ui.On("u", "z"), Spare: undoSpare, Why: cannotUndo}, h.undo),
			entry("redo", ui.Binding{Keys: ui.On("y"), Also: ui.On("n"), Spare: 2, Hidden: m.CanRedo() != nil, Why: h.why(m.CanRedo())}, h.redo),
		)
	}
	if h.options.Lesson == nil && h.options.Coach != nil {
		name := "coach-on"
		if h.guide != nil {
			name = "coach-off"
		}
		keys = append(keys, entry(name, ui.Binding{Keys: ui.On("c"), Hidden: true}, h.switchCoach))
	}
	return append(keys,
		entry("keys", ui.Binding{Keys: ui.On("?"), Hidden: true}, func() { h.env.Help(h.Keys()) }),
		entry("settings", ui.Binding{}, func() { h.env.Go(ui.Settings{}) }),
		entry("leave", ui.Binding{}, func() { h.askToLeave("leave", h.leave) }),
		entry("quit", ui.Binding{Keys: ui.On("q"), Hidden: true}, func() { h.askToLeave("quit", h.env.Quit) }),
	)
}

// openMenu lists every key. Those of the table that are on the key bar come last.
func (h *Host) openMenu() {
	guide, table := h.guideKeys(), h.tableKeys()
	all := slices.Concat(guide, table, h.commonKeys()).Reachable()
	tableEnd := len(guide) + len(table)
	var hidden, onBar ui.Keys
	for _, b := range all[len(guide):tableEnd] {
		if (b.Hidden || b.Spare > 0) && b.Why == "" {
			hidden = append(hidden, b)
		} else if len(b.Keys) > 0 {
			onBar = append(onBar, b)
		}
	}
	resume := ui.Keys{{Keys: ui.On(ui.Esc), Label: h.env.T("table.resume")}}
	entries := slices.Concat(resume, all[:len(guide)], hidden, all[tableEnd:], onBar)
	h.env.Choose(h.env.T("table.menu"), slices.DeleteFunc(entries, func(b ui.Binding) bool { return b.Label == "" }))
}

func (h *Host) undo() {
	before := h.Match().Steps()
	if err := h.Match().UndoGesture(); err != nil {
		h.refuse(err)
		return
	}
	h.Refresh()
	var undone Undone
	for _, step := range before[len(h.Match().Steps()):] {
		undone.Moves = append(undone.Moves, step.Move)
	}
	h.board.table.Update(undone)
	h.env.Tell(h.env.T("table.undone", "Key", h.env.Cap(h.keyFor("y"))))
}

func (h *Host) redo() {
	if _, err := h.Match().Redo(); err != nil {
		h.refuse(err)
		return
	}
	h.board.log.forget()
	h.CatchUp()
}

func (h *Host) switchCoach() {
	if h.guide != nil {
		h.guide = nil
		h.env.Tell(h.env.T("table.coach-is-off"))
		return
	}
	h.guide = h.options.Coach(h.env, h.Match())
	h.env.Tell(h.env.T("table.coach-is-on"))
}

func (h *Host) askToLeave(how string, leave func()) {
	if h.options.Lesson != nil && how == "leave" || h.Match().Over() {
		leave()
		return
	}
	question := h.env.T("table.ask." + how)
	switch save := h.options.Save; {
	case h.options.Lesson != nil:
	case save == nil || save.Failing():
		question += "\n" + h.env.T("table.ask.unsaved")
	case save.Untouched():
		question += "\n" + h.env.T("store.untouched")
	default:
		question += "\n" + h.env.T("table.ask.saved")
	}
	h.env.Confirm(question, h.env.T("table."+how), leave)
}

// leave goes back to the screen that opened the table, or else to the menu.
func (h *Host) leave() {
	if h.env.Depth() > 1 {
		h.env.Back()
		return
	}
	h.env.Home()
}
