package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLearnListsIdsThatItCanStart(t *testing.T) {
	newHome(t)
	all := strings.Fields(succeed(t, "", "learn", "--list"))
	quacks := strings.Fields(succeed(t, "", "learn", "quacks", "--list"))
	assert.Subset(t, all, quacks)
	assert.Contains(t, all, "desert-storm")
	assert.NotContains(t, quacks, "desert-storm")

	flask := succeed(t, "", "learn", "quacks", "flask")
	assert.Contains(t, flask, "Use the flask")
	assert.Equal(t, flask, succeed(t, "", "learn", "quacks", "quacks-flask"))
	assert.Equal(t, flask, succeed(t, "", "learn", "Quacks-Flask"))
}

func TestLearnOffersTheNearestLesson(t *testing.T) {
	newHome(t)
	got := run(t, "", "learn", "desert", "strom")
	assert.NotZero(t, got.status)
	assert.Contains(t, got.stderr, `"desert-storm"`)
}

func TestAFinishedLessonIsRememberedInTheNextRun(t *testing.T) {
	newHome(t)
	assert.Contains(t, succeed(t, "", "learn", "quacks"), "1. Go on to: Bag and pot")
	succeed(t, "\ndraw\ndraw\ndraw\n\nstop\n", "learn", "quacks", "pot")
	assert.Contains(t, succeed(t, "", "learn", "quacks"), "1. Go on to: Explosions")
}

func TestTheCoachFlagGivesTipsInPlainMode(t *testing.T) {
	newHome(t)
	args := []string{"desert", "--players", "2", "--seed", "1"}
	const turn = "dig\nexcavate\nnorth\nexcavate\nend\nstorm\n"
	assert.NotContains(t, succeed(t, turn, args...), "Tip: ")
	assert.Contains(t, succeed(t, turn, append(args, "--coach")...), "Tip: Draw the storm cards one at a time.")
	assert.Contains(t, succeed(t, "end\n", append(args, "--coach")...), "Spend all four actions", "a fault comes before a tip")
}
