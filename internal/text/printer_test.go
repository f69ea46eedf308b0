package text_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"caravan/internal/game"
	"caravan/internal/text"
)

func TestArgumentsAreWordedInPlace(t *testing.T) {
	p := text.New(text.English).WithNames([]string{"Ann", "{{.Who}}"})
	word := func(value any) string { return p.T("input.cause", "Cause", value) }
	assert.Equal(t, "Ann, {{.Who}} and Seat 3", word([]game.Seat{0, 1, 2}))
	assert.Equal(t, "Casual and Rulebook", word([]game.Message{game.Say("common.rules.casual"), game.Say("common.rules.rulebook")}))
	assert.Equal(t, "disk full", word(errors.New("disk full")))
}

func TestCountChoosesTheForm(t *testing.T) {
	p := text.New(text.English)
	assert.Equal(t, "The only choice is 1.", p.T("plain.no-such-choice", "Count", 1))
	assert.Equal(t, "Type a number from 1 to 7.", p.T("plain.no-such-choice", "Count", uint8(7)))
	assert.Equal(t, "x: y, 1 lost", p.T("sim.lost", "Cause", "x", "Share", "y", "Count", 1))
}

func TestWhatCannotBeWordedIsMarked(t *testing.T) {
	p := text.New(text.Korean)
	assert.True(t, text.Missing(p.T("no.such.message")))
	assert.True(t, text.Missing(p.T("common.list", "Most", "a")))
	assert.True(t, text.Missing(p.T("common.seat")))
	assert.False(t, text.Missing(p.T("common.seat", "Number", 1)))
}

func TestAnErrorNamesItsPlaceAndStaysText(t *testing.T) {
	fault := game.Fail("input.not-a-number", "Word", "\x1b[2J"+strings.Repeat("x", 500))
	fault.Key, fault.Line = "players.1.water", 7
	assert.Equal(t, `line 7: players.water: "[2J`+strings.Repeat("x", 56)+`..." is not a whole number.`, text.New(text.English).Error(fault))
}

func TestParticlesSuitTheName(t *testing.T) {
	for name, want := range map[string]string{
		"파랑": "파랑이", "등반가": "등반가가", "Tom": "Tom이", "Anna": "Anna가", "c3": "c3이", "c2": "c2가", "민준!": "민준!이",
	} {
		p := text.New(text.Korean).WithNames([]string{name})
		assert.Equal(t, want+" 비밀리에 선택했어요.", p.T("plain.chosen", "Who", game.Seat(0)))
	}
	towards, _ := text.Funcs()["으로"].(func(any) string)
	assert.Equal(t, []string{"터널로", "c1로", "c3으로", "발사대로"}, []string{towards("터널"), towards("c1"), towards("c3"), towards("발사대")})
}

func TestLocaleLang(t *testing.T) {
	for want, env := range map[text.Lang][]map[string]string{
		text.Korean:  {{"LANG": "ko_KR.UTF-8"}, {"LANG": "en_US", "LC_ALL": "ko"}},
		text.English: {{}, {"LANG": "C.UTF-8"}, {"LANG": "kok_IN"}, {"LANG": "ko_KR", "LC_MESSAGES": "de_DE"}},
	} {
		for _, variables := range env {
			assert.Equal(t, want, text.LocaleLang(func(name string) string { return variables[name] }), variables)
		}
	}
}
