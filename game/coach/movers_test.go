package coach_test

import (
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

type keys = map[string]string

func box(x0, x1, y0, y1, z0, z1 float64) *maptest.Box {
	return &maptest.Box{Low: movement.Vec{X: x0, Y: y0, Z: z0}, High: movement.Vec{X: x1, Y: y1, Z: z1}}
}

func with(entities ...maptest.Entity) func(*maptest.Map) {
	return func(m *maptest.Map) { m.Entities = append(m.Entities, entities...) }
}

// playOut plays level along +y with the keys that choose gives, for up to 20 s.
func playOut(level *levels.Level, choose func(*game.Attempt) control.Keys) *game.Attempt {
	a := game.NewAttempt(level, level.Standard(level.Ruleset), level.Spawn(level.Ruleset, level.Spots[0]), 90)
	for a.Outcome() == judge.Playing && a.Seconds() < 20 {
		a.Step(control.StandardMoves().Command(a.Rules(), choose(a), 90))
	}
	return a
}

func runs(*game.Attempt) control.Keys   { return gametest.Forward }
func stands(*game.Attempt) control.Keys { return control.Keys{} }

func TestAWaitForADoorIsNoLoss(t *testing.T) {
	gate := func(more keys) maptest.Entity {
		more["classname"], more["angle"], more["speed"] = "func_door", "-2", "64"
		return maptest.Entity{Keys: more, Model: box(-512, 512, 1400, 1416, 0, 384)}
	}
	trigger := maptest.Entity{Keys: keys{"classname": "trigger_multiple", "target": "slow", "wait": "30"}, Model: box(-512, 512, 600, 616, 0, 384)}
	for name, c := range map[string]struct {
		entities []maptest.Entity
		// The door is set off at about this y.
		from float64
	}{"that opens by itself": {[]maptest.Entity{gate(keys{})}, 1270}, "that a trigger opens": {[]maptest.Entity{gate(keys{"targetname": "slow"}), trigger}, 600}} {
		level, catalog := gametest.OnHall(t, movement.VQ3, true, "", with(c.entities...))
		a := playOut(level, runs)
		gametest.Equal(t, name+": the outcome", a.Outcome(), judge.Finished)
		advice := coach.Advise(a, catalog)
		for _, loss := range advice.Sheet.Losses {
			if from, to := a.Samples()[loss.From].Origin().Y, a.Samples()[loss.To].Origin().Y; to > c.from && from < 1385 {
				t.Errorf("a door %s: %.2f s are put down to %s, from y %.0f to %.0f", name, loss.Seconds, loss.Cause, from, to)
			}
		}
		const opening, braking = (384 - movement.StepHeight) / 64.0, 0.5
		gametest.AtLeast(t, name+": the seconds held up", advice.Sheet.HeldUp, opening)
		gametest.AtMost(t, name+": the seconds held up", advice.Sheet.HeldUp, opening+braking)
		gametest.Says(t, name, coach.DescribeSheet(advice.Sheet), "Doors, lifts or moving floors set the pace")
	}
}

func TestARideIsNotTimeOnFoot(t *testing.T) {
	lift := maptest.Entity{Keys: keys{"classname": "func_plat", "height": "300", "speed": "60"}, Model: box(-128, 128, 200, 900, 292, 308)}
	level, catalog := gametest.OnHall(t, movement.QuakeWorld, false, "", with(lift))
	s := game.NewSession(level, game.TermsOf(level, level.Standard(movement.QuakeWorld)))
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.Past(250))
	for range 2 {
		gametest.Hold(s, control.Keys{Jump: true}, 1)
		gametest.Hold(s, control.Keys{}, 150)
	}
	advice := coach.Advise(s.Attempt(), catalog)
	gametest.Equal(t, "it blames", advice.Blames, false)
	gametest.Says(t, "the advice", advice.Headline, "lifts")
}

func TestHasteThatIsFoundIsJudgedAsHasteThatIsGiven(t *testing.T) {
	hops := func(a *game.Attempt) control.Keys {
		return control.Keys{Forward: true, Jump: a.State().Origin.Y > 400 && a.State().OnGround && !a.State().JumpLatched}
	}
	found, _ := gametest.OnHall(t, movement.VQ3, true, "", with(maptest.Entity{Keys: keys{"classname": "item_haste", "origin": "0 64 24"}}))
	a := playOut(found, hops)
	start := a.Start()
	start.Haste = true
	plain, _ := gametest.OnHall(t, movement.VQ3, true, "")
	b := game.NewAttempt(plain, *a.Rules(), start, 90)
	for b.Outcome() == judge.Playing && b.Seconds() < 20 {
		b.Step(control.StandardMoves().Command(b.Rules(), hops(b), 90))
	}
	gametest.Near(t, "the seconds lost", coach.StudyOf(a).Sheet().Lost, coach.StudyOf(b).Sheet().Lost, 0.01)
	_, worth := coach.StudyOf(a).Habit()
	_, want := coach.StudyOf(b).Habit()
	gametest.Near(t, "the worth of the best cure", worth, want, 1)
}

func TestAShotWithTheQuadIsMeasuredAgainstAFullOne(t *testing.T) {
	share := func(items ...string) float64 {
		var entities []maptest.Entity
		for _, class := range items {
			entities = append(entities, maptest.Entity{Keys: keys{"classname": class, "origin": "0 64 8"}})
		}
		level, catalog := gametest.OnHall(t, movement.QuakeWorld, false, "", with(entities...))
		s := game.NewSession(level, game.TermsOf(level, level.Standard(movement.QuakeWorld)))
		gametest.Hold(s, control.Keys{Pitch: 30}, 20)
		gametest.Hold(s, control.Keys{Pitch: 30, Fire: true}, 20)
		return coach.Advise(s.Attempt(), catalog).Shots.All[0].Share
	}
	plain := share("weapon_rocketlauncher")
	gametest.AtMost(t, "the share of a flat shot", plain, 0.9)
	gametest.Near(t, "its share with the quad", share("weapon_rocketlauncher", "item_artifact_super_damage"), plain, 0.03)
}

func TestAFallThatAMoverCausedIsNotBlamedOnTheJump(t *testing.T) {
	const landing = "[[gate]]\nwhen = \"landing\"\nbox = [-48, 900, 48, 996]\nabove = -18\nbelow = 18\n"
	door := func(angle string, model *maptest.Box) maptest.Entity {
		return maptest.Entity{Keys: keys{"classname": "func_door", "angle": angle, "targetname": "go", "wait": "-1", "lip": "-100"}, Model: model}
	}
	for want, c := range map[coach.FallKind]struct {
		boxes []maptest.Box
		door  maptest.Entity
	}{
		coach.FloorMoved: {[]maptest.Box{*box(80, 400, 0, 128, 1, 128)}, door("0", box(-64, 64, 0, 128, -16, 0))},
		coach.PushedOff:  {[]maptest.Box{*box(-200, 40, 0, 128, -16, 0)}, door("0", box(-180, -40, 0, 128, 1, 96))},
	} {
		for _, gate := range []string{landing, ""} {
			level, _ := gametest.OnHall(t, movement.Quake, false, gate, func(m *maptest.Map) {
				m.Boxes = append(c.boxes, *box(-128, 128, 800, 1100, -400, 0))
				m.Entities = []maptest.Entity{m.Entities[0], c.door, {Keys: keys{"classname": "trigger_once", "target": "go"}, Model: box(-64, 64, 0, 128, 0, 64)}}
			})
			a := playOut(level, stands)
			gametest.Equal(t, "the outcome", a.Outcome(), judge.Fell)
			gametest.Equal(t, "the fall", coach.LatestFall(a).Kind, want)
		}
	}
}

func TestARideToTheLandingIsNotCalledAWalk(t *testing.T) {
	const landing = "[[gate]]\nwhen = \"landing\"\nbox = [-48, 200, 48, 296]\nabove = 182\nbelow = 218\n"
	level, _ := gametest.OnHall(t, movement.QuakeWorld, false, landing, func(m *maptest.Map) {
		m.Boxes = append(m.Boxes, *box(-128, 128, 160, 400, 0, 200))
		m.Entities = append(m.Entities, maptest.Entity{Keys: keys{"classname": "func_plat", "height": "199"}, Model: box(-64, 64, 96, 160, 184, 200)})
	})
	gametest.Says(t, "the remedy", coach.LatestFall(playOut(level, runs)).Remedy(), "A ride does not count")
}
