package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// keptName returns the name of the file in which the game keeps the map with name and hash.
func keptName(name string, hash uint64) string { return plainName(name) + keptSuffix(hash) + ".bsp" }

func keptSuffix(hash uint64) string { return fmt.Sprintf("-%016x", hash) }
func isKeptName(file string, hash uint64) bool {
	return strings.HasSuffix(file, keptSuffix(hash)+".bsp")
}

// Add takes in the map called name from file, and returns its hash. If the map cannot be stored it can be played
// all the same, and [Maps.Save] tries again and reports it.
func (lib *Maps) Add(file *intake.MapFile, name string, monitor slow.Monitor) (uint64, error) {
	data, err := file.Bytes(name)
	if err != nil {
		return 0, err
	}
	hash, err := lib.add(name, data, nil, monitor)
	if err != nil {
		return 0, file.Fault(name, err)
	}
	return hash, nil
}

// add takes in data, the map called name. made is nil unless the game has made it.
func (lib *Maps) add(name string, data []byte, made *origin, monitor slow.Monitor) (uint64, error) {
	r, m, called, err := lib.examine(name, data, monitor)
	if err != nil {
		return 0, err
	}
	r.Made = made
	lib.parsed.keep(m)
	if kept, err := lib.keepCopy(m.Name, m.Hash, data); err == nil {
		lib.register(r, called, &kept, nil)
	} else if entry, listed := lib.Entry(m.Hash); !listed || entry.Unkept {
		lib.register(r, called, nil, data)
	}
	return m.Hash, nil
}

// keepCopy stores data, which is the map with name and hash. The file's name has the hash, so it replaces nothing else.
func (lib *Maps) keepCopy(name string, hash uint64, data []byte) (location, error) {
	kept := location{File: keptName(name, hash)}
	kept.Member = strings.TrimSuffix(kept.File, ".bsp")
	if err := lib.files.Write(kept.File, data); err != nil {
		return kept, &store.Failure{Cause: err}
	}
	stamps, _ := lib.files.List() // with no stamp, the next scan reads the file again
	kept.Stamp = stamps[kept.File]
	return kept, nil
}

// saveUnkept tries again to store the maps that are only in memory.
func (lib *Maps) saveUnkept() (fault error) {
	unkept := map[*mapState]mapState{}
	lib.mutex.Lock()
	for _, state := range lib.byHash {
		if state.unkept != nil {
			unkept[state] = *state
		}
	}
	lib.mutex.Unlock()
	for state, was := range unkept {
		kept, err := lib.keepCopy(was.record.Name, uint64(was.record.Hash), was.unkept)
		if err != nil {
			fault = store.Gravest(fault, fmt.Errorf("the map %s is not kept, and may last only until you leave the game: %w", was.record.Name, err))
			continue
		}
		lib.mutex.Lock()
		kept.Hidden, state.unkept = !state.isListed(), nil // it may have been removed meanwhile
		lib.edit(state, func(r *record) {
			r.Locations = append(slices.DeleteFunc(r.Locations, func(loc location) bool { return loc.File == kept.File }), kept)
		})
		lib.mutex.Unlock()
	}
	return fault
}

// examine parses data, a map now called name, under the name that it first had here. Its IDs depend
// on that, and in Quake its gravity. called is name without the hash that the game adds to a
// file's.
func (lib *Maps) examine(name string, data []byte, monitor slow.Monitor) (r *record, m *maps.Map, called string, err error) {
	hash := maps.HashOf(data)
	called = strings.TrimSuffix(name, keptSuffix(hash))
	entry, _ := lib.Entry(hash)
	if m, err = maps.Parse(cmp.Or(entry.Name, called), data, monitor); err == nil {
		r, err = describe(m, monitor)
	}
	if err == nil {
		_, err = r.levels(nil)
	}
	return r, m, called, err
}

// register lists the map that fresh describes, which is also called alias. It is in the file at, or
// if that is nil, only in the bytes unkept.
func (lib *Maps) register(fresh *record, alias string, at *location, unkept []byte) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	state := lib.stateOf(uint64(fresh.Hash))
	state.record, state.unkept = cmp.Or(state.record, fresh), unkept
	lib.edit(state, func(r *record) {
		r.describeAs(fresh)
		r.Made = cmp.Or(fresh.Made, r.Made)
		for _, other := range lib.byHash {
			if other.record != nil {
				r.Order = max(r.Order, other.record.Order+1)
			}
		}
		if !r.isCalled(alias) {
			r.Aliases = append(slices.Clip(r.Aliases), alias)
		}
		if at != nil {
			r.Locations = append(slices.DeleteFunc(r.Locations, func(loc location) bool { return loc.File == at.File && loc.Member == at.Member }), *at)
		}
	})
	made, _ := state.record.levels(state.spots) // the caller has tried the record, and the spots are sound
	state.setLevels(made)
}

// Remove takes the map with hash off the list, and returns the slow work of deleting the game's
// copy. A file that the player put in the folder stays, and so do their spots and results.
func (lib *Maps) Remove(hash uint64) (deleteCopy func() error) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	var copies []location
	if state := lib.byHash[hash]; state.isListed() {
		state.unkept = nil
		lib.edit(state, func(r *record) {
			for i := range r.Locations {
				r.Locations[i].Hidden = true
				if isKeptName(r.Locations[i].File, hash) {
					copies = append(copies, r.Locations[i])
				}
			}
		})
	}
	lib.parsed.drop(hash)
	return func() error {
		for _, loc := range copies {
			if err := lib.files.Remove(loc.File); err != nil {
				return fmt.Errorf("the map's file is not deleted: %w", err)
			}
			lib.forget(hash, loc)
		}
		return nil
	}
}

// forget notes that the file gone no longer holds the map with hash.
func (lib *Maps) forget(hash uint64, gone location) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; slices.Contains(state.record.Locations, gone) {
		lib.edit(state, func(r *record) {
			if r.Locations = slices.DeleteFunc(r.Locations, func(loc location) bool { return loc == gone }); len(r.Locations) == 0 && state.unkept == nil {
				r.Locations, r.Stages, r.FastCaps, r.Routes = nil, nil, nil, nil
			}
		})
	}
}
