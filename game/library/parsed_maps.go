package library

import (
	"cmp"
	"slices"
	"sync"

	"wishdir/levels/maps"
)

// mostParsed is how many maps stay in memory.
const mostParsed = 3

// parsedMaps holds the maps that were used last, to spare parsing them again. Any goroutine may
// use it. The zero value is empty.
type parsedMaps struct {
	mutex  sync.Mutex
	latest []*maps.Map // the last used first
}

// find returns the map with hash, or nil.
func (p *parsedMaps) find(hash uint64) *maps.Map {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return withHash(p.latest, hash)
}

// keep makes m the last used, and returns it, or the copy of it that was there already.
func (p *parsedMaps) keep(m *maps.Map) *maps.Map {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	m = cmp.Or(withHash(p.latest, m.Hash), m)
	others := slices.DeleteFunc(p.latest, func(other *maps.Map) bool { return other == m })
	p.latest = append([]*maps.Map{m}, others[:min(len(others), mostParsed-1)]...)
	return m
}

// drop lets go of the map with hash.
func (p *parsedMaps) drop(hash uint64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.latest = slices.DeleteFunc(p.latest, func(m *maps.Map) bool { return m.Hash == hash })
}

func withHash(list []*maps.Map, hash uint64) *maps.Map {
	if i := slices.IndexFunc(list, func(m *maps.Map) bool { return m.Hash == hash }); i >= 0 {
		return list[i]
	}
	return nil
}
