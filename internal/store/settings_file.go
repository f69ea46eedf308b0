package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
	"caravan/internal/text"
	"caravan/internal/tomlfile"
)

// mostSlips is where a file is plainly not a settings file.
const mostSlips = 10

// Settings reads the settings file. Each line that cannot be used gives an
// error that names it, and every other line still holds.
func (s *Store) Settings() (Settings, []error) {
	settings, path := DefaultSettings(), s.SettingsPath()
	data, err := readFile(path, tomlfile.MaxSize)
	if isAbsent(err) {
		return settings, nil
	}
	if err != nil {
		return settings, []error{inFile(path, err)}
	}
	doc, faults := parseAround(data)
	if doc != nil {
		var values map[string]any
		faults = append(faults, doc.Faults(&values)...)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			if fault, ok := errors.AsType[*game.Fault](doc.Locate(game.At(key, settings.take(key, values[key])))); ok {
				faults = append(faults, fault)
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b *game.Fault) int { return a.Line - b.Line })
	var slips []error
	for _, fault := range faults[:min(len(faults), mostSlips)] {
		slips = append(slips, inFile(path, fault))
	}
	return settings, slips
}

// parseAround parses a file, blanking each line that stops the parser.
func parseAround(data []byte) (*tomlfile.Document, []*game.Fault) {
	var faults []*game.Fault
	lines := settingsLines(data)
	for len(faults) < mostSlips {
		doc, err := tomlfile.Parse([]byte(strings.Join(lines, "\n")))
		fault, failed := errors.AsType[*game.Fault](err)
		if !failed {
			return doc, faults
		}
		if fault.Line == 0 {
			return nil, append(faults, fault)
		}
		// The parser notices an open bracket or quote only on a later line.
		fault.Line = min(fault.Line, len(lines), firstBroken(lines))
		faults = append(faults, fault)
		lines[fault.Line-1] = ""
	}
	return nil, faults
}

// firstBroken is the number of the first line that does not parse by itself.
func firstBroken(lines []string) int {
	for i, line := range lines {
		if line == "" {
			continue
		}
		if _, err := tomlfile.Parse([]byte(line)); err != nil {
			return i + 1
		}
	}
	return len(lines)
}

// settingsLines splits a file, keeping the bytes of one that is not Unicode.
func settingsLines(data []byte) []string {
	file, err := tomlfile.Text(data)
	if err != nil {
		file = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	return strings.Split(strings.TrimRight(file, "\n"), "\n")
}

// toggleWords are the other ways in which people say true and false.
var toggleWords = map[string]string{"on": "true", "yes": "true", "1": "true", "off": "false", "no": "false", "0": "false"}

func (s *Settings) take(key string, value any) error {
	var keys []string
	for _, setting := range AllSettings() {
		if keys = append(keys, setting.Key); setting.Key != key {
			continue
		}
		word := game.Typed(fmt.Sprint(value))
		if word == "" {
			return nil
		}
		if meant, known := toggleWords[strings.ToLower(word)]; known && setting.IsToggle() {
			word = meant
		}
		if lang, err := text.ParseLang(word); err == nil && key == language().Key {
			word = string(lang)
		}
		i, err := game.Lookup(word, setting.Choices)
		if err == nil {
			word = setting.Choices[i]
		} else if setting.Own != nil {
			word, err = setting.Own(word)
		}
		if err == nil {
			setting.Set(s, word)
		}
		return err
	}
	return game.Fail("file.unknown-key", "Nearest", game.Nearest(key, keys))
}

// ChangeSettings writes the settings in which after differs from before. It
// touches no other line, so a person's comments and slips stay as they typed
// them, and a flag's setting for one run is not kept.
func (s *Store) ChangeSettings(before, after Settings) error {
	err := s.writeSettings(before, after)
	for _, setting := range AllSettings() {
		if setting.Get(after) != setting.Get(before) {
			_ = s.note("store.unsaved.settings", setting.Key, err)
		}
	}
	return err
}

func (s *Store) writeSettings(before, after Settings) error {
	path := resolve(s.SettingsPath())
	return inFile(path, withLock(path, func() error {
		data, err := readFile(path, tomlfile.MaxSize)
		if errors.Is(err, fs.ErrNotExist) {
			data, err = freshSettings(), nil
		}
		if err != nil {
			return err
		}
		lines := settingsLines(data)
		for _, setting := range AllSettings() {
			if setting.Get(after) != setting.Get(before) {
				lines = setting.write(lines, after)
			}
		}
		ending := "\n"
		if bytes.ContainsRune(data, '\r') {
			ending = "\r\n"
		}
		return writeFile(path, []byte(strings.Join(lines, ending)+ending))
	}))
}

func freshSettings() []byte {
	var file []byte
	for _, setting := range AllSettings() {
		file = fmt.Appendf(file, "%s  # %s\n", setting.line(DefaultSettings()), strings.Join(setting.Choices, ", "))
	}
	return file
}

func (s Setting) line(settings Settings) string {
	if s.IsToggle() {
		return s.Key + " = " + s.Get(settings)
	}
	return s.Key + " = " + strconv.Quote(s.Get(settings))
}

// write replaces the setting's line, or adds one above any table.
func (s Setting) write(lines []string, settings Settings) []string {
	pair := regexp.MustCompile(`(?i)^\s*["']?` + s.Key + `["']?\s*=[^#]*?(\s*#.*)?$`)
	end := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") })
	if end < 0 {
		end = len(lines)
	}
	replaced := false
	for i, line := range lines[:end] {
		if found := pair.FindStringSubmatch(line); found != nil {
			lines[i], replaced = s.line(settings)+found[1], true
		}
	}
	if replaced {
		return lines
	}
	return slices.Insert(lines, end, s.line(settings))
}
