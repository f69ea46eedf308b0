package store

import (
	"time"

	"caravan/internal/text"
)

// Settings is how a person likes the program to look and move.
type Settings struct {
	// Language is empty to follow the locale; see Lang.
	Language  text.Lang
	Colour    Colour
	Animation bool
	Mouse     bool
	ASCII     bool
	Pace      Pace
	Autoplay  Autoplay
	// Coach starts each game with the coach on.
	Coach bool
	// Verbose has plain mode tell every step and list the choices at every move.
	Verbose bool
	Keys    SeatKeys
}

// DefaultSettings is what holds wherever the settings file is silent.
func DefaultSettings() Settings {
	return Settings{Colour: ColourAuto, Animation: true, Mouse: true, Pace: PaceNormal, Keys: KeysInARow, Autoplay: AutoplaySolo}
}

// Lang is the language to speak: the chosen one, or else the locale's.
func (s Settings) Lang(getenv func(string) string) text.Lang {
	if s.Language != "" {
		return s.Language
	}
	return text.LocaleLang(getenv)
}

// Colour is how many colours to draw with.
type Colour string

// The colour settings. ColourAuto goes by the terminal and NO_COLOR.
const (
	ColourAuto Colour = "auto"
	ColourFull Colour = "full"
	Colour256  Colour = "256"
	Colour16   Colour = "16"
	ColourNone Colour = "none"
)

// Pace is how fast bots move at a table.
type Pace string

// The paces.
const (
	PaceSlow    Pace = "slow"
	PaceNormal  Pace = "normal"
	PaceFast    Pace = "fast"
	PaceInstant Pace = "instant"
)

// Delay is the pause before each move of a bot.
func (p Pace) Delay() time.Duration {
	switch p {
	case PaceSlow:
		return 1200 * time.Millisecond
	case PaceFast:
		return 200 * time.Millisecond
	case PaceInstant:
		return 0
	}
	return 600 * time.Millisecond
}

// Autoplay is when cards that need no choice turn by themselves, and turns pass.
type Autoplay string

// The choices of Autoplay.
const (
	AutoplaySolo   Autoplay = "solo"
	AutoplayAlways Autoplay = "always"
	AutoplayNever  Autoplay = "never"
)

// On reports whether it holds for a person who is alone, or else for a group.
func (a Autoplay) On(alone bool) bool { return a == AutoplayAlways || a == AutoplaySolo && alone }
