package levels

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/movement"
)

func TestATimeToBeatHasATimeForEachGate(t *testing.T) {
	gate := BoxGate{High: movement.Vec{X: 64, Y: 64, Z: 64}}
	file := MapLevel{ID: "a", Map: MapRef{Name: "a"}, Rulesets: []movement.Ruleset{movement.Quake}, Spots: make([]Spot, 1), Gates: []BoxGate{gate, gate}}
	without := parseFile(t, file.Text())
	file.ToBeat = &ToBeat{"a \"name\"", []float64{1.25, 3}, "a lift"}
	with := parseFile(t, file.Text())
	if diff := cmp.Diff(file.ToBeat, with.ToBeat); diff != "" {
		t.Errorf("read back (-want +got):\n%s", diff)
	}
	if with.Identity() != without.Identity() || without.ToBeat != nil {
		t.Errorf("without it the identity is %x for %x, and the time to beat %v", without.Identity(), with.Identity(), without.ToBeat)
	}
	for want, times := range map[string][]float64{"a list of 2 numbers": {3}, "in order": {3, 1}, "above 0": {0, 1}} {
		file.ToBeat.Times = times
		if _, err := Parse("a.toml", []byte(file.Text()), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want %q", times, err, want)
		}
	}
}
