package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	. "wishdir/movement"
)

func waterTraces(t testing.TB, ruleset Ruleset) []string {
	return tracePaths(t, "testdata/water/"+ruleset.String()+"/*.json.gz")
}

func TestWaterTraces(t *testing.T) {
	counts := map[Ruleset]int{Quake: 6, QuakeWorld: 6, VQ3: 6, ProMode: 1, CPM: 6}
	for _, ruleset := range Rulesets() {
		paths, worst := waterTraces(t, ruleset), 0.0
		count(t, ruleset.String()+"'s traces", len(paths), counts[ruleset])
		for _, path := range paths {
			t.Run(ruleset.String()+"/"+strings.TrimSuffix(filepath.Base(path), ".json.gz"), func(t *testing.T) {
				worst = max(worst, match(t, loadTrace(t, path), ruleset.IsQuake3()))
			})
		}
		t.Logf("%s: largest difference %.4f", ruleset, worst)
	}
}

func (p *player) among(t testing.TB, pools ...Pool) *player {
	t.Helper()
	var err error
	if p.world, err = p.world.WithPools(pools); err != nil {
		t.Fatal(err)
	}
	return p
}

// flooded returns a player on open ground that lies depth units under liquid.
func flooded(t testing.TB, ruleset Ruleset, liquid Liquid, depth float64) *player {
	return standing(t, ruleset).among(t, Pool{block(-20000, -20000, 20000, 20000, -64, depth), liquid})
}

// submerged returns a player who is far from both the bottom and the surface.
func submerged(t testing.TB, ruleset Ruleset, liquid Liquid) *player {
	p := flooded(t, ruleset, liquid, 8000)
	p.Origin.Z, p.OnGround = 4000, false
	return p
}

// steady holds forward and jump for five seconds, and returns the velocity.
func (p *player) steady(forward float64, jump bool) Vec {
	for range int(5 / p.dt) {
		p.tick(forward, 0, 0, jump)
	}
	return p.Velocity
}

func TestSteadySpeedsInWater(t *testing.T) {
	for ruleset, want := range map[Ruleset]struct{ swims, sinks, rises, wades float64 }{
		Quake:      {216.53, 40.60, 100, 316.44},
		QuakeWorld: {186.67, 35.00, 78.94, 320},
		VQ3:        {160, 60, 160, 267},
		ProMode:    {160, 60, 160, 267},
		CPM:        {187, 60, 187, 267},
	} {
		t.Run(ruleset.String(), func(t *testing.T) {
			figure(t, "swimming", submerged(t, ruleset, Water).steady(1, false).X, want.swims, 2)
			figure(t, "sinking", -submerged(t, ruleset, Water).steady(0, false).Z, want.sinks, 2)
			figure(t, "rising", submerged(t, ruleset, Water).steady(0, true).Z, want.rises, 2)
			figure(t, "wading", flooded(t, ruleset, Water, 12).steady(1, false).X, want.wades, 2)
		})
	}
}

func TestOnlyQuakesStrokeDependsOnTheLiquid(t *testing.T) {
	for liquid, stroke := range map[Liquid]float64{Water: 100, Slime: 80, Lava: 50} {
		figure(t, "Quake in "+liquid.String(), submerged(t, Quake, liquid).steady(0, true).Z, stroke, 2)
		figure(t, "Quake III in "+liquid.String(), submerged(t, VQ3, liquid).steady(0, true).Z, 160, 2)
	}
}

func TestALowLedgeCanBeLeaptAtAndAHighOneCannot(t *testing.T) {
	for _, ruleset := range Rulesets() {
		for ledge, want := range map[float64]bool{-8: true, 8: true, 16: true, 40: false} {
			const surface = 128
			p := standing(t, ruleset, ground(), block(100, -500, 5000, 500, 0, surface+ledge)).among(t, Pool{block(-500, -500, 100, 500, 0, surface), Water})
			out := false
			for range int(6 / p.dt) {
				p.tick(1, 0, 0, true)
				out = out || p.OnGround && p.Origin.Z > surface
			}
			if out != want {
				t.Errorf("%s, at a ledge %+g from the surface: got out: %v", ruleset, ledge, out)
			}
		}
	}
}

// randomSwim calls see with each tick of a seeded run in a room that is partly flooded.
func randomSwim(t *testing.T, ruleset Ruleset, seed uint64, see func(before State, after *player)) {
	const r = roomSize
	random := rand.New(rand.NewPCG(seed, uint64(ruleset)))
	p := standing(t, ruleset, randomRoom(random)...).among(t,
		Pool{block(-r, -r, -200, r, -1, 140), Slime},
		Pool{Solid{Outline: [][2]float64{{200, -r}, {r, -r}, {r, 0}}, Bottom: 20, Top: 90}, Lava},
		Pool{block(-r, -r, r, r, -1, float64(10+random.IntN(80))), Water})
	p.set(t, TickRate, []float64{p.rules.Get(TickRate), 20, 333, 60}[seed%4])
	p.dt, p.OnGround = p.rules.TickSeconds(), false
	for p.Origin.Z = 200; p.world.Blocked(ruleset, p.Origin); {
		p.Origin.X, p.Origin.Y = float64(random.IntN(1000)-500), float64(random.IntN(1000)-500)
	}
	var forward, side, yaw, turn float64
	var jump bool
	for range 1500 {
		if random.IntN(25) == 0 {
			forward, side = float64(min(random.IntN(4)-1, 1)), float64(random.IntN(3)-1)
			turn, jump = float64(random.IntN(21)-10)/7, random.IntN(2) == 0
		}
		yaw += turn
		before := p.State
		p.tick(forward, side, yaw, jump)
		see(before, p)
	}
}

func TestRandomSwimmingStaysSound(t *testing.T) {
	for _, ruleset := range Rulesets() {
		leaps := 0
		for seed := range uint64(30) {
			randomSwim(t, ruleset, seed, func(before State, p *player) {
				if p.report.LeapsOut {
					leaps++
				}
				if fault := p.faultInRoom(); fault != "" {
					t.Fatalf("%s, seed %d: the player %s\nbefore %+v\nafter %+v", ruleset, seed, fault, before, p.State)
				}
			})
		}
		if leaps == 0 {
			t.Errorf("%s: no run leapt out", ruleset)
		}
	}
}

// Replays depend on these bits as on the dry ones, and CI runs the two tests alike.
func TestSameBitsEverywhereInLiquids(t *testing.T) {
	const pinned = "cd29b390e5f503ad2d7d1a02f042ba92346caf4841c717d800e8afc197d73f90"
	sum := sha256.New()
	for _, ruleset := range Rulesets() {
		for _, path := range waterTraces(t, ruleset) {
			for _, state := range loadTrace(t, path).Run() {
				hashState(sum, state)
			}
		}
		for seed := range uint64(8) {
			randomSwim(t, ruleset, seed, func(_ State, p *player) { hashState(sum, p.motion()) })
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}

func TestASwimmersTickAllocatesNothing(t *testing.T) {
	for _, ruleset := range Rulesets() {
		p := submerged(t, ruleset, Water)
		if allocations := testing.AllocsPerRun(50, func() { p.tick(1, 0, 0, true) }); allocations != 0 || !p.report.Swam {
			t.Errorf("%s: %g allocations, and swam: %v", ruleset, allocations, p.report.Swam)
		}
	}
}
