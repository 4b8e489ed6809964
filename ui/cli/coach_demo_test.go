package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

const demos = "../../game/demo/testdata/"

func TestCoachGivesADemoAsJSON(t *testing.T) {
	for name, want := range map[string]struct {
		ruleset, keys, cause string
		timed                int
	}{
		"timed.dm_68": {"vq3", "recorded", "jump_held", 1}, "late.qwd": {"quakeworld", "recorded", "switch", 0},
		"slow.dem": {"quake", "inferred", "under_turn", 0}, "server.mvd": {"quakeworld", "none", "", 0},
	} {
		var got struct {
			Hops []struct {
				Judged *bool
				WhyNot string `json:"why_not"`
				Lines  map[string]float64
			}
			Advice struct{ Cause string }
			Demo   struct {
				Ruleset, Map, Keys string
				Seconds            float64
				Samples            int
				AirExplained       float64 `json:"air_explained"`
				TimedRuns          []int   `json:"timed_runs_ms"`
			}
		}
		must(t, json.Unmarshal([]byte(succeed(t, "coach", "--json", demos+name)), &got))
		d := got.Demo
		if d.Ruleset != want.ruleset || d.Keys != want.keys || d.Map != "runway" || d.TimedRuns == nil || len(d.TimedRuns) != want.timed ||
			d.Seconds < 7.8 || d.Seconds > 8.1 || d.Samples < 400 || (d.AirExplained > 0.9) != (want.keys != "none") || got.Advice.Cause != want.cause || len(got.Hops) < 7 {
			t.Errorf("%s: %+v with %d hops, and the advice %q", name, d, len(got.Hops), got.Advice.Cause)
		}
		for i, hop := range got.Hops {
			if hop.Judged == nil || *hop.Judged != (hop.WhyNot == "") || len(hop.Lines) == 0 {
				t.Errorf("%s, hop %d: %+v", name, i+1, hop)
			}
		}
	}
}

func TestCoachChoosesADemosPlayer(t *testing.T) {
	for _, word := range []string{"1", "rival", "RIV"} {
		if out := succeed(t, "coach", "--player", word, demos+"server.mvd"); !strings.HasPrefix(out, `A demo of "rival"`) {
			t.Errorf("--player %s: %s", word, out)
		}
	}
	if o := run(t, t.TempDir(), "coach", "--player", "nobody", demos+"server.mvd"); o.status != 1 || !strings.Contains(o.errors, `1 "rival"`) {
		t.Errorf("%+v", o)
	}
}

func TestCheckDescribesADemoFromAPipe(t *testing.T) {
	data, err := os.ReadFile(demos + "timed.dm_68")
	must(t, err)
	o := runWith(t, string(data), t.TempDir(), "check", "-")
	for _, want := range []string{`"model" on "runway" under vq3`, "Timed run: ", "100% of air time explained"} {
		if o.status != 0 || !strings.Contains(o.out, want) {
			t.Errorf("%q is missing from %+v", want, o)
		}
	}
}
