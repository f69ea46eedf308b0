package saved_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/store/storetest"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/saved"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(p *tuitest.Player) *tuitest.Player { return p.Open(saved.New(p.Env, titles.All())) }

func TestAGameIsResumedReplayedOrReviewed(t *testing.T) {
	p, m := tuitest.New(t), storetest.Deal(t, titles.All().Engines()[1], 1)
	m.Practice = true
	storetest.Save(t, p.Env.Store, m, 30)
	open(p).Sees("Unfinished (1)", "Finished (0)", "Quacks", "Mina, 파랑", "Practice").Press("1", ui.Esc, "2", ui.Esc, ui.Enter)
	require.Len(t, p.Routes, 3)
	play := p.Routes[2].(ui.Play)
	defer play.Save.Close()
	assert.Equal(t, m.Log(), p.Routes[0].(ui.Replay).Match.Log())
	assert.Equal(t, m.Log(), p.Routes[1].(ui.Review).Match.Log())
	assert.Equal(t, m.Position(), play.Match.Position())
}

func TestDeletingAsksFirstAndKeepsTheResult(t *testing.T) {
	p, m := tuitest.New(t), storetest.Deal(t, titles.All().Engines()[0], 1)
	path := storetest.Save(t, p.Env.Store, m, storetest.ToTheEnd)
	open(p).Press("3").Sees("Delete this save?").Press(ui.Esc)
	assert.FileExists(t, path)
	p.Press("3", ui.Enter).Sees("No finished games yet").Press(ui.Enter, "3", ui.Down)
	assert.NoFileExists(t, path)
	_, kept := p.Env.Store.Result(m.ID)
	assert.True(t, kept)
}

func TestADamagedFileIsListedWithItsCause(t *testing.T) {
	for _, lang := range text.Langs() {
		p := tuitest.New(t, tuitest.In(lang))
		good := storetest.Save(t, p.Env.Store, storetest.Deal(t, titles.All().Engines()[0], 1), 3)
		require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(good), "torn.json"), []byte(`{"format": "cara`), 0o600))
		require.NoError(t, os.Chtimes(good, time.Time{}, time.Unix(1, 0)))
		open(p).Sees("torn.json", p.Env.T("store.cut-short"), "Mina").Press(ui.Enter, "1", "2").Resize(120, 40).Sees("torn.json")
		assert.Empty(t, p.Routes)
		assert.Len(t, p.ClickOn("Mina").Press("1").Routes, 1, "the first click only chooses")
	}
}

func TestTheEndOfALongListIsOneKeyAway(t *testing.T) {
	p := tuitest.New(t)
	storetest.Crowd(t, p.Env.Store, titles.All().Engines()[0], 500)
	assert.Len(t, open(p).Sees("Finished (500)").Press(ui.End, "1").Routes, 1)
}
