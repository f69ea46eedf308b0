package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/quacks"
	"caravan/internal/store"
	"caravan/internal/tui/table"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

// fourPots gives Teal a blue, and so a question, on its first chip.
const fourPots = `
fortunes = ["none"]
[[players]]
draws = ["white1", "orange1", "white2", "white2", "white3"]
[[players]]
draws = ["white3", "white2"]
[[players]]
bag = ["blue2", "red2", "white3", "white2", "white2", "orange1"]
draws = ["blue2", "red2", "white3", "orange1", "white2"]
[[players]]
draws = ["green1"]
`

func TestKeysInOneWriteAllActForTheirOwnSeats(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots), tuitest.Animated)
	s.Type("2482e17")
	assert.Equal(t, []string{"1: draw", "2: draw", "4: draw", "1: draw", "2: flask", "1: stop", "4: stop"}, s.log())
	assert.Equal(t, 1, s.Env.Depth())
}

func TestAQuestionStaysInItsColumnAndNoDrawAnswersIt(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots))
	s.Press("6", "6", "y").Sees("Teal has a question first").Press("2").Sees("Crow skull", "►Place R2", "5 Next", "t Confirm", "2 Draw")
	assert.Equal(t, []string{"3: draw", "1: draw"}, s.log())
	s.Press("5", "4", "5", "t")
	assert.Equal(t, []string{"2: draw", "3: choose white3"}, s.log()[2:])
}

func TestOneSeatsKeyLeavesAnothersAnimationRunning(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots), tuitest.Animated)
	s.Press("2").Wait(flaskTime / 2).Press("4").Wait(flaskTime / 4)
	assert.True(t, s.table.lanes[0].Busy())
	s.Wait(flaskTime / 2)
	assert.False(t, s.table.lanes[0].Busy())
	assert.True(t, s.table.lanes[1].Busy())
}

func TestDrawingWhileSafeEndsAtTheFirstRiskAndPausesAtAQuestion(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots))
	s.Press("w").Press("w").Sees("could explode Rose's pot")
	assert.Equal(t, slices.Repeat([]string{"1: draw"}, 4), s.log(), "at 5 the white 3 is fatal")
	s.Press("y")
	assert.Equal(t, []string{"3: draw"}, s.log()[4:])
	s.Press("t")
	assert.Equal(t, "3: choose red2", s.log()[5])
	assert.Greater(t, s.view().Players[2].White, 4, "it goes on after the answer")
	assert.False(t, s.view().Players[2].Exploded || s.view().Players[2].Stopped)
}

func TestTheLeaderForTheDieIsMarked(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots))
	s.Lacks("DIE")
	assert.Regexp(t, `Sky +\[DIE\]`, s.Press("4", "2").Sees("Rose needs 2 more spaces to join Sky").Text())
	assert.Regexp(t, `Rose +\[DIE\] +Sky +Teal`, s.Press("2", "2").Text())
}

func TestTheHostsKeysStayWithinReach(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots))
	s.Sees("z Undo", "h Hint").Press("l").Sees("Round 1 of 9. Rose").Press("l")
	s.Press("2", "1", "z")
	assert.Equal(t, []string{"1: draw"}, s.log())
	s.Press("o").Sees("0 in 8").Press(ui.Right).Sees("WHITES").Press("4", ui.Esc).Sees("Everyone brews")
	assert.Equal(t, "2: draw", s.log()[1], "a seat's keys work while another pot is open")
}

func TestTurnsAndOddsStayAsTheyWereLeft(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots))
	s.Press("x", "v").Sees("WHITES").Press("0")
	assert.Equal(t, []string{"1: draw"}, s.log())
	s.Open(table.NewHost(s.Env, s.title(), scenario(t, fourPots), table.Options{})).Sees("WHITES", "Next chip explodes")
	s.Press("v").Sees("Everyone brews")
}

func TestTheSettingsMoveASeatsKeys(t *testing.T) {
	s := sitTogether(t, scenario(t, fourPots), func(s *store.Settings) { s.Keys = store.KeysSpread })
	s.Sees("s Draw", "= Draw").Type("s=-")
	assert.Equal(t, []string{"1: draw", "4: draw", "4: stop"}, s.log())
}

func TestWholePotsAreDrawnSideBySideWhereTheyFit(t *testing.T) {
	for _, c := range []struct{ seats, w, h, pots int }{{2, 80, 24, 2}, {3, 80, 24, 0}, {3, 120, 40, 3}, {4, 120, 40, 4}, {4, 200, 50, 4}} {
		s := sitTogether(t, scenario(t, "fortunes = ['none']"+strings.Repeat("\n[[players]]", c.seats)))
		assert.Equal(t, c.pots, strings.Count(s.Resize(c.w, c.h).Text(), "33◆"), "%+v", c)
	}
}

// TestMashedKeysActForTheirOwnSeatsAndNoneIsLost holds each key against what the
// rules allowed its seat at that moment.
func TestMashedKeysActForTheirOwnSeatsAndNoneIsLost(t *testing.T) {
	chance, acted := game.NewStream(12, 0), 0
	s := sitTogether(t, dealt(t, 4, make([]game.Player, 4)...), tuitest.Animated)
	for s.view().Round < quacks.Rounds {
		if s.host.Holding() || s.table.page() != pageColumns {
			if s.host.Finish(); s.host.Holding() {
				s.strike(ui.On(ui.Enter))
			} else {
				s.strike(s.host.KeysFor(lively(s.view(), s.match.Legal(), &chance)))
			}
			continue
		}
		seat := game.Seat(chance.IntN(4))
		f := []finger{fingerDraw, fingerDraw, fingerDraw, fingerSafe, fingerFlask, fingerStop}[chance.IntN(6)]
		before, played, choices := s.view(), len(s.match.Steps()), s.table.choicesOf(seat)
		var want []game.Move
		switch action := f.action(seat); {
		case len(choices) > 0 && f == fingerFlask:
			want = append(want, choices[s.table.answers[seat].Cursor].Move())
		case len(choices) == 0 && !before.Refuse(action).Refused() && (f != fingerSafe || s.table.safe(seat)):
			want = append(want, action.Move())
		}
		s.Press(s.table.keyOf(seat, f))
		steps := s.match.Steps()[played:]
		require.Equal(t, len(want) > 0, len(steps) > 0, "seat %v, finger %d", seat, f)
		for i, step := range steps {
			require.Equal(t, seat, step.Move.Seat)
			require.True(t, i > 0 || step.Move == want[0])
		}
		require.Equal(t, 1, s.Env.Depth())
		// The keys come in bursts, as one write after another.
		if acted += len(want); chance.IntN(12) == 0 {
			s.Wait(150 * time.Millisecond)
		}
	}
	assert.Greater(t, acted, 100)
}

const race = "fortunes = ['none']\nseed = 5\nplayers = [{ bot = 'steady' }, {}, { bot = 'easy' }]"

func TestBotsDrawAChipForEachOfYoursAndFinishWhenYouDo(t *testing.T) {
	s := sit(t, scenario(t, race), tuitest.Animated)
	s.Wait(time.Minute)
	require.Empty(t, s.log())
	for chips := 1; chips <= 2; chips++ {
		s.Press("0").Settle()
		for seat := range 3 {
			assert.Equal(t, chips, s.view().Players[seat].Placements, "seat %d", seat)
		}
		require.True(t, strings.HasPrefix(s.Text(), " Sky "), "a bot never takes the screen")
	}
	s.Press(ui.Left, "0").Sees("Rose is a bot").Press(ui.Enter, "1").Settle().Sees("All pots are done")
}

func TestTheSameKeysGiveTheSameRaceAtAnySpeed(t *testing.T) {
	logs := map[string]bool{}
	for _, gap := range []time.Duration{0, 150 * time.Millisecond, 5 * time.Second} {
		s := sit(t, scenario(t, race), tuitest.Animated)
		for _, key := range ui.On("0", "5", "1") {
			s.Press(key).Wait(gap)
		}
		logs[fmt.Sprint(s.Settle().Idle(), s.log())] = true
	}
	assert.Len(t, logs, 1)
}

func TestASpentRestartCardSaysSo(t *testing.T) {
	s := sit(t, scenario(t, `
fortunes = ["restart"]
players = [{ draws = ["white1", "white1", "white1", "green1", "orange1"] }, { bot = "easy" }]
`))
	s.Press(ui.Enter, "0").Sees("After 5 safe chips").Press("0", "0", "0", "0", ui.Enter).Sees("Spent: it no longer").Lacks("After 5 safe chips")
}

func TestTheDailyGameSaysThatTheFirstAttemptCounts(t *testing.T) {
	m := scenario(t, race)
	m.Daily = "2026-03-14"
	sit(t, m).Sees("The daily game of 2026-03-14. Only your first attempt counts.")
	m.Practice = true
	sit(t, m).Lacks("first attempt")
}
