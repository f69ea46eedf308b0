// Package store keeps saves, settings, results and finished lessons on disk.
// docs/files.md describes the formats, which later versions must go on reading.
//
// Folders are made when first written to, and a folder that cannot be written
// never stops play. Every error is a game.Fault or wraps one, so that a
// text.Printer can word it.
package store

import (
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
)

// Store is one person's folders. Its methods are safe to call from many
// goroutines and from many copies of the program.
type Store struct {
	// Now is the clock that dates saves and results.
	Now func() time.Time

	config, data string
	losses       losses
}

// Open returns the store in CARAVAN_HOME, or else in the platform's usual folders.
func Open() *Store {
	if home := os.Getenv("CARAVAN_HOME"); home != "" {
		return At(Expand(home))
	}
	const folder = "caravan"
	return &Store{Now: time.Now, config: filepath.Join(xdg.ConfigHome, folder), data: filepath.Join(xdg.DataHome, folder)}
}

// At returns the store that keeps everything in one folder.
func At(home string) *Store { return &Store{Now: time.Now, config: home, data: home} }

// SettingsPath is where the settings file is, or will be.
func (s *Store) SettingsPath() string { return filepath.Join(s.config, "settings.toml") }

func (s *Store) path(names ...string) string {
	return filepath.Join(s.data, filepath.Join(names...))
}
