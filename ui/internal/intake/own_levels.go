package intake

import (
	"bytes"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"wishdir/game/store"
	"wishdir/levels"
)

const (
	// LevelsFolder holds the player's levels in the data folder.
	LevelsFolder = "levels"
	// PollSeconds is how often it is worth looking for a saved change.
	PollSeconds = 0.5
)

// OwnLevels keeps a catalog in step with the player's level files.
type OwnLevels struct {
	Catalog *levels.Catalog
	Store   store.Store
	// KeepsCopies stores each level that is added: a browser cannot read it again.
	KeepsCopies bool

	files map[string]*levelFile
}

type levelFile struct {
	source Source
	data   []byte
	levels []*levels.Level
	fault  error
}

// Scan loads the files in the data folder that are new or have changed, and
// reports whether there were any.
func (o *OwnLevels) Scan() (changed bool) {
	names, _ := o.Store.List(LevelsFolder) // opening the progress reports a store that cannot be read
	for _, name := range names {
		if strings.EqualFold(path.Ext(name), ".toml") {
			changed = o.reload(o.track(o.stored(name))) || changed
		}
	}
	return changed
}

func (o *OwnLevels) stored(name string) Source {
	source := Source{Name: o.Store.Locate(name), Open: func() (io.ReadCloser, error) {
		data, err := o.Store.Read(name)
		return io.NopCloser(bytes.NewReader(data)), err
	}}
	if o.KeepsCopies {
		source.Name = name
	}
	return source
}

func (o *OwnLevels) track(source Source) *levelFile {
	if o.files == nil {
		o.files = map[string]*levelFile{}
	}
	if o.files[source.Name] == nil {
		o.files[source.Name] = &levelFile{}
	}
	file := o.files[source.Name]
	file.source = source
	return file
}

// reload reports whether the file has changed. If it now has a fault, the last
// sound version stays in the catalog.
func (o *OwnLevels) reload(file *levelFile) (changed bool) {
	if file.source.Once {
		return false
	}
	read, err := file.source.Read(Level)
	switch {
	case file.data != nil && (err != nil || bytes.Equal(read.Data, file.data)):
		return false // an editor may replace a file in two steps
	case err != nil:
		file.data, file.fault = []byte{}, err
	default:
		o.parse(file, read.Data)
	}
	return true
}

func (o *OwnLevels) parse(file *levelFile, data []byte) {
	parsed, err := o.Catalog.Add(file.source.Name, data)
	file.data, file.fault = append([]byte{}, data...), err
	if err == nil {
		file.levels = parsed
	}
}

// Add loads a level from anywhere. With a level, an error says that no copy is kept.
func (o *OwnLevels) Add(given File) (*levels.Level, error) {
	file := o.track(given.Source)
	if file.levels == nil || !bytes.Equal(given.Data, file.data) {
		o.parse(file, given.Data)
	}
	if file.fault != nil {
		return nil, file.fault
	}
	if o.KeepsCopies {
		return file.levels[0], o.Store.Write(LevelsFolder+"/"+path.Base(given.Name), given.Data)
	}
	return file.levels[0], nil
}

// Reload returns the new version of a level whose file has been saved again, or
// that version's fault. It returns neither if nothing has changed.
func (o *OwnLevels) Reload(level *levels.Level) (*levels.Level, error) {
	for _, file := range o.files {
		if !slices.Contains(file.levels, level) || !o.reload(file) {
			continue
		}
		if file.fault != nil {
			return nil, file.fault
		}
		same := slices.IndexFunc(file.levels, func(l *levels.Level) bool { return l.ID == level.ID })
		return file.levels[max(same, 0)], nil
	}
	return nil, nil
}

// Faults says what is wrong with each file that does not load.
func (o *OwnLevels) Faults() (faults []string) {
	for _, name := range slices.Sorted(maps.Keys(o.files)) {
		if fault := o.files[name].fault; fault != nil {
			faults = append(faults, fault.Error())
		}
	}
	return faults
}
