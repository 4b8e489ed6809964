package edit

import (
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

func TestThePlatformIsTheMarkedFloorLessTheRunUp(t *testing.T) {
	type spot = movement.Vec
	inEachGame(t, func(t *testing.T, level *levels.Level) {
		for name, c := range map[string]struct {
			start, landing spot
			onFoot         levels.Walk
			on, off        []spot
		}{
			"over the lava": {spot{X: -352, Y: 200}, spot{X: -352, Y: 680}, levels.WalkRound,
				[]spot{{X: -352, Y: 750}, {X: -200, Y: 700}}, []spot{{X: -352, Y: 420}, {X: -150, Y: 450}, {X: -352, Y: 1100}}},
			"on the flat":       {spot{Y: 100}, spot{Y: 600}, levels.WalkStraight, []spot{{Y: 560}, {Y: 860}, {X: 150, Y: 600}}, []spot{{Y: 500}, {Y: 960}}},
			"round the stairs":  {spot{X: -480, Y: 940}, spot{X: -200, Y: 940}, levels.WalkPastWalls, []spot{{X: -100, Y: 940}}, []spot{{X: -480, Y: 900}}},
			"under the walkway": {spot{Y: 700}, spot{Y: 1088}, levels.WalkStraight, []spot{{X: 100, Y: 1088}}, []spot{{X: 100, Y: 1088, Z: 128}}},
		} {
			jump := Jump{levels.Spot{Feet: c.start}, c.landing, UsualLanding}
			platform := jump.Platform(level)
			if platform.OnFoot != c.onFoot {
				t.Errorf("%s: the walk is %d, want %d", name, platform.OnFoot, c.onFoot)
			}
			for want, places := range map[bool][]spot{true: c.on, false: c.off} {
				for _, feet := range places {
					holds, drawn := platform.Holds(feet.Add(spot{Z: level.Ruleset.RestHeight()})), platform.Nearest(feet) == feet
					if holds != want || drawn != want {
						t.Errorf("%s: %v counts: %v, and is drawn: %v; want %v", name, feet, holds, drawn, want)
					}
				}
			}
		}
	})
}
