package shot

import (
	"math"
	"slices"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Shot is a rocket, a grenade or a volley of plasma that pushed the player, or that they jumped for and missed.
type Shot struct {
	Weapon movement.Weapon
	// Seconds is when it was fired. Rounds is 1, except for plasma.
	Seconds float64
	Rounds  int
	// From and To are the positions between which it decided the play: from the aiming to the landing.
	From, To int
	// Pitch is in degrees down, and for plasma is the mean.
	Pitch float64
	// Jump says whether a jump went with it. Delay is then the seconds from that to the shot, or to a grenade's burst. It is
	// negative if the jump came second.
	Jump  Jump
	Delay float64
	// Lie is where a grenade was from the player as it burst.
	Lie Offset
	// Push is the u/s that it added, in three dimensions. Share is that over what as many rounds give at the player's feet.
	Push, Share float64
	// Health is what it would cost in Quake and QuakeWorld.
	Health int

	// The timing is that from jump to key, which is the first round or a grenade's burst. last is the last round, or that burst.
	jump, key, last moment
	pushed          moment       // the latest
	sum             movement.Vec // of the pushes
	// Once a grenade has burst, toBurst is the way to it from the player, who looked along yaw.
	hasBurst bool
	toBurst  movement.Vec
	yaw      float64
	// quad is nil unless it was fired with that, and is then the works that it was fired in.
	quad *movement.Works
}

// A Jump says what became of the jump that goes with a shot.
type Jump uint8

// The jumps.
const (
	Standing Jump = iota // there was none, and the player was on the ground
	Flying               // there was none, and the player was in the air
	Jumped
	Lost // it was pressed when the blast had lifted the player
)

// String returns the name used in output.
func (j Jump) String() string { return [...]string{"standing", "flying", "jumped", "lost"}[j] }

// IsTimed reports whether s has a Delay.
func (s *Shot) IsTimed() bool { return s.Jump >= Jumped }

// Millis returns the delay in whole milliseconds.
func (s *Shot) Millis() float64 { return math.Round(1000*s.Delay) + 0 }

// Owns reports whether the tick with that index is one that s decided.
func (s *Shot) Owns(tick int) bool { return tick >= s.From && tick < s.To }

// A moment is a tick's index, and the seconds at its start.
type moment struct {
	tick    int
	seconds float64
}

const (
	// volleyGap is the most seconds between two rounds of one volley.
	volleyGap = 0.25
	// A jump goes with a shot if its flight began up to longestDelay seconds before, or if it came up to longestLead after.
	// A fuse is harder to time, so a grenade's may have begun longestWait before.
	longestDelay, longestLead, longestWait = 0.6, 0.2, 0.75
)

// wasMeant reports whether s, which did not push, was to: it came near a jump, and went down at the floor or was a grenade.
func (s *Shot) wasMeant() bool {
	const leastPitch, nearest = 20, 0.3 // degrees, and seconds
	if s.Weapon == movement.GrenadeLauncher {
		return s.hasBurst && s.IsTimed() && s.Delay <= nearest
	}
	return s.Pitch >= leastPitch && s.IsTimed() && s.Delay <= nearest
}

// Find returns the shots of run, in the order in which they were fired.
func Find(run *Run) []Shot {
	f := finder{run: run, now: moment{run.From, run.Began}}
	run.Revisit(run.From, run.To, f.add)
	shots := slices.DeleteFunc(f.shots, func(s Shot) bool { return s.Push == 0 && (run.Guessed || !s.wasMeant()) })
	full := map[movement.Weapon]float64{}
	for i := range shots {
		s := &shots[i]
		if _, known := full[s.Weapon]; !known {
			full[s.Weapon] = max(fullPush(run.Rules, s.Weapon, nil), 1)
		}
		most := full[s.Weapon]
		if s.quad != nil {
			most = max(most, fullPush(run.Rules, s.Weapon, s.quad))
		}
		if s.Share = min(1, s.Push/(float64(s.Rounds)*most)); s.To == 0 {
			s.To = run.To
		}
	}
	return shots
}

// A finder follows a run's ticks.
type finder struct {
	run   *Run
	now   moment
	shots []Shot
	open  int // the index of the first shot that may have yet to land
	// takeOff is the jump that began this flight, if hopping is set. No shot has pushed since.
	takeOff          moment
	hopping, jumpKey bool
}

func (f *finder) add(t *ledger.Tick) {
	report := &t.Report
	if t.Before.OnGround {
		f.hopping = false
	}
	if report.Jumped {
		f.takeOff, f.hopping = f.now, true
	}
	if report.Fired != movement.NoWeapon {
		f.addRound(t)
	}
	if t.Blasted() || isGrenadeBurst(t) {
		f.addPush(t)
	}
	for i := f.open; i < len(f.shots); i++ {
		f.follow(&f.shots[i], t)
	}
	for f.open < len(f.shots) && f.shots[f.open].To > 0 {
		f.open++
	}
	f.now, f.jumpKey = moment{f.now.tick + 1, f.now.seconds + t.Command.Seconds}, t.Command.Jump
}

// latest returns the last shot still open that is of weapon and suits, or nil.
func (f *finder) latest(weapon movement.Weapon, suits func(*Shot) bool) *Shot {
	for i := len(f.shots) - 1; i >= f.open; i-- {
		if s := &f.shots[i]; s.Weapon == weapon && s.To == 0 && suits(s) {
			return s
		}
	}
	return nil
}

func (f *finder) addRound(t *ledger.Tick) {
	weapon := t.Report.Fired
	if s := f.latest(weapon, func(s *Shot) bool { return !s.hasBurst && f.now.seconds-s.last.seconds <= volleyGap }); s != nil {
		s.Rounds, s.last = s.Rounds+1, f.now
		s.Pitch += (t.Command.Pitch - s.Pitch) / float64(s.Rounds)
		return
	}
	s := Shot{Weapon: weapon, Seconds: f.now.seconds, Rounds: 1, Pitch: t.Command.Pitch, From: max(f.run.From, f.now.tick-f.run.ticksIn(ledger.AimingSeconds))}
	if _, has := t.Before.PowerLeft(movement.Quad); has {
		s.quad = new(t.Before.Works)
	}
	f.time(&s, t)
	f.shots = append(f.shots, s)
}

// time makes t, the present tick, the one that the jump of s is timed against.
func (f *finder) time(s *Shot, t *ledger.Tick) {
	s.key, s.last, s.Jump, s.Delay = f.now, f.now, Flying, 0
	if delay := f.now.seconds - f.takeOff.seconds; f.hopping && (delay <= longestDelay || s.hasBurst && delay <= longestWait) {
		s.Jump, s.jump, s.Delay = Jumped, f.takeOff, delay
	} else if t.Before.OnGround {
		s.Jump = Standing
	}
}

func (f *finder) addPush(t *ledger.Tick) {
	const nearly = 0.2 // seconds: less than any two grenades are apart
	burst := &t.Report.Burst
	weapon := burst.Weapon
	// A grenade and a rocket that burst on one tick are reported as one, so the harder has the push of both.
	s := f.latest(weapon, func(s *Shot) bool { return f.now.seconds-s.Seconds >= ledger.Fuse(weapon)-nearly })
	if s == nil {
		return
	}
	if weapon == movement.GrenadeLauncher {
		s.hasBurst, s.toBurst, s.yaw = true, f.run.toBurst(t), t.Command.Yaw
		s.Lie = seenAlong(s.yaw, s.toBurst)
		f.time(s, t)
	}
	if !t.Blasted() {
		return
	}
	s.Push, s.sum, s.Health, s.pushed = s.Push+burst.Push.Len(), s.sum.Add(burst.Push), s.Health+int(burst.Health), f.now
	f.hopping = f.hopping && f.now.seconds-f.takeOff.seconds < longestLead // a grenade and a rocket may share a jump
}

// follow gives s any jump on t, the present tick, that suits it better, and ends it if t is its landing.
func (f *finder) follow(s *Shot, t *ledger.Tick) {
	lead := f.now.seconds - s.key.seconds
	switch isNearer := s.Jump != Jumped || lead < math.Abs(s.Delay); {
	case lead > longestLead, !isNearer:
	case t.Report.Jumped:
		s.Jump, s.jump, s.Delay = Jumped, f.now, -lead
	case s.Jump == Standing && s.Push > 0 && lead > 0 && t.Command.Jump && !f.jumpKey:
		s.Jump, s.jump, s.Delay = Lost, f.now, -lead
	}
	over := max(s.last.seconds, s.pushed.seconds, s.Seconds+ledger.Fuse(s.Weapon)) + ledger.PushSeconds
	if s.To == 0 && f.now.seconds >= over && endsFlight(t) {
		s.To = f.now.tick + 1
	}
}

func endsFlight(t *ledger.Tick) bool { return t.After.OnGround || t.Report.Jumped || t.Afloat() }
