//go:build !unix

package tui

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"
)

// suspend is nothing where there is no job control.
func (*terminal) suspend(context.Context) tea.Cmd { return nil }
