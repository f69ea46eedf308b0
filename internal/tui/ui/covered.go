package ui

import "github.com/charmbracelet/lipgloss"

// Covered is how many of the body's last rows lie under a long notice or status.
func (e *Env) Covered(chrome Chrome) (rows int) {
	if chrome.Wraps {
		rows = lipgloss.Height(e.statusLines(chrome.Status)) - 1
	}
	if e.notice != "" {
		rows = max(rows, lipgloss.Height(e.statusLines(e.notice))-1)
	}
	return rows
}
