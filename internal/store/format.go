package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"regexp"
	"time"

	"caravan/internal/game"
	"caravan/internal/match"
	"caravan/internal/tomlfile"
)

const (
	// Version is the newest format of saves and results that this program knows.
	Version = 1
	// MaxSave is the largest save, in bytes.
	MaxSave = 16 << 20

	formatName = "caravan-save"
)

// contents is the part of a save that its checksum covers. The log is left out
// because it is checked by playing it, and a bad one costs only undo and replay.
type contents struct {
	Format  string    `json:"format"`
	Version int       `json:"version"`
	Game    string    `json:"game"`
	Saved   time.Time `json:"saved"`
	match.Header
	Snapshot json.RawMessage `json:"snapshot"`
	Notes    match.Notes     `json:"notes,omitzero"`
}

// save is a whole file.
type save struct {
	contents
	Checksum string   `json:"checksum"`
	Log      []string `json:"log"`
}

// encodeHead writes a save up to the opening bracket of its log.
func encodeHead(m *match.Match, saved time.Time) (head []byte, sum string, err error) {
	snapshot, err := m.Position().Snapshot()
	if err != nil {
		return nil, "", err
	}
	head, err = json.MarshalIndent(contents{formatName, Version, m.Engine.Rules.Name(), saved, m.Header, snapshot, m.Notes()}, "", "  ")
	if err != nil {
		return nil, "", err
	}
	if sum, err = checksum(head); err != nil {
		return nil, "", err
	}
	head = append(bytes.TrimSuffix(head, []byte("\n}")), ",\n  \"checksum\": \""+sum+"\",\n  \"log\": ["...)
	return head, sum, nil
}

// checksum hashes a save's values rather than its bytes, so that it outlives
// other line endings, spacing and key order.
func checksum(file []byte) (string, error) {
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.UseNumber()
	var values map[string]any
	if err := decoder.Decode(&values); err != nil {
		return "", err
	}
	delete(values, "checksum")
	delete(values, "log")
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(values)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// IsSave tells a save, even a damaged one, from a scenario: JSON opens with a
// brace, which TOML never does.
func IsSave(data []byte) bool {
	const lead = "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
	for _, b := range data {
		if bytes.IndexByte([]byte(lead), b) < 0 {
			return b == '{'
		}
	}
	return false
}

// The ID goes into a file's name, and the day onto the screen.
var (
	wellFormedID  = regexp.MustCompile(`^[0-9a-f]{1,64}$`)
	wellFormedDay = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)?$`)
)

// decode reads a save and makes sure that it is as it was written.
func decode(engines []game.Engine, data []byte) (save, game.Engine, game.Position, error) {
	file, intact, err := parse(data)
	if err != nil {
		return save{}, game.Engine{}, nil, err
	}
	for _, engine := range engines {
		if engine.Rules.Name() != file.Game {
			continue
		}
		position, err := engine.Rules.Restore(file.Snapshot)
		switch {
		case err != nil:
			err = game.Fail("store.impossible", "Cause", err)
		case !intact, !wellFormedID.MatchString(file.ID), !wellFormedDay.MatchString(file.Daily), position.View().Seats() != len(file.Players):
			err = game.Fail("store.edited")
		}
		for seat, player := range file.Players {
			file.Players[seat].Name = game.CleanName(player.Name)
		}
		return file, engine, position, err
	}
	return save{}, game.Engine{}, nil, game.Fail("store.unknown-game", "Word", file.Game)
}

// parse reads a save's JSON, and reports whether its checksum holds.
func parse(data []byte) (file save, intact bool, err error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return file, false, game.Fail("store.empty")
	}
	if !IsSave(data) {
		return file, false, game.Fail("store.not-a-save")
	}
	text, err := tomlfile.Text(data)
	if err != nil {
		return file, false, game.Fail("store.damaged", "Cause", err)
	}
	data = []byte(text)
	// A newer version may give any other key a new shape, so read these alone first.
	var label struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	switch err := json.Unmarshal(data, &label); {
	case err != nil:
		return file, false, jsonFault(data, err)
	case label.Format != formatName:
		return file, false, game.Fail("store.not-a-save")
	case label.Version > Version:
		return file, false, game.Fail("store.newer", "Version", label.Version, "Known", Version)
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return file, false, jsonFault(data, err)
	}
	sum, err := checksum(data)
	return file, sum == file.Checksum, err
}

func jsonFault(data []byte, err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.At(wrong.Field, game.Fail("store.edited"))
	}
	broken, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return game.Fail("store.damaged", "Cause", err)
	}
	if int(broken.Offset) >= len(bytes.TrimSpace(data)) {
		return game.Fail("store.cut-short")
	}
	fault := game.Fail("store.damaged", "Cause", err)
	fault.Line = 1 + bytes.Count(data[:broken.Offset], []byte("\n"))
	return fault
}

// load takes a match up from a save's bytes, and returns its checksum too.
func load(engines []game.Engine, data []byte) (*match.Match, string, error) {
	file, engine, _, err := decode(engines, data)
	if err != nil {
		return nil, "", err
	}
	m, err := match.Resume(engine, file.Header, file.Log, file.Snapshot)
	if err == nil {
		m.Annotate(file.Notes)
	}
	return m, file.Checksum, err
}

// Load takes a match up from a save's bytes.
func Load(engines []game.Engine, data []byte) (*match.Match, error) {
	m, _, err := load(engines, data)
	return m, err
}

// ReadFile reads a save or a scenario, from a file or a pipe. Its error names the file.
func ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		pipe, err := os.Open(path)
		if err != nil {
			return nil, inFile(path, err)
		}
		defer pipe.Close()
		data, err := tomlfile.ReadAll(pipe, MaxSave)
		return data, inFile(path, err)
	}
	data, err := readFile(path, MaxSave)
	return data, inFile(path, err)
}

// Read takes a match up from a save without locking it or writing to it again.
func Read(engines []game.Engine, path string) (*match.Match, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	m, err := Load(engines, data)
	return m, inFile(path, err)
}
