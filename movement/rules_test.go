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

func TestClientCommands(t *testing.T) {
	for _, c := range []struct {
		ruleset    Ruleset
		move, want float64
	}{
		{Quake, 350.9, 350}, {Quake, -350.9, -350}, {Quake, 800, 800},
		{QuakeWorld, 350, 348}, {QuakeWorld, -350, -352}, {QuakeWorld, 700, 508}, {QuakeWorld, -800, -508},
		{VQ3, 400, 127}, {CPM, -400, -127}, {ProMode, WalkMove, 64},
	} {
		rules := c.ruleset.Rules()
		cmd := rules.Command(c.move, c.move, 370+0.4*YawStep, false)
		if cmd.Forward != c.want || cmd.Side != c.want || cmd.Yaw != 1821*YawStep {
			t.Errorf("%s sends %+v for %g, want moves of %g and a yaw of %v", c.ruleset, cmd, c.move, c.want, 1821*YawStep)
		}
	}
}

func TestCoarseYaw(t *testing.T) {
	p := standing(t, Quake).set(t, CoarseYaw, 1)
	for yaw, want := range map[float64]float64{1.9: 0, 2: 1.40625, 45.9: 45, 90: 90, -0.5: -1.40625} {
		if got := p.rules.Command(0, 0, yaw, false).Yaw; got != want {
			t.Errorf("yaw %g is sent as %g, want %g", yaw, got, want)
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
		if err := rules.Set(c.setting, c.value); err == nil || !strings.Contains(err.Error(), c.want) || rules != c.ruleset.Rules() {
			t.Errorf("%s %s = %g: got %v, want %q and no change", c.ruleset, c.setting, c.value, err, c.want)
		}
	}
}

func TestBadSolidsAreNamed(t *testing.T) {
	outline := func(corners ...[2]float64) Solid { return Solid{Outline: corners, Top: 1} }
	type p = [2]float64
	for want, solid := range map[string]Solid{
		"at least 3":       outline(p{0, 0}, p{1, 0}),
		"clockwise":        outline(p{0, 0}, p{0, 1}, p{1, 0}),
		"concave at [1 1]": outline(p{0, 0}, p{4, 0}, p{1, 1}, p{0, 4}),
		"twice":            outline(p{0, 0}, p{1, 0}, p{1, 0}, p{0, 1}),
		"doubles back":     outline(p{0, 0}, p{1, 0}, p{2, 0}),
		"crosses itself":   outline(p{10, 0}, p{-8, 6}, p{3, -10}, p{3, 10}, p{-8, -6}),
		"above the bottom": block(0, 0, 1, 1, 5, 5),
		"within":           block(0, 0, math.NaN(), 1, 0, 5),
	} {
		if _, err := NewWorld([]Solid{ground(), solid}); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "solid 2") {
			t.Errorf("got %v, want solid 2 and %q", err, want)
		}
	}
}

func TestDirectionMatchesTheLibrary(t *testing.T) {
	for step := -32768; step < 32768; step++ {
		yaw := float64(step) * YawStep
		sin, cos := math.Sincos(yaw * math.Pi / 180)
		if d := Direction(yaw); math.Abs(d.X-cos) > 1e-13 || math.Abs(d.Y-sin) > 1e-13 {
			t.Fatalf("Direction(%g) = %v, want %g, %g", yaw, d, cos, sin)
		}
	}
}

// The analysis is checked against real ticks at every tenth of a degree.
func TestThrustAgreesWithStep(t *testing.T) {
	for _, ruleset := range Rulesets() {
		for _, keys := range [][2]float64{{1, 0}, {0, -1}, {1, -1}} {
			for _, footing := range []Footing{InAir, OnFloor} {
				start := standing(t, ruleset).moving(600)
				speed := start.rules.Coast(600, start.dt)
				if footing == InAir {
					start.Origin.Z, start.OnGround, speed = 300, false, 600
				}
				cmd := start.command(keys[0], keys[1], 0, false)
				thrust := start.rules.Thrust(cmd, footing)
				near, far := thrust.GainBand(speed)
				best := 0.0
				for angle := 0.05; angle < 180; angle += 0.1 {
					p := *start
					p.tick(keys[0], keys[1], angle-cmd.WishOffset(), false)
					after := p.report.Pushed.Speed()
					best = max(best, after)
					clear := math.Abs(angle-near) > 0.05 && math.Abs(angle-far) > 0.05
					if gains := after > speed+2e-4; clear && gains != (angle > near && angle < far) {
						t.Fatalf("%s %v footing %d: %g° gives %g, but the band is %g to %g", ruleset, keys, footing, angle, after, near, far)
					}
				}
				p := *start
				p.tick(keys[0], keys[1], thrust.BestAngle(speed)-cmd.WishOffset(), false)
				figure(t, "speed at the best angle", p.report.Pushed.Speed(), thrust.BestSpeed(speed), 2)
				if best > thrust.BestSpeed(speed)+1e-3 {
					t.Errorf("%s %v footing %d: a search found %g, above the best of %g", ruleset, keys, footing, best, thrust.BestSpeed(speed))
				}
			}
		}
	}
}

func TestPredict(t *testing.T) {
	p := standing(t, Quake, block(-100, -100, 100, 100, -64, 0), block(200, -100, 400, 100, -64, 0))
	for speed, lands := range map[float64]bool{250: false, 400: true} {
		flight := Predict(&p.rules, p.world, p.moving(speed).State, -100, make([]Vec, 0, 200))
		if flight.Lands != lands || lands && len(flight.Path) != 48 {
			t.Errorf("at %g: lands = %v after %d ticks", speed, flight.Lands, len(flight.Path))
		}
	}
	if z, ok := p.world.GroundBelow(Vec{X: 250, Z: 50}); !ok || math.Abs(z) > 1e-9 {
		t.Errorf("ground below a platform = %g, %v", z, ok)
	}
	if _, ok := p.world.GroundBelow(Vec{X: 150, Z: 50}); ok {
		t.Error("found ground in the gap")
	}
}
