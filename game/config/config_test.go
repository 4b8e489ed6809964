package config

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/movement"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func defaults(t testing.TB) Config {
	text, err := os.ReadFile("../../config.toml")
	must(t, err)
	c, err := Defaults(text)
	must(t, err)
	return c
}

func with(t testing.TB, text string) Config {
	t.Helper()
	c, err := defaults(t).With("mine.toml", []byte(text))
	must(t, err)
	return c
}

func names(inputs []control.Input) string {
	var all []string
	for _, input := range inputs {
		all = append(all, input.String())
	}
	return strings.Join(all, " ")
}

func TestDefaults(t *testing.T) {
	c := defaults(t)
	want := c
	want.Ruleset, want.Instruments = movement.Quake, levels.AllInstruments&^levels.SetOf(levels.HopList, levels.HopCard)
	want.Controls.Moves, want.Controls.Sensitivity, want.Controls.MouseYaw = control.StandardMoves(), 3, 0.022
	if diff := cmp.Diff(want, c, cmpopts.EquateComparable(movement.Rules{})); diff != "" {
		t.Errorf("defaults (-want +got):\n%s", diff)
	}
	if got := names(c.Controls.Keys[control.Jump]); got != "Space Mouse2 WheelUp WheelDown" {
		t.Errorf("jump is %s", got)
	}
	text, _ := os.ReadFile("../../config.toml")
	for _, f := range c.patch().entries {
		_, table, _ := strings.Cut(string(text), "\n["+f.table+"]")
		if table, _, _ = strings.Cut(table, "\n["); f.table != "" && !strings.Contains(table, "\n"+f.key+" = ") {
			t.Errorf("config.toml does not show %s.%s", f.table, f.key)
		}
	}
	for _, ruleset := range movement.Rulesets() {
		if c.Physics[ruleset] != edition.Newest.Rules(ruleset) {
			t.Errorf("config.toml changes %s", ruleset)
		}
	}
}

func TestAFileChangesOnlyWhatItNames(t *testing.T) {
	c := with(t, "\uFEFFRuleset = \"CPM\"\r\n[Mouse]\r\nSensitivity = 2\r\n[physics.VQ3]\r\ntick_rate = 333\r\n[keys]\r\nleft = \"s\"")
	want := "ruleset = \"cpm\"\n\n[mouse]\nsensitivity = 2\n\n[keys]\nback = [\"ArrowDown\"]\nleft = [\"S\"]\n\n[physics.vq3]\ntick_rate = 333\n"
	if diff := cmp.Diff(want, c.Changes(defaults(t))); diff != "" {
		t.Errorf("changes (-want +got):\n%s", diff)
	}
}

func TestAFaultyFileChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"[mouse]\nm_yaw = 0.03\nsensitivty = 2": `mine.toml: line 3: mouse.sensitivty: unknown key; did you mean "sensitivity"?`,
		"[mouse]\nsensitivity = 1e9":            "from 0.01 to 100",
		"[mouse]\nm_yaw = 0":                    "would not turn",
		"[keys]\njump = [\"Spacebar\"]":         `keys.jump: "Spacebar" is not a key`,
		"[physics.quake]\ntick_rate = 1000":     "from 20 to 333",
		"[physics.quake]\nair_control = 1":      "physics.quake.air_control: quake has no such setting",
		"ruleset = \"doom\"":                    "use one of: quake, quakeworld, vq3, promode, cpm",
		"format = 2\n[new]":                     "from a newer wishdir",
		strings.Repeat(" ", MaxFileBytes+1):     "the limit is 256 KiB",
	} {
		c, err := defaults(t).With("mine.toml", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
		if diff := cmp.Diff(defaults(t).TOML(), c.TOML()); diff != "" {
			t.Errorf("%.60q changed the settings (-want +got):\n%s", text, diff)
		}
	}
}

// The fixture sets every key of the first format away from the default that it had then.
func TestFormat1(t *testing.T) {
	text, err := os.ReadFile("testdata/format1.toml")
	must(t, err)
	released := with(t, "overlays.ledger = true")
	if diff := cmp.Diff(string(text), "format = 1\n"+with(t, string(text)).Changes(released)); diff != "" {
		t.Errorf("written again (-want +got):\n%s", diff)
	}
}

func TestAnOlderConfigKeepsTheKeysThatAreNowDefaults(t *testing.T) {
	c := with(t, "[keys]\njump = [\"Mouse1\"]\nright = [\"F\"]\nrestart = [\"1\"]")
	got := []string{names(c.Controls.Keys[control.Fire]), names(c.Controls.Keys[control.Crouch]), names(c.Controls.Keys[control.Rocket])}
	if diff := cmp.Diff([]string{"Slash", "G", ""}, got); diff != "" {
		t.Errorf("fire, crouch and rocket (-want +got):\n%s", diff)
	}
}

func TestNoDefaultKeyCanCloseATab(t *testing.T) {
	for action, inputs := range defaults(t).Controls.Keys {
		if bound := names(inputs); strings.Contains(bound, "Control") || strings.Contains(bound, "Meta") || strings.Contains(bound, "Alt") {
			t.Errorf("%s is on %s", control.Action(action), bound)
		}
	}
}
