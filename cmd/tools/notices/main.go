// Command notices writes the licences of all that a release links into one file.
package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	program = "caravan/cmd/caravan"
	preface = `Caravan is an unofficial fan implementation of Forbidden Desert and The Quacks of
Quedlinburg. The program includes the following software, under these terms. Some of
it is only in the build for one system.
`
)

var (
	systems     = []string{"linux", "darwin", "windows"}
	noticeName  = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-.].*)?$`)
	readmeTerms = regexp.MustCompile(`(?ims)^#+ Licen[cs]e\s*$.*`)
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: notices FILE")
		os.Exit(2)
	}
	file, err := notices()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(os.Args[1]), 0o755)
	}
	if err == nil {
		err = os.WriteFile(os.Args[1], file, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func notices() ([]byte, error) {
	linked, err := modules()
	if err != nil {
		return nil, err
	}
	file := []byte(preface)
	for _, name := range slices.Sorted(maps.Keys(linked)) {
		text, err := terms(linked[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		file = fmt.Appendf(file, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), name, text)
	}
	return file, nil
}

// modules maps the name and version of each linked module, and of Go, to its folder.
func modules() (map[string]string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`
	toolchain, err := goCommand("", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	linked := map[string]string{"The Go runtime and standard library " + version: root}
	for _, system := range systems {
		list, err := goCommand(system, "list", "-deps", "-f", format, program)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			if name, folder, found := strings.Cut(strings.TrimSpace(line), "\t"); found {
				linked[name] = folder
			}
		}
	}
	return linked, nil
}

func goCommand(system string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system), os.Stderr
	output, err := command.Output()
	return string(output), err
}

// terms is a folder's licence files, or else what its README says of its licence.
func terms(folder string) ([]byte, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var texts [][]byte
	for _, file := range files {
		if !file.IsDir() && noticeName.MatchString(file.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return nil, err
			}
			texts = append(texts, bytes.TrimSpace(text))
		}
	}
	if len(texts) > 0 {
		return bytes.Join(texts, []byte("\n\n")), nil
	}
	readme, _ := os.ReadFile(filepath.Join(folder, "README.md")) // without one, there are no terms
	if text := readmeTerms.Find(readme); text != nil {
		return append([]byte("This module has no licence file. Its README says:\n\n"), bytes.TrimSpace(text)...), nil
	}
	return nil, fmt.Errorf("no licence in %s", folder)
}
