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

	aim, right       vec32 // the view's axes
	origin, velocity vec32
	maxSpeed         float32 // with any haste
	startRise        float32 // the vertical speed at the start of the tick

	shots int // fired so far in the command

	touching, slick bool  // whether there is a contact plane, and its kind
	contact         vec32 // its normal
}

// stepQuake3 plays a command as ticks of at most 66 ms. It returns how many shots were fired.
func stepQuake3(rules *Rules, world *World, state *State, cmd *Command, report *Report) (shots int) {
	var t quake3Tick // a literal would be built aside and copied, which takes a twentieth of the tick
	t.State, t.rules, t.has, t.report = state, rules, rules.ruleset.mechanisms(), report
	t.near = world.around(state.Origin, &state.Works)
	t.maxSpeed = rules.quake3MaxSpeed(state.Haste)
	millis := quake3Millis(*cmd)
	t.in.read(cmd, min(millis, quake3LongestTick))
	t.aim, t.right = t.in.axes()
	t.play()
	for millis -= quake3LongestTick; millis > 0; millis -= quake3LongestTick {
		t.in.read(cmd, min(millis, quake3LongestTick))
		if state.JumpLatched {
			t.in.up = heldJumpMove
		}
		var piece Report
		later := t
		later.report, later.near = &piece, world.around(state.Origin, &state.Works)
		later.play()
		report.addPiece(&piece)
		t.shots = later.shots
	}
	return t.shots
}

func (t *quake3Tick) play() {
	in, report := &t.in, t.report
	t.origin, t.velocity, t.startRise = t.Origin.narrow(), t.Velocity.narrow(), float32(t.Velocity.Z)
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
	case t.UncheckedFall && t.rules.On(KillOverbounce):
		t.in.ignoreJump()
		t.airMove()
		t.UncheckedFall = false
	default:
		t.in.ignoreJump()
		t.groundMove()
	}
	t.probeGround()
	if m := t.near.world.machinery; t.Weapons != 0 || m != nil && m.givesWeapons {
		t.workWeapon()
	}
	report.Moved = t.velocity.widen()
	t.Origin, t.Velocity = t.origin.widen(), t.rules.Snap(report.Moved)
}

// probeGround finds the contact plane and whether the player stands on it. It
// changes neither the position nor the velocity.
func (t *quake3Tick) probeGround() {
	hit := t.near.sweepQuake3(t.shape(), t.origin, t.origin.raised(-groundProbeDepth))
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
	if grounded {
		t.Works.time.Floor = hit.mover
		t.Works.bump(hit.mover)
	}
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
	t.accelerate(deflectQuake3(t.aim.flat(), t.contact).unit(), deflectQuake3(t.right, t.contact).unit(), footing)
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
	t.accelerate(t.aim.flat().unit(), t.right.unit(), InAir)
	rise := t.velocity.z
	if t.touching {
		t.velocity = deflectQuake3(t.velocity, t.contact)
	}
	t.displace(true)
	return t.velocity.z > rise
}

func (t *quake3Tick) gravityStep() float32 { return float32(t.rules.get32(Gravity) * t.in.seconds) }
