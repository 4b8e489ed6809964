package levels

import (
	"strings"
	"testing"
)

func TestARoutesShotsAreChecked(t *testing.T) {
	const armed = "solid = [{box = [-99, -99, 99, 99]}]\nstart = {weapons = [\"rocket\"]}\n"
	for leg, want := range map[string]string{
		`how = "grenade"`:             `it needs the grenade launcher: add "grenade" to the weapons of [start]`,
		`how = "run", pitch = 60`:     "it aims a shot, and run fires none",
		`how = "rocket", pitch = 120`: "90",
	} {
		if _, err := Parse("x.toml", []byte(armed+"route = [{to = [[0, 50]], "+leg+"}]"), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", leg, err, want)
		}
	}
}
