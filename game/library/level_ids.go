package library

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"wishdir/game/store"
	"wishdir/levels"
)

// numbersFile holds [Levels.numbers] as a JSON object.
const numbersFile = "level-ids.json"

// updateCatalog gives every file's levels IDs of their own, and puts them in the catalog.
func (lib *Levels) updateCatalog() {
	// Files that have had an ID keep it. Among new ones the last by name comes
	// first, since that is the one that the first release played.
	files := lib.Files()
	slices.Reverse(files)
	isNew := func(f *LevelFile) int { return 1 - min(lib.numbers[f.Name], 1) }
	slices.SortStableFunc(files, func(a, b *LevelFile) int { return isNew(a) - isNew(b) })

	holders, numbers := map[string]*LevelFile{}, map[string]int{}
	for _, file := range files {
		file.Trouble = ""
		if hider := lib.files[file.hiddenBy]; hider != nil && hider != file {
			file.Levels, file.Trouble = nil, fmt.Sprintf("%s: %s has the same id, and is listed in its place until you quit", file.Name, file.hiddenBy)
			numbers[file.Name] = lib.numbers[file.Name]
			continue
		}
		number := max(lib.numbers[file.Name], 1)
		for slices.ContainsFunc(file.parsed, func(l *levels.File) bool { return holders[lib.idOf(l, number)] != nil }) {
			number++
		}
		numbers[file.Name] = number
		lib.assignIDs(file, number)
		for _, level := range file.Levels {
			holders[level.ID] = file
		}
		if file.fault != nil {
			file.Trouble = file.fault.Error()
		} else if number > 1 {
			file.Trouble = fmt.Sprintf("%s: another level had the id %q, so this one's is %q", file.Name, file.parsed[0].ID, file.Levels[0].ID)
		} else {
			file.Trouble = file.parsed[0].Note
		}
	}
	var own []*levels.File
	lib.fileOf = map[*levels.File]*LevelFile{}
	for _, file := range lib.Files() {
		own = append(own, file.Levels...)
		for _, level := range file.Levels {
			lib.fileOf[level] = file
		}
	}
	lib.Catalog.SetOwn(own)

	lib.numbers = numbers
	lib.unsaved.mutex.Lock()
	defer lib.unsaved.mutex.Unlock()
	lib.unsaved.numbers = maps.Clone(numbers)
}

// idOf returns the ID for parsed in the file that has number.
func (lib *Levels) idOf(parsed *levels.File, number int) string {
	id := parsed.ID
	// A copy of a built-in file is how many levels begin. What is earned by its marks must not pass for the original's.
	if same, err := lib.Catalog.Find(id); err == nil && lib.Catalog.IsBuiltIn(same) {
		id = levels.OwnPrefix + id
	}
	if number > 1 {
		id += "-" + strconv.Itoa(number)
	}
	return id
}

// assignIDs makes file's levels, with number in their IDs. It keeps those that are right already.
func (lib *Levels) assignIDs(file *LevelFile, number int) {
	var numbered []*levels.File
	for i, parsed := range file.parsed {
		level := parsed.WithID(lib.idOf(parsed, number))
		if i < len(file.Levels) && file.Levels[i].ID == level.ID && file.Levels[i].Source == level.Source {
			numbered = append(numbered, file.Levels[i])
		} else {
			numbered = append(numbered, level)
		}
	}
	file.Levels = numbered
}

// parseNumbers reads [Levels.numbers] from data. It takes a file that is missing or damaged for an
// empty one: the IDs are then given out afresh.
func parseNumbers(data []byte) map[string]int {
	var stored map[string]uint16
	numbers := map[string]int{}
	if json.Unmarshal(data, &stored) == nil {
		for name, number := range stored {
			numbers[name] = int(number)
		}
	}
	return numbers
}

// saveNumbers stores the numbers that have changed in this window, and leaves those of other windows' files.
func (lib *Levels) saveNumbers() error {
	u := &lib.unsaved
	u.mutex.Lock()
	numbers, before := u.numbers, u.savedNumbers
	u.mutex.Unlock()
	if maps.Equal(numbers, before) {
		return nil
	}
	err := store.Update(lib.Store, numbersFile, func(old []byte) ([]byte, error) {
		merged := parseNumbers(old)
		for name := range before {
			delete(merged, name)
		}
		maps.Copy(merged, numbers)
		return json.Marshal(merged)
	})
	if err != nil {
		return fmt.Errorf("the IDs of your levels are not saved: %w", err)
	}
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.savedNumbers = numbers
	return nil
}
