package way

import "wishdir/movement"

// swim makes every move from n, the node with the index i, which is in water.
func (l *leg) swim(i int32, n node) {
	stroke := func(move movement.Vec, cost float64) (blocked bool) {
		hit, next := l.sweep(n.at, move), n
		if blocked = hit.Fraction < 1; blocked {
			hit.End = l.sweep(hit.End, clip(move.Scale(1-hit.Fraction), hit.Normal)).End
		}
		for shorter := 0; move.Z > 0 && shorter < 3 && !l.isDeep(hit.End); shorter++ { // stay at the surface
			hit.End = n.at.Lerp(hit.End, 0.5)
		}
		next.at, next.parent, next.takeOff, next.by = hit.End, i, i, Swim
		next.cost += float64(cost * l.boldness * next.at.Sub(n.at).Len())
		if move.Z == 0 {
			next.heading = move.Scale(1 / move.Len2D())
		}
		if move.Z <= 0 && hit.Normal.Z >= steepest {
			l.touched = movement.Report{}
			if next.arrived = l.goal.passed(n.at, next.at, true, &l.touched); next.arrived {
				l.keep(next)
			}
		}
		l.reach(n.at, next)
		return blocked
	}
	for point := 0; point < len(headings); point += 2 {
		if stroke(across(headings[point]), swimCost) && !l.isDeep(n.at.Add(up(cell))) {
			l.climb(i, n, headings[point], Swim)
		}
	}
	stroke(up(cell), swimCost)
	stroke(up(-cell), diveCost)
}
