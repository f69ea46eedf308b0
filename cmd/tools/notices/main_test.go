package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheNoticesCoverEverySystemsModulesAndNoOthers(t *testing.T) {
	file, err := notices()
	require.NoError(t, err)
	for _, want := range []string{"The Go Authors", "charmbracelet/bubbletea v", "Apache License", "inconshreveable/mousetrap v", "Its README says"} {
		assert.Contains(t, string(file), want)
	}
	assert.NotContains(t, string(file), "testify")
}

func TestAModuleWithoutTermsStopsTheRelease(t *testing.T) {
	_, err := terms(t.TempDir())
	assert.ErrorContains(t, err, "no licence")
}
