package tui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/daily"
	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/store"
	"caravan/internal/tui/table"
	"caravan/internal/tui/theme"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func named(name string) table.Title {
	return quickTitles[slices.Index(quickTitles.Names(), name)]
}

func two() []game.Player { return []game.Player{{Name: "Ann"}, {Name: "Bo"}} }

func atTable(t *testing.T, m *match.Match, options ...tuitest.Option) (*tuitest.Player, *table.Host) {
	t.Helper()
	p := sitDown(t, ui.Play{Match: m}, options...)
	host, _ := p.Env.Top().(*table.Host)
	return p, host
}

// fromMenu chooses an entry of the Esc menu by the arrows and Enter alone.
func fromMenu(t *testing.T, p *tuitest.Player, label string) *tuitest.Player {
	t.Helper()
	p.Press(ui.Esc)
	for range 40 {
		for line := range strings.Lines(p.Text()) {
			if _, entry, selected := strings.Cut(line, "│ ►"); selected && strings.Contains(entry, label) {
				return p.Press(ui.Enter)
			}
		}
		p.Press(ui.Down)
	}
	require.Fail(t, "not in the menu: "+label, p.Text())
	return p
}

// byKeys makes a move as a player would, agreeing to any question.
func byKeys(t *testing.T, p *tuitest.Player, host *table.Host, move game.Move) {
	t.Helper()
	keys := host.KeysFor(move)
	require.NotEmpty(t, keys, "%s\n%s", move, p.Text())
	if p.Press(keys...); p.Env.Top() != host && !host.Match().Over() {
		p.Press(ui.Enter)
	}
}

func TestUndoAndRedoByTheMenuAlone(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 0)
	p, _ := atTable(t, m)
	p.Press(ui.Up, ui.Enter).Sees("3 left")
	fromMenu(t, p, "Undo").Sees("4 left", "Taken back")
	fromMenu(t, p, "Redo").Sees("3 left")
	p.Press("2", ui.Enter, "9").Sees(p.Env.T("desert.revealed.excavation")[:30])
	assert.Len(t, m.Steps(), 2)
}

func TestAPracticeGameIsMarked(t *testing.T) {
	for _, title := range quickTitles {
		m := dealt(t, title, fullTable(title, strings.Repeat("Long ", 40)), 1, 0)
		p, _ := atTable(t, m)
		p.Lacks("Practice")
		p, _ = atTable(t, m.Fork(0))
		p.Sees("Practice")
	}
}

func TestOddsAreOnOnlyForOnePerson(t *testing.T) {
	p, _ := atTable(t, dealt(t, named("quacks"), two(), 1, 0))
	p.Press(ui.Enter, "v").Lacks("Next chip").Press("7").Sees("Next chip")
	p, _ = atTable(t, dealt(t, named("quacks"), []game.Player{{}, {Bot: game.Easy}}, 1, 0))
	p.Press(ui.Enter).Sees("Next chip").Press("7").Lacks("Next chip")
}

func TestAHintGivesItsReasonAndKeysAndPlaysNothing(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 0)
	hint, err := m.Hint(game.NoSeat)
	require.NoError(t, err)
	p, host := atTable(t, m)
	p.Resize(120, 40).Press("8").Sees("Hint", host.Narrator().Say(hint.Reason)[:20], "Press")
	assert.Empty(t, m.Steps())
}

func TestAHintWaitsUntilAResultIsDismissed(t *testing.T) {
	p, host := atTable(t, dealt(t, named("quacks"), two(), 1, 0))
	require.True(t, host.Holding(), "the fortune card is up")
	p.Press("h").Sees("then ask for a hint")
}

func TestALoneArrowIsNamedInASCII(t *testing.T) {
	p, _ := atTable(t, dealt(t, named("desert"), two(), 1, 0), func(s *store.Settings) { s.ASCII = true })
	assert.Equal(t, " Down ", ansi.Strip(p.Env.Cap(ui.Down)))
	assert.Equal(t, " ^v ", ansi.Strip(p.Env.Cap(ui.Up, ui.Down)))
}

func TestBotsKeepThePaceAndWaitUnderADialog(t *testing.T) {
	m := dealt(t, named("desert"), []game.Player{{Bot: game.Easy}, {}}, 1, 0)
	p, _ := atTable(t, m, func(s *store.Settings) { s.Pace = store.PaceSlow })
	pause := store.PaceSlow.Delay()
	p.Wait(pause - time.Millisecond)
	assert.Empty(t, m.Steps())
	p.Wait(time.Millisecond)
	assert.Len(t, m.Steps(), 1)
	p.Press(ui.Esc).Wait(10 * pause)
	assert.Len(t, m.Steps(), 1)
	p.Press(ui.Esc).Settle()
	assert.Contains(t, m.Legal(), game.Move{Action: "storm"}, "a person turns the bot's storm cards")
}

func TestBotsWaitForAResultToBeRead(t *testing.T) {
	m := dealt(t, named("quacks"), []game.Player{{}, {Bot: game.Easy}}, 1, 0)
	p, host := atTable(t, m)
	require.True(t, host.Holding())
	p.Wait(time.Minute)
	assert.Empty(t, m.Steps())
	p.Press(ui.Enter, "0").Settle()
	assert.Equal(t, []string{"1: draw", "2: draw"}, m.Log())
}

func TestQuittingAsksOnceAndTheGameIsKept(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 3)
	p, _ := atTable(t, m)
	assert.False(t, p.Press("q").Sees("Quit Caravan?", "is saved").Press(ui.Esc).Done)
	fromMenu(t, p, "Leave the table").Press(ui.Enter).Sees("Continue").Press(ui.Enter)
	assert.Equal(t, m.Log(), p.Env.Top().(*table.Host).Match().Log())
	assert.True(t, p.Press("q", ui.Enter).Done)
}

func TestPlayGoesOnWhereNothingCanBeSaved(t *testing.T) {
	p := sitDown(t, ui.Menu{})
	notAFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notAFolder, nil, 0o600))
	p.Env.Store = store.At(notAFolder)
	visit(t, p, ui.Play{Match: dealt(t, named("desert"), two(), 1, 0)})
	p.Press(ui.Up, ui.Enter).Sees("! ").Press(ui.Down, ui.Enter).Sees("2 left").Lacks("! ").Press("q").Sees("not saved")
}

func TestALostHistoryIsToldOnce(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, 2)
	snapshot, err := m.Position().Snapshot()
	require.NoError(t, err)
	m, err = match.Resume(m.Engine, m.Header, []string{"1: fly"}, snapshot)
	require.NoError(t, err)
	p, _ := atTable(t, m)
	p.Sees("! ").Press(ui.Left).Lacks("! ").Press("9").Sees("! ")
}

func TestTheNewestLogEntryShowsAndTheOldestCanBeReached(t *testing.T) {
	for _, title := range quickTitles {
		m := dealt(t, title, two(), 1, toTheEnd)
		p, host := atTable(t, m.Fork(len(m.Steps())-1))
		n, steps := host.Narrator(), host.Match().Steps()
		last := steps[len(steps)-1]
		newest, oldest := n.Events(last.After.View(), last.Events), n.Events(m.At(0).View(), m.Opening())[0]
		fromMenu(t, p, "Log").Sees(theme.Wrap(newest[len(newest)-1], 60)[0]).Lacks(oldest)
		for pages := 0; !strings.Contains(p.Text(), oldest); pages++ {
			require.Less(t, pages, 200, p.Text())
			p.Press(ui.Left)
		}
	}
}

func TestTheWheelScrollsTheLog(t *testing.T) {
	p, _ := atTable(t, dealt(t, named("desert"), two(), 1, 15))
	p.Lacks("Turn 1:")
	for range 60 {
		p.Mouse(tea.MouseButtonWheelUp, 5, 5)
	}
	p.Sees("Turn 1:")
}

func TestRulesOpenAtTheTopicInHand(t *testing.T) {
	p := tuitest.New(t)
	m := dealt(t, named("desert"), two(), 1, 0)
	p.Open(table.NewHost(p.Env, named("desert"), m, table.Options{})).Press("/")
	require.Len(t, p.Routes, 1)
	route := p.Routes[0].(ui.Rules)
	assert.Equal(t, "desert", route.Title)
	assert.Equal(t, m.View(), route.View)
	assert.NotEmpty(t, route.Topic)
}

func TestTheEndScreenLeadsOn(t *testing.T) {
	m := dealt(t, named("desert"), two(), 1, toTheEnd)
	p := tuitest.New(t)
	host := table.NewHost(p.Env, named("desert"), m, table.Options{})
	n := host.Narrator()
	p.Open(host).Sees("Game over", n.Words.Outcome(n.Printer, m.View())[0])
	p.Press(ui.Esc).Lacks("Game over").Press(ui.Enter).Sees("Game over")
	p.Press(ui.Enter, ui.Esc, "3", ui.Esc, "2")
	require.Len(t, p.Routes, 3)
	assert.Equal(t, []ui.Route{ui.Review{Match: m}, ui.Replay{Match: m}}, p.Routes[:2])
	again := p.Routes[2].(ui.Play).Match
	assert.Equal(t, m.Players, again.Players)
	assert.Empty(t, again.Steps())
	assert.Equal(t, 1, p.Env.Depth(), "the rematch takes the old table's place")
}

func TestADailyGameEndsWithItsParAndATextToShare(t *testing.T) {
	p := sitDown(t, ui.Menu{})
	m, err := daily.New(named("desert").Engine, p.Env.Now())
	require.NoError(t, err)
	for !m.Over() {
		_, err := m.Play(easyMove(t, m))
		require.NoError(t, err)
	}
	copied := ""
	p.Env.Clipboard = func(text string) { copied = text }
	share := daily.ShareTask(p.Env.Printer, m)()
	visit(t, p, ui.Play{Match: m}).Sees(share...).ClickOn("Copy the result")
	assert.Equal(t, strings.Join(share, "\n"), copied)
}

// strict is a guide that allows one move only.
type strict struct {
	only   game.Move
	played []game.Move
}

func (s *strict) Advice() *table.Advice {
	return &table.Advice{Heading: "Lesson 1", Text: "Walk north.", Step: 1, Steps: 3, Press: ui.On(ui.Up), Points: []string{"c4"}}
}
func (s *strict) Keys() ui.Keys             { return nil }
func (s *strict) Allow(move game.Move) bool { return move == s.only }
func (s *strict) Played(step table.Step)    { s.played = append(s.played, step.Move) }
func (s *strict) Holding() bool             { return false }

func TestAGuideVetsMovesAndPoints(t *testing.T) {
	p := tuitest.New(t, tuitest.Colour(store.ColourNone))
	guide := &strict{only: game.Move{Action: "move c4"}}
	host := table.NewHost(p.Env, named("desert"), dealt(t, named("desert"), two(), 1, 0), table.Options{Lesson: guide})
	p.Open(host).Sees("Lesson 1", "COACH", "1/3", "Walk north.", "Press [↑]").Lacks("LOG")
	assert.Regexp(t, `►.{9}◄`, p.Text())
	p.Press("1", "5")
	assert.Empty(t, guide.played)
	byKeys(t, p, host, guide.only)
	assert.Equal(t, []game.Move{guide.only}, guide.played)
}

func TestTheCoachCanBeTurnedOnInAnyGame(t *testing.T) {
	p, _ := atTable(t, dealt(t, named("desert"), two(), 1, 0))
	fromMenu(t, p.Sees("LOG"), "Turn the coach on").Lacks("LOG")
	fromMenu(t, p, "Turn the coach off").Sees("LOG")
}
