package shot

import (
	"cmp"

	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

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
	// grenades has, by tick, where one bursts that is in no state.
	grenades map[int]movement.Vec
	origin   movement.Vec // at the take-off, with no change

	// These are as the run went. rise is from the take-off to the landing, and gatesLater how far through the level it
	// got with no other push.
	rise, peak, speed float64
	approach          movement.Vec // the velocity just before the shot or the burst
	hopsOn            bool
	gatesLater        int
}

// leadIn is how many seconds before a shot and its jump a trial begins, and so the most by which either can come sooner than both.
const leadIn = 0.2

func newTrial(run *Run, s *Shot) *trial {
	t := &trial{Run: run, shot: s, world: run.World, grenades: map[int]movement.Vec{}}
	t.first = t.firstTick()
	ways := t.watch()
	if run.World == nil {
		t.world, t.start.Origin, t.start.Velocity = openGround(), movement.Vec{Z: run.Rules.Ruleset().RestHeight()}, t.start.Velocity.Flat()
		t.start.OnGround = true
		t.start.Arm(run.Rules.Ruleset().Weapons(), cmp.Or(t.commands[0].Weapon, s.Weapon))
	}
	t.survey(ways)
	return t
}

// firstTick returns the index of the tick at which to begin. Open ground stands in for no more than the take-off, or for the
// wait on foot for a grenade.
func (t *trial) firstTick() int {
	first := max(0, t.takeOff()-t.ticksIn(leadIn))
	if t.World != nil {
		return first
	} else if !t.shot.hasBurst {
		return t.takeOff()
	}
	tick := first
	t.Revisit(tick, t.takeOff(), func(played *ledger.Tick) {
		if tick++; !played.Before.OnGround {
			first = tick
		}
	})
	return first
}

// survey plays the run's own commands, to find the take-off and to plant a grenade at the end of each of ways, which are by tick.
func (t *trial) survey(ways map[int]movement.Vec) {
	r := runner{last: ledger.Tick{After: t.start}, judge: t.judge, tick: t.first}
	for r.tick <= t.takeOff() || len(t.grenades) < len(ways) {
		cmd := command(t.commands, r.tick-t.first)
		if r.tick == t.takeOff() {
			t.origin = r.last.After.Origin
		}
		if way, bursts := ways[r.tick]; bursts {
			t.grenades[r.tick] = t.plant(r.last.After, cmd, way)
		}
		t.step(&r, cmd)
	}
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

// watch takes what is needed from the run's own ticks. It returns, by tick, the way from the player to each grenade whose push was guessed.
func (t *trial) watch() (ways map[int]movement.Vec) {
	ways = map[int]movement.Vec{}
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
			if t.commands = append(t.commands, played.Command); t.Guessed && isGrenadeBurst(played) {
				ways[tick] = t.toBurst(played)
			}
		}
		if tick == t.shot.key.tick {
			t.approach = played.Before.Velocity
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
	return ways
}
