package desert

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/text"
)

func assertFault(t *testing.T, err error, id, key string) {
	t.Helper()
	var fault *game.Fault
	require.ErrorAs(t, err, &fault, "wanted %s at %q", id, key)
	assert.Equal(t, [2]string{id, key}, [2]string{fault.ID, fault.Key})
	assertWorded(t, err)
}

func assertWorded(t *testing.T, err error) {
	t.Helper()
	var fault *game.Fault
	require.ErrorAs(t, err, &fault)
	for _, lang := range []text.Lang{text.English, text.Korean} {
		assert.True(t, text.New(lang).Has(fault.ID), fault.ID)
		if worded := text.New(lang).Error(err); !text.Missing(strings.ToLower(fault.Error())) {
			assert.False(t, text.Missing(worded), worded)
		}
	}
}

func TestAScenarioReadsAnyCaseAndSpacing(t *testing.T) {
	clean := layout{board: "crash* well+1 / tunnel*+2", team: "climber b1 jet-pack, explorer", storm: "west2", parts: map[string]string{"engine": "collected", "crystal": "b4"}}.scenario()
	untidy := layout{team: "Climber B1 JET-PACK, EXPLORER", storm: "West2", parts: map[string]string{"Engine": "Collected", "crystal": " B4"}}.scenario()
	untidy.Board = "\r\n \n" + strings.NewReplacer(" ", "\t ", "\n", " \r\n").Replace(strings.ToUpper(clean.Board)) + "\t\n"
	want, err := clean.Start(nil)
	require.NoError(t, err)
	got, err := untidy.Start(nil)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestAScenarioThatTheBoxCouldNotMakeIsRefused(t *testing.T) {
	const pair = "climber, explorer"
	for _, c := range []struct {
		layout
		id, key string
	}{
		{layout{board: "well well well", team: pair}, "desert.input.too-many", "board"},
		{layout{board: "storm storm", team: pair}, "desert.input.too-many", "board"},
		{layout{board: "/ / / / . . . . pad", team: pair}, "desert.input.no-hole", "board"},
		{layout{board: "wel", team: pair}, "input.unknown-name", "board"},
		{layout{board: "water", team: pair}, "input.unknown-name", "board"},
		{layout{board: ".*", team: pair}, "desert.input.unnamed-face", "board"},
		{layout{board: ". storm+1", team: pair}, "desert.input.marked-hole", "board"},
		{layout{board: ".+-1", team: pair}, "desert.input.bad-sand", "board"},
		{layout{board: ".+200", team: pair}, "desert.input.bad-sand", "board"},
		{layout{board: ".+48 .+48 .+48 .+48 .+48 / .+16", team: pair}, "desert.input.too-much-sand", "board"},
		{layout{team: "climber"}, "input.seat-count", "players"},
		{layout{team: "climber, climber"}, "desert.input.role-taken", "players.1.role"},
		{layout{team: "climber c3, explorer"}, "desert.input.pawn-in-hole", "players.0.at"},
		{layout{team: "climber f1, explorer"}, "desert.input.not-a-cell", "players.0.at"},
		{layout{team: "climber 4, explorer"}, "input.out-of-range", "players.0.water"},
		{layout{team: "climber time-throttle, explorer time-throttle"}, "desert.input.too-many", "players.1.gear.0"},
		{layout{team: "climber time-throttle, explorer", gear: "jet-pack time-throttle"}, "desert.input.too-many", "gear.1"},
		{layout{team: pair, storm: "north3", discards: "north3"}, "desert.input.too-many", "storm.0"},
		{layout{team: pair, storm: strings.Repeat("sun ", 5000)}, "desert.input.too-many", "storm.4"},
		{layout{team: pair, storm: "north4"}, "input.unknown-name", "storm.0"},
		{layout{team: pair, discards: deckWithout("")}, "desert.input.no-card-left", "discards"},
		{layout{team: pair, tick: 14}, "input.out-of-range", "tick"},
		{layout{team: pair, parts: map[string]string{"engine": "lost"}}, "desert.input.not-a-place", "parts.engine"},
		{layout{team: pair, parts: map[string]string{"engine": "a1", "ENGINE": "a2"}}, "desert.input.too-many", "parts.engine"},
	} {
		_, err := c.scenario().Start(nil)
		assertFault(t, err, c.id, c.key)
	}
	_, err := (&Scenario{Board: ". . . . storm"}).Start(nil)
	assertFault(t, err, "desert.input.board-rows", "board")
	_, err = (&Scenario{Board: strings.Repeat(". .\n", Side)}).Start(nil)
	assertFault(t, err, "desert.input.board-columns", "board")
	_, err = (&Scenario{Turn: new(3)}).Start(nil)
	assertFault(t, err, "input.out-of-range", "turn")
}

func TestAScenariosPartsComeFromItsKeysOrItsClues(t *testing.T) {
	g := open(t, layout{board: "engine-row engine-column* / crystal-row* . crystal-column*", team: "climber, explorer", parts: map[string]string{"engine": "e5"}})
	assert.Equal(t, [NumParts]Cell{NoCell, cell("e5"), cell("c2"), NoCell}, g.plays("excavate").told("tile-excavated").Parts)
}

func TestAGearTileGivesNothingOnceTheDeckIsEmpty(t *testing.T) {
	open(t, layout{board: "gear", team: "climber, explorer " + strings.Join(game.Names(boxGear.Cards()), " ")}).plays("excavate").told("tile-excavated")
}
