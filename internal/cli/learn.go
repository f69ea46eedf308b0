package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"caravan/internal/game"
	"caravan/internal/lesson"
	"caravan/internal/line/walkthrough"
	"caravan/internal/match"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

func (a *app) learnCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "learn [" + a.usage() + "] [LESSON]", Short: a.printer.T("lesson.command.about"),
		Args: words(0, 2), ValidArgsFunction: a.completeLesson,
	}
	list := command.Flags().Bool("list", false, a.printer.T("lesson.command.list"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		courses, chosen, err := a.findLessons(args)
		switch {
		case err != nil:
			return err
		case *list:
			a.console.Say(lessonIDs(courses)...)
			return nil
		case a.json:
			return game.Fail("cli.not-together", "First", "learn", "Second", "--json")
		case a.fullScreen():
			route := ui.Learn{Title: courses[0].Engine.Rules.Name()}
			if chosen != nil {
				route.Lesson = chosen.ID
			}
			return a.show(route)
		case chosen != nil:
			return a.plainLessons().Play(chosen)
		}
		return a.plainLessons().Choose(courses)
	}
	return command
}

// findLessons reads [TITLE] [LESSON]. A lesson's full id needs no title before it.
func (a *app) findLessons(args []string) (courses []*lesson.Course, chosen *lesson.Lesson, err error) {
	wanted := a.titles
	if len(args) == 2 || len(args) == 1 && !strings.Contains(args[0], "-") {
		title, err := a.titles.Find(args[0])
		if err != nil {
			return nil, nil, err
		}
		wanted, args = []table.Title{title}, args[1:]
	}
	for _, title := range wanted {
		course, err := lesson.Load(title.Engine)
		if err != nil {
			return nil, nil, err
		}
		if len(course.Lessons) > 0 {
			courses = append(courses, course)
		}
	}
	if len(courses) == 0 {
		return nil, nil, game.Fail("lesson.none")
	}
	if len(args) > 0 {
		chosen, err = lesson.Find(courses, args[0])
	}
	return courses, chosen, err
}

func lessonIDs(courses []*lesson.Course) (ids []string) {
	for _, course := range courses {
		for _, l := range course.Lessons {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

func (a *app) completeLesson(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	switch len(args) {
	case 0:
		choices = a.titles.Names()
	case 1:
		courses, _, _ := a.findLessons(args)
		choices = lessonIDs(courses)
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) plainLessons() *walkthrough.Session {
	return &walkthrough.Session{
		Console: a.console, Lang: a.printer.Lang(),
		Table:    a.plainTable,
		PlayGame: func(m *match.Match) error { return a.begin(m, &playFlags{}) },
		Finished: a.store.FinishedLessons(), Finish: a.store.FinishLesson,
	}
}
