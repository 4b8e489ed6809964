package movement_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/game/replay"
	. "wishdir/movement"
)

const roomSize = 600

// randomRoom returns a closed room with thin walls, cluttered with blocks, ramps
// and ice at any angle. It uses only arithmetic that is the same everywhere.
func randomRoom(random *rand.Rand) []Solid {
	const r = roomSize
	solids := []Solid{
		block(-r, -r, r, r, -1, 0), block(-r, -r, r, r, 300, 301),
		block(-r-1, -r, -r, r, 0, 300), block(r, -r, r+1, r, 0, 300),
		block(-r, -r-1, r, -r, 0, 300), block(-r, r, r, r+1, 0, 300),
	}
	between := func(low, high int) float64 { return float64(low + random.IntN(high-low+1)) }
	for range 30 {
		centre, radius := Vec{X: between(-r, r), Y: between(-r, r)}, between(20, 140)
		corners, turn := 3+random.IntN(3), float64(45*random.IntN(2)+random.IntN(2)*random.IntN(90))
		s := Solid{Bottom: -200, Top: between(4, 90), Slick: random.IntN(6) == 0}
		for i := range corners {
			p := centre.Add(Direction(turn + float64(360/corners*i)).Scale(radius))
			s.Outline = append(s.Outline, [2]float64{math.Round(p.X), math.Round(p.Y)})
		}
		switch random.IntN(4) {
		case 0:
			s.Slope = [2]float64{between(-12, 12) / 10, between(-6, 6) / 10}
		case 1:
			s.Bottom = between(50, 100)
			s.Top += s.Bottom
		}
		solids = append(solids, s)
	}
	return solids
}

// randomPlay calls see with each tick of a seeded run.
func randomPlay(t *testing.T, ruleset Ruleset, seed uint64, see func(before State, cmd Command, after *player)) {
	random := rand.New(rand.NewPCG(seed, uint64(ruleset)))
	p := standing(t, ruleset, randomRoom(random)...)
	p.set(t, TickRate, []float64{p.rules.Get(TickRate), 20, 333, 60}[seed%4])
	p.dt, p.OnGround = p.rules.TickSeconds(), false
	for p.Origin.Z = 200; p.world.Blocked(ruleset, p.Origin); {
		p.Origin.X, p.Origin.Y = float64(random.IntN(1000)-500), float64(random.IntN(1000)-500)
	}
	var forward, side, yaw, turn float64
	var jump bool
	for range 1500 {
		if random.IntN(15) == 0 {
			forward, side = float64(random.IntN(3)-1), float64(random.IntN(3)-1)
			turn, jump = float64(random.IntN(61)-30)/7, random.IntN(3) == 0
		}
		if random.IntN(200) == 0 {
			p.Velocity = Direction(yaw).Scale(float64(random.IntN(3000)))
		}
		yaw += turn
		before := p.State
		p.tick(forward, side, yaw, jump)
		see(before, p.command(forward, side, yaw, jump), p)
	}
}

// faultInRoom says what is wrong with where p is in a [randomRoom], or returns "".
func (p *player) faultInRoom() string {
	switch at := p.Origin; {
	case math.IsNaN(at.Len() + p.Velocity.Len()):
		return "is not a number"
	case p.world.Blocked(p.rules.Ruleset(), at):
		return "is inside a solid"
	case math.Abs(at.X) > roomSize || math.Abs(at.Y) > roomSize || at.Z < 0 || at.Z > 300:
		return "went through a wall"
	}
	return ""
}

func TestRandomPlayStaysSound(t *testing.T) {
	for _, ruleset := range Rulesets() {
		for seed := range uint64(60) {
			randomPlay(t, ruleset, seed, func(before State, cmd Command, p *player) {
				fault := p.faultInRoom()
				if plain, _ := Step(&p.rules, p.world.WithoutBroadPhase(), before, cmd); fault == "" && plain != p.State {
					fault = "differs without the broad phase"
				}
				if fault != "" {
					t.Fatalf("%s, seed %d: the player %s\nbefore %+v\n%+v\nafter %+v", ruleset, seed, fault, before, cmd, p.State)
				}
			})
		}
	}
}

func hashState(sum hash.Hash, s replay.Motion) {
	var buffer [8]byte
	for _, x := range components(s) {
		binary.LittleEndian.PutUint64(buffer[:], math.Float64bits(x))
		sum.Write(buffer[:])
	}
}

// Replays depend on these bits. CI runs this test on amd64 with and without
// fused instructions, on arm64 and in WebAssembly.
func TestSameBitsEverywhere(t *testing.T) {
	const pinned = "779f42551f59ad8ca54ae5de670e420515ad037ea0a569e07671496aba6c63ce"
	sum := sha256.New()
	for _, ruleset := range Rulesets() {
		for _, path := range tracePaths(t, "testdata/"+ruleset.String()+"/*.json.gz") {
			for _, state := range loadTrace(t, path).Run() {
				hashState(sum, state)
			}
		}
		for seed := range uint64(8) {
			randomPlay(t, ruleset, seed, func(_ State, _ Command, p *player) { hashState(sum, p.motion()) })
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}
