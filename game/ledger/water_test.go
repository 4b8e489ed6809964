package ledger

import (
	"math"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels"
	"wishdir/movement"
)

func TestWetTicksAreTheWatersAlone(t *testing.T) {
	paths, _ := filepath.Glob("../../movement/testdata/water/*/*.json.gz")
	wet := 0
	for _, path := range paths {
		trace := readTrace(t, path)
		var gauge Gauge
		ledger, state := Ledger{Open: Hop{StartSpeed: trace.Start.Velocity.Speed()}}, trace.Start
		for i, cmd := range trace.Commands {
			tick, before := Play(&trace.Rules, trace.World, state, cmd), ledger
			state = tick.After
			ledger.Add(&trace.Rules, &tick)
			gauge.Add(GaugeTerms{}, &tick)
			settled := ledger
			settled.endStay(false)
			if open := &settled.Open; math.Abs(open.StartSpeed+open.Net()-open.EndSpeed) > 1e-9 {
				t.Fatalf("%s, tick %d: the sum does not close: %+v", path, i+1, open)
			}
			if !tick.Wet() {
				continue
			}
			wet++
			if tick.Verdict() != Idle || tick.Report.Swam && gauge.Verdict != Idle {
				t.Fatalf("%s, tick %d: a wet tick is judged", path, i+1)
			}
			// A stay that it ends was dry, and a change of keys may move earlier costs.
			if before.stay.account == (Account{}) && !tick.Report.Jumped && ledger.Open.Lines[levels.Switch] == before.Open.Lines[levels.Switch] {
				want := before.Open.Account
				want.Possible, want.Lines[levels.Water] = ledger.Open.Possible, ledger.Open.Lines[levels.Water]
				if ledger.Open.Account != want {
					t.Fatalf("%s, tick %d: another line than water moved:\n%v\n%v", path, i+1, before.Open.Account, ledger.Open.Account)
				}
			}
		}
	}
	if len(paths) != 25 || wet < 3000 {
		t.Errorf("only %d wet ticks in %d traces", wet, len(paths))
	}
}

func TestHoppingThroughAFordCostsWaterAndNoLateness(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		world, _ := movement.NewWorld([]movement.Solid{slab(-1e5, 1e5, 0)})
		world, err := world.WithPools([]movement.Pool{{Solid: slab(-1e5, 1e5, 16), Liquid: movement.Water}})
		if err != nil {
			t.Fatal(err)
		}
		var ledger Ledger
		rules, stayed := ruleset.Rules(), 0
		state := movement.State{Origin: movement.Vec{Z: ruleset.RestHeight()}, Velocity: movement.Vec{X: 600}, OnGround: true}
		for ledger.Last.Number < 3 {
			if stayed++; !state.OnGround {
				stayed = 0
			}
			tick := Play(&rules, world, state, rules.Command(0, 0, 0, stayed > 2))
			ledger.Add(&rules, &tick)
			state = tick.After
		}
		hop := ledger.Last
		if ruleset == movement.QuakeWorld { // where wading has no effect
			if water, late := hop.Lines[levels.Water], hop.Lines[levels.LateJump]; water != 0 || late <= 0 {
				t.Errorf("%s: water cost %g and the late jump %g, want only the late jump", ruleset, water, late)
			}
			continue
		}
		if water := hop.Lines[levels.Water]; water < 10 {
			t.Errorf("%s: water cost %g, want at least 10", ruleset, water)
		}
		type lateness struct {
			Cost, Seconds float64
			Ticks         int
		}
		if diff := cmp.Diff(lateness{}, lateness{hop.Lines[levels.LateJump], hop.Late, ledger.Landing.Ticks}); diff != "" {
			t.Errorf("%s: lateness (-want +got):\n%s", ruleset, diff)
		}
		if friction := hop.Lines[levels.LandingFriction]; (friction > 0) != ruleset.HopsCostSpeed() {
			t.Errorf("%s: landing friction is %g, and only Quake should have any", ruleset, friction)
		}
		if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-9 {
			t.Errorf("%s: the sum does not close: %+v", ruleset, hop)
		}
	}
}
