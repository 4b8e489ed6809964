package shell

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/ui/overlay"
)

// quickSolids is how many solids can be surveyed within a frame.
const quickSolids = 150

// Terrain returns a level prepared for drawing. Call [Env.Prepare] first, unless
// the level is built in.
func (e *Env) Terrain(level *levels.Level) *overlay.Terrain {
	if e.terrains[level] == nil {
		e.keepTerrain(level, overlay.Survey(level))
	}
	return e.terrains[level]
}

func (e *Env) keepTerrain(level *levels.Level, terrain *overlay.Terrain) {
	const mostCached = 256
	if len(e.terrains) == mostCached {
		clear(e.terrains)
	}
	e.terrains[level] = terrain
}

func (e *Env) isQuick(level *levels.Level) bool {
	corners := 0
	for _, solid := range level.Solids {
		corners += len(solid.Outline)
	}
	return e.terrains[level] != nil || corners <= 4*quickSolids
}

// Prepare calls then once a level can be drawn: at once, or after a progress bar.
func (e *Env) Prepare(level *levels.Level, then func()) {
	if e.isQuick(level) || e.Career.Catalog.IsBuiltIn(level) {
		then()
		return
	}
	e.Load("Opening the level", func(monitor game.Monitor) func() {
		terrain := overlay.SurveyUnder(monitor, level)
		return func() {
			e.keepTerrain(level, terrain)
			then()
		}
	})
}

// TerrainSoon is [Env.Terrain] for a picture that can wait. It returns nil until
// the level has been surveyed in the background.
func (e *Env) TerrainSoon(level *levels.Level) *overlay.Terrain {
	if e.isQuick(level) || e.Career.Catalog.IsBuiltIn(level) {
		return e.Terrain(level)
	}
	if _, started := e.terrains[level]; !started {
		e.keepTerrain(level, nil)
		e.Jobs.Start(func(monitor game.Monitor) func() {
			terrain := overlay.SurveyUnder(monitor, level)
			return func() {
				e.keepTerrain(level, terrain)
				e.Display.Redraw()
			}
		})
	}
	return nil
}

// NewScene returns a fresh scene for a level.
func (e *Env) NewScene(level *levels.Level) *overlay.Scene {
	return &overlay.Scene{Settings: &e.Config, Words: &e.Keys, Terrain: e.Terrain(level), Instruments: e.Config.Instruments}
}
