package game

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// LongestName is how many characters of a name are kept.
const LongestName = 200

// Player is who sits in a seat.
type Player struct {
	// Name is empty for a player who goes by the title's name for the seat.
	Name string `json:"name,omitempty"`
	Bot  Level  `json:"bot,omitempty"`
}

// CleanName makes a typed name safe to show and to store.
func CleanName(name string) string {
	runes := []rune(strings.Join(strings.Fields(Printable(norm.NFC.String(name))), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), LongestName)]))
}

// Printable drops whatever a terminal could take as a command or a change of
// direction, and turns line breaks and tabs into spaces.
func Printable(text string) string {
	const joiner = '\u200d' // holds composite emoji together
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r != joiner && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, text)
}

// Levels lists who plays each seat.
func Levels(players []Player) []Level {
	levels := make([]Level, len(players))
	for seat, player := range players {
		levels[seat] = player.Bot
	}
	return levels
}
