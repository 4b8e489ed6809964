package scene

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game/config"
	"wishdir/game/control"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain"
)

// A sampleMap is a real map, which is not part of the project.
type sampleMap struct {
	file    string
	ruleset movement.Ruleset
	// busiest is a place to stand that has as many faces round it as any.
	busiest movement.Vec
}

var sampleMaps = []sampleMap{
	{"dm3.bsp", movement.Quake, movement.Vec{X: 412, Y: -284, Z: 32}},
	{"lq1m1.bsp", movement.Quake, movement.Vec{X: -456, Y: -496, Z: 144}},
	{"kaos2.bsp", movement.VQ3, movement.Vec{X: 80, Y: -490.67, Z: -416}},
	{"oa_spirit3.bsp", movement.VQ3, movement.Vec{X: 21.33, Y: 1173.33, Z: -128}},
}

// load returns free play on the map, from its busiest place.
func (s sampleMap) load(b *testing.B) *levels.Level {
	folder := os.Getenv("WISHDIR_MAPS")
	if folder == "" {
		b.Skip("WISHDIR_MAPS names no folder")
	}
	data, err := os.ReadFile(filepath.Join(folder, "files", s.file))
	if err != nil {
		b.Fatal(err)
	}
	m, err := maps.Parse("test", data, nil)
	if err != nil {
		b.Fatal(err)
	}
	file := levels.MapLevel{
		ID: "test", Title: "Test", Map: levels.MapRef{Name: m.Name, Hash: m.Hash},
		Rulesets: []movement.Ruleset{s.ruleset}, Spots: []levels.Spot{{Feet: s.busiest}},
	}
	parsed, err := levels.Parse("test.toml", []byte(file.Text()), nil)
	if err != nil {
		b.Fatal(err)
	}
	level, err := parsed[0].On(m)
	if err != nil {
		b.Fatal(err)
	}
	return level
}

// An operation makes the triangles of a frame with every instrument, and a new forecast. The player
// hops where the map is busiest, with the view as wide as at 700 u/s. While climbing, the cut never rests.
// With a weapon, the shot is foreseen too.
func BenchmarkMapFrame(b *testing.B) {
	for _, sample := range sampleMaps {
		for _, name := range []string{"level", "climbing", "rocket", "grenade"} {
			b.Run(sample.file+"/"+name, func(b *testing.B) {
				level := sample.load(b)
				spot := level.Spots[0]
				if weapon, err := movement.ParseWeapon(name); err == nil {
					spot.Gear.Add(weapon)
				}
				w := walkFrom(level, spot)
				w.Settings.Zoom = 0.5
				for tick := range 150 {
					w.step(control.Keys{Forward: true, Left: true, Jump: tick%2 == 0}, float64(2*tick))
				}
				b.ReportAllocs()
				for frame := 0; b.Loop(); frame++ {
					w.frame = instrument.Frame{Viewpoint: w.frame.Viewpoint} // forgets the forecast
					if name == "climbing" {
						w.RaiseCut = math.Abs(float64(4*(frame%64)-128)) - 64
					}
					w.draw(1.0 / 60)
				}
			})
		}
	}
}

// An operation prepares a map for drawing, or makes the triangles of its picture in a list.
func BenchmarkMapPicture(b *testing.B) {
	for _, sample := range sampleMaps {
		b.Run(sample.file+"/survey", func(b *testing.B) {
			level := sample.load(b)
			for b.Loop() {
				terrain.Survey(level, nil)
			}
		})
		b.Run(sample.file+"/draw", func(b *testing.B) {
			ground, c := terrain.Survey(sample.load(b), nil), paint.Canvas{Theme: paint.ThemeOf(config.Standard)}
			for b.Loop() {
				c.Begin(240, 160, 1)
				ground.Overview(&c, c.Bounds(), nil, nil)
			}
		})
	}
}
