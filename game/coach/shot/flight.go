package shot

import (
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Flight is where a shot took the player, when it was played again.
type Flight struct {
	// Path has the origin at the take-off and after each tick. A grenade's flight is measured from the floor below its burst.
	// It is kept only for a [Study]'s flights.
	Path []movement.Vec
	// Height is the rise, and Distance the way until it came down to the height of the take-off, or of a higher landing.
	// Speed is the horizontal speed just after the push.
	Height, Distance, Speed float64
	// Miss is how near it came to the landing of a level that is one jump.
	Miss float64
	// Lie is where a grenade was from the player as it burst.
	Lie Offset

	push  movement.Vec
	gates int // how far through the level it got
	fell  bool
}

// A runner is a player in a trial.
type runner struct {
	last  ledger.Tick
	judge judge.Judge
	tick  int // the position in the run
	fell  bool
}

// runnerFor returns the player at the start of t with c, and false if they could not be there.
func (t *trial) runnerFor(c Change) (runner, bool) {
	start := t.start
	origin, footing := t.walk(c.Move)
	if start.Origin = origin; c.holdsFire && t.shot.hasBurst {
		start.InFlight, start.MissileCount = [movement.MostMissiles]movement.Missile{}, 0
	}
	return runner{last: ledger.Tick{After: start}, judge: t.judge, tick: t.first, fell: footing != sound}, footing == sound
}

// step plays cmd, and reports whether the run goes on.
func (t *trial) step(r *runner, cmd movement.Command) bool {
	if place, bursts := t.grenades[r.tick]; bursts {
		r.last.After = withGrenade(r.last.After, place)
	}
	r.last, r.tick = ledger.Play(t.Rules, t.world, r.last.After, cmd), r.tick+1
	if r.fell = r.last.Report.Killed; t.hasGates() {
		_, putBack := r.judge.Watch(t.Level, &r.last, r.tick)
		r.fell = putBack != nil || r.judge.Outcome() > judge.Finished
	} else if t.Level != nil {
		r.fell = r.fell || r.last.After.Origin.Z < t.Level.FallZ
	}
	return !r.fell && r.judge.Outcome() == judge.Playing
}

// play returns the flight with c, and with its path if traced is set.
func (t *trial) play(c Change, traced bool) Flight {
	const longest = 6 // seconds after the push
	commands, takeOff, settled := t.apply(c), t.takeOff(), t.settled()
	if t.shot.hasBurst {
		takeOff = t.shot.key.tick
	} else if t.shot.Rounds == 1 { // or a later shot would have its speed read sooner after the push
		settled += c.Later
	}
	r, placed := t.runnerFor(c)
	f, from, down := Flight{Miss: math.Inf(1)}, t.origin, false
	for goesOn := placed; goesOn && r.tick < settled+t.ticksIn(longest); {
		tick := r.tick
		goesOn = t.step(&r, command(commands, tick-t.first))
		if tick < takeOff {
			continue
		} else if tick == takeOff && t.shot.hasBurst {
			at := struckAt(&r.last)
			from.X, from.Y, f.Lie = at.X, at.Y, seenAlong(t.shot.yaw, r.last.Report.Burst.At.Sub(at))
		}
		after := &r.last.After
		if traced {
			f.Path = append(f.Path, after.Origin)
		}
		if f.Height = max(f.Height, after.Origin.Z-from.Z); !down {
			f.Distance = after.Origin.Sub(from).Len2D()
			down = tick > settled && after.Velocity.Z < 0 && after.Origin.Z-from.Z < max(t.rise, 0)
		}
		if burst := &r.last.Report.Burst; tick <= settled {
			if f.Speed = after.Velocity.Speed(); burst.Weapon == t.shot.Weapon {
				f.push = f.push.Add(burst.Push)
			}
		}
		if t.isOneJump() && after.Velocity.Z <= 0 {
			f.Miss = min(f.Miss, t.Level.Platform().Nearest(after.Origin).Sub(after.Origin.Sub(movement.Vec{Z: movement.FeetDepth})).Len())
		}
		if goesOn && tick > settled && endsFlight(&r.last) {
			t.runOn(&r)
			break
		}
	}
	if f.gates, f.fell = r.judge.NextGate(), r.fell; traced {
		f.Path = slices.Insert(f.Path, 0, from)
	}
	return f
}

// runOn has r, who has landed, run towards the next gate for as long as they have floor, up to a second.
func (t *trial) runOn(r *runner) {
	if !t.hasGates() {
		return
	}
	keys, next := control.Keys{Forward: true}, r.judge.NextGate()
	for range t.ticksIn(1) {
		yaw := t.Level.Gates[next].Outline.Centre().Sub(r.last.After.Origin).Yaw()
		if !t.step(r, control.StandardMoves().CommandAfter(t.Rules, keys, keys, yaw)) || r.judge.NextGate() != next || r.last.After.Velocity.Z < -200 {
			break
		}
	}
	r.fell = false // that would be no fault of the shot's
}
