package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"caravan/internal/game"
	"caravan/internal/reference"
	"caravan/internal/text"
	"caravan/internal/titles"
	"caravan/internal/tui/screen/rules"
	"caravan/internal/tui/tuitest"
	"caravan/internal/tui/ui"
)

func open(t *testing.T, route ui.Rules, options ...tuitest.Option) *tuitest.Player {
	p := tuitest.New(t, options...)
	screen, err := rules.New(p.Env, titles.All(), route)
	require.NoError(t, err)
	return p.Open(screen)
}

func TestEachRefresherFitsOneScreen(t *testing.T) {
	for _, title := range titles.All().Names() {
		for _, lang := range text.Langs() {
			p := open(t, ui.Rules{Title: title}, tuitest.In(lang))
			p.Lacks(p.Env.T("rules.more") + " →")
		}
	}
}

func TestEveryTopicCanBeReachedByKeysAndReadToItsEnd(t *testing.T) {
	for _, title := range titles.All() {
		for _, lang := range text.Langs() {
			p := open(t, ui.Rules{Title: title.Name()}, tuitest.In(lang), tuitest.ASCII)
			manual, err := reference.Open(title.Reference, p.Env.Printer, nil)
			require.NoError(t, err)
			for _, topic := range manual.Topics {
				p.Sees(topic.Title + " -")
				var read strings.Builder
				for read.WriteString(pageText(p)); strings.Contains(p.Text(), p.Env.T("rules.more")+" >"); read.WriteString(pageText(p)) {
					p.Press(ui.Right)
				}
				page := manual.Page(topic)
				words := strings.Fields(page[len(page)-1].Text())
				assert.Contains(t, read.String(), words[len(words)-1], topic.ID)
				assert.NotRegexp(t, `(?m)\.\.\s*[|#]?$`, read.String(), "a line of %s is cut", topic.ID)
				if len(manual.Parts(topic.ID)) > 0 {
					p.Press(ui.Enter)
				}
				p.Press(ui.Down)
			}
		}
	}
}

func pageText(p *tuitest.Player) string {
	return p.Frame().Sub(0, 1, p.Frame().W, p.Frame().H-ui.FrameRows).Sub(26, 1, 54, 20).String() + "\n"
}

func TestATableOpensItAtTheTopicInHandWithItsBooks(t *testing.T) {
	title, err := titles.All().Find("quacks")
	require.NoError(t, err)
	position, _, err := title.Rules.New(game.Setup{Seats: 2, Rules: game.Rulebook, Options: map[string]string{"books": "3"}})
	require.NoError(t, err)
	p := open(t, ui.Rules{Title: "quacks", Topic: "green2", View: position.View()})
	p.Sees("Rule set: Rulebook", "G3: Green, set 3 (in play)", "6 / 11 / 21").Lacks("Desert")
	assert.True(t, p.Press(ui.Esc).Done)
}

func TestSearchListsTopicsAsYouType(t *testing.T) {
	p := open(t, ui.Rules{Title: "desert"})
	p.Press("/").Type("diagonal").Sees("Explorer ─", "topics found").Lacks("Refresher")
	p.Type("zz").Sees("These are the nearest", "Explorer")
	p.Press(ui.Enter, ui.Esc).Sees("Refresher", "► "+" Explorer")
	for _, odd := range []string{"*", "|", "(", "\\", " "} {
		p.Press("0").Type("water " + odd).Press(ui.Esc)
	}
}

func TestAnUnknownTopicBecomesASearch(t *testing.T) {
	open(t, ui.Rules{Title: "desert", Topic: "climer"}).Sees("These are the nearest", "Climber ─")
}

func TestDigitsAndClicksFollowLinks(t *testing.T) {
	p := open(t, ui.Rules{Title: "desert", Topic: "sun"})
	p.Press("2").Sees("Tunnel ─")
	p.ClickOn("Sun Beats Down").Sees("Sun Beats Down ─")
	p.ClickOn("The roles").Sees("The roles ─", " Water Carrier")
	p.Press("9").Sees("The Quacks of Quedlinburg", "Refresher ─")
}
