package movement_test

import (
	"math"
	"testing"

	. "wishdir/movement"
)

func TestQuakeFigures(t *testing.T) {
	for _, c := range []struct {
		name                   string
		ruleset                Ruleset
		dt                     float64
		toRun, toStop, flight  int
		height, lowG, circling float64
		hopLoss, ledgeLoss     float64
	}{
		{"quake", Quake, 1.0 / 72, 10, 39, 48, 43.70, 362.63, 495, 5.56, 11.11},
		{"quakeworld 13 ms", QuakeWorld, 0.013, 10, 42, 51, 43.81, 362.75, 496, 0, 0},
		{"quakeworld 14 ms", QuakeWorld, 0.014, 9, 39, 47, 43.68, 362.61, 495, 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			fresh := func(solids ...Solid) *player { return standing(t, c.ruleset, solids...).every(c.dt) }
			p := fresh()
			count(t, "ticks to 320", p.ticksUntil(1, func() bool { return p.speed() > 319.999 }), c.toRun)
			count(t, "ticks to stop", p.ticksUntil(0, func() bool { return p.speed() == 0 }), c.toStop)

			ticks, height := fresh().hop()
			count(t, "ticks in a jump", ticks, c.flight)
			figure(t, "jump height", height, c.height, 2)
			_, height = fresh().set(t, Gravity, 100).hop()
			figure(t, "jump height at gravity 100", height, c.lowG, 2)

			for speed, gain := range map[float64]float64{320: 1.403, 500: 0.899} {
				p = fresh().moving(speed)
				p.Origin.Z, p.OnGround = 200, false
				p.bestTick(false)
				figure(t, "best air gain", p.speed()-speed, gain, 3)
				if speed == 320 {
					figure(t, "turn of the motion", p.Velocity.Yaw(), 5.356, 3)
				}
			}

			p = fresh().moving(400)
			p.tick(0, 0, 0, true)
			figure(t, "per cent lost by a hop", 100-p.speed()/4, c.hopLoss, 2)
			p = fresh(block(-100, -100, 8, 100, -64, 0)).moving(400)
			p.tick(0, 0, 0, true)
			figure(t, "per cent lost at a ledge", 100-p.speed()/4, c.ledgeLoss, 2)
			figure(t, "the edge's part", p.report.EdgeLoss/4, c.hopLoss, 2)

			p = fresh()
			for range 1000 {
				p.bestTick(false)
			}
			figure(t, "top speed circling", p.speed(), c.circling, 0)
		})
	}
}

func TestQuakeJumpHeightDependsOnTheTick(t *testing.T) {
	for dt, want := range map[float64]float64{0.1: 33, 1.0 / 30: 41.11, 0.001: 45.43} {
		_, height := standing(t, Quake).every(dt).hop()
		figure(t, "jump height", height, want, 2)
	}
}

func TestQuakeGroundFlagFlickersAtOneMillisecond(t *testing.T) {
	p := standing(t, Quake).every(0.001)
	if p.tick(0, 0, 0, false); p.OnGround {
		t.Error("one tick's gravity should not cross the contact gap")
	}
	if ticks := p.ticksUntil(0, func() bool { return p.OnGround }); ticks > 10 {
		t.Errorf("grounded again only after %d ticks", ticks)
	}
}

func TestQuakeJumpingTickAtTheBestAngle(t *testing.T) {
	for from, to := range map[float64]float64{320: 343.2, 400: 411.3, 500: 499.5, 600: 589.6} {
		p := standing(t, Quake).moving(from)
		p.bestTick(true)
		figure(t, "speed after the jumping tick", p.speed(), to, 1)
	}
}

func TestDudJump(t *testing.T) {
	for millis := 1; millis <= 16; millis++ {
		for _, fixed := range []float64{0, 1} {
			p := standing(t, QuakeWorld).every(float64(millis)/1000).set(t, FixDudJump, fixed)
			p.hop()
			p.tick(0, 0, 0, true)
			want := fixed == 0 && millis != 10 && millis != 11 && millis != 13
			if dud := p.Velocity.Z < 200; dud != want {
				t.Errorf("%d ms, fix %v: dud = %v, want %v", millis, fixed, dud, want)
			}
		}
	}
}

func TestDudJumpFixLeavesRampsAlone(t *testing.T) {
	ramp := block(-500, -500, 500, 500, -400, -100)
	ramp.Slope[0] = 0.2
	p := standing(t, QuakeWorld, ramp).set(t, FixDudJump, 1)
	p.Origin, _ = p.world.Drop(QuakeWorld, Vec{Z: 100})
	p.Velocity.Z = -100
	p.tick(0, 0, 0, true)
	figure(t, "vertical speed", p.Velocity.Z, 170-800*0.013, 6)
}

func TestQuakeWorldHalvesLongCommands(t *testing.T) {
	for _, c := range []struct {
		whole, piece float64
		pieces       int
	}{{0.050, 0.050, 1}, {0.051, 0.025, 2}, {0.100, 0.050, 2}, {0.103, 0.025, 4}, {1.0 / 72, 0.013, 1}} {
		whole, pieces := standing(t, QuakeWorld).every(c.whole), standing(t, QuakeWorld).every(c.piece)
		whole.tick(1, 1, 30, true)
		for range c.pieces {
			pieces.tick(1, 1, 30, true)
		}
		if whole.State != pieces.State || !whole.report.Jumped {
			t.Errorf("%g s gave %+v, want %+v", c.whole, whole.State, pieces.State)
		}
	}
}

func TestUnstickingSkipsASlightCorner(t *testing.T) {
	for overlap, passes := range map[float64]bool{1.5: true, 2.5: false} {
		p := standing(t, Quake, ground(), block(16+1.0/32, 16-overlap, 80, 80, 0, 100)).moving(320)
		p.tick(1, 0, 0, false)
		want := State{Origin: Vec{Z: p.Origin.Z}, OnGround: true}
		if passes {
			want.Origin.X, want.Origin.Y, want.Velocity.X = 32, -2, 320 // a tenth of a second in one tick
		}
		if p.Origin.Sub(want.Origin).Len() > 1e-9 || p.Velocity.Sub(want.Velocity).Len() > 1e-9 {
			t.Errorf("overlap %g: got %+v, want %+v", overlap, p.State, want)
		}
	}
}

func TestDeflectionSnapsTinyComponents(t *testing.T) {
	for _, ruleset := range []Ruleset{Quake, QuakeWorld} {
		for across, want := range map[float64]float64{0.09: 0, 0.11: 0.11} {
			p := standing(t, ruleset, block(17, -500, 80, 500, -500, 500))
			p.Velocity, p.OnGround = Vec{X: 300, Y: across}, false
			p.tick(0, 0, 0, false)
			if p.Velocity.Y != want || !p.report.HitWall {
				t.Errorf("%s: %g along the wall became %g, want %g", ruleset, across, p.Velocity.Y, want)
			}
		}
	}
}

func TestStartingInsideASolidNudgesOut(t *testing.T) {
	for _, ruleset := range []Ruleset{Quake, QuakeWorld} {
		p := standing(t, ruleset)
		p.Origin.Z -= 5
		p.tick(0, 0, 0, false)
		figure(t, "height after a nudge from the floor", p.Origin.Z, ruleset.RestHeight(), 9)

		p = standing(t, ruleset, ground(), block(13, -100, 200, 100, 0, 100))
		p.tick(0, 0, 0, false)
		figure(t, "x after a nudge from a wall", p.Origin.X, -3-1.0/32, 9)

		p = standing(t, ruleset, block(-200, -200, 200, 200, -200, 200)).moving(300)
		want := State{Origin: p.Origin}
		if p.tick(1, 0, 0, true); p.State != want {
			t.Errorf("%s: a buried player became %+v, want %+v", ruleset, p.State, want)
		}
	}
}

func TestEdgeBandIsWhereTheProbeFires(t *testing.T) {
	for _, ruleset := range []Ruleset{Quake, QuakeWorld} {
		band, _ := ruleset.EdgeBand()
		for _, drop := range []float64{band.Depth - 1, band.Depth + 1} {
			for x := -40.5; x < band.Outside; x++ {
				p := standing(t, ruleset, block(-500, -500, 0, 500, -200, 0), block(0, -500, 500, 500, -200, -drop)).moving(320)
				p.Origin.X = x
				p.tick(0, 0, 0, false)
				if want := drop > band.Depth && x > -band.Inside; p.report.AtEdge != want {
					t.Fatalf("%s at %g before a drop of %g: at edge = %v", ruleset, x, drop, p.report.AtEdge)
				}
			}
		}
	}
	if _, ok := VQ3.EdgeBand(); ok {
		t.Error("Quake III has no edge friction")
	}
}

func TestQuakeLimitsEachAxis(t *testing.T) {
	p := standing(t, Quake)
	p.Velocity, p.Origin.Z, p.OnGround = Vec{X: 3000, Y: -2500}, 500, false
	p.tick(0, 0, 0, false)
	figure(t, "speed", p.speed(), 2000*math.Sqrt2, 6)
}
