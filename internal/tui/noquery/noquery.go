// Package noquery stops Bubble Tea from asking the terminal for its background
// colour at start-up, which stalls for five seconds where no answer comes and
// loses the keys typed meanwhile.
//
// It works by being initialised first. Go takes packages whose imports are ready
// in the order of their paths, so this one must import nothing but Lip Gloss.
package noquery

import "github.com/charmbracelet/lipgloss"

func init() { lipgloss.SetHasDarkBackground(true) }
