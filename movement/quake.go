package movement

import "math"

const quakeSpeedLimit = 2000 // on each axis

// stepQuake plays a Quake tick. Friction comes before the jump, so every hop
// pays for one tick on the ground.
func stepQuake(rules *Rules, world *World, state *State, cmd *Command, report *Report) {
	var t quakeTick // filled in where it stands: a literal would be built elsewhere and copied
	t.State, t.rules, t.cmd, t.report = state, rules, *cmd, report
	t.near, t.facing, t.pose = world.around(state.Origin, &state.Works), Direction(cmd.Yaw), upright
	t.takePose()
	if !t.getFree() {
		return
	}
	report.Wet = t.WaterJump || t.Immersion != Dry // as it was before the last move
	switch {
	case t.WaterJump:
		t.carryToLedge()
	case t.swims():
		t.swimQuake()
	default:
		t.runQuake()
	}
	if t.Immersion != Dry && !t.WaterJump {
		t.drag()
	}
	if t.Immersion == ToTheWaist {
		t.seekLedgeQuake()
	}
	switch jumps := t.wantsJump(); {
	case t.WaterJump:
	case t.swims() && cmd.Jump:
		t.Velocity.Z = t.stroke()
	case jumps:
		t.jump()
	}
	t.Velocity = limitVelocity(t.Velocity)
	t.measureImmersion()
	if !t.swims() && !t.WaterJump {
		t.fall()
	}
	t.moveQuake()
	report.Moved = t.Velocity
}

// runQuake is friction and acceleration, on land or in the air.
func (t *quakeTick) runQuake() {
	if speed := t.Velocity.Speed(); t.OnGround && speed > 0 {
		atEdge := t.near.sweepPoint(t.edgeProbe(speed)).fraction == 1
		t.applyFriction(speed, atEdge, t.rules.values[EdgeFriction])
	}
	if t.Hold > 0 {
		t.cmd.Forward = max(t.cmd.Forward, 0) // nobody backs into the teleporter that they came from
	}
	t.accelerate()
}

func limitVelocity(v Vec) Vec {
	limit := func(x float64) float64 { return clamp(x, -quakeSpeedLimit, quakeSpeedLimit) }
	return Vec{limit(v.X), limit(v.Y), limit(v.Z)}
}

// moveQuake slides, and tries a step if a walking or wet player met a wall. The player
// is grounded if any slide touched a floor, even one that is thrown away.
func (t *quakeTick) moveQuake() {
	start, steps := t.body(), (t.OnGround || t.Immersion != Dry) && !t.WaterJump
	t.OnGround = false
	plain, met := t.slideAndLand(start, t.cmd.Seconds)
	t.setBody(plain)
	t.report.HitWall = met.steep
	if steps && met.wall {
		t.tryStep(start, met.lastWall)
	}
}

func (t *quakeTick) slideAndLand(b body, seconds float64) (body, touches) {
	b, met := t.slide(b, seconds)
	t.OnGround = t.OnGround || met.floor
	return b, met
}

// tryStep makes the move again from a step's height above start, and keeps it if it comes down on a floor, even if
// the plain slide went further. wall is the normal that the plain slide met last.
func (t *quakeTick) tryStep(start body, wall Vec) {
	lifted := t.bumpingSweep(start.origin, start.origin.raised(StepHeight)).end
	level := start.velocity.Flat()
	raised, met := t.slideAndLand(body{lifted, level}, t.cmd.Seconds)
	if met.lastWall != (Vec{}) {
		wall = met.lastWall
	}
	if moved := raised.origin.Sub(start.origin).abs(); (met.floor || met.wall) && moved.X < contactGap && moved.Y < contactGap {
		raised, met = t.unstick(raised.origin, level)
	}
	if met.wall {
		raised.velocity = wallDrag(raised.velocity, wall, t.aim())
	}
	down := t.bumpingSweep(raised.origin, raised.origin.raised(float64(start.velocity.Z*t.cmd.Seconds)-StepHeight))
	if down.normal.Z > floorNormalZ {
		t.setBody(body{down.end, raised.velocity})
		t.report.HitWall = met.wall
	}
}

// unstick tries the move from eight places close by, which takes a player round
// a corner that barely overlaps the box. Against a flat wall it stops them dead.
func (t *quakeTick) unstick(origin, velocity Vec) (body, touches) {
	const (
		trialSeconds = 0.1 // whatever the tick's length
		progress     = 4
	)
	for _, offset := range [...]Vec{{2, 0, 0}, {0, 2, 0}, {-2, 0, 0}, {0, -2, 0}, {2, 2, 0}, {-2, 2, 0}, {2, -2, 0}, {-2, -2, 0}} {
		aside := t.bumpingSweep(origin, origin.Add(offset)).end
		trial, met := t.slideAndLand(body{aside, velocity}, trialSeconds)
		if math.Abs(trial.origin.X-origin.X) > progress || math.Abs(trial.origin.Y-origin.Y) > progress {
			return trial, met
		}
	}
	return body{origin: origin}, touches{wall: true}
}

// wallDrag slows velocity if aim is within 60° of straight at the wall with the normal wall.
func wallDrag(velocity, wall, aim Vec) Vec {
	squareness := wall.Dot(aim)
	if squareness >= -0.5 {
		return velocity
	}
	along := velocity.Sub(wall.Scale(velocity.Dot(wall))).Scale(1.5 + squareness)
	return Vec{along.X, along.Y, velocity.Z}
}
