package store_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"caravan/internal/store"
	"caravan/internal/store/storetest"
	"caravan/internal/text"
)

func TestABadSaveIsRefusedWithItsCauseAndLeftUntouched(t *testing.T) {
	st, _ := newStore(t)
	goodPath := storetest.Save(t, st, storetest.Deal(t, desertTitle, 1), 4)
	good := read(t, goodPath)
	swap := func(pattern, with string) string {
		found := regexp.MustCompile(pattern).FindString(good)
		require.NotEmpty(t, found, pattern)
		return strings.Replace(good, found, with, 1)
	}
	for name, bad := range map[string]struct{ content, cause string }{
		"empty":          {"", "store.empty"},
		"half":           {good[:len(good)/2], "store.cut-short"},
		"no last brace":  {good[:len(good)-2], "store.cut-short"},
		"stray text":     {swap(`"game":`, `game:`), "store.damaged"},
		"zeroed":         {good[:200] + strings.Repeat("\x00", 200), "store.damaged"},
		"deeply nested":  {`{"a":` + strings.Repeat("[", 100_000), "store.damaged"},
		"other JSON":     {`{"name": "package"}`, "store.not-a-save"},
		"text":           {"milk, eggs", "store.not-a-save"},
		"newer":          {`{"format": "caravan-save", "version": 2, "game": {"name": "desert"}}`, "store.newer"},
		"older":          {swap(`"version": 1`, `"version": 0`), "store.edited"},
		"another title":  {swap(`"game": "desert"`, `"game": "chess"`), "store.unknown-game"},
		"made practice":  {swap(`"practice": false`, `"practice": true`), "store.edited"},
		"a new key":      {swap(`"practice":`, `"cheat": 1, "practice":`), "store.edited"},
		"a wrong type":   {swap(`"practice": false`, `"practice": 3`), "store.edited"},
		"another seed":   {swap(`"seed": "1"`, `"seed": "2"`), "store.edited"},
		"less water":     {swap(`"water": \d`, `"water": 1`), "store.edited"},
		"too much water": {swap(`"water": \d`, `"water": 9`), "store.impossible"},
		"too large":      {good + strings.Repeat(" ", store.MaxSave), "store.too-large"},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, filepath.Join(filepath.Dir(goodPath), "z.json"), bad.content)
			_, err := st.Resume(games, path)
			requireCause(t, bad.cause, err)
			requireCause(t, bad.cause, store.Describe(games, path).Err)
			latest, _ := st.Latest(games)
			assert.Equal(t, goodPath, latest.Path)
			assert.Len(t, st.Unfinished(), 2)
			assert.True(t, bad.content == read(t, path), "the file is as it was")
		})
	}
}

func TestASaveOutlivesOtherSpacingAndEncodings(t *testing.T) {
	st, _ := newStore(t)
	m := storetest.Deal(t, quacksTitle, 1)
	path := storetest.Save(t, st, m, 20)
	good := read(t, path)
	var keys map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(good), &keys))
	sorted, err := json.Marshal(keys)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(good)
	require.NoError(t, err)
	for _, content := range []string{
		string(sorted), wide, "\ufeff" + good, strings.ReplaceAll(good, "\n", "\r\n"), strings.ReplaceAll(good, "파랑", `\ud30c\ub791`),
	} {
		assert.True(t, store.IsSave([]byte(content)))
		requireOnDisk(t, m, write(t, path, content))
	}
	assert.False(t, store.IsSave([]byte("\ufeff# {\ngame = \"desert\"")))
}

func FuzzSave(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.json")
	for _, path := range samples {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		f.Add(data)
	}
	f.Add([]byte(`{"format": "caravan-save", "version": 1, "game": "quacks", "snapshot": {}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		// The checksum would stop nearly every change, so try each with a true one too.
		for _, file := range [][]byte{data, store.Sealed(data)} {
			m, err := store.Load(games, file)
			if err != nil {
				require.False(t, text.Missing(text.Printer{}.Error(err)), err)
				continue
			}
			require.NoError(t, m.Position().Check())
			storetest.Play(t, m, 3)
			require.NoError(t, m.Position().Check())
		}
	})
}
