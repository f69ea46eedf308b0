package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"caravan/internal/store"
	"caravan/internal/text"
)

const cleanSettings = "language = \"ko\"\ncolour = \"256\"\nmouse = false\n"

func chosenSettings() store.Settings {
	settings := store.DefaultSettings()
	settings.Language, settings.Colour, settings.Mouse = text.Korean, store.Colour256, false
	return settings
}

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	wide, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(cleanSettings)
	require.NoError(t, err)
	st, _ := newStore(t)
	for _, content := range []string{
		cleanSettings, wide, "\ufeff" + cleanSettings, strings.ReplaceAll(cleanSettings, "\n", " \t\r\n\r\n"), strings.ToUpper(cleanSettings),
		"# 설정\n\tlanguage='ko'\ncolour=256 # tmux\nmouse = \"Off\"\npace = ''",
	} {
		write(t, st.SettingsPath(), content)
		settings, slips := st.Settings()
		assert.Empty(t, slips, content)
		assert.Equal(t, chosenSettings(), settings, content)
	}
}

func TestASlipGetsItsLineAndTheOtherSettingsHold(t *testing.T) {
	st, _ := newStore(t)
	for slip, want := range map[string]string{
		`animaton = false`:   `"animation"`,
		`pace = "fsat"`:      `"fast"`,
		`ascii = "ture"`:     `"true"`,
		`pace = fast`:        "",
		`pace = "fast`:       "",
		`pace = ["fast",`:    "",
		`pace = """fast`:     "",
		`pace = “fast”`:      "",
		`language = "en"`:    "",
		"# \xbc\xb3\xc1\xa4": "",
	} {
		write(t, st.SettingsPath(), strings.Replace(cleanSettings, "\n", "\n"+slip+"\n", 1))
		settings, slips := st.Settings()
		require.Len(t, slips, 1, slip)
		worded := text.Printer{}.Error(slips[0])
		assert.Contains(t, worded, "settings.toml: line 2: ", slip)
		assert.Contains(t, worded, want, slip)
		assert.Equal(t, chosenSettings(), settings, slip)
	}
}

func TestChangingASettingTouchesOnlyItsLine(t *testing.T) {
	st, _ := newStore(t)
	write(t, st.SettingsPath(), "# mine\r\nanimaton = false\r\nMouse=true   # for tmux\r\n[notes]\r\npace = 1\r\n")
	before, _ := st.Settings()
	before.ASCII = true // a flag, for this run only
	after := before
	after.Mouse, after.Pace = false, store.PaceFast
	require.NoError(t, st.ChangeSettings(before, after))
	assert.Equal(t, "# mine\r\nanimaton = false\r\nmouse = false   # for tmux\r\npace = \"fast\"\r\n[notes]\r\npace = 1\r\n", read(t, st.SettingsPath()))
}

func TestEveryChoiceOfEverySettingIsKept(t *testing.T) {
	st, _ := newStore(t)
	for _, setting := range store.AllSettings() {
		for _, choice := range setting.Choices {
			before, _ := st.Settings()
			after := before
			setting.Set(&after, choice)
			require.NoError(t, st.ChangeSettings(before, after))
			got, slips := st.Settings()
			assert.Empty(t, slips)
			assert.Equal(t, after, got)
			assert.Equal(t, choice, setting.Get(got))
		}
	}
}

func TestALinkedSettingsFileStaysALink(t *testing.T) {
	st, _ := newStore(t)
	target := write(t, filepath.Join(t.TempDir(), "dotfiles.toml"), "")
	if os.Symlink(target, st.SettingsPath()) != nil {
		t.Skip("this user cannot make links")
	}
	require.NoError(t, st.ChangeSettings(store.DefaultSettings(), chosenSettings()))
	assert.Contains(t, read(t, target), cleanSettings)
}

func TestAHugeSettingsFileIsNeitherReadNorReplaced(t *testing.T) {
	st, _ := newStore(t)
	huge := strings.Repeat("# padding\n", 200_000)
	write(t, st.SettingsPath(), huge)
	settings, slips := st.Settings()
	assert.Equal(t, store.DefaultSettings(), settings)
	require.Len(t, slips, 1)
	requireCause(t, "store.too-large", slips[0])
	requireCause(t, "store.too-large", st.ChangeSettings(settings, chosenSettings()))
	assert.Len(t, read(t, st.SettingsPath()), len(huge))
}
