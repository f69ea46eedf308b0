package reference

import "strings"

// plainWidth is where plain text wraps.
const plainWidth = 78

// Plain is a topic's page as lines of plain text, with the names of related topics.
func (m *Manual) Plain(topic Topic) []string {
	lines := append(m.pageLines(topic), "")
	if len(topic.See) > 0 {
		related := make([]Topic, len(topic.See))
		for i, id := range topic.See {
			related[i] = m.Topic(id)
		}
		lines = append(lines, m.printer.T("rules.see-also", "Topics", strings.Join(m.Calls(related), ", ")))
	}
	return append(lines, m.Edition())
}

// Whole is every topic as plain text, and then the Index.
func (m *Manual) Whole() []string {
	lines := []string{m.printer.T(m.Name + ".title"), m.Edition()}
	for _, chapter := range m.Parts("") {
		lines = append(append(lines, ""), m.pageLines(chapter)...)
	}
	return append(lines, m.Index()...)
}

// Index lists the names that open the topics, after a blank line.
func (m *Manual) Index() []string {
	return append([]string{"", "# " + m.printer.T("rules.topics"), ""}, wrapWords(strings.Join(m.Calls(m.Topics), ", "), plainWidth)...)
}

// IDs lists the topics' IDs in reading order.
func (m *Manual) IDs() []string {
	ids := make([]string, len(m.Topics))
	for i, topic := range m.Topics {
		ids[i] = topic.ID
	}
	return ids
}

func (m *Manual) pageLines(topic Topic) []string {
	return append([]string{"# " + m.Heading(topic), ""}, PlainPen().Lines(m.Page(topic), plainWidth)...)
}
