package game

import (
	"encoding/json"
	"math"
	"strconv"
)

// Seat is a place at the table. Code counts seats from 0; people, files and
// JSON count them from 1.
type Seat int8

// NoSeat stands for nobody. In JSON it is 0.
const NoSeat Seat = -1

// Number is the seat as people count it.
func (s Seat) Number() int { return int(s) + 1 }

func (s Seat) String() string { return strconv.Itoa(s.Number()) }

// MarshalJSON writes the seat's Number.
func (s Seat) MarshalJSON() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalJSON reads a seat's Number.
func (s *Seat) UnmarshalJSON(data []byte) error {
	var number int
	if err := json.Unmarshal(data, &number); err != nil {
		return err
	}
	if number < 0 || number > math.MaxInt8 {
		return Fail("input.not-a-seat", "Word", number)
	}
	*s = Seat(number - 1)
	return nil
}

// ParseSeat reads a seat's Number at a table of the given size.
func ParseSeat(word string, seats int) (Seat, error) {
	number, err := strconv.Atoi(word)
	if err != nil || number < 1 || number > seats {
		return NoSeat, Fail("input.no-such-seat", "Word", word, "Seats", seats)
	}
	return Seat(number - 1), nil
}

// CheckSeats refuses a table of the wrong size.
func CheckSeats(fewest, most, seats int) error {
	if seats < fewest || seats > most {
		return Fail("input.seat-count", "Min", fewest, "Max", most, "Seats", seats)
	}
	return nil
}
