package canvas

import (
	"image"
	"io/fs"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/assets"
	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tui/theme"
)

func styleAt(c Canvas, x, y int) theme.Pen {
	_, style := c.Cell(x, y)
	return style
}

func TestAWindowClipsWhatIsDrawnOnIt(t *testing.T) {
	c := New(8, 3, theme.Theme{})
	c.Tile(".", theme.Plain)
	window := c.Sub(2, 1, 4, 9)
	window.Put(-1, 0, "abcdefgh", theme.Plain)
	window.Sub(2, 1, 9, 1).Tile("#", theme.Plain)
	window.Put(0, -1, "above", theme.Plain)
	assert.Equal(t, "........\n..bcde..\n....##..", c.String())
}

func TestHalfAWideCharacterIsNeverLeft(t *testing.T) {
	c := New(7, 3, theme.Theme{})
	c.Put(0, 0, "가나다라", theme.Plain)
	c.Put(0, 1, "가나다|", theme.Plain)
	c.Put(1, 1, "xy", theme.Plain)
	c.Put(0, 2, "가나다|", theme.Plain)
	c.Put(1, 2, "라", theme.Plain)
	assert.Equal(t, "가나다\n xy 다|\n 라 다|", c.String())
}

func TestWidths(t *testing.T) {
	for name, want := range map[string]int{
		"Ann": 3, "파랑": 4, "e\u0301": 1, "🐪": 2, "👩\u200d🚀": 2, "👍🏽": 2, "❤\ufe0f": 2, "🇰🇷": 2, "●▲─": 3, "\u0301": 0,
		theme.Lit.Paint("a" + theme.Strong("나")): 3,
	} {
		assert.Equal(t, want, lipgloss.Width(name), "%q", name)
		assert.Equal(t, want, New(9, 1, theme.Theme{}).Put(0, 0, name, theme.Plain), "the canvas agrees on %q", name)
	}
}

func TestPaintNestsAndSurvivesWrapping(t *testing.T) {
	c := New(5, 2, theme.Theme{})
	c.Fill(theme.Panel)
	c.Draw(0, 0, theme.Para(theme.Quiet.Paint("ab "+theme.Lit.Bold().Render("cd ef")+" g"), 5))
	assert.Equal(t, "ab cd\nef g", c.String())
	assert.Equal(t, theme.Pen{Fg: theme.Lit, Bg: theme.Panel, Bold: true}, styleAt(c, 0, 1))
	assert.Equal(t, theme.Pen{Fg: theme.Quiet, Bg: theme.Panel}, styleAt(c, 3, 1))
}

func TestKoreanParticlesLookPastPaint(t *testing.T) {
	subject := text.Funcs()["이"].(func(any) string)
	assert.Equal(t, "파랑이", ansi.Strip(subject(theme.Lit.Paint("파랑"))))
	assert.Equal(t, "미나가", ansi.Strip(subject(theme.Lit.Paint("미나"))))
}

func TestWrap(t *testing.T) {
	assert.Equal(t, []string{"one two", "three", "", "  four"}, theme.Wrap("one two  three\n\n  four", 7))
	assert.Equal(t, []string{"모래", "폭풍이", "불어요"}, theme.Wrap("모래 폭풍이 불어요", 7))
	assert.Equal(t, []string{"abc", "def", "g"}, theme.Wrap("abcdefg", 3))
	assert.Equal(t, []string{"가", "나"}, theme.Wrap("가나", 0))
	assert.Equal(t, " W3 ", ansi.Strip(theme.Wrap("drew "+theme.White.Badge().Render(" W3 "), 8)[1]))
}

func TestTruncate(t *testing.T) {
	assert.Equal(t, "가나…", theme.Theme{}.Fit("가나다라", 6))
	assert.Equal(t, "abc", theme.Theme{ASCII: true}.Fit("abc", 3))
	assert.Equal(t, "ab", theme.Theme{ASCII: true}.Fit("abc", 2))
	assert.Empty(t, theme.Theme{ASCII: true}.Fit("abc", -1))
}

func TestASCIIReplacesGlyphsButNotNames(t *testing.T) {
	c := New(9, 3, theme.Theme{ASCII: true})
	c.Box(lipgloss.RoundedBorder(), theme.Plain).Text(0, 0, "★▄►파랑é")
	c.Pixel(0, 0, theme.Lit)
	assert.Equal(t, "+-------+\n|*_>파..|\n+-------+", c.String())
}

func TestAPanelIsABoxWhereThereAreNoFills(t *testing.T) {
	filled, lined := New(3, 3, theme.Theme{}), New(3, 3, theme.Theme{Mode: theme.NoColour})
	filled.Draw(0, 0, filled.Theme.Panel(theme.Paper, " "))
	lined.Draw(0, 0, lined.Theme.Panel(theme.Paper, " "))
	assert.Equal(t, theme.Paper, styleAt(filled, 0, 0).Bg)
	assert.Equal(t, "╭─╮\n│ │\n╰─╯", lined.Render())
}

func TestEveryCellHasItsOwnBackground(t *testing.T) {
	assert.Equal(t, "\x1b[0;97;40m  \x1b[0m", New(2, 1, theme.Theme{Mode: theme.Colours16}).Render())
}

func TestSpritesAreHalfBlocks(t *testing.T) {
	sprite, err := parseSprite("r = #ff0000\r\n\r\nrr.\r\nr.r\r\n")
	require.NoError(t, err)
	c := New(3, 1, theme.Theme{})
	c.Sprite(0, 0, sprite.Inked('r', theme.Lit))
	assert.Equal(t, " ▀▀", c.String())
	assert.Equal(t, theme.Lit, styleAt(c, 0, 0).Bg)
	assert.Equal(t, theme.Pen{Fg: theme.Lit, Bg: theme.Table}, styleAt(c, 1, 0))
	assert.Equal(t, theme.Pen{Fg: theme.Table, Bg: theme.Lit}, styleAt(c, 2, 0))
}

func TestEverySpriteLoads(t *testing.T) {
	require.NoError(t, fs.WalkDir(assets.Files, ".", func(path string, _ fs.DirEntry, err error) error {
		if name := strings.Replace(path, "/sprites/", "/", 1); name != path {
			assert.Positive(t, LoadSprite(strings.TrimSuffix(name, ".txt")).W, path)
		}
		return err
	}))
}

func TestAViewKeepsItsStyles(t *testing.T) {
	c := New(6, 2, theme.Theme{})
	c.Draw(1, 0, "\x1b[1;38;2;1;2;3m가\x1b[0mb\nc")
	assert.Equal(t, " 가b\n c", c.String())
	assert.Equal(t, theme.Pen{Fg: theme.RGB(0x010203), Bg: theme.Table, Bold: true}, styleAt(c, 1, 0))
}

func TestZonesAreClippedAndTopmostFirst(t *testing.T) {
	c := New(4, 4, theme.Theme{})
	c.Mark("under")
	c.Sub(2, 2, 9, 9).Mark("over")
	c.Sub(9, 9, 1, 1).Mark("outside")
	assert.Equal(t, []Zone{{image.Rect(2, 2, 4, 4), "over"}, {image.Rect(0, 0, 4, 4), "under"}}, c.Zones())
}

func TestZonesTravelThroughJoinedViews(t *testing.T) {
	c := New(9, 3, theme.Theme{})
	inner := New(2, 2, theme.Theme{})
	inner.Marks = c.Marks
	inner.Row(1).Mark("inner")
	c.Draw(0, 1, c.Marks.Mark(lipgloss.JoinHorizontal(lipgloss.Top, "가나", inner.View()), "outer"))
	assert.Equal(t, []Zone{{image.Rect(4, 2, 6, 3), "inner"}, {image.Rect(0, 1, 6, 3), "outer"}}, c.Zones())
}

func TestAGluedPhraseStaysOnOneLine(t *testing.T) {
	assert.Equal(t, []string{"Dig here. Press", "1"}, theme.Wrap("Dig here. Press 1", 16))
	assert.Equal(t, []string{"Dig here.", theme.Glue("Press 1")}, theme.Wrap("Dig here. "+theme.Glue("Press 1"), 16))
}

func FuzzTextIsOnlyText(f *testing.F) {
	for _, seed := range []string{
		"\x1b[2J\x1b]0;title\a", "\u009b31m", "a\u202eb", "👨\u200d👩\u200d👧 🇰🇷", "\xff\xfe", "\x0e\x10", "\x0f\x0f", "é\r\n\x7f",
		"e" + strings.Repeat("\u0301", 99), "\u1100\u1161\u11a8", "\u0600\x1b", "1\ufe0f\u20e3", "⸻",
	} {
		f.Add(seed, 9)
	}
	f.Fuzz(func(t *testing.T, typed string, width int) {
		width = 1 + width&15
		c := New(width, 2, theme.Theme{Mode: theme.NoColour})
		c.Text(0, 0, typed)
		c.Draw(0, 1, theme.Para(typed, width))
		for line := range strings.SplitSeq(ansi.Strip(c.Render()), "\n") {
			assert.False(t, strings.ContainsFunc(line, unicode.IsControl), "%q", line)
		}
		assert.False(t, strings.ContainsFunc(strings.Replace(c.String(), "\n", "", 1), func(r rune) bool {
			return unicode.In(r, unicode.Cc, unicode.Cf)
		}))
		assert.LessOrEqual(t, c.Put(0, 0, c.Theme.Fit(game.CleanName(typed), width), theme.Plain), width)
	})
}
