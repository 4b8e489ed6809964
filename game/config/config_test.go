package config

import (
	"os"
	"slices"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/store"
	"wishdir/levels"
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
	if c.Controls.Moves != control.StandardMoves() || c.Controls.Sensitivity != 3 || c.Controls.MouseYaw != 0.022 || c.Instruments != levels.AllInstruments || c.Ruleset != movement.Quake {
		t.Errorf("got %+v", c)
	}
	if got := names(c.Controls.Keys[control.Jump]); got != "Space Mouse2 WheelUp WheelDown" {
		t.Errorf("jump is %s", got)
	}
	text, _ := os.ReadFile("../../config.toml")
	for _, f := range append(c.fields(), c.physicsFields()...) {
		_, table, _ := strings.Cut(string(text), "\n["+f.Table+"]")
		if table, _, _ = strings.Cut(table, "\n["); f.Table != "" && !strings.Contains(table, "\n"+f.Key+" = ") {
			t.Errorf("config.toml does not show %s.%s", f.Table, f.Key)
		}
	}
	for _, ruleset := range movement.Rulesets() {
		if c.Physics[ruleset] != ruleset.Rules() {
			t.Errorf("config.toml changes %s", ruleset)
		}
	}
}

func TestAFileChangesOnlyWhatItNames(t *testing.T) {
	c := with(t, "\uFEFFRuleset = \"CPM\"\r\n[Mouse]\r\nSensitivity = 2\r\n[physics.VQ3]\r\ntick_rate = 333\r\n[keys]\r\nleft = \"s\"")
	want := "ruleset = \"cpm\"\n\n[mouse]\nsensitivity = 2\n\n[keys]\nback = [\"ArrowDown\"]\nleft = [\"S\"]\n\n[physics.vq3]\ntick_rate = 333\n"
	if got := c.Changes(defaults(t)); got != want {
		t.Errorf("got:\n%s", got)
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
		if err == nil || !strings.Contains(err.Error(), want) || c.TOML() != defaults(t).TOML() {
			t.Errorf("%.60q: got %v, want %q and no change", text, err, want)
		}
	}
}

// The fixture sets every key of the first format away from its default.
func TestFormat1(t *testing.T) {
	text, err := os.ReadFile("testdata/format1.toml")
	must(t, err)
	if got := with(t, string(text)).Changes(defaults(t)); "format = 1\n"+got != string(text) {
		t.Errorf("got:\n%s", got)
	}
}

func TestUpdateKeepsHandEditsAndBacksThemUp(t *testing.T) {
	const byHand = "# my notes\n[mouse]\ndpi = 400\n"
	data := store.Memory{FileName: []byte(byHand)}
	file := File{data, FileName, defaults(t)}
	before := defaults(t) // as if the file was edited while the game ran
	for _, zoom := range []float64{1.5, 2} {
		after := before
		after.Zoom = zoom
		after.Bind(control.Jump, -1, before.Controls.Keys[control.Restart][0])
		must(t, file.Update(before, after))
		before = after
	}
	c, err := file.Load()
	must(t, err)
	if shared := c.BoundTo(c.Controls.Keys[control.Restart][0]); c.DPI != 400 || c.Zoom != 2 || !slices.Equal(shared, []control.Action{control.Jump, control.Restart}) {
		t.Errorf("got:\n%s", data[FileName])
	}
	if len(data) != 2 || string(data[FileName+".1.bak"]) != byHand {
		t.Errorf("the store holds %q", data)
	}

	edited := string(data[FileName]) + "# again\n"
	data[FileName] = []byte(edited)
	must(t, file.Update(c, c))
	if string(data[FileName+".2.bak"]) != edited {
		t.Error("a second edit by hand was not backed up")
	}
	data[FileName] = []byte("[mouse")
	if err := file.Update(c, before); err == nil || string(data[FileName]) != "[mouse" {
		t.Errorf("a faulty file was rewritten: %v", err)
	}
}

func TestASettingHasOneRange(t *testing.T) {
	for _, s := range Settings() {
		for _, value := range []float64{s.Low - 1, s.Low, 0, 1, s.High, s.High + 1} {
			if s.IsSwitch() || s.Options != nil {
				break
			}
			c := defaults(t)
			setErr := s.Set(&c, value)
			read, readErr := defaults(t).With("x.toml", []byte(WriteFields([]Field{s.FieldOf(value)})))
			if (setErr == nil) != (readErr == nil) || s.Get(&read) != s.Get(&c) {
				t.Errorf("%s = %g: setting it gives %v, and reading it %v", s.Key, value, setErr, readErr)
			}
		}
	}
	c := defaults(t)
	if err := SettingOf("camera").Set(&c, 3); err == nil || c.Camera != TravelUp {
		t.Error("a choice took an option that it does not have")
	}
}
