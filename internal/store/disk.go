package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/natefinch/atomic"

	"caravan/internal/game"
)

const (
	folderMode = 0o755
	fileMode   = 0o644
)

// readFile reads a regular file of at most limit bytes.
func readFile(path string, limit int64) ([]byte, error) {
	// Opening a named pipe would wait for ever, so look before opening.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, game.Fail("store.not-a-file")
	}
	if info.Size() > limit {
		return nil, game.Fail("store.too-large", "Megabytes", limit>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, info.Size())
	n, err := io.ReadFull(file, data)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return data[:n], err
}

// isAbsent reports whether err means that nothing is at a path.
func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// writeFile replaces a file so that a crash or a full disk leaves either the
// old one or the new one, whole. The caller holds the file's lock, which lets
// the draft have a fixed name, so that crashes do not pile drafts up.
func writeFile(path string, parts ...[]byte) error {
	mode := fs.FileMode(fileMode)
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return fs.ErrPermission
		}
	}
	draft := beside(path, ".new")
	_ = os.Remove(draft) // left by a crash, if it is there at all
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = writeAndClose(file, parts...); err == nil {
		err = patiently(func() error { return atomic.ReplaceFile(draft, path) })
	}
	if err != nil {
		_ = os.Remove(draft)
		return err
	}
	syncFolder(path)
	return nil
}

// patiently tries a rename again for a moment while another program, such as a
// virus scanner, has the file open.
func patiently(rename func() error) error {
	const longestPause = 256 * time.Millisecond
	for pause := time.Millisecond; ; pause *= 2 {
		switch err := rename(); {
		case !inUse(err):
			return err
		case pause > longestPause:
			return game.Fail("store.in-use")
		}
		time.Sleep(pause)
	}
}

// Expand reads a leading ~ as the home folder, which a shell does not do after an
// equals sign or on Windows, and nothing does in a field.
func Expand(path string) string {
	rest, tilde := strings.CutPrefix(path, "~")
	if home, err := os.UserHomeDir(); err == nil && tilde && (rest == "" || os.IsPathSeparator(rest[0])) {
		return home + rest
	}
	return path
}

// WriteNew writes a file that must not be there yet, and leaves none on failure.
func WriteNew(path string, data []byte) error {
	path = Expand(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if errors.Is(err, fs.ErrExist) {
		return inFile(path, game.Fail("store.name-taken"))
	}
	if err == nil {
		if err = writeAndClose(file, data); err != nil {
			_ = os.Remove(path)
		}
	}
	return inFile(path, err)
}

func writeAndClose(file *os.File, parts ...[]byte) (err error) {
	for _, part := range parts {
		if _, err = file.Write(part); err != nil {
			break
		}
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// syncFolder makes a file's name outlast a power cut. Not every platform can.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// beside names a hidden file next to path.
func beside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// resolve follows links, so that one file has one lock and a link stays a link.
func resolve(path string) string {
	// mostLinks ends a circle of links, which the system then refuses.
	const mostLinks = 40
	return follow(path, new(mostLinks))
}

func follow(path string, links *int) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if filepath.Dir(path) == path {
		return path
	}
	folder := follow(filepath.Dir(path), links)
	path = filepath.Join(folder, filepath.Base(path))
	target, err := os.Readlink(path)
	if err != nil || *links == 0 {
		return path
	}
	// The link's target has yet to be made.
	if *links--; !filepath.IsAbs(target) {
		target = filepath.Join(folder, target)
	}
	return follow(target, links)
}

func isAny(err error, codes []error) bool {
	return slices.ContainsFunc(codes, func(code error) bool { return errors.Is(err, code) })
}

// inWords turns what the system reports into a Fault. It returns nil for nil.
func inWords(err error) error {
	if _, worded := errors.AsType[*game.Fault](err); worded || err == nil {
		return err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return game.Fail("store.missing")
	case errors.Is(err, fs.ErrPermission), isAny(err, readOnlyCodes):
		return game.Fail("store.no-permission")
	case isAny(err, fullCodes):
		return game.Fail("store.disk-full")
	case isAny(err, busyCodes):
		return game.Fail("store.in-use")
	case errors.Is(err, syscall.ENOTDIR):
		return game.Fail("store.not-a-folder")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return game.Fail("store.system", "Cause", err)
}

// inFile words err and names the file. It returns nil for nil.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return game.Fail("store.in-file", "Path", path, "Cause", inWords(err))
}

// Cause words an error without the name of its file, for where that is plain already.
func Cause(err error) error {
	if fault, ok := errors.AsType[*game.Fault](err); ok && fault.ID == "store.in-file" {
		if cause, ok := fault.Args[len(fault.Args)-1].(error); ok {
			return cause
		}
	}
	return inWords(err)
}
