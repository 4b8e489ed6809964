// Package maps reads the compiled maps of Quake and Quake III, loose or in archives, and
// prepares them for play. Nothing in them moves, and there are no weapons.
package maps

import (
	"sync"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// The limits.
const (
	MaxMapBytes     = 128 << 20 // also after unpacking
	MaxArchiveBytes = 1 << 30
	LongestName     = 64 // letters
)

// A Map is one that has been read. It does not change, and any goroutine may use it.
type Map struct {
	// Name is the file's, as plain text, without a folder or an extension. Title is its maker's, and may be "".
	Name, Title string
	Format      string // such as "BSP2"
	// Hash is of the whole .bsp. Levels and replays name a map by it, so it never changes.
	Hash    uint64
	Quake3  bool
	Gravity float64
	// Low and High bound the world.
	Low, High movement.Vec
	// Surfaces counts the file's faces, and Solids its clip nodes or brushes. Facets are those of its patches that block.
	Surfaces, Solids, Facets int

	file *bsp.File
	// One of these is the world with no entities, of which each stage has a copy.
	quake  *movement.QuakeMap
	quake3 *movement.Quake3Map

	mutex  sync.Mutex
	stages map[stageKey]*Stage
}

type stageKey struct {
	ruleset movement.Ruleset
	doors   bool
}

// A Stage is a map as it stands under one ruleset, which decides what entities it has. It does not change.
type Stage struct {
	Map   *Map
	World *movement.World
	// FallZ is a height of the feet that is below everything.
	FallZ float64
	// Starts has at least one.
	Starts []Start
	// Faces are those that face upwards, from the lowest to the highest by the middle of their heights.
	Faces []Face
	// Triggers are the world's.
	Triggers []movement.Trigger

	// Doors counts those that stand shut, or would if they had not been left out. Lifts counts lifts, trains and all else that should move.
	Doors, Lifts int
	// Weapons names what the map hands out that its route probably needs, and Unsupported the classes of entity that should move the player and do not.
	Weapons, Unsupported []string

	// One of these is nil.
	quake  *movement.QuakeMap
	quake3 *movement.Quake3Map
}

// A Start is where the game puts a player, who then falls to the floor.
type Start struct {
	Origin movement.Vec
	Yaw    float64
}

// A Face is a flat, convex piece of ground or of a liquid's surface.
type Face struct {
	// Corners run counter-clockwise, seen from above.
	Corners   []movement.Vec
	Normal    movement.Vec // its Z is at least 0.05
	Low, High movement.Vec
	Liquid    movement.Liquid
	Slick     bool
	// Invisible marks the top of one of Quake III's player clips.
	Invisible bool
}
