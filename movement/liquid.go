package movement

import "fmt"

// A Liquid blocks nothing, and changes how a player moves.
type Liquid uint8

// The liquids. Append-only: replays and fingerprints hold their numbers.
const (
	NoLiquid Liquid = iota
	Water
	Slime
	Lava
)

// String returns the name used in files.
func (l Liquid) String() string { return [...]string{"none", "water", "slime", "lava"}[l] }

// Immersion is how far up the player a liquid reaches. From the waist on, they swim.
type Immersion uint8

// The immersions.
const (
	Dry Immersion = iota
	ToTheFeet
	ToTheWaist
	ToTheEyes
)

// A Pool is a prism of liquid.
type Pool struct {
	Solid
	Liquid Liquid
}

type pool struct {
	bounds box
	planes []plane
	liquid Liquid
}

// WithPools returns a world with the solids of w and pools among them. Where pools overlap, the first counts. The
// error names the first, counting from 1, that fails [Solid.Check].
func (w *World) WithPools(pools []Pool) (*World, error) {
	flooded := *w
	flooded.pools, flooded.hasLiquid = nil, w.hasLiquid || len(pools) > 0
	for i := range pools {
		p := &pools[i]
		if err := p.Check(); err != nil {
			return nil, fmt.Errorf("liquid %d: %w", i+1, err)
		}
		low, high := p.Bounds()
		flooded.pools = append(flooded.pools, pool{box{low, high}, p.planes(), p.Liquid})
	}
	return &flooded, nil
}

// contents are what is at a point.
type contents struct {
	liquid Liquid
	solid  bool
	any    bool // solid, liquid or anything else that a map puts there
}

// LiquidAt returns the liquid that point is in, whether or not it is in a solid too.
func (w *World) LiquidAt(point Vec) Liquid { return w.liquidAt(point, nil) }

func (w *World) liquidAt(point Vec, works *Works) Liquid {
	switch {
	case w.quake != nil:
		return w.quake.contentsAt(point).liquid
	case w.quake3 != nil:
		return w.quake3.liquidAt(point.narrow(), works)
	}
	for i := range w.pools {
		if p := &w.pools[i]; !p.bounds.misses(point, point) && encloses(p.planes, point) {
			return p.liquid
		}
	}
	return NoLiquid
}

func (v *vicinity) contentsAt(point Vec) contents {
	switch w := v.world; {
	case w.quake != nil:
		return w.quake.contentsAt(point)
	case w.quake3 != nil:
		return w.quake3.contentsAt(point.narrow(), v.works)
	}
	c := contents{liquid: v.world.LiquidAt(point)}
	for _, h := range v.candidates(point, point) {
		c.solid = c.solid || !h.reach.misses(point, point) && encloses(h.exact, point)
	}
	c.any = c.solid || c.liquid != NoLiquid
	return c
}

func encloses(planes []plane, point Vec) bool {
	for i := range planes {
		if planes[i].normal.Dot(point) >= planes[i].dist {
			return false
		}
	}
	return true
}

// measureImmersion sets how deep in a liquid s is at x and y, from heights, which are those of the feet, the waist
// and the eyes. With solidIsDry, as in Quake and QuakeWorld, a point in a solid is in no liquid.
func (v *vicinity) measureImmersion(s *State, x, y float64, heights [3]float64, solidIsDry bool) {
	s.Immersion, s.Liquid = Dry, NoLiquid
	if !v.world.hasLiquid {
		return
	}
	for _, z := range heights {
		liquid := v.world.liquidAt(Vec{x, y, z}, v.works)
		if liquid == NoLiquid || solidIsDry && v.world.pools != nil && v.contentsAt(Vec{x, y, z}).solid {
			return
		}
		if s.Immersion++; s.Immersion == ToTheFeet {
			s.Liquid = liquid
		}
	}
}
