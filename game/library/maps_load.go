package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// missing returns why a level on the map ref cannot be played, or nil if the player has that map.
func (lib *Maps) missing(ref levels.MapRef) *levels.MissingMap {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if lib.byHash[ref.Hash].isListed() {
		return nil
	}
	missing := &levels.MissingMap{MapRef: ref}
	for _, state := range lib.byHash {
		missing.Different = missing.Different || state.isListed() && state.record.isCalled(ref.Name)
	}
	return missing
}

// FindMap implements [levels.MapSource].
func (lib *Maps) FindMap(ref levels.MapRef, monitor slow.Monitor) (*maps.Map, error) {
	m, err := lib.load(ref, monitor)
	if err != nil {
		return nil, err
	}
	return lib.parsed.keep(m), nil
}

func (lib *Maps) load(ref levels.MapRef, monitor slow.Monitor) (*maps.Map, error) {
	if lib.missing(ref) != nil && !lib.hasScanned() {
		_ = lib.Scan(monitor) // whatever cannot be listed is missing
		if err := monitor.Report(0); err != nil {
			return nil, err
		}
	}
	if missing := lib.missing(ref); missing != nil {
		return nil, missing
	}
	if parsed := lib.parsed.find(ref.Hash); parsed != nil {
		return parsed, nil
	}
	data, err := lib.bytesOf(ref, monitor)
	if err != nil {
		return nil, err
	}
	entry, _ := lib.Entry(ref.Hash)
	return maps.Parse(entry.Name, data, monitor)
}

// bytesOf returns the .bsp of the map ref, which has been listed.
func (lib *Maps) bytesOf(ref levels.MapRef, monitor slow.Monitor) ([]byte, error) {
	lib.mutex.Lock()
	state := *lib.byHash[ref.Hash]
	lib.mutex.Unlock()
	if state.unkept != nil {
		return state.unkept, nil
	}
	var fault error
	for _, loc := range state.record.Locations {
		data, err := lib.read(loc, monitor)
		if err == nil && maps.HashOf(data) == ref.Hash {
			return data, nil
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			lib.forget(ref.Hash, loc)
		} else {
			fault = cmp.Or(fault, err)
		}
	}
	if fault != nil {
		return nil, fmt.Errorf("the map %q cannot be read: %w", state.record.Name, fault)
	}
	return nil, &levels.MissingMap{MapRef: ref}
}

func (lib *Maps) open(name string, monitor slow.Monitor) (*intake.MapFile, error) {
	source := intake.Source{Name: name, Open: func() (io.ReadCloser, error) { return lib.files.Open(name) }}
	return intake.File{Source: source, Kind: intake.Map}.OpenMaps(monitor)
}

func (lib *Maps) read(loc location, monitor slow.Monitor) ([]byte, error) {
	file, err := lib.open(loc.File, monitor)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if names := file.Names(); len(names) == 1 {
		return file.Bytes(names[0])
	}
	return file.Bytes(loc.Member)
}
