package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRulesPrintsATopicOrTheWhole(t *testing.T) {
	newHome(t)
	assert.Contains(t, succeed(t, "", "rules", "desert", "Jet", "Pack"), "# Jet Pack")
	assert.Contains(t, succeed(t, "", "rules", "quacks", "rats", "--lang", "ko"), "# 쥐꼬리")
	assert.Regexp(t, `(?s)# Refresher.*## Navigator.*# Topics`, succeed(t, "", "rules", "desert"))
}

func TestRulesDescribesTheGameOfItsFlags(t *testing.T) {
	newHome(t)
	assert.NotContains(t, succeed(t, "", "rules", "quacks"), "(in play)")
	assert.Contains(t, succeed(t, "", "rules", "quacks", "purple", "--books", "2"), "P2: Purple, set 2 (in play)")
	assert.Contains(t, succeed(t, "", "rules", "desert", "well", "--rules", "rulebook"), "everyone on that tile")
}

func TestRulesRefusesAnUnknownTopicWithTheNearest(t *testing.T) {
	newHome(t)
	got := run(t, "", "rules", "quacks", "flaks")
	assert.NotZero(t, got.status)
	assert.Empty(t, got.stdout)
	assert.Contains(t, got.stderr, "The nearest are: flask")
}

func TestAPlainTableAnswersFromTheReference(t *testing.T) {
	newHome(t)
	got := succeed(t, "rules climber\n", "desert", "--players", "2", "--roles", "climber,explorer")
	assert.Contains(t, got, "# Climber (in play)")
}
