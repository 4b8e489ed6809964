package ui

import (
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/control"
	"wishdir/movement"
)

func (r *rig) dropSampleConfig(name string) {
	data, err := os.ReadFile("../game/config/quakecfg/testdata/" + name)
	must(r.t, err)
	r.drop(name, data)
}

func TestImportOffersTheRulesetAndTheRate(t *testing.T) {
	for _, rate := range []int{250, 125} {
		r := returning(t, "")
		r.dropSampleConfig("defrag.cfg")
		r.expect("Use the CPM ruleset", "Run CPM at 250 ticks a second", "kept apart")
		if rate == 125 {
			r.press("Run CPM at 250 ticks a second")
		}
		r.press("Use these settings")
		saved := r.savedSettings()
		type imported struct {
			Ruleset   movement.Ruleset
			TickRate  int
			TurnSpeed float64
		}
		got := imported{saved.Ruleset, saved.Physics[movement.CPM].TicksPerSecond(), saved.Controls.TurnSpeed}
		if diff := cmp.Diff(imported{movement.CPM, rate, 180}, got); diff != "" {
			t.Errorf("the settings (-want +got):\n%s", diff)
		}
		if hint := r.env.Keys.Fill("{forward} {back}"); hint != "W S" {
			t.Errorf("hints name %s", hint)
		}
	}
}

func TestImportSaysWhichKeysMove(t *testing.T) {
	r := returning(t, "")
	r.dropSampleConfig("taken-keys.cfg")
	r.expect("restart has lost its key (R), and is now on E", "rewind has lost its key (Q), and is now on B")
	r.press("Use these settings")
	if hint := r.env.Keys.Fill("{restart} {rewind}"); hint != "E B" {
		t.Errorf("hints name %s", hint)
	}
}

func TestImportOnAZERTY(t *testing.T) {
	azerty := func(_ *Options, h *fakeHost) { h.labels = map[string]string{"W": "z", "Z": "w", "Q": "a", "A": "q"} }
	for _, cfg := range []string{"bind w +forward; bind a +moveleft; bind space +jump", "bind z +forward; bind q +moveleft; bind space +moveup"} {
		r := returning(t, "[keys]\nforward = [\"E\"]\nleft = [\"G\"]", azerty)
		r.drop("config.cfg", []byte(cfg))
		r.press("Use these settings")
		if keys := r.savedSettings().Controls.Keys; fmt.Sprint(keys[control.Forward], keys[control.Left]) != "[W] [A]" {
			t.Errorf("%s: forward is %v and left is %v", cfg, keys[control.Forward], keys[control.Left])
		}
	}
}

func TestHintsNameAnArrowOnlyWhenItIsTheOnlyKey(t *testing.T) {
	r := returning(t, "[keys]\nforward = [\"ArrowUp\", \"W\"]\nback = [\"ArrowDown\"]")
	if hint := r.env.Keys.Fill("{forward} {back}"); hint != "W ↓" {
		t.Errorf("hints name %s", hint)
	}
}

func TestPicturesOfALongImport(t *testing.T) {
	cfg := "cl_physfps 500; cl_idrive 1; +speed; m_filter 1; m_accel 1; cl_autohop 1; bind r +forward; bind q +moveleft; bind space +jump\n"
	for i := range 50 {
		cfg += fmt.Sprintf("exec scripts/number%d.cfg\n", i)
	}
	for _, size := range [][2]int{{800, 600}, {1280, 720}} {
		r := returning(t, "")
		r.env.Display.Resize(size[0], size[1], 1)
		r.drop("config.cfg", []byte(cfg))
		r.wait(0.4)
		r.expect("Use these settings", "restart has lost its key")
		for _, part := range []string{"top", "end"} {
			if faults := r.layoutFaults(); len(faults) > 0 {
				t.Errorf("%v, at the %s: %q", size, part, faults)
			}
			if *pictures != "" {
				savePNG(t, fmt.Sprintf("import-long-%d-%s", size[0], part), r.env.Display.Canvas.Image())
			}
			for range 10 {
				r.tap("PageDown")
			}
		}
		r.expect("more than these 40")
	}
}
