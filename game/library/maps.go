package library

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

// MapsFolder holds the maps in the data folder.
const MapsFolder = "maps"

// Maps keeps a catalog in step with the player's maps. Any goroutine may use it, except where a
// method changes the catalog. The methods that take a monitor, and [Maps.Save], are slow.
type Maps struct {
	catalog    *levels.Catalog
	store      store.Store
	files      store.LargeFiles
	spots      *savedSpots
	companions *companions
	parsed     parsedMaps

	mutex       sync.Mutex // guards the rest, and is never held over slow work
	byHash      map[uint64]*mapState
	troubles    map[string]trouble   // by the name of the file
	unusable    map[*companion]error // files of entities that make no map
	scanned     bool
	unpublished bool // the catalog is out of date
}

// A mapState is what is known of one map, which may since have been removed.
type mapState struct {
	// record is replaced, never changed.
	record  *record
	unsaved bool
	// unkept is the .bsp, if it could not be stored.
	unkept []byte
	// levels stand for the map, one for each of its record's stages and rulesets. They have the
	// saved spots in spots.
	levels []*levels.File
	spots  []levels.Spot
	// races were made of the record racesOf, and of routeFiles.
	races      []*levels.File
	racesOf    *record
	routeFiles []*companion
	// isUnreadable says that it could not be described again.
	isUnreadable bool
}

func (state *mapState) isListed() bool {
	return state != nil && state.record != nil && (state.unkept != nil || slices.ContainsFunc(state.record.Locations, func(loc location) bool { return !loc.Hidden }))
}

// OpenMaps reads the list of maps the saved spots and the files of routes from s, and no map itself: those are in
// files. It makes the result catalog's source of maps. That works even with an error.
func OpenMaps(catalog *levels.Catalog, s store.Store, files store.LargeFiles) (*Maps, error) {
	lib := &Maps{
		catalog: catalog, store: s, files: files, spots: newSavedSpots(s), companions: newCompanions(s),
		byHash: map[uint64]*mapState{}, troubles: map[string]trouble{}, unusable: map[*companion]error{},
	}
	catalog.Maps = lib
	err := lib.Refresh()
	lib.Publish()
	return lib, err
}

// stateOf returns what is known of the map with hash, which may be nothing yet. The mutex is held.
func (lib *Maps) stateOf(hash uint64) *mapState {
	if lib.byHash[hash] == nil {
		lib.byHash[hash] = &mapState{}
	}
	return lib.byHash[hash]
}

// edit replaces state's record with a copy that change has been applied to. The mutex is held.
func (lib *Maps) edit(state *mapState, change func(*record)) {
	edited := *state.record
	edited.Locations = slices.Clone(edited.Locations)
	change(&edited)
	state.record, state.unsaved, lib.unpublished = &edited, true, true
}

// Publish brings the catalog up to date, and reports whether anything has changed.
func (lib *Maps) Publish() bool {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if !lib.unpublished {
		return false
	}
	var all []*levels.File
	for _, state := range lib.listed() {
		lib.updateRaces(state)
		all = append(append(all, state.levels...), state.races...)
	}
	lib.catalog.SetWholeMaps(all)
	lib.unpublished = false
	return true
}

// listed returns the maps that are there, by name. The mutex is held.
func (lib *Maps) listed() (list []*mapState) {
	for _, state := range lib.byHash {
		if state.isListed() {
			list = append(list, state)
		}
	}
	slices.SortFunc(list, func(a, b *mapState) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.record.Name), strings.ToLower(b.record.Name)), cmp.Compare(a.record.Hash, b.record.Hash))
	})
	return list
}

// A MapEntry describes one of the player's maps.
type MapEntry struct {
	Hash uint64
	// Title is the maker's, or else the name.
	Name, Title string
	Quake3      bool
	// NoDoors is the player's choice, and Asked says that they have been told what does not work.
	NoDoors, Asked bool
	// Unkept says that it has not been stored, so it may last only until the game ends.
	Unkept bool
	// OwnFile names a file that the player put in the folder themselves, which holds it, or is "".
	OwnFile string
}

// Game names the map's game.
func (e MapEntry) Game() string {
	if e.Quake3 {
		return "Quake III"
	}
	return "Quake"
}

func (state *mapState) entry() MapEntry {
	r := state.record
	e := MapEntry{Hash: uint64(r.Hash), Name: r.Name, Title: r.title(), Quake3: r.Quake3, NoDoors: r.NoDoors, Asked: r.Asked, Unkept: state.unkept != nil}
	for _, loc := range r.Locations {
		if !loc.Hidden && !isKeptName(loc.File, e.Hash) {
			e.OwnFile = loc.File
		}
	}
	return e
}

// Entries lists the maps by name.
func (lib *Maps) Entries() (entries []MapEntry) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for _, state := range lib.listed() {
		entries = append(entries, state.entry())
	}
	return entries
}

// Entry describes the map with hash, and reports whether the player has it. One that has been
// removed still has its name and title.
func (lib *Maps) Entry(hash uint64) (entry MapEntry, listed bool) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	state := lib.byHash[hash]
	if state == nil || state.record == nil {
		return MapEntry{}, false
	}
	return state.entry(), state.isListed()
}

// Named returns the hash of the latest map called name, in any letter case. quake3 says which
// game's.
func (lib *Maps) Named(name string, quake3 bool) (hash uint64, found bool) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	r := lib.latest(func(r *record) bool { return r.Quake3 == quake3 && r.isCalled(name) })
	if r == nil {
		return 0, false
	}
	return uint64(cmp.Or(lib.replacementOf(r), r).Hash), true
}

// latest returns the record of the map that was added last of those listed that are wanted, or nil. The mutex is held.
func (lib *Maps) latest(wanted func(*record) bool) (latest *record) {
	for _, state := range lib.byHash {
		if state.isListed() && wanted(state.record) && (latest == nil || state.record.Order > latest.Order) {
			latest = state.record
		}
	}
	return latest
}

// LevelOf returns the level that stands for the whole map with hash in ruleset, with or without
// doors as the player has chosen, or nil. If ruleset is of the other game, it takes the map's
// first.
func (lib *Maps) LevelOf(hash uint64, ruleset movement.Ruleset) (best *levels.File) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	state := lib.byHash[hash]
	if !state.isListed() {
		return nil
	}
	if len(state.levels) > 0 && !slices.ContainsFunc(state.levels, func(l *levels.File) bool { return l.Ruleset == ruleset }) {
		ruleset = state.levels[0].Ruleset
	}
	for _, level := range state.levels {
		if level.Ruleset == ruleset && (best == nil || level.Map.NoDoors == state.record.NoDoors) {
			best = level
		}
	}
	return best
}

// Levels lists all the levels that stand for the whole map with hash: one for each ruleset, and
// another without its doors if it has any.
func (lib *Maps) Levels(hash uint64) []*levels.File {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; state.isListed() {
		return state.levels
	}
	return nil
}

// SetDoors notes the player's choice of noDoors for the map with hash, and that they have been
// asked, for [Maps.Save] to store.
func (lib *Maps) SetDoors(hash uint64, noDoors bool) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; state.isListed() {
		lib.edit(state, func(r *record) { r.NoDoors, r.Asked = noDoors, true })
	}
}

// SetRuleset notes that the player has chosen ruleset for the map with hash, for [Maps.Save] to store.
func (lib *Maps) SetRuleset(hash uint64, ruleset movement.Ruleset) {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; state.isListed() {
		lib.edit(state, func(r *record) { r.Ruleset = ruleset.String() })
	}
}

// SuggestRuleset is [Maps.SetRuleset] unless the map already has one. It reports whether it set ruleset.
func (lib *Maps) SuggestRuleset(hash uint64, ruleset movement.Ruleset) bool {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	state := lib.byHash[hash]
	if !state.isListed() || state.record.Ruleset != "" {
		return false
	}
	lib.edit(state, func(r *record) { r.Ruleset = ruleset.String() })
	return true
}

// RulesetOf returns the ruleset that the player has chosen for the map with hash, or else QuakeWorld if it has a KTX race, or
// else usual.
func (lib *Maps) RulesetOf(hash uint64, usual movement.Ruleset) movement.Ruleset {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	if state := lib.byHash[hash]; state.isListed() {
		if chosen, err := movement.ParseRuleset(state.record.Ruleset); err == nil {
			return chosen
		} else if len(state.races) > 0 && state.races[0].Race != nil {
			return movement.QuakeWorld
		}
	}
	return usual
}

// Where says where the maps are kept.
func (lib *Maps) Where() string { return lib.files.Where() }

// Spots returns the spots that the player has saved on the map with hash.
func (lib *Maps) Spots(hash uint64) []levels.Spot { return lib.spots.on(hash) }

// SetSpots replaces the saved spots on the map with hash, and leaves out any that no level could
// hold. It changes the catalog at once, and [Maps.Save] stores them.
func (lib *Maps) SetSpots(hash uint64, spots []levels.Spot) {
	lib.spots.set(hash, spots)
	lib.applySpots()
	lib.Publish()
}

// applySpots makes the levels again of each map whose saved spots have changed.
func (lib *Maps) applySpots() {
	lib.mutex.Lock()
	defer lib.mutex.Unlock()
	for hash, spots := range lib.spots.all() {
		state := lib.stateOf(hash)
		if slices.Equal(spots, state.spots) {
			continue
		}
		state.spots, lib.unpublished = spots, true
		if state.isListed() {
			made, _ := state.record.levels(spots) // the record has made levels before, and the spots are sound
			state.setLevels(made)
		}
	}
}

// Save implements [store.Saver], and takes in what other windows have stored. It may be called only once at a time.
func (lib *Maps) Save() error {
	spotsErr := lib.spots.save()
	lib.applySpots()
	return store.Gravest(spotsErr, lib.companions.save(), lib.saveUnkept(), lib.saveIndex())
}

// Refresh only takes in what other windows have stored. It must not run beside [Maps.Save].
func (lib *Maps) Refresh() error {
	if lib.companions.refresh() {
		lib.mutex.Lock()
		lib.unpublished = true
		lib.mutex.Unlock()
	}
	lib.spots.refresh()
	lib.applySpots()
	data, err := store.Peek(lib.store, indexFile)
	if err != nil && !errors.Is(err, store.ErrBlocked) {
		return fmt.Errorf("the list of maps cannot be read: %w", err)
	}
	_ = lib.mergeIndex(data) // saving sets a damaged one aside
	return nil
}
