package levels

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/levels/textfile"
	"wishdir/movement"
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

func TestEveryKeyOfAMapTableIsInTheFingerprint(t *testing.T) {
	seen := map[uint64]string{}
	for _, text := range []string{quakeMap, quakeMap + "timed = true\n", quakeMap + "no_doors = true\n", strings.Replace(quakeMap, "ab", "ac", 1)} {
		level := parseFile(t, text+mapStart)
		if other, taken := seen[level.Fingerprint()]; taken || (level.Kind == Timed) != level.Map.Timed || level.Ready() != nil {
			t.Errorf("%q, beside %q", text, other)
		}
		seen[level.Fingerprint()] = text
	}
	if renamed := parseFile(t, strings.Replace(quakeMap, "hall", "HALL_final", 1)+mapStart); seen[renamed.Fingerprint()] != quakeMap {
		t.Error("a map's name is in it")
	}
}

func TestAMapLevelReadsBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, name := range []string{
		"dm3", `say "hi"`, `C:\maps\..\x`, "two\nlines\t[map]", "\x00\x07\x1b\x7f", "bad \xff\xfe bytes", "é ß 地図 🙂", "no\u00a0break\u00adsoft\u200bzero\u202eback\u2028",
		"\U000e0001\U0010ffff", "^1red^7 {jump} %s # '''", "  ", "", strings.Repeat("é", 300), strings.Repeat("a", 23) + " b",
	} {
		spot := Spot{Name: name, Yaw: 360*random.Float64() - 180, Speed: 900 * random.Float64(), Airborne: true}
		spot.Feet = movement.Vec{X: 4096 * random.NormFloat64(), Y: 1e-9 * random.Float64(), Z: math.Copysign(0, -1)}
		file := MapLevel{
			ID: name, Title: name, Map: MapRef{Name: name, Hash: random.Uint64() >> random.IntN(64), NoDoors: true, Timed: true},
			Rulesets: []movement.Ruleset{movement.VQ3, movement.CPM}, Gravity: 100, Spots: []Spot{spot, spot},
		}
		parsed, err := Parse("odd.toml", []byte(file.Text()), nil)
		if err != nil || len(parsed) != 2 {
			t.Errorf("%q: %v", name, err)
			continue
		}
		got, rules := parsed[1], parsed[1].Rules(movement.CPM.Rules())
		if plain := strings.Join(strings.Fields(textfile.Plain(name, maps.LongestName)), " "); plain != "" && got.Map.Name != plain {
			t.Errorf("%q came back as %q", name, got.Map.Name)
		}
		spot.Name, file.Map.Name = got.Spots[1].Name, got.Map.Name
		if *got.Map != file.Map || got.Spots[0] != spot || got.Spots[1] != spot || rules.Get(movement.Gravity) != 100 || got.Title == "" {
			t.Errorf("%q came back as %+v with %+v", name, got.Map, got.Spots)
		}
	}
}

func TestAMapLevelKeepsWithinTheLimitsOfAFile(t *testing.T) {
	file := MapLevel{ID: "a", Title: "A", Map: MapRef{Name: "a"}, Rulesets: []movement.Ruleset{movement.Quake}, Spots: make([]Spot, 200)}
	file.Spots[0] = Spot{Yaw: 1000, Speed: 2 * MaxSpeed}
	if level := parseFile(t, file.Text()); len(level.Spots) != 1+mostSpots || level.Spots[0].Speed != MaxSpeed || level.Spots[0].Yaw != -80 {
		t.Errorf("%d spots, from %+v", len(level.Spots), level.Spots[0])
	}
}

func TestPuttingALevelOnItsMap(t *testing.T) {
	hall, err := maps.Parse("hall", maptest.Sample(maptest.IBSP), nil)
	if err != nil {
		t.Fatal(err)
	}
	on := func(ruleset movement.Ruleset, hash uint64, feet movement.Vec, more string) (*File, *Level, error) {
		file := MapLevel{Map: MapRef{Name: "hall", Hash: hash, Timed: more == ""}, Rulesets: []movement.Ruleset{ruleset}, Spots: []Spot{{Feet: feet}}}
		level := parseFile(t, file.Text()+more)
		placed, err := level.On(hall)
		return level, placed, err
	}
	start := movement.Vec{Y: 64}
	level, placed, err := on(movement.CPM, hall.Hash, start, "")
	if err != nil {
		t.Fatal(err)
	}
	if placed.File != level {
		t.Error("the level is not of its file")
	}
	if want := (Timers{true, true, 3}); placed.Timers != want {
		t.Errorf("its timers are %+v, want %+v", placed.Timers, want)
	}
	if !strings.Contains(placed.Describe(placed.FallZ), `map: "hall"`) {
		t.Errorf("it is described without its map:\n%s", placed.Describe(placed.FallZ))
	}

	_, err = (&Catalog{}).Load(level, nil)
	if missing, ok := errors.AsType[*MissingMap](err); !ok || missing.Different || !strings.Contains(err.Error(), `"hall"`) {
		t.Errorf("with no maps: %v", err)
	}
	_, _, err = on(movement.CPM, hall.Hash+1, start, "")
	if missing, ok := errors.AsType[*MissingMap](err); !ok || !missing.Different {
		t.Errorf("on another version: %v", err)
	}
	if _, _, err := on(movement.Quake, hall.Hash, start, ""); err == nil {
		t.Error("it is placed under the other game's rules")
	}
	if _, _, err := on(movement.CPM, hall.Hash, movement.Vec{X: -384, Y: 1000}, ""); err == nil || !strings.Contains(err.Error(), "inside a solid") {
		t.Errorf("with a start in the stairs: %v", err)
	}
	if _, _, err := on(movement.CPM, hall.Hash, start, finishBox+"respawn = { at = [-352, 520] }"); err == nil || !strings.Contains(err.Error(), "gate 1") {
		t.Errorf("with a respawn in lava: %v", err)
	}
}
