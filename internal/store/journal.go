package store

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
)

// largestJournal holds about half a million results.
const largestJournal = 256 << 20

// journal is a file of JSON objects, one a line, that only ever grows. What is
// in it is never rewritten, so a crash can spoil no more than the line that was
// being added, and a spoilt line hides none of the others.
type journal[T any] struct{ path string }

// read returns the entries that hold the text, oldest first, and the number of
// such lines that could not be read.
func (j journal[T]) read(holding string) (entries []T, spoilt int, err error) {
	data, err := readFile(j.path, largestJournal)
	if isAbsent(err) {
		return nil, 0, nil
	}
	wanted := []byte(holding)
	for line := range bytes.Lines(bytes.TrimPrefix(data, byteOrderMark)) {
		if !bytes.Contains(line, wanted) || len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var entry T
		if json.Unmarshal(line, &entry) != nil {
			spoilt++
			continue
		}
		entries = append(entries, entry)
	}
	return entries, spoilt, err
}

var byteOrderMark = []byte("\ufeff")

// add appends an entry, unless one that holds the text is the same.
func (j journal[T]) add(entry T, holding string, same func(T) bool) error {
	line, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	return withLock(j.path, func() error {
		entries, _, err := j.read(holding)
		if err != nil || slices.ContainsFunc(entries, same) {
			return err
		}
		file, err := os.OpenFile(j.path, os.O_RDWR|os.O_CREATE|os.O_APPEND, fileMode)
		if err != nil {
			return err
		}
		if endsMidLine(file) {
			line = append([]byte{'\n'}, line...)
		}
		defer syncFolder(j.path)
		return writeAndClose(file, append(line, '\n'))
	})
}

func endsMidLine(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return false
	}
	last := make([]byte, 1)
	_, err = file.ReadAt(last, info.Size()-1)
	return err != nil || last[0] != '\n'
}
