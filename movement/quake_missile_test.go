package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"wishdir/game/replay"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	. "wishdir/movement"
)

const quakeTrickTraces = "testdata/tricks/quake*/*.json.gz"

var healthLost = regexp.MustCompile(`Health lost.*: (\d+)\.$`)

// matchShots is [match] for a trace with shots, whose label gives the health that it cost.
func matchShots(t *testing.T, trace *replay.Trace) {
	t.Logf("largest difference %.4f", match(t, trace, false))
	if allocations := testing.AllocsPerRun(1, func() { playThrough(trace) }); allocations != 0 {
		t.Errorf("%g allocations", allocations)
	}
	state, health := trace.Start, 0
	for _, cmd := range trace.Commands {
		var report Report
		state, report = Step(&trace.Rules, trace.World, state, cmd)
		health += report.Health()
	}
	want, err := strconv.Atoi(healthLost.FindStringSubmatch(trace.About)[1])
	orFail(t, err)
	count(t, "health", health, want)
}

func TestQuakeTrickTraces(t *testing.T) {
	paths := tracePaths(t, quakeTrickTraces)
	count(t, "traces", len(paths), 19)
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) { matchShots(t, loadTrace(t, path)) })
	}
}

func TestQuakeTrickTracesOnRealMaps(t *testing.T) {
	for _, name := range []string{"quake/dm3_random", "quakeworld/lqdm12_random"} {
		t.Run(name, func(t *testing.T) {
			trace := loadTrace(t, filepath.Join(realMaps(t), "..", "tricks", "traces", name+".json"))
			stage, err := realMap(t, trace.Map).Stage(trace.Setup)
			orFail(t, err)
			trace.World = stage.World
			matchShots(t, trace)
		})
	}
}

// shootAtWall has p fire at a wall that is distance ahead while running away from it, and returns the ticks to the burst.
func shootAtWall(t *testing.T, p *player, distance float64) int {
	p.world = mustWorld(t, ground(), block(distance, -999, distance+64, 999, 0, 999))
	p.holding(RocketLauncher).moving(-300).send(Command{Fire: true})
	return p.ticksToBurst()
}

func TestTodaysServersBurstOnTheSameTickButAfterTheMove(t *testing.T) {
	for distance, wantTicks := range map[float64]int{50: 0, 60: 1, 100: 4} {
		id, today := standing(t, QuakeWorld), onServer(t)
		count(t, "ticks in id's game", shootAtWall(t, id, distance), wantTicks)
		count(t, "ticks on today's servers", shootAtWall(t, today, distance), wantTicks)
		old, now := id.report.Burst, today.report.Burst
		if now.Early || old.Early != (wantTicks > 0) || now.At != old.At || (now.Push == old.Push) != (wantTicks == 0) || now.Push.Len() > old.Push.Len() {
			t.Errorf("a wall at %g: id's burst is %+v, and today's %+v", distance, old, now)
		}
		if today.Velocity != today.report.Moved.Add(now.Push) {
			t.Errorf("a wall at %g: the velocity %v is not the move's and the push", distance, today.Velocity)
		}
	}
}

func TestTodaysServersGather13MillisecondsForATurn(t *testing.T) {
	// The head start leaves 40 units, which take five turns of 8 ms, or three of 16.
	count(t, "ticks in id's game", shootAtWall(t, standing(t, QuakeWorld).every(0.008), 94), 5)
	count(t, "ticks on today's servers", shootAtWall(t, onServer(t).every(0.008), 94), 6)
}

func TestARocketVanishesInTheEnd(t *testing.T) {
	for want, p := range map[int]*player{359: standing(t, Quake), 384: standing(t, QuakeWorld), 769: onServer(t)} {
		p.holding(RocketLauncher).send(Command{Pitch: -45, Fire: true})
		if count(t, "its ticks", p.ticksToBurst(), want); p.report.Burst != (Burst{}) {
			t.Errorf("it burst: %+v", p.report.Burst)
		}
	}
}

func TestTodaysServersSeeOverLowCover(t *testing.T) {
	// The cover hides the origin from a blast on the far wall, but not the chest.
	world := mustWorld(t, ground(), block(20, -99, 24, 99, 0, 34), block(100, -99, 164, 99, 0, 999))
	for pushed, p := range map[bool]*player{false: standing(t, QuakeWorld), true: onServer(t)} {
		p.world = world
		p.holding(RocketLauncher).send(Command{Fire: true})
		if p.ticksToBurst(); p.report.Burst.Weapon != RocketLauncher || (p.report.Burst.Health > 0) != pushed {
			t.Errorf("the burst is %+v, want a push to be %v", p.report.Burst, pushed)
		}
	}
}

func TestQuakeMissilesOnAMap(t *testing.T) {
	source := maptest.Map{
		Boxes: []maptest.Box{
			{Low: Vec{-999, -999, -16}, High: Vec{999, 999, 0}},
			{Low: Vec{100, -64, 0}, High: Vec{140, 64, 200}, Material: maptest.Sky},
			{Low: Vec{140, -64, 0}, High: Vec{160, 64, 200}},
			{Low: Vec{-116, -64, 0}, High: Vec{-100, 64, 200}, Material: maptest.Clip},
			{Low: Vec{-316, -64, 0}, High: Vec{-300, 64, 200}},
		},
		Entities: []maptest.Entity{
			{Keys: map[string]string{"classname": "info_player_start", "origin": "0 0 24"}},
			{Keys: map[string]string{"classname": "trigger_push", "angle": "-1", "speed": "50"}, Model: &maptest.Box{Low: Vec{-64, 100, 0}, High: Vec{64, 132, 200}}},
		},
	}
	for _, ruleset := range quakePair {
		m, err := maps.Parse("range", source.Bytes(formatFor(ruleset)), nil)
		orFail(t, err)
		stage, err := m.Stage(maps.Usual(ruleset))
		orFail(t, err)
		burst := func(weapon Weapon, yaw float64) Burst {
			p := standing(t, ruleset).holding(weapon)
			p.world = stage.World
			p.send(Command{Yaw: yaw, Fire: true})
			p.ticksToBurst()
			return p.report.Burst
		}
		if b := burst(RocketLauncher, 0); b != (Burst{}) {
			t.Errorf("%s: a rocket into the sky burst: %+v", ruleset, b)
		}
		figure(t, "where a rocket through a clip brush bursts", burst(RocketLauncher, 180).At.X, -300, 1)
		if b := burst(GrenadeLauncher, 90); b.At.Y > 132 || b.At.Z < 100 {
			t.Errorf("%s: a grenade burst at %v, want it held up by the pusher", ruleset, b.At)
		}
		if b := burst(RocketLauncher, 90); b != (Burst{}) {
			t.Errorf("%s: a rocket through the pusher burst: %+v", ruleset, b)
		}
	}
}

func TestSameBitsEverywhereWithQuakeShots(t *testing.T) {
	const pinned = "a2c51dbbce5a700251eb0ee290d8ad3b218259ec3ce5708c999ebf0eeca3a1b8"
	sum := sha256.New()
	for _, path := range tracePaths(t, quakeTrickTraces) {
		for _, state := range loadTrace(t, path).Run() {
			hashState(sum, state)
		}
	}
	world := awkwardHall(t, Quake).World
	for _, p := range []*player{standing(t, Quake).set(t, RollAngle, 2), standing(t, QuakeWorld), onServer(t), onServer(t).every(0.007)} {
		random, pushes := rand.New(rand.NewPCG(5, 6)), 0
		p.holding(RocketLauncher).world = world
		var cmd Command
		for tick := range 20000 {
			if tick%500 == 0 {
				p.Origin = Vec{0, 900, 100}
			}
			if tick%20 == 0 {
				cmd = Command{
					Forward: float64(400 * random.IntN(2)), Side: float64(350 * (random.IntN(3) - 1)), Yaw: float64(random.IntN(3600)) / 10, Pitch: float64(random.IntN(1100)-300) / 10,
					Jump: random.IntN(2) == 0, Crouch: random.IntN(4) == 0, Fire: random.IntN(2) == 0, Weapon: Weapon(random.IntN(3)),
				}
			}
			if p.send(cmd); p.report.Burst.Health > 0 {
				pushes++
			}
			hashState(sum, p.motion())
			for _, m := range p.Missiles() {
				hashState(sum, replay.Motion{Origin: m.Origin(), Velocity: m.Velocity()})
			}
		}
		if pushes < 20 {
			t.Errorf("%s: only %d bursts pushed the player", p.rules.Ruleset(), pushes)
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}
