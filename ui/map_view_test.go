package ui

import (
	"testing"

	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// belowTheWalkway returns a level on a fresh copy of the sample map.
func belowTheWalkway(t testing.TB) *levels.Level {
	return levelAt(t, maptest.Sample(maptest.BSP29), movement.Quake, levels.Spot{Feet: movement.Vec{X: -100, Y: 860}, Yaw: 90})
}

// levelAt returns free play in ruleset from spot, on a fresh copy of the map that has data.
func levelAt(t testing.TB, data []byte, ruleset movement.Ruleset, spot levels.Spot) *levels.Level {
	m, err := maps.Parse("map", data, nil)
	must(t, err)
	file := levels.MapLevel{
		ID: "test-map", Title: "Test map", Map: levels.MapRef{Name: m.Name, Hash: m.Hash},
		Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{spot},
	}
	parsed, err := levels.Parse("test-map.toml", []byte(file.Text()), nil)
	must(t, err)
	level, err := parsed[0].On(m)
	must(t, err)
	return level
}

func TestPicturesOfAMapsStoreys(t *testing.T) {
	takeTour(t, func(t *tour) {
		t.env.Open.Play(belowTheWalkway(t.t))
		t.settle()
		t.wait(0.3)
		t.checkAtRest("map-storey", "PageUp / PageDown: other storeys")
		t.tap("PageUp", "PageUp", "PageUp")
		t.wait(0.5)
		t.checkAtRest("map-storey-above", "144 above you · PageDown goes back", "+128")
		t.tap("PageDown", "PageDown", "PageDown", "PageDown")
		t.wait(0.5)
		t.checkAtRest("map-storey-below", "48 below you · PageUp goes back")
		t.tap("R")
		t.wait(0.3)
		t.checkAtRest("map-storey-again", "PageUp / PageDown: other storeys")
	})
}

func TestOnlyAFewMapsStaySurveyed(t *testing.T) {
	r := returning(t, "")
	var page []*levels.Level
	for range 8 {
		page = append(page, belowTheWalkway(t))
		if r.env.TerrainSoon(page[len(page)-1]) != nil {
			t.Fatal("a map was surveyed within a frame")
		}
	}
	r.settle()
	for i, level := range page {
		if r.env.TerrainSoon(level) == nil {
			t.Fatalf("picture %d of a page is missing", i+1)
		}
	}
	other := *page[0]
	if r.env.TerrainSoon(&other) == nil {
		t.Error("another level on the same stage has to wait")
	}
	r.wait(3)
	r.env.Terrain(belowTheWalkway(t))
	kept := 0
	for _, level := range page {
		if r.env.TerrainSoon(level) != nil {
			kept++
		}
	}
	if kept != 3 {
		t.Errorf("%d of the page are kept", kept)
	}
}
