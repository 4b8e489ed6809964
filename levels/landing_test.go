package levels

import (
	"strings"
	"testing"
)

func TestALandingIsChecked(t *testing.T) {
	const ruleset, floor = "ruleset = \"quake\"\n", "[[solid]]\nbox = [-99, -99, 99, 999]\n"
	const gate, bounds = "[[gate]]\nbox = [-9, 500, 9, 600]\nwhen = \"landing\"\n", "above = -18\nbelow = 18\n"
	if kind := parseFile(t, ruleset+floor+gate+bounds).Kind; kind != Jump {
		t.Errorf("a level with a landing is of kind %d, want Jump", kind)
	}
	for text, want := range map[string]string{
		floor + gate + bounds:                                                "a landing needs a ruleset",
		ruleset + floor + gate:                                               "a landing needs above and below",
		ruleset + floor + gate + bounds + "min_speed = 400\n":                "asks only that the jump is made",
		ruleset + floor + gate + bounds + "[[gate]]\nbox = [0, 700, 9, 800]": "its level's only gate",
	} {
		_, err := Parse("x.toml", []byte(text), nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, from\n%s", err, want, text)
		}
	}
}
