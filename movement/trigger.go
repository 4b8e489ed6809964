package movement

import "math"

func (w *World) setTriggers(triggers []Trigger, l *lattice) {
	const spare = 1
	reaches := make([]box, len(triggers))
	for i, trigger := range triggers {
		reaches[i] = reachOf(trigger.Low, trigger.High, spare)
	}
	w.triggers, w.nearTriggers, w.lattice = triggers, gridOfBoxes(l, reaches), l
}

// touchTriggers acts on all that the player touches from where the tick ended, in the map's order.
func (f *frame) touchTriggers() {
	rules, world, state, report := f.rules, f.world, f.State, f.report
	origin, shape := state.Origin, state.shape()
	if state.Resting > 0 && state.Resting <= len(world.triggers) {
		trigger, millis := &world.triggers[state.Resting-1], quake3Millis(*f.cmd)
		rested := trigger.RestMillis - state.RestMillis
		trigger.act(rules, state, report, rested, rested+millis)
		state.RestMillis -= millis
	}
	if state.RestMillis <= 0 {
		state.Resting, state.RestMillis = 0, 0
	}
	low, high := state.Box(rules.ruleset)
	for _, index := range *world.nearTriggers.in(world.lattice.cubeAt(origin.narrow())) {
		i, trigger := int(index), &world.triggers[index]
		if bounds := (box{trigger.Low, trigger.High}); bounds.misses(low, high) || state.Resting == i+1 {
			continue
		}
		if world.quake3 != nil && !trigger.IsBox && !world.quake3.touches(trigger.Brushes, shape, shape.centre(origin.narrow()).sub(trigger.Offset.narrow())) {
			continue
		}
		if trigger.Part != 0 && !f.flat {
			f.touch(&world.machinery.parts[trigger.Part])
			continue
		}
		if trigger.RestMillis > 0 {
			state.Resting, state.RestMillis = i+1, trigger.RestMillis
		}
		trigger.act(rules, state, report, -1, 0)
	}
}

// act carries out the effects whose DelayMillis is more than afterMillis and at most untilMillis.
func (t *Trigger) act(rules *Rules, state *State, report *Report, afterMillis, untilMillis int) {
	for i := range t.Effects {
		if e := &t.Effects[i]; e.DelayMillis > afterMillis && e.DelayMillis <= untilMillis {
			e.act(rules, state, report)
		}
	}
}

func (e *Effect) act(rules *Rules, state *State, report *Report) {
	switch e.Kind {
	case Teleport:
		if !report.Teleported {
			report.Left = state.Origin
		}
		e.teleport(rules, state)
		report.Teleported, report.Yaw = true, e.Yaw
	case Push, Pad:
		if velocity, pushes := e.Launch(rules); pushes {
			state.Velocity, report.Launched = velocity, true
		}
	case Kill:
		report.Killed = true
	case StartClock:
		if e.Number == 0 {
			report.StartedClock = true
		} else {
			report.Flags |= 1 << (e.Number - 1)
		}
	case Forbid:
		report.Forbidden = true
	case Checkpoint:
		report.Checkpoints |= 1 << e.Number
	case StopClock:
		report.StoppedClock = true
	}
}

func (e *Effect) teleport(rules *Rules, state *State) {
	const (
		quakeSeconds = 0.7
		untilLanding = 1e6 // in id's QuakeWorld the hold ends only on a floor or in a fall
		quake3Millis = 160
	)
	speed := state.Velocity.narrow().len()
	state.Origin, state.Velocity = e.To, e.Velocity
	if e.KeepsSpeed {
		state.Velocity = e.Velocity.narrow().unit().scale(speed).widen()
	}
	switch {
	case rules.ruleset == Quake:
		state.OnGround, state.Hold, state.BodyRight = false, quakeSeconds, [3]float32{}
	case rules.On(ServerRules):
		state.OnGround = false
	case rules.ruleset == QuakeWorld:
		state.OnGround, state.Hold, state.WaterJump = false, untilLanding, false
	default:
		state.LandingMillis, state.KnockedBack = quake3Millis, true
	}
}

// Launch returns the velocity that e gives under rules, and false unless it is a push or a pad. A pad does nothing
// without gravity.
func (e *Effect) Launch(rules *Rules) (Vec, bool) {
	if e.Kind != Pad {
		return e.Velocity, e.Kind == Push
	}
	gravity, way := rules.get32(Gravity), e.To.narrow().sub(e.From.narrow())
	seconds := sqrt32(way.z / float32(0.5*gravity))
	if !(seconds > 0 && seconds <= math.MaxFloat32) {
		return Vec{}, false
	}
	return way.flat().unit().scale(way.flat().len() / seconds).flat().raised(float32(seconds * gravity)).widen(), true
}
