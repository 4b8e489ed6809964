package movement

import "math"

// A Body asks a world about a player who stands or crouches. Only Quake III's player is lower when crouched.
type Body struct {
	world *World
	shape shape
}

// Body returns the player's box in w. The world's own Blocked, Drop and Sweep are those of one who stands.
func (w *World) Body(crouched bool) Body {
	if crouched {
		return Body{w, crouchedBox}
	}
	return Body{w, standingBox}
}

// Blocked is [Body.Blocked] for a player who stands.
func (w *World) Blocked(ruleset Ruleset, origin Vec) bool {
	return w.Body(false).Blocked(ruleset, origin)
}

// Drop is [Body.Drop] for a player who stands.
func (w *World) Drop(ruleset Ruleset, origin Vec) (Vec, bool) {
	return w.Body(false).Drop(ruleset, origin)
}

// Sweep is [Body.Sweep] for a player who stands.
func (w *World) Sweep(rules *Rules, from, to Vec) Hit { return w.Body(false).Sweep(rules, from, to) }

// Blocked reports whether a player of ruleset at origin would be inside a solid.
func (b Body) Blocked(ruleset Ruleset, origin Vec) bool {
	near := b.world.around(origin)
	if ruleset.IsQuake3() {
		return near.sweepQuake3(b.shape, origin.narrow(), origin.narrow()).stuck
	}
	return near.holding(origin) != nil || b.world.quake != nil && b.world.quake.holds(origin)
}

// A Hit is where a sweep of the player's box ends.
type Hit struct {
	Fraction float64 // of the way; 1 if nothing was struck
	End      Vec
	Normal   Vec // of what was struck, or zero
}

// Sweep moves a player under rules along the straight line between the origins from and to, until the box strikes
// something. One who begins inside a solid gets nowhere.
func (b Body) Sweep(rules *Rules, from, to Vec) Hit {
	near := b.world.around(from)
	if rules.ruleset.IsQuake3() {
		hit := near.sweepQuake3(b.shape, from.narrow(), to.narrow())
		if hit.stuck {
			return Hit{End: from}
		}
		return Hit{float64(hit.fraction), hit.end.widen(), hit.normal.widen()}
	}
	near.engine = rules.engine()
	hit := near.sweepBox(from, to)
	if hit.startedInside {
		return Hit{End: from}
	}
	return Hit{hit.fraction, hit.end, hit.normal}
}

// Drop lowers a player from origin until the box rests on something, and
// returns the origin there. It reports false if there is only void below.
func (b Body) Drop(ruleset Ruleset, origin Vec) (Vec, bool) {
	w := b.world
	near := w.around(origin)
	// Short sweeps keep Quake III's rounding error well inside its skin.
	const stride = 1024
	floor := math.Inf(1)
	if w.isMap() {
		floor = w.bottom
	}
	for _, h := range near.local {
		floor = min(floor, h.reach.low.Z)
	}
	clearTo := math.Inf(1)
	for at := origin; at.Z > floor; at.Z -= stride {
		below := at.raised(-stride)
		if at.Z == origin.Z-stride && !w.isMap() {
			clearTo = near.highestUnder(ruleset, at) // a long way down: skip the empty strides
		}
		if below.Z > clearTo {
			continue
		}
		if ruleset.IsQuake3() {
			if hit := near.sweepQuake3(b.shape, at.narrow(), below.narrow()); hit.fraction < 1 {
				return hit.end.widen(), true
			}
		} else if hit := near.sweepBox(at, below); hit.fraction < 1 {
			return hit.end, true
		}
	}
	return origin, false
}

// highestUnder returns a height above which a player lowered from at strikes nothing.
func (v *vicinity) highestUnder(ruleset Ruleset, at Vec) float64 {
	const spare = 1 // more than any skin or rounding
	highest, narrow := math.Inf(-1), at.narrow()
next:
	for _, h := range v.local {
		top := h.reach.high.Z
		if top <= highest || h.reach.low.Z > at.Z+spare {
			continue
		}
		for i, p := range h.quake {
			// An upright face is tested just as a sweep does, which then never crosses it.
			switch p3 := &h.quake3.of(standingBox)[i]; {
			case p.normal.Z > 0:
				top = min(top, (p.dist+spare-p.normal.Dot(at.Flat()))/p.normal.Z)
			case p.normal.Z < 0:
			case ruleset.IsQuake3() && narrow.dot(p3.normal)-p3.dist > 0, !ruleset.IsQuake3() && p.normal.Dot(at)-p.dist >= 0:
				continue next
			}
		}
		highest = max(highest, top)
	}
	return highest + spare
}
