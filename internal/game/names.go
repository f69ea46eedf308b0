package game

import (
	"fmt"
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
	return 0, FailOn(word, "input.unknown-name", "Nearest", Nearest(word, names))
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

// Names names each value, and is never nil so that JSON shows [].
func Names[T fmt.Stringer](values []T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return names
}

// Span lists the values from first up to, but not including, end.
func Span[T ~uint8 | ~int8 | ~int](first, end T) (values []T) {
	for value := first; value < end; value++ {
		values = append(values, value)
	}
	return values
}

// Named reads the name of a value; names lists them in order.
func Named[T ~uint8](word string, names []string) (T, error) {
	i, err := Lookup(word, names)
	return T(i), err
}
