package game

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Stream is a source of chance that lives inside a state: SplitMix64, which is
// one word, copies by assignment and is the same on every platform.
type Stream uint64

const golden = 0x9e3779b97f4a7c15

// NewStream returns one of a seed's streams. Each deck, bag and die has its own
// label, so that none of them changes what another deals.
func NewStream(seed, label uint64) Stream {
	return Stream(Mix(Mix(seed+golden) ^ Mix(label*golden+1)))
}

// Mix scrambles a word; it is a one-to-one hash.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	*s += golden
	return Mix(uint64(*s))
}

// IntN returns a number from 0 to n-1. Its bias is below n in 2^64.
func (s *Stream) IntN(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// MarshalText writes hexadecimal, since many JSON readers round large numbers.
func (s Stream) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(s)), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Stream) UnmarshalText(text []byte) error {
	word, err := strconv.ParseUint(string(text), 16, 64)
	*s = Stream(word)
	return err
}
