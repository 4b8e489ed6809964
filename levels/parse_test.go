package levels

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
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
		got := faultsOf(t, text)
		if !strings.HasPrefix(got, "my.toml: ") {
			t.Errorf("%.80q: %q does not begin with the file's name", text, got)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%.80q:\n got %s\nwant %q", text, got, want)
		}
	}
}

// faultsOf returns the error for text, which must have one, as the file my.toml.
func faultsOf(t *testing.T, text string) string {
	t.Helper()
	_, err := Parse("my.toml", []byte(text), nil)
	if err == nil {
		t.Fatalf("%.200q has no fault", text)
	}
	return err.Error()
}

// wantOneFault checks that text has exactly one fault, which contains want.
func wantOneFault(t *testing.T, text, want string) {
	t.Helper()
	if got := faultsOf(t, text); strings.Contains(got, "\n") || !strings.Contains(got, want) {
		t.Errorf("%q:\n got %s\nwant one line with %q", text, got, want)
	}
}

func TestParseEndsAtAnyStop(t *testing.T) {
	text := []byte(quakeLevel + strings.Repeat(floor, 20) + strings.Repeat("[[liquid]]\ndisc = [200, 200, 50]\ntop = 9\n[[spot]]\n", 20) +
		"[[variant]]\nruleset = \"cpm\"\n[[variant.gate]]\nbox = [0, 0, 9, 9]\nrespawn = { at = [5, 5] }")
	total := 0
	if _, err := Parse("my.toml", text, func(float64) error { total++; return nil }); err != nil || total < 60 {
		t.Fatalf("the whole parse made %d reports and returned %v, want one for each solid, liquid and spot, and no error", total, err)
	}
	// Each later step asks once before it gives up: the world, the liquids, the spots, the variant and the end.
	const laterSteps = 5
	for stopAt := 1; stopAt <= total; stopAt++ {
		reports := 0
		files, err := Parse("my.toml", text, func(float64) error {
			if reports++; reports >= stopAt {
				return context.Canceled
			}
			return nil
		})
		if files != nil || !errors.Is(err, context.Canceled) {
			t.Fatalf("stopped at report %d: got %d files and %v, want only the monitor's error", stopAt, len(files), err)
		}
		if reports > stopAt+laterSteps {
			t.Fatalf("stopped at report %d: it carried on to report %d", stopAt, reports)
		}
	}
}

func TestALevelInAnotherEncodingOpensWithANote(t *testing.T) {
	for text, want := range map[string][2]string{
		"title = \"Café\"\n":    {"Café", ""},
		"title = \"Caf\xE9\"\n": {"Caf\uFFFD", "test.toml is not saved as UTF-8, so some of its letters cannot be shown: save it as UTF-8"},
	} {
		file := parseFile(t, text+floor)
		if diff := cmp.Diff(want, [2]string{file.Title, file.Note}); diff != "" {
			t.Errorf("title and note of %q (-want +got):\n%s", text, diff)
		}
	}
}

func TestAMisspeltRulesetIsOneFault(t *testing.T) {
	wantOneFault(t, "ruleset = \"cmp\"\n"+floor+"[[gate]]\nbox = [0, 0, 9, 9]\n[drill]\nidea = \"i\"\ngoal = \"g\"\nmedals = [3, 2, 1]\nmedals_cpm = [4, 2, 1]", "line 1: ruleset")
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

// A level in the first format must be understood in the same way for good.
func TestFormat1(t *testing.T) {
	text, _ := os.ReadFile("testdata/format1.toml")
	want, _ := os.ReadFile("testdata/format1.txt")
	if diff := cmp.Diff(string(want), describe(parse(t, string(text)))); diff != "" {
		t.Errorf("the level as it was understood (-want +got):\n%s", diff)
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
