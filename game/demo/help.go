package demo

import (
	"math"
	"slices"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// helpIn names what helped the player in s that nobody has on level with the gear of s, as far as the demo shows, or returns "".
func (t *Track) helpIn(level *levels.Level, s Stretch, monitor slow.Monitor) (string, error) {
	const reportEvery = 256 // ticks
	var helps []string
	add := func(applies bool, help string) {
		if applies && !slices.Contains(helps, help) {
			helps = append(helps, help)
		}
	}
	push := "a weapon's push"
	if t.gearUsedIn(level, s).Weapons != 0 {
		push = "a push that may be someone else's"
	}
	mover := "a lift or a door"
	if f, _ := t.followingOn(level, nil); f != nil {
		mover = "a lift or a door that its run does not set off"
		add(f.isCuedIn(s), mover)
	}
	standard, bare := level.Standard(level.Ruleset), &levels.Level{File: level.File, World: level.Stage.Map.Bare()}
	for tick := s.From; tick < s.To; tick++ {
		if (tick-s.From)%reportEvery == 0 {
			if err := monitor.Report(float64(tick-s.From) / float64(s.To-s.From)); err != nil {
				return "", err
			}
		}
		rules, _ := t.ticks.PlainRulesAt(tick)
		add(t.isStrayPushAt(level, tick), push)
		add(t.ticks.Event(tick) == rebuild.Flight, "flight or a grapple")
		add(rules.Get(movement.MaxSpeed) > standard.Get(movement.MaxSpeed), "a faster run")
		add(rules.Get(movement.Gravity) != standard.Get(movement.Gravity), "other gravity")
		now := t.levelAt(level, tick)
		if _, free := freeNear(now, t.ticks.Origin(tick)); free {
			add(t.isCarriedAt(now, tick), mover)
		} else {
			_, inMover := freeNear(bare, t.ticks.Origin(tick))
			add(inMover && !t.ticks.Sighting(tick).Crouched, mover)
		}
	}
	return textfile.JoinWithAnd(helps), nil
}

// isBlastedAt reports whether damage on the tick with that index gave the player speed. A hard landing hurts too, and on a ramp
// it turns the fall into speed, but makes none.
func (t *Track) isBlastedAt(level *levels.Level, tick int) bool {
	const within = 0.1                                  // seconds
	const leastGain, jumpGain, exitSpeed = 60, 270, 400 // u/s
	if t.ticks.Event(tick) != rebuild.Knockback {
		return false
	}
	now := t.ticks.Seconds(tick)
	first, last := t.ticks.TicksAt(now-within), min(t.ticks.TicksAt(now+within), t.ticks.Len()-1)
	before := t.ticks.Tick(first).Before.Velocity
	rise := math.Abs(before.Z)
	for i := first; i <= last; i++ {
		played := t.ticks.Tick(i)
		if edit.OnPad(level, t.feetAt(i)) {
			return false
		} else if t.teleportsAt(i) {
			before, rise = movement.Vec{X: exitSpeed}, 0
		} else if played.Report.Jumped {
			rise = max(before.Z, 0) + jumpGain
		}
		if after := played.After.Velocity; after.Z > rise+leastGain || math.Hypot(after.Speed(), max(after.Z, 0)) > math.Hypot(before.Speed(), rise)+leastGain {
			return true
		}
	}
	return false
}

// isCarriedAt reports whether the player at the position tick is held up by something that is not there on level: they
// are dry and over no floor, and yet do not fall.
func (t *Track) isCarriedAt(level *levels.Level, tick int) bool {
	const reach, clear = 0.2, 2 * movement.StepHeight // seconds, and units
	now := t.ticks.Seconds(tick)
	first, last := t.ticks.TicksAt(now-reach), t.ticks.TicksAt(now+reach)
	if first == 0 || last >= t.ticks.Len() {
		return false
	}
	rise := func(from, to int) float64 {
		return (t.ticks.Origin(to).Z - t.ticks.Origin(from).Z) / (t.ticks.Seconds(to) - t.ticks.Seconds(from))
	}
	// In a free fall the rise would lessen by gravity × reach from the first half to the second.
	if !(math.Abs(rise(tick, last)-rise(first, tick)) < t.ticks.RulesAt(tick).Get(movement.Gravity)*reach/8) {
		return false
	}
	for i := first; i <= last; i++ {
		origin, feet := t.ticks.Origin(i), t.feetAt(i)
		floor, found := level.Body().Drop(level.Ruleset, origin)
		if event := t.ticks.Event(i); found && origin.Z-floor.Z < clear || event >= rebuild.JumpPad || t.ticks.Tick(i).Report.Jumped ||
			level.Body().Blocked(level.Ruleset, origin) || level.World.LiquidAt(feet) != movement.NoLiquid || edit.OnPad(level, feet) {
			return false
		}
	}
	return true
}
