package movement

// skin is how far a sweep keeps the box from a surface.
const skin = 0.125

// A quake3Hit is the outcome of a sweep in Quake III.
type quake3Hit struct {
	fraction    float32 // 1 if nothing was struck
	end, normal vec32
	slick       bool
	mover       PartID // that was struck
	stuck       bool   // the sweep begins and ends inside one solid
}

// sweepQuake3 moves a box of shape between the origins from and to.
func (v *vicinity) sweepQuake3(shape shape, from, to vec32) quake3Hit {
	centreFrom, centreTo := shape.centre(from), shape.centre(to)
	if m := v.world.quake3; m != nil {
		s := m.sweep(shape, centreFrom, centreTo, v.works)
		if s.side == nil {
			return quake3Hit{fraction: s.fraction, end: endOf(from, to, s.fraction, s.stuck()), stuck: s.stuck()}
		}
		return quake3Hit{s.fraction, endOf(from, to, s.fraction, false), s.side.normal(), s.side.Slick, s.mover, false}
	}
	fraction, normal, slick := float32(1), vec32{}, false
	wideFrom, wideTo := from.widen(), to.widen()
	for _, h := range v.candidates(wideFrom, wideTo) {
		if h.reach.misses(wideFrom, wideTo) {
			continue
		}
		planes := h.quake3.of(shape)
		switch side, entry, stuck := enter(planes, centreFrom, centreTo); {
		case stuck:
			return quake3Hit{end: from, stuck: true}
		case side >= 0 && entry < fraction:
			fraction, normal, slick = entry, planes[side].normal, h.slick
		}
	}
	return quake3Hit{fraction, endOf(from, to, fraction, false), normal, slick, 0, false}
}

// hasRoomToStand reports whether the standing box at origin is clear of everything that blocks, facets included.
func (v *vicinity) hasRoomToStand(origin vec32) bool {
	if m := v.world.quake3; m != nil {
		return !m.blocks(standingBox, standingBox.centre(origin), v.works)
	}
	return !v.sweepQuake3(standingBox, origin, origin).stuck
}

func endOf(from, to vec32, fraction float32, stuck bool) vec32 {
	switch {
	case stuck:
		return from
	case fraction < 1:
		return from.add(to.sub(from).scale(fraction))
	}
	return to
}

// enter returns the index of the one of planes through which the box's centre enters a solid's skin, on the sweep
// between from and to, and how far along that is. The index is −1 if it does not enter.
func enter(planes []plane32, from, to vec32) (side int, entry float32, stuck bool) {
	side, entry = -1, -1
	exit, endsOutside := float32(1), false
	for i := range planes {
		p := &planes[i]
		a, b := from.dot(p.normal)-p.dist, to.dot(p.normal)-p.dist
		switch {
		case a > 0 && (b >= skin || b >= a):
			return -1, 0, false
		case a > 0:
			if t := max(0, (a-skin)/(a-b)); t > entry {
				side, entry = i, t
			}
		case b > 0:
			endsOutside = true
			exit = min(exit, (a+skin)/(a-b))
		}
	}
	if side < 0 || entry >= exit {
		return -1, 0, side < 0 && !endsOutside
	}
	return side, entry, false
}
