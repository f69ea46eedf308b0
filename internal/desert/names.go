package desert

import (
	"fmt"
	"strconv"

	"caravan/internal/game"
)

// lookupAll reads a list of names that a file holds under key.
func lookupAll[T ~uint8](key string, words, names []string) ([]T, error) {
	values := make([]T, len(words))
	for i, word := range words {
		var err error
		if values[i], err = game.Named[T](word, names); err != nil {
			return nil, game.At(key+"."+strconv.Itoa(i), err)
		}
	}
	return values, nil
}

// tooMany blames key for asking for more of something than the box holds.
func tooMany(key string, thing fmt.Stringer, copies int) error {
	return game.At(key, game.FailOn(thing.String(), "desert.input.too-many", "Copies", copies))
}
