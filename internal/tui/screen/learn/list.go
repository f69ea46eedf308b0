package learn

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tui/canvas"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/ui"
)

// list shows one course at a time, a column for each section.
type list struct {
	env     *ui.Env
	titles  table.Titles
	courses []*lesson.Course

	finished map[string]bool
	previews map[*lesson.Lesson]*match.Match
	shown    int
	column   int
	rows     ui.List
}

func (s *list) Init() tea.Cmd { return nil }

func (s *list) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, resumed := msg.(ui.Resumed); resumed {
		s.refresh()
	}
	return s.env.Handle(s, msg), nil
}

// refresh puts the cursor on the first lesson that is not finished.
func (s *list) refresh() {
	s.finished = s.env.Store.FinishedLessons()
	s.show(s.shown)
}

func (s *list) show(course int) {
	s.shown = course
	next := s.courses[course].Unfinished(s.finished)
	s.column = slices.IndexFunc(s.sections(), func(section []*lesson.Lesson) bool { return slices.Contains(section, next) })
	s.rows.Cursor = slices.Index(s.section(), next)
}

func (s *list) sections() [][]*lesson.Lesson { return s.courses[s.shown].Sections() }
func (s *list) section() []*lesson.Lesson    { return s.sections()[s.column] }
func (s *list) chosen() *lesson.Lesson       { return s.section()[s.rows.Cursor] }

// sideways moves to the next column, and past the last one to the next course.
func (s *list) sideways(key ui.Key) {
	by, _ := key.Delta()
	if s.column += by; s.column < 0 || s.column >= len(s.sections()) {
		s.show((s.shown + by + len(s.courses)) % len(s.courses))
	}
	s.rows.Cursor = min(s.rows.Cursor, len(s.section())-1)
}

func (s *list) start() {
	screen, err := open(s.env, s.titles[s.shown], s.chosen())
	if err != nil {
		s.env.Warn(s.env.Error(err))
		return
	}
	s.env.Open(screen)
}

func (s *list) Keys() ui.Keys {
	env := s.env
	keys := ui.Keys{
		s.rows.Keys(env, len(s.section())),
		{Keys: ui.On(ui.Left, ui.Right), Label: env.T("lesson.list.sideways"), Do: s.sideways},
		{Keys: ui.On(ui.Enter), Label: env.T("lesson.list.start"), Lit: true, Do: func(ui.Key) { s.start() }},
		{Keys: ui.On(ui.Tab), Label: env.T("lesson.list.other-game"), Do: func(ui.Key) { s.show((s.shown + 1) % len(s.courses)) }},
	}
	for i, title := range s.titles {
		keys = append(keys, ui.Binding{
			Keys: ui.On(ui.Digit(i + 1)), Label: env.T(title.Name() + ".title"), Hidden: true, Do: func(ui.Key) { s.show(i) },
		})
	}
	return append(keys, env.BackKey())
}

func (s *list) View() string {
	const aboutRows, previewW = 2, 31
	env, w := s.env, s.env.W-2
	emblemW, emblemH, gap, preview := 12, 5, 0, ""
	if env.Large() {
		emblemW, emblemH, gap, preview = 20, 8, 1, theme.Indent(1, s.viewPreview(previewW))
	}
	var cards, columns []string
	for i := range s.courses {
		cards = append(cards, s.viewCard((w+2)/len(s.courses)-4, i, emblemW, emblemH), "  ")
	}
	head := theme.Plain.Padding(gap, 0, 1).Render(lipgloss.JoinHorizontal(lipgloss.Top, cards...))
	w -= lipgloss.Width(preview) + 2*gap
	longest := len(slices.MaxFunc(s.sections(), func(a, b []*lesson.Lesson) int { return len(a) - len(b) }))
	widths := s.widths(w + 1)
	for i, section := range s.sections() {
		rows := min(longest, env.Rows()-lipgloss.Height(head)-aboutRows-2)
		columns = append(columns, s.viewSection(widths[i], rows, i, section))
	}
	l := s.chosen()
	about := theme.Para(theme.Lit.Bold().Render(l.Title.In(env.Lang()))+"  "+l.About.In(env.Lang()), w)
	body := head + "\n" + lipgloss.JoinHorizontal(lipgloss.Top, lipgloss.PlaceHorizontal(w+2, lipgloss.Left, lipgloss.JoinVertical(lipgloss.Left, lipgloss.JoinHorizontal(lipgloss.Top, columns...), "", about)), preview)
	return env.Frame(ui.Chrome{
		Left:   ui.Heading(env.T("lesson.list.title")),
		Right:  env.T("lesson.list.promise"),
		Status: env.T("lesson.list.status", "Show", env.Cap("8"), "Back", env.Cap("9"), "Menu", env.Cap(ui.Esc)),
	}, theme.Indent(1, body), s.Keys())
}

// widths gives each column what its titles need, then evens them out to fill the width.
func (s *list) widths(width int) (widths []int) {
	const margins = 5
	for _, section := range s.sections() {
		need := 0
		for _, l := range section {
			need = max(need, lipgloss.Width(l.Title.In(s.env.Lang()))+margins)
		}
		widths, width = append(widths, need), width-need
	}
	for ; width > 0; width-- {
		widths[slices.Index(widths, slices.Min(widths))]++
	}
	for ; width < 0; width++ {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	return widths
}

// viewPreview shows the position that the chosen lesson starts from.
func (s *list) viewPreview(w int) string {
	const rows = 16
	env, title, l := s.env, s.titles[s.shown], s.chosen()
	if s.previews[l] == nil {
		m, err := l.NewMatch()
		if err != nil {
			return "" // starting the lesson tells why
		}
		s.previews[l] = m
	}
	m := s.previews[l]
	return env.Section(w, l.Heading(env.Printer), "") + "\n\n" + env.Picture(w, rows, theme.Table, func(c canvas.Canvas) {
		title.Look.Miniature(c, text.NewNarrator(env.Lang(), title.Words, m.Players, m.View()), m.View(), 0)
	})
}

func (s *list) viewCard(w, course, emblemW, h int) string {
	env, title, lessons := s.env, s.titles[course], s.courses[course].Lessons
	fill, name := theme.Panel, theme.Quiet.Paint(env.T(title.Name()+".title"))
	if course == s.shown {
		fill, name = theme.Raised, theme.Lit.Bold().Render(env.G(theme.GlyphRight)+" "+env.T(title.Name()+".title"))
	}
	room := w - emblemW - 5
	done := theme.Quiet.Paint(env.Fit(env.T("lesson.list.finished", "Done", s.countFinished(lessons), "Of", len(lessons)), room))
	card := lipgloss.JoinHorizontal(lipgloss.Top, env.Picture(emblemW, h, fill, title.Look.Emblem),
		" "+env.Cap(ui.Digit(course+1))+" ", theme.Block(room, h-1, theme.Para(name, room))+"\n"+done)
	return env.Clickable(env.Panel(fill, theme.Block(w, h, card)), func(ui.Click) { s.show(course) })
}

func (s *list) viewSection(w, h, column int, section []*lesson.Lesson) string {
	env := s.env
	heading := env.Section(w-2, env.T("lesson.section."+string(section[0].Section())), "")
	label := func(i int) (string, string) {
		mark := theme.Quiet.Paint(env.G(theme.GlyphDot))
		if s.finished[section[i].ID] {
			mark = theme.Good.Bold().Render(env.G(theme.GlyphDone))
		}
		return mark + " " + section[i].Title.In(env.Lang()), ""
	}
	if column == s.column {
		return heading + "\n" + s.rows.View(env, w, h, len(section), label, s.start)
	}
	for i := range min(len(section), h) {
		words, _ := label(i)
		heading += "\n" + env.Clickable(env.Ends(w, "  "+words, ""), func(ui.Click) { s.column, s.rows.Cursor = column, i; s.start() })
	}
	return heading
}

func (s *list) countFinished(lessons []*lesson.Lesson) (count int) {
	for _, l := range lessons {
		if s.finished[l.ID] {
			count++
		}
	}
	return count
}
