package proof

import (
	"math"
	"slices"
	"testing"

	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/internal/playermodel"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// These tests prove the courses on the modelled hands. With -v they print their figures.

func TestTheHandsPassWhatTheyAreTaught(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	var untaught []string
	for _, level := range catalog.Drills() {
		if !playermodel.CanBeTaught(level.Ready()) {
			untaught = append(untaught, level.ID)
			continue
		}
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			who, bronzes, mostGolds := playermodel.Veteran(), 60, HandTries
			if course, _ := catalog.CourseOf(level); course.Gentle {
				who, bronzes = playermodel.Newcomer(), 70
				if level.Drill.Order >= 4 {
					mostGolds = HandTries/2 - 1
				}
			}
			rate := passRate(level.Ready(), who)
			t.Logf("%+v", rate)
			if rate.Bronze < bronzes || rate.Gold > mostGolds {
				t.Errorf("want at least %d bronzes and at most %d golds", bronzes, mostGolds)
			}
		})
	}
	if !slices.Equal(untaught, []string{"snap-zones"}) {
		t.Errorf("the manual says that only snap-zones cannot be taught, not %v", untaught)
	}
}

// The newcomer plays each step up to the one that earns medals, again until it passes.
func TestFirstStepsTakesUnderTenMinutes(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	var minutes []float64
	for player := range uint64(30) {
		seed, seconds := 1000*player, 0.0
		for _, level := range catalog.Course("first-steps", movement.Quake) {
			for _, step := range level.Drill.Steps[:level.Drill.MainStep()+1] {
				for passed := false; !passed && seconds < 3600; seed++ {
					a, _ := PlayModel(level.Ready(), gametest.Standard(level.Ready(), level.Ruleset), playermodel.Newcomer(), HeedingAll, seed, levels.LongestRun)
					seconds, passed = seconds+a.Seconds()/step.Pace, a.Result().Medal > levels.NoMedal
				}
			}
		}
		minutes = append(minutes, seconds/60)
	}
	t.Logf("a median of %.1f minutes, and %.1f at the most", median(minutes), slices.Max(minutes))
	if slices.Max(minutes) >= 10 {
		t.Error("want under ten")
	}
}

func TestNobodyFallsBeforeFirstGaps(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Course("first-steps", movement.Quake) {
		fell := false
		for heading := 0.0; heading < 360; heading += 30 {
			for _, turn := range []float64{0, 0.4, 3} { // degrees a tick
				s := gametest.SessionAt(level.Ready())
				for a := s.Attempt(); a.Outcome() == judge.Playing && a.Tick() < 25*72; {
					keys := control.Keys{Forward: a.Tick() < 72 || turn < 1, Left: turn > 0, Jump: a.Tick()%8 < 4}
					s.Tick(control.StandardMoves(), keys, heading+turn*float64(a.Tick()))
				}
				fell = fell || s.Attempt().Outcome() == judge.Fell || s.Attempt().Judge().Falls() > 0
			}
		}
		if fell != (level.ID == "first-gaps") {
			t.Errorf("%s: a wild player fell: %v", level.ID, fell)
		}
	}
}

// A fall that ends the attempt should not throw away much.
func TestLongerDrillsHaveCheckpointsOrRails(t *testing.T) {
	gametest.Slow(t)
	const longest = 12 // seconds
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Drills() {
		for seed := range uint64(10) {
			a, _ := PlayModel(level.Ready(), gametest.Standard(level.Ready(), level.Ruleset), playermodel.Newcomer(), HeedingAll, seed, levels.LongestRun)
			if a.Outcome() == judge.Fell && a.Seconds() > longest {
				t.Errorf("%s: a fall ended an attempt after %.1f s", level.ID, a.Seconds())
				break
			}
		}
	}
}

func TestHeedingTheZoneHelps(t *testing.T) {
	gametest.Slow(t)
	for _, id := range []string{"hop-spacing", "first-gaps"} {
		level, _ := gametest.BuiltIn(t, id)
		mean := func(heeds Heeding) (score float64) {
			for seed := range uint64(HandTries) {
				a, _ := PlayModel(level, gametest.Standard(level, level.Ruleset), playermodel.Newcomer(), heeds, seed, levels.LongestRun)
				score += (a.Score() - float64(a.Judge().Falls())) / HandTries
			}
			return score
		}
		with, without := mean(HeedingAll), mean(Heeding{Gauge: true, Cue: true})
		t.Logf("%s: gates less falls are %.2f, and %.2f without it", id, with, without)
		if with < without+0.5 {
			t.Errorf("%s: want half a gate more", id)
		}
	}
}

// The turn keys have one speed, so the novice's errors are not enough to show this.
func TestFirstStepsCanBePassedWithTheTurnKeys(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Course("first-steps", movement.Quake) {
		run := gametest.BotRun(level.Ready(), bot.Novice().OnTurnKeys())
		if run.Result().Medal == levels.NoMedal {
			t.Errorf("%s: %s, %+v", level.ID, run.Verdict(), run.Result())
		}
		for i, in := range run.Inputs()[1:] {
			rate := math.Abs(float64(in.Yaw-run.Inputs()[i].Yaw)) * movement.YawStep * 72
			if rate > 1 && math.Abs(rate-140) > 1 && !level.Drill.Assists.Has(levels.AutoTurn) {
				t.Fatalf("%s: tick %d turned at %g° a second", level.ID, i, rate)
			}
		}
	}
}
