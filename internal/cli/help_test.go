package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"

	"caravan/internal/cli"
)

func TestKoreanHelpHasNoEnglishButWhatIsTyped(t *testing.T) {
	newHome(t)
	prose := regexp.MustCompile(`\[(flags|command)\]|\b(default|string|int|the|for|and|of|to|FILE|TOPIC|LESSON|ID|VALUE)\b|[A-Z][a-z]+ [a-z]+`)
	var visit func(command *cobra.Command)
	visit = func(command *cobra.Command) {
		help := succeed(t, "", append(strings.Fields(command.CommandPath())[1:], "--help", "--lang", "ko")...)
		assert.Empty(t, prose.FindAllString(help, -1), command.CommandPath())
		_, usage, _ := strings.Cut(help, "사용법:")
		assert.LessOrEqual(t, lipgloss.Width(usage), 80, command.CommandPath())
		for _, sub := range command.Commands() {
			visit(sub)
		}
	}
	visit(cli.Commands())
	assert.Contains(t, run(t, "", "open", "--lang", "ko").stderr, "caravan open 파일 [옵션]")
}
