package replay

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/movement"
)

func TestATraceKeepsAWholeStateAndItsMapsSetUp(t *testing.T) {
	want := Trace{
		Rules: movement.CPM.Rules(), Map: "hall.bsp",
		Setup: maps.Setup{
			Ruleset: movement.CPM, Edition: edition.First, NoDoors: true, Race: true,
			Marked: maps.MarkedTeleporters{Failing: []string{"pit"}, Finishing: []string{"end"}}, FastCap: maps.FastCap{Take: maps.Blue, Pads: true},
		},
		Start: movement.State{
			Origin: movement.Vec{X: 0.1}, Velocity: movement.Vec{Y: 2}, OnGround: true, JumpLatched: true, Immersion: movement.ToTheWaist, Liquid: movement.Slime,
			WaterJump: true, LedgePush: [2]float64{3, 4}, Hold: 0.5, JumpFactor: 0.9, Boosted: true, UncheckedFall: true,
			LandingMillis: 5, JumpMillis: 6, KnockedBack: true, Resting: 7, RestMillis: 8, Works: stirredWorks(t),
		},
	}
	arm(&want.Start)
	for _, whole := range []any{want.Start, want.Setup} {
		for field, value := range reflect.ValueOf(whole).Fields() {
			if value.IsZero() {
				t.Errorf("%s is new: have a trace carry it, and set it here", field.Name)
			}
		}
	}
	data, err := want.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	got, err := ParseTrace("t.json", data)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]any{want.Start, want.Setup}, []any{got.Start, got.Setup}); diff != "" {
		t.Error(diff)
	}
}

func TestABadStartOrSetUpIsNamed(t *testing.T) {
	for _, c := range []struct{ start, more, says string }{
		{`"immersion":4`, ``, `"immersion" and "liquid" must be from 0 to 3`},
		{`"weapon":4`, ``, `start: a weapon in cpm must be 1 for rockets, 2 for grenades, 3 for plasma, or 0, not 4`},
		{`"weapons":[1,1.5]`, ``, `not 1.5`},
		{`"reload":1e30`, ``, `"reload" within ±2 seconds`},
		{`"missiles":[{},{},{},{},{},{},{}]`, ``, `there are 7 missiles, and the limit is 6`},
		{`"missiles":[{"weapon":9}]`, ``, `missile 1 has a weapon`},
		{`"works":"AAAA"`, ``, `start: "works": it is not a state of a map's movers`},
		{`"on_ground":true`, `"entities":true,"edition":2,`, `"entities" needs an "edition" of 3 or more`},
		{`"resting":-1`, ``, `cannot be negative`},
		{`"jump_factor":1e300`, ``, `"jump_factor" within`},
		{`"jump_ms":"soon"`, ``, `"start.jump_ms" cannot be a JSON string`},
		{`"hold":0`, `"fast_cap":{"take":"green"},`, `"take" must be "red" or "blue"`},
	} {
		_, err := ParseTrace("t.json", fmt.Appendf(nil, `{"ruleset":"cpm","map":"m.bsp",%s"start":{"origin":[0,0,0],%s},"inputs":[]}`, c.more, c.start))
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s%s: %v, want %s", c.more, c.start, err, c.says)
		}
	}
}
