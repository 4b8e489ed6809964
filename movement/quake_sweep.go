package movement

import "math"

const (
	quakeHalfWidth = 16
	contactGap     = 1.0 / 32 // a hit stops this far short of the surface
)

// growForQuake moves p out by the player's box, so that sweeping the origin against the result is sweeping the box
// against p.
func growForQuake(p plane) plane {
	size := Vec{quakeHalfWidth, quakeHalfWidth, HeadHeight}
	if p.normal.Z > 0 {
		size.Z = FeetDepth
	}
	return plane{p.normal, p.dist + p.normal.abs().Dot(size)}
}

// A quakeEngine says whose code a sweep or a slide follows.
type quakeEngine uint8

const (
	idQuake quakeEngine = iota
	idQuakeWorld
	todaysServer // QuakeWorld with ServerRules
)

func (r *Rules) engine() quakeEngine {
	switch {
	case r.On(ServerRules):
		return todaysServer
	case r.ruleset == QuakeWorld:
		return idQuakeWorld
	}
	return idQuake
}

// A quakeHit is the outcome of a sweep in Quake or QuakeWorld.
type quakeHit struct {
	fraction      float64 // 1 if nothing was hit
	end, normal   Vec
	startedInside bool
	mover         PartID // that was hit
	trapped       bool   // inside a map's solid, so that a slide stops
}

func (v *vicinity) sweepBox(from, to Vec) quakeHit { return v.sweepQuake(from, to, true) }

func (v *vicinity) sweepPoint(from, to Vec) quakeHit { return v.sweepQuake(from, to, false) }

func (v *vicinity) sweepQuake(from, to Vec, grown bool) quakeHit {
	if v.world.quake != nil {
		return v.world.quake.sweep(from, to, grown, v.engine, v.works)
	}
	hit := quakeHit{fraction: 1, end: to}
	for _, h := range v.candidates(from, to) {
		switch {
		case h.reach.misses(from, to):
		case grown:
			hit.clip(h.quake, from, to)
		default:
			hit.clip(h.exact, from, to)
		}
	}
	if hit.fraction < 1 {
		hit.end = from.Lerp(to, hit.fraction)
	}
	return hit
}

// clip shortens hit if the sweep between from and to really crosses into the solid of planes before any hit so
// far.
func (hit *quakeHit) clip(planes []plane, from, to Vec) {
	var entered *plane
	var lastEntry, firstExit = -1.0, math.Inf(1)
	var before, after float64
	for i := range planes {
		p := &planes[i]
		a, b := p.normal.Dot(from)-p.dist, p.normal.Dot(to)-p.dist
		switch {
		case a >= 0 && b >= 0:
			return
		case a >= 0:
			if t := a / (a - b); t > lastEntry {
				entered, lastEntry, before, after = p, t, a, b
			}
		case b >= 0:
			firstExit = min(firstExit, a/(a-b))
		}
	}
	if entered == nil {
		hit.startedInside = true
		return
	}
	if lastEntry >= firstExit {
		return
	}
	fraction := 0.0
	if before > contactGap {
		fraction = (before - contactGap) / (before - after)
	}
	if fraction < hit.fraction {
		hit.fraction, hit.normal = fraction, entered.normal
	}
}

// holding returns a solid that the player's box at origin is inside, or nil.
func (v *vicinity) holding(origin Vec) *hull {
	for _, h := range v.candidates(origin, origin) {
		if !h.reach.misses(origin, origin) && encloses(h.quake, origin) {
			return h
		}
	}
	return nil
}

// nudgeFree finds the way out for a player who starts a tick inside a solid.
// This rule is the package's own: the shortest move straight out through one
// face, of at most a step's height, that ends clear of every solid.
func (v *vicinity) nudgeFree(origin Vec) (Vec, bool) {
	if v.world.quake != nil {
		return v.world.quake.nudgeFree(origin, v.engine, v.works)
	}
	h := v.holding(origin)
	if h == nil {
		return origin, true
	}
	freed, shortest := origin, math.Inf(1)
	for _, p := range h.quake {
		depth := p.dist - p.normal.Dot(origin)
		if depth > StepHeight || depth >= shortest {
			continue
		}
		if out := origin.Add(p.normal.Scale(depth + contactGap)); v.holding(out) == nil {
			freed, shortest = out, depth
		}
	}
	return freed, shortest <= StepHeight
}
