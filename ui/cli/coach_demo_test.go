package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const demos = "../../game/demo/testdata/"

func TestCoachGivesADemoAsJSON(t *testing.T) {
	type summary struct {
		Ruleset, Map, Keys, Cause string
		TimedRuns                 int
		AirExplained              bool // over 90% of it
	}
	for name, want := range map[string]summary{
		"timed.dm_68": {"vq3", "runway", "recorded", "jump_held", 1, true},
		"late.qwd":    {"quakeworld", "runway", "recorded", "switch", 0, true},
		"slow.dem":    {"quake", "runway", "inferred", "under_turn", 0, true},
		"server.mvd":  {"quakeworld", "runway", "none", "", 0, false},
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
		if diff := cmp.Diff(want, summary{d.Ruleset, d.Map, d.Keys, got.Advice.Cause, len(d.TimedRuns), d.AirExplained > 0.9}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if d.TimedRuns == nil {
			t.Errorf("%s: the timed runs are null, want a list", name)
		}
		if d.Seconds < 7.8 || d.Seconds > 8.1 {
			t.Errorf("%s: %g s, want 7.8 to 8.1", name, d.Seconds)
		}
		if d.Samples < 400 || len(got.Hops) < 7 {
			t.Errorf("%s: %d samples and %d hops, want at least 400 and 7", name, d.Samples, len(got.Hops))
		}
		for i, hop := range got.Hops {
			if diff := cmp.Diff(new(hop.WhyNot == ""), hop.Judged); diff != "" {
				t.Errorf("%s, hop %d: judged, with why_not %q (-want +got):\n%s", name, i+1, hop.WhyNot, diff)
			}
			if len(hop.Lines) == 0 {
				t.Errorf("%s, hop %d has no lines", name, i+1)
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
