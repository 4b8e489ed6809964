package demo

import (
	"slices"

	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/movement"
)

// FastCapOf returns which of fastCaps run was, and where to start so as to race it. They are the levels of the fast caps
// on its map, with the stricter first. It reports false if run was none of them.
func (t *Track) FastCapOf(run TimedRun, fastCaps []*levels.Level) (level *levels.Level, start levels.Spot, found bool) {
	for _, level := range fastCaps {
		if !t.isAtFlag(level, run.From, movement.StartClock) || !t.isAtFlag(level, run.To, movement.StopClock) {
			continue
		}
		start, from := t.runUpOf(level, run)
		start.Gear, start.Works = level.Spots[0].Gear, "" // a race counts only on the map as it is found
		hasWeapons := t.GearIn(level, Stretch{from, run.To}).Weapons&^start.Gear.Weapons == 0
		if hasWeapons && (!level.Stage.Has(movement.Forbid) || !t.usesPads(Stretch{from, run.To})) {
			return level, start, true
		}
	}
	return nil, start, false
}

// isAtFlag reports whether the player, at the position tick, is at a flag of level that has an effect of kind.
func (t *Track) isAtFlag(level *levels.Level, tick int, kind movement.EffectKind) bool {
	const near = 160 // the demo's timer may flip a few samples late, and builds of a map differ
	return slices.ContainsFunc(level.Stage.Triggers, func(flag movement.Trigger) bool {
		return flag.Effects[0].Kind == kind && flag.Low.Lerp(flag.High, 0.5).Sub(t.ticks.Origin(tick)).Len() < near
	})
}

// runUpOf returns the standstill on level from which the player ran up to run, and its position. If the demo shows none, that
// is where they were first seen on the ground, so that a run from there still counts.
func (t *Track) runUpOf(level *levels.Level, run TimedRun) (start levels.Spot, from int) {
	const longest = 30 // seconds
	if start, from, found := t.startOf(level, Stretch{run.From, run.To}, longest); found && start.Speed == 0 && !start.Airborne {
		return start, from
	}
	earliest := max(t.UnbrokenRound(level, run.From).From, t.ticks.TicksAt(t.ticks.Seconds(run.From)-longest))
	if start, from, found := t.startOf(level, Stretch{earliest, run.To}, 0); found && !start.Airborne {
		start.Speed = 0
		return start, from
	}
	return level.Spots[0], run.From
}

func (t *Track) usesPads(s Stretch) bool {
	for tick := s.From; tick < s.To; tick++ {
		if t.ticks.Event(tick) == rebuild.JumpPad || t.teleportsAt(tick) {
			return true
		}
	}
	return false
}
