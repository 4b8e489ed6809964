package replay

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/movement"
)

const smallTrace = `{"format":1.0,"ruleset":"vq3","settings":{"air_control":3,"gravity":100},"later":[],
"solids":[{"poly":[[-99,-99],[99,-99],[0,99]],"bottom":-9,"top":0,"slope":[0.1,0],"slick":true}],
"start":{"origin":[0,0,90],"velocity":[1,0,0],"on_ground":false},
"inputs":[[0.008,127,0,45,0],[0.008,0,-127,45,1],[0.008,0,0,0,0,-12.5],[0.008,0,0,0,0,80,1,1,3]]}`

func TestTraceRoundTrip(t *testing.T) {
	trace, err := ParseTrace("t.json", []byte(smallTrace))
	if err != nil {
		t.Fatal(err)
	}
	trace.Name = `"inputs":[],`
	data, _ := trace.Marshal()
	again, err := ParseTrace("t.json", data)
	if err != nil {
		t.Fatalf("%v, from\n%s", err, data)
	}
	if diff := cmp.Diff(trace, again, cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		t.Errorf("read again (-want +got):\n%s", diff)
	}
	if gravity := trace.Rules.Get(movement.Gravity); gravity != 100 {
		t.Errorf("the gravity is %g, want 100", gravity)
	}
}

func TestBadTraces(t *testing.T) {
	for _, c := range [][3]string{
		{`"format":1.0`, `"format":2`, "format 2 is not known"},
		{`"format":1.0`, `"format":"1"`, `"format" must be the number 1`},
		{`"vq3"`, `"doom"`, `unknown ruleset "doom"`},
		{`"gravity"`, `"gravty"`, `did you mean "gravity"?`},
		{`[0.008,0,-127,45,1]`, `[0.008,0,-127,45]`, "input 2: a row must be 5 numbers"},
		{`[0.008,0,-127,45,1]`, `[0.008,0,null,45,1]`, "input 2: a row must be 5 numbers"},
		{`[0.008,127`, `[0.008,400`, "input 1: a move in vq3 must be within ±127"},
		{`80,1,1,3]`, `80,1,1,3,0]`, "input 4: a row must be 5 numbers"},
		{`80,1,1,3]`, `80,1,2,3]`, "input 4: fire must be 0 or 1, not 2"},
		{`"vq3"`, `"quake"`, "input 4: a weapon in quake must be 1 for rockets, 2 for grenades, or 0, not 3"},
		{`[0.008,127`, `[-1,127`, "a tick must last"},
		{`[99,-99],[0,99]`, `[0,99],[99,-99]`, "solid 1: the outline runs clockwise"},
		{`"top":0`, `"top":"0"`, `line 2: "solids.top" cannot be a JSON string`},
		{`"start"`, `"begin"`, `"start" is missing`},
		{`]]}`, `]`, "line 4: this is not valid JSON"},
	} {
		if _, err := ParseTrace("t.json", []byte(strings.Replace(smallTrace, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}
