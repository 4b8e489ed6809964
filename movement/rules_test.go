package movement_test

import (
	"math"
	"strings"
	"testing"

	. "wishdir/movement"
)

func TestTickRate(t *testing.T) {
	for _, c := range []struct {
		ruleset Ruleset
		rate    float64 // 0 for the default
		seconds float64
		tps     int
	}{
		{Quake, 0, 1.0 / 72, 72}, {QuakeWorld, 0, 0.013, 77}, {VQ3, 0, 0.008, 125}, {ProMode, 0, 0.008, 125}, {CPM, 0, 0.008, 125},
		{Quake, 333, 1.0 / 333, 333}, {QuakeWorld, 72, 0.013, 77}, {VQ3, 72, 0.013, 77}, {CPM, 333, 0.003, 333}, {VQ3, 20, 0.05, 20},
	} {
		p := standing(t, c.ruleset)
		if c.rate != 0 {
			p.set(t, TickRate, c.rate)
		}
		if seconds, tps := p.rules.TickSeconds(), p.rules.TicksPerSecond(); seconds != c.seconds || tps != c.tps {
			t.Errorf("%s at %g: %g s and %d TPS, want %g and %d", c.ruleset, c.rate, seconds, tps, c.seconds, c.tps)
		}
	}
}

func TestSetRefusesWhatDoesNotSuit(t *testing.T) {
	for _, c := range []struct {
		ruleset Ruleset
		setting Setting
		value   float64
		want    string
	}{
		{Quake, TickRate, 19, "from 20 to 333"}, {Quake, Gravity, math.NaN(), "not NaN"}, {Quake, Friction, math.Inf(1), "to 1000"},
		{VQ3, Gravity, 800.5, "whole number"}, {QuakeWorld, EdgeFriction, 3, "no setting edge_friction"}, {CPM, RampBoost, 0.5, "from 0 to 1"},
	} {
		rules := c.ruleset.Rules()
		if err := rules.Set(c.setting, c.value); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s %s = %g: got %v, want %q", c.ruleset, c.setting, c.value, err, c.want)
		}
		if rules != c.ruleset.Rules() {
			t.Errorf("%s %s = %g changed the rules", c.ruleset, c.setting, c.value)
		}
	}
}
