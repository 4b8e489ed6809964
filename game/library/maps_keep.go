package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// mostParsed is how many maps stay in memory.
const mostParsed = 3

// keptName is that of the file in which the game keeps a map.
func keptName(name string, hash uint64) string { return plainName(name) + keptSuffix(hash) + ".bsp" }

func keptSuffix(hash uint64) string { return fmt.Sprintf("-%016x", hash) }
func isKeptName(file string, hash uint64) bool {
	return strings.HasSuffix(file, keptSuffix(hash)+".bsp")
}

// An Unkept is the error for a map that has been added, but could not be stored.
type Unkept struct {
	Name  string
	Cause error
}

func (u *Unkept) Error() string {
	return fmt.Sprintf("the map %s is not kept, and lasts only until you leave the game: %v", u.Name, u.Cause)
}

// Add takes in one of a file's maps, and returns its hash. After an [*Unkept] it can be played all the same.
func (s *Maps) Add(file *intake.MapFile, name string, monitor slow.Monitor) (uint64, error) {
	data, err := file.Bytes(name)
	if err != nil {
		return 0, err
	}
	r, m, called, err := s.examine(name, data, monitor)
	if err != nil {
		return 0, file.Fault(name, err)
	}
	s.remember(m)
	kept := home{File: keptName(m.Name, m.Hash)}
	kept.Member = strings.TrimSuffix(kept.File, ".bsp")
	if err := s.files.Write(kept.File, data); err != nil {
		if entry, listed := s.Entry(m.Hash); !listed || entry.Unkept {
			s.enter(r, called, nil, data)
			return m.Hash, &Unkept{m.Name, err}
		}
		return m.Hash, nil
	}
	stamps, _ := s.files.List() // with no stamp, the next scan reads the file again
	kept.Stamp = stamps[kept.File]
	s.enter(r, called, &kept, nil)
	return m.Hash, nil
}

// examine reads a map under the name that it first had here, on which its IDs depend, and in Quake its
// gravity. It also returns what the map is called now: a file that the game named has the hash after that.
func (s *Maps) examine(name string, data []byte, monitor slow.Monitor) (r *record, m *maps.Map, called string, err error) {
	hash := maps.HashOf(data)
	called = strings.TrimSuffix(name, keptSuffix(hash))
	entry, _ := s.Entry(hash)
	if m, err = maps.Parse(cmp.Or(entry.Name, called), data, monitor); err == nil {
		r, err = describe(m, monitor)
	}
	if err == nil {
		_, err = r.levels(nil)
	}
	return r, m, called, err
}

// enter lists a map that has just been described. It is in a file, or else only in memory.
func (s *Maps) enter(fresh *record, alias string, at *home, unkept []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	k := s.at(uint64(fresh.Hash))
	if old := k.record; old != nil {
		fresh.Aliases, fresh.NoDoors, fresh.Asked, fresh.Homes = old.Aliases, old.NoDoors, old.Asked, old.Homes
	}
	k.record, k.unkept = fresh, unkept
	s.edit(k, func(r *record) {
		for _, other := range s.known {
			if other.record != nil {
				r.Order = max(r.Order, other.record.Order+1)
			}
		}
		if !r.isCalled(alias) {
			r.Aliases = append(slices.Clip(r.Aliases), alias)
		}
		if at != nil {
			r.Homes = append(slices.DeleteFunc(r.Homes, func(h home) bool { return h.File == at.File && h.Member == at.Member }), *at)
		}
	})
	made, _ := k.record.levels(k.spots) // the caller has tried the record, and the spots are sound
	k.setLevels(made)
}

// Remove takes a map off the shelf, and returns the slow work of deleting the game's copy. A file
// that the player put in the folder stays, and so do their spots and results.
func (s *Maps) Remove(hash uint64) (deleteCopy func() error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var copies []home
	if k := s.known[hash]; k.isListed() {
		k.unkept = nil
		s.edit(k, func(r *record) {
			for i := range r.Homes {
				r.Homes[i].Hidden = true
				if isKeptName(r.Homes[i].File, hash) {
					copies = append(copies, r.Homes[i])
				}
			}
		})
	}
	s.parsed = slices.DeleteFunc(s.parsed, func(m *maps.Map) bool { return m.Hash == hash })
	return func() error {
		for _, h := range copies {
			if err := s.files.Remove(h.File); err != nil {
				return fmt.Errorf("the map's file is not deleted: %w", err)
			}
			s.forget(hash, h)
		}
		return nil
	}
}

// forget notes that a file no longer holds a map.
func (s *Maps) forget(hash uint64, gone home) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if k := s.known[hash]; slices.Contains(k.record.Homes, gone) {
		s.edit(k, func(r *record) {
			if r.Homes = slices.DeleteFunc(r.Homes, func(h home) bool { return h == gone }); len(r.Homes) == 0 && k.unkept == nil {
				r.Homes, r.Stages = nil, nil
			}
		})
	}
}

// missing returns why a level that names a map cannot be played, or nil if the map is there.
func (s *Maps) missing(ref levels.MapRef) *levels.MissingMap {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.known[ref.Hash].isListed() {
		return nil
	}
	missing := &levels.MissingMap{MapRef: ref}
	for _, k := range s.known {
		missing.Different = missing.Different || k.isListed() && k.record.isCalled(ref.Name)
	}
	return missing
}

// FindMap implements [levels.MapSource].
func (s *Maps) FindMap(ref levels.MapRef, monitor slow.Monitor) (*maps.Map, error) {
	m, err := s.load(ref, monitor)
	if err != nil {
		return nil, err
	}
	return s.remember(m), nil
}

func (s *Maps) load(ref levels.MapRef, monitor slow.Monitor) (*maps.Map, error) {
	if s.missing(ref) != nil && !s.hasScanned() {
		_ = s.Scan(monitor) // whatever cannot be listed is missing
		if err := monitor.Report(0); err != nil {
			return nil, err
		}
	}
	if missing := s.missing(ref); missing != nil {
		return nil, missing
	}
	s.mutex.Lock()
	k, parsed := *s.known[ref.Hash], s.findParsed(ref.Hash)
	s.mutex.Unlock()
	if parsed != nil {
		return parsed, nil
	}
	if k.unkept != nil {
		return maps.Parse(k.record.Name, k.unkept, monitor)
	}
	var fault error
	for _, h := range k.record.Homes {
		data, err := s.read(h, monitor)
		if err == nil && maps.HashOf(data) == ref.Hash {
			return maps.Parse(k.record.Name, data, monitor)
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			s.forget(ref.Hash, h)
		} else {
			fault = cmp.Or(fault, err)
		}
	}
	if fault != nil {
		return nil, fmt.Errorf("the map %q cannot be read: %w", k.record.Name, fault)
	}
	return nil, &levels.MissingMap{MapRef: ref}
}

func (s *Maps) open(name string, monitor slow.Monitor) (*intake.MapFile, error) {
	source := intake.Source{Name: name, Open: func() (io.ReadCloser, error) { return s.files.Open(name) }}
	return intake.File{Source: source, Kind: intake.Map}.OpenMaps(monitor)
}

func (s *Maps) read(h home, monitor slow.Monitor) ([]byte, error) {
	file, err := s.open(h.File, monitor)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if names := file.Names(); len(names) == 1 {
		return file.Bytes(names[0])
	}
	return file.Bytes(h.Member)
}

// findParsed may return nil. The mutex is held.
func (s *Maps) findParsed(hash uint64) *maps.Map {
	if i := slices.IndexFunc(s.parsed, func(m *maps.Map) bool { return m.Hash == hash }); i >= 0 {
		return s.parsed[i]
	}
	return nil
}

// remember keeps a map in memory, and returns it, or the copy that was there already.
func (s *Maps) remember(m *maps.Map) *maps.Map {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	m = cmp.Or(s.findParsed(m.Hash), m)
	others := slices.DeleteFunc(s.parsed, func(other *maps.Map) bool { return other == m })
	s.parsed = append([]*maps.Map{m}, others[:min(len(others), mostParsed-1)]...)
	return m
}
