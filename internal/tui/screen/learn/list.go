package learn

import (
	"slices"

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

// Resume puts the cursor on the first lesson that is not finished.
func (s *list) Resume() {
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

func (s *list) Draw(c canvas.Canvas) {
	env := s.env
	body := env.Frame(c, ui.Chrome{
		Left:   ui.Heading(env.T("lesson.list.title")),
		Right:  env.T("lesson.list.promise"),
		Status: env.T("lesson.list.status", "Show", env.Cap("8"), "Back", env.Cap("9"), "Menu", env.Cap(ui.Esc)),
	}, s.Keys()).Inset(1, 0)
	emblemW, emblemH, gap := 12, 5, 0
	if env.Large() {
		emblemW, emblemH, gap = 20, 8, 1
	}
	cards := body.Sub(0, gap, body.W, emblemH+2)
	for i := range s.courses {
		width := (cards.W + 2) / len(s.courses)
		s.drawCard(cards.Sub(i*width, 0, width-2, cards.H), i, emblemW)
	}
	const aboutRows, previewW, previewH = 2, 31, 16
	top := gap + cards.H + 1
	if env.Large() {
		s.drawPreview(body.Sub(body.W-previewW, top, previewW, previewH+2))
		body = body.Sub(0, 0, body.W-previewW-3, body.H)
	}
	longest := len(slices.MaxFunc(s.sections(), func(a, b []*lesson.Lesson) int { return len(a) - len(b) }))
	columns := body.Sub(0, top, body.W, min(longest+1, body.H-top-aboutRows-1))
	for i, section := range s.sections() {
		width := (columns.W + 2) / len(s.sections())
		s.drawSection(columns.Sub(i*width, 0, width-2, columns.H), i, section)
	}
	l := s.chosen()
	body.Below(top+columns.H+1).Para(0, theme.Lit.Bold().Paint(l.Title.In(env.Lang()))+"  "+l.About.In(env.Lang()))
}

// drawPreview shows the position that the chosen lesson starts from.
func (s *list) drawPreview(c canvas.Canvas) {
	title, l := s.titles[s.shown], s.chosen()
	if s.previews[l] == nil {
		m, err := l.NewMatch()
		if err != nil {
			return // starting the lesson tells why
		}
		s.previews[l] = m
	}
	m := s.previews[l]
	ui.Section(c, 0, l.Heading(s.env.Printer), "")
	title.Look.Miniature(c.Below(2), text.NewNarrator(s.env.Lang(), title.Words, m.Players, m.View()), m.View(), 0)
}

func (s *list) drawCard(c canvas.Canvas, course, emblemW int) {
	env, title := s.env, s.titles[course]
	fill, name := theme.Panel, theme.Quiet.Paint(env.T(title.Name()+".title"))
	if course == s.shown {
		fill, name = theme.Raised, theme.Lit.Bold().Paint(env.G(theme.GlyphRight)+" "+env.T(title.Name()+".title"))
	}
	inside := c.Panel(fill)
	ui.OnClick(c, func(ui.Click) { s.show(course) })
	title.Look.Emblem(inside.Sub(0, 0, emblemW, inside.H))
	words := inside.Sub(emblemW+1, 0, inside.W-emblemW-1, inside.H)
	words.Text(0, 0, env.Cap(ui.Digit(course+1)))
	words.Sub(4, 0, words.W-4, words.H).Para(0, name)
	lessons := s.courses[course].Lessons
	words.Text(4, words.H-1, theme.Quiet.Paint(env.T("lesson.list.finished", "Done", s.countFinished(lessons), "Of", len(lessons))))
}

func (s *list) countFinished(lessons []*lesson.Lesson) (count int) {
	for _, l := range lessons {
		if s.finished[l.ID] {
			count++
		}
	}
	return count
}

func (s *list) drawSection(c canvas.Canvas, column int, section []*lesson.Lesson) {
	env := s.env
	ui.Section(c, 0, env.T("lesson.section."+string(section[0].Section())), "")
	label := func(i int) (string, string) {
		mark := theme.Quiet.Paint(env.G(theme.GlyphDot))
		if s.finished[section[i].ID] {
			mark = theme.Good.Bold().Paint(env.G(theme.GlyphDone))
		}
		return mark + " " + section[i].Title.In(env.Lang()), ""
	}
	if column == s.column {
		s.rows.Draw(c.Below(1), len(section), label, s.start)
		return
	}
	for i := range section {
		row := c.Row(1 + i)
		words, _ := label(i)
		row.Text(2, 0, words)
		ui.OnClick(row, func(ui.Click) { s.column, s.rows.Cursor = column, i; s.start() })
	}
}
