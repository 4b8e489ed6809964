package movement

const (
	quake3StopSpeed   = 100
	quake3LongestTick = 66 // milliseconds
	heldJumpMove      = 20 // what a spent jump key counts for in a command's later pieces

	groundProbeDepth = 0.25
	leavingSpeed     = 10  // rising away from a floor faster than this is flying
	hardLandingSpeed = 200 // a faster fall starts the landing timer
	skimMillis       = 250

	// overbounceSpeed only decides what a Report calls an overbounce: slick
	// floors and KillOverbounce leave slower falls on ordinary ticks.
	overbounceSpeed = 100
)

// A quake3Tick is one tick of VQ3, ProMode or CPM in progress. Its origin and
// velocity stand in for the State's until the tick ends.
type quake3Tick struct {
	*State
	rules  *Rules
	has    *mechanisms
	near   vicinity
	in     quake3Input
	report *Report

	origin, velocity vec32
	maxSpeed         float32 // with any haste
	startRise        float32 // the vertical speed at the start of the tick

	touching, slick bool  // whether there is a contact plane, and its kind
	contact         vec32 // its normal
}

// stepQuake3 plays a command as ticks of at most 66 ms. It returns how many shots were fired.
func stepQuake3(rules *Rules, world *World, state *State, cmd Command, report *Report) (shots int) {
	millis := quake3Millis(cmd)
	tickQuake3(rules, world, state, newQuake3Input(cmd, min(millis, quake3LongestTick)), report)
	if report.Fired != NoWeapon {
		shots++
	}
	for millis -= quake3LongestTick; millis > 0; millis -= quake3LongestTick {
		in := newQuake3Input(cmd, min(millis, quake3LongestTick))
		if state.JumpLatched {
			in.up = heldJumpMove
		}
		var piece Report
		tickQuake3(rules, world, state, in, &piece)
		if report.addPiece(&piece); piece.Fired != NoWeapon {
			shots++
		}
	}
	return shots
}

func tickQuake3(rules *Rules, world *World, state *State, in quake3Input, report *Report) {
	t := quake3Tick{
		State: state, rules: rules, has: rules.ruleset.mechanisms(), near: world.around(state.Origin), in: in, report: report,
		origin: state.Origin.narrow(), velocity: state.Velocity.narrow(), startRise: float32(state.Velocity.Z),
		maxSpeed: rules.quake3MaxSpeed(state.Haste),
	}
	if !in.jump {
		t.JumpLatched = false
	}
	t.measureImmersion()
	t.Crouched = in.up < 0 || t.Crouched && !t.near.hasRoomToStand(t.origin)
	t.probeGround()
	t.runTimers()
	report.Wet = t.WaterJump || t.Immersion != Dry
	switch {
	case t.WaterJump:
		t.leap()
	case t.Immersion >= ToTheWaist:
		t.swim()
	case !t.OnGround:
		t.UncheckedFall = !t.airMove()
	case in.jump && !t.JumpLatched:
		t.jump()
		t.airMove()
		t.UncheckedFall = false
	case t.UncheckedFall && rules.On(KillOverbounce):
		t.in.ignoreJump()
		t.airMove()
		t.UncheckedFall = false
	default:
		t.in.ignoreJump()
		t.groundMove()
	}
	t.probeGround()
	if t.Weapons != 0 {
		t.workWeapon()
	}
	report.Moved = t.velocity.widen()
	state.Origin, state.Velocity = t.origin.widen(), rules.Snap(report.Moved)
}

func (t *quake3Tick) sweep(from, to vec32) quake3Hit { return t.near.sweepQuake3(t.shape(), from, to) }

// probeGround finds the contact plane and whether the player stands on it. It
// changes neither the position nor the velocity.
func (t *quake3Tick) probeGround() {
	hit := t.sweep(t.origin, t.origin.raised(-groundProbeDepth))
	leaving := t.velocity.z > 0 && t.velocity.dot(hit.normal) > leavingSpeed
	t.touching = hit.fraction < 1 && !hit.stuck && !leaving
	t.contact, t.slick = hit.normal, hit.slick

	grounded := t.touching && hit.normal.z >= floorNormalZ
	if grounded && t.WaterJump {
		t.WaterJump, t.LandingMillis = false, 0
	}
	if grounded && !t.OnGround && t.startRise < -hardLandingSpeed {
		t.LandingMillis = skimMillis
	}
	t.OnGround = grounded
}

func (t *quake3Tick) runTimers() {
	if t.JumpMillis == 0 {
		t.Boosted = false
	}
	t.LandingMillis = max(0, t.LandingMillis-t.in.millis)
	t.JumpMillis = max(0, t.JumpMillis-t.in.millis)
	if t.LandingMillis == 0 {
		t.WaterJump, t.KnockedBack = false, false
	}
}

func (t *quake3Tick) onSlick() bool { return t.slick || t.KnockedBack }

func (t *quake3Tick) jump() {
	t.JumpLatched, t.OnGround, t.touching, t.report.Jumped = true, false, false, true
	if t.rules.On(RampBoost) {
		t.velocity.z = max(jumpSpeed, t.velocity.z+jumpSpeed)
	} else {
		t.velocity.z = jumpSpeed
	}
	if !t.rules.On(DoubleJump) {
		return
	}
	if t.JumpMillis > 0 {
		t.velocity.z += t.rules.get32(DoubleJump)
		t.Boosted, t.report.DoubleJumped = t.has.stairJumps, true
	}
	t.JumpMillis = DoubleJumpMillis
}

func (t *quake3Tick) applyFriction() {
	measured := t.velocity
	if t.OnGround {
		measured.z = 0
	}
	switch speed := measured.len(); {
	case speed < 1:
		t.velocity.x, t.velocity.y = 0, 0
	case t.Immersion != Dry:
		t.velocity = t.velocity.scale(t.wetFriction(speed))
	case t.OnGround && !t.onSlick():
		t.velocity = t.velocity.scale(frictionScale(speed, quake3StopSpeed, t.rules.get32(Friction), t.in.seconds))
	}
}

func (t *quake3Tick) groundMove() {
	t.report.Overbounced = t.velocity.dot(t.contact) < -overbounceSpeed && t.velocity.z < -overbounceSpeed
	t.applyFriction()
	footing := OnFloor
	if t.onSlick() {
		footing = OnSlick
	}
	aim, right := t.in.axes()
	t.accelerate(deflectQuake3(aim.flat(), t.contact).unit(), deflectQuake3(right, t.contact).unit(), footing)
	if t.onSlick() {
		t.velocity.z -= t.gravityStep()
	}
	// Keeping the whole length holds the speed on ramps, and causes overbounce.
	t.velocity = deflectQuake3(t.velocity, t.contact).unit().scale(t.velocity.len())
	if t.velocity.x != 0 || t.velocity.y != 0 {
		t.displace(false)
	}
}

// airMove reports whether something checked the fall.
func (t *quake3Tick) airMove() (checked bool) {
	t.applyFriction()
	aim, right := t.in.axes()
	t.accelerate(aim.flat().unit(), right.unit(), InAir)
	rise := t.velocity.z
	if t.touching {
		t.velocity = deflectQuake3(t.velocity, t.contact)
	}
	t.displace(true)
	return t.velocity.z > rise
}

func (t *quake3Tick) gravityStep() float32 { return float32(t.rules.get32(Gravity) * t.in.seconds) }
