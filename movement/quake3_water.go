package movement

// The stages of Quake III that run only in liquids.

func (t *quake3Tick) measureImmersion() {
	if !t.near.world.hasLiquid {
		t.Immersion, t.Liquid = Dry, NoLiquid
		return
	}
	feet, eyes := t.origin.z-FeetDepth, FeetDepth+t.quake3EyeHeight()
	t.near.measureImmersion(t.State, float64(t.origin.x), float64(t.origin.y), [3]float64{float64(feet + 1), float64(feet + float32(eyes/2)), float64(feet + eyes)}, false)
}

// wetFriction returns the share of speed that is left after the friction of a liquid, and any of the ground.
func (t *quake3Tick) wetFriction(speed float32) float32 {
	var drop float32
	if t.OnGround && !t.onSlick() && t.Immersion == ToTheFeet {
		drop = float32(max(speed, quake3StopSpeed) * t.rules.get32(Friction) * t.in.seconds)
	}
	drop += float32(speed * float32(t.Immersion) * t.in.seconds)
	return max(0, speed-drop) / speed
}

// wadingSpeed is the most that a player on a floor can wish for with their feet in a liquid.
func (t *quake3Tick) wadingSpeed() float32 {
	third := float32(1) / 3
	return float32(t.maxSpeed * (1 - float32(0.5*third)))
}

func (t *quake3Tick) swim() {
	if t.Immersion == ToTheWaist && t.LandingMillis == 0 && t.facesLedge(t.aim.flat()) {
		const push, rise, millis = 200, 350, 2000
		t.velocity = t.aim.flat().scale(push).raised(rise)
		t.WaterJump, t.LandingMillis, t.report.LeapsOut = true, millis, true
		t.leap()
		return
	}
	t.applyFriction()
	t.report.Coasting = t.velocity.widen()
	t.stroke()
	t.report.Pushed, t.report.Swam = t.velocity.widen(), true
	if t.touching && t.velocity.dot(t.contact) < 0 {
		t.velocity = deflectQuake3(t.velocity, t.contact).unit().scale(t.velocity.len())
	}
	t.slide(false)
}

func (t *quake3Tick) facesLedge(forward vec32) bool {
	const reach = 30
	ahead := t.origin.add(forward.unit().scale(reach)).raised(4)
	return t.near.contentsAt(ahead.widen()).solid && !t.near.contentsAt(ahead.raised(16).widen()).any
}

// stroke pushes a swimmer along the view, who sinks if they hold no key.
func (t *quake3Tick) stroke() {
	const sinking = 60
	var share, rate float32 = 0.5, 4
	if t.has.fastSwimming {
		share, rate = 0.585, 5
	}
	in := t.in
	if in.jump {
		in.up = FullMove
	}
	wish := vec32{z: -sinking}
	if c := in.scale(t.maxSpeed); c != 0 {
		wish = t.aim.scale(c).scale(in.forward).add(t.right.scale(c).scale(in.side)).raised(float32(c * in.up))
	}
	dir, speed := wish.unit(), min(wish.len(), float32(t.maxSpeed*share))
	t.velocity = t.velocity.add(dir.scale(pushAlong(t.velocity.dot(dir), speed, float32(rate*in.seconds*speed))))
}

// leap moves a player who is jumping out of water. Gravity acts twice.
func (t *quake3Tick) leap() {
	t.report.Coasting, t.report.Pushed, t.report.Swam = t.velocity.widen(), t.velocity.widen(), true
	t.displace(true)
	if t.velocity.z -= t.gravityStep(); t.velocity.z < 0 {
		t.WaterJump, t.KnockedBack, t.LandingMillis = false, false, 0
	}
}
