package whatif_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/coach/internal/whatif"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/game/proof"
	"wishdir/levels"
	"wishdir/movement"
)

// noCure changes nothing, since rounding has no cure.
var noCure = whatif.Cure{Cause: levels.Rounding}

func TestAnUncuredReplayIsTheRun(t *testing.T) {
	corridor := gametest.ParseLevel(t, `physics = {fix_dud_jump = true}
		solid = [{box = [-9000, -9000, 9000, 9000]}, {box = [-900, -900, -30, 9000], top = 200}, {box = [30, -900, 900, 9000], top = 200}]`)
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		for name, c := range map[string]struct {
			script
			level *levels.Level
		}{
			"clean":         {script{}, gametest.Runway(t)},
			"faulty":        {script{late: 5, keyLag: 0.1, swing: 0.1, holdsForward: true, noKey: true}, gametest.Runway(t)},
			"in long ticks": {script{tickSeconds: 0.02}, gametest.Runway(t)},
			"between walls": {script{}, corridor},
		} {
			ticks := c.play(c.level, ruleset)
			if c.level == corridor && !slices.ContainsFunc(ticks, func(tick ledger.Tick) bool { return tick.Report.HitWall }) {
				t.Error("the run between walls touches none")
			}
			want := speedsOf(ticks)
			want[0] = math.NaN() // the first take-off
			got := runOf(gametest.Standard(c.level, ruleset), ticks).Speeds(noCure)
			gametest.Equal(t, name+": the speeds", got, want, cmpopts.EquateNaNs(), cmpopts.EquateApprox(0, 1e-3))
		}
	})
}

func TestAnUncuredReplayIsTheRunOfAnUnsteadyHand(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, random := gametest.Runway(t), rand.New(rand.NewPCG(1, 2))
		for seed := range uint64(3) {
			a, _ := proof.PlayModel(level, gametest.Standard(level, ruleset), playermodel.Newcomer().WithFaults(ruleset, random), proof.Heeding{}, seed, 8)
			ticks := gametest.TicksOf(a)
			got, want, compared := runOf(*a.Rules(), ticks).Speeds(noCure), speedsOf(ticks), 0
			for i := range got {
				if math.IsNaN(got[i]) {
					want[i] = math.NaN()
				} else {
					compared++
				}
			}
			gametest.Equal(t, fmt.Sprint("the speeds with seed ", seed), got, want, cmpopts.EquateNaNs(), cmpopts.EquateApprox(0, 1e-3))
			gametest.AtLeast(t, "the number of ticks that are replayed", compared, len(ticks)/4)
		}
	})
}

func TestAGainCarriesOverABreakUnlessTheRunStartsAfresh(t *testing.T) {
	level, ruleset := gametest.Runway(t), movement.QuakeWorld
	faulty, clean := script{bumps: true}.play(level, ruleset), script{}.play(level, ruleset)
	// gainAfter returns what curing the first part adds to the first tick of a second, clean one.
	gainAfter := func(between func(*whatif.Run)) (before, after float64) {
		run := runOf(gametest.Standard(level, ruleset), faulty[:130])
		between(run)
		for i := range clean {
			run.Add(&clean[i])
		}
		cured, uncured := run.Speeds(run.Try(levels.Contact)), run.Speeds(noCure)
		return cured[129] - uncured[129], cured[131] - uncured[131]
	}
	before, after := gainAfter((*whatif.Run).Break)
	gametest.AtLeast(t, "the gain before the break", before, 50)
	gametest.Near(t, "the gain after a break", after, before, 0.1*before)
	_, after = gainAfter((*whatif.Run).StartAfresh)
	gametest.Near(t, "the gain after starting afresh", after, 0, 1e-9)
}
