package gametest

import (
	"testing"

	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// oneMap is a source of maps that has only one.
type oneMap struct{ *maps.Map }

func (m oneMap) FindMap(ref levels.MapRef, _ slow.Monitor) (*maps.Map, error) {
	if ref.Hash != m.Hash {
		return nil, &levels.MissingMap{MapRef: ref}
	}
	return m.Map, nil
}

// OnHall returns a level in ruleset on maptest's hall, and a catalog that has the map and the
// level. timed has the map's clock run, more is added to the level's file, and changes are made to
// the map.
func OnHall(t testing.TB, ruleset movement.Ruleset, timed bool, more string, changes ...func(*maptest.Map)) (*levels.Level, *levels.Catalog) {
	t.Helper()
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	hall := maptest.Hall(format)
	for _, change := range changes {
		change(&hall)
	}
	m, err := maps.Parse("hall", hall.Bytes(format), nil)
	Must(t, err)
	file := levels.MapLevel{
		ID: "hall", Title: "Hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash, Timed: timed},
		Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{HallStart},
	}
	catalog := &levels.Catalog{Maps: oneMap{m}}
	parsed, err := levels.Parse("hall.toml", []byte(file.Text()+more), nil)
	Must(t, err)
	catalog.SetOwn(parsed)
	level, err := catalog.Load(parsed[0], nil)
	Must(t, err)
	return level, catalog
}

// Places in maptest's hall.
var (
	HallStart      = levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64}, Yaw: 90}
	BeforeTeleport = levels.Spot{Name: "Teleporter", Feet: movement.Vec{X: 416, Y: 1160}, Yaw: 90}
	BeforePad      = levels.Spot{Name: "Pad", Feet: movement.Vec{X: -416, Y: 1440}, Yaw: -90}
	BeforeLava     = levels.Spot{Name: "Lava", Feet: movement.Vec{X: -352, Y: 300}, Yaw: 90}

	Forward = control.Keys{Forward: true}
)
