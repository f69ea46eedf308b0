package cli

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"caravan/internal/game"
	"caravan/internal/store"
)

// typed spells a command line as its writer meant it, and refuses one of which a
// part would be lost without a word. The names of files keep their spelling.
func (a *app) typed(root *cobra.Command, args []string) ([]string, error) {
	meant := make([]string, len(args))
	for i, arg := range args {
		if !utf8.ValidString(arg) {
			decoded, _ := io.ReadAll(a.charset.Decode(strings.NewReader(arg))) // a string is always read
			arg = string(decoded)
		}
		meant[i] = game.Typed(arg)
	}
	command, _, err := root.Find(slices.Clone(meant))
	if err != nil || len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return meant, nil
	}
	lists := map[string]string{}
	for i, named := 0, false; i < len(meant); i++ {
		name, value, joined := strings.Cut(meant[i], "=")
		flag := command.Flag(strings.TrimPrefix(name, "--"))
		switch {
		case !strings.HasPrefix(name, "-"):
			if named && strings.Contains(command.Use, "FILE") {
				meant[i] = store.Expand(args[i])
			}
			named = true
			continue
		case flag == nil || flag.NoOptDefVal != "" || !joined && i+1 == len(meant):
			continue
		case !joined:
			i++
			if value = meant[i]; strings.HasPrefix(value, "--") && command.Flag(strings.Split(value[2:], "=")[0]) != nil {
				return nil, game.Fail("cli.flag-needs-value", "Flag", name)
			}
		}
		if earlier, given := lists[name]; given && earlier != value && has(flag, listFlag) {
			return nil, game.Fail("typed.twice", "Flag", name)
		}
		lists[name] = value
		if _, path, plain := strings.Cut(args[i], "="); has(flag, cobra.BashCompFilenameExt) && !joined {
			meant[i] = store.Expand(args[i])
		} else if has(flag, cobra.BashCompFilenameExt) && plain {
			meant[i] = name + "=" + store.Expand(path)
		}
	}
	return meant, nil
}

// listFlag annotates a flag whose value is a list.
const listFlag = "list"

func markList(command *cobra.Command, flag string) {
	_ = command.Flags().SetAnnotation(flag, listFlag, nil) // each caller has just made its flag
}

func has(flag *pflag.Flag, annotation string) bool {
	_, annotated := flag.Annotations[annotation]
	return annotated
}
