package demo

import (
	"errors"
	"math"

	"wishdir/game"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/movement"
)

// This file puts a demo on its own map. A level here is any that is on that map.

// MapAt returns the name of the map that the player is on at a position.
func (f *Track) MapAt(tick int) string {
	sample := &f.File.file.Players[f.Player].Samples[f.ticks.SampleAt(tick)]
	return f.File.file.Levels[sample.Level].Map
}

// HasOneMap reports whether the player stays on the first.
func (f *Track) HasOneMap() bool {
	for _, level := range f.File.file.Levels {
		if level.Map != f.Map {
			return false
		}
	}
	return true
}

// ShowOn makes a, which is from a demo, appear on level's map, or with nil, on none. Its ticks stay as they are.
func ShowOn(a *game.Attempt, level *levels.Level) {
	start, yaw := TrackOf(a).ticks.Start()
	a.Level = demoLevel(a.Level.Title, start, yaw)
	if level != nil {
		a.Level.Stage, a.Level.World, a.Level.FallZ = level.Stage, level.World, level.FallZ
	}
}

// Fits reports whether the part of a demo that is on a map keeps to the open space of a
// level. A demo knows its map only by name, and maps have versions.
func (f *Track) Fits(name string, level *levels.Level) bool {
	const tried, mostInside = 400, 0.2 // a crouch or an open door puts a player inside too
	var seen, inside float64
	for tick := 0; tick < f.ticks.Len(); tick += 1 + f.ticks.Len()/tried {
		if f.MapAt(tick+1) == name && !f.ticks.Event(tick).Breaks() {
			if _, free := freeNear(level, f.ticks.Tick(tick).After.Origin); !free {
				inside++
			}
			seen++
		}
	}
	return inside <= mostInside*seen
}

// freeNear allows for a demo's coarse positions, which may lie just inside a floor or a wall.
func freeNear(level *levels.Level, origin movement.Vec) (movement.Vec, bool) {
	const aside = 0.25
	for _, up := range [...]float64{0, aside, 2, movement.StepHeight} {
		for _, way := range [...][2]float64{{}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if at := origin.Add(movement.Vec{X: aside * way[0], Y: aside * way[1], Z: up}); !level.World.Blocked(level.Ruleset, at) {
				return at, true
			}
		}
	}
	return origin, false
}

// stateOn returns the player at a position, standing on the level's floor if they were on one.
func (f *Track) stateOn(level *levels.Level, tick int) (state movement.State, free bool) {
	const onFloor, leaving = 1, 100 // units above it; u/s upwards
	const lift = 0.25               // so that one who is on the very surface comes to rest at the game's own gap
	next := f.ticks.Tick(min(tick, f.ticks.Len()-1))
	state = movement.State{Velocity: next.Before.Velocity, JumpLatched: next.Command.Jump && !next.Report.Jumped && next.Before.OnGround}
	state.Origin, free = freeNear(level, next.Before.Origin)
	landed, hasFloor := level.World.Drop(level.Ruleset, state.Origin.Add(movement.Vec{Z: lift}))
	if hasFloor && next.Before.Origin.Z-landed.Z < onFloor && (state.Velocity.Z < leaving || next.Report.Jumped) {
		state.Origin, state.OnGround = landed, true
		if !level.Ruleset.IsQuake3() {
			state.Velocity.Z = 0
		}
	}
	return state, free
}

// A HandOver is what [Session.TakeOverAt] needs to carry on from a demo.
type HandOver struct {
	Rules  movement.Rules
	Start  movement.State
	Yaw    float64
	LeadIn []movement.Command
	// From is the demo's position at Start.
	From int
}

var errInside = errors.New("the player is inside something here: they crouch, or it is a door or a lift that stands still. Choose another moment")

// HandOver leads in to a position. The lead-in is played on the real physics, where keys that
// were inferred may stray, so it is the longest that still arrives as the demo does.
func (f *Track) HandOver(level *levels.Level, tick int) (HandOver, error) {
	const nearEnough = 16 // units, and tenths of a second's worth of velocity
	if f.ticks.Len() == 0 {
		return HandOver{}, errors.New("the demo has no movement")
	}
	tick = min(tick, f.ticks.Len()-1)
	var best HandOver
	least, goal := math.Inf(1), f.ticks.Tick(tick).Before
	for _, seconds := range [...]float64{game.LeadInSeconds, 0.35, 0.2, 0.1, 0} {
		from := f.ticks.TicksTo(f.ticks.SampleAt(f.lastBreakBefore(tick, seconds)))
		h, free := f.leadIn(level, min(from, tick), tick)
		state := h.Start
		for _, cmd := range h.LeadIn {
			state, _ = movement.Step(&h.Rules, level.World, state, cmd)
		}
		if miss := state.Origin.Sub(goal.Origin).Len() + state.Velocity.Sub(goal.Velocity).Len2D()/10; free && miss < least {
			best, least = h, miss
		}
		if least <= nearEnough {
			break
		}
	}
	if math.IsInf(least, 1) {
		return best, errInside
	}
	return best, nil
}

// lastBreakBefore goes back so many seconds, but not past anything that moved the player.
func (f *Track) lastBreakBefore(tick int, seconds float64) int {
	earliest := f.ticks.TicksAt(f.ticks.Seconds(tick) - seconds)
	for tick > earliest && f.ticks.Event(tick-1) < rebuild.NotPlaying && f.ticks.Event(tick-1) != rebuild.Knockback {
		tick--
	}
	return tick
}

func (f *Track) leadIn(level *levels.Level, from, to int) (h HandOver, free bool) {
	h = HandOver{Rules: *f.ticks.RulesAt(to), Yaw: f.ticks.Command(from).Yaw, From: from}
	h.Start, free = f.stateOn(level, from)
	step, previous := h.Rules.TickSeconds(), from-1
	for at := f.ticks.Seconds(from) + step/2; at < f.ticks.Seconds(to); at += step {
		tick := f.ticks.TicksAt(at)
		cmd := f.ticks.Command(tick)
		cmd.Jump = cmd.Jump && !f.ticks.Crouches(tick)
		for skipped := previous + 1; skipped < tick; skipped++ {
			cmd.Jump = cmd.Jump || f.ticks.Tick(skipped).Report.Jumped
		}
		if played := f.ticks.Tick(tick); f.Keys != RecordedKeys && played.Before.OnGround && cmd.Forward == 0 && cmd.Side == 0 {
			// With no keys to go by on the ground, run the way that they went.
			run := movement.Direction(played.After.Velocity.Yaw() - cmd.Yaw).Scale(played.After.Velocity.Speed())
			cmd.Forward, cmd.Side = run.X, -run.Y
		}
		h.LeadIn, previous = append(h.LeadIn, h.Rules.Command(cmd.Forward, cmd.Side, cmd.Yaw, cmd.Jump)), tick
	}
	return h, free
}
