package quakecfg

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels/textfile"
	"wishdir/movement"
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
		{"zoom scripts", "sensitivity 3\nalias +zoom \"fov 40; sensitivity 1\"\nbind z \"sensitivity 9\"\nscr_cursor_sensitivity 7", "sensitivity = 3", "Z changes sensitivity during play"},
		{"odd keys", "bind \"\\\" +jump\nbind SEMICOLON +back\nbind \";\" +moveleft\nbind 0x77 +forward\nbind KP_END +speed\nbind mwheeldown \"+jump", `forward = ["W"]|back = ["Semicolon"]|left = ["Semicolon"]|jump = ["Backslash", "WheelDown"]|run = ["Numpad1"]`, ""},
		{"unbinding", "bind a +jump\nunbindall\nbind b +jump\nbind c +jump\nunbind B\nbind d +jump\nbind d \"\"", `jump = ["C"]`, ""},
		{"Quake III", "seta cg_fov 110\nseta cl_run 0\nbind MOUSE2 \"+moveup;+attack\"", `jump = ["Mouse2"]|always_run = false`, "the shot of MOUSE2, which is a rocket-jump script"},
		{"swimming", "bind space +jump\nbind e +moveup", `jump = ["Space"]`, "E is +moveup"},
		{"a +jump in a comment", "// +jump\nseta com_maxfps 125\nbind space +moveup", `jump = ["Space"]|tick_rate = 125`, ""},
		{"null binds", "alias +l \"-moveright;+moveleft;alias check +moveleft\"\nalias +go +l\nbind a +GO", `left = ["A"]|opposite_keys = "last_wins"`, ""},
		{"loops", "alias a \"b;b\"\nalias b \"a;+jump\"\nbind x a\nset up \"+forward; vstr up\"\nbind y \"vstr up\"", `forward = ["Y"]|jump = ["X"]`, ""},
		{"an alias that is called", "alias esdf \"bind e +forward; sensitivity 9; esdf\"\nalias other \"bind i +back\"\nesdf", `forward = ["E"]`, "the sensitivity that an alias sets\nthe end of a chain of aliases that loops"},
		{"block comments", "sensitivity 2 /* old:\nsensitivity 5 // then */ ; m_yaw /**/ 0.02\n/* unclosed\nbind w +forward", `sensitivity = 2|m_yaw = 0.02|forward = ["W"]`, ""},
		{"turn keys", "bind leftarrow +left\nbind j +right\ncl_yawspeed 200", `turn_left = ["ArrowLeft"]|turn_right = ["J"]|turn_speed = 200`, ""},
		{"weapon scripts", "bind mouse2 +jump\nbind q \"weapon 7;+jump;+attack\"\nalias +rj \"impulse 7;+jump\"\nbind r +rj", `jump = ["Mouse2"]`, "Q is a rocket-jump script: here you aim, jump and fire yourself\nR is a weapon script"},
		{"a rocket jump that only aims", "alias +rj \"cl_pitchspeed 9999;+lookdown;+attack\"; bind x +rj", "", "X is a rocket-jump script"},
		{"Quake's weapons", "bind mouse1 +attack; bind 7 \"impulse 7\"; bind g \"impulse 6\"; bind 8 \"impulse 8\"; bind c +movedown", `fire = ["Mouse1"]|crouch = ["C"]|rocket = ["Digit7"]|grenade = ["G"]`, ""},
		{"keys that choose and fire", "bind space +jump; bind mouse1 \"+fire 7 5 3\"; alias +lg \"weapon 8;+attack\"; bind mouse2 +lg", `jump = ["Space"]|fire = ["Mouse1"]|rocket = ["Mouse1"]`, ""},
		{"Quake III's weapons", "seta cg_fov 90; bind r \"weapon 5\"; bind g \"weapon 4\"; bind f \"weapon 8\"; bind e \"weapon 7\"; bind c +movedown", `crouch = ["C"]|rocket = ["R"]|grenade = ["G"]|plasma = ["F"]`, ""},
		{"looking", "m_pitch -0.022; cl_pitchspeed 90; bind del +lookdown; bind pgdn +lookup", `m_pitch = -0.022|look_down = ["Delete"]|look_speed = 90`, "PGDN looks up or down"},
		{"stock always-run", "cl_forwardspeed 400", `forward_speed = 400|always_run = true|always_run_kind = "forward"`, ""},
		{"stock always-run in Ironwail", "cl_alwaysrun 0; cl_forwardspeed 400", `ruleset = "quake"|forward_speed = 400|always_run = true|always_run_kind = "forward"`, ""},
		{"+speed on top of always-run", "cl_alwaysrun 1; +speed", `ruleset = "quake"|always_run = false`, ""},
		{"+speed in Quake III", "seta cl_run 0; +speed", "always_run = true", ""},
		{"a walk alias alone", "alias +walk -speed; alias -walk +speed; bind alt +walk", `run = ["Alt"]|always_run = true|always_run_kind = "every_move"`, ""},
		{"a key that stops running", "bind x -speed", "", "X switches running off"},
		{"a key that toggles running", "bind x \"toggle cl_run\"", "", "X changes cl_run"},
		{"null binds in Quake III", "set on \"-back;+forward\"; set off -forward; bind w \"+vstr on off\"", `forward = ["W"]|opposite_keys = "last_wins"`, ""},
		{"cl_iDrive off", "cl_iDrive 0", `opposite_keys = "cancel"`, ""},
		{"stock binds come last", "bind , +moveleft; bind a +moveleft; bind enter +jump; bind mwheelup +jump; bind space +jump", `left = ["A", "Comma"]|jump = ["Space", "Enter", "WheelUp"]`, ""},
		{"ezQuake's banner", "// E Z Q U A K E   C O N F I G U R A T I O N\ncl_sidespeed 500", `ruleset = "quakeworld"|sensitivity = 12|forward_speed = 400|back_speed = 400|side_speed = 500|always_run = true|always_run_kind = "forward"`, ""},
		{"ezQuake with a file missing", "cl_fakeshaft 1; cl_backspeed 200; exec mouse", `ruleset = "quakeworld"|forward_speed = 400|back_speed = 200|side_speed = 400|always_run = false`, "default sensitivity of 12"},
		{"a mere mention of ezQuake", "// like my ezQuake config\nbind w +forward", `forward = ["W"]`, ""},
		{"smoothing", "m_filter 1", "", "mouse smoothing (m_filter)"},
		{"autohop", "cl_autohop 1", "", "cl_autohop"},
		{"server physics", "sv_gravity 100", "", "sv_gravity"},
		{"neutral values", "m_filter 0; cl_autohop 0; sv_gravity 800; bind mouse3 +zoom; bind tab +showscores", "", ""},
		{"a word for a number", "cl_alwaysrun yes", `ruleset = "quake"`, "cl_alwaysrun is not a number"},
		{"a timed script", "bind space \"+jump;wait;-jump\"", `jump = ["Space"]`, "the timing of SPACE's script"},
		{"a missing alias", "bind w +mfwd", "", "W runs a command or an alias that these files do not define"},
		{"a long chain", "alias a \"" + strings.Repeat("echo;", 4000) + "+jump\"; bind x a", "", "the end of X's chain"},
		{"no frame limit", "seta com_maxfps 0", "", "com_maxfps sets no limit"},
		{"a long list", strings.Repeat("exec a;", 50) + "exec " + strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz0123456789+-=_,", ""), ";exec "), "", "more than these 40"},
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
		if diff := cmp.Diff(c.found, strings.Join(lines, "|")); diff != "" {
			t.Errorf("%s: found (-want +got):\n%s", c.name, diff)
		}
		if !strings.Contains(notes, c.skipped) || (notes == "") != (c.skipped == "") {
			t.Errorf("%s: skipped %q, want %q", c.name, notes, c.skipped)
		}
		if strings.Contains(notes, "hunter2") {
			t.Errorf("%s: the password is shown in %q", c.name, notes)
		}
	}
}

func TestThePlayerCanOverrideTheGuess(t *testing.T) {
	if f := imported(t, Quake3Family, "bind space +jump", "bind e +moveup"); !strings.Contains(f.TOML(), `jump = ["E", "Space"]`) {
		t.Errorf("got %s", f.TOML())
	}
}

func TestOnlyQuake3BindsLetters(t *testing.T) {
	azerty := func(letter string) (control.Input, bool) {
		input, err := control.ParseInput(map[string]string{"z": "W"}[letter])
		return input, err == nil
	}
	for family, key := range map[Family]string{QuakeFamily: "Z", Quake3Family: "W"} {
		f, err := Import([]Source{{"a.cfg", []byte("bind z +forward; bind s +back")}}, family, azerty)
		if must(t, err); f.TOML() != "[keys]\nforward = [\""+key+"\"]\nback = [\"S\"]\n" {
			t.Errorf("%s: got %s", family.Title(), f.TOML())
		}
	}
}

// sample applies one of the configs in testdata to the defaults.
func sample(t *testing.T, name string) (config.Config, []string) {
	text, err := os.ReadFile("testdata/" + name + ".cfg")
	must(t, err)
	c, moved, err := imported(t, Guess, string(text)).Apply(defaults(t))
	must(t, err)
	return c, moved
}

func TestEveryMoveRunsAndTheRunKeyWalks(t *testing.T) {
	rules := movement.Quake.Rules()
	for name, key := range map[string]string{"always-run": "Shift", "run-held": "Control"} {
		c, _ := sample(t, name)
		run := c.Controls.Moves.Command(&rules, control.Keys{Forward: true, Right: true}, 0)
		walk := c.Controls.Moves.Command(&rules, control.Keys{Forward: true, Right: true, Run: true}, 0)
		if got := names(c.Controls.Keys[control.Run]); got != key {
			t.Errorf("%s: the run key is %s, want %s", name, got, key)
		}
		want := map[string][2]float64{"alone": {400, 700}, "with the run key": {200, 350}}
		got := map[string][2]float64{"alone": {run.Forward, run.Side}, "with the run key": {walk.Forward, walk.Side}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: forward and right (-want +got):\n%s", name, diff)
		}
	}
}

func TestADeFRaGConfig(t *testing.T) {
	c, _ := sample(t, "defrag")
	type summary struct {
		Ruleset             movement.Ruleset
		TickRate, TurnSpeed float64
		Forward, Back       string
	}
	got := summary{c.Ruleset, float64(c.Physics[movement.CPM].TicksPerSecond()), c.Controls.TurnSpeed, names(c.Controls.Keys[control.Forward]), names(c.Controls.Keys[control.Back])}
	if diff := cmp.Diff(summary{movement.CPM, 250, 180, "W ArrowUp", "S ArrowDown"}, got); diff != "" {
		t.Errorf("settings (-want +got):\n%s", diff)
	}
}

// Whatever a file holds, what is found in it is a valid config.toml.
func FuzzImport(f *testing.F) {
	f.Add([]byte("seta sensitivity \"2\"; alias +a \"+jump;+a\"\nbind \"\\\" +a // x\nunbind q\nexec a\ncl_run 1"))
	f.Add([]byte("\xFF\xFEb\x00i\x00n\x00d\x00"))
	f.Add([]byte("df_promode 1; com_maxfps 1e9; pmove_fixed 1; pmove_msec 33; bind r \"+vstr a b\"; cl_physfps 7"))
	base := defaults(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if data = data[:min(len(data), MaxScriptBytes)]; textfile.CheckText("", data) == nil {
			found := imported(t, Guess, string(data))
			for i := range found.Offers {
				found.Offers[i].Taken = true
			}
			_, _, err := found.Apply(base)
			must(t, err)
		}
	})
}

func TestAControlKeyComesWithAWarning(t *testing.T) {
	if notes := imported(t, Guess, "bind ctrl +movedown; bind lctrl +attack").Notes; len(notes) != 1 || !strings.Contains(notes[0], "closes the tab") {
		t.Errorf("notes: %q", notes)
	}
}
