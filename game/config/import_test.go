package config

import (
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/levels/textfile"
)

func imported(t testing.TB, family Family, texts ...string) *Findings {
	var sources []Source
	for _, text := range texts {
		sources = append(sources, Source{"autoexec.cfg", []byte(text)})
	}
	findings, err := Import(sources, family, nil)
	must(t, err)
	return findings
}

func TestImport(t *testing.T) {
	for _, c := range []struct{ name, cfg, found, skipped string }{
		{"every way to set", "\uFEFFSETA Sensitivity\t\"2.5\";\r\nset M_YAW -0.02 // inverted\r\nname \"\xFF\xE1\"; cl_sidespeed 700;;", "sensitivity = 2.5|m_yaw = -0.02|side_speed = 700", ""},
		{"the last value wins", "sensitivity 1\nbind w +back\nsensitivity 4\nbind W +forward", `sensitivity = 4|forward = ["W"]`, ""},
		{"zoom scripts", "sensitivity 3\nalias +zoom \"fov 40; sensitivity 1\"\nbind z \"sensitivity 9\"\nscr_cursor_sensitivity 7", "sensitivity = 3", ""},
		{"odd keys", "bind \"\\\" +jump\nbind SEMICOLON +back\nbind \";\" +moveleft\nbind 0x77 +forward\nbind KP_END +speed\nbind mwheeldown \"+jump", `forward = ["W"]|back = ["Semicolon"]|left = ["Semicolon"]|jump = ["Backslash", "WheelDown"]|run = ["Numpad1"]`, ""},
		{"unbinding", "bind a +jump\nunbindall\nbind b +jump\nbind c +jump\nunbind B\nbind d +jump\nbind d \"\"", `jump = ["C"]`, ""},
		{"Quake III", "seta cg_fov 110\nseta cl_run 0\nbind MOUSE2 \"+moveup;+attack\"", `jump = ["Mouse2"]|always_run = false`, ""},
		{"swimming", "bind space +jump\nbind e +moveup", `jump = ["Space"]`, "E is +moveup"},
		{"a +jump in a comment", "// +jump\nseta com_maxfps 125\nbind space +moveup", `jump = ["Space"]`, ""},
		{"null binds", "alias +l \"-moveright;+moveleft;alias check +moveleft\"\nalias +go +l\nbind a +GO", `left = ["A"]`, "last one wins"},
		{"loops", "alias a \"b;b\"\nalias b \"a;+jump\"\nbind x a\nset up \"+forward; vstr up\"\nbind y \"vstr up\"", `forward = ["Y"]|jump = ["X"]`, ""},
		{"an alias that is called", "alias esdf \"bind e +forward; sensitivity 9; esdf\"\nalias other \"bind i +back\"\nesdf", `forward = ["E"]`, ""},
		{"block comments", "sensitivity 2 /* old:\nsensitivity 5 // then */ ; m_yaw /**/ 0.02\n/* unclosed\nbind w +forward", `sensitivity = 2|m_yaw = 0.02|forward = ["W"]`, ""},
		{"turn keys", "bind leftarrow +left\nbind j +right", "", "J turns the view"},
		{"weapon scripts", "bind mouse2 +jump\nbind q \"weapon 7;+jump;+attack\"\nalias +rj \"impulse 7;+jump\"\nbind r +rj", `jump = ["Mouse2"]`, "Q is a weapon script"},
		{"stock always-run", "cl_forwardspeed 400", "forward_speed = 400|always_run = true", ""},
		{"stock walking", "cl_forwardspeed 200\ncl_movespeedkey 2.0", "forward_speed = 200|run_factor = 2|always_run = false", ""},
		{"exec", "exec binds.cfg\nexec autoexec.cfg", "", "exec binds.cfg"},
		{"gamepads", "bind JOY1 +jump", "", "JOY1 is a gamepad key"},
		{"acceleration", "seta cl_mouseAccel 0.2", "", "mouse acceleration"},
		{"a decimal comma", "sensitivity 2,5", "", "write 2.5"},
		{"absurd values", "sensitivity nan\nm_yaw 1e30\ncl_sidespeed -inf", "", "sensitivity is not a number from"},
	} {
		f := imported(t, Guess, c.cfg+"\npassword hunter2\nbind p \"rcon hunter2\"")
		var lines []string
		for line := range strings.SplitSeq(f.TOML(), "\n") {
			if strings.Contains(line, "=") {
				lines = append(lines, line)
			}
		}
		notes := strings.Join(f.Skipped, "\n")
		if got := strings.Join(lines, "|"); got != c.found || !strings.Contains(notes, c.skipped) || (notes == "") != (c.skipped == "") || strings.Contains(notes, "hunter2") {
			t.Errorf("%s: found %s\nand skipped %q", c.name, got, notes)
		}
	}
}

func TestThePlayerCanOverrideTheGuess(t *testing.T) {
	if f := imported(t, Quake3Family, "bind space +jump", "bind e +moveup"); !strings.Contains(f.TOML(), `jump = ["E", "Space"]`) {
		t.Errorf("got %s", f.TOML())
	}
}

func TestApplyingESDF(t *testing.T) {
	f := imported(t, Guess, "bind e +forward; bind d +back; bind s +moveleft; bind f +moveright; bind q +speed; unbind space")
	c, lost, err := f.Apply(with(t, "[mouse]\nsensitivity = 7"))
	must(t, err)
	keys := &c.Controls.Keys
	if got := names(keys[control.Left]) + "," + names(keys[control.Back]) + "," + names(keys[control.Jump]); got != "S,D,Mouse2 WheelUp WheelDown" || c.Controls.Sensitivity != 7 {
		t.Errorf("got %s at sensitivity %g", got, c.Controls.Sensitivity)
	}
	if len(lost) != 1 || !strings.HasPrefix(lost[0], "rewind has lost its key (Q)") {
		t.Errorf("lost %q", lost)
	}
}

func TestLettersFollowTheLayout(t *testing.T) {
	azerty := func(letter string) (control.Input, bool) {
		input, err := control.ParseInput(map[string]string{"z": "W"}[letter])
		return input, err == nil
	}
	f, err := Import([]Source{{"a.cfg", []byte("bind z +forward; bind s +back")}}, Guess, azerty)
	if must(t, err); f.TOML() != "[keys]\nforward = [\"W\"]\nback = [\"S\"]\n" {
		t.Errorf("got %s", f.TOML())
	}
}

// Whatever a file holds, what is found in it is a valid config.toml.
func FuzzImport(f *testing.F) {
	f.Add([]byte("seta sensitivity \"2\"; alias +a \"+jump;+a\"\nbind \"\\\" +a // x\nunbind q\nexec a\ncl_run 1"))
	f.Add([]byte("\xFF\xFEb\x00i\x00n\x00d\x00"))
	base := defaults(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if data = data[:min(len(data), MaxScriptBytes)]; textfile.CheckText("", data) == nil {
			_, _, err := imported(t, Guess, string(data)).Apply(base)
			must(t, err)
		}
	})
}
