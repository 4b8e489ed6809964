package library

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"wishdir/game/store"
)

// Releases up to d1c10b8 guessed at the encoding of a level. So that the levels which they
// stored keep their letters, those are rewritten as UTF-8, once, as those releases read them.
const (
	// convertedMark is there once that has been done, so that no later file is guessed at.
	convertedMark   = "levels-are-utf8.txt"
	originalsFolder = LevelsFolder + "/originals"
)

// A conversion is a level's file as it was, and as UTF-8.
type conversion struct{ original, text []byte }

// convertLevels returns, by name, the levels in s that an earlier release read differently. It
// reports false if that is done with, or cannot be told.
func convertLevels(s store.Store) (converted map[string]conversion, due bool) {
	if _, err := s.Read(convertedMark); !errors.Is(err, fs.ErrNotExist) {
		return nil, false
	}
	names, err := s.List(LevelsFolder)
	converted, due = map[string]conversion{}, err == nil
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !isLevelName(name) }) {
		data, err := s.Read(name)
		due = due && err == nil
		if text := decodeAsReleased(data); !bytes.Equal(text, data) {
			converted[name] = conversion{data, text}
		}
	}
	return converted, due
}

// decodeAsReleased takes UTF-16 with no byte order mark by its zeros, and any line that is not UTF-8
// for Windows-1252. It returns data itself where those releases read it as this one does.
func decodeAsReleased(data []byte) []byte {
	fromUTF16 := func(order unicode.Endianness) []byte {
		text, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data[:len(data)&^1]) // it replaces faults, and never fails
		return text
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return data
	case len(data) > 3 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return fromUTF16(unicode.LittleEndian)
	case len(data) > 3 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		return fromUTF16(unicode.BigEndian)
	}
	var text []byte
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // likewise
			line = bytes.ReplaceAll(line, []byte("\uFFFD"), []byte("?"))
		}
		text = append(text, line...)
	}
	return text
}

// saveConverted replaces each file once its original is safe, unless it has been edited since it was read.
func saveConverted(s store.Store, converted map[string]conversion) error {
	for _, name := range slices.Sorted(maps.Keys(converted)) {
		c := converted[name]
		err := store.Update(s, name, func(now []byte) ([]byte, error) {
			if !bytes.Equal(now, c.original) {
				return now, nil
			}
			_, err := store.KeepCopy(s, c.original, func(n int) string { return store.Numbered(originalsFolder+"/"+path.Base(name), n) })
			return c.text, err
		})
		if err != nil {
			return fmt.Errorf("%s is not yet saved as UTF-8: %w", s.Locate(name), err)
		}
	}
	// Without the mark, the next launch only looks again.
	_ = store.Set(s, convertedMark, []byte("wishdir reads the levels in this folder as UTF-8. Any that were not have their originals in "+originalsFolder+".\n"))
	return nil
}
