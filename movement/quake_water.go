package movement

// The stages of Quake and QuakeWorld that run only in liquids.

const (
	ledgeReach       = 24
	waterJumpSeconds = 2
)

func (t *quakeTick) measureImmersion() {
	at := t.Origin
	t.near.measureImmersion(t.State, at.X, at.Y, [3]float64{at.Z - 23, at.Z + 4, at.Z + 22}, true)
}

func (t *quakeTick) swims() bool { return t.Immersion >= ToTheWaist }

// stroke is the rise that the jump key gives a swimmer.
func (t *quakeTick) stroke() float64 {
	switch t.Liquid {
	case Water:
		return 100
	case Slime:
		return 80
	}
	return 50
}

// swimmingWish follows the view, and sinks a player who holds no key.
func (t *quakeTick) swimmingWish() (dir Vec, speed float64) {
	const sinking, diving, share = 60, 200, 0.7
	wish := t.aim().Scale(t.cmd.Forward).Add(t.right().Scale(t.cmd.Side))
	if t.cmd.Crouch {
		wish.Z -= diving
	} else if t.cmd.Forward == 0 && t.cmd.Side == 0 {
		wish.Z = -sinking
	}
	if wish == (Vec{}) {
		return wish, 0
	}
	return wish.over(wish.Len()), float64(share * min(wish.Len(), t.rules.values[MaxSpeed]))
}

// swimQuake limits the whole speed, and not that along the wish, so strafing gains nothing.
func (t *quakeTick) swimQuake() {
	t.Velocity = t.Velocity.Scale(max(0, 1-float64(t.rules.values[Friction]*t.cmd.Seconds)))
	t.report.Coasting = t.Velocity
	dir, speed := t.swimmingWish()
	t.Velocity = t.Velocity.Add(dir.Scale(pushAlong(t.Velocity.Len(), speed, float64(t.rules.values[Accelerate]*speed*t.cmd.Seconds))))
	t.report.Pushed, t.report.Swam = t.Velocity, true
}

// carryToLedge takes the place of the keys during Quake's leap out of water.
func (t *quakeTick) carryToLedge() {
	t.Velocity.X, t.Velocity.Y = t.LedgePush[0], t.LedgePush[1]
	if t.Immersion == Dry || t.Hold == 0 {
		t.WaterJump, t.LedgePush, t.Hold = false, [2]float64{}, 0
	}
	t.report.Coasting, t.report.Pushed, t.report.Swam = t.Velocity, t.Velocity, true
}

// drag is all that slows a wader in Quake.
func (t *quakeTick) drag() {
	const rate = 0.8
	t.Velocity = t.Velocity.Scale(1 - float64(rate*float64(t.Immersion)*t.cmd.Seconds))
}

// seekLedgeQuake leaps at a wall that is open just above the surface.
func (t *quakeTick) seekLedgeQuake() {
	const push, rise = 50, 225
	look := func(height float64) quakeHit {
		from := t.Origin.raised(height)
		return t.near.sweepPoint(from, from.Add(t.facing.Scale(ledgeReach*t.pose.cosTilt)))
	}
	wall := look(8)
	if wall.fraction == 1 {
		return
	}
	if look(32).fraction == 1 {
		t.report.LeapsOut = !t.WaterJump
		t.WaterJump, t.Velocity.Z, t.Hold, t.JumpLatched = true, rise, waterJumpSeconds, true
	}
	if t.WaterJump {
		t.LedgePush = [2]float64{-push * wall.normal.X, -push * wall.normal.Y}
	}
}

func (t *quakeTick) seekLedgeQuakeWorld() {
	const push, rise, fastestFall = 50, 310, 180
	if t.Hold > 0 || t.Velocity.Z < -fastestFall {
		return
	}
	ahead := t.Origin.Add(t.facing.Scale(ledgeReach)).raised(8)
	if t.ledgeContents(ahead).solid && !t.ledgeContents(ahead.raised(24)).any {
		t.Velocity = t.facing.Scale(push).raised(rise)
		t.WaterJump, t.Hold, t.JumpLatched, t.report.LeapsOut = true, waterJumpSeconds, true, true
	}
}

// ledgeContents returns what is at point. Only today's servers see a ledge in a door or a lift.
func (t *quakeTick) ledgeContents(point Vec) contents {
	if m := t.near.world.quake; m != nil && t.near.engine == todaysServer && m.inEntity(point, t.near.works) {
		return contents{solid: true, any: true}
	}
	return t.near.contentsAt(point)
}

// swimQuakeWorld takes the place of friction and acceleration. Neither rate follows the settings.
func (t *quakeTick) swimQuakeWorld() {
	const friction, rate = 4, 10
	if t.Velocity.Len() < 1 {
		t.Velocity.X, t.Velocity.Y = 0, 0
	} else {
		t.Velocity = t.Velocity.Scale(max(0, 1-float64(friction*float64(t.Immersion)*t.cmd.Seconds)))
	}
	t.report.Coasting = t.Velocity
	dir, speed := t.swimmingWish()
	t.Velocity = t.Velocity.Add(dir.Scale(pushAlong(t.Velocity.Dot(dir), speed, float64(rate*speed*t.cmd.Seconds))))
	t.report.Pushed = t.Velocity
}

// moveSwimmer moves a swimmer in id's QuakeWorld. Coming down on the goal from above climbs steps and
// slopes at no cost in speed.
func (t *quakeTick) moveSwimmer() {
	goal := t.Origin.Add(t.Velocity.Scale(t.cmd.Seconds))
	if down := t.near.sweepBox(goal.raised(StepHeight+1), goal); !down.startedInside {
		t.Origin = down.end
		return
	}
	t.fly()
}
