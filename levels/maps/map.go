// Package maps reads the compiled maps of Quake and Quake III, loose or in archives, and
// prepares them for play.
package maps

import (
	"sync"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/movement"
)

// The limits.
const (
	MaxMapBytes = 128 << 20 // also after unpacking
	LongestName = 64        // letters
)

// A Map is a parsed .bsp. It does not change, and any goroutine may use it.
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
	// Surfaces counts the file's faces, Solids its clip nodes or brushes, and Facets the flat pieces
	// of its curved surfaces that block the player.
	Surfaces, Solids, Facets int

	file *bsp.File
	// One of these is the world with no entities, of which each stage has a copy.
	quake  *movement.QuakeMap
	quake3 *movement.Quake3Map

	mutex  sync.Mutex
	stages map[string]*Stage // by setup
}

// Bare returns the part of m that is always solid: the world, without doors, lifts or any other entity.
func (m *Map) Bare() *movement.World {
	if m.Quake3 {
		return movement.NewQuake3World(m.quake3)
	}
	return movement.NewQuakeWorld(m.quake)
}
