package keyboard

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const ms = time.Millisecond

// sent is what terminals send, and the event that each must be. Most are none.
var sent = map[string]string{
	"0": "0", "Q": "Q", " ": " ", "ㅂ": "ㅂ", "０": "０", "🐫": "🐫", "[": "[", "O": "O",
	"\r": "enter", "\n": "ctrl+j", "\t": "tab", "\x7f": "backspace", "\x03": "ctrl+c", "\x0c": "ctrl+l", "\x1a": "ctrl+z",
	"\x1b[A": "up", "\x1b[B": "down", "\x1bOC": "right", "\x1bOD": "left", "\x1b[Z": "shift+tab", "\x1b[1;5D": "ctrl+left",
	"\x1b[H": "home", "\x1b[4~": "end", "\x1b[5~": "pgup", "\x1b[3~": "delete", "\x1b[27u": "esc", "\x1b[99;5u": "ctrl+c",
	"\x1bOM": "enter", "\x1bOp": "0", "\x1bOs": "3",
	"\x1b\x7f": "alt+backspace", "\x1b0": "alt+0", "\x1bq": "alt+q", "\x1b\r": "alt+enter", "\x1bé": "alt+é",
	"\x1b[1;3A": "alt+up", "\x1b\x1b[A": "alt+up",
	"\x1b[<0;70;3M": "left press 69,2", "\x1b[<2;1;1M": "right press 0,0", "\x1b[<65;60;9M": "wheel down 59,8", "\x1b[M \xb0#": "left press 143,2",
	"\x1b[200~see you at 10\r\x1b[A한\x03\x1b[201~": "[see you at 10\r\x1b[A한\x03]", "\x1b[200~\x1b[201~": "[]",

	"\x1b[<0;70;3m": "", "\x1b[<32;5;5M": "", "\x1b[I": "", "\x1b[O": "", "\x1b[201~": "", "\xff": "", "\u009b": "",
	"\x1bOP": "", "\x1b[15~": "", "\x1b[[A": "", "\x1b[3$": "", "\x1b[1;2A": "", "\x1b[999;0;1z": "", "\x1bO2Q": "",
	"\x1b[?62;1;0c": "", "\x1b[10;20R": "", "\x1b[1;2R": "", "\x1b[?2026;0$y": "", "\x1b[8;24;80t": "",
	"\x1b]11;rgb:0000/1010/2020\x07": "", "\x1b]10;rgb:0/0/0\x1b\\": "", "\x1bP>|tmux 3.0\x1b\\": "", "\x1b_Gi=1;OK\x1b\\": "",
	"\x1b]52;c;" + strings.Repeat("MDAw", 50) + "\x1b\\": "", "\x1b[" + strings.Repeat("1;", 50) + "A": "",
}

// decode feeds reads that are a gap apart, waits, and names the events.
func decode(d *Decoder, gap time.Duration, reads ...string) (names []string) {
	now := time.Unix(0, 0)
	var events []Event
	for _, read := range reads {
		events = append(events, d.Feed([]byte(read), now)...)
		now = now.Add(gap)
	}
	for deadline, waiting := d.Deadline(); waiting; deadline, waiting = d.Deadline() {
		events = append(events, d.Expire(deadline)...)
	}
	for _, event := range events {
		name := fmt.Sprint(event.Msg)
		if mouse, clicked := event.Msg.(tea.MouseMsg); clicked {
			name = fmt.Sprintf("%s %d,%d", tea.MouseEvent(mouse), mouse.X, mouse.Y)
		}
		names = append(names, name)
	}
	return names
}

func cut(random *rand.Rand, stream string) (reads []string) {
	for longest := 1 << random.IntN(9); stream != ""; {
		n := min(1+random.IntN(longest), len(stream))
		reads, stream = append(reads, stream[:n]), stream[n:]
	}
	return reads
}

func TestASequenceIsOneEventHoweverItIsCut(t *testing.T) {
	sequences := slices.Sorted(maps.Keys(sent))
	for _, sequence := range sequences {
		require.Equal(t, sent[sequence], strings.Join(decode(new(Decoder), 0, sequence), "|"), "%q", sequence)
	}
	for seed := range uint64(2000) {
		random, stream := rand.New(rand.NewPCG(seed, 0)), ""
		var want []string
		for range 30 {
			sequence := sequences[random.IntN(len(sequences))]
			if stream += sequence; sent[sequence] != "" {
				want = append(want, sent[sequence])
			}
		}
		gap := time.Duration(random.Int64N(int64(escWait)))
		require.Equal(t, want, decode(new(Decoder), gap, cut(random, stream)...), "seed %d", seed)
	}
}

func TestSilence(t *testing.T) {
	for _, c := range []struct {
		gap   time.Duration
		reads []string
		want  string
	}{
		{0, []string{"\x1b"}, "esc"},
		{0, []string{"\x1b\x1b\x1b"}, "esc|esc|esc"},
		{0, []string{"\x1b\x1b[<0;1;1M"}, "esc|left press 0,0"},
		{0, []string{"\x1b[<0;7\x03"}, "ctrl+c"},
		{escWait, []string{"\x1b", "0"}, "esc|0"},
		{300 * ms, []string{"\x1b", "[<0;70;3M"}, "esc|left press 69,2"},
		{300 * ms, []string{"\x1b[", "B"}, "down"},
		{altWait, []string{"\x1b[", "0", "\x1b]", "1"}, "0|1"},
		{2 * time.Second, []string{"\x1b[<", "0;70;3M", "\x1b[200~0", "0\x1b", "[201~"}, "left press 69,2|[00]"},
		{restWait, []string{"\x1b[<0;", "1", "\x1b[200~00", "2", "\xea\xb0", "3"}, "1|[]|2|3"},
	} {
		assert.Equal(t, c.want, strings.Join(decode(new(Decoder), c.gap, c.reads...), "|"), "%q", c.reads)
	}
}

func TestAPasteThatTheConsoleDoesNotMark(t *testing.T) {
	guess := func(gap time.Duration, reads ...string) string {
		return strings.Join(decode(&Decoder{GuessPastes: true}, gap, reads...), "|")
	}
	assert.Equal(t, "[see you at 10 or so]", guess(ms, strings.Split("see you at 10 or so", "")...))
	assert.Equal(t, "[see you at 10]", guess(50*ms, "see you at ", "10"))
	assert.Equal(t, "[ok\r]", guess(0, "ok\r"))
	assert.Equal(t, "2|4|6|8|up|0", guess(0, "2468\x1b[A0"), "four people at once")
	assert.Equal(t, "s|e|e| |1|0", guess(30*ms, strings.Split("see 10", "")...), "a quick typist")
}

func TestWindowsRecords(t *testing.T) {
	const leftAlt, altGr = 0x02, 0x01 | 0x08
	for want, records := range map[string][]record{
		"":              {{down: true, virtual: virtualAlt, state: leftAlt}, {virtual: virtualAlt}, {virtual: 'A', char: 'a'}},
		"alt+tab":       {{down: true, virtual: virtualTab, char: '\t', state: leftAlt}},
		"ł":             {{down: true, virtual: virtualAlt, state: altGr}, {down: true, virtual: 'L', char: 'ł', state: altGr}},
		"é":             {{virtual: virtualAlt, char: 'é'}},
		"🐫":             {{down: true, char: 0xd83d}, {char: 0xd83d}, {down: true, char: 0xdc2b}},
		"esc":           {{down: true, virtual: esc}, {virtual: esc}},
		"up|up":         {{down: true, virtual: 0x26, repeats: 2}},
		"down":          {{down: true, char: esc}, {down: true, char: '['}, {down: true, char: 'B'}},
		"shift+tab":     {{down: true, virtual: virtualTab, char: '\t', state: shiftDown}},
		"alt+backspace": {{down: true, virtual: virtualBack, char: '\b', state: leftAlt}},
	} {
		var console transcriber
		var data []byte
		for _, r := range records {
			data = console.append(data, r)
		}
		assert.Equal(t, want, strings.Join(decode(new(Decoder), 0, string(data)), "|"))
	}
}

// FuzzDecoder holds that any bytes mean the same however they are cut, give no key
// a control character, and leave the next key to be heard.
func FuzzDecoder(f *testing.F) {
	for sequence := range sent {
		f.Add(sequence+"0", uint64(1))
	}
	f.Fuzz(func(t *testing.T, stream string, seed uint64) {
		d := new(Decoder)
		require.Equal(t, decode(new(Decoder), 0, stream), decode(d, ms, cut(rand.New(rand.NewPCG(seed, 0)), stream)...))
		require.Len(t, d.Feed([]byte("0"), d.last.Add(restWait)), 1)
		for _, event := range new(Decoder).Feed([]byte(stream), time.Time{}) {
			if key, pressed := event.Msg.(tea.KeyMsg); pressed && !key.Paste {
				require.False(t, slices.ContainsFunc(key.Runes, unicode.IsControl))
			}
		}
		decode(&Decoder{GuessPastes: true}, ms, stream)
	})
}
