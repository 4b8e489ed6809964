package library

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"sync"

	"wishdir/game/store"
)

// A levelEdit is a change to one stored level file.
type levelEdit struct {
	// data is nil for a removal.
	data []byte
	// seen are the contents that this window has known the file to have, the latest first. Any other is another window's work.
	seen [][]byte
	// isNew says that the file is no version of whatever has taken its name, and keepsOlder that even a version that
	// has been seen is kept when it is replaced.
	isNew, keepsOlder bool
	// older are versions that were replaced before they could be saved, and are kept too.
	older [][]byte
	// movesTo is where a removed file is kept, or "".
	movesTo string
}

func (e *levelEdit) hasSeen(data []byte) bool {
	return slices.ContainsFunc(e.seen, func(seen []byte) bool { return store.Same(seen, data) })
}

// unsavedLevels is all that a [Levels] shares with its work in the background.
type unsavedLevels struct {
	mutex sync.Mutex
	edits map[string]*levelEdit // by the file's name
	// numbers are the latest, and savedNumbers those that the store has. They are replaced, never changed.
	numbers, savedNumbers map[string]int
	// converting says that the conversion to UTF-8 has yet to be stored.
	converting bool
	// moved gives the name that each new file was saved under, if its own had been taken. saved says that a save has
	// changed any file. A scan takes both.
	moved map[string]string
	saved bool
}

// put makes edit the one that waits for the file called name. It carries on from any earlier one.
func (u *unsavedLevels) put(name string, edit levelEdit) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if earlier := u.edits[name]; earlier != nil {
		if edit.older = earlier.older; edit.keepsOlder && earlier.data != nil && !store.Same(earlier.data, edit.data) {
			edit.older = append(slices.Clip(edit.older), earlier.data)
		}
		edit.seen = slices.Concat(edit.seen, earlier.seen)
		edit.keepsOlder = edit.keepsOlder || earlier.keepsOlder || earlier.movesTo != ""
		edit.isNew = earlier.isNew || edit.isNew
	}
	u.edits[name] = &edit
}

// IsSaved reports whether the store has file as it is listed. One that is opened from elsewhere needs no saving.
func (lib *Levels) IsSaved(file *LevelFile) bool {
	u := &lib.unsaved
	u.mutex.Lock()
	defer u.mutex.Unlock()
	return u.edits[file.Name] == nil
}

// NeedsScan reports whether a save has changed the folder since the last scan, which may have more to list.
func (lib *Levels) NeedsScan() bool {
	u := &lib.unsaved
	u.mutex.Lock()
	defer u.mutex.Unlock()
	return u.saved
}

// Save implements [store.Saver]. It destroys nothing that this window has not seen.
func (lib *Levels) Save() (fault error) {
	u := &lib.unsaved
	u.mutex.Lock()
	edits, converting := maps.Clone(u.edits), u.converting
	u.mutex.Unlock()
	if converting {
		fault = saveConverted(lib.Store, lib.converted)
		converting = fault != nil
	}
	// Removals come first, since they make room.
	names := slices.SortedFunc(maps.Keys(edits), func(a, b string) int { return cmp.Or(len(edits[a].data)-len(edits[b].data), cmp.Compare(a, b)) })
	for _, name := range names {
		savedAs, err := lib.saveEdit(name, edits[name])
		fault = store.Gravest(fault, err)
		u.mutex.Lock()
		if u.saved = u.saved || !store.MayPass(err); u.edits[name] == edits[name] && (err == nil || errors.Is(err, store.ErrChanged)) {
			delete(u.edits, name)
			if err == nil && savedAs != name {
				u.moved[name] = savedAs
			}
		}
		u.mutex.Unlock()
	}
	u.mutex.Lock()
	u.converting = converting
	u.mutex.Unlock()
	return store.Gravest(fault, lib.saveNumbers())
}

// keepOlder stores data as an older version of the file called name.
func (lib *Levels) keepOlder(name string, data []byte) error {
	_, err := store.KeepCopy(lib.Store, data, func(n int) string { return store.Numbered(name, n) + replacedSuffix })
	return err
}

func (lib *Levels) saveEdit(name string, edit *levelEdit) (savedAs string, err error) {
	for _, data := range edit.older {
		if err := lib.keepOlder(name, data); err != nil {
			return "", fmt.Errorf("the level is not saved: %w", err)
		}
	}
	if edit.data == nil {
		if err = lib.saveRemoval(name, edit); errors.Is(err, store.ErrChanged) {
			err = fmt.Errorf("the level %s is not removed, because %w", path.Base(name), err)
		} else if err != nil {
			err = fmt.Errorf("the level is not removed: %w", err)
		}
		return name, err
	}
	errTaken := errors.New("another level has the name")
	err = store.Update(lib.Store, name, func(stored []byte) (_ []byte, err error) {
		switch {
		case stored == nil || store.Same(stored, edit.data):
		case edit.isNew && !edit.hasSeen(stored):
			err = errTaken
		case edit.keepsOlder || !edit.hasSeen(stored):
			err = lib.keepOlder(name, stored)
		}
		return edit.data, err
	})
	if savedAs = name; err == errTaken {
		savedAs, err = store.KeepCopy(lib.Store, edit.data, func(n int) string { return store.Numbered(name, n+1) })
	}
	if err != nil {
		return "", fmt.Errorf("the level is not saved: %w", err)
	}
	return savedAs, nil
}

func (lib *Levels) saveRemoval(name string, edit *levelEdit) error {
	return store.Update(lib.Store, name, func(stored []byte) (_ []byte, err error) {
		switch {
		case stored == nil:
		case !edit.hasSeen(stored) && edit.isNew:
			return stored, nil // this window's file was never saved, and the name is another's
		case !edit.hasSeen(stored):
			err = store.ErrChanged
		case edit.keepsOlder && !store.Same(stored, edit.seen[0]):
			return stored, nil // only an edit that was never saved is removed
		case edit.movesTo != "":
			_, err = store.KeepCopy(lib.Store, stored, func(n int) string { return store.Numbered(edit.movesTo, n) })
		}
		return nil, err
	})
}
