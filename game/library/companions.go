package library

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"wishdir/game/store"
	realmaps "wishdir/levels/maps"
	"wishdir/levels/textfile"
)

// A companion is a .route or a .ent file in the folder of maps. It belongs to any map with its name, and does not change.
type companion struct {
	file    string // in the store
	mapName string
	// isKept says that it is the game's own copy of a file that was dropped.
	isKept bool
	data   []byte

	// It has routes, is a file of entities, or has a fault.
	routes     []realmaps.Route
	isEntities bool
	fault      error
}

func isCompanion(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == realmaps.RouteExtension || extension == realmaps.EntityExtension
}

// parseCompanion reads data, which the store has or will have as file. Its fault calls it shownAs.
func parseCompanion(file, shownAs string, data []byte) *companion {
	c := &companion{file: file, data: data}
	c.mapName, c.isKept = withoutHash(stem(path.Base(file)))
	if strings.EqualFold(path.Ext(file), realmaps.RouteExtension) {
		c.routes, c.fault = realmaps.ParseRoutes(shownAs, data)
	} else {
		_, c.fault = realmaps.CountEntities(shownAs, data)
		c.isEntities = c.fault == nil
	}
	return c
}

// keptCompanionName returns where the game keeps data, a file with extension for the map called mapName. The name has a
// hash of the text, so it replaces no other.
func keptCompanionName(mapName, extension string, data []byte) string {
	base, variant, isVariant := strings.Cut(mapName, "#")
	if base = plainName(base); isVariant {
		base += "#" + plainName(variant)
	}
	return MapsFolder + "/" + base + keptSuffix(realmaps.HashOf([]byte(textfile.Decode(data)))) + extension
}

// companions holds all the companions. Any goroutine may use it.
type companions struct {
	store store.Store

	mutex  sync.Mutex
	byFile map[string]*companion
	// unsaved are the files to write, or with nil, to remove.
	unsaved map[string]*companion
}

func newCompanions(s store.Store) *companions {
	return &companions{store: s, byFile: map[string]*companion{}, unsaved: map[string]*companion{}}
}

// all returns them in the order of their names.
func (cs *companions) all() []*companion {
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	return slices.SortedFunc(maps.Values(cs.byFile), func(a, b *companion) int { return strings.Compare(a.file, b.file) })
}

// set puts c in the place of file, or with nil removes that, for [companions.save] to store.
func (cs *companions) set(file string, c *companion) {
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	if cs.unsaved[file], cs.byFile[file] = c, c; c == nil {
		delete(cs.byFile, file)
	}
}

// refresh takes in what the folder has now, and reports whether that has changed.
func (cs *companions) refresh() (changed bool) {
	names, err := cs.store.List(MapsFolder)
	if err != nil {
		return false // scanning the maps reports it
	}
	known := map[string]*companion{}
	for _, c := range cs.all() {
		known[c.file] = c
	}
	found := map[string]*companion{}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !isCompanion(name) }) {
		switch data, err := cs.store.Read(name); {
		case known[name] != nil && (err != nil || bytes.Equal(data, known[name].data)):
			found[name] = known[name]
		case err != nil:
			found[name] = &companion{file: name, fault: fmt.Errorf("%s: %w", path.Base(name), err)}
		default:
			found[name] = parseCompanion(name, path.Base(name), data)
		}
	}
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	maps.Copy(found, cs.unsaved)
	maps.DeleteFunc(found, func(_ string, c *companion) bool { return c == nil })
	changed, cs.byFile = !maps.Equal(found, cs.byFile), found
	return changed
}

func (cs *companions) save() (fault error) {
	cs.mutex.Lock()
	waiting := maps.Clone(cs.unsaved)
	cs.mutex.Unlock()
	for file, c := range waiting {
		var data []byte
		if c != nil {
			data = c.data
		}
		if err := store.Set(cs.store, file, data); err != nil {
			if !errors.Is(err, store.ErrBlocked) {
				fault = store.Gravest(fault, fmt.Errorf("a file that goes with a map is not saved: %w", err))
			}
			continue
		}
		cs.mutex.Lock()
		if cs.unsaved[file] == c {
			delete(cs.unsaved, file)
		}
		cs.mutex.Unlock()
	}
	return fault
}
