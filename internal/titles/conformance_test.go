package titles_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/game/gametest"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/titles"
)

func TestConformance(t *testing.T) {
	for _, title := range titles.All() {
		t.Run(title.Name(), func(t *testing.T) {
			t.Parallel()
			gametest.Conform(t, title.Rules, 8)
		})
	}
}

func TestChanceComesAtItsTrueOdds(t *testing.T) {
	storm := map[string]int{"sun": 4, "picks-up": 3}
	for _, direction := range []string{"north", "east", "south", "west"} {
		storm[direction+"1"], storm[direction+"2"], storm[direction+"3"] = 3, 2, 1
	}
	type position struct {
		Discards []string
		Players  []struct {
			Score, Rubies, Droplet int
			Gear                   []string
			Pot                    []struct{ Chip string }
		}
	}
	for name, lottery := range map[string]struct {
		scenario string
		weights  map[string]int
		outcome  func(position) string
	}{
		"storm deck": {
			`game = "desert"` + "\n" + `actions = ["end", "storm"]`, storm,
			func(p position) string { return p.Discards[0] },
		},
		"gear deck": {
			`game = "desert"` + "\n" + `actions = ["excavate"]` + "\n" + `board = "crash . . . .\n. . . . .\n. . storm . .\n. . . . .\n. . . . ."`,
			map[string]int{"dune-blaster": 3, "jet-pack": 3, "solar-shield": 2, "terrascope": 2, "water-reserve": 1, "time-throttle": 1},
			func(p position) string { return p.Players[0].Gear[0] },
		},
		"bag": {
			`game = "quacks"` + "\n" + `fortunes = ["none"]` + "\n" + `actions = ["2: draw"]`,
			map[string]int{"white1": 4, "white2": 2, "white3": 1, "orange1": 1, "green1": 1},
			func(p position) string { return p.Players[1].Pot[0].Chip },
		},
		"die": {
			`game = "quacks"` + "\n" + `fortunes = ["free-roll"]`,
			map[string]int{"[1,1,0]": 2, "[2,1,0]": 1, "[0,2,0]": 1, "[0,1,1]": 1, "[0,1,0]": 1},
			func(p position) string {
				held, _ := json.Marshal([]int{p.Players[0].Score, p.Players[0].Rubies, p.Players[0].Droplet})
				return string(held)
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gametest.Fair(t, lottery.weights, func(seed game.Seed) string {
				number, _ := seed.MarshalText()
				m, err := match.OpenScenario(titles.All().Engines(), []byte("seed = "+string(number)+"\n"+lottery.scenario))
				require.NoError(t, err)
				fields, err := json.Marshal(m.View().Fields())
				require.NoError(t, err)
				var p position
				require.NoError(t, json.Unmarshal(fields, &p))
				return lottery.outcome(p)
			})
		})
	}
}

// The conformance suite reloads snapshots; this reloads whole save files, and
// writes positions out as scenarios.
func TestAGameIsTheSameFromItsSaveAndItsScenarioAfterEveryMove(t *testing.T) {
	for _, title := range titles.All() {
		t.Run(title.Name(), func(t *testing.T) {
			t.Parallel()
			players := []game.Player{{Name: `파랑 "Blue"`}, {}}
			m, err := match.New(title.Engine, gametest.RandomSetup(title.Rules, len(players), 1<<63+5), players)
			require.NoError(t, err)
			path := filepath.Join(t.TempDir(), "save.json")
			autosave, err := store.At(t.TempDir()).Keep(m, path)
			require.NoError(t, err)
			defer autosave.Close()
			for chance := game.NewStream(1, 1); !m.Over(); {
				legal := m.Legal()
				_, err := m.Play(legal[chance.IntN(len(legal))])
				require.NoError(t, err)

				save, err := os.ReadFile(path)
				require.NoError(t, err)
				loaded, err := store.Load(titles.All().Engines(), save)
				require.NoError(t, err)
				requireSameGame(t, m, loaded)

				scenario, err := m.Scenario(len(m.Steps()))
				require.NoError(t, err)
				opened, err := match.OpenScenario(titles.All().Engines(), scenario)
				require.NoError(t, err, string(scenario))
				require.Equal(t, m.View(), opened.View())
				require.Equal(t, m.Players, opened.Players)
				require.Equal(t, m.Over(), assert.ObjectsAreEqual(m.Position(), opened.Position()), "only a finished game gives its future away")
			}
			for steps := range m.Steps() {
				scenario, err := m.Scenario(steps)
				require.NoError(t, err)
				opened, err := match.OpenScenario(titles.All().Engines(), scenario)
				require.NoError(t, err, string(scenario))
				requireSameGame(t, m.Fork(steps), opened)
			}
		})
	}
}

func requireSameGame(t *testing.T, want, got *match.Match) {
	require.Equal(t, want.Position(), got.Position())
	require.Equal(t, want.Players, got.Players)
	require.Equal(t, want.Log(), got.Log())
	require.False(t, got.HistoryLost())
}
