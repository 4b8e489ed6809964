package movement

const (
	quakeAirLimit  = 30
	edgeProbeReach = 16 // how far ahead of the origin, along the motion
	edgeProbeDepth = 34
)

// A quakeTick holds the stages that Quake and QuakeWorld share.
type quakeTick struct {
	*State
	rules  *Rules
	near   vicinity
	cmd    Command
	facing Vec
	pose   pose
	report *Report
}

// getFree reports whether the player is clear of every solid, if need be after
// a nudge. One who is not stays put for the tick.
func (t *quakeTick) getFree() bool {
	var free bool
	if t.Origin, free = t.near.nudgeFree(t.Origin); !free {
		t.Velocity, t.OnGround = Vec{}, false
	}
	return free
}

// bumpingSweep sweeps the player's box, and notes any mover that it strikes.
func (t *quakeTick) bumpingSweep(from, to Vec) quakeHit {
	hit := t.near.sweepBox(from, to)
	t.Works.bump(hit.mover)
	return hit
}

// wantsJump updates the latch, and reports whether the player leaves the ground.
func (t *quakeTick) wantsJump() bool {
	if !t.cmd.Jump {
		t.JumpLatched = false
	}
	return t.cmd.Jump && t.OnGround && !t.JumpLatched
}

func (t *quakeTick) jump() {
	t.Velocity.Z += jumpSpeed
	t.OnGround, t.JumpLatched, t.report.Jumped = false, true, true
}

// edgeProbe returns the ends of the probe for ground ahead of a player who moves at speed.
func (t *quakeTick) edgeProbe(speed float64) (from, to Vec) {
	from = t.Origin.Add(t.Velocity.Flat().Scale(edgeProbeReach / speed)).raised(-FeetDepth)
	return from, from.raised(-edgeProbeDepth)
}

func (t *quakeTick) applyFriction(speed float64, atEdge bool, edgeFactor float64) {
	rate, stopSpeed := t.rules.values[Friction], t.rules.values[StopSpeed]
	kept := frictionScale(speed, stopSpeed, rate, t.cmd.Seconds)
	if atEdge {
		ordinary := kept
		kept = frictionScale(speed, stopSpeed, rate*edgeFactor, t.cmd.Seconds)
		t.report.AtEdge, t.report.EdgeLoss = true, t.Velocity.Speed()*(ordinary-kept)
	}
	t.Velocity = t.Velocity.Scale(kept)
}

func (t *quakeTick) right() Vec { return Vec{t.facing.Y, -t.facing.X, 0} }

// aim returns the direction of the view.
func (t *quakeTick) aim() Vec {
	if t.cmd.Pitch == 0 {
		return t.facing
	}
	return t.rules.ruleset.Aim(t.cmd.Pitch, t.cmd.Yaw)
}

// wish is level: it serves on land and in the air.
func (t *quakeTick) wish() Vec {
	ahead, across := t.pose.moves(t.cmd.Forward, t.cmd.Side)
	return t.facing.Scale(ahead).Add(t.right().Scale(across))
}

func (t *quakeTick) accelerate() {
	r := t.report
	r.Coasting = t.Velocity
	if t.OnGround {
		r.Footing = OnFloor
	}
	wish := t.wish()
	if length := wish.Speed(); length > 0 {
		r.Thrust = t.rules.quakeThrust(length, t.cmd.Seconds, r.Footing)
		r.WishDir = wish.Scale(1 / length)
		r.Along = t.Velocity.Dot(r.WishDir)
		r.Push = r.Thrust.Push(r.Along)
		t.Velocity = t.Velocity.Add(r.WishDir.Scale(r.Push))
	}
	r.Pushed = t.Velocity
}

// quakeThrust caps the limit in the air, but not the push.
func (r *Rules) quakeThrust(move, seconds float64, footing Footing) Thrust {
	wishSpeed := min(move, r.values[MaxSpeed])
	limit := wishSpeed
	if footing == InAir {
		limit = min(limit, quakeAirLimit)
	}
	most := float64(r.values[Accelerate] * wishSpeed * seconds)
	return Thrust{WishSpeed: wishSpeed, Limit: limit, Most: most, Braking: most}
}

func (t *quakeTick) fall() { t.Velocity.Z -= float64(t.rules.values[Gravity] * t.cmd.Seconds) }

func (t *quakeTick) body() body { return body{t.Origin, t.Velocity} }

func (t *quakeTick) setBody(b body) { t.Origin, t.Velocity = b.origin, b.velocity }

// An EdgeBand is where edge friction applies on a run straight at a drop: while
// the origin is from Inside short of the edge to Outside beyond it.
type EdgeBand struct {
	Inside, Outside float64
	Depth           float64 // shallower drops do not count
}

// EdgeBand returns where edge friction applies, and false if r has none.
func (r Ruleset) EdgeBand() (EdgeBand, bool) {
	switch r {
	case Quake:
		return EdgeBand{edgeProbeReach, quakeHalfWidth, edgeProbeDepth}, true
	case QuakeWorld: // its probe is the whole box
		return EdgeBand{edgeProbeReach - quakeHalfWidth, quakeHalfWidth, edgeProbeDepth + FeetDepth}, true
	}
	return EdgeBand{}, false
}
