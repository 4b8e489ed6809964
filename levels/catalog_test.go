package levels

import (
	"strings"
	"testing"

	"wishdir/movement"
)

func builtInCatalog(t *testing.T) *Catalog {
	t.Helper()
	catalog, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestBuiltInDrills(t *testing.T) {
	catalog := builtInCatalog(t)
	sizes := map[string]int{"first-steps": 10, "quake": 9, "quakeworld": 7, "quake3": 8, "promode": 11}
	for _, course := range catalog.Courses {
		drills := catalog.Course(course.ID, movement.CPM)
		if len(drills) != sizes[course.ID] {
			t.Errorf("%s has %d drills", course.ID, len(drills))
		}
		for i, level := range drills {
			d := level.Drill
			if d.Order != i+1 {
				t.Errorf("%s has the order %d, want %d", level.ID, d.Order, i+1)
			}
			if isFirst := course.Gentle && i == 0; (d.Foil == Flawless) != isFirst {
				t.Errorf("%s has the foil %s: only the first drill for newcomers has none", level.ID, d.Foil)
			}
			if last := d.Steps[len(d.Steps)-1]; last.Instruments != 0 {
				t.Errorf("%s ends with the instruments %v, want none", level.ID, last.Instruments.Members())
			}
			mostLetters := 80 // one line
			if course.Gentle {
				mostLetters = 140 // two, since a newcomer's card must name every key that passing takes
			}
			for _, step := range d.Steps {
				if letters := len(step.Text); letters == 0 || letters > mostLetters {
					t.Errorf("%s: %q has %d letters, want 1 to %d", level.ID, step.Text, letters, mostLetters)
				}
			}
		}
	}
	if len(catalog.Drills()) != 56 {
		t.Errorf("there are %d drills", len(catalog.Drills()))
	}
	for _, ruleset := range movement.Rulesets() {
		for cause := range CauseCount {
			if cause != LandingFriction && cause != Rounding && cause != Triggers && cause < Corner && catalog.DrillFor(cause, ruleset) == nil {
				t.Errorf("no drill treats %s in %s", cause, ruleset)
			}
		}
	}
}

func TestEveryRulesetHasTheBasics(t *testing.T) {
	catalog := builtInCatalog(t)
	for _, c := range []struct {
		course  string
		ruleset movement.Ruleset
		ids     string
	}{
		{"quake", movement.Quake, "circle-jump"},
		{"quakeworld", movement.QuakeWorld, "circle-jump-quakeworld"},
		{"quake3", movement.VQ3, "q3-circle-jump full-beat half-beat strafe-pads"},
		{"promode", movement.ProMode, "q3-circle-jump-promode full-beat-promode half-beat-promode strafe-pads-promode"},
		{"promode", movement.CPM, "q3-circle-jump-cpm full-beat-cpm half-beat-cpm strafe-pads-cpm"},
	} {
		for id := range strings.FieldsSeq(c.ids) {
			level := find(catalog.Course(c.course, c.ruleset), id)
			if level == nil || level.Ruleset != c.ruleset {
				t.Errorf("the course %s lacks %s in %s", c.course, id, c.ruleset)
				continue
			}
			for _, cause := range level.Drill.Treats {
				if got := catalog.DrillFor(cause, c.ruleset); got != level {
					t.Errorf("%s in %s is treated by %s, want %s", cause, c.ruleset, got.ID, id)
				}
			}
		}
	}
}
