package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/game/replay"
	"wishdir/levels"
)

const traces = "../../movement/testdata/"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type outcome struct {
	launch      *Launch
	status      int
	out, errors string
}

func run(t *testing.T, data string, args ...string) outcome { return runWith(t, "", data, args...) }

func runWith(t *testing.T, input, data string, args ...string) outcome {
	text, err := os.ReadFile("../../config.toml")
	must(t, err)
	var out, errors strings.Builder
	env := Env{Version: "1.2.3", Out: &out, Errors: &errors, In: strings.NewReader(input)}
	env.Defaults, err = config.Defaults(text)
	must(t, err)
	env.Catalog, err = levels.BuiltIn()
	must(t, err)
	launch, status := Run(env, append(args, "--data", data))
	return outcome{launch, status, out.String(), errors.String()}
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	o := run(t, t.TempDir(), args...)
	if o.status != 0 || o.launch != nil {
		t.Fatalf("%v: %+v", args, o)
	}
	return o.out
}

func file(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func TestSimPrintsStatesThatRoundTrip(t *testing.T) {
	for _, path := range []string{traces + "quake/ramp_jump.json.gz", traces + "cpm/stair_jumps.json.gz"} {
		rows, err := csv.NewReader(strings.NewReader(succeed(t, "sim", path))).ReadAll()
		must(t, err)
		trace := readTrace(t, path)
		if strings.Join(rows[0], ",") != "tick,x,y,z,vx,vy,vz,on_ground" || len(rows) != len(trace.Commands)+1 {
			t.Fatalf("%d rows under %q", len(rows), rows[0])
		}
		for i, s := range trace.Run() {
			onGround := 0.0
			if s.OnGround {
				onGround = 1
			}
			for column, want := range []float64{float64(i + 1), s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z, onGround} {
				if got, err := strconv.ParseFloat(rows[i+1][column], 64); err != nil || got != want {
					t.Fatalf("row %v: want %v in column %d", rows[i+1], want, column)
				}
			}
		}
	}
}

func TestCoach(t *testing.T) {
	for path, want := range map[string]adviceReport{
		traces + "quakeworld/hops_late.json.gz":                {Cause: "late_jump", Drill: "keep-speed"},
		"../../game/testdata/format1-quakeworld-final.wishdir": {Cause: "late_jump", Drill: "keep-speed", Worth: 16},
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
		r.Advice.Worth = math.Round(r.Advice.Worth)
		if want.Text = r.Advice.Text; len(r.Hops) < 2 || r.Advice != want || !strings.Contains(table, "Advice: "+want.Text) || strings.Contains(table, "{") {
			t.Errorf("%s: %+v\n%s", path, r.Advice, table)
		}
	}
}

func TestDrills(t *testing.T) {
	var listed []map[string]any
	if must(t, json.Unmarshal([]byte(succeed(t, "drills", "--json")), &listed)); len(listed) != 56 || len(listed[0]) != 4 {
		t.Errorf("%d drills, such as %v", len(listed), listed[0])
	}
	folder := t.TempDir()
	var proved []struct {
		ID, Course, Ruleset, Title, Expert, Learner string
		Foil                                        *string
		WaysRound                                   map[string]string `json:"ways_round"`
		Newcomer, Veteran                           *struct{ Bronze, Silver, Gold int }
	}
	must(t, json.Unmarshal([]byte(succeed(t, "drills", "--verify", "--json", "--export", folder, "run-and-stop", "ice-cpm", "snap-zones")), &proved))
	run, ice, snaps := proved[0], proved[1], proved[2]
	if run.Foil != nil || len(run.WaysRound) != 0 || run.Newcomer.Bronze < 70 || snaps.Veteran != nil {
		t.Errorf("got %+v and %+v", run, snaps)
	}
	if got := fmt.Sprintln(ice.ID, ice.Course, ice.Ruleset, ice.Title, ice.Expert, ice.Learner, *ice.Foil, ice.WaysRound["spinning"]); got != "ice-cpm promode cpm Ice gold gold none none\n" || ice.Veteran.Bronze < 60 {
		t.Errorf("got %s", got)
	}
	if trace := readTrace(t, filepath.Join(folder, "ice-cpm.json")); len(trace.States) < 100 || trace.Run()[99].Origin != trace.States[99].Origin {
		t.Errorf("a trace of %d states", len(trace.States))
	}
	if table := succeed(t, "drills", "--verify", "snap-zones"); !strings.Contains(table, "cannot be taught") {
		t.Error(table)
	}
}

func TestImport(t *testing.T) {
	data, cfg := t.TempDir(), file(t, "q3config.cfg", "seta sensitivity 1.5\nseta password secret\nbind MOUSE2 +moveup\nexec more.cfg")
	o := run(t, data, "import", "--dry-run", cfg)
	if kept, _ := os.ReadDir(data); o.out != "[mouse]\nsensitivity = 1.5\n\n[keys]\njump = [\"Mouse2\"]\n" || !strings.Contains(o.errors, "exec more.cfg") || len(kept) > 0 {
		t.Errorf("a dry run: %+v, leaving %v", o, kept)
	}
	run(t, data, "import", cfg)
	if got := succeed(t, "check", filepath.Join(data, "config.toml")); !strings.Contains(got, "sensitivity = 1.5\nm_yaw = 0.022") || strings.Contains(got, "secret") {
		t.Errorf("the settings are now:\n%s", got)
	}
	if !strings.Contains(o.errors, "offered: Use the Quake III ruleset") || !strings.Contains(o.errors, `ruleset = "vq3"`) {
		t.Errorf("an offer that is not taken: %s", o.errors)
	}

	o = run(t, data, "import", "../../game/config/quakecfg/testdata/defrag.cfg")
	got := succeed(t, "check", filepath.Join(data, "config.toml"))
	if !strings.Contains(got, `ruleset = "cpm"`) || !strings.Contains(got, "[physics.cpm]\ntick_rate = 250") || !strings.Contains(o.errors, "kept apart") {
		t.Errorf("after %+v, the settings are:\n%s", o, got)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"--ruleset", "doom"}, 2, "use one of quake,"},
		{[]string{"--drill", "bunnyhop"}, 1, `did you mean "bunny-hop"?`},
		{[]string{"drils"}, 2, `did you mean "drills"?`},
		{[]string{"simm", "run.json"}, 2, `did you mean "sim"?`},
		{[]string{"--drill", "double-jump"}, 1, `did you mean "double-jump-promode" or "double-jump-cpm"?`},
		{[]string{"sim", "../../game/testdata/format1-quakeworld-final.wishdir"}, 1, "this is a replay, not a trace"},
		{[]string{"coach", "../../levels/gaps.toml"}, 1, "this is not a trace"},
		{[]string{"import", "../../config.toml"}, 1, "not a game's config"},
		{[]string{"import", file(t, "a.cfg", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")}, 1, "not a text file"},
		{[]string{"--colour"}, 2, "colour"},
		{[]string{"sim"}, 2, "one trace file"},
		{[]string{"sim", "--json", "x"}, 2, "sim does not take --json"},
		{[]string{"sim", "missing.json"}, 1, "missing.json: "},
		{[]string{"https://example.org/#run=AAAA"}, 1, "the link: the replay is damaged"},
		{[]string{file(t, "cut.wishdir", "WISHDIR")}, 1, "cut short"},
		{[]string{"check", file(t, "a.toml", "[[solid]]\nbox = 3"), file(t, "b.toml", "[mouse]\ndpi = 0")}, 1, "b.toml: line 2: mouse.dpi"},
		{[]string{"check", file(t, "mine.toml", "sensitivity=2")}, 1, "it belongs under [mouse]"},
		{[]string{"check", file(t, "mine.toml", "[keys]\nforward = [\"R\"]")}, 0, "restart has lost its key"},
		{[]string{"import", "--dry-run", file(t, "a.cfg", "bind r +jump")}, 0, "restart has lost its key"},
		{[]string{"import", "--dry-run", file(t, "a.cfg", "cl_iDrive 1")}, 0, "last one wins"},
	} {
		if o := run(t, t.TempDir(), c.args...); o.launch != nil || o.status != c.status || !strings.Contains(o.errors, c.want) {
			t.Errorf("%v: %+v", c.args, o)
		}
	}
}

func TestLaunching(t *testing.T) {
	if !strings.Contains(succeed(t, "--help"), "wishdir sim") || succeed(t, "--version") != "wishdir 1.2.3\n" {
		t.Error("--help or --version")
	}
	o := run(t, t.TempDir(), "--ruleset", "CPM", "--drill", "Gaps", "--config", file(t, "mine.toml", "[mouse]\nm_yaw = true"))
	if o.launch == nil || o.launch.Ruleset != "cpm" || o.launch.Level != "gaps" || !strings.Contains(o.errors, "mine.toml: line 2: mouse.m_yaw") {
		t.Errorf("a faulty config must be told, and not stop the game: %+v", o)
	}
}

func readTrace(t *testing.T, path string) *replay.Trace {
	data, err := os.ReadFile(path)
	must(t, err)
	trace, err := replay.ParseTrace(path, data)
	must(t, err)
	return trace
}

// A pipe has no name to go by, and cannot be read twice.
func TestStandardInputReadsLikeTheFile(t *testing.T) {
	const aReplay, aTrace = "../../game/testdata/format1-gaps.wishdir", traces + "quake/hops_late.json.gz"
	settings, script := file(t, "mine.toml", `ruleset = "cpm"`), file(t, "a.cfg", "sensitivity 2")
	for _, args := range [][]string{
		{"check", aReplay}, {"check", aTrace}, {"check", settings}, {"check", script},
		{"coach", aReplay}, {"coach", aTrace}, {"sim", aTrace}, {"import", script},
	} {
		data, err := os.ReadFile(args[1])
		must(t, err)
		if piped, want := runWith(t, string(data), t.TempDir(), args[0], "-"), succeed(t, args...); piped.out != want || want == "" {
			t.Errorf("%v: from a pipe, %+v", args, piped)
		}
	}
	const level = "[[solid]]\nbox = [-99, -99, 99, 99]"
	if o := runWith(t, level, t.TempDir(), "-"); o.launch == nil || string(o.launch.FileData) != level {
		t.Errorf("playing a piped level: %+v", o)
	}
}
