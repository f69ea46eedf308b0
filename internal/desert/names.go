package desert

import (
	"fmt"
	"strconv"

	"caravan/internal/game"
)

// span lists the values from first up to, but not including, end.
func span[T ~uint8](first, end T) []T {
	var values []T
	for value := first; value < end; value++ {
		values = append(values, value)
	}
	return values
}

// namesOf names each value, and is never nil so that JSON shows [].
func namesOf[T fmt.Stringer](values []T) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return names
}

// lookup reads the name of a value; names lists them in order.
func lookup[T ~uint8](word string, names []string) (T, error) {
	i, err := game.Lookup(word, names)
	return T(i), err
}

// lookupAll reads a list of names that a file holds under key.
func lookupAll[T ~uint8](key string, words, names []string) ([]T, error) {
	values := make([]T, len(words))
	for i, word := range words {
		var err error
		if values[i], err = lookup[T](word, names); err != nil {
			return nil, game.At(key+"."+strconv.Itoa(i), err)
		}
	}
	return values, nil
}

// inRange blames key for a number outside its range.
func inRange(key string, value, least, most int) error {
	if value >= least && value <= most {
		return nil
	}
	return game.At(key, game.Fail("input.out-of-range", "Value", value, "Min", least, "Max", most))
}

// tooMany blames key for asking for more of something than the box holds.
func tooMany(key string, thing fmt.Stringer, copies int) error {
	return game.At(key, failOn(thing.String(), "desert.input.too-many", "Copies", copies))
}
