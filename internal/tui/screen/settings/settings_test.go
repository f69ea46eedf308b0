package settings_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/settings"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func TestAChangeShowsAtOnceAndIsSaved(t *testing.T) {
	p := tuitest.New(t)
	p.Open(settings.New(p.Env, titles.All())).ClickOn("None").ClickOn("Slow").ClickOn("한국어").Sees("봇 속도")
	assert.Equal(t, theme.NoColour, p.Env.Mode)
	p.Press(ui.Up, ui.Enter)

	want := store.DefaultSettings()
	want.Colour, want.Pace, want.Language, want.Coach = store.ColourNone, store.PaceSlow, text.Korean, true
	saved, slips := p.Env.Store.Settings()
	assert.Empty(t, slips)
	assert.Equal(t, want, saved)
}

func TestEveryChoiceHasWords(t *testing.T) {
	for _, lang := range text.Langs() {
		p := tuitest.New(t, tuitest.In(lang))
		p.Open(settings.New(p.Env, titles.All()))
		for range store.AllSettings() {
			p.Lacks("…").Press(ui.Down)
		}
	}
}

func TestASlipInTheFileIsShownUntilItIsMended(t *testing.T) {
	p := tuitest.New(t)
	require.NoError(t, os.WriteFile(p.Env.Store.SettingsPath(), []byte(`pace = "fsat"`), 0o600))
	p.Open(settings.New(p.Env, titles.All())).Sees(`"fsat"`).ClickOn("Fast").Lacks(`"fsat"`)
}

func TestASettingThatCannotBeSavedStillHolds(t *testing.T) {
	p := tuitest.New(t)
	require.NoError(t, os.Mkdir(p.Env.Store.SettingsPath(), 0o700))
	p.Open(settings.New(p.Env, titles.All())).ClickOn("Slow").Sees("cannot be saved")
	assert.Equal(t, store.PaceSlow, p.Env.Settings.Pace)
}
