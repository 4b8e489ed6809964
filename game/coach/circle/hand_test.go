package circle_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/gametest"
	"wishdir/levels"
	"wishdir/movement"
)

// A hand is a model of how someone makes a run-up. Times are in seconds.
type hand struct {
	straight, sweep, pause float64 // running ahead, turning, and running ahead again until the jump
	rate                   float64 // of the sweep, in degrees a second to the left
	key                    float64 // 1 for the side key of the sweep, −1 for the other, and 0 for none
	// lean is how far the rate ends above its mean, and begins below it, as a share.
	lean float64
	// wobble is the spread of the rate, as a share, and jitter that of each time.
	wobble, jitter float64
	walks          bool
	// followsThrough keeps the second half of the sweep from falling under its rate.
	followsThrough bool
}

// play makes one run-up from level's start under ruleset, and flies on for a moment.
func (h hand) play(level *levels.Level, ruleset movement.Ruleset, seed uint64) *game.Attempt {
	rules, spot, random := gametest.Standard(level, ruleset), level.Spots[0], rand.New(rand.NewPCG(seed, 25))
	a, yaw, dt := game.NewAttempt(level, rules, level.Spawn(ruleset, spot), spot.Yaw), spot.Yaw, rules.TickSeconds()
	ticks := func(seconds float64) int {
		return int(math.Round(max(0, seconds+min(seconds, h.jitter)*random.NormFloat64()) / dt))
	}
	move := 400.0
	if h.walks {
		move = 200
		if ruleset.IsQuake3() {
			move = movement.WalkMove
		}
	}
	for range 10 {
		a.Step(rules.Command(0, 0, yaw, false))
	}
	for range ticks(h.straight) {
		a.Step(rules.Command(move, 0, yaw, false))
	}
	side, drift := -math.Copysign(move, h.rate)*h.key, random.NormFloat64()
	for i, n := 0, ticks(h.sweep); i < n; i++ {
		const lasts = 0.15 // seconds
		drift += -drift*dt/lasts + math.Sqrt(2*dt/lasts)*random.NormFloat64()
		share := (1 + h.wobble*drift) * (1 + h.lean*(2*(float64(i)+0.5)/float64(n)-1))
		if h.followsThrough && i >= n/2 {
			share = max(share, 1)
		}
		yaw += dt * h.rate * share
		a.Step(rules.Command(move, side, yaw, false))
	}
	for range ticks(h.pause) {
		a.Step(rules.Command(move, side, yaw, false))
	}
	for i := range 10 {
		a.Step(rules.Command(move, side, yaw, i == 0))
	}
	return a
}

// opening returns the run-up that a begins with, and fails if there is none.
func opening(t testing.TB, a *game.Attempt) circle.RunUp {
	t.Helper()
	r, found := circle.Opening(a, 0)
	if !found {
		t.Fatal("no run-up is found")
	}
	return r
}
