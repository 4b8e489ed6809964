package whatif_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// The truth is the same script without its fault, on the real physics.
func TestACureIsWorthWhatItsFaultCosts(t *testing.T) {
	// Quake's and QuakeWorld's replays follow the physics closely. Quake III's stay in the snap
	// zones of the run as it was, which a faster run would have left.
	const tight, loose = 0.02, 0.15
	for _, c := range []struct {
		ruleset       movement.Ruleset
		cause         levels.Cause
		faulty, cured script
		degrees       float64
		within        float64 // a share of the true gain
	}{
		{movement.QuakeWorld, levels.UnderTurn, script{rate: 120}, script{rate: 150}, 0, tight},
		{movement.QuakeWorld, levels.OverTurn, script{rate: 400}, script{rate: 320}, 0, tight},
		{movement.QuakeWorld, levels.Switch, script{keyLag: 0.12}, script{}, 0, tight},
		{movement.QuakeWorld, levels.Switch, script{keyLag: -0.12}, script{}, 0, tight},
		{movement.QuakeWorld, levels.Switch, script{keyGap: 0.12}, script{}, 0, tight},
		{movement.QuakeWorld, levels.NoKey, script{noKey: true}, script{}, 0, tight},
		{movement.QuakeWorld, levels.WrongKey, script{wrongKey: true}, script{}, 0, tight},
		{movement.QuakeWorld, levels.ForwardHeld, script{holdsForward: true}, script{}, 0, tight},
		{movement.QuakeWorld, levels.LateJump, script{late: 4}, script{}, 0, tight},
		{movement.QuakeWorld, levels.Contact, script{bumps: true}, script{}, 0, tight},
		{movement.Quake, levels.EdgeFriction, script{atEdge: true}, script{}, 0, tight},
		{movement.Quake, levels.LateJump, script{late: 4}, script{}, 0, loose},      // the cured run has more landings
		{movement.Quake, levels.LandingAim, script{}, script{taps: true}, 0, loose}, // the cure begins its tap a tick early
		{movement.VQ3, levels.LateJump, script{late: 6}, script{}, 0, loose},
		{movement.VQ3, levels.UnderTurn, script{bias: -6}, script{}, 6, loose},
		{movement.VQ3, levels.OverTurn, script{bias: 12}, script{}, 12, loose},
		{movement.VQ3, levels.Switch, script{swing: 0.2}, script{}, 0, loose},
		{movement.VQ3, levels.NoKey, script{keyGap: 0.2}, script{}, 0, loose},
		{movement.VQ3, levels.WeakerKeys, script{walks: true}, script{}, 0, loose},
		{movement.CPM, levels.JumpHeldDown, script{bias: 22, holdsJump: true}, script{bias: 22, lingersOnJump: true}, 0, loose}, // too wide an aim for the cure to move
	} {
		t.Run(fmt.Sprint(c.ruleset, "/", c.cause), func(t *testing.T) {
			run, faulty := c.faulty.onRunway(t, c.ruleset)
			_, cured := c.cured.onRunway(t, c.ruleset)
			gain := meanSpeed(cured) - meanSpeed(faulty)
			gametest.AtLeast(t, "what the fault costs", gain, 10)
			gametest.Equal(t, "the cure", run.Try(c.cause), whatif.Cure{Cause: c.cause, Worth: gain, Degrees: c.degrees, Changes: true}, cmpopts.EquateApprox(c.within, 0))
		})
	}
}

func TestACleanRunHasNothingToCure(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		run, ticks := script{}.onRunway(t, ruleset)
		for cause := range levels.CauseCount {
			switch worth := run.Try(cause).Worth; {
			case cause == levels.UnderTurn || cause == levels.OverTurn: // any turn can be changed
				gametest.AtMost(t, "the worth of "+cause.String(), worth, 0.02*meanSpeed(ticks))
			case cause == levels.LandingAim && ruleset == movement.Quake: // the script has no tap
			default:
				gametest.Equal(t, "the worth of "+cause.String(), worth, 0)
			}
		}
	})
}

func TestOverratedCuresWeighLess(t *testing.T) {
	for ruleset, want := range map[movement.Ruleset][]float64{movement.Quake: {50, 100, 100}, movement.CPM: {50, 75, 100}} {
		var got []float64
		for _, cause := range []levels.Cause{levels.Contact, levels.Switch, levels.LateJump} {
			got = append(got, runOf(ruleset.Rules(), nil).Weight(whatif.Cure{Cause: cause, Worth: 100}))
		}
		gametest.Equal(t, ruleset.String()+": the weights of contact, switch and late_jump", got, want)
	}
}
