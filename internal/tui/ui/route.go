package ui

import (
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
)

// Route names a screen, so that screens need not import each other. A Title in
// a route is a game.Rules name.
type Route interface{ route() }

// The routes.
type (
	// Menu is the first screen.
	Menu struct{}
	// Setup asks how to start a game. Whatever is given here is filled in.
	Setup struct {
		Title    string
		Solo     bool
		Setup    *game.Setup
		Players  []game.Player
		Practice bool
		// SavePath is empty for the data folder.
		SavePath string
	}
	// Settings changes the settings.
	Settings struct{}
	// Saved lists the saved games.
	Saved struct{}
	// Daily offers the day's games.
	Daily struct{}
	// Stats shows past results.
	Stats struct{}
	// Replay steps through a match, from the position after Step moves.
	Replay struct {
		Match *match.Match
		Step  int
	}
	// Review judges a match.
	Review struct{ Match *match.Match }
	// Learn lists the lessons, those of one Title, or starts one Lesson.
	Learn struct{ Title, Lesson string }
	// Drill starts a run of drills. Without a Title or a Player, it takes those of the last drill.
	Drill struct {
		Title  string
		Player *string
		// Theme, if set, is the only one, and ID the drill to begin with.
		Theme, ID string
		Survival  bool
		// Seed chooses the drills, and is zero for chance.
		Seed game.Seed
		// Standing shows the player's rating and themes instead.
		Standing bool
	}
	// Rules opens the reference at a Topic, for the game in View if there is one.
	Rules struct {
		Title, Topic string
		View         game.View
		// Setup, without a View, is a game that has yet to be dealt.
		Setup *game.Setup
	}
	// Play plays a match at its table.
	Play struct {
		Match *match.Match
		// Save is the autosave that already keeps the Match, if one does. The
		// screen closes it.
		Save *store.Autosave
		// SavePath is where to keep a match that has no Save yet, and is empty
		// for the data folder.
		SavePath string
		// Coach turns tips on, whatever the settings say.
		Coach bool
	}
)

func (Menu) route()     {}
func (Setup) route()    {}
func (Settings) route() {}
func (Saved) route()    {}
func (Daily) route()    {}
func (Stats) route()    {}
func (Replay) route()   {}
func (Review) route()   {}
func (Learn) route()    {}
func (Drill) route()    {}
func (Rules) route()    {}
func (Play) route()     {}

// Go opens a route over the present screen, or says why it cannot.
func (e *Env) Go(route Route) {
	if screen := e.resolve(route); screen != nil {
		e.Open(screen)
	}
}

// Switch opens a route in place of the present screen, or says why it cannot.
func (e *Env) Switch(route Route) {
	if screen := e.resolve(route); screen != nil {
		e.Replace(screen)
	}
}

// Home closes every screen and opens the menu.
func (e *Env) Home() {
	e.Quit()
	e.Go(Menu{})
}

func (e *Env) resolve(route Route) Screen {
	screen, err := e.Router(route)
	if err != nil {
		e.Warn(e.Error(err))
		return nil
	}
	return screen
}

// Open shows a screen or a dialog over the present screen.
func (e *Env) Open(screen Screen) {
	e.stack = append(e.stack, screen)
	e.pending = append(e.pending, screen.Init())
}

// Replace shows a screen in place of the present one.
func (e *Env) Replace(screen Screen) {
	e.pop()
	e.Open(screen)
}

// Back closes the present screen. Closing the last one ends the program.
func (e *Env) Back() {
	e.pop()
	e.send(e.Top(), Resumed{})
}

// Quit closes every screen, which ends the program.
func (e *Env) Quit() {
	for len(e.stack) > 0 {
		e.pop()
	}
}

// Top is the screen that has the keyboard, or nil once all are closed.
func (e *Env) Top() Screen {
	if len(e.stack) == 0 {
		return nil
	}
	return e.stack[len(e.stack)-1]
}

// Depth counts the open screens, dialogs included.
func (e *Env) Depth() int { return len(e.stack) }

func (e *Env) pop() {
	top := e.Top()
	e.stack = e.stack[:max(len(e.stack)-1, 0)]
	e.send(top, Closed{})
}
