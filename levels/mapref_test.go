package levels

import (
	"strings"
	"testing"
)

const (
	mapTable  = "[map]\nname = \"hall\"\nhash = \"00000000000000ab\"\n"
	mapStart  = "[start]\nat = [0, 64]\n"
	quakeMap  = "ruleset = \"quake\"\n" + mapTable
	finishBox = "[[gate]]\nbox = [0, 900, 90, 990]\n"
)

func TestFaultsOfAMapTable(t *testing.T) {
	const top = "ruleset = \"quake\"\n" + mapStart + "[map]\n"
	for text, want := range map[string]string{
		top + "name = \"a\"":                                     "hash is missing",
		top + "hash = \"00000000000000ab\"":                      "name is missing",
		top + "name = \"a\"\nhash = \"xyz\"":                     "line 6: map.hash: must be the 16 digits",
		top + "name = \"a\"\nhash = \"ab\"":                      "line 6: map.hash: must be the 16 digits",
		top + "name = \"a\"\nhash = \"123456789012345678\"":      "must be the 16 digits",
		top + "name = \"a\"\nhash = 12":                          "line 6: map.hash",
		top + "name = \" \"\nhash = \"00000000000000ab\"":        "line 5: map.name",
		mapTable + mapStart:                                      "needs one of that game's rulesets",
		quakeMap:                                                 "start is missing",
		quakeMap + mapStart + floor:                              "has no solids of its own",
		quakeMap + "timed = true\n" + mapStart + finishBox:       "line 5: map.timed: the map's timers take the place of gates",
		quakeMap + "timed = 3\n" + mapStart:                      "line 5: map.timed",
		quakeMap + "nodoors = true\n" + mapStart:                 `did you mean "no_doors"?`,
		"ruleset = [\"quake\", \"cpm\"]\n" + mapTable + mapStart: "a map is for one game",
		quakeMap + mapStart + "[[variant]]\nruleset = \"vq3\"":   "a map is for one game",
		quakeMap + "timed = true\n" + mapStart + "[[variant]]\nruleset = \"quakeworld\"\n[[variant.gate]]\nbox = [0, 0, 9, 9]": "the map's timers take the place of gates",
		"ruleset = \"quake\"\nmap = \"dm3\"\n" + mapStart:                                                                      "line 2: map",
	} {
		if _, err := Parse("test.toml", []byte(text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\ngot %v\nwant %q", text, err, want)
		}
	}
}

func TestAVariantOnAMapMayHaveItsOwnGates(t *testing.T) {
	const variant = "[[variant]]\nruleset = \"quakeworld\"\n[[variant.gate]]\nbox = [0, 0, 9, 9]\nrespawn = { at = [5, 5] }\n"
	if parsed, err := Parse("test.toml", []byte(quakeMap+mapStart+finishBox+variant), nil); err != nil || len(parsed) != 2 {
		t.Error(err)
	}
}
