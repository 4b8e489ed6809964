package cli

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCoach(t *testing.T) {
	for path, want := range map[string]adviceReport{
		traces + "quakeworld/hops_late.json.gz":                {Cause: "late_jump", Drill: "keep-speed"},
		"../../game/testdata/format1-quakeworld-final.wishdir": {Cause: "under_turn", Drill: "build-speed", Seconds: 2},
	} {
		var r report
		must(t, json.Unmarshal([]byte(succeed(t, "coach", path, "--json")), &r))
		for _, hop := range r.Hops {
			end := hop.StartSpeed + hop.Possible
			for _, loss := range hop.Lines {
				end -= loss
			}
			if math.Abs(end-hop.EndSpeed) > 1e-9 || len(hop.Lines) != 15 {
				t.Errorf("%s: %+v", path, hop)
			}
		}
		table := succeed(t, "coach", path)
		r.Advice.Worth, r.Advice.Seconds = math.Round(r.Advice.Worth), math.Round(r.Advice.Seconds)
		want.Text = r.Advice.Text
		if diff := cmp.Diff(want, r.Advice); diff != "" {
			t.Errorf("%s: the advice (-want +got):\n%s", path, diff)
		}
		if len(r.Hops) < 2 {
			t.Errorf("%s: %d hops, want at least 2", path, len(r.Hops))
		}
		expect(t, path, table, "Advice: "+want.Text)
		if strings.Contains(table, "{") {
			t.Errorf("%s: a key is left in braces:\n%s", path, table)
		}
	}
}
