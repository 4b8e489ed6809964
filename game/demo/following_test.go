package demo

import (
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

type entityKeys = map[string]string

// with adds an entity to the hall. Its model is the box between two corners, if they are given.
func with(keys entityKeys, corners ...movement.Vec) func(*maptest.Map) {
	return func(m *maptest.Map) {
		e := maptest.Entity{Keys: keys}
		if corners != nil {
			e.Model = &maptest.Box{Low: corners[0], High: corners[1]}
		}
		m.Entities = append(m.Entities, e)
	}
}

// script plays on level from feet, facing north, with the keys that it is given for each moment. The demo is of the seconds from
// first to last.
func script(level *levels.Level, feet movement.Vec, first, last float64, keys func(seconds float64, s *movement.State) control.Keys) demotest.Demo {
	rules := level.Ruleset.Rules()
	d, state := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(level.Ruleset, levels.Spot{Feet: feet, Yaw: 90})
	for seconds := 0.0; seconds < last; seconds += rules.TickSeconds() {
		tick := ledger.Play(&rules, level.World, state, control.StandardMoves().Command(&rules, keys(seconds, &state), 90))
		if state = tick.After; seconds >= first {
			d.Ticks = append(d.Ticks, tick)
		}
	}
	return d
}

func standStill(float64, *movement.State) control.Keys { return control.Keys{} }

func runOn(float64, *movement.State) control.Keys { return gametest.Forward }

func moverOf(t *testing.T, level *levels.Level, kind movement.MoverKind) movement.PartID {
	for _, m := range level.Stage.Movers {
		if m.Kind == kind {
			return m.Part
		}
	}
	t.Fatalf("the map has no mover of the kind %d", kind)
	return 0
}

// worstGap returns how far the mover with id ever is, in a shown on level, from where it was as d was played.
func worstGap(a *game.Attempt, level *levels.Level, d demotest.Demo, id movement.PartID) (worst float64) {
	ShowOn(a, level)
	for i := len(d.Ticks) - 2; i >= 0; i -= 7 { // backwards, which only works if seeking does
		a.Seek(TrackOf(a).ticks.TicksAt(float64(i+1) * d.Rules.TickSeconds()))
		worst = max(worst, level.World.MoverIn(new(a.State()), id).Offset.Sub(level.World.MoverIn(&d.Ticks[i].After, id).Offset).Len())
	}
	return worst
}

var onTheLift = movement.Vec{X: 384, Y: 940, Z: 8}

// liftDemo hops, walks on to the hall's lift, rides it, and jumps off it on to the walkway.
func liftDemo(level *levels.Level) demotest.Demo {
	return script(level, movement.Vec{X: 384, Y: 680}, 0, 3.6, func(seconds float64, s *movement.State) control.Keys {
		return control.Keys{Forward: s.Origin.Y < 900 || seconds > 2.5 && s.Origin.Y < 1040, Jump: seconds > 0.05 && seconds < 0.1 || s.Origin.Y > 1000}
	})
}

func TestADemosPlayerRidesALiftThatRisesUnderThem(t *testing.T) {
	for _, format := range demoFormats {
		t.Run(format.extension, func(t *testing.T) {
			level := hallFor(t, format.ruleset)
			d := liftDemo(level)
			a := format.coach(t, d)
			track := TrackOf(a)
			gametest.AtMost(t, "the lift's distance from its true place", worstGap(a, level, d, moverOf(t, level, movement.Lift)), slack)
			if format.extension != ".mvd" { // which shows no ground that moves
				gametest.Equal(t, "why the hop is not judged", track.WhyNotJudged(track.Hop(1), track.Runs...), "a lift or a moving floor")
			}

			halfWay := track.ticks.TicksAt(1.4)
			h, err := track.HandOver(level, halfWay)
			gametest.Must(t, err)
			state := h.Start
			for _, cmd := range h.LeadIn {
				state, _ = movement.Step(&h.Rules, level.World, state, cmd)
			}
			gametest.Near(t, "the height at which the player takes over", state.Origin.Z, track.ticks.Origin(halfWay).Z, slack)

			start, _, err := track.JumpAt(level, track.ticks.TicksAt(2.9))
			gametest.Must(t, err)
			gametest.Near(t, "the height at which the jump starts", level.Spawn(format.ruleset, start).Origin.Z, 128+movement.FeetDepth, 1)

			course, err := track.CourseOver(level, Stretch{0, a.Len()}, nil)
			gametest.Must(t, err)
			gametest.Equal(t, "the help that the demo had", course.Trail.With, "")

			if ShowOn(a, nil); !new(a.State().Works).IsFresh() {
				t.Error("with no map it still has works")
			}
		})
	}
}

func TestALiftRideCostsATimedRunNothing(t *testing.T) {
	d := liftDemo(hallFor(t, movement.VQ3))
	d.Timed = true
	a := defragFormat.coach(t, d)
	track := TrackOf(a)
	ride := track.rides[0]
	gametest.AtLeast(t, "the ride's seconds", a.SecondsAt(ride.To)-a.SecondsAt(ride.From), 0.4)
	gametest.Near(t, "the seconds lost in it", track.sheetOf(a, track.MainRun()).Between(ride.From, ride.To), 0, 0.01)
}

func TestALiftIsWhereADemoThatBeginsOnItNeedsIt(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset)
		d := script(level, onTheLift, 2, 4, standStill)
		a := format.coach(t, d)
		gametest.AtMost(t, format.extension+": the lift's distance from its true place", worstGap(a, level, d, moverOf(t, level, movement.Lift)), slack)
	}
}

func TestATrainKeepsTimeWithTheDemoOfItsRider(t *testing.T) {
	for _, format := range []demoFormat{defragFormat, qwdFormat, demFormat} {
		level := hallFor(t, format.ruleset,
			with(entityKeys{"classname": "func_train", "target": "near"}, movement.Vec{}, movement.Vec{X: 48, Y: 48, Z: 16}),
			with(entityKeys{"classname": "path_corner", "targetname": "near", "target": "far", "origin": "-24 300 100"}),
			with(entityKeys{"classname": "path_corner", "targetname": "far", "target": "near", "origin": "-24 700 100"}))
		d := script(level, movement.Vec{Y: 414, Z: 118}, 2.5, 7, standStill)
		if !format.ruleset.IsQuake3() {
			d = script(level, movement.Vec{Y: 324, Z: 118}, 2.5, 7, standStill)
		}
		a := format.coach(t, d)
		gametest.AtLeast(t, format.extension+": the rider's height", a.State().Origin.Z, 130)
		gametest.AtMost(t, format.extension+": the train's distance from its true place", worstGap(a, level, d, moverOf(t, level, movement.Train)), 24)
	}
}

func TestADoorOpensForADemoByItsTriggerOrInTimeWithoutOne(t *testing.T) {
	trigger := with(entityKeys{"classname": "trigger_multiple", "target": "gate"}, movement.Vec{X: 192, Y: 1200}, movement.Vec{X: 448, Y: 1240, Z: 64})
	for _, format := range demoFormats {
		level, shut := hallFor(t, format.ruleset, trigger), hallFor(t, format.ruleset)
		d := script(level, movement.Vec{X: 330, Y: 1160}, 0, 2.2, runOn)
		a := format.coach(t, d)
		track := TrackOf(a)
		gametest.AtLeast(t, format.extension+": how far the player gets", a.State().Origin.Y, 1700)
		gametest.AtMost(t, format.extension+": the door's distance from its true place", worstGap(a, level, d, moverOf(t, level, movement.Door)), slack)
		for on, want := range map[*levels.Level]string{level: "", shut: "a lift or a door that its run does not set off"} {
			gametest.Equal(t, format.extension+": the positions inside the door", track.obstructed(on, Stretch{0, a.Len()}), 0)
			course, err := track.CourseOver(on, Stretch{0, a.Len()}, nil)
			gametest.Must(t, err)
			if on == level || course.Start.Works == "" { // otherwise it opens from the start
				gametest.Equal(t, format.extension+": the help that the demo had", course.Trail.With, want)
			}
		}
	}
}

func TestAWeaponOnADemosWayIsPickedUpAndNotGiven(t *testing.T) {
	for _, format := range []demoFormat{defragFormat, qwdFormat} {
		level := hallFor(t, format.ruleset, with(entityKeys{"classname": "weapon_rocketlauncher", "origin": "0 300 24"}))
		rules := level.Ruleset.Rules()
		d, state := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(level.Ruleset, gametest.HallStart)
		for tick := range 4 * rules.TicksPerSecond() {
			fires := tick == 2*rules.TicksPerSecond()
			cmd := control.StandardMoves().Command(&rules, control.Keys{Forward: state.Origin.Y < 500, Jump: fires}, 90)
			if state.Weapons != 0 {
				cmd.Pitch, cmd.Fire, cmd.Weapon = 80, fires, movement.RocketLauncher
			}
			d.Ticks = append(d.Ticks, ledger.Play(&rules, level.World, state, rules.Sent(cmd)))
			state = d.Ticks[tick].After
		}
		a := format.coach(t, d)
		track, launcher := TrackOf(a), movement.WeaponsOf(movement.RocketLauncher)
		after := track.ticks.TicksAt(1.7)
		gametest.Equal(t, format.extension+": the weapons for all of it", track.GearIn(level, Stretch{0, a.Len()}).Weapons, 0)
		gametest.Equal(t, format.extension+": the weapons for its end", track.GearIn(level, Stretch{after, a.Len()}).Weapons, launcher)
		for tick, want := range map[int]movement.WeaponSet{10: 0, after: launcher} {
			h, err := track.HandOver(level, tick)
			gametest.Must(t, err)
			gametest.Equal(t, format.extension+": the weapons on taking over", h.Start.Weapons, want)
		}
	}
}

func TestReadingAFollowingAllocatesNothing(t *testing.T) {
	level := hallFor(t, movement.VQ3)
	a := defragFormat.coach(t, liftDemo(level))
	ShowOn(a, level)
	a.Seek(0)
	gametest.Equal(t, "the allocations of a tick", testing.AllocsPerRun(300, func() { a.Advance() }), 0)
}
