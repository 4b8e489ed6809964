package movement

// A pointHit is where the sweep of a point ends in Quake III.
type pointHit struct {
	fraction    float32 // 1 if nothing was struck
	end, normal vec32
	sky         bool
	mover       PartID // that was struck
	stuck       bool   // the sweep begins and ends inside one solid
}

// sweepQuake3Point moves a point between from and to. It passes out of a solid that it begins in.
func (v *vicinity) sweepQuake3Point(from, to vec32) pointHit {
	if v.world.quake3 == nil {
		hit := v.sweepQuake3(barePoint, from, to)
		return pointHit{fraction: hit.fraction, end: hit.end, normal: hit.normal, stuck: hit.stuck}
	}
	s := v.world.quake3.sweep(barePoint, from, to, v.works)
	hit := pointHit{fraction: s.fraction, end: endOf(from, to, s.fraction, s.stuck()), mover: s.mover, stuck: s.stuck()}
	if s.side != nil {
		hit.normal, hit.sky = s.side.normal(), s.side.Sky
	}
	return hit
}

// sweepQuake3Missile moves a missile between from and to. One that begins in a solid strikes it there, with no normal.
func (v *vicinity) sweepQuake3Missile(from, to vec32) pointHit {
	if start := v.sweepQuake3Point(from, from); start.stuck {
		return start
	}
	return v.sweepQuake3Point(from, to)
}

// pierce returns where a point, on its way between from and to, strikes the facet with sides, if it crosses the face
// within the fraction soFar.
func pierce(sides []Side, from, to vec32, soFar float32) brushHit {
	const never = 99999
	cross := func(side *Side) (a, b, crossing float32) {
		a, b = from.dot(side.normal())-side.Dist, to.dot(side.normal())-side.Dist
		if a == b || a/(a-b) <= 0 {
			return a, b, never
		}
		return a, b, a / (a - b)
	}
	face, miss := &sides[0], brushHit{fraction: 1}
	a, b, at := cross(face)
	if a <= 0 || at > soFar {
		return miss
	}
	for i := 1; i < len(sides)-1; i++ {
		outside, _, crossing := cross(&sides[i])
		if outside > 0 && crossing > at || outside <= 0 && crossing < at || outside == 0 && sides[i].Reversed {
			return miss
		}
	}
	return brushHit{fraction: max(0, (a-skin)/(a-b)), side: face}
}
