package match

// Branch makes the match a practice game of its own from here on, so that the
// game that it was keeps its result.
func (m *Match) Branch() {
	m.ID, m.Practice = newHeader(m.Players, m.Origin).ID, true
}
