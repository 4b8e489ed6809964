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
		report.addPiece(&piece)
	}
}

// tickQuakeWorld jumps before friction, so a hop on the first grounded tick
// loses nothing.
func tickQuakeWorld(rules *Rules, world *World, state *State, cmd Command, report *Report) {
	t := quakeTick{State: state, rules: rules, near: world.around(state.Origin), cmd: cmd, facing: Direction(cmd.Yaw), report: report}
	t.near.quakeWorld = true
	if !t.getFree() {
		return
	}
	floor := t.findGround()
	t.measureImmersion()
	if t.Immersion == ToTheWaist {
		t.seekLedgeQuakeWorld()
	}
	if t.Velocity.Z < 0 {
		t.Hold = 0
	}
	t.jumpQuakeWorld(floor)
	t.WaterJump = t.WaterJump && t.Hold > 0
	report.Swam = t.WaterJump || t.swims()
	report.Wet = report.Swam
	switch {
	case t.Hold > 0:
		report.Coasting, report.Pushed = t.Velocity, t.Velocity
	case t.swims():
		t.swimQuakeWorld()
	default:
		t.frictionQuakeWorld()
		t.accelerate()
	}
	switch {
	case t.swims():
		t.moveSwimmer()
	case t.OnGround:
		t.walk()
	default:
		t.fall()
		t.fly()
	}
	t.findGround()
	report.Moved = t.Velocity
}

func (t *quakeTick) jumpQuakeWorld(floor Vec) {
	switch jumps := t.wantsJump(); {
	case !t.cmd.Jump:
	case t.Hold > 0:
		t.Hold = max(0, t.Hold-t.cmd.Seconds) // it runs down nowhere else
	case t.swims():
		t.Velocity.Z, t.OnGround = t.stroke(), false
	case jumps:
		if t.rules.On(FixDudJump) && floor.Z == 1 {
			t.Velocity.Z = max(t.Velocity.Z, 0)
		}
		t.jump()
	}
}

func (t *quakeTick) fly() {
	flown, met := t.slide(t.body(), t.cmd.Seconds)
	t.setBody(flown)
	t.report.HitWall = met.steep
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
		t.Origin, t.OnGround, t.Hold = hit.end, true, 0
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

	if down.normal.Z >= floorNormalZ && down.end.Sub(start.origin).Len2D() >= low.origin.Sub(start.origin).Len2D() {
		t.setBody(body{down.end, Vec{high.velocity.X, high.velocity.Y, low.velocity.Z}})
		t.report.HitWall = metHigh.steep
	} else {
		t.setBody(low)
		t.report.HitWall = metLow.steep
	}
}
