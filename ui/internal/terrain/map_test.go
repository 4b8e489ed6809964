package terrain

import (
	"context"
	"math"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/movement"
)

func TestAMapIsShadedFromThePlayersStorey(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		under, on := inHall(t, ruleset, -100, 900, 0, 90).look(), inHall(t, ruleset, -100, 1100, 128, 270).look()
		floor := under.at(-224, 928)
		checkAlike(t, "the floor under the walkway", under.at(-224, 1120), floor, 0.01)
		checkAlike(t, "the walkway from on it", on.at(-224, 1120), floor, 0.01)
		checkLuminance(t, "the floor from the walkway", on.at(-224, 928), floor, 0, 0.7)

		checkLuminance(t, "a low step", under.at(-416, 816), floor, 1.2, unlimited)
		checkWarm(t, "a low step", under.at(-416, 816), false)
		checkWarm(t, "a high step", under.at(-416, 912), true)
		checkLuminance(t, "the wall", under.at(-560, 900), floor, 0, 0.3)
		checkLuminance(t, "the wall's line", under.at(-512, 900), floor, 3, unlimited)

		under.RaiseCut = 128
		under.look()
		checkAlike(t, "the walkway with the cut raised", under.at(-224, 1120), floor, 0.01)
		checkAlike(t, "the floor with the cut raised", under.at(-224, 928), on.at(-224, 928), 0.01)
	})
}

func TestAMapsLedgesHaveEdgeFriction(t *testing.T) {
	redness := func(s *shot) (sum float32) {
		for x := -300.0; x < -200; x++ {
			sum += s.at(x, 1144).R - s.at(x, 1088).R
		}
		return sum / 100
	}
	if quake, quake3 := redness(inHall(t, movement.Quake, 0, 1100, 128, 90).look()), redness(inHall(t, movement.VQ3, 0, 1100, 128, 90).look()); quake < 0.08 || quake3 > 0.02 {
		t.Errorf("the walkway's edge is redder by %g in Quake, and %g in Quake III; want at least 0.08, and at most 0.02", quake, quake3)
	}
}

func TestTriggersAreNamedUnlessTheyAreHidden(t *testing.T) {
	inBothGames(t, func(t *testing.T, ruleset movement.Ruleset) {
		s := inHall(t, ruleset, 0, 1400, 0, 90).look()
		for _, name := range []string{"teleporter A", "pad", "finish"} {
			if !slices.Contains(s.texts, name) {
				t.Errorf("%q is not among %q", name, s.texts)
			}
		}
		if s.RaiseCut = -240; slices.Contains(s.look().texts, "teleporter A") {
			t.Errorf("from far below there is still %q", s.texts)
		}
		fixtures := s.terrain.ground.(*mapView).fixtures
		arc := fixtures[slices.IndexFunc(fixtures, func(f fixture) bool { return f.kind == jumpPad })].arc
		if len(arc) < 5 || math.Abs(arc[len(arc)-1].Z-128-movement.FeetDepth) > 8 {
			t.Errorf("the pad's arc is %v, want at least 5 points that end on the walkway", arc)
		}
	})
}

func TestQuakesInvisibleGroundShowsUnderThePlayer(t *testing.T) {
	s := inHall(t, movement.Quake, 480, 1728, 64, 90).look()
	checkLuminance(t, "the clip, beside the floor below it,", s.at(458, 1750), s.at(416, 1750), 1.3, unlimited)
}

func TestOverviewsOfAMap(t *testing.T) {
	s := inHall(t, movement.Quake, 0, 64, 0, 90)
	picture := func(terrain *Terrain, run *game.Attempt) (water, lit int) {
		s.canvas.Begin(240, 160, 1)
		terrain.Overview(&s.canvas, s.canvas.Bounds(), run, nil)
		for pixel := range slices.Chunk(s.canvas.Image().Pix, 4) {
			if pixel[2] > 40 {
				lit++
			}
			if pixel[2] > 90 && pixel[0] < pixel[2]/2 {
				water++
			}
		}
		return water, lit
	}
	wholeWater, lit := picture(s.terrain, nil)
	if wholeWater < 500 || lit < 240*160/2 {
		t.Errorf("the whole map lights %d pixels, with %d of water; want at least half, with 500", lit, wholeWater)
	}
	for range 120 {
		s.step(control.Keys{Forward: true}, 90)
	}
	if water, _ := picture(s.terrain, s.Attempt); water < 2*wholeWater {
		t.Errorf("a run beside the pool shows %d pixels of it, want at least twice the whole map's %d", water, wholeWater)
	}
	if Survey(s.Attempt.Level, func(float64) error { return context.Canceled }) != nil {
		t.Error("a survey went on after its monitor had ended it")
	}
}
