package levels

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"wishdir/movement"
)

const floor = "[[solid]]\nbox = [-500, -500, 500, 500]\n"

func parse(t *testing.T, text string) *Level {
	t.Helper()
	return parseFile(t, text).Ready()
}

func parseFile(t *testing.T, text string) *File {
	t.Helper()
	parsed, err := Parse("test.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return parsed[0]
}

func builtInCatalog(t *testing.T) *Catalog {
	t.Helper()
	catalog, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestFaultsSayWhatAndWhere(t *testing.T) {
	const drill = "ruleset = \"quake\"\n" + floor + "[[gate]]\nbox = [0, 0, 9, 9]\n[drill]\nidea = \"i\"\ngoal = \"g\"\n"
	for text, want := range map[string]string{
		"":                    "solid is missing",
		"format = 2":          "from a newer wishdir",
		floor + "slik = true": `line 3: solid[1].slik: unknown key; did you mean "slick"?`,
		floor + "[[solid]]\noutline = [[0, 0], [90, 0], [9, 9], [0, 90]]": "line 3: solid[2]: the outline is concave at [9 9]",
		floor + "[[solid]]\nbox = [-50, -50, 50, 50]\ntop = 99\n[start]":  "line 6: start: a player at [0, 0] with feet at z = 0 is inside a solid",
		floor + "[start]\nat = [900, 0]":                                  "there is no floor under [900, 0]",
		floor + "top = inf":                                               "not +Inf",
		floor + "disc = [0, 0, 50]":                                       "exactly one of",
		"ruleset = \"vq3\"\n" + floor + "[physics]\nstop_speed = 1":       "line 5: physics.stop_speed: vq3 has no such setting: it is only for quake, quakeworld",
		floor + "[physics.quake]\nair_control = 1":                        "quake has no such setting: it is only for promode, cpm",
		floor + "[[solids]]\nbox = [0, 0, 9, 9]":                          "line 3: solids: unknown key",
		floor + "[[step]]\ntitle = \"s\"":                                 "line 3: step: steps are part of a drill",
		floor + "top = 99":                                                "or raise z, in a [start] table",
		floor + "[[solid]]\npath = [[0, 0], [0, 300], [9, 0]]":            "line 4: solid[2].path: it turns too sharply",
		drill + "score = \"gates\"\nmedals = [1, 2, 3]":                   "gold needs 3 gates, and the level can score only 1",
		drill + "medals = [2, 1, 0]":                                      "nobody can finish in 0 s",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":                             "not a text file",
		floor + "[physics.cpm]\ngravity = 1.5":                            "whole number",
		floor + "[[gate]]\nbox = [0, 0, 9, 9]\noptional = true":           "line 5: gate[1].optional: the last gate is the finish",
		floor + "[[gate]]\nbox = [0, 0, 9, 9]\nhint = \"{jmup}\"":         `did you mean "jump"?`,
		drill + "medals = [1, 2, 3]":                                      "each a better time than the one before",
		drill + "medals = [3, 2, 1]\n[[step]]\ntitle = \"s\"\npace = 0.5": "no step can earn a medal",
		strings.Repeat("#", MaxFileBytes+1):                               "the limit is 1 MiB",
	} {
		if _, err := Parse("my.toml", []byte(text), nil); err == nil || !strings.HasPrefix(err.Error(), "my.toml: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %q", text, err, want)
		}
	}
}

func TestAMisspeltRulesetIsOneFault(t *testing.T) {
	_, err := Parse("my.toml", []byte("ruleset = \"cmp\"\n"+floor+"[[gate]]\nbox = [0, 0, 9, 9]\n[drill]\nidea = \"i\"\ngoal = \"g\"\nmedals = [3, 2, 1]\nmedals_cpm = [4, 2, 1]"), nil)
	if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "line 1: ruleset") {
		t.Error(err)
	}
}

func TestWaysOfWritingTheSameLevel(t *testing.T) {
	want := describe(parse(t, "ruleset = \"cpm\"\n[[solid]]\nbox = [-90, -90, 90, 90]\nslope = [0.1, 0]"))
	for _, text := range []string{
		"Ruleset = \"CPM\"\r\n[[SOLID]]\r\nBox = [90, 90, -90, -90]\r\nSlope = [0.1, 0.0]",
		"ruleset = [\"cpm\"]\n[[solid]]\noutline = [[-90, -90], [-90, 90], [90, 90], [90, -90]]\nslope = [0.1, 0]",
		"ruleset = \"cpm\"\nsolid = [{outline = [[-90, -90], [90, -90], [90, 90], [-90, 90], [-90, -90]], slope = [0.1, 0]}]",
	} {
		if got := describe(parse(t, text)); got != want {
			t.Errorf("%q:\n%s\nwant:\n%s", text, got, want)
		}
	}
}

func TestFingerprintFollowsPlayAndNotWords(t *testing.T) {
	plain := parse(t, floor).Fingerprint()
	if parse(t, "title = \"New\"\n"+floor+"[[route]]\nto = [[1, 1]]").Fingerprint() != plain {
		t.Error("words or a route changed the fingerprint")
	}
	if parse(t, floor+"top = -1").Fingerprint() == plain {
		t.Error("a lower floor kept the fingerprint")
	}
}

func TestPhysicsLayers(t *testing.T) {
	own := movement.QuakeWorld.Rules()
	if err := own.Set(movement.Friction, 1); err != nil {
		t.Fatal(err)
	}
	level := parse(t, floor+"[physics]\ngravity = 100\n[physics.quakeworld]\ngravity = 200")
	rules, quake := level.Rules(own), level.Rules(movement.Quake.Rules())
	if rules.Get(movement.Gravity) != 200 || rules.Get(movement.Friction) != 1 || quake.Get(movement.Gravity) != 100 {
		t.Errorf("got %v and %v", rules, quake)
	}
	for _, drill := range builtInCatalog(t).Drills() {
		if rules := drill.Rules(own); rules.Get(movement.Friction) == 1 || rules.On(movement.FixDudJump) != (drill.Ruleset == movement.QuakeWorld) {
			t.Errorf("%s plays under %v", drill.ID, rules)
		}
	}
}

func TestEveryRetiredFileIsAnEarlierVersion(t *testing.T) {
	names, err := fs.Glob(retiredFiles, "retired/*/*.toml")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	for _, name := range names {
		data, _ := retiredFiles.ReadFile(name)
		parsed, err := Parse(name, data, nil)
		if err != nil {
			t.Fatal(err)
		}
		now, err := builtInCatalog(t).Find(parsed[0].ID)
		if err != nil || now.Identity() == parsed[0].Identity() || now.IsRetired() || !Retired(now.ID)[0].IsRetired() {
			t.Errorf("%s: %v, or it plays as today's does", name, err)
		}
	}
}

func TestBuiltInDrills(t *testing.T) {
	catalog := builtInCatalog(t)
	sizes := map[string]int{"first-steps": 10, "quake": 9, "quakeworld": 7, "quake3": 8, "promode": 11}
	for _, course := range catalog.Courses {
		drills := catalog.Course(course.ID, movement.CPM)
		if len(drills) != sizes[course.ID] {
			t.Errorf("%s has %d drills", course.ID, len(drills))
		}
		for i, level := range drills {
			d := level.Drill
			if d.Order != i+1 || (d.Foil == Flawless) != (course.Gentle && i == 0) || d.Steps[len(d.Steps)-1].Instruments != 0 {
				t.Errorf("%s: order %d, foil %s, and it must end without instruments", level.ID, d.Order, d.Foil)
			}
			for _, step := range d.Steps {
				if letters := len(step.Text); letters == 0 || letters > 80 {
					t.Errorf("%s: %q is not an instruction of one line", level.ID, step.Text)
				}
			}
		}
	}
	if len(catalog.Drills()) != 56 {
		t.Errorf("there are %d drills", len(catalog.Drills()))
	}
	for _, ruleset := range movement.Rulesets() {
		for cause := range CauseCount {
			if cause != LandingFriction && cause != Rounding && cause != Triggers && catalog.Treating(cause, ruleset) == nil {
				t.Errorf("no drill treats %s in %s", cause, ruleset)
			}
		}
	}
}

// A level in the first format must be understood in the same way for good.
func TestFormat1(t *testing.T) {
	text, _ := os.ReadFile("testdata/format1.toml")
	want, _ := os.ReadFile("testdata/format1.txt")
	if got := describe(parse(t, string(text))); got != string(want) {
		t.Errorf("got:\n%s", got)
	}
}

func FuzzParse(f *testing.F) {
	text, _ := os.ReadFile("testdata/format1.toml")
	f.Add(text)
	f.Add([]byte(floor))
	f.Fuzz(func(t *testing.T, data []byte) {
		parsed, err := Parse("fuzz.toml", data, nil)
		if (err == nil) == (len(parsed) == 0) {
			t.Fatalf("%d levels, and %v", len(parsed), err)
		}
		for _, level := range parsed {
			if start := level.Ready().Spawn(level.Ruleset, level.Spots[0]); level.Ready().World.Blocked(level.Ruleset, start.Origin) {
				t.Errorf("the start is inside a solid: %s", level.Describe(level.FallZ))
			}
		}
	})
}

func describe(level *Level) string { return level.Describe(level.FallZ) }
