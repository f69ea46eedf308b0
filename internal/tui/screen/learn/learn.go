// Package learn is the walkthrough on screen: the list of lessons and puzzles,
// a lesson on its title's real table, and the coach's tips in any game.
package learn

import (
	"slices"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// New returns the screen for a route: one lesson, or else the list.
func New(env *ui.Env, titles table.Titles, route ui.Learn) (ui.Screen, error) {
	list := &list{env: env, previews: map[*lesson.Lesson]*match.Match{}}
	for _, title := range titles {
		course, err := lesson.Load(title.Engine)
		if err != nil {
			return nil, err
		}
		if len(course.Lessons) == 0 {
			continue
		}
		if title.Name() == route.Title {
			list.shown = len(list.courses)
		}
		list.titles, list.courses = append(list.titles, title), append(list.courses, course)
	}
	if len(list.courses) == 0 {
		return nil, game.Fail("lesson.none")
	}
	if route.Lesson == "" {
		list.refresh()
		return list, nil
	}
	l, err := lesson.Find(list.courses, route.Lesson)
	if err != nil {
		return nil, err
	}
	return open(env, list.titles[slices.Index(list.courses, l.Course)], l)
}

// open returns the table at which a lesson is played.
func open(env *ui.Env, title table.Title, l *lesson.Lesson) (ui.Screen, error) {
	if l.Kind == lesson.Game {
		m, err := l.NewMatch()
		if err != nil {
			return nil, err
		}
		return env.Router(ui.Play{Match: m, Coach: true})
	}
	run, err := lesson.Start(l)
	if err != nil {
		return nil, err
	}
	g := &guide{env: env, title: title, run: run}
	g.host = table.NewHost(env, title, run.Match(), table.Options{Lesson: g, NoOdds: l.Foretold})
	return g.host, nil
}

// finish goes on when the mark cannot be kept: a lesson is worth more than its tick.
func finish(env *ui.Env, l *lesson.Lesson) {
	if err := env.Store.FinishLesson(l.ID); err != nil {
		env.Warn(env.T("lesson.not-remembered"))
	}
}
