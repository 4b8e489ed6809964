package rebuild

import (
	"math"

	"wishdir/game/demo/internal/demofile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A builder turns the intervals between a player's samples into ticks, one after another.
type builder struct {
	*Ticks
	file         *demofile.File
	samples      []demofile.Sample
	hits         []demofile.Hit
	explosions   []demofile.Explosion
	rulesIndex   map[conditions]uint16 // into Ticks.rules
	currentRules uint16
	clock        float64 // seconds

	monitor slow.Monitor
	stopped error // by the monitor

	// These are buffers.
	moves []move
	spans []groundSpan
}

// conditions are all that the rules of a sample depend on.
type conditions struct {
	level             uint16
	gravity, maxSpeed float32
}

// Make returns the ticks of player, who is one of file's. It fails only if monitor stops it.
func Make(file *demofile.File, player *demofile.Player, monitor slow.Monitor) (*Ticks, error) {
	b := &builder{Ticks: &Ticks{Inferred: !file.HasKeys}, file: file, samples: player.Samples, hits: player.Hits, explosions: player.Explosions, rulesIndex: map[conditions]uint16{}, monitor: monitor}
	first := &b.samples[0]
	b.enterRules(first)
	b.Rules = b.rules[0]
	b.frames = append(make([]frame, 0, min(MaxTicks, len(b.samples))+1), frame{move: move{yaw: first.Yaw}, origin: first.Origin, vz: first.Velocity[2], arms: arms{pitch: first.Pitch}})
	b.setVelocity(first.Motion())
	b.sampleEnds = append(make([]int32, 0, len(b.samples)), 0)
	switch file.Format {
	case demofile.Quake3:
		b.Detail = EveryTick
		b.eachInterval((&quake3{builder: b}).add)
	case demofile.QWD:
		b.Detail = EveryTick
		b.eachInterval(b.addQuakeWorld)
	default:
		b.addPositions()
	}
	if b.stopped != nil {
		return nil, b.stopped
	}
	b.findShots()
	return b.Ticks, nil
}

// eachInterval calls add with the index of each sample but the first.
func (b *builder) eachInterval(add func(to int)) {
	const between = 32
	for to := 1; to < len(b.samples); to++ {
		if to%between == 0 {
			b.stopped = b.monitor.Report(float64(to) / float64(len(b.samples)))
		}
		if b.Shortened = b.Len() >= MaxTicks; b.stopped != nil || b.Shortened {
			return
		}
		b.enterRules(&b.samples[to])
		add(to)
		b.sampleEnds = append(b.sampleEnds, int32(b.Len()))
	}
}

// enterRules puts the rules of s in force.
func (b *builder) enterRules(s *demofile.Sample) {
	const mostRules = 1024
	now := conditions{s.Level, s.Gravity, s.MaxSpeed}
	index, known := b.rulesIndex[now]
	if !known && len(b.rules) < mostRules {
		rules := b.file.Levels[s.Level].Rules
		// A value that the physics does not allow leaves the interval unexplained.
		_ = rules.Set(movement.Gravity, float64(s.Gravity))
		b.hastes = append(b.hastes, withoutHaste(rules, s))
		_ = rules.Set(movement.MaxSpeed, float64(s.MaxSpeed))
		index, b.rulesIndex[now], b.rules = uint16(len(b.rules)), uint16(len(b.rules)), append(b.rules, rules)
	}
	b.currentRules = index
}

// withoutHaste returns rules, those of a level, if the running speed of s is what haste makes of theirs, and otherwise nil.
func withoutHaste(rules movement.Rules, s *demofile.Sample) *movement.Rules {
	if rules.Ruleset().IsQuake3() && new(rules.Hasted()).Get(movement.MaxSpeed) == float64(s.MaxSpeed) {
		return &rules
	}
	return nil
}

func (b *builder) inForce() *movement.Rules { return &b.rules[b.currentRules] }

func (b *builder) last() *frame { return &b.frames[b.Len()] }

func (b *builder) velocity() movement.Vec { return movement.Vec{X: b.last().vx, Y: b.last().vy} }

func (b *builder) setVelocity(v movement.Vec) { b.last().vx, b.last().vy = v.X, v.Y }

// breakBefore returns what breaks the run on the way to the sample to, apart from lag, or NoEvent.
// speed is the most that the player can have had, in three dimensions.
func (b *builder) breakBefore(to int, speed float64) Event {
	from, s := &b.samples[to-1], &b.samples[to]
	switch {
	case s.Marks.Has(demofile.Cut):
		return Cut
	case s.Marks.Has(demofile.Teleported), s.Position().Sub(from.Position()).Len() > 40+1.5*(s.Time-from.Time)*speed:
		return Teleport
	case (s.Marks | from.Marks).Has(demofile.NotPlaying):
		return NotPlaying
	}
	return NoEvent
}

// fastest returns the greater speed of the sample to and the one before, in three dimensions.
func (b *builder) fastest(to int) float64 {
	return max(b.samples[to-1].Motion().Len(), b.samples[to].Motion().Len())
}

// place adds the frame of m, which ends at share of the way to the sample to.
func (b *builder) place(m move, to int, share float64, event Event) *frame {
	from, s := &b.samples[to-1], &b.samples[to]
	at := from.Position().Lerp(s.Position(), share)
	b.clock += float64(m.seconds)
	b.frames = append(b.frames, frame{
		move: m, origin: [3]float32{float32(at.X), float32(at.Y), float32(at.Z)}, vz: float32(from.Motion().Lerp(s.Motion(), share).Z),
		at: float32(b.clock), rules: b.currentRules, event: event,
		arms: arms{pitch: from.Pitch + float32(share)*(s.Pitch-from.Pitch), crouched: s.Marks.Has(demofile.Crouched)},
	})
	return b.last()
}

// addUnseen fills the interval before the sample to with ticks that show only where the player was,
// and end at velocity. If event is a teleport or a cut they jump to the end, and otherwise they
// glide there.
func (b *builder) addUnseen(to int, velocity movement.Vec, stance stance, event Event) {
	const mostTicks = 16
	from, s, tick := &b.samples[to-1], &b.samples[to], b.inForce().TickSeconds()
	seconds, before := s.Time-from.Time, b.velocity()
	if event == Cut || seconds <= 0 {
		seconds = tick
	}
	ticks := min(max(int(math.Round(seconds/tick)), 1), mostTicks)
	for i := 1; i <= ticks; i++ {
		share := float64(i) / float64(ticks)
		if event >= Teleport {
			share = 1
		}
		m := move{seconds: float32(seconds / float64(ticks)), yaw: yawBetween(from, s, share), stance: stance}
		if i == ticks && s.Marks.Has(demofile.Jumped) {
			m.stance = jumping
		}
		b.place(m, to, share, event).unseen = true
		b.setVelocity(before.Lerp(velocity, share))
	}
}

// addPlayed adds moves as the interval before the sample to. They end at velocity, the real one,
// whatever they lead to; explained says that the two agree.
func (b *builder) addPlayed(to int, moves []move, velocity movement.Vec, event Event, explained bool) {
	for i := range moves {
		m := &moves[i]
		after, _ := m.play(b.inForce(), b.velocity())
		b.place(*m, to, float64(i+1)/float64(len(moves)), event)
		b.setVelocity(after)
		if !m.stance.stays() {
			b.countAir(float64(m.seconds), explained)
		}
	}
	b.setVelocity(velocity)
	b.last().unexplained = !explained && event != MouseFlick
}

// countAir adds seconds in the air, at the speed and with the event of the latest frame.
func (b *builder) countAir(seconds float64, explained bool) {
	b.Air += seconds
	if event := b.last().event; explained {
		b.Explained += seconds
	} else if b.velocity().Speed() < slowestHop || event >= JumpPad && event <= Flight {
		b.Hindered += seconds
	}
}

// playAll returns the velocity that moves lead to from the latest frame.
func (b *builder) playAll(moves []move) movement.Vec {
	velocity := b.velocity()
	for i := range moves {
		velocity, _ = moves[i].play(b.inForce(), velocity)
	}
	return velocity
}

// eventOfMiss names what happened in the interval before the sample to, whose moves, on the ground
// for span, led to the velocity played and not to the real one. In the air, only a push can leave
// the player faster than free fall by slack or more.
func (b *builder) eventOfMiss(to int, span groundSpan, played movement.Vec, slack float64) Event {
	from, s := &b.samples[to-1], &b.samples[to]
	played.Z = from.Motion().Z - float64(s.Gravity)*(s.Time-from.Time)
	switch {
	case s.Marks.Has(demofile.KnockedBack):
		return Knockback
	case (s.Marks | from.Marks).Has(demofile.InWater):
		return Water
	case s.Marks.Has(demofile.Flying):
		return Flight
	case !span.isAllAir(), s.Motion().Len() < played.Len()+slack:
		return Contact
	}
	return Pushed
}

func yawBetween(from, to *demofile.Sample, share float64) float32 {
	return float32(float64(to.Yaw) - (1-share)*movement.WrapAngle(float64(to.Yaw)-float64(from.Yaw)))
}

func stanceOf(s *demofile.Sample) stance {
	if s.Marks.Has(demofile.OnGround) {
		return floor
	}
	return air
}

// setKeys gives m the keys, each of which asks for the speed forward or side.
func (m *move) setKeys(keys demofile.Keys, forward, side int16) {
	axis := func(more, less demofile.Keys) int16 { return int16(min(keys&more, 1)) - int16(min(keys&less, 1)) }
	m.forward, m.side = forward*axis(demofile.ForwardKey, demofile.BackKey), side*axis(demofile.RightKey, demofile.LeftKey)
	m.jump, m.crouch = keys&demofile.JumpKey != 0, keys&demofile.CrouchKey != 0
}
