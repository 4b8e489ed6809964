package maps_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// A visitor plays a stage tick by tick.
type visitor struct {
	movement.State
	t      *testing.T
	stage  *maps.Stage
	rules  movement.Rules
	cmd    movement.Command
	report movement.Report
}

// point returns an entity of class whose other keys are the words of text, as in "wait=2 origin=0,0,8".
func point(class, text string) maptest.Entity {
	keys := map[string]string{"classname": class}
	for word := range strings.FieldsSeq(text) {
		key, value, _ := strings.Cut(word, "=")
		keys[key] = strings.ReplaceAll(value, ",", " ")
	}
	return maptest.Entity{Keys: keys}
}

// slab is [point] with a model that is 128 square round x, and reaches from the floor to height.
func slab(class string, x, height float64, text string) maptest.Entity {
	e := point(class, text)
	e.Model = &maptest.Box{Low: vec(x-64, -64, 0), High: vec(x+64, 64, height)}
	return e
}

// floorWith returns a map of ruleset's game that is a wide floor, with a start at 0, 0 and entities.
func floorWith(t testing.TB, ruleset movement.Ruleset, entities ...maptest.Entity) *maps.Map {
	t.Helper()
	source, format := maptest.Map{Boxes: []maptest.Box{{Low: vec(-4096, -4096, -16), High: vec(4096, 4096, 0)}}}, maptest.BSP29
	if source.Entities = append(entities, point("info_player_start", "origin=0,0,24")); ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	m, err := maps.Parse("floor", source.Bytes(format), nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// visit returns a player who stands at 0, 0 on [floorWith].
func visit(t *testing.T, ruleset movement.Ruleset, entities ...maptest.Entity) *visitor {
	t.Helper()
	return enter(t, floorWith(t, ruleset, entities...), maps.Usual(ruleset))
}

func enter(t *testing.T, m *maps.Map, setup maps.Setup) *visitor {
	t.Helper()
	stage, err := m.Stage(setup)
	if err != nil {
		t.Fatal(err)
	}
	v := &visitor{t: t, stage: stage, rules: setup.Edition.Rules(setup.Ruleset)}
	v.cmd = v.rules.Command(0, 0, 0, false)
	return v.at(0, 0)
}

// at puts the player at rest, at x on the line y = 0, with their feet at height.
func (v *visitor) at(x, height float64) *visitor {
	v.Origin, v.Velocity, v.OnGround = vec(x, 0, height+v.rules.Ruleset().RestHeight()), movement.Vec{}, true
	return v
}

func (v *visitor) tick() *visitor {
	v.Advance(&v.rules, v.stage.World, &v.cmd, &v.report)
	return v
}

func (v *visitor) wait(seconds float64) *visitor {
	for range int(math.Round(seconds / v.cmd.Seconds)) {
		v.tick()
	}
	return v
}

// until returns the seconds that pass before done is true, or +Inf after a minute.
func (v *visitor) until(done func() bool) float64 {
	for ticks := 0.0; ticks*v.cmd.Seconds < 60; ticks++ {
		if done() {
			return ticks * v.cmd.Seconds
		}
		v.tick()
	}
	return math.Inf(1)
}

// touch has the player at x for one tick, and then back at 0, 0.
func (v *visitor) touch(x float64) *visitor { return v.at(x, 0).tick().at(0, 0) }

// seen returns a copy, whose fields a later call in the same expression does not change.
func (v *visitor) seen() visitor { return *v }

// mover returns how the stage's mover with that index stands.
func (v *visitor) mover(index int) movement.MoverState {
	return v.stage.World.MoverIn(&v.State, v.stage.Movers[index].Part)
}

// want compares got with wanted. Numbers may differ by two ticks' seconds.
func (v *visitor) want(what string, got, wanted any) {
	v.t.Helper()
	if diff := cmp.Diff(wanted, got, cmpopts.EquateApprox(0, 2.1*v.cmd.Seconds), cmpopts.EquateEmpty()); diff != "" {
		v.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func inEach(t *testing.T, rulesets []movement.Ruleset, test func(*testing.T, movement.Ruleset)) {
	for _, ruleset := range rulesets {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

var quakes = []movement.Ruleset{movement.Quake, movement.QuakeWorld}
