package edit

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels"
	"wishdir/movement"
)

func TestAGateAdmitsItsOwnStoreyAndNoOther(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		for name, c := range map[string]struct {
			floor          movement.Vec
			passes, misses []float64 // heights of the feet
		}{
			"in the open":               {movement.Vec{Y: 400}, []float64{0, 45, 300}, []float64{-40}},
			"under the walkway":         {movement.Vec{Y: 1088}, []float64{0, 45, 56}, []float64{128, 173}},
			"reaching under its edge":   {movement.Vec{Y: 950}, []float64{0, 45, 120}, []float64{128}},
			"on the walkway":            {movement.Vec{Y: 1088, Z: 128}, []float64{128, 173, 320}, []float64{0, 45, 100}},
			"on the stairs":             {movement.Vec{X: -384, Y: 860, Z: 64}, []float64{16, 64, 96, 141}, nil},
			"at the brink of the pool":  {movement.Vec{X: 160, Y: 480}, []float64{0, 45}, []float64{-128, -32}},
			"on the bottom of the pool": {movement.Vec{X: 320, Y: 480, Z: -128}, []float64{-128, -32}, nil},
		} {
			gate := GateOn(level, c.floor, UsualGate)
			for _, z := range slices.Concat(c.passes, c.misses) {
				at := movement.Vec{X: c.floor.X, Y: c.floor.Y, Z: z}
				if gate.admits(at, at) != slices.Contains(c.passes, z) {
					t.Errorf("%s it is from %g to %g, which is wrong for feet at %g", name, gate.Above, gate.Below, z)
				}
			}
		}
		if grown := GateOn(level, movement.Vec{Y: 860}, UsualGate).Resized(level, 400); grown.Below >= 128 {
			t.Errorf("grown under the walkway, a gate reaches up to %g", grown.Below)
		}
	})
}

func TestACourseIsALevelThatReadsBack(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		course := Course{Start: levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64}, Yaw: 90}, HasFinish: true}
		for _, floor := range []movement.Vec{{Y: 364}, {X: -384, Y: 860, Z: 64}, {Y: 1088, Z: 128}, {Y: 1088}} {
			course.Gates = append(course.Gates, GateOn(level, floor, 97))
		}
		course.Gates[0] = course.Gates[0].WithHeight(80)
		file, err := course.Level(level)
		must(t, err)
		made := load(t, &file.MapLevel, level.Stage.Map)
		back, isCourse := CourseOf(made)
		nearly := cmp.Comparer(func(a, b movement.Vec) bool { return a.Sub(b).Len() < 0.1 })
		if diff := cmp.Diff(course, back, nearly); diff != "" || !isCourse {
			t.Errorf("read back (-want +got):\n%s\nfrom\n%s", diff, made.Source)
		}
		var labels []string
		for _, gate := range made.Gates {
			labels = append(labels, gate.Label)
		}
		if diff := cmp.Diff([]string{"Checkpoint 1", "Checkpoint 2", "Checkpoint 3", "Finish"}, labels); diff != "" {
			t.Errorf("the labels (-want +got):\n%s", diff)
		}
		if !strings.HasSuffix(made.About, "3 checkpoints, 1510 long.") || made.Map.Timed || made.Identity() != file.Identity {
			t.Errorf("it is written as\n%s", made.Source)
		}
		file.Gates[0].When = levels.Grounded
		if _, isCourse := CourseOf(load(t, &file.MapLevel, level.Stage.Map)); isCourse {
			t.Error("marks would lose that a gate is passed on the ground")
		}
	})
}

func TestACourseSaysWhyItCannotBePlayed(t *testing.T) {
	here, there := Gate{Size: 128, Above: -16, Below: 100}, Gate{Floor: movement.Vec{Y: 500}, Size: 128, Below: 100}
	overhead := Gate{Size: 128, Above: 112, Below: 300}
	for _, c := range []struct {
		course Course
		want   string
	}{
		{Course{}, "no finish"},
		{Course{Gates: []Gate{there}}, "no finish"},
		{Course{Gates: []Gate{here}, HasFinish: true}, "the start is on the finish"},
		{Course{Gates: []Gate{here, there}, HasFinish: true}, "the start is on checkpoint 1"},
		{Course{Gates: slices.Repeat([]Gate{there}, levels.MostGates+1), HasFinish: true}, "at most 199 checkpoints"},
		{Course{Gates: slices.Repeat([]Gate{there}, levels.MostGates), HasFinish: true}, ""},
		{Course{Gates: []Gate{there, here}, HasFinish: true}, ""},
		{Course{Gates: []Gate{overhead}, HasFinish: true}, ""},
	} {
		if err := c.course.Check(); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("a course with %d gates gives %v, want %q", len(c.course.Gates), err, c.want)
		}
	}
}

func TestTheLengthOfACourseLeavesOutATeleport(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		course := Course{Start: levels.Spot{Feet: movement.Vec{X: 416, Y: 1200}}, HasFinish: true}
		course.Gates = []Gate{{Floor: movement.Vec{X: 416, Y: 1300}, Size: 128}, {Floor: movement.Vec{X: 56, Y: 128}, Size: 128}}
		if length := course.Length(level); math.Abs(length-300) > 1 {
			t.Errorf("it is %.0f long, want 300", length)
		}
	})
}

// trailThrough runs at 320 u/s from each of places to the next.
func trailThrough(places ...movement.Vec) *Trail {
	const stride = 4
	trail := &Trail{Start: levels.Spot{Feet: places[0]}, Points: []Waypoint{{Feet: places[0]}}}
	for i, to := range places[1:] {
		for along, length := float64(stride), to.Sub(places[i]).Len(); along <= length; along += stride {
			trail.Points = append(trail.Points, Waypoint{Feet: places[i].Lerp(to, along/length), Seconds: float64(len(trail.Points)) * stride / 320, Speed: 320})
		}
	}
	return trail
}

func TestCheckpointsStandWhereATrailTurnsAndPartItsStraights(t *testing.T) {
	a, b, c := movement.Vec{X: -100, Y: 100}, movement.Vec{X: -100, Y: 700}, movement.Vec{X: 400, Y: 700}
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		backingUp := trailThrough(a.Add(movement.Vec{Y: 80}), a.Add(movement.Vec{Y: -60}), b)
		backingUp.RunUp = 35
		for name, want := range map[string]struct {
			trail  *Trail
			floors []movement.Vec
		}{
			"a corner":        {trailThrough(a, b, c), []movement.Vec{b, c}},
			"there and back":  {trailThrough(a, b, a), []movement.Vec{b, a}},
			"twice over":      {trailThrough(a, b, a, b), []movement.Vec{b, a, b}},
			"a long straight": {trailThrough(a, movement.Vec{X: -100, Y: 1900}), []movement.Vec{b, {X: -100, Y: 1300}, {X: -100, Y: 1900}}},
			"a run-up":        {backingUp, []movement.Vec{b}},
		} {
			course, err := want.trail.Course(level, nil)
			must(t, err)
			var floors []movement.Vec
			for _, gate := range course.Gates {
				floors = append(floors, gate.Floor)
			}
			if diff := cmp.Diff(want.floors, floors, cmp.Comparer(func(a, b movement.Vec) bool { return a.Sub(b).Len() < 8 })); diff != "" {
				t.Errorf("%s (-want +got):\n%s", name, diff)
			}
		}
		if _, err := trailThrough(a, a.Add(movement.Vec{X: 12})).Course(level, nil); err == nil || !strings.Contains(err.Error(), "goes nowhere") {
			t.Errorf("a shuffle gives %v", err)
		}
	})
}

func TestALongTrailKeepsWithinTheGatesOfALevel(t *testing.T) {
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		trail := trailThrough(slices.Repeat([]movement.Vec{{Y: 100}, {Y: 400}, {X: 100, Y: 200}, {Y: 800}}, 70)...)
		course, err := trail.Course(level, nil)
		must(t, err)
		must(t, course.Check())
		if times := trail.TimesAt(course.Gates); len(times) != len(course.Gates) || times[len(times)-1] < trail.Points[len(trail.Points)-1].Seconds-0.5 {
			t.Errorf("it passes %d gates at %v", len(course.Gates), times)
		}
	})
}
