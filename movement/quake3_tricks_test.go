package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/game/replay"
	. "wishdir/movement"
)

var quake3Rulesets = []Ruleset{VQ3, ProMode, CPM}

func quake3TrickTraces(t testing.TB, ruleset Ruleset) []string {
	return tracePaths(t, "testdata/tricks/"+ruleset.String()+"/*.json.gz")
}

func TestQuake3TrickTraces(t *testing.T) {
	for ruleset, want := range map[Ruleset]int{VQ3: 11, ProMode: 4, CPM: 11} {
		paths := quake3TrickTraces(t, ruleset)
		count(t, ruleset.String()+"'s traces", len(paths), want)
		for _, path := range paths {
			t.Run(ruleset.String()+"/"+strings.TrimSuffix(filepath.Base(path), ".json.gz"), func(t *testing.T) {
				trace := loadTrace(t, path)
				match(t, trace, true)
				count(t, "allocations", int(testing.AllocsPerRun(1, func() { playThrough(trace) })), 0)
			})
		}
	}
}

// brawl plays seeded keys, with shots and crouches, and calls see with each tick.
func (p *player) brawl(random *rand.Rand, ticks int, see func(before State, cmd Command)) {
	p.Arm(AllWeapons, Weapon(1+random.IntN(3)))
	p.Haste = random.IntN(2) == 0
	either := func() float64 { return float64(random.IntN(3) - 1) }
	var cmd Command
	for tick := range ticks {
		if tick%20 == 0 {
			cmd = p.command(either(), either(), float64(random.IntN(2520))/7, random.IntN(3) == 0)
			cmd.Pitch, cmd.Crouch, cmd.Fire = float64(random.IntN(1260)-560)/7, random.IntN(3) == 0, random.IntN(4) > 0
			if random.IntN(8) == 0 {
				cmd.Weapon = Weapon(1 + random.IntN(3))
			}
		}
		cmd.Yaw += 0.75
		before := p.State
		p.State, p.report = Step(&p.rules, p.world, p.State, cmd)
		see(before, cmd)
	}
}

// brawls calls see with each tick of seeded fights in rooms of solids and on a map, and with the same world less its
// shortcuts.
func brawls(t *testing.T, ruleset Ruleset, see func(before State, cmd Command, p *player, plain *World)) {
	random := rand.New(rand.NewPCG(27, uint64(ruleset)))
	for room := range 6 {
		p := standing(t, ruleset, randomRoom(random)...).every([]float64{0.008, 0.003, 0.1}[room%3])
		plain := p.world.WithoutBroadPhase()
		for p.Origin.Z = 200; p.world.Blocked(ruleset, p.Origin); {
			p.Origin.X, p.Origin.Y = float64(random.IntN(1000)-500), float64(random.IntN(1000)-500)
		}
		p.brawl(random, 1500, func(before State, cmd Command) {
			if p.world.Body(p.Crouched).Blocked(ruleset, p.Origin) {
				t.Fatalf("%s, room %d: inside a solid after %+v from %+v", ruleset, room, cmd, before)
			}
			see(before, cmd, p, plain)
		})
	}
	hall := awkwardHall(t, ruleset).World
	plain := hall.WithoutGrids()
	for i, place := range acrossHall() {
		if p := standing(t, ruleset); i%3 == int(ruleset)%3 {
			p.world, p.Origin = hall, place.Add(Vec{Z: 60})
			p.brawl(random, 500, func(before State, cmd Command) { see(before, cmd, p, plain) })
		}
	}
}

func TestShortcutsChangeNoShotOrCrouch(t *testing.T) {
	for _, ruleset := range quake3Rulesets {
		brawls(t, ruleset, func(before State, cmd Command, p *player, plain *World) {
			if state, report := Step(&p.rules, plain, before, cmd); state != p.State || report != p.report {
				t.Fatalf("%s, from %+v with %+v:\n got %+v\nwant %+v", ruleset, before, cmd, p.State, state)
			}
		})
	}
}

func TestSameBitsEverywhereWithQuake3ShotsAndCrouches(t *testing.T) {
	const pinned = "1cb75e68477a281e8a5676306c0f8a3e45252524ec329cba743a0035e7d36017"
	sum := sha256.New()
	for _, ruleset := range quake3Rulesets {
		for _, path := range quake3TrickTraces(t, ruleset) {
			for _, state := range loadTrace(t, path).Run() {
				hashState(sum, state)
			}
		}
		var pushers WeaponSet
		crouches := 0
		brawls(t, ruleset, func(_ State, _ Command, p *player, _ *World) {
			hashState(sum, p.motion())
			if burst := p.report.Burst; burst.Push != (Vec{}) {
				hashState(sum, replay.Motion{Origin: burst.At, Velocity: burst.Push})
				pushers |= WeaponsOf(burst.Weapon)
			}
			if p.Crouched {
				crouches++
			}
		})
		if pushers != AllWeapons || crouches == 0 {
			t.Errorf("%s: pushed by %v, with %d crouched ticks", ruleset, pushers.List(), crouches)
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}

// An operation is one tick, of random play with every weapon.
func BenchmarkStepWithQuake3Shots(b *testing.B) {
	trace := loadTrace(b, "testdata/tricks/cpm/random_room.json.gz")
	b.ReportAllocs()
	state, tick := trace.Start, 0
	for b.Loop() {
		state, _ = Step(&trace.Rules, trace.World, state, trace.Commands[tick])
		if tick++; tick == len(trace.Commands) {
			state, tick = trace.Start, 0
		}
	}
}
