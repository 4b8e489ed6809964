package demo

import (
	"math"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// hallFor returns a level on a map, which starts in line with the hall's pit.
func hallFor(t *testing.T, ruleset movement.Ruleset, change func(*maptest.Map)) *levels.Level {
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	hall := maptest.Hall(format)
	change(&hall)
	m, err := maps.Parse("hall.bsp", hall.Bytes(format), nil)
	must(t, err)
	text := (&levels.MapLevel{
		ID: "hall", Title: "Hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash}, Rulesets: []movement.Ruleset{ruleset},
		Spots: []levels.Spot{{Feet: movement.Vec{X: -352, Y: 64}, Yaw: 90}},
	}).Text()
	parsed, err := levels.Parse("hall.toml", []byte(text), nil)
	must(t, err)
	level, err := parsed[0].On(m)
	must(t, err)
	return level
}

// pitDemo runs at the hall's pit, which is from y 448 to 608, and jumps at some y.
func pitDemo(t *testing.T, ruleset movement.Ruleset, jumpAt float64) demotest.Demo {
	level, rules := hallFor(t, ruleset, func(*maptest.Map) {}), ruleset.Rules()
	d, state, jumped := demotest.Demo{Rules: rules, Map: "hall", Name: "model"}, level.Spawn(ruleset, level.Spots[0]), false
	for range 5 * rules.TicksPerSecond() / 2 {
		keys := control.Keys{Forward: true, Jump: !jumped && state.Origin.Y >= jumpAt}
		tick := ledger.Play(&rules, level.World, state, control.StandardMoves().Command(&rules, keys, 90))
		d.Ticks, state, jumped = append(d.Ticks, tick), tick.After, jumped || tick.Report.Jumped
	}
	return d
}

func takeOffIn(t *testing.T, a *game.Attempt) int {
	for tick, sample := range a.Samples() {
		if sample.Jumped {
			return tick
		}
	}
	t.Fatal("there is no jump")
	return 0
}

func TestTakingOverFromADemoArrivesAsItDoes(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset, func(*maptest.Map) {})
		a := format.coach(t, pitDemo(t, format.ruleset, 440))
		for _, tick := range []int{takeOffIn(t, a) - 10, takeOffIn(t, a) + 15} {
			h, err := TrackOf(a).HandOver(level, tick)
			must(t, err)
			s := game.NewSession(level, game.Terms{Rules: h.Rules, Pace: 1, Spot: level.Spots[0]})
			s.TakeOverAt(h.Start, h.Yaw, h.LeadIn)
			led := s.LeadIn()
			for s.LeadIn() > 0 {
				s.Tick(control.StandardMoves(), control.Keys{}, 0)
			}
			got, want := s.Attempt().State(), a.Pose(float64(tick))
			if led < 0.19 || got.Origin.Sub(want.Origin).Len() > 16 || math.Abs(got.Velocity.Speed()-want.Velocity.Speed()) > 16 {
				t.Errorf("%s, tick %d: after %.2f s the player is %+v, and the demo %+v", format.extension, tick, led, got, want)
			}
		}
	}
}

func TestTheJumpOfADemoEndsOnTheFarSideEvenIfItMissed(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset, func(*maptest.Map) {})
		for _, jumpAt := range []float64{440, 290} {
			a := format.coach(t, pitDemo(t, format.ruleset, jumpAt))
			start, landing, err := TrackOf(a).JumpAt(level, takeOffIn(t, a)+20)
			must(t, err)
			if start.Feet.Y > jumpAt-150 || start.Airborne || math.Abs(start.Yaw-90) > 2 || math.Abs(start.Feet.Z) > 0.01 {
				t.Errorf("%s, from %.0f: the start is %+v", format.extension, jumpAt, start)
			}
			if landing.Y < 608 || landing.Y > 700 || math.Abs(landing.Z) > 0.01 {
				t.Errorf("%s, from %.0f: the landing is %v", format.extension, jumpAt, landing)
			}
		}
	}
}

func TestAJumpWithNoRunUpInTheDemoIsGivenOne(t *testing.T) {
	level, d := hallFor(t, movement.QuakeWorld, func(*maptest.Map) {}), pitDemo(t, movement.QuakeWorld, 440)
	d.Ticks = d.Ticks[slices.IndexFunc(d.Ticks, func(tick ledger.Tick) bool { return tick.Report.Jumped })-2:]
	start, _, err := TrackOf(qwdFormat.coach(t, d)).JumpAt(level, 10)
	if must(t, err); start.Feet.Y < 360 || start.Feet.Y > 385 {
		t.Errorf("the start is %+v", start)
	}
}

func TestADemoDoesNotFitAnotherVersionOfItsMap(t *testing.T) {
	walled := func(m *maptest.Map) {
		m.Boxes = append(m.Boxes, maptest.Box{Low: movement.Vec{X: -512, Y: 150}, High: movement.Vec{X: -200, Y: 440, Z: 200}})
	}
	for _, format := range demoFormats {
		a := format.coach(t, pitDemo(t, format.ruleset, 440))
		f, other := TrackOf(a), hallFor(t, format.ruleset, walled)
		if !f.Fits("hall", hallFor(t, format.ruleset, func(*maptest.Map) {})) || f.Fits("hall", other) {
			t.Errorf("%s: it should fit only the first", format.extension)
		}
		if _, err := f.HandOver(other, takeOffIn(t, a)-2); err == nil {
			t.Errorf("%s: it hands over inside a wall", format.extension)
		}
	}
}
