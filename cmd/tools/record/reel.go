package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
	"time"
)

// reel builds a GIF in which each frame holds only the pixels that changed.
type reel struct {
	gif.GIF
	last *image.RGBA
}

func (r *reel) add(picture *image.RGBA, shown time.Duration) {
	changed, area, counts := map[image.Point]color.RGBA{}, image.Rect(0, 0, 1, 1), map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if pixel := picture.RGBAAt(x, y); r.last == nil || pixel != r.last.RGBAAt(x, y) {
				changed[image.Pt(x, y)] = pixel
				area = area.Union(image.Rect(x, y, x+1, y+1))
				counts[pixel]++
			}
		}
	}
	// Index 0 is transparent, and the commonest colours take the rest.
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	palette := color.Palette{color.RGBA{}}
	for _, colour := range colours[:min(len(colours), 255)] {
		palette = append(palette, colour)
	}
	nearest := map[color.RGBA]uint8{}
	for _, colour := range colours {
		nearest[colour] = uint8(1 + palette[1:].Index(colour))
	}
	frame := image.NewPaletted(area, palette)
	for at, colour := range changed {
		frame.SetColorIndex(at.X, at.Y, nearest[colour])
	}
	// Browsers slow down a delay of under two hundredths of a second.
	r.Image, r.Delay = append(r.Image, frame), append(r.Delay, max(int(shown/(10*time.Millisecond)), 2))
	r.last = picture
}
