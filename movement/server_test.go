package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"path/filepath"
	"testing"

	. "wishdir/movement"
)

func onServer(t testing.TB, solids ...Solid) *player {
	return standing(t, QuakeWorld, solids...).set(t, ServerRules, 1)
}

func TestServerTraces(t *testing.T) {
	paths := tracePaths(t, "testdata/servers/*.json.gz")
	count(t, "traces", len(paths), 11)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Logf("largest difference %.4f", match(t, loadTrace(t, path), false))
		})
	}
}

func TestAJumpInAFallOnTodaysServers(t *testing.T) {
	for _, c := range []struct{ slope, ktJump, vx, vz float64 }{
		{0, 1, 400, 259.6}, {0.2, 1, 336.54, 326.91}, {-0.2, 1, 432.69, 259.6}, {0, 0.5, 400, 259.6}, {-0.2, 0.5, 432.69, 216.33},
	} {
		floor := block(-200, -200, 200, 200, -200, 0)
		floor.Slope[0] = c.slope
		p := onServer(t, floor).set(t, KTJump, c.ktJump)
		p.Origin, _ = p.world.Drop(QuakeWorld, Vec{Z: 200})
		p.Origin.Z += 0.5
		p.Velocity, p.OnGround = Vec{400, 0, -250}, false
		p.tick(0, 0, 0, true)
		if got := [...]float64{p.Velocity.X, p.Velocity.Z, 400 + p.report.SlopeGain}; math.Abs(got[0]-c.vx)+math.Abs(got[1]-c.vz)+math.Abs(got[2]-c.vx) > 0.02 {
			t.Errorf("%+v: got vx, vz and the reported speed %v", c, got)
		}
	}
}

func TestTodaysServersEvenOutAJumpsHeight(t *testing.T) {
	for millis, want := range map[float64]float64{8: 43.52, 12: 43.87, 13: 43.81, 20: 44.47} {
		p, highest := onServer(t).every(millis/1000), 0.0
		for p.tick(0, 0, 0, true); !p.OnGround; p.tick(0, 0, 0, true) {
			highest = max(highest, p.Origin.Z-QuakeWorld.RestHeight())
		}
		if math.Abs(highest-want) > 0.01 {
			t.Errorf("%g ms: rises %.3f, want %g", millis, highest, want)
		}
	}
}

// Replays depend on these bits as on those of id's rules, and CI runs the tests alike.
func TestSameBitsEverywhereOnTodaysServers(t *testing.T) {
	const pinned = "f3241e25b92070f9221e583eb4374ad114890aabbc809390cc22a7d28acdbb6f"
	sum := sha256.New()
	for _, path := range tracePaths(t, "testdata/servers/*.json.gz") {
		for _, state := range loadTrace(t, path).Run() {
			hashState(sum, state)
		}
	}
	world := awkwardHall(t, QuakeWorld).World
	for yaw := 0.0; yaw < 360; yaw += 5 {
		p := onServer(t).every(0.008 + float64(int(yaw)%9)/1000)
		p.world, p.Origin = world, Vec{0, 900, 100}
		for tick := range 600 {
			p.tick(1, 0, yaw+float64(tick)/8, tick%7 < 3)
			if world.Blocked(QuakeWorld, p.Origin) {
				t.Fatalf("yaw %g, tick %d: inside a solid at %v", yaw, tick, p.Origin)
			}
			hashState(sum, p.motion())
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}
