package career

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wishdir/game/replay"
	"wishdir/levels/textfile"
)

// LongestName is the most letters that a run's name may have.
const LongestName = 40

// nameFile returns where the name of a stored run is. The name itself is only ever
// that file's contents.
func nameFile(runFile string) string { return strings.TrimSuffix(runFile, replay.Extension) + ".txt" }

// tidy makes one short line of any text.
func tidy(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), LongestName)]))
}

// readName takes a name that cannot be read for none: the run is worth listing without.
func (s Shelf) readName(runFile string) string {
	data, _ := s.Store.Read(nameFile(runFile))
	return tidy(textfile.Decode(data))
}

// Rename names a run, which pins it. An empty name removes the one that it has.
func (s Shelf) Rename(item *StoredRun, name string) error {
	if err := s.rename(item, tidy(name)); err != nil {
		return fmt.Errorf("the name is not saved: %w", err)
	}
	return nil
}

func (s Shelf) rename(item *StoredRun, name string) error {
	files := slices.Concat(item.files[Pinned], item.files[Shared])
	if len(files) == 0 && name != "" {
		file, err := s.put(pinnedFolder, item.Run)
		if err != nil {
			return err
		}
		files = []string{file}
	}
	for _, file := range files {
		var err error
		if name == "" {
			err = s.Store.Remove(nameFile(file))
		} else {
			err = s.Store.Write(nameFile(file), []byte(name+"\n"))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
