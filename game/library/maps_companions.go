package library

import (
	"errors"
	"fmt"
	"path"
	"slices"

	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// AddCompanions keeps files, each a .route or a .ent, for the maps of their names, and makes the map of each .ent. It returns
// the hashes of those maps, and the files whose maps the player does not have yet. It goes on after a bad file.
func (lib *Maps) AddCompanions(files []intake.File, monitor slow.Monitor) (hashes []uint64, waiting []intake.File, err error) {
	var faults []error
	added := make([]*companion, len(files))
	for i, file := range files {
		c, err := lib.addCompanion(file)
		if err == nil && c.isEntities {
			err = lib.applyEntities(c, true, monitor.Step(i, len(files)))
		}
		if faults = append(faults, err); err == nil {
			added[i] = c
		}
	}
	for i, c := range added {
		if c == nil {
			continue
		}
		if hash, found := lib.Named(c.mapName, false); found {
			hashes = append(hashes, hash)
		} else {
			waiting = append(waiting, files[i])
		}
	}
	return hashes, waiting, errors.Join(faults...)
}

func (lib *Maps) addCompanion(file intake.File) (*companion, error) {
	read, err := file.Read(file.Kind)
	if err != nil {
		return nil, err
	}
	extension := maps.RouteExtension
	if file.Kind == intake.Entities {
		extension = maps.EntityExtension
	}
	mapName, _ := withoutHash(file.Stem()) // it may be the game's own copy, passed on
	c := parseCompanion(keptCompanionName(mapName, extension, read.Data), file.Name, read.Data)
	if c.fault != nil {
		return nil, c.fault
	}
	lib.companions.set(c.file, c)
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	lib.unpublished = true
	return c, nil
}

// ApplyEntities makes the map of each .ent in the folder that has not had one. A fault is among the [Maps.Troubles].
func (lib *Maps) ApplyEntities(monitor slow.Monitor) {
	for _, c := range lib.companions.all() {
		lib.mutex.Lock()
		failed := lib.unusable[c] != nil
		lib.mutex.Unlock()
		if !c.isEntities || failed {
			continue
		}
		if err := lib.applyEntities(c, false, monitor); err != nil && monitor.Report(0) == nil {
			lib.mutex.Lock()
			lib.unusable[c], lib.unpublished = err, true
			lib.mutex.Unlock()
		}
	}
}

// applyEntities adds the map that c, a file of entities, makes of the latest .bsp of its name, if the player has one. Unless
// again is set, it does so only once, so that a map that has been removed stays away.
func (lib *Maps) applyEntities(c *companion, again bool, monitor slow.Monitor) error {
	lib.mutex.Lock()
	base := lib.latest(func(r *record) bool { return !r.Quake3 && r.Made == nil && r.isCalled(maps.BaseName(c.mapName)) })
	var made *origin
	if base != nil {
		made = &origin{base.Hash, hexHash(maps.HashOf([]byte(textfile.Decode(c.data))))}
		for _, state := range lib.byHash {
			if r := state.record; r != nil && r.Made != nil && *r.Made == *made && !again {
				base = nil
			}
		}
	}
	lib.mutex.Unlock()
	if base == nil {
		return nil
	}
	data, err := lib.bytesOf(levels.MapRef{Name: base.Name, Hash: uint64(base.Hash)}, monitor)
	if err == nil {
		_, err = lib.add(c.mapName, maps.WithEntities(data, c.data), made, monitor)
	}
	if err != nil {
		return fmt.Errorf("%s with the entities in %s%s: %w", base.Name, c.mapName, path.Ext(c.file), err)
	}
	return nil
}

// replacementOf returns the record of the map that a .ent of the same name has made of r's, or nil. The mutex is held.
func (lib *Maps) replacementOf(r *record) *record {
	return lib.latest(func(other *record) bool {
		return other.Made != nil && other.Made.Map == r.Hash && r.isCalled(other.Name)
	})
}

// AsOnAServer returns hashes, each once, with any map that a .ent replaces given as its replacement.
func (lib *Maps) AsOnAServer(hashes []uint64) (played []uint64) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for _, hash := range hashes {
		if other := lib.replacementOf(lib.byHash[hash].record); other != nil {
			hash = uint64(other.Hash)
		}
		if !slices.Contains(played, hash) {
			played = append(played, hash)
		}
	}
	return played
}

// KeptRoutes returns a function that removes the file that race came in, if that is the game's copy of one that was dropped,
// and how many routes the file has. Otherwise it returns nil. The removal waits for [Maps.Save].
func (lib *Maps) KeptRoutes(race *levels.File) (remove func(), count int) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for _, c := range lib.byHash[race.Map.Hash].routeFiles {
		if c.isKept && slices.ContainsFunc(c.routes, func(route maps.Route) bool { return routeWay(route) == WayOf(race) }) {
			return func() {
				lib.companions.set(c.file, nil)
				lib.mutex.Lock()
				defer lib.mutex.Unlock()
				lib.unpublished = true
			}, len(c.routes)
		}
	}
	return nil, 0
}
