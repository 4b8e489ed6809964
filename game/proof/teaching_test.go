package proof

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// These tests prove the teaching on the modelled hand. With -v they print their figures.

// cures lists the hand with each of its faults put right by itself.
func cures(who playermodel.Character, ruleset movement.Ruleset) map[levels.Cause]playermodel.Character {
	all, sound := map[levels.Cause]playermodel.Character{}, playermodel.Newcomer()
	cure := func(cause levels.Cause, applies bool, change func(*playermodel.Character)) {
		if cured := who; applies {
			change(&cured)
			all[cause] = cured
		}
	}
	quake3 := ruleset.IsQuake3()
	cure(levels.LateJump, who.Jumps == playermodel.Timed || who.Jumps == playermodel.Held && !quake3, func(c *playermodel.Character) { c.Jumps = playermodel.Early })
	cure(levels.JumpHeldDown, who.Jumps == playermodel.Held && quake3, func(c *playermodel.Character) { c.Jumps = playermodel.Early })
	cure(levels.ForwardHeld, who.HoldsForward, func(c *playermodel.Character) { c.HoldsForward = false })
	cure(levels.NoKey, who.DropsKey, func(c *playermodel.Character) { c.DropsKey = false })
	cure(levels.Switch, !quake3, func(c *playermodel.Character) { c.KeyLag, c.KeyJitter = c.Easing*math.Ln2, 0.01 })
	cure(levels.Switch, quake3 && who.Swing < sound.Swing, func(c *playermodel.Character) { c.KeyLag, c.Swing = sound.KeyLag, sound.Swing })
	// Another swing with forward held may be faster for now, but it is the wrong technique, and no cure.
	cure(levels.UnderTurn, !quake3 && !who.HoldsForward || who.AimBias < 0, func(c *playermodel.Character) { c.Rate, c.AimBias = 1.25*c.Rate, 0 })
	cure(levels.OverTurn, !quake3 && !who.HoldsForward || who.AimBias > 0, func(c *playermodel.Character) { c.Rate, c.AimBias = 0.8*c.Rate, 0 })
	return all
}

// bestCure plays the hand again with each fault cured, over several seeds. It reports
// false if there is no clear answer: the best must add 5%, beat the next by a quarter,
// and be the best with the first seed's luck too.
func bestCure(level *levels.Level, rules movement.Rules, who playermodel.Character, seed uint64) (first *game.Attempt, best levels.Cause, clear bool) {
	const seconds, seeds = 9, 6
	play := func(who playermodel.Character) (first *game.Attempt, mean float64) {
		for i := range uint64(seeds) {
			a, _ := PlayModel(level, rules, who, Heeding{}, seeds*seed+i, seconds)
			first, mean = cmp.Or(first, a), mean+gametest.LaterSpeed(a)/seeds
		}
		return first, mean
	}
	first, base := play(who)
	var most, next, fastest float64
	var bestAtFirst levels.Cause
	for cause, cured := range cures(who, rules.Ruleset()) {
		run, mean := play(cured)
		if gametest.LaterSpeed(run) > fastest {
			bestAtFirst, fastest = cause, gametest.LaterSpeed(run)
		}
		gain := mean - base
		if gain > most {
			best, most, gain = cause, gain, most
		}
		next = max(next, gain)
	}
	return first, best, most >= 0.05*base && most >= 1.25*next && best == bestAtFirst
}

var otherHands = flag.Bool("others", false, "judge the advice on 2,000 hands a family that it was never tuned on")

func TestAdviceNamesTheBestCure(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	level, hands, faultSeed, firstSeed := gametest.Runway(t), 400, uint64(13), uint64(0)
	if *otherHands { // tuning on these would spoil their figures
		hands, faultSeed, firstSeed = 2000, 7001, 1_000_000
	}
	for family, c := range map[string]struct {
		rulesets []movement.Ruleset
		wanted   float64
	}{"Quake": {movement.Rulesets()[:2], 0.95}, "Quake III": {movement.Rulesets()[2:], 0.85}} {
		t.Run(family, func(t *testing.T) {
			t.Parallel()
			random, judged, right, wrong := rand.New(rand.NewPCG(faultSeed, 1)), 0.0, 0.0, map[string]int{}
			for i := range hands {
				rules := gametest.Standard(level, c.rulesets[i%len(c.rulesets)])
				who := playermodel.Newcomer().WithFaults(rules.Ruleset(), random)
				run, best, clear := bestCure(level, rules, who, firstSeed+uint64(i))
				if !clear {
					continue
				}
				judged++
				if advice := coach.StudyTrace(game.TraceOf(run)).Advice(catalog, 0); advice.Blames && advice.Cause == best {
					right++
				} else if advice.Blames {
					wrong[fmt.Sprint(advice.Cause, " for ", best)]++
				} else {
					wrong[fmt.Sprint("nothing for ", best)]++
				}
			}
			t.Logf("%.1f%% of %g hands; wrong: %v", 100*right/judged, judged, wrong)
			if right < c.wanted*judged || judged < float64(hands)/2 {
				t.Errorf("want %g%%", 100*c.wanted)
			}
		})
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// learn has a hand play a drill, obeying the advice after each attempt, and returns how
// many attempts it took to earn a medal.
func learn(level *levels.Level, catalog *levels.Catalog, who playermodel.Character, seed uint64, medal levels.Medal) (attempts float64) {
	const patience = 20
	var last levels.Cause
	var stale levels.Set[levels.Cause]
	for attempts = 1; attempts < patience; attempts++ {
		a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), who, Heeding{}, patience*seed+uint64(attempts), levels.LongestRun)
		if a.Result().Medal >= medal {
			break
		}
		advice := coach.StudyOf(a).Advice(catalog, stale)
		stale = levels.SetOf[levels.Cause]().With(last, advice.Blames && advice.Cause == last)
		last = advice.Cause
		if advice.Blames {
			who = who.Obeying(advice.Cause)
		}
	}
	return attempts
}

func TestNewcomersWhoObeyReachSilver(t *testing.T) {
	gametest.Slow(t)
	for _, id := range []string{"bunny-hop", "build-speed"} {
		level, catalog := gametest.BuiltIn(t, id)
		random := rand.New(rand.NewPCG(13, 2))
		var attempts []float64
		for seed := range uint64(120) {
			attempts = append(attempts, learn(level, catalog, playermodel.Newcomer().WithFaults(level.Ruleset, random), seed, levels.Silver))
		}
		slices.Sort(attempts)
		t.Logf("%s: a median of %g attempts, and %g for four hands in five", id, median(attempts), attempts[len(attempts)*4/5])
		if median(attempts) > 6 {
			t.Errorf("%s: want 6 or fewer", id)
		}
	}
}

// Worse is by over 10 u/s, on average over the next few attempts.
func TestObeyingOnceSeldomMakesThingsWorse(t *testing.T) {
	gametest.Slow(t)
	const seeds = 3
	random, advised, worse := rand.New(rand.NewPCG(13, 3)), 0.0, map[levels.Cause]float64{}
	for _, id := range []string{"bunny-hop", "build-speed"} {
		level, catalog := gametest.BuiltIn(t, id)
		rules := gametest.Standard(level, level.Ruleset)
		for i := range uint64(100) {
			who := playermodel.Newcomer().WithFaults(level.Ruleset, random)
			first, _ := PlayModel(level, rules, who, Heeding{}, 10*i, levels.LongestRun)
			advice, change := coach.Advise(first, catalog), 0.0
			if !advice.Blames {
				continue
			}
			for seed := range uint64(seeds) {
				before, _ := PlayModel(level, rules, who, Heeding{}, 10*i+1+seed, levels.LongestRun)
				after, _ := PlayModel(level, rules, who.Obeying(advice.Cause), Heeding{}, 10*i+1+seed, levels.LongestRun)
				change += (gametest.LaterSpeed(after) - gametest.LaterSpeed(before)) / seeds
			}
			advised++
			if change < -10 {
				worse[advice.Cause]++
			}
		}
	}
	total := 0.0
	for _, count := range worse {
		total += count
	}
	t.Logf("%.1f%% of %g hands: %v", 100*total/advised, advised, worse)
	if total >= 0.08*advised || advised < 150 {
		t.Error("want under 8%")
	}
}

func TestTheGaugeIsCalmWhileWeaving(t *testing.T) {
	gametest.Slow(t)
	level := gametest.Runway(t)
	for _, ruleset := range movement.Rulesets() {
		random, changes, seconds := rand.New(rand.NewPCG(13, 4)), 0.0, 0.0
		for seed := range uint64(20) {
			who := playermodel.Newcomer()
			who.Rate, who.AimBias = 90+270*random.Float64(), -12+28*random.Float64()
			a, _ := PlayModel(level, gametest.Standard(level, ruleset), who, Heeding{}, seed, 15)
			a.Seek(0)
			for shown := ledger.Idle; a.Advance(); shown = a.Gauge().Verdict {
				if a.Gauge().Verdict != shown {
					changes++
				}
			}
			seconds += a.Seconds()
		}
		t.Logf("%s: %.2f changes a second", ruleset, changes/seconds)
		if changes >= seconds || changes == 0 {
			t.Errorf("%s: want under one", ruleset)
		}
	}
}

func TestSteeringByTheGaugeFindsTheRightTurn(t *testing.T) {
	gametest.Slow(t)
	for id, turns := range map[string][3][2]float64{ // each a rate and a bias: right, too little, too much
		"bunny-hop": {{190, 0}, {100, 0}, {380, 0}}, "build-speed": {{190, 0}, {100, 0}, {380, 0}}, "full-beat": {{180, 0}, {180, -10}, {180, 14}},
	} {
		level, _ := gametest.BuiltIn(t, id)
		// The hand steers for a quarter of a minute, and plays once more with what it has come to.
		speed := func(turn [2]float64, steers bool) (mean float64) {
			const hands = 40
			for seed := range uint64(hands) {
				who := playermodel.Newcomer()
				who.Rate, who.AimBias = turn[0], turn[1]
				for played := 0.0; steers && played < 15; {
					var a *game.Attempt
					a, who = PlayModel(level, gametest.Standard(level, level.Ruleset), who, Heeding{Gauge: true}, seed, levels.LongestRun)
					played += a.Seconds()
				}
				a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), who, Heeding{Gauge: steers}, hands+seed, levels.LongestRun)
				mean += gametest.LaterSpeed(a) / hands
			}
			return mean
		}
		right := speed(turns[0], false)
		for _, turn := range turns {
			steered := speed(turn, true)
			t.Logf("%s from %v: %.0f u/s, unsteered %.0f; the right turn gives %.0f", id, turn, steered, speed(turn, false), right)
			if steered < 0.95*right {
				t.Errorf("%s from %v: want within 5%%", id, turn)
			}
		}
	}
}
