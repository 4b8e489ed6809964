package library

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
)

// A Maps is the player's maps. Any goroutine may use it, except where a method changes the
// catalog. The methods that take a monitor, and [Maps.Save], are slow.
type Maps struct {
	catalog *levels.Catalog
	store   store.Store
	files   store.LargeFiles

	mutex sync.Mutex // guards the rest, and is never held over slow work
	known map[uint64]*known
	// parsed holds the few that were used last, the latest first.
	parsed      []*maps.Map
	troubles    map[string]trouble // by the name of the file
	scanned     bool
	unpublished bool
}

// known is all that there is to say of one map, which may since have been removed.
type known struct {
	// record is replaced, never changed.
	record  *record
	unsaved bool
	// spots are in force, and storedSpots what the store held when it was last seen.
	spots, storedSpots []levels.Spot
	// unkept is the .bsp, if it could not be stored.
	unkept []byte
	// levels stand for the map, one for each of its record's stages and rulesets.
	levels []*levels.File
}

func (k *known) isListed() bool {
	return k != nil && k.record != nil && (k.unkept != nil || slices.ContainsFunc(k.record.Homes, func(h home) bool { return !h.Hidden }))
}

// OpenMaps reads the list of maps and no map itself, and makes the shelf the catalog's source of
// them. The shelf works even with an error.
func OpenMaps(catalog *levels.Catalog, s store.Store, files store.LargeFiles) (*Maps, error) {
	shelf := &Maps{catalog: catalog, store: s, files: files, known: map[uint64]*known{}, troubles: map[string]trouble{}}
	catalog.Maps = shelf
	err := shelf.Refresh()
	shelf.Publish()
	return shelf, err
}

// at returns what is known of a map, which may be nothing yet. The mutex is held.
func (s *Maps) at(hash uint64) *known {
	if s.known[hash] == nil {
		s.known[hash] = &known{}
	}
	return s.known[hash]
}

// edit changes a copy of a map's record, and puts that in its place. The mutex is held.
func (s *Maps) edit(k *known, change func(*record)) {
	edited := *k.record
	edited.Homes = slices.Clone(edited.Homes)
	change(&edited)
	k.record, k.unsaved, s.unpublished = &edited, true, true
}

// Publish brings the catalog up to date, and reports whether anything has changed.
func (s *Maps) Publish() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.unpublished {
		return false
	}
	var all []*levels.File
	for _, k := range s.listed() {
		all = append(all, k.levels...)
	}
	s.catalog.SetOfMaps(all)
	s.unpublished = false
	return true
}

// listed returns the maps that are there, by name. The mutex is held.
func (s *Maps) listed() (list []*known) {
	for _, k := range s.known {
		if k.isListed() {
			list = append(list, k)
		}
	}
	slices.SortFunc(list, func(a, b *known) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.record.Name), strings.ToLower(b.record.Name)), cmp.Compare(a.record.Hash, b.record.Hash))
	})
	return list
}

// An MapEntry describes one of the player's maps.
type MapEntry struct {
	Hash uint64
	// Title is the maker's, or else the name.
	Name, Title string
	Quake3      bool
	// NoDoors is the player's choice, and Asked says that they have been told what does not work.
	NoDoors, Asked bool
	// Unkept says that it lasts only until the game ends.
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

func (k *known) entry() MapEntry {
	r := k.record
	e := MapEntry{Hash: uint64(r.Hash), Name: r.Name, Title: r.title(), Quake3: r.Quake3, NoDoors: r.NoDoors, Asked: r.Asked, Unkept: k.unkept != nil}
	for _, h := range r.Homes {
		if !h.Hidden && !isKeptName(h.File, e.Hash) {
			e.OwnFile = h.File
		}
	}
	return e
}

// Entries lists the maps by name.
func (s *Maps) Entries() (entries []MapEntry) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, k := range s.listed() {
		entries = append(entries, k.entry())
	}
	return entries
}

// Entry describes the map with a hash, and reports whether it is there. One that has been
// removed still has its name and title.
func (s *Maps) Entry(hash uint64) (entry MapEntry, listed bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	k := s.known[hash]
	if k == nil || k.record == nil {
		return MapEntry{}, false
	}
	return k.entry(), k.isListed()
}

// Named returns the latest of a game's maps with a name, in any letter case.
func (s *Maps) Named(name string, quake3 bool) (hash uint64, found bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	latest := -1
	for _, k := range s.known {
		if k.isListed() && k.record.Quake3 == quake3 && k.record.isCalled(name) && k.record.Order > latest {
			hash, found, latest = uint64(k.record.Hash), true, k.record.Order
		}
	}
	return hash, found
}

// LevelOf returns the level that stands for a whole map, with or without doors as the player has
// chosen, or nil. For a ruleset of the other game it returns that of the map's first.
func (s *Maps) LevelOf(hash uint64, ruleset movement.Ruleset) (best *levels.File) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	k := s.known[hash]
	if !k.isListed() {
		return nil
	}
	if len(k.levels) > 0 && !slices.ContainsFunc(k.levels, func(l *levels.File) bool { return l.Ruleset == ruleset }) {
		ruleset = k.levels[0].Ruleset
	}
	for _, level := range k.levels {
		if level.Ruleset == ruleset && (best == nil || level.Map.NoDoors == k.record.NoDoors) {
			best = level
		}
	}
	return best
}

// Levels lists all that stand for a whole map: one for each ruleset, and another without its doors if it has any.
func (s *Maps) Levels(hash uint64) []*levels.File {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if k := s.known[hash]; k.isListed() {
		return k.levels
	}
	return nil
}

// SetDoors keeps the player's choice, and that they have been asked, for [Maps.Save] to store.
func (s *Maps) SetDoors(hash uint64, noDoors bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if k := s.known[hash]; k.isListed() {
		s.edit(k, func(r *record) { r.NoDoors, r.Asked = noDoors, true })
	}
}

// Where says where the maps are kept.
func (s *Maps) Where() string { return s.files.Where() }

// Save stores what has changed, and takes in what other windows have stored. What cannot be
// written is tried again next time. It may be called only once at a time.
func (s *Maps) Save() error { return cmp.Or(s.saveSpots(), s.saveIndex()) }

// Refresh only takes in what other windows have stored. It must not run beside [Maps.Save].
func (s *Maps) Refresh() error {
	s.readAllSpots()
	_, _, err := s.readIndex()
	return err
}

// MapsFolder holds the maps in the data folder.
const MapsFolder = "maps"
