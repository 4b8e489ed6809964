package shot

import (
	"math"
	"slices"

	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A Change is made to a shot, and leaves the player's other inputs as they were. The zero Change is none.
type Change struct {
	// Down is how many degrees further down they look as they fire, and Left how many further left.
	Down, Left float64
	// Later is how many ticks later they fire, with the same aim. With a grenade it is how many later they jump.
	Later int
	// Jumps says that they jump just before, where they did not.
	Jumps bool

	holdsFire bool // there is no shot at all
}

// A Flight is where a shot took the player, when it was played again.
type Flight struct {
	// Path has the origin at the take-off and after each tick. It is kept only for a [Study]'s flights.
	Path []movement.Vec
	// Height is the rise, and Distance the way until it came down to the height of the take-off, or of a higher landing.
	// Speed is the horizontal speed just after the push.
	Height, Distance, Speed float64
	// Miss is how near it came to the landing of a level that is one jump.
	Miss float64

	push  movement.Vec
	gates int // how far through the level it got
	fell  bool
}

// A trial plays one shot again, from just before it.
type trial struct {
	*Run
	shot  *Shot
	world *movement.World

	first    int // the index in the run of commands[0]
	start    movement.State
	judge    judge.Judge
	commands []movement.Command // up to the landing
	changed  []movement.Command // a buffer

	// These are as the run went. rise is from the take-off to the landing, and gatesLater how far through the level it
	// got with no other push.
	rise, peak, speed float64
	hopsOn            bool
	gatesLater        int
}

// leadIn is how many seconds before a shot and its jump a trial begins, and so the most by which either can come sooner than both.
const leadIn = 0.2

func newTrial(run *Run, s *Shot) *trial {
	t := &trial{Run: run, shot: s, world: run.World}
	if t.first = t.takeOff(); run.World != nil {
		t.first = max(0, t.first-run.ticksIn(leadIn))
	}
	t.watch()
	if run.World == nil {
		t.world, t.start.Origin, t.start.Velocity = openGround(), movement.Vec{Z: run.Rules.Ruleset().RestHeight()}, t.start.Velocity.Flat()
		t.start.OnGround = true
		t.start.Arm(0, s.Weapon)
	}
	return t
}

// takeOff returns the index of the tick from which the flight is measured.
func (t *trial) takeOff() int {
	if t.shot.Jump == Jumped {
		return min(t.shot.jump.tick, t.shot.key.tick)
	}
	return t.shot.key.tick
}

// settled returns the index of the tick by which the push is over.
func (t *trial) settled() int { return t.shot.last.tick + t.ticksIn(ledger.PushSeconds) }

func (t *trial) hasGates() bool { return t.Level != nil && len(t.Level.Gates) > 0 }

func (t *trial) isOneJump() bool { return t.Level != nil && t.Level.Kind == levels.Jump }

// watch takes what is needed from the run's own ticks.
func (t *trial) watch() {
	tick, hopBy := t.first, t.shot.To+t.ticksIn(ledger.LongestStay)
	end := min(hopBy, t.To)
	var j judge.Judge
	if t.hasGates() {
		tick, end, j = 0, t.To, judge.New(t.Level)
	}
	floor, alone := 0.0, true
	t.Revisit(tick, end, func(played *ledger.Tick) {
		if tick == t.first {
			t.start, t.judge = played.Before, j
		}
		if tick == t.takeOff() {
			floor = played.Before.Origin.Z
		}
		if tick >= t.first && tick < t.shot.To {
			t.commands = append(t.commands, played.Command)
		}
		if tick >= t.takeOff() && tick < t.shot.To {
			t.rise = played.After.Origin.Z - floor
			t.peak = max(t.peak, t.rise)
		}
		if tick <= t.settled() {
			t.speed = played.After.Velocity.Speed()
		}
		t.hopsOn = t.hopsOn || played.Report.Jumped && tick >= t.shot.To-1 && tick < hopBy
		if t.hasGates() {
			_, putBack := j.Watch(t.Level, played, tick+1)
			if alone = alone && putBack == nil && !(played.Blasted() && tick >= t.shot.To) || tick < t.first; alone {
				t.gatesLater = j.NextGate()
			}
		}
		tick++
	})
}

// command returns the one with that index among commands. After the last, its keys and view are held.
func command(commands []movement.Command, index int) movement.Command {
	if index < len(commands) {
		return commands[index]
	}
	held := commands[len(commands)-1]
	held.Jump, held.Fire = false, false
	return held
}

// apply returns the commands with c. They are valid until the next call.
func (t *trial) apply(c Change) []movement.Command {
	s := t.shot
	key, last := s.key.tick-t.first, s.last.tick-t.first
	all := t.changed[:0]
	for i := range max(len(t.commands), t.settled()-t.first+max(c.Later, 0)+1) {
		all = append(all, command(t.commands, i))
	}
	t.changed = all
	for i := key; i <= last && (c.Down != 0 || c.Left != 0); i++ {
		if c.Down != 0 {
			all[i].Pitch = t.Rules.SentPitch(math.Round(s.Pitch) + c.Down)
		}
		all[i].Yaw += c.Left
	}
	switch {
	case c.holdsFire:
		for i := range all {
			all[i].Fire = false
		}
	case s.Weapon == movement.GrenadeLauncher && c.Later != 0:
		t.jumpAt(all, s.jump.tick-t.first+c.Later)
	case c.Later != 0:
		moveShot(all, key, key+c.Later)
	}
	if c.Jumps {
		t.jumpAt(all, max(0, key-t.ticksIn(timingStep)))
	}
	return all
}

// moveShot has commands fire at the index to in place of from. The view and the keys of the shot are held in between.
func moveShot(commands []movement.Command, from, to int) {
	shot := commands[from]
	for i := min(from, to); i <= max(from, to); i++ {
		shot.Seconds, shot.Jump, shot.Fire = commands[i].Seconds, commands[i].Jump, i >= to
		commands[i] = shot
	}
}

// jumpAt has commands jump at that index, and at no other from the take-off until the push is over.
func (t *trial) jumpAt(commands []movement.Command, index int) {
	for i := max(0, min(index, t.takeOff()-t.first)-1); i <= t.settled()-t.first; i++ {
		commands[i].Jump = i == index
	}
}

// A runner is a player in a trial.
type runner struct {
	last  ledger.Tick
	judge judge.Judge
	tick  int // the position in the run
	fell  bool
}

// step plays cmd, and reports whether the run goes on.
func (t *trial) step(r *runner, cmd movement.Command) bool {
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
	r, f := runner{last: ledger.Tick{After: t.start}, judge: t.judge, tick: t.first}, Flight{Miss: math.Inf(1)}
	from, down := t.start.Origin, false
	for goesOn := true; goesOn && r.tick < settled+t.ticksIn(longest); {
		tick := r.tick
		goesOn = t.step(&r, command(commands, tick-t.first))
		if tick < takeOff {
			from = r.last.After.Origin
			continue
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
