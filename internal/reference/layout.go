package reference

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Pen is how blocks become lines: bare for a pipe, or painted for a screen.
type Pen struct {
	// Wrap and Width measure whatever the other fields return.
	Wrap  func(text string, width int) []string
	Width func(text string) int
	// Stress, Heading and Quiet dress stressed words, headings and table heads.
	Stress, Heading, Quiet func(text string) string
	// Bullet and Bar start a list's items and an example's lines. Each is two cells wide.
	Bullet, Bar string
}

// PlainPen writes nothing but text.
func PlainPen() Pen {
	bare := func(text string) string { return text }
	return Pen{
		Wrap:   wrapWords,
		Width:  ansi.StringWidth,
		Stress: bare, Quiet: bare,
		Heading: func(text string) string { return "## " + text },
		Bullet:  "- ", Bar: "> ",
	}
}

// wrapWords breaks at spaces only, so that a flag or a topic's name stays whole.
func wrapWords(text string, width int) []string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Lines lays blocks out within a width, with a blank line between them.
func (p Pen) Lines(blocks []Block, width int) []string {
	var lines []string
	for i, block := range blocks {
		if i > 0 && blocks[i-1].Kind != Heading {
			lines = append(lines, "")
		}
		lines = append(lines, p.block(block, width)...)
	}
	return lines
}

func (p Pen) block(block Block, width int) []string {
	const indent = "  "
	running := strings.Join(block.Lines, " ")
	switch block.Kind {
	case Heading:
		return p.Wrap(p.Heading(running), width)
	case List:
		var lines []string
		for _, item := range block.Lines {
			lines = append(lines, p.hang(item, p.Bullet, indent, width)...)
		}
		return lines
	case Example:
		return p.hang(running, p.Bar, p.Bar, width)
	case Table:
		return p.table(block.Lines, width)
	case Picture:
		return block.Lines
	}
	return p.Wrap(p.stressed(running), width)
}

func (p Pen) hang(text, first, rest string, width int) []string {
	lines := p.Wrap(p.stressed(text), width-p.Width(first))
	for i := range lines {
		lines[i], first = first+lines[i], rest
	}
	return lines
}

func (p Pen) stressed(text string) string {
	parts := strings.Split(text, "*")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = p.Stress(parts[i])
	}
	return strings.Join(parts, "")
}

// table lines its columns up, and wraps the last within the room that is left.
func (p Pen) table(rows []string, width int) []string {
	const gap = 2
	cells := make([][]string, len(rows))
	var widths []int
	for y, row := range rows {
		for x, cell := range strings.Split(row, "|") {
			cell = p.stressed(strings.TrimSpace(cell))
			if y == 0 {
				cell, widths = p.Quiet(cell), append(widths, 0)
			}
			cells[y], widths[x] = append(cells[y], cell), max(widths[x], p.Width(cell))
		}
	}
	var lines []string
	for _, row := range cells {
		lead, last := "", len(row)-1
		for x, cell := range row[:last] {
			lead += cell + strings.Repeat(" ", widths[x]-p.Width(cell)+gap)
		}
		rest := p.Wrap(row[last], max(width-p.Width(lead), 1))
		if len(rest) == 0 {
			rest = []string{""}
		}
		for _, line := range rest {
			lines = append(lines, strings.TrimRight(lead+line, " "))
			lead = strings.Repeat(" ", p.Width(lead))
		}
	}
	return lines
}
