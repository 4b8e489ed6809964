package movement

// shift moves p, a mover of Quake's whose trip is t, to the offset to, and with it what rides on it or is in its way.
// It reports false, and moves nothing, if the player blocks it.
func (f *frame) shift(p *part, t *trip, to Vec) bool {
	var lying [MostMissiles]bool
	for i := range f.Missiles() {
		m := &f.InFlight[i]
		lying[i] = m.Lying && f.sweepMissile(m.base.widen(), m.base.widen().raised(-1)).mover == p.id
	}
	from := t.Offset
	t.Offset = to.narrow().array()
	step := vec32Of(t.Offset).widen().Sub(vec32Of(from).widen())
	entity := f.world.quake.entityOf(p)
	if !f.absent && (f.rides(p) || f.world.quake.isIn(entity, &f.Works, f.Origin, true)) && !f.pushPlayer(p, step) {
		t.Offset = from
		return false
	}
	for i := range f.Missiles() {
		if m := &f.InFlight[i]; lying[i] || f.world.quake.isIn(entity, &f.Works, m.base.widen(), false) {
			f.pushMissile(p, m, step)
		}
	}
	return true
}

// pushPlayer moves the player by step, as p has just moved. It reports false, and leaves them, if they have nowhere to go.
func (f *frame) pushPlayer(p *part, step Vec) bool {
	isFree := func(origin Vec) bool { return !f.world.quake.holds(origin, &f.Works) }
	if f.rules.ruleset == QuakeWorld {
		if to := f.Origin.Add(step); isFree(to) {
			f.carry(p, to)
		}
		return isFree(f.Origin)
	}
	from := f.Origin
	hit := f.sweepPast(p, from, step, true)
	f.carry(p, hit.end)
	f.touchTriggers()
	f.Works.bump(hit.mover)
	f.useBumped()
	if isFree(f.Origin) {
		return true
	}
	f.carry(p, from)
	return false
}

func (f *frame) pushMissile(p *part, m *Missile, step Vec) {
	from := m.base.widen()
	if f.rules.ruleset == Quake {
		m.base, m.Lying = f.sweepPast(p, from, step, false).end.narrow(), false
	} else if to := from.Add(step); !f.sweepMissile(to, to).startedInside {
		m.base = to.narrow()
	}
}

// sweepPast sweeps by step as if p were not there, with the player's box if grown is set.
func (f *frame) sweepPast(p *part, from, step Vec, grown bool) quakeHit {
	f.Works.passable = p.id
	hit := f.world.quake.sweep(from, from.Add(step), grown, idQuake, &f.Works)
	f.Works.passable = 0
	return hit
}
