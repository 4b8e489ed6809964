package demo

import (
	"fmt"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestTakingOverFromADemoArrivesAsItDoes(t *testing.T) {
	for _, format := range demoFormats {
		level := hallFor(t, format.ruleset)
		a := format.coach(t, pitDemo(t, format.ruleset, 440))
		for _, tick := range []int{takeOffIn(t, a) - 10, takeOffIn(t, a) + 15} {
			h, err := TrackOf(a).HandOver(level, tick)
			gametest.Must(t, err)
			s := game.NewSession(level, game.Terms{Rules: h.Rules, Pace: 1, Spot: level.Spots[0]})
			s.TakeOverAt(h.Start, h.Yaw, h.LeadIn)
			led := s.LeadIn()
			for s.LeadIn() > 0 {
				s.Tick(control.StandardMoves(), control.Keys{}, 0)
			}
			got, want := s.Attempt().State(), a.Pose(float64(tick))
			what := fmt.Sprintf("%s, tick %d", format.extension, tick)
			gametest.AtLeast(t, what+": the lead-in", led, 0.19)
			gametest.AtMost(t, what+": the distance from the demo's player", got.Origin.Sub(want.Origin).Len(), 16)
			gametest.Near(t, what+": the speed", got.Velocity.Speed(), want.Velocity.Speed(), 16)
		}
	}
}

func TestADemoDoesNotFitAnotherVersionOfItsMap(t *testing.T) {
	walled := func(m *maptest.Map) {
		m.Boxes = append(m.Boxes, maptest.Box{Low: movement.Vec{X: -512, Y: 150}, High: movement.Vec{X: -200, Y: 440, Z: 200}})
	}
	for _, format := range demoFormats {
		a := format.coach(t, pitDemo(t, format.ruleset, 440))
		track, other := TrackOf(a), hallFor(t, format.ruleset, walled)
		if !track.Fits("hall", hallFor(t, format.ruleset)) || track.Fits("hall", other) {
			t.Errorf("%s: it should fit only the first", format.extension)
		}
		if _, err := track.HandOver(other, takeOffIn(t, a)-2); err == nil {
			t.Errorf("%s: it hands over inside a wall", format.extension)
		}
	}
}
