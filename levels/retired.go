package levels

import (
	"embed"
	"io/fs"
	"slices"
	"sync"
)

// retiredFiles hold, in a folder for each release, the text of every built-in level
// that has played differently since. A link has only a fingerprint, and needs that
// text for good: never edit or remove one.
//
//go:embed retired
var retiredFiles embed.FS

var retiredLevels = sync.OnceValue(func() (all []*File) {
	// A test reads each of these files, which cannot change after it.
	names, _ := fs.Glob(retiredFiles, "retired/*/*.toml")
	for _, name := range slices.Backward(names) {
		data, _ := retiredFiles.ReadFile(name)
		parsed, _ := Parse(name, data, nil)
		for _, file := range parsed {
			file.retired = true
			all = append(all, file)
		}
	}
	return all
})

// Retired lists the earlier released versions of the built-in level with id, the latest first.
func Retired(id string) []*File {
	return slices.DeleteFunc(slices.Clone(retiredLevels()), func(f *File) bool { return f.ID != id })
}

// IsRetired reports whether f is an earlier version of a built-in level. Its runs can be watched and practised,
// but nothing more can be earned on it.
func (f *File) IsRetired() bool { return f.retired }
