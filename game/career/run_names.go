package career

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels/textfile"
)

// LongestName is the most letters that a run's name may have.
const LongestName = 40

// nameFile returns the file that holds the name of the run in runFile. The name itself is only ever
// that file's contents.
func nameFile(runFile string) string { return strings.TrimSuffix(runFile, replay.Extension) + ".txt" }

// tidyName makes one short line of name, whatever it holds.
func tidyName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), LongestName)]))
}

// readName returns the name of the run in runFile, or "" if it cannot be read: the run is worth
// listing without.
func (s Shelf) readName(runFile string) string {
	data, _ := s.Store.Read(nameFile(runFile))
	return tidyName(textfile.Decode(data))
}

// Rename gives stored a name, which pins it. An empty name removes the one that it has.
func (s Shelf) Rename(stored *StoredRun, name string) error {
	if err := s.rename(stored, tidyName(name)); err != nil {
		return fmt.Errorf("the name is not saved: %w", err)
	}
	return nil
}

func (s Shelf) rename(stored *StoredRun, name string) error {
	files := slices.Concat(stored.files[Pinned], stored.files[Shared])
	if len(files) == 0 && name != "" {
		file, err := s.put(pinnedFolder, stored.Run)
		if err != nil {
			return err
		}
		files = []string{file}
	}
	for _, file := range files {
		var err error
		if name == "" {
			err = store.Set(s.Store, nameFile(file), nil)
		} else {
			err = store.Set(s.Store, nameFile(file), []byte(name+"\n"))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
