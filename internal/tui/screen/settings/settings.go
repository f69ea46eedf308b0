// Package settings is the screen that changes the settings. A change shows at
// once and is saved at once.
package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/game"
	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/tui/form"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

type screen struct {
	env    *ui.Env
	titles table.Titles
	form   *form.Form
	// slips are the lines of the settings file that cannot be used.
	slips []error
}

// New returns the settings screen.
func New(env *ui.Env, titles table.Titles) ui.Screen {
	s := &screen{env: env, titles: titles}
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
		if !slices.Contains(setting.Choices, now) {
			cell.Choices, cell.Chosen = append(cell.Choices, form.Choice{Label: s.env.T("settings.own")}), len(cell.Choices)
			cell.Choose = func(i int) { set(append(slices.Clone(setting.Choices), now)[i]) }
		}
		rows = append(rows, form.Ask(s.env.T("settings.name."+setting.Key), s.env.T("settings.help."+setting.Key), cell))
		if setting.Key == "keys" {
			rows = append(rows, s.handsRow(set))
		}
	}
	return rows
}

// handsRow lets each seat's keys be typed.
func (s *screen) handsRow(set func(string)) form.Row {
	row := form.Row{Label: "  " + s.env.T("settings.each-seat"), Help: s.env.T("settings.each-seat-help")}
	for seat, hand := range s.env.Settings.Keys.Hands() {
		row.Cells = append(row.Cells, form.Cell{Shown: theme.Seat(seat).Paint(hand), Write: func(typed string) {
			if keys, err := s.env.Settings.Keys.With(seat, cmp.Or(typed, hand)); err != nil {
				s.env.Warn(s.env.Error(err))
			} else {
				set(string(keys))
			}
		}})
	}
	return row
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

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if s.form.Type(msg) {
		return s, nil
	}
	return s.env.Handle(s, msg), nil
}

func (s *screen) View() string {
	const width, formRows, height = 74, 13, 26
	env := s.env
	var samples, notes []string
	for _, title := range s.titles {
		samples = append(samples, title.Look.Sample(env.Theme))
	}
	for _, slip := range s.slips {
		notes = append(notes, theme.Danger.Paint("! "+env.Error(slip)))
	}
	if len(s.slips) == 0 {
		notes = append(notes, theme.Quiet.Paint(env.T("settings.file", "Path", game.Printable(env.Store.SettingsPath()))))
	}
	page := lipgloss.JoinVertical(lipgloss.Left, s.form.View(width, formRows), "",
		env.Section(width, env.T("settings.sample"), ""), "  "+strings.Join(samples, "   "), "", theme.Para(strings.Join(notes, "\n"), width))
	body := "\n" + theme.Centred(env.W, env.Rows()-1, theme.Block(width, min(height, env.Rows()-1), page))
	return env.Frame(ui.Chrome{Left: ui.Heading(env.T("settings.title")), Status: s.form.Help()}, body, s.Keys())
}
