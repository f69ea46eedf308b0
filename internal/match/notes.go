package match

import (
	"strconv"
	"strings"

	"caravan/internal/game"
)

// Notes are what a save keeps beside the Log: how moves came to be made, and the
// orders given between them. A match plays on without them.
type Notes struct {
	// Each of these lists lines of the log by number, from 1; see Manner.
	Lent    string `json:"lent,omitempty"`
	Unasked string `json:"unasked,omitempty"`
	Joined  string `json:"joined,omitempty"`
	// Orders are oldest first.
	Orders []NotedOrder `json:"orders,omitempty"`
}

// NotedOrder is an Order as a save holds it.
type NotedOrder struct {
	After int    `json:"after"`
	Order string `json:"order"`
}

// lists pairs each list of the notes with its part of a Manner.
func (n *Notes) lists() map[*string]func(*Manner) *bool {
	return map[*string]func(*Manner) *bool{
		&n.Lent:    func(m *Manner) *bool { return &m.Lent },
		&n.Unasked: func(m *Manner) *bool { return &m.Unasked },
		&n.Joined:  func(m *Manner) *bool { return &m.Joined },
	}
}

// Notes returns what Annotate needs. A lost history has none.
func (m *Match) Notes() (notes Notes) {
	if m.historyLost {
		return notes
	}
	for list, flag := range notes.lists() {
		var numbers []string
		for i := range m.steps {
			if *flag(&m.steps[i].Manner) {
				numbers = append(numbers, strconv.Itoa(i+1))
			}
		}
		*list = strings.Join(numbers, " ")
	}
	for _, order := range m.orders {
		notes.Orders = append(notes.Orders, NotedOrder{order.After, order.Move.String()})
	}
	return notes
}

// Annotate gives a match that has just been resumed its Notes. Like a bad log, a
// note that does not fit costs only itself.
func (m *Match) Annotate(notes Notes) {
	if m.historyLost {
		return
	}
	for list, flag := range notes.lists() {
		for word := range strings.FieldsSeq(*list) {
			if number, err := strconv.Atoi(word); err == nil && number >= 1 && number <= len(m.steps) {
				step := &m.steps[number-1]
				*flag(&step.Manner) = true
				step.ByBot = step.Unasked || step.ByBot && !step.Lent
			}
		}
	}
	earliest := 0
	for _, noted := range notes.Orders {
		if noted.After < earliest || noted.After > len(m.steps) {
			continue
		}
		if order, err := m.parseOrder(m.At(noted.After).View(), noted.Order); err == nil && order.Seat != game.NoSeat {
			m.orders, earliest = append(m.orders, Order{noted.After, order}), noted.After
		}
	}
	for i := 0; i < len(m.steps) && len(m.orders) > 0; i++ {
		m.steps[i].standing = m.outlasting(i)
	}
}
