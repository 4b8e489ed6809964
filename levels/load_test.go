package levels

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestPuttingALevelOnItsMap(t *testing.T) {
	hall, err := maps.Parse("hall", maptest.Sample(maptest.IBSP), nil)
	if err != nil {
		t.Fatal(err)
	}
	on := func(ruleset movement.Ruleset, hash uint64, feet movement.Vec, more string) (*File, *Level, error) {
		written := MapLevel{Map: MapRef{Name: "hall", Hash: hash, Timed: more == ""}, Rulesets: []movement.Ruleset{ruleset}, Spots: []Spot{{Feet: feet}}}
		file := parseFile(t, written.Text()+more)
		level, err := file.On(hall)
		return file, level, err
	}
	start := movement.Vec{Y: 64}
	file, level, err := on(movement.CPM, hall.Hash, start, "")
	if err != nil {
		t.Fatal(err)
	}
	if level.File != file {
		t.Error("the level is not of its file")
	}
	if want := (Timers{true, true, 3}); level.Timers != want {
		t.Errorf("its timers are %+v, want %+v", level.Timers, want)
	}
	if !strings.Contains(level.Describe(level.FallZ), `map: "hall"`) {
		t.Errorf("it is described without its map:\n%s", level.Describe(level.FallZ))
	}

	_, err = (&Catalog{}).Load(file, nil)
	missing, _ := errors.AsType[*MissingMap](err)
	if diff := cmp.Diff(&MissingMap{MapRef: *file.Map}, missing); diff != "" {
		t.Fatalf("the error with no maps, %v (-want +got):\n%s", err, diff)
	}
	if !strings.Contains(err.Error(), `"hall"`) {
		t.Errorf("%q does not name the map", err)
	}
	_, _, err = on(movement.CPM, hall.Hash+1, start, "")
	if missing, ok := errors.AsType[*MissingMap](err); !ok || !missing.Different {
		t.Errorf("on another version: %v", err)
	}
	if _, _, err := on(movement.Quake, hall.Hash, start, ""); err == nil {
		t.Error("it loads under the other game's rules")
	}
	if _, _, err := on(movement.CPM, hall.Hash, movement.Vec{X: -384, Y: 1000}, ""); err == nil || !strings.Contains(err.Error(), "inside a solid") {
		t.Errorf("with a start in the stairs: %v", err)
	}
	if _, _, err := on(movement.CPM, hall.Hash, start, finishBox+"respawn = { at = [-352, 520] }"); err == nil || !strings.Contains(err.Error(), "gate 1") {
		t.Errorf("with a respawn in lava: %v", err)
	}
}
