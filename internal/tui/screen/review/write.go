package review

import (
	"fmt"
	"os"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/store"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// longestPath bounds what can be typed as a file's name.
const longestPath = 1024

// writeDialog asks where to write a scenario file.
type writeDialog struct {
	env      *ui.Env
	scenario []byte
	path     *ui.Field
}

func (s *Screen) askToWrite() {
	scenario, err := s.match.Scenario(s.step)
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	name := freeName(fmt.Sprintf("%s-position-%d", s.title.Name(), s.step))
	s.env.Open(&writeDialog{env: s.env, scenario: scenario, path: ui.NewField(s.env, name, longestPath)})
}

// freeName suggests a file in the working folder that is not there yet.
func freeName(stem string) string {
	name := stem + ".toml"
	for number := 2; ; number++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.toml", stem, number)
	}
}

func (d *writeDialog) Init() tea.Cmd { return nil }

func (d *writeDialog) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if d.path.Type(msg) {
		return d, nil
	}
	return d.env.Handle(d, msg), nil
}

func (d *writeDialog) Keys() ui.Keys {
	return ui.Keys{
		{Keys: ui.On(ui.Enter), Label: d.env.T("review.key.write"), Lit: true, Do: func(ui.Key) { d.write() }},
		{Keys: ui.On(ui.Esc), Label: d.env.T("ui.cancel"), Do: func(ui.Key) { d.env.Back() }},
	}
}

func (d *writeDialog) write() {
	path := strings.TrimSpace(d.path.Value())
	if path == "" {
		d.env.Warn(d.env.T("review.write.no-name"))
		return
	}
	if err := store.WriteNew(path, d.scenario); err != nil {
		d.env.Warn(d.env.Error(err))
		return
	}
	d.env.Back()
	d.env.Tell(theme.Good.Paint(d.env.T("review.write.done", "Path", path)))
}

func (d *writeDialog) Status() string { return "" }

func (d *writeDialog) View() string {
	const width = 60
	return d.env.Box(d.env.T("review.write.title"), d.env.Fit(d.env.T("review.write.ask"), width)+"\n\n"+d.path.View(width))
}
