package circle_test

import (
	"fmt"
	"testing"

	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/movement"
)

const north = "start = {at = [0, 0], yaw = 90}\n"

func TestARunUpThatThePlaceForcesIsNotBlamed(t *testing.T) {
	for name, solids := range map[string]string{
		"a corridor": `[{box = [-900, -900, 900, 900]}, {box = [-900, -900, -18, 900], top = 200}, {box = [18, -900, 900, 900], top = 200}]`,
		"a beam":     `[{box = [-1, -900, 1, 900]}]`,
	} {
		level := gametest.ParseLevel(t, north+"solid = "+solids)
		gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
			s := hand{straight: 0.8}.study(t, level, ruleset, 1)
			if name == "a beam" && s.Fault == circle.NoCircle { // the box overhangs by enough for the shortest swing
				gametest.Says(t, "the change on a beam", s.Headline, "through 45°")
				return
			}
			gametest.Equal(t, "the fault in "+name, s.Fault, circle.NoRoom)
		})
	}
}

func TestACircleIsSweptWhereThereIsRoom(t *testing.T) {
	// The player runs north along a wall. A sweep to the left that ends northwards comes from the west.
	for wall, want := range map[string]string{"[18, -900, 900, 900]": "sweep left", "[-900, -900, -18, 900]": "sweep right"} {
		level := gametest.ParseLevel(t, north+"solid = [{box = [-900, -900, 900, 900]}, {top = 200, box = "+wall+"}]")
		s := hand{straight: 0.8}.study(t, level, movement.QuakeWorld, 1)
		gametest.Says(t, "the change beside the wall "+wall, s.Headline, want)
		for _, p := range s.Cured {
			gametest.Equal(t, "whether the cure is in the wall", level.World.Blocked(movement.QuakeWorld, p.Origin), false)
		}
	}
}

// curve sweeps left from north to about south-west.
var curve = hand{straight: 0.2, sweep: 0.45, rate: 300, key: 1}

func TestAWallThatCouldBeMissedIsNamed(t *testing.T) {
	open := curve.study(t, gametest.ParseLevel(t, north+"solid = [{box = [-900, -900, 900, 900]}]"), movement.QuakeWorld, 1)
	top := 0.0
	for _, p := range open.Line {
		top = max(top, p.Origin.Y)
	}
	level := gametest.ParseLevel(t, north+fmt.Sprintf("solid = [{box = [-900, -900, 900, 900]}, {box = [-900, %.0f, 900, 900], top = 200}]", top+16-25))
	s := curve.study(t, level, movement.QuakeWorld, 1)
	gametest.Equal(t, "the fault", s.Fault, circle.AtAWall)
	gametest.Near(t, "the cured take-off", s.Cured.Speed(), open.Speed, 0.1*s.Worth)
}

func TestATakeOffInTheEdgesBandIsNamed(t *testing.T) {
	open := curve.study(t, gametest.ParseLevel(t, north+"solid = [{box = [-900, -900, 900, 900]}]"), movement.Quake, 1)
	level := gametest.ParseLevel(t, north+fmt.Sprintf("solid = [{box = [%.0f, -900, 900, 900]}]", open.Line.TakeOff().Origin.X+4))
	s := curve.study(t, level, movement.Quake, 1)
	gametest.Equal(t, "the fault", s.Fault, circle.AtTheEdge)
	gametest.Near(t, "the cured take-off", s.Cured.Speed(), open.Speed, 0.1*s.Worth)
}
