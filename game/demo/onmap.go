package demo

import (
	"errors"
	"math"

	"wishdir/game"
	"wishdir/game/demo/internal/rebuild"
	"wishdir/levels"
	"wishdir/movement"
)

// MapAt returns the name of the map that the player is on at the position tick.
func (t *Track) MapAt(tick int) string { return t.File.file.Levels[t.levelIndexAt(tick)].Map }

// HasOneMap reports whether all of the demo is on one map.
func (t *Track) HasOneMap() bool {
	for _, level := range t.File.file.Levels {
		if level.Map != t.Map {
			return false
		}
	}
	return true
}

// ShowOn makes a, which is from a demo, appear on level's map, or with nil, on none. Its ticks stay as they are,
// but for the works of a map that moves. It is slow for those unless [Track.Follow] has been called.
func ShowOn(a *game.Attempt, level *levels.Level) {
	s := source{track: TrackOf(a)}
	start, yaw := s.track.ticks.Start()
	a.Level = demoLevel(a.Level.Title, start, yaw)
	if level != nil {
		a.Level.Stage, a.Level.World, a.Level.FallZ = level.Stage, level.World, level.FallZ
		s.following, _ = s.track.followingOn(level, nil)
	}
	if a.Source() != s {
		game.ChangeSource(a, s, func(m *game.Moment) { s.addWorks(&m.Last, m.Tick) })
	}
}

// Fits reports whether the part of the track that is on the map called name keeps to the open space
// of level, which is on a map. A demo knows its map only by name, and maps have versions. Doors, lifts
// and trains count as open space, since they moved in the real game.
func (t *Track) Fits(name string, level *levels.Level) bool {
	const tried, mostInside = 400, 0.2 // a crouch puts a player inside too
	var seen, inside float64
	bare := &levels.Level{File: level.File, World: level.Stage.Map.Bare()}
	for tick := 0; tick < t.ticks.Len(); tick += 1 + t.ticks.Len()/tried {
		if t.MapAt(tick+1) == name && !t.ticks.Event(tick).Breaks() {
			if _, free := freeNear(bare, t.ticks.Tick(tick).After.Origin); !free {
				inside++
			}
			seen++
		}
	}
	return inside <= mostInside*seen
}

// freeNear returns a place in level's open space at or close to origin, and false if there is none.
// A demo's coarse positions may lie just inside a floor or a wall.
func freeNear(level *levels.Level, origin movement.Vec) (movement.Vec, bool) {
	const aside = 0.25
	for _, up := range [...]float64{0, aside, 2, movement.StepHeight} {
		for _, way := range [...][2]float64{{}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			if at := origin.Add(movement.Vec{X: aside * way[0], Y: aside * way[1], Z: up}); !level.Body().Blocked(level.Ruleset, at) {
				return at, true
			}
		}
	}
	return origin, false
}

// stateOn returns the player at the position tick, standing on level's floor if they were on one, and the map
// as it then was. free is false if they are inside something.
func (t *Track) stateOn(level *levels.Level, tick int) (state movement.State, free bool) {
	const onFloor, leaving = 1, 100 // units above it; u/s upwards
	const lift = 0.25               // so that one who is on the very surface comes to rest at the game's own gap
	next := t.ticks.Tick(min(tick, t.ticks.Len()-1))
	level, moment := t.momentOn(level, min(tick, t.ticks.Len()-1))
	state = movement.State{Works: moment.Works, Velocity: next.Before.Velocity, JumpLatched: next.Command.Jump && !next.Report.Jumped && next.Before.OnGround}
	state.Origin, free = freeNear(level, next.Before.Origin)
	landed, hasFloor := level.Body().Drop(level.Ruleset, state.Origin.Add(movement.Vec{Z: lift}))
	above := next.Before.Origin.Z - landed.Z
	rides := hasFloor && above < slack && next.Before.OnGround && level.MoverUnder(landed) != nil // which may be a little out
	if rides || hasFloor && above < onFloor && (state.Velocity.Z < leaving || next.Report.Jumped) {
		state.Origin, state.OnGround = landed, true
		if !level.Ruleset.IsQuake3() {
			state.Velocity.Z = 0
		}
	}
	return state, free
}

// A HandOver is what [game.Session.TakeOverAt] needs to carry on from a demo.
type HandOver struct {
	Rules  movement.Rules
	Start  movement.State
	Yaw    float64
	LeadIn []movement.Command
	// From is the demo's position at Start.
	From int
}

var errNoMovement = errors.New("the demo has no movement")

var errInside = errors.New("the player is inside something here: they crouch, or it is a door that does not open here. Choose another moment")

// HandOver returns a lead-in to the position tick on level, which is any level on the demo's map.
// The lead-in is played on the real physics, where keys that were inferred may stray, so it is the
// longest that still arrives as the demo does.
func (t *Track) HandOver(level *levels.Level, tick int) (HandOver, error) {
	const nearEnough = 16 // units, and tenths of a second's worth of velocity
	if t.ticks.Len() == 0 {
		return HandOver{}, errNoMovement
	}
	tick = min(tick, t.ticks.Len()-1)
	var best HandOver
	least, goal, given := math.Inf(1), t.ticks.Tick(tick).Before, t.GearIn(level, Stretch{0, t.ticks.Len()})
	for _, seconds := range [...]float64{game.LeadInSeconds, 0.35, 0.2, 0.1, 0} {
		from := t.ticks.TicksTo(t.ticks.SampleAt(t.lastBreakBefore(tick, seconds)))
		h, free := t.leadIn(level, given, min(from, tick), tick)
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

// lastBreakBefore returns the position that is seconds before tick, or a later one if something
// moved the player in between.
func (t *Track) lastBreakBefore(tick int, seconds float64) int {
	earliest := t.ticks.TicksAt(t.ticks.Seconds(tick) - seconds)
	for tick > earliest && t.ticks.Event(tick-1) < rebuild.NotPlaying && t.ticks.Event(tick-1) != rebuild.Knockback {
		tick--
	}
	return tick
}

// leadIn returns the hand-over between the positions from and to. given is the gear of the whole demo.
func (t *Track) leadIn(level *levels.Level, given levels.Gear, from, to int) (h HandOver, free bool) {
	rules, _ := t.ticks.PlainRulesAt(to)
	h = HandOver{Rules: *rules, Yaw: t.ticks.Command(from).Yaw, From: from}
	h.Start, free = t.stateOn(level, from)
	t.gearFor(level, given, Stretch{from, to}).Give(&h.Start, rules.Ruleset())
	if !h.Start.Haste {
		h.Start.LosePower(movement.Haste)
	}
	weapons := h.Start.Weapons | t.foundIn(level, Stretch{from, to}).Weapons
	step, previous := h.Rules.TickSeconds(), from-1
	for at := t.ticks.Seconds(from) + step/2; at < t.ticks.Seconds(to); at += step {
		tick := t.ticks.TicksAt(at)
		cmd := t.ticks.Sent(tick)
		// The fire key may be down for a weapon that is not here.
		cmd.Fire = cmd.Fire && weapons.Has(cmd.Weapon) && t.ticks.IsShooting(tick)
		for skipped := previous + 1; skipped < tick; skipped++ {
			report := t.ticks.Tick(skipped).Report
			cmd.Jump, cmd.Fire = cmd.Jump || report.Jumped, cmd.Fire || report.Fired != movement.NoWeapon
		}
		if weapons == 0 {
			cmd.Weapon = movement.NoWeapon
			if level.World.LiquidAt(t.ticks.Origin(tick)) == movement.NoLiquid { // the player could never look up again
				cmd.Pitch = 0
			}
		}
		if played := t.ticks.Tick(tick); t.Keys != RecordedKeys && played.Before.OnGround && cmd.Forward == 0 && cmd.Side == 0 {
			// With no keys to go by on the ground, run the way that they went.
			run := movement.Direction(played.After.Velocity.Yaw() - cmd.Yaw).Scale(played.After.Velocity.Speed())
			cmd.Forward, cmd.Side = run.X, -run.Y
		}
		h.LeadIn, previous = append(h.LeadIn, h.Rules.Sent(cmd)), tick
	}
	return h, free
}
