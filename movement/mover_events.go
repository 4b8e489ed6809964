package movement

// What happens to a mover, and which game's code answers it.

func (f *frame) leaderOf(p *part) *part { return &f.world.machinery.parts[p.mover.Group[0]] }

func (f *frame) prepareMover(p *part) {
	switch m := p.mover; {
	case f.rules.ruleset.IsQuake3():
	case m.Kind == Lift && m.WaitsForUse:
		f.Works.rest(p, away)
	case m.Kind == Train && !m.WaitsForUse:
		if t := f.Works.tripFor(p); t != nil {
			t.Time = int32(shortestTrip.micros())
		}
	}
}

func (f *frame) useMover(p *part, byPlayer bool) {
	if f.rules.ruleset.IsQuake3() {
		f.useQuake3Mover(p, byPlayer)
	} else {
		f.useQuakeMover(p)
	}
}

// touchField is for a player in the zone round p, a door or a lift.
func (f *frame) touchField(p *part) {
	switch phase := f.Works.phaseOf(p); {
	case !f.rules.ruleset.IsQuake3():
		f.touchQuakeField(p, phase)
	case phase == atHome || p.mover.Kind == Door && phase != leaving:
		f.use(p, true)
	}
}

func (f *frame) bumpMover(p *part) {
	m, quake3, phase := p.mover, f.rules.ruleset.IsQuake3(), f.Works.phaseOf(p)
	switch {
	case m.Pressable && (phase == atHome || !quake3 && m.Kind == Button):
		f.use(p, true)
	case quake3 && m.Kind == Lift && phase == away && p.leads():
		f.setAlarm(p, liftStay, true)
	}
}

// liftStay is how long a lift stays up once the player has left it.
const liftStay Seconds = 1

// shoot is for a shot that reaches p, which may be nil. It reports whether p is a mover that can be shot.
func (f *frame) shoot(p *part) bool {
	if p == nil || p.mover == nil || !p.mover.Shootable {
		return false
	}
	if phase := f.Works.phaseOf(p); phase == atHome || phase == returning && !f.rules.ruleset.IsQuake3() {
		f.use(p, true)
	}
	return true
}

// rides reports whether the player stands on p.
func (f *frame) rides(p *part) bool { return f.OnGround && f.Works.time.Floor == p.id }

// carry puts the player at origin, where the mover p has brought them.
func (f *frame) carry(p *part, origin Vec) {
	f.report.Carried = f.report.Carried.Add(origin.Sub(f.Origin))
	f.report.Forbidden = f.report.Forbidden || p.mover.Forbidden && origin != f.Origin
	f.Origin = origin
}
