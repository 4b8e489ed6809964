package movement

const (
	quakeWorldEdgeFriction = 2
	quakeWorldLongestTick  = 50  // milliseconds
	quakeWorldTakeOffSpeed = 180 // rising faster than this is flying, whatever is below
)

// stepQuakeWorld plays a command as one tick, or halves it until it is short
// enough.
func stepQuakeWorld(rules *Rules, world *World, state *State, cmd Command, report *Report) {
	// The thousandth forgives a length that was written with too few digits.
	millis, pieces := int(float64(cmd.Seconds*1000)+0.001), 1
	for millis > quakeWorldLongestTick {
		millis, pieces = millis/2, pieces*2
	}
	cmd.Seconds = float64(millis) / 1000
	tickQuakeWorld(rules, world, state, cmd, report)
	for range pieces - 1 {
		var piece Report
		tickQuakeWorld(rules, world, state, cmd, &piece)
		report.absorb(&piece)
	}
}

// tickQuakeWorld jumps before friction, so a hop on the first grounded tick
// loses nothing.
func tickQuakeWorld(rules *Rules, world *World, state *State, cmd Command, report *Report) {
	t := quakeTick{State: state, rules: rules, near: world.around(state.Origin), cmd: cmd, facing: Direction(cmd.Yaw), report: report, deflectsInitial: true}
	if !t.getFree() {
		return
	}
	floor := t.findGround()
	if t.wantsJump() {
		if rules.On(FixDudJump) && floor.Z == 1 {
			t.Velocity.Z = max(t.Velocity.Z, 0)
		}
		t.jump()
	}
	t.frictionQuakeWorld()
	t.accelerate()
	if t.OnGround {
		t.walk()
	} else {
		t.fall()
		flown, met := t.slide(t.body(), cmd.Seconds)
		t.become(flown)
		report.HitWall = met.steep
	}
	t.findGround()
	report.Moved = t.Velocity
}

// findGround settles the player on a floor within one unit and returns its
// normal. It leaves the velocity alone, which is what makes the dud jump.
func (t *quakeTick) findGround() Vec {
	t.OnGround = false
	if t.Velocity.Z > quakeWorldTakeOffSpeed {
		return Vec{}
	}
	hit := t.near.sweepBox(t.Origin, t.Origin.raised(-1))
	if hit.normal.Z >= floorNormalZ {
		t.Origin, t.OnGround = hit.end, true
	}
	return hit.normal
}

func (t *quakeTick) frictionQuakeWorld() {
	switch speed := t.Velocity.Len(); {
	case speed < 1:
		t.Velocity.X, t.Velocity.Y = 0, 0
	case t.OnGround:
		probe := t.near.sweepBox(t.edgeProbe(speed))
		t.applyFriction(speed, probe.fraction == 1 && !probe.startedInside, quakeWorldEdgeFriction)
	}
}

// walk moves along the ground: over an obstacle if that gets at least as far as
// sliding along it.
func (t *quakeTick) walk() {
	t.Velocity.Z = 0
	start := t.body()
	if direct := t.near.sweepBox(start.origin, start.origin.Add(start.velocity.Scale(t.cmd.Seconds))); direct.fraction == 1 {
		t.Origin = direct.end
		return
	}
	low, metLow := t.slide(start, t.cmd.Seconds)

	lifted := t.near.sweepBox(start.origin, start.origin.raised(StepHeight)).end
	high, metHigh := t.slide(body{lifted, start.velocity}, t.cmd.Seconds)
	down := t.near.sweepBox(high.origin, high.origin.raised(-StepHeight))

	if down.normal.Z >= floorNormalZ && down.end.Sub(start.origin).Speed() >= low.origin.Sub(start.origin).Speed() {
		t.become(body{down.end, Vec{high.velocity.X, high.velocity.Y, low.velocity.Z}})
		t.report.HitWall = metHigh.steep
	} else {
		t.become(low)
		t.report.HitWall = metLow.steep
	}
}
