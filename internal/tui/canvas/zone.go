package canvas

import (
	"image"
	"slices"
)

// Zone is an area of the whole grid that was given a meaning as it was drawn:
// something to click, or a part that a coach can point at.
type Zone struct {
	Bounds image.Rectangle
	Value  any
}

// Mark records the visible part of the canvas as a Zone.
func (c Canvas) Mark(value any) {
	if !c.clip.Empty() {
		c.grid.zones = append(c.grid.zones, Zone{Bounds: c.clip, Value: value})
	}
}

// Zones lists the zones of the whole grid, the topmost first.
func (c Canvas) Zones() []Zone {
	zones := slices.Clone(c.grid.zones)
	slices.Reverse(zones)
	return zones
}

// Unmark forgets every zone of the whole grid, as a dialog does of what it covers.
func (c Canvas) Unmark() { c.grid.zones = nil }
