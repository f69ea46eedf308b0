package main

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A cell's size and baseline, and the font's size, in pixels.
const cellWidth, cellHeight, baseline, fontSize = 10, 20, 15, 16.5

// painter draws screens as pictures.
type painter struct{ regular, bold, hangul font.Face }

func newPainter(folder string) (painter, error) {
	regular, errRegular := loadFace(filepath.Join(folder, "dejavu", "DejaVuSansMono.ttf"))
	bold, errBold := loadFace(filepath.Join(folder, "dejavu", "DejaVuSansMono-Bold.ttf"))
	hangul, errHangul := loadFace(filepath.Join(folder, "nanum", "NanumGothicCoding.ttf"))
	return painter{regular, bold, hangul}, errors.Join(errRegular, errBold, errHangul)
}

func loadFace(path string) (font.Face, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := opentype.Parse(data)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

func (p painter) paint(rows screen) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0])*cellWidth, len(rows)*cellHeight))
	for y, row := range rows {
		for x, cell := range row {
			p.paintCell(picture, image.Rect(0, 0, cell.Width*cellWidth, cellHeight).Add(image.Pt(x*cellWidth, y*cellHeight)), cell)
		}
	}
	return picture
}

func (p painter) paintCell(picture *image.RGBA, area image.Rectangle, cell uv.Cell) {
	ink := image.NewUniform(cmp.Or[color.Color](cell.Style.Fg, color.White))
	draw.Draw(picture, area, image.NewUniform(cmp.Or[color.Color](cell.Style.Bg, color.Black)), image.Point{}, draw.Src)
	glyph, _ := utf8.DecodeRuneInString(cell.Content)
	if blocks := blocksOf(glyph); blocks != nil {
		for _, block := range blocks {
			draw.Draw(picture, block.Add(area.Min), ink, image.Point{}, draw.Src)
		}
		return
	}
	face := p.regular
	if _, has := p.bold.GlyphAdvance(glyph); has && cell.Style.Attrs&uv.AttrBold != 0 {
		face = p.bold
	}
	if unicode.Is(unicode.Hangul, glyph) {
		face = p.hangul
	}
	pen := font.Drawer{Dst: picture, Src: ink, Face: face, Dot: fixed.P(area.Min.X, area.Min.Y+baseline)}
	pen.DrawString(cell.Content)
}

// quadrants is indexed by the filled quarters of a cell: 1 and 2 above, 4 and 8 below.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// blocksOf lists the parts of a cell that a block element fills. Terminals draw
// these themselves, since a font's leave seams.
func blocksOf(glyph rune) []image.Rectangle {
	const w, h = cellWidth, cellHeight
	switch {
	case glyph >= '▁' && glyph <= '█':
		return []image.Rectangle{image.Rect(0, h*int('█'-glyph)/8, w, h)}
	case glyph >= '▉' && glyph <= '▏':
		return []image.Rectangle{image.Rect(0, 0, w*int('▐'-glyph)/8, h)}
	}
	var blocks []image.Rectangle
	for quarter, filled := 0, max(slices.Index(quadrants, glyph), 0); filled > 0; quarter, filled = quarter+1, filled>>1 {
		if filled&1 != 0 {
			blocks = append(blocks, image.Rect(0, 0, w/2, h/2).Add(image.Pt(quarter%2*w/2, quarter/2*h/2)))
		}
	}
	return blocks
}
