package shell

import (
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
	"wishdir/ui/internal/overlay"
)

// quickSolids is how many solids can be surveyed within a frame.
const quickSolids = 150

// Terrain returns a level prepared for drawing. Call [Env.Prepare] first, unless
// the level is built in.
func (e *Env) Terrain(level *levels.Level) *overlay.Terrain {
	if level.Stage != nil {
		return e.mapTerrain(level)
	}
	if e.terrains[level] == nil {
		e.keepTerrain(level, overlay.Survey(level, nil))
	}
	return e.terrains[level]
}

func (e *Env) keepTerrain(level *levels.Level, terrain *overlay.Terrain) {
	const mostCached = 256
	if level.Stage != nil {
		e.keepMapTerrain(level, terrain)
		return
	}
	if len(e.terrains) == mostCached {
		clear(e.terrains)
	}
	e.terrains[level] = terrain
}

func (e *Env) isQuick(level *levels.Level) bool {
	if level.Stage != nil {
		return e.mapTerrains[level.Stage].terrain != nil
	}
	corners := 0
	for _, solid := range level.Solids {
		corners += len(solid.Outline)
	}
	return e.terrains[level] != nil || corners <= 4*quickSolids
}

// Prepare calls then once a level can be drawn: at once, or after a progress bar.
func (e *Env) Prepare(level *levels.Level, then func()) {
	if e.isQuick(level) || e.Career.Catalog.IsBuiltIn(level.File) {
		then()
		return
	}
	e.Load("Opening the level", func(monitor slow.Monitor) func() {
		terrain := overlay.Survey(level, monitor)
		return func() {
			e.keepTerrain(level, terrain)
			then()
		}
	})
}

// TerrainSoon is [Env.Terrain] for a picture that can wait. It returns nil until
// the level has been surveyed in the background.
func (e *Env) TerrainSoon(level *levels.Level) *overlay.Terrain {
	if e.isQuick(level) || e.Career.Catalog.IsBuiltIn(level.File) {
		return e.Terrain(level)
	}
	if !e.isSurveying(level) {
		e.keepTerrain(level, nil)
		e.Jobs.Start(func(monitor slow.Monitor) func() {
			terrain := overlay.Survey(level, monitor)
			return func() {
				e.keepTerrain(level, terrain)
				e.Display.Redraw()
			}
		})
	}
	return nil
}

func (e *Env) isSurveying(level *levels.Level) bool {
	_, started := e.terrains[level]
	_, startedOnMap := e.mapTerrains[level.Stage]
	return started || startedOnMap
}

// A mapTerrain serves every level on one stage of a real map. It is large, and keeps the map in memory.
type mapTerrain struct {
	terrain *overlay.Terrain // nil while it is surveyed
	level   *levels.Level    // that it was last asked for
	used    float64
}

func (e *Env) mapTerrain(level *levels.Level) *overlay.Terrain {
	switch kept := e.mapTerrains[level.Stage]; {
	case kept.terrain == nil:
		e.keepMapTerrain(level, overlay.Survey(level, nil))
	case kept.level != level:
		e.mapTerrains[level.Stage] = mapTerrain{kept.terrain.For(level), level, e.Now}
	default:
		e.mapTerrains[level.Stage] = mapTerrain{kept.terrain, level, e.Now}
	}
	return e.mapTerrains[level.Stage].terrain
}

// keepMapTerrain forgets the oldest beyond a few, but none that a page of pictures may be showing.
func (e *Env) keepMapTerrain(level *levels.Level, terrain *overlay.Terrain) {
	const few, showingSeconds = 4, 2
	if e.mapTerrains == nil {
		e.mapTerrains = map[*maps.Stage]mapTerrain{}
	}
	e.mapTerrains[level.Stage] = mapTerrain{terrain, level, e.Now}
	for terrain != nil && len(e.mapTerrains) > few {
		oldest := level.Stage
		for stage, kept := range e.mapTerrains {
			if kept.terrain != nil && kept.used < e.mapTerrains[oldest].used {
				oldest = stage
			}
		}
		if e.Now-e.mapTerrains[oldest].used < showingSeconds {
			return
		}
		delete(e.mapTerrains, oldest)
	}
}

// NewScene returns a fresh scene for a level.
func (e *Env) NewScene(level *levels.Level) *overlay.Scene {
	return &overlay.Scene{Settings: &e.Config, Words: &e.Keys, Terrain: e.Terrain(level), Instruments: e.Config.Instruments}
}
