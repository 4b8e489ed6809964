package levels

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/maps"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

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
		want := MapLevel{Map: file.Map, Spots: []Spot{spot, spot}, Gravity: 100}
		if diff := cmp.Diff(want, MapLevel{Map: *got.Map, Spots: got.Spots, Gravity: rules.Get(movement.Gravity)}); diff != "" {
			t.Errorf("%q read back (-want +got):\n%s", name, diff)
		}
		if got.Title == "" {
			t.Errorf("%q came back with no title", name)
		}
	}
}

func TestAMapLevelKeepsWithinTheLimitsOfAFile(t *testing.T) {
	file := MapLevel{ID: "a", Title: "A", Map: MapRef{Name: "a"}, Rulesets: []movement.Ruleset{movement.Quake}, Spots: make([]Spot, 200)}
	file.Spots[0] = Spot{Yaw: 1000, Speed: 2 * MaxSpeed}
	spots := parseFile(t, file.Text()).Spots
	if len(spots) != 1+mostSpots {
		t.Errorf("there are %d spots, want %d", len(spots), 1+mostSpots)
	}
	if diff := cmp.Diff(Spot{Name: "Start", Yaw: -80, Speed: MaxSpeed}, spots[0]); diff != "" {
		t.Errorf("the start (-want +got):\n%s", diff)
	}
}
