// Package settings is the screen that changes the settings. A change shows at
// once and is saved at once.
package settings

import (
	"strconv"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/form"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

type screen struct {
	env  *ui.Env
	form *form.Form
	// slips are the lines of the settings file that cannot be used.
	slips []error
}

// New returns the settings screen.
func New(env *ui.Env) ui.Screen {
	s := &screen{env: env}
	s.form = form.New(env, s.rows)
	_, s.slips = env.Store.Settings()
	return s
}

// Change puts settings in force and saves what differs. They hold for this run
// even if they cannot be saved.
func Change(env *ui.Env, settings store.Settings) {
	err := env.Store.ChangeSettings(env.Settings, settings)
	if env.Apply(settings); err != nil {
		env.Warn(env.T("settings.not-saved", "Cause", err))
	}
}

func (s *screen) rows() []form.Row {
	var rows []form.Row
	for _, setting := range store.AllSettings() {
		set := func(choice string) {
			changed := s.env.Settings
			setting.Set(&changed, choice)
			Change(s.env, changed)
			_, s.slips = s.env.Store.Settings()
		}
		now := setting.Get(s.env.Settings)
		cell := form.Toggle(s.env, now == "true", func(on bool) { set(strconv.FormatBool(on)) })
		if !setting.IsToggle() {
			cell = form.Among(setting.Choices, now, func(choice string) form.Choice { return form.Choice{Label: s.label(setting.Key, choice)} }, set)
		}
		rows = append(rows, form.Ask(s.env.T("settings.name."+setting.Key), s.env.T("settings.help."+setting.Key), cell))
	}
	return rows
}

// label words a choice. A language goes by its own name, so that its readers
// find it, unless the terminal may be unable to show that.
func (s *screen) label(key, choice string) string {
	if lang, err := text.ParseLang(choice); err == nil {
		return LanguageName(s.env, lang)
	}
	return s.env.T("settings.choice." + key + "." + choice)
}

// LanguageName is a language's name in that language, or in ASCII mode in the present one.
func LanguageName(env *ui.Env, lang text.Lang) string {
	speaker := text.New(lang)
	if env.ASCII {
		speaker = env.Printer
	}
	return speaker.T("settings.choice.language." + string(lang))
}

func (s *screen) Keys() ui.Keys { return append(s.form.Keys(), s.env.BackKey()) }

func (s *screen) Draw(c canvas.Canvas) {
	const width, formRows, height = 74, 13, 26
	env := s.env
	body := env.Frame(c, ui.Chrome{Left: ui.Heading(env.T("settings.title")), Status: s.form.Help()}, s.Keys())
	body = body.Below(1).Middle(width, height)
	s.form.Draw(body.Sub(0, 0, body.W, formRows))

	below := body.Below(formRows + 1)
	ui.Section(below, 0, env.T("settings.sample"), "")
	below.Text(2, 1, sample(env))
	notes := below.Below(3)
	for _, slip := range s.slips {
		notes = notes.Below(notes.Para(0, theme.Danger.Paint("! "+env.Error(slip))))
	}
	if len(s.slips) == 0 {
		notes.Para(0, theme.Quiet.Paint(env.T("settings.file", "Path", game.Printable(env.Store.SettingsPath()))))
	}
}

// sample shows what the colour and ASCII settings do to a table's pieces.
func sample(env *ui.Env) string {
	line := ""
	for i, chip := range []theme.Colour{theme.ChipWhite, theme.ChipOrange, theme.ChipGreen, theme.ChipBlue, theme.ChipRed, theme.ChipYellow, theme.ChipPurple} {
		line += chip.Badge().Paint(" "+"WOGBRYP"[i:i+1]+"1 ") + " "
	}
	for _, piece := range []struct {
		ink   theme.Colour
		glyph theme.Glyph
	}{
		{theme.Storm, theme.GlyphStorm}, {theme.Water, theme.GlyphFull}, {theme.Water, theme.GlyphEmpty}, {theme.Propeller, theme.GlyphPropeller},
		{theme.Engine, theme.GlyphEngine}, {theme.Ruby, theme.GlyphRuby}, {theme.Points, theme.GlyphPoint}, {theme.Danger, theme.GlyphExplosion},
	} {
		line += "  " + piece.ink.Paint(env.G(piece.glyph))
	}
	return line
}
