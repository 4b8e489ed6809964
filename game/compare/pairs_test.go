package compare

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/gametest"
)

func play(t testing.TB, name string, data []byte) *game.Attempt {
	t.Helper()
	file, err := demo.Read(name, data, nil)
	gametest.Must(t, err)
	run, err := demo.Play(file, 0, nil)
	gametest.Must(t, err)
	return run
}

// realRun plays the one real demo whose name matches pattern.
func realRun(t testing.TB, pattern string) (run *game.Attempt) {
	t.Helper()
	demos := gametest.PairedDemos(t, pattern)
	gametest.Equal(t, "the demos called "+pattern, len(demos), 1)
	for name, data := range demos {
		run = play(t, name, data)
	}
	return run
}

func TestRealPairsHaveTheirKnownGaps(t *testing.T) {
	var pairs []struct {
		A, B   string
		Gap    float64
		Checks []struct {
			Seconds float64 `json:"a_seconds"`
			Gap     float64
		}
	}
	data, err := os.ReadFile(gametest.Pairs(t, "comparisons.json"))
	gametest.Must(t, err)
	gametest.Must(t, json.Unmarshal(data, &pairs))
	var checks, met, worst float64
	for _, pair := range pairs {
		c := compared(t, realRun(t, pair.A), realRun(t, pair.B))
		gametest.Near(t, pair.A+": the gap", c.Gap(), pair.Gap, 1e-9)
		t.Log(pair.A, c.Headline(), c.Notes())
		for _, s := range c.Sections {
			t.Logf("  %s: line %+.2f, speed %+.2f. %s", s.Legs[0].When(), s.Line, s.Speed, s.Why())
		}
		for _, check := range pair.Checks {
			miss := math.Abs(c.GapAt(check.Seconds) - check.Gap)
			if checks, worst = checks+1, max(worst, miss); miss <= 0.03 {
				met++
			}
		}
	}
	t.Logf("%g of %g checks are met, and the worst is %.3f s out", met, checks, worst)
	gametest.AtLeast(t, "the share of the checks within 0.03 s", met/checks, 0.98)
}

func TestTheWideLineIntoTheFlagIsNamed(t *testing.T) {
	c := compared(t, realRun(t, "mlctf1beta*06.376*"), realRun(t, "mlctf1beta*05.976*"))
	gametest.Equal(t, "the headline", c.Headline(), "Run A is 0.400 s behind run B at the finish.")
	gametest.Equal(t, "the cause", c.Sections[c.Decisive()].Reason.Cause, LongerLine)
}

func BenchmarkRealRunsOfHalfAMinute(b *testing.B) {
	run, other := realRun(b, "lick-cells*34.520*"), realRun(b, "lick-cells*33.136*")
	for b.Loop() {
		_, err := Runs(run, other, nil)
		gametest.Must(b, err)
	}
}

// Every two demos of one map are either compared soundly, or refused with a reason.
func TestAnyTwoRealDemosOfAMap(t *testing.T) {
	gametest.Slow(t)
	demos, byMap := gametest.PairedDemos(t, "*"), map[string][]string{}
	runs := map[string]*game.Attempt{}
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		runs[name] = play(t, name, demos[name])
		byMap[mapOf(runs[name])] = append(byMap[mapOf(runs[name])], name)
	}
	for _, names := range byMap {
		for _, a := range names {
			for _, b := range names {
				err := refusal(runs[a], runs[b])
				if err == nil && a == b {
					gametest.Near(t, a+" against itself", compared(t, runs[a], runs[b]).Gap(), 0, 1e-6)
				} else if err == nil {
					if c := compared(t, runs[a], runs[b]); a < b && c.Span != Whole {
						t.Log(a, b, c.Tracks[0].End().Distance, c.Headline(), c.Findings())
					}
				} else if a == b || !errors.Is(err, errNoWayInCommon) {
					t.Log(a, b, err)
					gametest.Says(t, a+" against "+b, err, "different courses on one map")
				}
			}
		}
	}
}
