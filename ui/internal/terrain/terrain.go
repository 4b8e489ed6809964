// Package terrain draws the ground of a level from above: its own solids and liquids, or a cut
// through a real map. It also has the marks that lie on any ground, such as a run's path.
package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
	"wishdir/ui/internal/paint"
)

// A Terrain is a level's ground, prepared for drawing. It is for one goroutine at a time.
type Terrain struct {
	level  *levels.Level
	base   float64 // the height of the floor at the start
	ground ground
	paths  overviewPaths // of the latest overview
}

// A ground is the geometry of a level: its own [prisms], or the [mapView] of a real map.
// The methods that draw are given the canvas, the view and the height to shade from in p.
type ground interface {
	// drawAround draws the ground as the player of v sees it, and adds its labels to v's.
	drawAround(p pen, v *Viewpoint)
	// drawCut draws the ground in detail, with no player on it.
	drawCut(p pen)
	// drawWhole draws the ground without detail, to go under the path of run, which may be nil.
	drawWhole(p pen, run *game.Attempt)
	// extent returns what an overview of level shows, given that it must show wanted.
	extent(level *levels.Level, wanted bounds, hasRun bool) bounds
	floorShown(level *levels.Level, place movement.Vec) (z float64, found bool)
	shores() []Shore
}

// Survey prepares level for drawing. It returns nil if monitor stops it.
func Survey(level *levels.Level, monitor slow.Monitor) *Terrain {
	survey := surveyPrisms
	if level.Stage != nil {
		survey = surveyMap
	}
	ground, finished := survey(level, &workMeter{monitor: monitor})
	if !finished {
		return nil
	}
	return &Terrain{level: level, base: baseOf(level), ground: ground}
}

// forLevel returns the terrain of level, which is on the same stage of a real map as t, at no cost.
func (t *Terrain) forLevel(level *levels.Level) *Terrain {
	return &Terrain{level: level, base: baseOf(level), ground: t.ground}
}

// baseOf returns the height of the floor at the start of level.
func baseOf(level *levels.Level) float64 {
	feet := level.Spots[0].Feet
	if ground, ok := level.World.GroundBelow(feet.Add(movement.Vec{Z: movement.StepHeight})); ok {
		return math.Round(ground)
	}
	return feet.Z
}

// IsMap reports whether t is a real map, which has storeys, pads and teleporters.
func (t *Terrain) IsMap() bool { return t.level.Stage != nil }

// DrawAround draws the ground as the player of v sees it, and adds its labels to v's.
func (t *Terrain) DrawAround(v *Viewpoint) {
	p := pen{c: v.Canvas, view: &v.View, level: t.level, detail: true, from: v.standpoint}
	if v.ShowEdges {
		p.band, p.hasBand = v.Attempt.Rules().Ruleset().EdgeBand()
	}
	t.ground.drawAround(p, v)
}

// On returns t for level, which is its own at some [levels.Level.Moment]. Its cuts and floors have the movers as they are then.
func (t Terrain) On(level *levels.Level) *Terrain {
	t.level = level
	return &t
}

// DrawCut draws the ground as it looks to a player whose feet are at the height feet.
// On a real map it also draws and names the triggers and starts.
func (t *Terrain) DrawCut(c *paint.Canvas, view *paint.View, feet float64) {
	t.ground.drawCut(pen{c: c, view: view, level: t.level, detail: true, from: standingAt(feet)})
}

// DrawUnder draws the ground without detail, to go under the path of run, which may be nil.
// A real map shows the storey that run is mostly on.
func (t *Terrain) DrawUnder(c *paint.Canvas, view *paint.View, run *game.Attempt) {
	t.ground.drawWhole(pen{c: c, view: view, level: t.level, from: standingAt(t.base)}, run)
}

// FloorShown returns the height of the floor that [Terrain.DrawCut] shows at place on a real
// map, for feet at place.Z. It reports false in a wall, over the void, and on any other level.
func (t *Terrain) FloorShown(place movement.Vec) (z float64, found bool) {
	return t.ground.floorShown(t.level, place)
}

// Shores returns the shores of the level's own liquids. Those of a real map are not known.
func (t *Terrain) Shores() []Shore { return t.ground.shores() }
