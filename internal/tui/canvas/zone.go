package canvas

import (
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/lipgloss"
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

// Marks carries one frame's zones through the views that it is joined from. A
// zone travels as an escape sequence of no width, which holds its place here.
type Marks struct{ values []any }

const markFinal = 'z'

// Reset forgets the last frame's zones.
func (m *Marks) Reset() { m.values = nil }

// Mark makes a whole view a Zone, beneath any that are inside it.
func (m *Marks) Mark(view string, value any) string {
	return m.mark(image.Rect(0, 0, lipgloss.Width(view), lipgloss.Height(view)), value) + view
}

func (m *Marks) mark(at image.Rectangle, value any) string {
	m.values = append(m.values, value)
	return fmt.Sprintf("\x1b[%d;%d;%d;%d;%d%c", len(m.values)-1, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), markFinal)
}

func (m *Marks) place(c Canvas, mark []int) {
	if len(mark) == 5 && mark[0] < len(m.values) {
		c.Sub(mark[1], mark[2], mark[3], mark[4]).Mark(m.values[mark[0]])
	}
}
