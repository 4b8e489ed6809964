package library

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// A trouble says why a file in the folder, or part of it, is not listed.
type trouble struct {
	stamp string
	err   error
}

// Troubles lists what is wrong with files in the folder.
func (lib *Maps) Troubles() (lines []string) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(lib.troubles)) {
		faults = append(faults, lib.troubles[name].err)
	}
	for _, c := range lib.companions.all() {
		faults = append(faults, c.fault, lib.unusable[c])
	}
	if err := errors.Join(faults...); err != nil {
		for line := range strings.Lines(err.Error()) {
			lines = append(lines, textfile.Plain(strings.TrimSpace(line), 300))
		}
	}
	return lines
}

func (lib *Maps) hasScanned() bool {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	return lib.scanned
}

// Scan brings the list into line with the folder. It reads only the files that are new or have
// changed. If monitor stops it, it returns that error and blames no file.
func (lib *Maps) Scan(monitor slow.Monitor) error {
	// A map that is added during the scan is not among these, and so is not taken for gone.
	before := lib.locations()
	stamps, err := lib.files.List()
	if err != nil {
		return fmt.Errorf("the maps cannot be listed: %w", err)
	}
	current := map[string]bool{}
	for loc := range before {
		stamp, listed := stamps[loc.File]
		current[loc.File] = current[loc.File] || listed && stamp == loc.Stamp
	}
	lib.mutex.Lock()
	for name, t := range lib.troubles {
		if stamp, listed := stamps[name]; listed && stamp == t.stamp {
			current[name] = true
		} else {
			delete(lib.troubles, name)
			lib.unpublished = true
		}
	}
	lib.mutex.Unlock()

	for _, name := range slices.Sorted(maps.Keys(stamps)) {
		if current[name] || !slices.Contains([]string{".bsp", ".pak", ".pk3"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		err := lib.scanFile(name, stamps[name], monitor)
		if stop := monitor.Report(0); stop != nil {
			return stop // which is no fault of the file's
		} else if err != nil {
			lib.mutex.Lock()
			lib.troubles[name], lib.unpublished = trouble{stamps[name], err}, true
			lib.mutex.Unlock()
		}
	}
	lib.describeAgain(monitor)
	lib.ApplyEntities(monitor)
	if stop := monitor.Report(1); stop != nil {
		return stop
	}
	for loc, hash := range before {
		if stamp, listed := stamps[loc.File]; !listed || stamp != loc.Stamp {
			lib.forget(hash, loc)
		}
	}
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	lib.scanned = true
	return nil
}

// describeAgain reads once more each map that was listed under an earlier edition, which knew less of it.
func (lib *Maps) describeAgain(monitor slow.Monitor) {
	lib.mutex.Lock()
	stale := slices.DeleteFunc(lib.listed(), func(state *mapState) bool { return state.record.Edition >= edition.Newest || state.isUnreadable })
	lib.mutex.Unlock()
	for _, state := range stale {
		lib.mutex.Lock()
		ref := levels.MapRef{Name: state.record.Name, Hash: uint64(state.record.Hash)}
		lib.mutex.Unlock()
		var fresh *record
		data, err := lib.bytesOf(ref, monitor)
		if err == nil {
			fresh, _, _, err = lib.examine(ref.Name, data, monitor)
		}
		if monitor.Report(0) != nil {
			return
		}
		lib.mutex.Lock()
		if state.isUnreadable = err != nil; err == nil { // playing it says what is wrong
			lib.edit(state, func(r *record) { r.describeAs(fresh) })
			made, _ := state.record.levels(state.spots) // examining it has tried that
			state.setLevels(made)
		}
		lib.mutex.Unlock()
	}
}

// locations returns the hash of the map at each known location.
func (lib *Maps) locations() map[location]uint64 {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	hashes := map[location]uint64{}
	for hash, state := range lib.byHash {
		if state.record != nil {
			for _, loc := range state.record.Locations {
				hashes[loc] = hash
			}
		}
	}
	return hashes
}

// scanFile lists the maps in the file called name, which has stamp. It lists them all at once, or a
// game that ended half way would never list the rest.
func (lib *Maps) scanFile(name, stamp string, monitor slow.Monitor) error {
	file, err := lib.open(name, monitor)
	if err != nil {
		return err
	}
	defer file.Close()
	var registrations []func()
	var faults []error
	for _, member := range file.Names() {
		data, err := file.Bytes(member)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		r, _, called, err := lib.examine(member, data, monitor)
		if err != nil {
			faults = append(faults, file.Fault(member, err))
			continue
		}
		registrations = append(registrations, func() { lib.register(r, called, &location{File: name, Stamp: stamp, Member: member}, nil) })
	}
	if err := monitor.Report(1); err != nil {
		return err
	}
	for _, register := range registrations {
		register()
	}
	return errors.Join(faults...)
}
