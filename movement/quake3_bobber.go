package movement

import "slices"

// The bobbing platforms of Quake III. One that is near the player is stepped like any other mover.

// bobAt returns the offset that m, a bobber, should have at the clock now.
func (m *Mover) bobAt(now int32) vec32 {
	const pi = 3.14159274
	length := max(1, int32(float32(m.Period)*1000))
	turns := float32(now-int32(float32(length)*m.Lead)) / float32(length)
	sin, _ := sincos(float64(float32(float32(turns*pi) * 2)))
	return m.Home.narrow().add(m.Away.Sub(m.Home).narrow().scale(float32(sin)))
}

// isBobber is false for a nil p.
func (p *part) isBobber() bool { return p != nil && p.mover != nil && p.mover.Kind == Bobber }

// followBobbers gives a trip to each bobber that is near the player, and to no other, so that a map may have any number.
func (f *frame) followBobbers() {
	// The last bits of an offset depend on the few steps before.
	const steps = 4
	m, w := f.world.quake3, &f.Works
	if !m.hasBobbers {
		return
	}
	near := *m.nearby.in(m.cubeAt(f.shape().centre(f.Origin.narrow())))
	for _, t := range w.trips[:w.tripCount] {
		isIt := func(i int32) bool { return m.entities[i].id() == t.Part }
		if f.world.machinery.part(t.Part).isBobber() && !slices.ContainsFunc(near, isIt) {
			w.endTrip(t.Part)
		}
	}
	for _, i := range near {
		p := m.entities[i].mover
		if !p.isBobber() || w.trip(p.id) != nil {
			continue
		}
		if t := w.addTrip(p.id); t != nil {
			var offset vec32
			for ago := int32(steps); ago > 0; ago-- {
				offset = offset.add(p.mover.bobAt(w.millis() - ago*int32(w.time.Gathered.Milliseconds())).sub(offset))
			}
			t.Offset, t.Phase = offset.array(), leaving
		}
	}
}
