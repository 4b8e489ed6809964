package shell

import (
	"wishdir/levels"
	"wishdir/movement/slow"
	"wishdir/ui/internal/scene"
	"wishdir/ui/internal/terrain"
)

// Terrain returns level prepared for drawing. Call [Env.Prepare] first, unless it is built in.
func (e *Env) Terrain(level *levels.Level) *terrain.Terrain { return e.terrains.Get(level, e.Now) }

// isQuick reports whether level can be drawn without a job.
func (e *Env) isQuick(level *levels.Level) bool {
	return e.terrains.IsQuick(level) || e.Career.Catalog.IsBuiltIn(level.File)
}

// surveyJob returns the work of surveying level. It calls then once the terrain is in the cache.
func (e *Env) surveyJob(level *levels.Level, then func()) func(slow.Monitor) func() {
	return func(monitor slow.Monitor) func() {
		surveyed := terrain.Survey(level, monitor)
		return func() { // not called if the job was cancelled, which alone makes surveyed nil
			e.terrains.Put(surveyed, e.Now)
			then()
		}
	}
}

// Prepare calls then once level can be drawn: at once, or after a progress bar.
func (e *Env) Prepare(level *levels.Level, then func()) {
	if e.isQuick(level) {
		then()
		return
	}
	e.Load("Opening the level", e.surveyJob(level, then))
}

// TerrainSoon is [Env.Terrain] for a picture that can wait. It returns nil until
// level has been surveyed in the background.
func (e *Env) TerrainSoon(level *levels.Level) *terrain.Terrain {
	if e.isQuick(level) {
		return e.Terrain(level)
	}
	if e.terrains.Claim(level, e.Now) {
		e.Jobs.Start(e.surveyJob(level, e.Display.Redraw))
	}
	return nil
}

// NewScene returns a fresh scene for level.
func (e *Env) NewScene(level *levels.Level) *scene.Scene {
	return &scene.Scene{Settings: &e.Config, Words: &e.Keys, Terrain: e.Terrain(level), Instruments: e.Config.Instruments}
}
