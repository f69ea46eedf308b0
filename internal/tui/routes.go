package tui

import (
	"fmt"

	"caravan/internal/tui/screen/daily"
	"caravan/internal/tui/screen/drill"
	"caravan/internal/tui/screen/learn"
	"caravan/internal/tui/screen/menu"
	"caravan/internal/tui/screen/replay"
	"caravan/internal/tui/screen/review"
	"caravan/internal/tui/screen/rules"
	"caravan/internal/tui/screen/saved"
	"caravan/internal/tui/screen/settings"
	"caravan/internal/tui/screen/setup"
	"caravan/internal/tui/screen/stats"
	"caravan/internal/tui/table"
	"caravan/internal/tui/ui"
)

// Router returns the function that makes each route's screen.
func Router(env *ui.Env, titles table.Titles) func(ui.Route) (ui.Screen, error) {
	return router{env, titles}.screen
}

type router struct {
	env    *ui.Env
	titles table.Titles
}

func (r router) screen(route ui.Route) (ui.Screen, error) {
	switch route := route.(type) {
	case ui.Menu:
		return menu.New(r.env, r.titles), nil
	case ui.Setup:
		title, err := r.titles.Find(route.Title)
		if err != nil {
			return nil, err
		}
		return setup.New(r.env, title, route), nil
	case ui.Settings:
		return settings.New(r.env, r.titles), nil
	case ui.Saved:
		return saved.New(r.env, r.titles), nil
	case ui.Daily:
		return daily.New(r.env, r.titles)
	case ui.Stats:
		return stats.New(r.env, r.titles), nil
	case ui.Replay:
		title, err := r.titles.Of(route.Match.Engine)
		if err != nil {
			return nil, err
		}
		return replay.New(r.env, title, route.Match, route.Step), nil
	case ui.Play:
		return r.play(route)
	case ui.Learn:
		return learn.New(r.env, r.titles, route)
	case ui.Drill:
		return drill.New(r.env, r.titles, route)
	case ui.Rules:
		return rules.New(r.env, r.titles, route)
	case ui.Review:
		title, err := r.titles.Of(route.Match.Engine)
		if err != nil {
			return nil, err
		}
		return review.New(r.env, title, route.Match), nil
	default:
		return nil, fmt.Errorf("no screen for %T", route)
	}
}

func (r router) play(route ui.Play) (ui.Screen, error) {
	m, save := route.Match, route.Save
	if save != nil {
		m = save.Match
	}
	title, err := r.titles.Of(m.Engine)
	if err != nil {
		return nil, err
	}
	if save == nil {
		if save, err = r.env.Store.Keep(m, route.SavePath); err != nil {
			return nil, err
		}
	}
	return table.NewHost(r.env, title, m, table.Options{
		Save:    save,
		Coach:   learn.Coach(title.Words),
		Coached: route.Coach || m.Coach,
	}), nil
}
