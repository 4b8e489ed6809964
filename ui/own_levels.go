package ui

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"wishdir/levels"
)

const levelsFolder = "levels"

// ownLevels keeps the catalog in step with the player's level files.
type ownLevels struct {
	app      *app
	files    map[string]*levelFile
	lastPoll float64
}

type levelFile struct {
	givenFile
	data   []byte
	levels []*levels.Level
	fault  error
}

// scan loads the files in the data folder that are new or have changed.
func (o *ownLevels) scan() {
	s := o.app.options.Store
	names, _ := s.List(levelsFolder) // opening the progress reports a store that cannot be read
	for _, name := range names {
		if !strings.EqualFold(path.Ext(name), ".toml") {
			continue
		}
		file := o.track(givenFile{s.Locate(name), func() ([]byte, error) { return s.Read(name) }})
		if o.app.host.traits().browser {
			file.name = name
		}
		o.reload(file)
	}
}

func (o *ownLevels) track(given givenFile) *levelFile {
	if o.files == nil {
		o.files = map[string]*levelFile{}
	}
	if o.files[given.name] == nil {
		o.files[given.name] = &levelFile{}
	}
	file := o.files[given.name]
	file.givenFile = given
	return file
}

// reload reports whether the file has changed. If it now has a fault, the last
// sound version stays in the catalog.
func (o *ownLevels) reload(file *levelFile) (changed bool) {
	data, err := file.read()
	if err != nil && file.data != nil || err == nil && file.data != nil && bytes.Equal(data, file.data) {
		return false // an editor may replace a file in two steps
	}
	o.app.stale, file.data, file.fault = true, append([]byte{}, data...), err
	if err == nil {
		var parsed []*levels.Level
		if parsed, file.fault = o.app.career.Catalog.Add(file.name, data); file.fault == nil {
			file.levels = parsed
		}
	}
	return true
}

// add loads a file from anywhere. A browser cannot read it again, so it keeps a copy.
func (o *ownLevels) add(given givenFile, data []byte) (*levels.Level, error) {
	file := o.track(given)
	if o.reload(file); file.fault != nil {
		return nil, file.fault
	}
	if o.app.host.traits().browser {
		o.app.complain(o.app.options.Store.Write(levelsFolder+"/"+path.Base(given.name), data))
	}
	return file.levels[0], nil
}

func (o *ownLevels) faults() (faults []string) {
	for _, name := range slices.Sorted(maps.Keys(o.files)) {
		if fault := o.files[name].fault; fault != nil {
			faults = append(faults, fault.Error())
		}
	}
	return faults
}

// poll looks for saved changes twice a second: in the level being played, and in
// the whole folder while its list is open.
func (o *ownLevels) poll() {
	a := o.app
	if a.now-o.lastPoll < 0.5 || a.host.traits().browser {
		return
	}
	o.lastPoll = a.now
	if m, ok := a.top().(*menu); ok {
		if list, ok := m.page.(*courses); ok && list.tab == len(a.career.Catalog.Courses) {
			o.scan()
		}
	}
	p, depth := a.playing()
	for _, file := range o.files {
		if p == nil || !slices.Contains(file.levels, p.level) || !o.reload(file) {
			continue
		}
		if a.complain(file.fault); file.fault == nil {
			paused := depth < len(a.screens)-1
			same := slices.IndexFunc(file.levels, func(l *levels.Level) bool { return l.ID == p.level.ID })
			if p = a.enter(file.levels[max(same, 0)]); paused {
				a.push(a.menu(&pause{p}))
			}
			a.notices = nil
			a.notify("Reloaded " + p.level.Title + ".")
		}
	}
}
