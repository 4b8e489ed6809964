package movement

import "math"

// The stages in which QuakeWorld as it is played today, on the MVDSV server with the KTX game, differs from id's.

const (
	hardFall = 300 // u/s downwards
	// intoFloor is the least speed along a floor's normal, and against it, that is deflected.
	intoFloor = 0.1
)

// playOnServer is the tick under [ServerRules].
func (t *quakeTick) playOnServer() {
	if t.JumpFactor != 0 {
		t.Velocity.Z, t.JumpFactor = float64(t.Velocity.Z*t.JumpFactor), 0
	}
	if !t.getFree() {
		return
	}
	rest, floor := t.probeGround()
	t.settle(rest)
	t.launchAtLedge()
	if t.Hold > 0 {
		t.Hold = max(0, t.Hold-t.cmd.Seconds)
	}
	switch jumps := t.wantsJump(); {
	case !t.cmd.Jump || t.Hold > 0:
	case t.swims():
		t.Velocity.Z, t.OnGround = t.stroke(), false
	case jumps:
		t.jumpOnServer(floor)
	}
	t.steerQuakeWorld()
	switch {
	case t.swims():
		t.slideOrStep()
	case t.OnGround:
		t.Velocity.Z = 0
		t.slideOrStep()
	default:
		t.fall()
		t.fly()
	}
	// Unless there is a way down to go, the depth of the water can wait for the next tick.
	if rest, floor = t.probeGround(); rest != t.Origin {
		t.settle(rest)
	}
	if t.OnGround && t.Velocity.Z < -hardFall {
		t.deflectOff(floor)
	}
	t.report.Moved = t.Velocity
}

// settle measures the water, and then lowers the player to rest, unless they swim.
func (t *quakeTick) settle(rest Vec) {
	if t.measureImmersion(); !t.swims() {
		t.Origin = rest
	}
}

func (t *quakeTick) deflectOff(floor Vec) {
	if t.Velocity.Dot(floor) < -intoFloor {
		t.Velocity = deflectQuake(t.Velocity, floor)
	}
}

// jumpOnServer leaves the floor with that normal. What is left of a fall is first turned along the floor, so no jump
// is a dud.
func (t *quakeTick) jumpOnServer(floor Vec) {
	if before := t.Velocity.Speed(); t.Velocity.Z < 0 {
		t.deflectOff(floor)
		t.report.SlopeGain = t.Velocity.Speed() - before
	}
	t.jump()
	t.Velocity.Z += float64(t.rules.values[KTJump] * max(0, jumpSpeed-t.Velocity.Z))
	if factor := jumpFactor(int(math.Round(t.cmd.Seconds * 1000))); factor != 1 {
		t.JumpFactor = factor
	}
}

// jumpFactors even out the height of a jump between frame rates. Each holds for ticks of up to so many milliseconds.
var jumpFactors = [...]struct {
	longest int
	factor  float64
}{
	{2, 0.9652}, {3, 0.9783}, {4, 0.9801}, {5, 0.9855}, {6, 0.9865}, {7, 0.9882}, {8, 0.9886}, {9, 0.9941}, {10, 0.9961},
	{11, 0.9982}, {12, 0.9991}, {15, 1}, {16, 1.005}, {18, 1.01}, {19, 1.015}, {22, 1.02}, {24, 1.025}, {28, 1.029},
	{33, 1.032}, {38, 1.035}, {44, 1.041}, {quakeWorldLongestTick, 1.05},
}

func jumpFactor(millis int) float64 {
	i := 0
	for millis > jumpFactors[i].longest {
		i++
	}
	return jumpFactors[i].factor
}

// slideOrStep moves a walker or a swimmer: over an obstacle if that gets further than sliding along it, and ends no lower.
func (t *quakeTick) slideOrStep() {
	const lowest = -0.001
	if t.goStraight() {
		return
	}
	start := t.body()
	end, met := t.slide(start, t.cmd.Seconds)
	high, metHigh, down := t.stepOver(start)
	way := high.origin.Sub(start.origin)
	if (down.fraction == 1 || down.normal.Z >= floorNormalZ) && way.Z >= lowest && way.Len2D() > end.origin.Sub(start.origin).Len2D() {
		high.velocity.Z = end.velocity.Z
		end, met = high, metHigh
	}
	t.setBody(end)
	t.report.HitWall = met.steep
}

// endHardFall ends a tick that began in a hard fall, after its triggers. A landing on a slope then neither throws the
// player up nor adds to their next jump.
func endHardFall(state *State) {
	if state.OnGround {
		state.Velocity.Z = 0
	}
}
