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
	sizes := map[string]int{"first-steps": 10, "quake": 11, "quakeworld": 9, "quake3": 12, "promode": 16, "tricks": 10}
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
	if len(catalog.Drills()) != 120 {
		t.Errorf("there are %d drills", len(catalog.Drills()))
	}
}

// game/proof shows that each of these drills trains its cause.
func TestEachCauseLeadsToItsDrillInEachRuleset(t *testing.T) {
	const fullBeat = "full-beat full-beat-promode full-beat-cpm"
	// The drills in quake, quakeworld, vq3, promode and cpm. A dash stands where the coach never names the cause.
	table := [CauseCount]string{
		LandingFriction: "- - - - -",
		Rounding:        "- - - - -",
		Triggers:        "- - - - -",
		Shot:            "rocket-up rocket-up-quakeworld rocket-up-vq3 rocket-up-promode rocket-up-cpm",
		Crouch:          "- - - - -",
		Fall:            "- - - - -", // the jump to practise is the level's own
		EdgeFriction:    "edge-band edge-band-quakeworld - - -",
		LandingAim:      "power-hop - - - -",
		LateJump:        "jump-again keep-speed landings landings-promode landings-cpm",
		OnFoot:          "jump-again keep-speed landings landings-promode landings-cpm",
		JumpHeldDown:    "- - let-go let-go-promode let-go-cpm",
		NoKey:           "air-cap build-speed " + fullBeat,
		WeakerKeys:      "- - " + fullBeat,
		ForwardHeld:     "keys-only build-speed - - -",
		Switch:          "switch-sides build-speed " + fullBeat,
		WrongKey:        "one-side build-speed " + fullBeat,
		UnderTurn:       "mouse-only build-speed " + fullBeat,
		OverTurn:        "mouse-only build-speed " + fullBeat,
		Contact:         "doorways doorways-quakeworld q3-doorways q3-doorways-promode q3-doorways-cpm",
		Corner:          "corners-quake corners corners-vq3 corners-promode corners-cpm",
		Slick:           "- - slick-vq3 slick-promode slick-cpm",
		SlowStart:       "circle-jump circle-jump-quakeworld q3-circle-jump q3-circle-jump-promode q3-circle-jump-cpm",
		Water:           "out-of-the-pool out-of-the-pool-quakeworld out-of-the-pool-vq3 out-of-the-pool-promode out-of-the-pool-cpm",
	}
	catalog := builtInCatalog(t)
	for i, ruleset := range movement.Rulesets() {
		named, causesOf := 0, map[*File]int{}
		for cause := range CauseCount {
			row := strings.Fields(table[cause])
			if len(row) != len(movement.Rulesets()) {
				t.Fatalf("the table has no full row for %s", cause)
			}
			got, drill := "-", catalog.DrillFor(cause, ruleset)
			if drill != nil {
				got, named = drill.ID, named+1
				causesOf[drill]++
			}
			if got != row[i] || drill != nil && drill.Ruleset != ruleset {
				t.Errorf("%s in %s leads to %s, want %s", cause, ruleset, got, row[i])
			}
		}
		for drill, causes := range causesOf {
			if 2*causes > named {
				t.Errorf("%d of the %d causes in %s lead to %s", causes, named, ruleset, drill.ID)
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

func TestTricksHasWhatEachRulesetHas(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		want := "rocket-up rocket-far rocket-wall rocket-hops rocket-two grenade-jump rocket-low rocket-final"
		if ruleset.IsQuake3() {
			want = strings.Replace(want, "rocket-low", "plasma-climb plasma-boost rocket-low", 1)
		}
		var ids []string
		for i, level := range builtInCatalog(t).Course("tricks", ruleset) {
			ids = append(ids, strings.TrimSuffix(level.ID, "-"+ruleset.String()))
			if level.Ruleset != ruleset || level.Drill.Order != i+1 || !level.Drill.Steps[0].Instruments.Has(JumpArc) {
				t.Errorf("%s should be drill %d in %s, with the side view", level.ID, i+1, ruleset)
			}
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s has %s, want %s", ruleset, got, want)
		}
	}
}
