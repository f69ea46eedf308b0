// Package rules is the screen of the rules reference: contents or search results
// on the left, and the topic's page on the right.
package rules

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caravan/internal/game"
	"caravan/internal/reference"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// longestQuery bounds what can be typed into the search field.
const longestQuery = 60

// Screen shows the reference of one title at a time.
type Screen struct {
	env    *ui.Env
	manual *reference.Manual
	// others are the manuals that a key moves on to, in order.
	others []*reference.Manual

	// rows are the topics listed, and unfolded the chapter whose parts are among them.
	rows     []reference.Topic
	unfolded string
	list     ui.List
	// shown is the ID of the topic that the scroll belongs to.
	shown  string
	scroll ui.Scroll
	// more is true while the page goes on below the window.
	more bool

	// query is nil unless the rows are search results; typing is true while it has the keys.
	query  *ui.Field
	typing bool
	found  int
}

// New opens the reference for a route. Away from a table, the other titles'
// rules are a key away.
func New(env *ui.Env, titles table.Titles, route ui.Rules) (*Screen, error) {
	at := max(slices.IndexFunc(titles, func(t table.Title) bool { return t.Rules.Name() == route.Title }), 0)
	titles = slices.Concat(titles[at:], titles[:at])
	if route.View != nil {
		titles = titles[:1]
	}
	manuals := make([]*reference.Manual, len(titles))
	for i, title := range titles {
		var err error
		if i == 0 && route.Setup != nil {
			manuals[i], err = reference.OpenSetup(title.Reference, env.Printer, *route.Setup)
		} else {
			manuals[i], err = reference.Open(title.Reference, env.Printer, route.View)
		}
		if err != nil {
			return nil, err
		}
	}
	s := &Screen{env: env, manual: manuals[0], others: manuals[1:]}
	if topic, err := s.manual.Named(route.Topic); err == nil {
		s.open(topic)
	} else {
		s.query = ui.NewField(env, game.CleanName(route.Topic), longestQuery)
		s.search()
	}
	return s, nil
}

func (s *Screen) topic() reference.Topic { return s.rows[s.list.Cursor] }

// open leaves any search, and shows a topic in the contents.
func (s *Screen) open(topic reference.Topic) {
	s.query, s.typing = nil, false
	s.unfold(topic.Under, topic)
}

// unfold lists the chapters and the parts of one, with the cursor on a topic.
func (s *Screen) unfold(chapter string, at reference.Topic) {
	s.unfolded = chapter
	s.rows = slices.DeleteFunc(slices.Clone(s.manual.Topics), func(t reference.Topic) bool { return t.Under != "" && t.Under != chapter })
	s.list.Cursor = slices.IndexFunc(s.rows, func(t reference.Topic) bool { return t.ID == at.ID })
}

func (s *Screen) search() {
	query := s.query.Value()
	s.rows, s.list.Cursor = s.manual.Search(query), 0
	switch s.found = len(s.rows); {
	case game.CleanName(query) == "":
		s.rows = s.manual.Parts("")
	case s.found == 0:
		s.rows = s.manual.Nearest(query)
	}
}

// Init starts nothing.
func (s *Screen) Init() tea.Cmd { return nil }

// Update takes keys.
func (s *Screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if s.typing && s.query.Type(msg) {
		s.search()
		return s, nil
	}
	return s.env.Handle(s, msg), nil
}

func (s *Screen) nextTitle() {
	s.manual, s.others = s.others[0], append(s.others[1:], s.manual)
	s.shown = ""
	s.open(s.manual.Topics[0])
}
