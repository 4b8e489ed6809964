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

// WithPools returns the same solids with liquids among them. Where pools overlap, the first
// counts. The error names the first, counting from 1, that fails [Solid.Check].
func (w *World) WithPools(pools []Pool) (*World, error) {
	flooded := *w
	flooded.pools = nil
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
