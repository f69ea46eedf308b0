package game

import (
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// longestWord bounds the work spent on guessing what a long word meant.
const longestWord = 40

// Lookup finds a word among names, in any letter case, and returns its index.
// Its Fault offers the nearest name.
func Lookup(word string, names []string) (int, error) {
	word = strings.TrimSpace(narrow(word))
	for i, name := range names {
		if name != "" && strings.EqualFold(word, name) {
			return i, nil
		}
	}
	fault := Fail("input.unknown-name", "Word", word, "Nearest", Nearest(word, names))
	fault.Word = word
	return 0, fault
}

// Nearest returns the name that is the fewest edits away from word.
func Nearest(word string, names []string) string {
	runes := []rune(strings.ToLower(word))
	word = string(runes[:min(len(runes), longestWord)])
	nearest, fewest := "", 0
	for _, name := range names {
		if name == "" {
			continue
		}
		edits := levenshtein.ComputeDistance(word, strings.ToLower(name))
		if word != "" && strings.HasPrefix(name, word) {
			edits = min(edits, 1)
		}
		if nearest == "" || edits < fewest {
			nearest, fewest = name, edits
		}
	}
	return nearest
}

// narrow turns the full-width letters of an East Asian input method into ordinary ones.
func narrow(text string) string { return norm.NFKC.String(text) }
