package lesson

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"caravan/assets"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/text"
	"caravan/internal/tomlfile"
)

// Course is everything that is taught about one title.
type Course struct {
	Engine game.Engine
	// Lessons are in the order of their files' numbers.
	Lessons []*Lesson

	script script
}

// script is a course's coach.toml.
type script struct {
	// AfterResults keeps tips back while the table is still showing an earlier result.
	AfterResults bool `toml:"after-results"`
	// Wrong answers a move for which its step has no word of its own.
	Wrong []Remark `toml:"wrong"`
	// Dangers are told for as long as they hold, before all else.
	Dangers []Remark `toml:"dangers"`
	// Tips are each given once in a coached game, the most pressing first.
	Tips []Remark `toml:"tips"`
	// Reminders are shown when there is no new tip.
	Reminders []Remark `toml:"reminders"`
}

// Load reads a title's course from the program's assets.
func Load(engine game.Engine) (*Course, error) { return Read(assets.Files, engine) }

// Read reads a title's course from the folder NAME/lessons of files.
func Read(files fs.FS, engine game.Engine) (*Course, error) {
	name := engine.Rules.Name()
	course := &Course{Engine: engine}
	script, err := readScript(files, name)
	if err != nil {
		return nil, err
	}
	course.script = script
	paths, err := fs.Glob(files, path.Join(name, "lessons", "[0-9]*-*.toml"))
	if err != nil {
		return nil, err
	}
	for _, file := range paths {
		_, stem, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".toml"), "-")
		lesson := &Lesson{ID: name + "-" + stem, Course: course}
		if err := readFile(files, file, lesson, lesson.check); err != nil {
			return nil, err
		}
		course.Lessons = append(course.Lessons, lesson)
	}
	return course, nil
}

// readScript gives a title without a coach.toml a silent coach.
func readScript(files fs.FS, title string) (script, error) {
	var s script
	file := path.Join(title, "lessons", "coach.toml")
	if _, err := fs.Stat(files, file); errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	err := readFile(files, file, &s, func() error { return nil })
	return s, err
}

func readFile(files fs.FS, file string, target any, check func() error) error {
	inFile := func(err error) error { return game.Fail("lesson.file.fault", "File", file, "Cause", err) }
	data, err := fs.ReadFile(files, file)
	if err != nil {
		return inFile(err)
	}
	doc, err := tomlfile.Parse(data)
	if err != nil {
		return inFile(err)
	}
	if err := doc.Decode(target); err != nil {
		return inFile(err)
	}
	if err := check(); err != nil {
		return inFile(doc.Locate(err))
	}
	return nil
}

// Find looks a lesson up by its ID or, if there is only one course to look in,
// by what follows the title's name. Its Fault offers the nearest ID.
func Find(courses []*Course, id string) (*Lesson, error) {
	var lessons []*Lesson
	var ids []string
	for _, course := range courses {
		for _, lesson := range course.Lessons {
			lessons, ids = append(lessons, lesson), append(ids, lesson.ID)
		}
	}
	if len(lessons) == 0 {
		return nil, game.Fail("lesson.none")
	}
	if prefix := courses[0].Engine.Rules.Name() + "-"; len(courses) == 1 && !strings.HasPrefix(strings.ToLower(id), prefix) {
		if i, err := game.Lookup(prefix+id, ids); err == nil {
			return lessons[i], nil
		}
		return nil, game.Fail("input.unknown-name", "Word", id, "Nearest", game.Nearest(prefix+id, ids))
	}
	i, err := game.Lookup(id, ids)
	if err != nil {
		return nil, err
	}
	return lessons[i], nil
}

// Unfinished is the first lesson that is not finished, or the first of all.
func (c *Course) Unfinished(finished map[string]bool) *Lesson {
	i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return !finished[l.ID] })
	return c.Lessons[max(i, 0)]
}

// Section is the kind under which a lesson is listed: a Game ends the Basics.
func (l *Lesson) Section() Kind {
	if l.Kind == Game {
		return Basics
	}
	return l.Kind
}

// Sections groups the lessons by Section, in the order of their files.
func (c *Course) Sections() [][]*Lesson {
	var sections [][]*Lesson
	for _, l := range c.Lessons {
		if section := l.section(); section[0] == l {
			sections = append(sections, section)
		}
	}
	return sections
}

// FinishedBy is the lesson of kind Game that a match has played to its end, or nil.
func FinishedBy(m *match.Match) *Lesson {
	if !m.Coach || !m.Over() || m.Origin.Setup == nil {
		return nil
	}
	course, err := Load(m.Engine)
	if err != nil {
		return nil
	}
	for _, l := range course.Lessons {
		if l.Kind == Game && l.Deal.Seed == m.Origin.Setup.Seed {
			return l
		}
	}
	return nil
}

func (l *Lesson) section() []*Lesson {
	return slices.DeleteFunc(slices.Clone(l.Course.Lessons), func(other *Lesson) bool { return other.Section() != l.Section() })
}

// Place is the lesson's number, from 1, and the number of lessons in its section.
func (l *Lesson) Place() (number, of int) {
	section := l.section()
	return slices.Index(section, l) + 1, len(section)
}

// Heading tells the lesson's Place: "Lesson 2 of 8".
func (l *Lesson) Heading(p text.Printer) string {
	number, of := l.Place()
	return p.T("lesson.heading."+string(l.Section()), "Number", number, "Of", of)
}

// Next is the lesson that this one flows into, or nil at the end of its section.
func (l *Lesson) Next() *Lesson {
	if number, of := l.Place(); number < of {
		return l.section()[number]
	}
	return nil
}
