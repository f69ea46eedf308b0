package main

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// beat is how long a key's result stays up before the next key.
const beat = 900 * time.Millisecond

// quiet is the gap in output that ends a frame.
const quiet = 8 * time.Millisecond

var keyBytes = map[string]string{
	"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "enter": "\r", "tab": "\t", "wait": "",
}

// screen is a terminal's cells, row by row.
type screen [][]uv.Cell

type frame struct {
	screen screen
	shown  time.Duration
}

// film plays the scene's keys at the program, and returns each screen it drew.
func (s scene) film(program string) ([]frame, error) {
	home, err := os.MkdirTemp("", "caravan-record")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(home)
	command := exec.Command(program, s.args...)
	command.Env = []string{"CARAVAN_HOME=" + home, "TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_US.UTF-8"}
	terminal, err := pty.StartWithSize(command, &pty.Winsize{Cols: uint16(s.width), Rows: uint16(s.height)})
	if err != nil {
		return nil, err
	}
	defer func() {
		_ = command.Process.Kill()
		_ = command.Wait()
		terminal.Close()
	}()
	camera := camera{emulator: vt.NewEmulator(s.width, s.height), output: chunksOf(terminal)}
	go func() { _, _ = io.Copy(io.Discard, camera.emulator) }()
	camera.roll(beat)
	camera.frames = camera.frames[max(len(camera.frames)-1, 0):] // from the first whole screen
	for key := range strings.FieldsSeq(s.keys) {
		typed, named := keyBytes[key]
		if !named {
			typed = key
		}
		if _, err := terminal.WriteString(typed); err != nil {
			return nil, err
		}
		if strings.HasPrefix(typed, "\x1b") {
			camera.roll(beat / 2)
		} else {
			camera.roll(beat)
		}
	}
	return camera.frames, nil
}

func chunksOf(terminal io.Reader) <-chan []byte {
	chunks := make(chan []byte, 1024)
	go func() {
		for {
			chunk := make([]byte, 1<<16)
			n, err := terminal.Read(chunk)
			if err != nil {
				return
			}
			chunks <- chunk[:n]
		}
	}()
	return chunks
}

type camera struct {
	emulator *vt.Emulator
	output   <-chan []byte
	frames   []frame
}

// roll takes in output for a while, and keeps a frame whenever it pauses on a new screen.
func (c *camera) roll(length time.Duration) {
	for end, last := time.Now().Add(length), time.Now(); last.Before(end); {
		select {
		case chunk := <-c.output:
			_, _ = c.emulator.Write(chunk)
		case now := <-time.After(quiet):
			if seen := c.screen(); len(c.frames) == 0 || !reflect.DeepEqual(seen, c.frames[len(c.frames)-1].screen) {
				c.frames = append(c.frames, frame{screen: seen})
			}
			c.frames[len(c.frames)-1].shown += now.Sub(last)
			last = now
		}
	}
}

func (c *camera) screen() screen {
	rows := make(screen, c.emulator.Height())
	for y := range rows {
		for x := range c.emulator.Width() {
			rows[y] = append(rows[y], *c.emulator.CellAt(x, y))
		}
	}
	return rows
}
