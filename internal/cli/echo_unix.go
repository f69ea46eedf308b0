//go:build !windows

package cli

import "github.com/charmbracelet/x/termios"

func stopEcho(fd int) error {
	state, err := termios.GetTermios(fd)
	if err != nil {
		return err
	}
	return termios.SetTermios(fd, uint32(state.Ispeed), uint32(state.Ospeed), nil, nil, nil, nil, map[termios.L]bool{termios.ECHO: false}) //nolint:unconvert // the speeds' type differs by platform
}
