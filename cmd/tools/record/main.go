// Command record makes the README's recording and pictures, by playing the real
// program in a terminal emulator. `make pictures` runs it.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
)

func main() {
	program := flag.String("program", "bin/caravan", "the program to record")
	fonts := flag.String("fonts", "/usr/share/fonts/truetype", "the folder that holds the font folders dejavu and nanum")
	folder := flag.String("folder", "docs/pictures", "where the scenarios are, and the pictures go")
	flag.Parse()
	if err := record(*program, *fonts, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "record:", err)
		os.Exit(1)
	}
}

func record(program, fonts, folder string) error {
	painter, err := newPainter(fonts)
	if err != nil {
		return err
	}
	var film reel
	for _, scene := range scenes(folder) {
		frames, err := scene.film(program)
		if err != nil {
			return err
		}
		if scene.picture == "" {
			for _, frame := range frames {
				film.add(painter.paint(frame.screen), frame.shown)
			}
			continue
		}
		var file bytes.Buffer
		if err := png.Encode(&file, painter.paint(frames[len(frames)-1].screen)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, scene.picture), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &film.GIF); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "demo.gif"), file.Bytes(), 0o644)
}
