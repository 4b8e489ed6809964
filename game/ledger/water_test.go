package ledger

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

func TestWetTicksAreTheWatersAlone(t *testing.T) {
	paths, _ := filepath.Glob("../../movement/testdata/water/*/*.json.gz")
	wet := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		trace, err := replay.ParseTrace(path, data)
		if err != nil {
			t.Fatal(err)
		}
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
			if hop.Lines[levels.Water] != 0 || hop.Lines[levels.LateJump] <= 0 {
				t.Errorf("%s: %+v", ruleset, hop)
			}
			continue
		}
		if hop.Lines[levels.Water] < 10 || hop.Lines[levels.LateJump] != 0 || hop.Late != 0 || ledger.Landing.Ticks != 0 ||
			(hop.Lines[levels.LandingFriction] > 0) != ruleset.HopsCostSpeed() || math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-9 {
			t.Errorf("%s: %+v", ruleset, hop)
		}
	}
}
