package library

import (
	"bytes"
	"fmt"
	"path"
	"regexp"
	"slices"

	"wishdir/game/store"
	"wishdir/levels"
)

// Add takes in file from anywhere, and returns its first level. An earlier version of that level gives way to it, and
// replaced says so. A different level never does, whatever its file is called.
func (lib *Levels) Add(file *LevelFile) (level *levels.File, replaced bool, err error) {
	if file.fault != nil {
		return nil, false, file.fault
	}
	older := slices.DeleteFunc(lib.Files(), func(old *LevelFile) bool { return old.Levels == nil || !old.isVersionOf(file) })
	name := file.Name
	if lib.KeepsCopies {
		name = LevelsFolder + "/" + file.FileName()
	}
	switch {
	case slices.Contains(older, lib.files[name]):
	case len(older) > 0 && (lib.KeepsCopies || lib.files[name] != nil && !older[0].stored):
		name = older[0].Name
	default:
		name = lib.freeName(name)
	}
	if file = file.renamed(name); file.fault != nil {
		return nil, false, file.fault
	}
	if file.stored = lib.KeepsCopies; !file.stored {
		for _, old := range older {
			lib.numbers[name], old.hiddenBy = lib.numbers[old.Name], name
		}
	}
	replaced = file.stored && lib.files[name] != nil && !bytes.Equal(lib.files[name].Data, file.Data)
	lib.list(file, true)
	return file.Levels[0], replaced, nil
}

// renamed returns f as a file called name, which may be all that gives its levels an ID and a title.
func (f *LevelFile) renamed(name string) *LevelFile {
	file := f.File
	if file.Name = name; path.Base(name) != path.Base(f.Name) {
		return ParseLevel(file, nil)
	}
	return &LevelFile{File: file, parsed: f.parsed}
}

// freeName returns name, or if a file has it, name with the first number that is free.
func (lib *Levels) freeName(name string) string {
	for n := 1; ; n++ {
		if lib.files[store.Numbered(name, n)] == nil {
			return store.Numbered(name, n)
		}
	}
}

var (
	idLine       = regexp.MustCompile(`(?im)^\s*"?id"?\s*=`)
	numberInName = regexp.MustCompile(` \(\d+\)\.toml$`)
)

// isVersionOf reports whether other, which is being added, is an edit of f. An id that is written in either settles
// it. Without one they must share a file name, and their title or what is played.
func (f *LevelFile) isVersionOf(other *LevelFile) bool {
	old, added := f.parsed[0], other.parsed[0]
	if idLine.MatchString(old.Source) || idLine.MatchString(added.Source) {
		return old.ID == added.ID
	}
	sameName := f.FileName() == other.FileName() || numberInName.ReplaceAllString(f.FileName(), ".toml") == other.FileName()
	return sameName && (old.Title == added.Title || !old.StatesTitle() && !added.StatesTitle() || old.Identity() == added.Identity())
}

// Retitle gives title to the levels of file. They keep their IDs and their results.
func (lib *Levels) Retitle(file *LevelFile, title string) error {
	if !file.stored || file.fault != nil || lib.files[file.Name] != file {
		return fmt.Errorf("change the title in the file itself, %s", file.FileName())
	}
	_, err := lib.keep(file.Name, file.parsed[0].TextWithTitle(title), file.parsed[0].Note != "") // a file that is not UTF-8 loses letters by it
	return err
}
