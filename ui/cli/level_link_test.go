package cli

import (
	"os"
	"strings"
	"testing"
)

func TestALinkToALevel(t *testing.T) {
	data, err := os.ReadFile("../../game/intake/testdata/format1-level.link")
	must(t, err)
	link := strings.TrimSpace(string(data))
	if out := succeed(t, "check", link); !strings.Contains(out, `"../Ramp", ruleset cpm`) {
		t.Errorf("check prints %s", out)
	}
	if o := run(t, t.TempDir(), link); o.status != 0 || o.launch == nil || o.launch.Link != link || o.launch.File != "" {
		t.Errorf("%+v", o)
	}
	cut := link[:len(link)-8]
	for _, args := range [][]string{{cut}, {"check", cut}} {
		if o := run(t, t.TempDir(), args...); o.status != 1 || o.launch != nil || !strings.Contains(o.errors, "the link: the level is damaged or cut short") {
			t.Errorf("%v: %+v", args, o)
		}
	}
}
