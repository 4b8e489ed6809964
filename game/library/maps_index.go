package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
)

// The index spares reading every map at each launch. Apart from the player's choice of doors,
// all that it says can be worked out again from the maps.
const (
	indexFile   = "maps.json"
	indexFormat = 1
)

type index struct {
	Format int       `json:"format"`
	Maps   []*record `json:"maps"`
}

// A record outlives its map, so that the map comes back under the same name, and so with its results.
type record struct {
	Hash hexHash `json:"hash"`
	Name string  `json:"name"`
	// Aliases are other names under which the same map was added.
	Aliases []string `json:"aliases,omitempty"`
	Title   string   `json:"title,omitempty"`
	Quake3  bool     `json:"quake3,omitempty"`
	// Order is higher for a map that was added later.
	Order   int     `json:"order"`
	Gravity float64 `json:"gravity"`
	NoDoors bool    `json:"no_doors,omitempty"`
	Asked   bool    `json:"asked,omitempty"`
	Homes   []home  `json:"files,omitempty"`
	Stages  []stage `json:"stages,omitempty"`
}

// A home is a file that holds a map.
type home struct {
	File   string `json:"file"`
	Stamp  string `json:"stamp,omitempty"`
	Member string `json:"member"` // what the file calls the map
	// Hidden says that the player has removed the map, and the file is still there.
	Hidden bool `json:"hidden,omitempty"`
}

// A hexHash is written as text, since JSON's numbers are too short for it.
type hexHash uint64

func (h hexHash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(h)), nil }

func (h *hexHash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*h = hexHash(n)
	return err
}

func (r *record) title() string {
	return cmp.Or(strings.TrimSpace(textfile.Plain(r.Title, 40)), r.Name)
}

func (r *record) isCalled(name string) bool {
	same := func(own string) bool { return strings.EqualFold(plainName(own), plainName(name)) }
	return same(r.Name) || slices.ContainsFunc(r.Aliases, same)
}

// errNewer is for a file that a later release wrote, which is left alone.
var errNewer = errors.New("it is from a newer wishdir")

// A damage is a stored file that makes no sense.
type damage struct{ data []byte }

func (*damage) Error() string { return "it is damaged" }

// readJSON reads a stored file of the given format.
func (s *Maps) readJSON(name string, format int, into any) ([]byte, error) {
	data, err := s.store.Read(name)
	if err != nil {
		return nil, err
	}
	var head struct{ Format int }
	if json.Unmarshal(data, &head) == nil && head.Format > format {
		return nil, errNewer
	}
	if head.Format != format || json.Unmarshal(data, into) != nil {
		return nil, &damage{data}
	}
	return data, nil
}

// readIndex takes in the stored records, except of maps that have been changed here since. It
// returns a damaged index for the caller to set aside, and whether the file may be written.
func (s *Maps) readIndex() (damaged []byte, writable bool, err error) {
	var stored index
	data, err := s.readJSON(indexFile, indexFormat, &stored)
	if broken, is := errors.AsType[*damage](err); is {
		return append([]byte{}, broken.data...), true, nil
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, true, nil
	case errors.Is(err, errNewer), errors.Is(err, store.ErrBlocked):
		return nil, false, nil // the maps are read afresh at each launch
	case err != nil:
		return nil, false, fmt.Errorf("the list of maps cannot be read: %w", err)
	}
	for _, r := range stored.Maps {
		if r == nil || !s.adopt(r) {
			damaged = data
		}
	}
	return damaged, true, nil
}

// adopt reports whether a stored record is sound.
func (s *Maps) adopt(r *record) bool {
	r.Name = textfile.Plain(r.Name, maps.LongestName)
	s.mutex.Lock()
	k := s.at(uint64(r.Hash))
	old, spots, settled := k.record, k.spots, k.unsaved || k.unkept != nil || reflect.DeepEqual(k.record, r)
	s.mutex.Unlock()
	if settled {
		return true
	}
	var made []*levels.File
	if len(r.Homes) > 0 {
		var err error
		if made, err = r.levels(spots); err != nil {
			return false
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if k.record == old {
		k.record, s.unpublished = r, true
		k.setLevels(made)
	}
	return true
}

func (s *Maps) saveIndex() error {
	damaged, writable, err := s.readIndex()
	if !writable {
		return err
	}
	if damaged != nil {
		if _, err := store.SetAside(s.store, indexFile, damaged); err != nil {
			return fmt.Errorf("the list of maps is not saved: %w", err)
		}
	}
	all, changed := index{Format: indexFormat}, damaged != nil
	s.mutex.Lock()
	for _, k := range s.known {
		if k.record != nil {
			all.Maps, changed = append(all.Maps, k.record), changed || k.unsaved
		}
	}
	s.mutex.Unlock()
	if !changed {
		return nil
	}
	slices.SortFunc(all.Maps, func(a, b *record) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Hash, b.Hash)) })
	data, err := json.Marshal(all)
	if err == nil {
		err = s.store.Write(indexFile, data)
	}
	if err != nil {
		return fmt.Errorf("the list of maps is not saved: %w", err)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, r := range all.Maps {
		if k := s.known[uint64(r.Hash)]; k.record == r {
			k.unsaved = false
		}
	}
	return nil
}
