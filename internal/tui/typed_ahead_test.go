package tui_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tui/keyboard"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

var (
	aheadSeed = flag.Uint64("ahead.seed", 1, "seed of the deals and keys that are typed ahead")
	aheadKeys = flag.Int("ahead.keys", 30, "keys typed at each table")
)

// stroke is a key that a patient player pressed, and what came of it.
type stroke struct {
	key ui.Key
	// waits is true if even a hasty player must wait before it: it dismisses a
	// result, or a team's game has played on by itself, which any key would pause.
	waits bool
	log   []string
}

// TestTheSameKeysGiveTheSameGameAtAnySpeed has a patient player press keys at random
// without animation, and hasty ones press them again, with it and without.
func TestTheSameKeysGiveTheSameGameAtAnySpeed(t *testing.T) {
	// Between these two, only a held key repeats.
	const oneWrite, quickest = 0, 60 * time.Millisecond
	for _, title := range quickTitles {
		for name, players := range map[string][]game.Player{
			"two people": make([]game.Player, 2), "four people": make([]game.Player, 4),
			"against bots": {{}, {Bot: game.Easy}, {Bot: game.Easy}}, "two and a bot": {{}, {Bot: game.Easy}, {}},
		} {
			t.Run(title.Name()+" "+name, func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(*aheadSeed, 0))
				deal := func() *match.Match { return dealt(t, title, players, game.Seed(*aheadSeed), 0) }
				strokes := pressPatiently(t, title, deal(), random)
				require.Greater(t, len(strokes[len(strokes)-1].log), len(strokes)/8, "the keys hardly play")
				for _, hasty := range []struct {
					gaps    []time.Duration
					options []tuitest.Option
				}{
					{[]time.Duration{oneWrite}, []tuitest.Option{tuitest.Animated}},
					{[]time.Duration{quickest, 2 * quickest}, []tuitest.Option{tuitest.Animated}},
					{[]time.Duration{oneWrite, 2 * quickest, 5 * quickest}, nil},
				} {
					m := deal()
					p := sitDown(t, ui.Play{Match: m}, hasty.options...)
					for _, s := range strokes {
						if s.waits {
							p.Settle().Wait(2 * time.Second)
						}
						p.Press(s.key).Wait(hasty.gaps[random.IntN(len(hasty.gaps))])
					}
					p.Settle()
					requireSameLog(t, strokes, m.Log(), fmt.Sprint(hasty.gaps, " animated: ", hasty.options != nil))
				}
			})
		}
	}
}

func pressPatiently(t *testing.T, title table.Title, m *match.Match, random *rand.Rand) (strokes []stroke) {
	p := sitDown(t, ui.Play{Match: m}, tuitest.Paced)
	for moves := 0; len(strokes) < *aheadKeys && !m.Over(); moves = len(m.Steps()) {
		p.Settle().Wait(2 * time.Second)
		if last := len(strokes) - 1; last >= 0 {
			strokes[last].log = m.Log()
		}
		key := chooseKey(p, m, random)
		binding, _ := p.Env.Top().Keys().Find(key)
		strokes = append(strokes, stroke{key: key, waits: binding.Result || title.Rules.Cooperative() && len(m.Steps()) > moves})
		p.Press(key)
	}
	p.Settle()
	strokes[len(strokes)-1].log = m.Log()
	return strokes
}

// chooseKey is mostly the first key of a legal move, and else any that plays or aims.
func chooseKey(p *tuitest.Player, m *match.Match, random *rand.Rand) ui.Key {
	host, atTable := p.Env.Top().(hosted)
	if !atTable {
		return ui.Enter
	}
	var keys []ui.Key
	if legal := m.Legal(); len(legal) > 0 && random.IntN(3) > 0 {
		if keys = host.KeysFor(legal[random.IntN(len(legal))]); len(keys) > 0 {
			return keys[0]
		}
	}
	for _, b := range p.Env.Top().Keys() {
		if !b.Right && b.Why == "" && (b.Lit || len(keys) == 0) {
			keys = append(keys, b.Keys...)
		}
	}
	return keys[random.IntN(len(keys))]
}

// requireSameLog names the key at which two games part.
func requireSameLog(t *testing.T, strokes []stroke, got []string, how string) {
	t.Helper()
	var keys []ui.Key
	for i, s := range strokes {
		keys = append(keys, s.key)
		if last := i == len(strokes)-1; last || len(got) < len(s.log) || !slices.Equal(s.log, got[:len(s.log)]) {
			if !last {
				got = got[:min(len(got), len(s.log))]
			}
			require.Equal(t, s.log, got, "%s, by the keys %v", how, keys)
		}
	}
}

// FuzzInput sends any bytes through the decoder to the screens, from the menu on.
func FuzzInput(f *testing.F) {
	f.Add("1Ann Lee\x1b\x7f한\r\r\x1b[A\r５\x1bOM")
	f.Add("2\r\r00\x1b[<65;60;9M\x1b[<0;70;3M\x1b[200~10\x1b[201~\x1b[27u\x0c")
	f.Fuzz(func(t *testing.T, stream string) {
		const mostBytes = 80
		t.Chdir(t.TempDir()) // the review writes positions into the working folder
		p := sitDown(t, ui.Menu{}, tuitest.Animated)
		for _, event := range new(keyboard.Decoder).Feed([]byte(stream[:min(len(stream), mostBytes)]), p.Env.Now()) {
			if !p.Done {
				p.Send(ui.Input(event))
			}
		}
	})
}
