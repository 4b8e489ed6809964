package cli

import (
	"encoding/json"
	"math"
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

func TestCoachGivesTheRunInSeconds(t *testing.T) {
	for path, want := range map[string]bool{
		demos + "timed.dm_68": true, demos + "late.qwd": true, "../../game/testdata/format1-quakeworld-final.wishdir": true,
		demos + "server.mvd": false, traces + "quakeworld/hops_late.json.gz": false,
	} {
		var got struct {
			Advice struct {
				Cause   string
				Seconds float64
			}
			Run *struct {
				Seconds, Length float64
				Lines           map[string]float64
			}
		}
		if must(t, json.Unmarshal([]byte(succeed(t, "coach", "--json", path)), &got)); (got.Run != nil) != want {
			t.Errorf("%s has the run %+v", path, got.Run)
		}
		if got.Run == nil {
			continue
		}
		sum := 0.0
		for _, seconds := range got.Run.Lines {
			sum += seconds
		}
		if math.Abs(sum-got.Run.Seconds) > 1e-9 || sum >= got.Run.Length || got.Advice.Seconds <= 0 || got.Advice.Seconds != got.Run.Lines[got.Advice.Cause] {
			t.Errorf("%s: the lines add up to %g in %+v, with %+v", path, sum, got.Run, got.Advice)
		}
		expect(t, path, succeed(t, "coach", path), "Where the time went: up to ", "Advice: Up to ")
	}
}

func TestCoachChoosesADemosRun(t *testing.T) {
	data, err := os.ReadFile(demos + "late.qwd")
	must(t, err)
	twice := strings.Repeat(string(data), 2)
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{nil, 0, "Runs, for --run:"},
		{[]string{"--run", "2"}, 0, "Judged stretch 2 of"},
		{[]string{"--run", "99"}, 1, "it has no run 99"},
		{[]string{"--run", "best"}, 2, "--run takes a number"},
	} {
		if o := runWith(t, twice, t.TempDir(), append([]string{"coach", "-"}, c.args...)...); o.status != c.status || !strings.Contains(o.out+o.errors, c.want) {
			t.Errorf("%q: want %q and the status %d, got %+v", c.args, c.want, c.status, o)
		}
	}
}
