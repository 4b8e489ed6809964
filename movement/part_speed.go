package movement

// A Booster is DeFRaG's target_speed, which sets, scales or adds to the player's velocity on some axes.
type Booster struct {
	Speed float32
	// Plus and Minus say, for x, y and z, which ways are chosen.
	Plus, Minus [3]bool
	// Percentage takes Speed as that of the player's own on those axes. A Launcher goes by the chosen ways alone.
	Percentage, Adds, Launcher bool
}

func (*Booster) marks() int { return 0 }

func (b *Booster) use(f *frame) {
	velocity := f.Velocity.narrow().array()
	var chosen [3]bool
	var own, way [3]float32
	for axis := range 3 {
		plus, minus := b.Plus[axis], b.Minus[axis]
		chosen[axis] = plus != minus || plus && !b.Launcher // a launcher's two ways cancel
		if !chosen[axis] {
			continue
		}
		own[axis] = velocity[axis]
		size := abs32(own[axis])
		if b.Launcher {
			size = 1
		}
		switch {
		case plus && minus:
			way[axis] = own[axis]
		case plus:
			way[axis] = size
		default:
			way[axis] = -size
		}
	}
	speed, had := b.Speed, vec32Of(own).len()
	if b.Percentage {
		speed = had * speed / 100
	}
	switch {
	case !b.Adds:
		speed = max(speed, 0)
	case b.Launcher:
		speed = abs32(speed + had)
	}
	given := vec32Of(way).unit().scale(speed)
	if b.Adds && !b.Launcher {
		given = given.add(vec32Of(own))
	}
	for axis, part := range given.array() {
		if chosen[axis] {
			velocity[axis] = part
		}
	}
	f.launch(vec32Of(velocity))
}

// launch gives the player velocity, held to what a chain that multiplies it cannot overflow.
func (f *frame) launch(velocity vec32) {
	const fastest = 100_000
	if speed := velocity.len(); speed > fastest {
		velocity = velocity.scale(fastest / speed)
	}
	f.Velocity, f.report.Launched = velocity.widen(), true
}

// A VelocityPad is DeFRaG's trigger_push_velocity: a pad that treats the level and the upright part of the velocity apart.
type VelocityPad struct {
	// Pad gives the push of an ordinary one. If it gives none, a part that would take its push is left alone.
	Pad            Effect
	Level, Upright PadPart
	// Stops says that an addition which would reverse the motion leaves none.
	Stops bool
}

// A PadPart says what a [VelocityPad] does to one part of the velocity.
type PadPart struct {
	// Follows pushes at Speed along the player's own motion, in place of the pad's push.
	Follows bool
	Speed   float32
	// Adds adds the push on the first tick of a touch. Otherwise it replaces that part on every tick.
	Adds bool
	// Reverses turns the pad's push round if it opposes the motion.
	Reverses bool
}

func (*VelocityPad) marks() int { return 0 }

func (pad *VelocityPad) touch(f *frame, p *part) {
	const untilNextTick = 0.0015
	first := !f.Works.hasAlarm(p.id)
	f.setAlarm(p, untilNextTick, false)
	launch, pushes := pad.Pad.Launch(f.rules)
	own, push := f.Velocity.narrow(), launch.narrow()
	level, upright := own.flat(), vec32{z: own.z}
	if pushes || pad.Level.Follows {
		level = pad.Level.apply(level, push.flat(), first, pad.Stops)
	}
	if pushes || pad.Upright.Follows {
		upright = pad.Upright.apply(upright, vec32{z: push.z}, first, pad.Stops)
	}
	if velocity := level.raised(upright.z); velocity != own {
		f.launch(velocity)
	}
}

// apply returns what becomes of own, a part of the velocity, under push, the same part of the pad's.
func (p *PadPart) apply(own, push vec32, firstTick, stops bool) vec32 {
	if p.Follows {
		push = own.unit().scale(p.Speed)
	} else if p.Reverses && push.dot(own) < 0 {
		push = push.scale(-1)
	}
	switch sum := own.add(push); {
	case !p.Adds:
		return push
	case !firstTick:
		return own
	case stops && sum.dot(own) < 0:
		return vec32{}
	default:
		return sum
	}
}
