// Command manuals writes the man pages and shell completions of a release into a folder.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"caravan/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: manuals FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "manuals:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	man, completions := filepath.Join(folder, "man"), filepath.Join(folder, "completions")
	if err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "Caravan", Manual: "Caravan"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "caravan.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_caravan")),
		root.GenFishCompletionFile(filepath.Join(completions, "caravan.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "caravan.ps1")),
	)
}
