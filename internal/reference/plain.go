package reference

import "strings"

// plainWidth is where plain text wraps.
const plainWidth = 78

// Text is a topic's page as plain text, with the names of related topics.
func (m *Manual) Text(topic Topic) string {
	lines := m.pageLines(topic)
	footer := m.Edition()
	if len(topic.See) > 0 {
		footer = m.printer.T("rules.see-also", "Topics", strings.Join(topic.See, ", ")) + "\n" + footer
	}
	return strings.Join(append(lines, "", footer), "\n") + "\n"
}

// WholeText is every topic as plain text, and then the names that open them.
func (m *Manual) WholeText() string {
	lines := []string{m.Edition()}
	var names []string
	for _, chapter := range m.Parts("") {
		lines = append(append(lines, ""), m.pageLines(chapter)...)
	}
	for _, topic := range m.Topics {
		names = append(names, topic.ID)
	}
	lines = append(lines, "", "# "+m.printer.T("rules.topics"), "")
	return strings.Join(append(lines, wrapWords(strings.Join(names, ", "), plainWidth)...), "\n") + "\n"
}

func (m *Manual) pageLines(topic Topic) []string {
	return append([]string{"# " + m.Heading(topic), ""}, PlainPen().Lines(m.Page(topic), plainWidth)...)
}
