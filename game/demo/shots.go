package demo

import (
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/shot"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/game/ledger"
	"wishdir/levels"
)

// isStrayPushAt reports whether damage on the tick with that index gave the player speed, and no shot of theirs is known to have done it.
func (t *Track) isStrayPushAt(level *levels.Level, tick int) bool {
	const within = 0.25 // seconds
	now := t.ticks.Seconds(tick)
	return t.isBlastedAt(level, tick) && len(t.ticks.Blasts(t.ticks.TicksAt(now-within), t.ticks.TicksAt(now+within))) == 0
}

// isBlastedSoonAfter reports whether the player's own shot pushes them within a moment of the position tick.
func (t *Track) isBlastedSoonAfter(tick int) bool {
	return len(t.ticks.Blasts(tick, t.ticks.TicksAt(t.ticks.Seconds(tick)+ledger.PushSeconds))) > 0
}

// beforePush returns the position takeOff, or an earlier one if the hit of the player's own shot came just before it.
func (t *Track) beforePush(takeOff int) int {
	const together = 0.25 // seconds
	now, first := t.ticks.Seconds(takeOff), takeOff
	earliest := t.ticks.TicksAt(now - together)
	if len(t.ticks.Blasts(earliest, t.ticks.TicksAt(now+together))) == 0 {
		return takeOff
	}
	for tick := takeOff - 1; tick >= earliest && t.ticks.Event(tick) < rebuild.NotPlaying; tick-- {
		if t.ticks.Event(tick) == rebuild.Knockback {
			first = tick
		}
	}
	return first
}

// isThrownOn reports whether the player at the position tick has just come out of a teleporter, to be pushed by their own shot.
func (t *Track) isThrownOn(tick int) bool {
	for i := t.ticks.TicksAt(t.ticks.Seconds(tick) - ledger.PushSeconds); i < tick; i++ {
		if t.teleportsAt(i) {
			return t.isBlastedSoonAfter(tick)
		}
	}
	return false
}

// shotsIn returns the shots of run, as far as a has been played. Where it has none and no clock, they are those of the whole demo: a
// rocket jump on the spot is part of no run.
func (t *Track) shotsIn(a *game.Attempt, run Run) coach.Shots {
	const margin = 3 // seconds: more than a grenade's fuse, or most flights
	shots := t.shotsBetween(a, t.ticks.TicksAt(run.Began-margin), min(a.Tick(), t.ticks.TicksAt(run.Began+run.Seconds+margin)))
	shots.All = slices.DeleteFunc(shots.All, func(s shot.Shot) bool { return s.To <= run.From || s.Seconds > run.Began+run.Seconds })
	if len(shots.All) == 0 && run.Timed == nil {
		return t.shotsBetween(a, 0, a.Tick())
	}
	return shots
}

// replaysShots reports whether the demo has the velocities and the keys that it takes to play a shot again.
func (t *Track) replaysShots() bool { return t.ticks.Detail == rebuild.EveryTick }

// shotsBetween returns the shots between the positions from and to. They are replayed on a's map, if it is shown on one.
func (t *Track) shotsBetween(a *game.Attempt, from, to int) coach.Shots {
	if len(t.ticks.Blasts(from, to)) == 0 {
		return coach.Shots{}
	}
	rules, _ := t.ticks.PlainRulesAt(from)
	shots := &shot.Run{Rules: rules, From: from, To: to, Began: t.ticks.Seconds(from), Guessed: true, FiguresOnly: !t.replaysShots()}
	var ground *levels.Level
	if a.Level.Stage != nil && t.HasOneMap() {
		ground, shots.World = &levels.Level{File: &levels.File{Ruleset: rules.Ruleset()}, World: a.Level.World, Stage: a.Level.Stage}, a.Level.World
	}
	shots.Revisit = func(first, end int, each func(*ledger.Tick)) { t.revisitAsSent(ground, first, end, each) }
	if rules.Ruleset().IsQuake3() { // whose keys are known only at the samples
		shots.Blur = t.Seconds / float64(t.Samples)
	}
	return coach.ShotsIn(shots)
}

// revisitAsSent calls each with the ticks from the index first up to end, with the commands and the haste that would play them here.
// Unless ground is nil, the first begins on that.
func (t *Track) revisitAsSent(ground *levels.Level, first, end int, each func(*ledger.Tick)) {
	var played ledger.Tick // allocated once for them all
	for tick := first; tick < end; tick++ {
		played = t.ticks.Tick(tick)
		played.Command = t.ticks.Sent(tick)
		played.Command.Fire, played.Report.Jumped = t.ticks.IsShooting(tick), played.Report.Jumped || t.ticks.SoundsJump(tick)
		if ground != nil && tick == first {
			played.Before, _ = t.stateOn(ground, tick)
			played.Before.Arm(t.ticks.Rules.Ruleset().Weapons(), played.Command.Weapon)
		}
		_, played.Before.Haste = t.ticks.PlainRulesAt(tick)
		each(&played)
	}
}
