package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
)

// The index spares reading every map at each launch. Apart from the player's choices of doors, ruleset and race,
// all that it says can be worked out again from the maps.
const (
	indexFile   = "maps.json"
	indexFormat = 1
)

type index struct {
	Format int       `json:"format"`
	Maps   []*record `json:"maps"`
}

// A record is what the index says of a map. It outlives the map, so that the map comes back under
// the same name, and so with its results.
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
	// Ruleset is the name of the one that the player last chose for this map, or "".
	Ruleset string `json:"ruleset,omitempty"`
	// Chosen is the [MapID.Way] of the race that the player last chose, or freePlay, or "".
	Chosen    string     `json:"chosen,omitempty"`
	Locations []location `json:"files,omitempty"`
	// Made is nil unless the game made the map from a .ent.
	Made *origin `json:"made,omitempty"`

	// Edition is that under which the rest was worked out, or 0 for the first.
	Edition  edition.Edition `json:"edition,omitempty"`
	Stages   []stage         `json:"stages,omitempty"`
	FastCaps []stage         `json:"fast_caps,omitempty"`
	Routes   []maps.Route    `json:"routes,omitempty"`
}

// An origin is the .bsp, and the text of the .ent, that a map was made of.
type origin struct {
	Map      hexHash `json:"map"`
	Entities hexHash `json:"entities"`
}

// describeAs takes from fresh all that was worked out from the map itself.
func (r *record) describeAs(fresh *record) {
	r.Name, r.Title, r.Quake3, r.Gravity = fresh.Name, fresh.Title, fresh.Quake3, fresh.Gravity
	r.Edition, r.Stages, r.FastCaps, r.Routes = fresh.Edition, fresh.Stages, fresh.FastCaps, fresh.Routes
}

// A location is a file that holds a map.
type location struct {
	File   string `json:"file"`
	Stamp  string `json:"stamp,omitempty"`
	Member string `json:"member"` // what the file calls the map
	// Hidden says that the player has removed the map, and the file is still there.
	Hidden bool `json:"hidden,omitempty"`
}

// A hexHash is written as text, since JSON's numbers are too short for it.
type hexHash uint64

func (loc hexHash) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(loc)), nil }

func (loc *hexHash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*loc = hexHash(n)
	return err
}

func (r *record) title() string {
	const longest, mark = 40, " (.ent)"
	if r.Made != nil {
		return strings.TrimSpace(textfile.Plain(cmp.Or(r.Title, r.Name), longest-len(mark))) + mark
	}
	return cmp.Or(strings.TrimSpace(textfile.Plain(r.Title, longest)), r.Name)
}

func (r *record) isCalled(name string) bool {
	same := func(own string) bool { return strings.EqualFold(plainName(own), plainName(name)) }
	return same(r.Name) || slices.ContainsFunc(r.Aliases, same)
}

// mergeIndex takes in the records of data, the stored index, except of maps that have been changed here since.
func (lib *Maps) mergeIndex(data []byte) error {
	if data == nil {
		return nil
	}
	var stored index
	if err := decodeJSON(data, indexFormat, &stored); err != nil {
		return err
	}
	var fault error
	for _, r := range stored.Maps {
		if r == nil || !lib.acceptRecord(r) {
			fault = errDamaged
		}
	}
	return fault
}

// acceptRecord takes in r, a stored record, unless its map has been changed here since. It reports
// whether r is sound.
func (lib *Maps) acceptRecord(r *record) bool {
	r.Name = textfile.Plain(r.Name, maps.LongestName)
	lib.mutex.Lock()
	state := lib.stateOf(uint64(r.Hash))
	old, spots, settled := state.record, state.spots, state.unsaved || state.unkept != nil || reflect.DeepEqual(state.record, r)
	lib.mutex.Unlock()
	if settled {
		return true
	}
	var made []*levels.File
	if len(r.Locations) > 0 {
		var err error
		if made, err = r.levels(spots); err != nil {
			return false
		}
	}
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state.record == old {
		state.record, lib.unpublished = r, true
		state.setLevels(made)
	}
	return true
}

func (lib *Maps) saveIndex() error {
	var all index
	var wasDamaged bool
	err := store.Update(lib.store, indexFile, func(old []byte) ([]byte, error) {
		all = index{Format: indexFormat}
		switch lib.mergeIndex(old) {
		case errNewer:
			return old, nil // the maps are read afresh at each launch
		case errDamaged:
			if _, err := store.SetAside(lib.store, indexFile, old); err != nil {
				return nil, err
			}
			wasDamaged = true
		}
		var changed bool
		if all.Maps, changed = lib.records(); !changed && !wasDamaged {
			return old, nil
		}
		return json.Marshal(all)
	})
	if err != nil && !errors.Is(err, store.ErrBlocked) {
		return fmt.Errorf("the list of maps is not saved: %w", err)
	}
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for _, r := range all.Maps {
		if state := lib.byHash[uint64(r.Hash)]; state.record == r {
			state.unsaved = false
		}
	}
	return nil
}

// records returns every map's record in the index's order, and whether any is unsaved.
func (lib *Maps) records() (all []*record, unsaved bool) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for _, state := range lib.byHash {
		if state.record != nil {
			all, unsaved = append(all, state.record), unsaved || state.unsaved
		}
	}
	slices.SortFunc(all, func(a, b *record) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.Hash, b.Hash)) })
	return all, unsaved
}
