package config

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"sync"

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

// An Edit changes some settings, and leaves the others as they are.
type Edit func(Config) (Config, error)

// Difference returns the edit that sets whatever differs from before to after.
func Difference(before, after Config) Edit {
	text := []byte(after.Changes(before))
	return func(c Config) (Config, error) { return c.With(FileName, text) }
}

// Update applies edits to whatever the file holds now, so that an edit by hand or by another window is kept.
// A file with faults is left alone.
func (f File) Update(edits ...Edit) error {
	return store.Update(f.Store, f.Name, func(old []byte) (data []byte, err error) {
		current := f.Defaults
		if old != nil {
			current, err = current.With(f.Store.Locate(f.Name), old)
		}
		for _, edit := range edits {
			if err == nil {
				current, err = edit(current)
			}
		}
		if err == nil && old != nil && !isUntouched(string(old)) {
			_, err = store.KeepCopy(f.Store, old, func(n int) string { return fmt.Sprintf("%s.%d.bak", f.Name, n) })
		}
		return []byte(signed(fmt.Sprintf("format = %d\n", format) + spaced(current.Changes(f.Defaults)))), err
	})
}

// Edits are changes to the settings, on their way to a file. Any goroutine may use them, but only one at a time may save.
type Edits struct {
	File File

	mutex   sync.Mutex
	waiting []Edit
}

// Add has [Edits.Save] apply edit, which must be safe to call on any goroutine, and more than once.
func (e *Edits) Add(edit Edit) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.waiting = append(e.waiting, edit)
}

// Save implements [store.Saver].
func (e *Edits) Save() error {
	e.mutex.Lock()
	edits := slices.Clone(e.waiting)
	e.mutex.Unlock()
	if len(edits) == 0 {
		return nil
	}
	if err := e.File.Update(edits...); err != nil {
		return fmt.Errorf("settings are not saved: %w", err)
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.waiting = e.waiting[len(edits):]
	return nil
}
