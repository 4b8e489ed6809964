package levels

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/movement"
)

const (
	quakeLevel = "ruleset = \"quake\"\nabout = \"a\"\n" + floor + "[[gate]]\nbox = [0, 0, 9, 9]\n[[route]]\nto = [[1, 1]]\n"
	quakeDrill = quakeLevel + "[drill]\nidea = \"i\"\ngoal = \"g\"\nquote = \"q\"\nmedals = [3, 2, 1]\n"
	cpmVariant = "[[variant]]\nruleset = \"cpm\"\nmedals = [6, 5, 4]\n"
)

func parseAll(t *testing.T, text string) (parsed []*File, ids []string) {
	t.Helper()
	parsed, err := Parse("my.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range parsed {
		ids = append(ids, level.ID)
	}
	return parsed, ids
}

func TestAVariantLeavesTheOtherLevelsAsTheyWere(t *testing.T) {
	const variant = cpmVariant + "about = \"b\"\nidea = \"j\"\n[[variant.gate]]\nbox = [9, 9, 20, 20]\n[[variant.route]]\nto = [[2, 2]]\n[physics.cpm]\ngravity = 100"
	summary := func(f *File) string {
		return fmt.Sprintf("%sfingerprint %x, identity %x", f.Describe(f.FallZ), f.Fingerprint(), f.Identity())
	}
	for ruleset, want := range map[string][]string{
		`"quake"`:          {"my", "my-cpm"},
		`["vq3", "quake"]`: {"my-quake", "my-vq3", "my-cpm"},
	} {
		text := strings.Replace(quakeDrill, `"quake"`, ruleset, 1)
		before, _ := parseAll(t, text)
		after, ids := parseAll(t, text+variant)
		if !slices.Equal(ids, want) {
			t.Fatalf("the IDs are %v, want %v", ids, want)
		}
		for i, old := range before {
			if diff := cmp.Diff(summary(old), summary(after[i])); diff != "" {
				t.Errorf("%s (-without +with the variant):\n%s", old.ID, diff)
			}
		}
	}
}

func TestAVariantReplacesWhatItGivesAndSharesTheRest(t *testing.T) {
	parsed, ids := parseAll(t, quakeDrill+`
[[variant]]
ruleset = ["cpm", "promode"]
about = "b"
course = "c"
order = 2
idea = "j"
quote = ""
medals = [6, 5, 4]
medals_cpm = [9, 8, 7]
[[variant.gate]]
box = [9, 9, 20, 20]
label = "Own"
[[variant.route]]
to = [[2, 2]]
[[variant]]
ruleset = "vq3"
medals = [30, 20, 10]`)
	if !slices.Equal(ids, []string{"my", "my-promode", "my-cpm", "my-vq3"}) {
		t.Fatal(ids)
	}
	type seen struct {
		ruleset                                movement.Ruleset
		about, course, idea, goal, quote, gate string
		order, gates, legs                     int
		routeX                                 float64
		marks                                  [3]float64
	}
	for i, want := range []seen{
		{movement.ProMode, "b", "c", "j", "g", "", "Own", 2, 1, 1, 2, [3]float64{6, 5, 4}},
		{movement.CPM, "b", "c", "j", "g", "", "Own", 2, 1, 1, 2, [3]float64{9, 8, 7}},
		{movement.VQ3, "a", "", "i", "g", "q", "", 0, 1, 1, 1, [3]float64{30, 20, 10}},
	} {
		l, d := parsed[i+1], parsed[i+1].Drill
		got := seen{l.Ruleset, l.About, d.Course, d.Idea, d.Goal, d.Quote, l.Gates[0].Label, d.Order, len(l.Gates), len(l.Route), l.Route[0].To.X, d.Marks}
		if got != want || !l.FixedRuleset {
			t.Errorf("%s: got %+v, want %+v", l.ID, got, want)
		}
	}
	if plain, ids := parseAll(t, quakeLevel+"[[variant]]\nruleset = \"cpm\""); ids[1] != "my-cpm" || plain[1].Drill != nil {
		t.Errorf("without a drill: %v, %+v", ids, plain[1].Drill)
	}
}

func TestAVariantsFaultIsToldOnce(t *testing.T) {
	for text, want := range map[string]string{
		floor + "[[variant]]\nruleset = \"cpm\"":                               "line 3: variant: a variant adds to the level's own ruleset",
		strings.Replace(quakeDrill, "ruleset = \"quake\"", "", 1) + cpmVariant: "a variant adds to the level's own ruleset",
		quakeLevel + "[variant]\nruleset = \"cpm\"":                            "each written [[variant]]",
		quakeLevel + "[[variant]]":                                             "line 9: variant[1]: a variant needs a ruleset",
		quakeLevel + "[[variant]]\nruleset = []":                               "a variant needs a ruleset",
		quakeLevel + "[[variant]]\nruleset = \"cmp\"":                          `line 10: variant[1].ruleset: "cmp" is not allowed`,
		quakeLevel + "[[variant]]\nruleset = \"quake\"":                        "has a level for quake already",
		quakeLevel + cpmVariant:                                                "line 11: variant[1].medals: it is part of a drill",
		quakeDrill + cpmVariant + cpmVariant:                                   "variant[2].ruleset: the file has a level for cpm already",
		quakeDrill + "[[variant]]\nruleset = \"cpm\"":                          "variant[1]: medals is missing",
		quakeDrill + "medals_cpm = [3, 2, 1]\n" + cpmVariant:                   "line 14: drill.medals_cpm: the medals for cpm belong in its [[variant]]",
		quakeDrill + cpmVariant + "medals_cpm = [1, 2, 3]":                     "each a better time than the one before",
		quakeDrill + cpmVariant + "idea = \"{jmup}\"":                          `did you mean "jump"?`,
		quakeDrill + cpmVariant + "time_limit = 9":                             "variant[1].time_limit: unknown key; it belongs under [drill]",
		quakeDrill + cpmVariant + "gate = []":                                  "variant[1].gate: a drill needs at least one",

		quakeDrill + cpmVariant + "[[variant.gate]]\nbox = [0, 0, 9, 9]\nrespawn = { at = [900, 0] }": "line 19: variant[1].gate[1].respawn: there is no floor under [900, 0]",
	} {
		wantOneFault(t, text, want)
	}
}
