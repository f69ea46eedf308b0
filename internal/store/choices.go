package store

import (
	"cmp"
	"strconv"

	"caravan/internal/text"
)

// Setting is one key of the settings file, and one row of the settings screen.
type Setting struct {
	Key     string
	Choices []string
	// Get gives the choice that holds.
	Get func(Settings) string
	// Set takes one of Choices.
	Set func(*Settings, string)
	// Own, if set, reads a value that is none of Choices, for Set to take.
	Own func(string) (string, error)
}

// AllSettings lists the settings in the order that they are shown.
func AllSettings() []Setting {
	return []Setting{
		language(),
		oneOf("colour", func(s *Settings) *Colour { return &s.Colour }, ColourAuto, ColourFull, Colour256, Colour16, ColourNone),
		toggle("animation", func(s *Settings) *bool { return &s.Animation }),
		toggle("mouse", func(s *Settings) *bool { return &s.Mouse }),
		toggle("ascii", func(s *Settings) *bool { return &s.ASCII }),
		oneOf("pace", func(s *Settings) *Pace { return &s.Pace }, PaceSlow, PaceNormal, PaceFast, PaceInstant),
		oneOf("autoplay", func(s *Settings) *Autoplay { return &s.Autoplay }, AutoplaySolo, AutoplayAlways, AutoplayNever),
		seatKeys(),
		toggle("verbose", func(s *Settings) *bool { return &s.Verbose }),
		toggle("coach", func(s *Settings) *bool { return &s.Coach }),
	}
}

func language() Setting {
	const auto = "auto"
	choices := []string{auto}
	for _, lang := range text.Langs() {
		choices = append(choices, string(lang))
	}
	return Setting{
		Key: "language", Choices: choices,
		Get: func(s Settings) string { return cmp.Or(string(s.Language), auto) },
		Set: func(s *Settings, choice string) {
			if s.Language = text.Lang(choice); choice == auto {
				s.Language = ""
			}
		},
	}
}

func oneOf[T ~string](key string, field func(*Settings) *T, choices ...T) Setting {
	setting := Setting{
		Key: key,
		Get: func(s Settings) string { return string(*field(&s)) },
		Set: func(s *Settings, choice string) { *field(s) = T(choice) },
	}
	for _, choice := range choices {
		setting.Choices = append(setting.Choices, string(choice))
	}
	return setting
}

func toggle(key string, field func(*Settings) *bool) Setting {
	return Setting{
		Key: key, Choices: []string{"true", "false"},
		Get: func(s Settings) string { return strconv.FormatBool(*field(&s)) },
		Set: func(s *Settings, choice string) { *field(s) = choice == "true" },
	}
}

// IsToggle reports whether the setting is on or off.
func (s Setting) IsToggle() bool { return s.Choices[0] == "true" }
