package config

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"

	"wishdir/game/store"
)

// FileName is the name of the player's settings in the data folder.
const FileName = "config.toml"

// header begins a file that the game wrote. The checksum tells whether anyone
// has edited it since.
const header = "# Your changes to wishdir's settings. You may edit this file: before the game\n" +
	"# rewrites it, it keeps a copy of your version beside it. [%08x]\n\n"

// A File is the player's own config.toml.
type File struct {
	Store    store.Store
	Name     string
	Defaults Config
}

// Load returns the defaults with the file's changes, if there is a file. With an
// error, it returns the defaults.
func (f File) Load() (Config, error) {
	data, err := f.Store.Read(f.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return f.Defaults, nil
	} else if err != nil {
		return f.Defaults, err
	}
	return f.Defaults.With(f.Store.Locate(f.Name), data)
}

// Exists reports whether the player has a file.
func (f File) Exists() bool {
	_, err := f.Store.Read(f.Name)
	return err == nil
}

// Update writes the changes from before to after into the file, on top of
// whatever it holds now, so that an edit by hand or by another window is kept.
// A file with faults is left alone.
func (f File) Update(before, after Config) error {
	current, err := f.Load()
	if err != nil {
		return err
	}
	if current, err = current.With(f.Name, []byte(after.Changes(before))); err != nil {
		return err
	}
	if old, err := f.Store.Read(f.Name); err == nil && !isUntouched(string(old)) {
		if err := f.backUp(old); err != nil {
			return err
		}
	}
	return f.Store.Write(f.Name, []byte(signed(fmt.Sprintf("format = %d\n", format)+spaced(current.Changes(f.Defaults)))))
}

func spaced(changes string) string {
	if strings.HasPrefix(changes, "[") {
		return "\n" + changes
	}
	return changes
}

func signed(body string) string { return fmt.Sprintf(header, crc32.ChecksumIEEE([]byte(body))) + body }

func isUntouched(text string) bool {
	_, body, _ := strings.Cut(text, "\n\n")
	return text == signed(body)
}

// backUp writes data under the first free name for a backup, unless an earlier backup already holds it.
func (f File) backUp(data []byte) error {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.%d.bak", f.Name, n)
		old, err := f.Store.Read(name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return f.Store.Write(name, data)
		case err != nil || string(old) == string(data):
			return err
		}
	}
}
