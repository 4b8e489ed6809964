package movement_test

import (
	"slices"
	"testing"

	. "wishdir/movement"
)

func TestQuake3JumpDependsOnTheTick(t *testing.T) {
	for _, c := range []struct {
		millis, ticks int
		height        float64
	}{{3, 270, 54.594}, {7, 90, 42.588}, {8, 90, 48.528}, {13, 54, 47.315}, {14, 50, 46.340}, {16, 42, 44.890}} {
		ticks, height := standing(t, VQ3).every(float64(c.millis) / 1000).hop()
		count(t, "ticks in a jump", ticks, c.ticks)
		figure(t, "jump height", height, c.height, 3)
	}
}

func TestQuake3Figures(t *testing.T) {
	ice := ground()
	ice.Slick = true
	ramp := block(-200, -500, 2000, 500, -400, -100)
	ramp.Slope[0] = 0.5
	for _, c := range []struct {
		ruleset                  Ruleset
		onFloor, onIce           int
		double, fromRamp, braked float64
	}{{VQ3, 18, 98, 264, 264, 510}, {ProMode, 18, 12, 364, 407, 510}, {CPM, 10, 8, 364, 407, 420}} {
		t.Run(c.ruleset.String(), func(t *testing.T) {
			p := standing(t, c.ruleset)
			count(t, "ticks to 300", p.ticksUntil(1, func() bool { return p.speed() >= 300 }), c.onFloor)
			p = standing(t, c.ruleset, ice)
			count(t, "ticks to 300 on ice", p.ticksUntil(1, func() bool { return p.speed() >= 300 }), c.onIce)

			for window, want := range map[int]float64{0: 264, 8: 264, 16: c.double} {
				p = standing(t, c.ruleset)
				p.JumpMillis = window
				p.tick(0, 0, 0, true)
				figure(t, "rise after a jump", p.Velocity.Z, want, 0)
			}

			p = standing(t, c.ruleset, ramp)
			p.Origin, _ = p.world.Drop(c.ruleset, Vec{Z: 100})
			p.Velocity = Vec{X: 286, Z: 143}
			p.tick(0, 0, 0, true)
			figure(t, "rise after a ramp jump", p.Velocity.Z, c.fromRamp, 0)

			p = standing(t, c.ruleset).moving(600)
			p.Origin.Z, p.OnGround = 500, false
			for range 30 {
				p.tick(-1, 0, 0, false)
			}
			figure(t, "speed after braking", p.speed(), c.braked, 0)
		})
	}
}

func TestHeldJumpWeakensTheWish(t *testing.T) {
	p := standing(t, VQ3)
	figure(t, "one key", p.rules.Thrust(p.command(1, 0, 0, true), InAir).WishSpeed, 226.3, 1)
	figure(t, "two keys", p.rules.Thrust(p.command(1, 1, 0, true), InAir).WishSpeed, 261.3, 1)
	figure(t, "on the ground", p.rules.Thrust(p.command(1, 1, 0, true), OnFloor).WishSpeed, 320, 1)
}

func TestOverbounceHeights(t *testing.T) {
	var heights []int
	for height := 16; height <= 182; height++ {
		p := standing(t, VQ3)
		p.Origin.Z, p.OnGround = p.Origin.Z+float64(height), false
		predicted := Predict(&p.rules, p.world, p.State, -100, make([]Vec, 0, 500)).Overbounces
		p.ticksUntil(0, func() bool { return p.OnGround })
		p.tick(0, 0, 0, false)
		if bounced := p.Velocity.Z > 100; bounced != predicted || bounced != p.report.Overbounced {
			t.Errorf("from %d: bounced %v, predicted %v, reported %v", height, bounced, predicted, p.report.Overbounced)
		} else if bounced {
			heights = append(heights, height)
		}
	}
	if want := []int{19, 28, 33, 51, 65, 81, 108, 150, 182}; !slices.Equal(heights, want) {
		t.Errorf("overbounce heights %v, want %v", heights, want)
	}
}

func TestHorizontalOverbounce(t *testing.T) {
	p := standing(t, VQ3)
	p.Velocity = Vec{X: 40, Z: -600}
	if p.tick(0, 0, 0, false); p.Velocity != (Vec{X: 529, Z: 8}) {
		t.Errorf("velocity %v, want 529, 0, 8", p.Velocity)
	}
}

func TestQuake3CutsLongCommands(t *testing.T) {
	whole, pieces := standing(t, CPM).every(0.150), standing(t, CPM)
	whole.tick(1, 1, 20, false)
	for _, dt := range []float64{0.066, 0.066, 0.018} {
		pieces.every(dt).tick(1, 1, 20, false)
	}
	if whole.State != pieces.State {
		t.Errorf("got %+v, want %+v", whole.State, pieces.State)
	}

	// The jump key counts 127 in the first piece (wish speed 226.27) and 20 in
	// the second (316.10).
	p := standing(t, VQ3).every(0.132).set(t, SnapVelocity, 0)
	p.tick(1, 0, 0, true)
	figure(t, "speed", p.speed(), 0.066*(226.274+316.104), 2)
}

func TestFirstProbeStartsTheLandingTimer(t *testing.T) {
	for fall, want := range map[float64]int{-201: 250 - 8, -200: 0} {
		p := standing(t, VQ3)
		p.Velocity.Z, p.OnGround = fall, false
		p.tick(0, 0, 0, true)
		count(t, "landing timer", p.LandingMillis, want)
	}
}

func TestQuake3InsideASolid(t *testing.T) {
	p := standing(t, VQ3, block(-200, -200, 200, 200, -200, 200))
	p.Velocity = Vec{X: 300, Z: 50}
	want := State{Origin: p.Origin, Velocity: Vec{X: 300}, UncheckedFall: true}
	if p.tick(0, 0, 0, false); p.State != want {
		t.Errorf("a buried player became %+v, want %+v", p.State, want)
	}

	p = standing(t, VQ3, block(-200, -200, -14, 200, -200, 200)).moving(300)
	p.tick(0, 0, 0, false)
	figure(t, "x after leaving a solid", p.Origin.X, 2.4, 4)
}
