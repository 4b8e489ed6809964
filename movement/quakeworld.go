package movement

const (
	quakeWorldEdgeFriction = 2
	quakeWorldLongestTick  = 50  // milliseconds
	quakeWorldTakeOffSpeed = 180 // rising faster than this is flying, whatever is below
)

// stepQuakeWorld plays a command as one tick, or halves it until it is short
// enough. It reports whether the last tick began in a hard fall: see [endHardFall].
func stepQuakeWorld(rules *Rules, world *World, state *State, cmd *Command, report *Report) (fellHard bool) {
	millis, pieces := quakeWorldMillis(cmd.Seconds), 1
	for millis > quakeWorldLongestTick {
		millis, pieces = millis/2, pieces*2
	}
	seconds := float64(millis) / 1000
	fellHard = tickQuakeWorld(rules, world, state, cmd, seconds, report)
	for range pieces - 1 {
		if fellHard {
			endHardFall(state)
		}
		var piece Report
		fellHard = tickQuakeWorld(rules, world, state, cmd, seconds, &piece)
		report.addPiece(&piece)
	}
	return fellHard
}

// quakeWorldMillis cuts seconds to milliseconds. The thousandth forgives a length that was written with too few digits.
func quakeWorldMillis(seconds float64) int { return int(float64(seconds*1000) + 0.001) }

// tickQuakeWorld plays cmd for seconds, by id's rules or by today's, and reports whether it began in a hard fall under those.
func tickQuakeWorld(rules *Rules, world *World, state *State, cmd *Command, seconds float64, report *Report) (fellHard bool) {
	var t quakeTick // filled in where it stands: a literal would be built elsewhere and copied
	t.State, t.rules, t.cmd, t.report = state, rules, *cmd, report
	t.near, t.facing, t.pose = world.around(state.Origin, &state.Works), Direction(cmd.Yaw), upright
	t.cmd.Seconds = seconds
	if t.near.engine = rules.engine(); t.near.engine == todaysServer {
		fellHard = t.Velocity.Z < -hardFall
		t.playOnServer()
	} else {
		t.playQuakeWorld()
	}
	return fellHard
}

// playQuakeWorld jumps before friction, so a hop on the first grounded tick
// loses nothing.
func (t *quakeTick) playQuakeWorld() {
	if !t.getFree() {
		return
	}
	floor := t.findGround()
	t.measureImmersion()
	t.launchAtLedge()
	t.jumpQuakeWorld(floor)
	t.steerQuakeWorld()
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
	t.report.Moved = t.Velocity
}

// launchAtLedge begins a leap out of water, and ends one that has passed its top.
func (t *quakeTick) launchAtLedge() {
	if t.Immersion == ToTheWaist {
		t.seekLedgeQuakeWorld()
	}
	if t.Velocity.Z < 0 {
		t.Hold = 0
	}
}

// steerQuakeWorld is friction and acceleration, wherever the player is.
func (t *quakeTick) steerQuakeWorld() {
	t.WaterJump = t.WaterJump && t.Hold > 0
	t.report.Swam = t.WaterJump || t.swims()
	t.report.Wet = t.report.Swam
	switch {
	case t.Hold > 0:
		t.report.Coasting, t.report.Pushed = t.Velocity, t.Velocity
	case t.swims():
		t.swimQuakeWorld()
	default:
		t.frictionQuakeWorld()
		t.accelerate()
	}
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
	rest, normal := t.probeGround()
	t.Origin = rest
	return normal
}

// probeGround works out whether the player is on a floor, and does not move them. It returns where they would rest, which
// without a floor is where they are, and the normal of what is under them.
func (t *quakeTick) probeGround() (rest, normal Vec) {
	t.OnGround = false
	if t.Velocity.Z > quakeWorldTakeOffSpeed {
		return t.Origin, Vec{}
	}
	hit := t.near.sweepBox(t.Origin, t.Origin.raised(-1))
	t.Works.bump(hit.mover)
	if hit.normal.Z < floorNormalZ {
		return t.Origin, hit.normal
	}
	t.OnGround, t.Hold, t.Works.time.Floor = true, 0, hit.mover
	return hit.end, hit.normal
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
	if t.goStraight() {
		return
	}
	start := t.body()
	low, metLow := t.slide(start, t.cmd.Seconds)
	high, metHigh, down := t.stepOver(start)
	if down.normal.Z >= floorNormalZ && high.origin.Sub(start.origin).Len2D() >= low.origin.Sub(start.origin).Len2D() {
		high.velocity.Z = low.velocity.Z
		low, metLow = high, metHigh
	}
	t.setBody(low)
	t.report.HitWall = metLow.steep
}

// goStraight makes the tick's whole move if nothing is in its way, and reports whether it did.
func (t *quakeTick) goStraight() bool {
	direct := t.near.sweepBox(t.Origin, t.Origin.Add(t.Velocity.Scale(t.cmd.Seconds)))
	if direct.fraction == 1 {
		t.Origin = direct.end
	}
	return direct.fraction == 1
}

// stepOver makes the move from a step's height above start, and comes down again by the sweep that it returns.
func (t *quakeTick) stepOver(start body) (end body, met touches, down quakeHit) {
	lifted := t.near.sweepBox(start.origin, start.origin.raised(StepHeight)).end
	end, met = t.slide(body{lifted, start.velocity}, t.cmd.Seconds)
	down = t.near.sweepBox(end.origin, end.origin.raised(-StepHeight))
	return body{down.end, end.velocity}, met, down
}
