package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDrills(t *testing.T) {
	var listed []map[string]any
	if must(t, json.Unmarshal([]byte(succeed(t, "drills", "--json")), &listed)); len(listed) != 120 || len(listed[0]) != 4 {
		t.Errorf("%d drills, such as %v", len(listed), listed[0])
	}
	folder := t.TempDir()
	var proved []struct {
		ID, Course, Ruleset, Title, Expert, Learner string
		Foil                                        *string
		Shortcuts                                   map[string]string `json:"ways_round"`
		Newcomer, Veteran                           *struct{ Bronze, Silver, Gold int }
	}
	must(t, json.Unmarshal([]byte(succeed(t, "drills", "--verify", "--json", "--export", folder, "run-and-stop", "ice-cpm", "snap-zones")), &proved))
	run, ice, snaps := proved[0], proved[1], proved[2]
	if run.Foil != nil || len(run.Shortcuts) != 0 {
		t.Errorf("run-and-stop has the foil %v and the shortcuts %v, want neither", run.Foil, run.Shortcuts)
	}
	if run.Newcomer.Bronze < 70 {
		t.Errorf("newcomers pass run-and-stop %d%% of the time, want at least 70%%", run.Newcomer.Bronze)
	}
	if snaps.Veteran != nil {
		t.Errorf("snap-zones has the pass rates %+v, want none", snaps.Veteran)
	}
	got := []string{ice.ID, ice.Course, ice.Ruleset, ice.Title, ice.Expert, ice.Learner, *ice.Foil, ice.Shortcuts["spinning"]}
	if diff := cmp.Diff([]string{"ice-cpm", "promode", "cpm", "Ice", "gold", "gold", "none", "none"}, got); diff != "" {
		t.Errorf("ice-cpm (-want +got):\n%s", diff)
	}
	if ice.Veteran.Bronze < 60 {
		t.Errorf("veterans pass ice-cpm %d%% of the time, want at least 60%%", ice.Veteran.Bronze)
	}
	if trace := readTrace(t, filepath.Join(folder, "ice-cpm.json")); len(trace.States) < 100 || trace.Run()[99].Origin != trace.States[99].Origin {
		t.Errorf("a trace of %d states", len(trace.States))
	}
	if table := succeed(t, "drills", "--verify", "snap-zones"); !strings.Contains(table, "cannot be taught") {
		t.Error(table)
	}
}
