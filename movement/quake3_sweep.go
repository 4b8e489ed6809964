package movement

const (
	quake3HalfWidth  = 15
	quake3HalfHeight = (HeadHeight + FeetDepth) / 2
	quake3Centre     = (HeadHeight - FeetDepth) / 2 // of the box, above the origin
	skin             = 0.125                        // a sweep keeps the box this far from a surface
)

type plane32 struct {
	normal vec32
	dist   float32
}

// growForQuake3 moves a plane out by the player's box, measured from its centre.
func growForQuake3(p plane) plane32 {
	growth := p.normal.abs().narrow().dot(vec32{quake3HalfWidth, quake3HalfWidth, quake3HalfHeight})
	return plane32{p.normal.narrow(), float32(p.dist) + growth}
}

// A quake3Hit is the outcome of a sweep in Quake III.
type quake3Hit struct {
	fraction    float32 // 1 if nothing was struck
	end, normal vec32
	slick       bool
	stuck       bool // the sweep begins and ends inside one solid
}

func (v *vicinity) sweepQuake3(from, to vec32) quake3Hit {
	hit := quake3Hit{fraction: 1, end: to}
	wideFrom, wideTo := from.widen(), to.widen()
	for _, h := range v.candidates(wideFrom, wideTo) {
		if h.reach.misses(wideFrom, wideTo) {
			continue
		}
		if hit.clip(h, from.raised(quake3Centre), to.raised(quake3Centre)); hit.stuck {
			return quake3Hit{end: from, stuck: true}
		}
	}
	if hit.fraction < 1 {
		hit.end = from.add(to.sub(from).scale(hit.fraction))
	}
	return hit
}

// clip shortens the sweep of the box's centre if it enters the solid's skin
// before any strike so far.
func (hit *quake3Hit) clip(h *hull, from, to vec32) {
	var entered *plane32
	var entry, exit float32 = -1, 1
	endsOutside := false
	for i := range h.quake3 {
		p := &h.quake3[i]
		a, b := from.dot(p.normal)-p.dist, to.dot(p.normal)-p.dist
		switch {
		case a > 0 && (b >= skin || b >= a):
			return
		case a > 0:
			if t := max(0, (a-skin)/(a-b)); t > entry {
				entered, entry = p, t
			}
		case b > 0:
			endsOutside = true
			exit = min(exit, (a+skin)/(a-b))
		}
	}
	if entered == nil {
		hit.stuck = !endsOutside
	} else if entry < exit && entry < hit.fraction {
		hit.fraction, hit.normal, hit.slick = entry, entered.normal, h.slick
	}
}
