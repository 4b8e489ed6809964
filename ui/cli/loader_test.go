package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

type contents = map[string][]byte

func folderOf(t *testing.T, files contents) string {
	folder := t.TempDir()
	for name, data := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, data, 0o644))
	}
	return folder
}

// fallOn is a trace that drops the player on the floor of the map name.
func fallOn(name, ruleset string) []byte {
	inputs := strings.Repeat("[0.01,0,0,90,0],", 60)
	return fmt.Appendf(nil, `{"ruleset":%q,"map":%q,"start":{"origin":[0,64,60]},"inputs":[%s[0.01,0,0,90,0]]}`, ruleset, name, inputs)
}

func landed(o outcome) bool { return o.status == 0 && strings.HasSuffix(o.out, ",1\n") }

func keptAs(name string, data []byte) string {
	return fmt.Sprintf("maps/%s-%016x.bsp", name, maps.HashOf(data))
}

func TestSimFindsTheMap(t *testing.T) {
	hall, quake3 := maptest.Sample(maptest.BSP29), maptest.Sample(maptest.IBSP)
	for name, files := range map[string]contents{
		"loose":                      {"My Hall.bsp": hall},
		"in another case":            {"MY HALL.BSP": hall},
		"in a game's folder":         {"Maps/my hall.bsp": hall},
		"in a pak":                   {"PAK0.PAK": maptest.Pak(contents{"maps/my hall.bsp": hall, "maps/other.bsp": quake3})},
		"in a pk3":                   {"z.pk3": maptest.Pk3(contents{"MAPS/MY hall.BSP": hall})},
		"as the game keeps it":       {keptAs("my_hall", hall): hall},
		"past a damaged archive":     {"a.pak": maptest.Pak(contents{"maps/my hall.bsp": hall}), "z.pk3": []byte("PK\x03\x04")},
		"past the other game's map":  {"My Hall.bsp": quake3, "a.pak": maptest.Pak(contents{"maps/my hall.bsp": hall})},
		"past a folder of that name": {"My Hall.bsp/x": nil, "a.pak": maptest.Pak(contents{"maps/my hall.bsp": hall})},
	} {
		files["trace.json"] = fallOn("My Hall.bsp", "quake")
		folder, apart := folderOf(t, files), file(t, "trace.json", string(files["trace.json"]))
		for how, o := range map[string]outcome{
			"--maps":          run(t, t.TempDir(), "sim", "--maps", folder, apart),
			"beside":          run(t, t.TempDir(), "sim", filepath.Join(folder, "trace.json")),
			"the data folder": run(t, folder, "sim", apart),
			"a pipe":          runWith(t, string(files["trace.json"]), folder, "sim", "-"),
		} {
			if !landed(o) {
				t.Errorf("%s, by %s: status %d, %s", name, how, o.status, o.errors)
			}
		}
	}
}

func TestSimPrefersTheLatestKeptMap(t *testing.T) {
	hall, empty := maptest.Sample(maptest.BSP29), maptest.Hall(maptest.BSP29)
	empty.Boxes = empty.Boxes[:1]
	old := empty.Bytes(maptest.BSP29)
	data := folderOf(t, contents{keptAs("hall", hall): hall, keptAs("hall", old): old})
	trace := file(t, "trace.json", string(fallOn("hall.bsp", "quake")))
	for age, want := range map[time.Duration]bool{-time.Hour: true, time.Hour: false} {
		must(t, os.Chtimes(filepath.Join(data, keptAs("hall", old)), time.Time{}, time.Now().Add(age)))
		if o := run(t, data, "sim", trace); o.status != 0 || landed(o) != want {
			t.Errorf("with the empty map at %v: status %d, %s", age, o.status, o.errors)
		}
	}
}

func TestATraceHasItsMapsGravityUnlessItSetsOne(t *testing.T) {
	light := maptest.Hall(maptest.IBSP)
	light.World["gravity"] = "100"
	folder := folderOf(t, contents{"light.bsp": light.Bytes(maptest.IBSP), "e1m8.bsp": maptest.Sample(maptest.BSP29)})
	for name, ruleset := range map[string]string{"light.bsp": "vq3", "e1m8.bsp": "quake"} {
		for settings, lands := range map[string]bool{"{": false, `{"settings":{"gravity":800},`: true} {
			o := runWith(t, settings+string(fallOn(name, ruleset)[1:]), folder, "sim", "-")
			if o.status != 0 || landed(o) != lands {
				t.Errorf("%s with %s: status %d, %s", name, settings, o.status, o.errors)
			}
		}
	}
}

func TestSimSaysWhichMapIsNeeded(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	root := folderOf(t, contents{"outside.bsp": hall, "in/hall.bsp": hall, "in/cut.bsp": hall[:500], "in/" + keptAs("outside", hall): hall})
	in := filepath.Join(root, "in")
	for _, c := range []struct{ name, ruleset, folder, want string }{
		{"dm3.bsp", "quake", in, `needs the map "dm3.bsp", which was not found in ` + in},
		{"../outside.bsp", "quake", in, `needs the map "../outside.bsp"`},
		{filepath.Join(root, "outside.bsp"), "quake", in, "needs the map"},
		{"*.bsp", "quake", in, "needs the map"},
		{"cut.bsp", "quake", in, "cut.bsp: "},
		{"hall.bsp", "cpm", in, "hall.bsp: "},
		{"hall.bsp", "quake", filepath.Join(root, "nowhere"), "nowhere is not a folder"},
	} {
		o := run(t, root, "sim", "--maps", c.folder, file(t, "t.json", string(fallOn(c.name, c.ruleset))))
		o.ends(t, c, 1, c.want)
		if o.out != "" {
			t.Errorf("%v: it printed %q, want nothing", c, o.out)
		}
	}
}

func TestFilesThatNameAMap(t *testing.T) {
	hall := maptest.Sample(maptest.IBSP)
	text := (&levels.MapLevel{
		ID: "hall", Title: "Hall", Map: levels.MapRef{Name: "hall", Hash: maps.HashOf(hall), Timed: true},
		Rulesets: []movement.Ruleset{movement.VQ3}, Spots: []levels.Spot{{Feet: movement.Vec{Y: 64}, Yaw: 90}},
	}).Text()
	parsed, err := levels.Parse("hall.toml", []byte(text), nil)
	must(t, err)
	m, err := maps.Parse("hall", hall, nil)
	must(t, err)
	level, err := parsed[0].On(m)
	must(t, err)
	session := game.NewSession(level, game.TermsOf(level, level.Standard(movement.VQ3)))
	for range 200 {
		session.Tick(control.Moves{Forward: 127}, control.Keys{}, 90)
	}
	files := folderOf(t, contents{"hall.toml": []byte(text), "run.wishdir": session.Attempt().Recording(time.Now()).Marshal(), "trace.json": fallOn("hall.bsp", "vq3")})
	other := append(bytes.Clone(hall), 0)
	for _, c := range [][2]string{{"check", "hall.toml"}, {"check", "run.wishdir"}, {"coach", "run.wishdir"}, {"check", "trace.json"}, {"coach", "trace.json"}} {
		try := func(data contents) outcome { return run(t, folderOf(t, data), c[0], filepath.Join(files, c[1])) }
		for _, data := range []contents{{keptAs("hall", hall): hall}, {"a.pk3": maptest.Pk3(contents{"maps/Hall.bsp": hall})}} {
			if o := try(data); o.status != 0 || o.out == "" {
				t.Errorf("%v: %+v", c, o)
			}
		}
		try(nil).ends(t, fmt.Sprint(c, ", with no map"), 1, `needs the map "hall`, "--maps")
		if c[1] == "trace.json" {
			continue // it has no hash
		}
		if o := try(contents{"hall.bsp": other}); o.status != 1 || !strings.Contains(o.errors, fmt.Sprintf(`another version of the map "hall" (hash %016x)`, m.Hash)) {
			t.Errorf("%v, with another version: %+v", c, o)
		}
		if o := try(contents{"hall.bsp": other, "renamed.bsp": hall}); o.status != 0 {
			t.Errorf("%v, with the map renamed: %+v", c, o)
		}
		if o := run(t, t.TempDir(), filepath.Join(files, c[1])); o.launch == nil {
			t.Errorf("%v did not reach the game, where its map can be dropped: %+v", c, o)
		}
	}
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
