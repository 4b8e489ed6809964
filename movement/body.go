package movement

import "math"

// A Body asks a world about a player who stands or crouches. Only Quake III's player is lower when crouched.
type Body struct {
	world *World
	shape shape
	works *Works
}

// Body returns the player's box in w as its plan shows it, at no moment in particular: movers are where they start, and doors
// that open by themselves are left out. The world's own Blocked, Drop, Sweep and GroundBelow are those of one who stands there.
func (w *World) Body(crouched bool) Body {
	if crouched {
		return Body{w, crouchedBox, nil}
	}
	return Body{w, standingBox, nil}
}

// Around returns the box of the player in s, among movers that are where s has them. It is valid until s changes.
func (w *World) Around(s *State) Body { return Body{w, s.shape(), w.worksOf(s)} }

// GroundBelow is [Body.GroundBelow] on the plan.
func (w *World) GroundBelow(point Vec) (float64, bool) { return w.Body(false).GroundBelow(point) }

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
	near := b.world.around(origin, b.works)
	if ruleset.IsQuake3() {
		return near.sweepQuake3(b.shape, origin.narrow(), origin.narrow()).stuck
	}
	return near.holding(origin) != nil || b.world.quake != nil && b.world.quake.holds(origin, b.works)
}

// A Hit is where a sweep of the player's box ends.
type Hit struct {
	Fraction float64 // of the way; 1 if nothing was struck
	End      Vec
	Normal   Vec // of what was struck, or zero
	Mover    PartID
}

// Sweep moves a player under rules along the straight line between the origins from and to, until the box strikes
// something. One who begins inside a solid gets nowhere.
func (b Body) Sweep(rules *Rules, from, to Vec) Hit {
	near := b.world.around(from, b.works)
	if rules.ruleset.IsQuake3() {
		hit := near.sweepQuake3(b.shape, from.narrow(), to.narrow())
		if hit.stuck {
			return Hit{End: from}
		}
		return Hit{float64(hit.fraction), hit.end.widen(), hit.normal.widen(), hit.mover}
	}
	near.engine = rules.engine()
	hit := near.sweepBox(from, to)
	if hit.startedInside {
		return Hit{End: from}
	}
	return Hit{hit.fraction, hit.end, hit.normal, hit.mover}
}

// Drop lowers a player from origin until the box rests on something, and
// returns the origin there. It reports false if there is only void below.
func (b Body) Drop(ruleset Ruleset, origin Vec) (Vec, bool) {
	w := b.world
	near := w.around(origin, b.works)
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

// DropItem returns where the box of one of Quake's items comes to rest, up to depth under origin. It may begin in a ceiling.
// It reports false if the box is buried or strikes nothing.
func (b Body) DropItem(origin Vec, depth float64) (Vec, bool) {
	near := b.world.around(origin, b.works)
	hit := near.sweepBox(origin, origin.raised(-depth))
	return hit.end, !hit.trapped && hit.fraction < 1
}

// GroundBelow returns the height of the first surface straight below point, and false if there is none.
func (b Body) GroundBelow(point Vec) (float64, bool) {
	w := b.world
	near, end := w.around(point, b.works), Vec{point.X, point.Y, -MaxCoordinate}
	if w.isMap() {
		end.Z = min(w.bottom, point.Z)
	}
	if w.quake3 != nil {
		hit := w.quake3.sweep(probeBox, point.narrow(), end.narrow(), b.works)
		if hit.side == nil || hit.side.Normal[2] <= 0 {
			return 0, false
		}
		normal := hit.side.normal().widen()
		return point.Lerp(end, float64(hit.fraction)).Z - (skin+float64(probeSize*normal.abs().Dot(Vec{1, 1, 1})))/normal.Z, true
	}
	hit := near.sweepPoint(point, end)
	if hit.fraction == 1 {
		return 0, false
	}
	return hit.end.Z - contactGap/hit.normal.Z, true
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
