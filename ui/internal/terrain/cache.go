package terrain

import (
	"wishdir/levels"
	"wishdir/levels/maps"
)

// A Cache keeps the terrains of the levels that were last shown. All the levels on one stage
// of a real map share an entry. The parameter now is the time in seconds.
// The zero value is ready for use.
type Cache struct {
	entries map[cacheKey]cacheEntry
}

// A cacheKey has a stage for a level on a real map, and otherwise a level.
type cacheKey struct {
	level *levels.Level
	stage *maps.Stage
}

type cacheEntry struct {
	terrain *Terrain // nil while it is surveyed
	usedAt  float64
}

func keyOf(level *levels.Level) cacheKey {
	if level.Stage != nil {
		return cacheKey{stage: level.Stage}
	}
	return cacheKey{level: level}
}

// IsQuick reports whether [Cache.Get] would return the terrain of level within a frame.
func (c *Cache) IsQuick(level *levels.Level) bool {
	const mostCorners = 600
	if c.entries[keyOf(level)].terrain != nil {
		return true
	}
	corners := 0
	for _, solid := range level.Solids {
		corners += len(solid.Outline)
	}
	return level.Stage == nil && corners <= mostCorners
}

// Get returns the terrain of level, and surveys it first if it is not in c.
func (c *Cache) Get(level *levels.Level, now float64) *Terrain {
	key := keyOf(level)
	t := c.entries[key].terrain
	if t == nil {
		t = Survey(level, nil)
		c.Put(t, now)
		return t
	}
	if t.level != level {
		t = t.forLevel(level)
	}
	c.entries[key] = cacheEntry{t, now}
	return t
}

// Claim notes that the caller will survey level and [Cache.Put] the result. It reports
// false if there is no need: c has the terrain, or it has been claimed before.
func (c *Cache) Claim(level *levels.Level, now float64) bool {
	_, known := c.entries[keyOf(level)]
	if !known {
		c.set(keyOf(level), cacheEntry{usedAt: now})
	}
	return !known
}

// Put adds t. Beyond a limit it forgets the terrains of the same kind that were used longest
// ago, but none that a page of pictures may still be showing.
func (c *Cache) Put(t *Terrain, now float64) {
	const mostLevels, mostMaps, showingSeconds = 256, 4, 2 // a map's terrain is large, and keeps the map in memory
	most := mostLevels
	if t.IsMap() {
		most = mostMaps
	}
	c.set(keyOf(t.level), cacheEntry{t, now})
	for {
		count, oldest := 0, keyOf(t.level)
		for key, entry := range c.entries {
			if (key.stage != nil) != t.IsMap() {
				continue
			}
			if count++; entry.terrain != nil && entry.usedAt < c.entries[oldest].usedAt {
				oldest = key
			}
		}
		if count <= most || now-c.entries[oldest].usedAt < showingSeconds {
			return
		}
		delete(c.entries, oldest)
	}
}

func (c *Cache) set(key cacheKey, entry cacheEntry) {
	if c.entries == nil {
		c.entries = map[cacheKey]cacheEntry{}
	}
	c.entries[key] = entry
}
