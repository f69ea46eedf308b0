package table_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/stretchr/testify/assert"
)

func TestAClickAimsASecondActsAndARightClickDigs(t *testing.T) {
	s := sit(t, crowded(t))
	x, y := s.cell("d2")
	s.Mouse(tea.MouseButtonRight, x, y)
	s.Click(s.cell("c3")).Sees("Go there for 1 action.")
	assert.Equal(t, []string{"1: dig d2"}, s.played())
	s.Click(s.cell("c3"))
	assert.Equal(t, []string{"1: dig d2", "1: move c3"}, s.played())
}

func TestGearIsPickedUpAndUsedOnATile(t *testing.T) {
	s := sit(t, crowded(t))
	s.ClickOn("Dune Blaster").Click(s.cell("d2"))
	s.ClickOn("Jet Pack").Click(s.cell("a5")).ClickOn("Navigator")
	assert.Equal(t, []string{"1: play dune-blaster d2", "2: play jet-pack a5 with 4"}, s.played())
}

func TestWaterIsPickedUpAndGivenToAPlayer(t *testing.T) {
	s := sit(t, crowded(t))
	s.ClickOn("●●○○").ClickOn("Climber")
	s.ClickOn("Explorer").Sees("not on the same tile")
	assert.Equal(t, []string{"4: give water 2"}, s.played())
}

func TestTheDeckDrawsOnlyInTheStorm(t *testing.T) {
	s := sit(t, crowded(t))
	s.ClickOn("Deck").Sees("newest first")
	s.keys("esc 5 enter").ClickOn("Deck").Sees("East 2")
}

func TestAPeekedCardIsSunkByTwoClicks(t *testing.T) {
	s := sit(t, scenario(t, "storm = ['west1', 'sun']\n[[players]]\nrole = 'meteorologist'\n[[players]]")).keys("3 2")
	s.ClickOn("West 1").Sees("Send West 1 to the bottom").ClickOn("West 1")
	assert.Equal(t, []string{"1: peek", "1: sink 1"}, s.played())
}
