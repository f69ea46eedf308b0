package store

import (
	"cmp"
	"slices"
	"strings"

	"caravan/internal/game"
)

// KeysPerSeat is how many keys a seat has where everyone plays at once.
const KeysPerSeat = 4

// SeatKeys is where on the keyboard each seat's hand lies: a layout's name, or
// the keys of every seat in order, such as "12qw 34er 56ty 78ui 90op". The zero
// SeatKeys is KeysInARow.
type SeatKeys string

// The layouts that have names.
const (
	KeysInARow SeatKeys = "digits"
	KeysSpread SeatKeys = "spread"
)

var layouts = map[SeatKeys]string{
	KeysInARow: "12qw 34er 56ty 78ui 90op",
	KeysSpread: "aszx 45rt jkm, -=[] 89io",
}

// Hands lists the keys of each seat, one byte to a key.
func (k SeatKeys) Hands() []string {
	return strings.Fields(cmp.Or(layouts[cmp.Or(k, KeysInARow)], string(k)))
}

// With moves one seat's keys.
func (k SeatKeys) With(seat int, keys string) (SeatKeys, error) {
	hands := k.Hands()
	hands[seat] = strings.Join(strings.Fields(keys), "")
	return ParseSeatKeys(strings.Join(hands, " "))
}

// ParseSeatKeys reads the keys of the first seats. A seat that is left out
// takes the first usual place that is free.
func ParseSeatKeys(text string) (SeatKeys, error) {
	hands, usual := strings.Fields(strings.ToLower(game.Printable(text))), KeysInARow.Hands()
	if len(hands) > len(usual) {
		return "", game.Fail("store.keys.seats", "Most", len(usual))
	}
	var taken string
	for _, hand := range hands {
		if len(hand) != KeysPerSeat || strings.ContainsFunc(hand, func(key rune) bool { return key > '~' }) {
			return "", game.Fail("store.keys.hand", "Word", hand, "Count", KeysPerSeat)
		}
		for _, key := range hand {
			if strings.ContainsRune(taken, key) {
				return "", game.Fail("store.keys.twice", "Word", string(key))
			}
			taken += string(key)
		}
	}
	for len(hands) < len(usual) {
		spare := slices.Concat(usual[len(hands):], usual, []string{"aszx", "dfcv", "ghbn", "jkm,", "l;./"})
		free := slices.IndexFunc(spare, func(hand string) bool { return !strings.ContainsAny(taken, hand) })
		if free < 0 {
			return "", game.Fail("store.keys.seats", "Most", len(usual))
		}
		hands, taken = append(hands, spare[free]), taken+spare[free]
	}
	keys := strings.Join(hands, " ")
	for name, layout := range layouts {
		if layout == keys {
			return name, nil
		}
	}
	return SeatKeys(keys), nil
}

func seatKeys() Setting {
	setting := oneOf("keys", func(s *Settings) *SeatKeys { return &s.Keys }, KeysInARow, KeysSpread)
	setting.Own = func(text string) (string, error) {
		keys, err := ParseSeatKeys(text)
		return string(keys), err
	}
	return setting
}
