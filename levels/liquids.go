package levels

import (
	"math"
	"slices"

	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// mostPools is far below the limit on solids, since every tick looks at each pool.
const mostPools = 256

// liquidNames are indexed by a liquid's number less that of water.
var liquidNames = []string{movement.Water.String(), movement.Slime.String(), movement.Lava.String()}

// readLiquids reads the [[liquid]] tables of file. The solids must have been read.
func (d *draft) readLiquids(file *textfile.Table, monitor slow.Monitor) {
	solidsAreSound := !file.Failed()
	for _, t := range file.Tables("liquid", mostPools) {
		if monitor.Report(0) != nil {
			return
		}
		pieces := d.readLiquid(t)
		switch {
		case len(pieces) == 0:
		case len(d.Pools)+len(pieces) > mostPools:
			t.Fail("", "a level has at most %d liquids, counting each piece of a path or an arc", mostPools)
		case solidsAreSound && !slices.ContainsFunc(pieces, d.isExposed):
			t.Fail("", "it is wholly inside a solid, where nobody can reach it: raise its top, or lay the floor in pieces round a lower one")
		default:
			d.Pools = append(d.Pools, pieces...)
		}
	}
	if len(d.Pools) > 0 && d.world != nil {
		d.world, _ = d.world.WithPools(d.Pools) // each was checked above
	}
}

// readLiquid returns the pieces of the liquid in t, or none if it has a fault.
func (d *draft) readLiquid(t *textfile.Table) (pieces []movement.Pool) {
	const limit = movement.MaxCoordinate
	var kind uint8
	shapes := readShapes(t)
	// Left out, the bottom is further down than a player can sink without having fallen.
	pool := movement.Pool{Solid: movement.Solid{Bottom: max(d.FallZ-fallDepth, -limit)}}
	textfile.Choice(t, "kind", &kind, liquidNames)
	pool.Liquid = movement.Water + movement.Liquid(kind)
	t.Require("top")
	t.Refuse("slope", "a liquid's surface is level: slope the solid under it instead")
	t.Refuse("slick", "only a solid can be slick")
	hasTop := t.Number("top", &pool.Top, -limit, limit)
	t.Number("bottom", &pool.Bottom, -limit, limit)
	if !hasTop || math.IsInf(d.FallZ, 0) { // with no sound solid, there is no height to fall from
		return nil
	}
	if pool.Top <= d.FallZ {
		t.Fail("top", "a player has fallen at %g, before reaching it: put a floor under it, or lower fall_z", d.FallZ)
		return nil
	}
	for _, outline := range shapes {
		pool.Outline = outline
		if refusesBend(t, outline) {
			return nil
		}
		if err := pool.Check(); err != nil {
			t.Fail("", "%v", err)
			return nil
		}
		pieces = append(pieces, pool)
	}
	return pieces
}

// isExposed reports whether any of pool can be reached, which is so unless one solid holds all of it.
func (d *draft) isExposed(pool movement.Pool) bool {
	return !slices.ContainsFunc(d.Solids, func(s movement.Solid) bool {
		// What lies below the height of a fall is out of reach anyway.
		return s.Bottom <= max(pool.Bottom, d.FallZ) && !slices.ContainsFunc(pool.Outline, func(corner [2]float64) bool {
			at := movement.Vec{X: corner[0], Y: corner[1]}
			return s.TopAt(at.X, at.Y) < pool.Top || !Outline(s.Outline).Touches(at, at)
		})
	})
}

// startsInLava reports whether a player in state would burn at once.
func (d *draft) startsInLava(state movement.State) bool {
	const ankle = 1 - movement.FeetDepth
	return len(d.Pools) > 0 && d.world.LiquidAt(state.Origin.Add(movement.Vec{Z: ankle})) == movement.Lava
}
