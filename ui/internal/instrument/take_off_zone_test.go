package instrument

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/movement"
)

func TestTheTakeOffZoneIsForGapsAndNotForWalls(t *testing.T) {
	for _, ruleset := range []movement.Ruleset{movement.Quake, movement.VQ3} {
		zoneAfter := func(feet movement.Vec) (coach.TakeOffZone, bool) {
			return new(coach.ZoneFinder).Zone(runNorthInHall(t, ruleset, feet, func(a *game.Attempt) bool { return a.Tick() == 16 }))
		}
		if zone, found := zoneAfter(movement.Vec{X: -352, Y: 200}); !found || math.Abs(zone.Gap-160) > 2 {
			t.Errorf("%s: before the lava the zone is %+v, want one with a gap of 160", ruleset, zone)
		}
		if zone, found := zoneAfter(movement.Vec{X: 320, Y: 1480}); found {
			t.Errorf("%s: before the door the zone is %+v, want none", ruleset, zone)
		}
	}
}
