package movement_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	. "wishdir/movement"
)

var soupClasses = []string{
	"func_door", "func_door", "func_plat", "func_button", "func_train", "func_bobbing", "func_wall", "func_timer", "path_corner", "path_corner",
	"trigger_multiple", "trigger_multiple", "trigger_once", "trigger_relay", "trigger_counter", "trigger_always", "trigger_hurt", "trigger_teleport",
	"trigger_push_velocity", "info_teleport_destination", "target_delay", "target_relay", "target_give", "target_init", "target_speed", "target_score",
	"target_fragsFilter", "target_multimanager", "target_push", "weapon_rocketlauncher", "weapon_grenadelauncher", "ammo_rockets", "item_quad", "item_haste",
	"item_artifact_super_damage",
}

// soup returns a walled room full of entities with random keys, which name each other at random.
func soup(t testing.TB, ruleset Ruleset, random *rand.Rand) *maps.Stage {
	const half = 320
	source := maptest.Map{Entities: []maptest.Entity{{Keys: map[string]string{"classname": "info_player_start"}}}}
	for _, middle := range []Vec{{Z: -half}, {Z: 2 * half}, {X: 2 * half}, {X: -2 * half}, {Y: 2 * half}, {Y: -2 * half}} {
		reach := Vec{half, half, half}
		source.Boxes = append(source.Boxes, maptest.Box{Low: middle.Sub(reach), High: middle.Add(reach)})
	}
	among := func(values ...any) string { return fmt.Sprint(values[random.IntN(len(values))]) }
	for range 40 {
		at := Vec{X: float64(random.IntN(2*half) - half), Y: float64(random.IntN(2*half) - half)}
		e := maptest.Entity{Keys: map[string]string{"classname": soupClasses[random.IntN(len(soupClasses))]}}
		if class := e.Keys["classname"][:4]; class == "func" || class == "trig" {
			e.Model = &maptest.Box{Low: at, High: at.Add(Vec{float64(16 + random.IntN(96)), float64(16 + random.IntN(96)), float64(8 + random.IntN(64))})}
		} else {
			e.Keys["origin"] = fmt.Sprint(at.X, at.Y, 30)
		}
		for _, key := range []string{"target", "target", "target", "targetname", "killtarget", "team", "target01"} {
			if random.IntN(3) == 0 {
				e.Keys[key] = among("a", "b", "c", "d", "e")
			}
		}
		for _, key := range []string{"wait", "delay", "speed", "speed", "lip", "height", "count", "dmg", "health", "angle", "spawnflags", "phase"} {
			if random.IntN(4) == 0 {
				e.Keys[key] = among(-2, -1, 0, 0.05, 0.5, 1, 3, 32, 90, 255, 700, 1e7)
			}
		}
		source.Entities = append(source.Entities, e)
	}
	return stageUnder(t, maps.Usual(ruleset), source)
}

// stir plays seeded keys and shots in soups, and calls see after each tick.
func stir(t *testing.T, ruleset Ruleset, see func(before *State, cmd Command, p *player)) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, uint64(ruleset)))
		p := &player{rules: ruleset.Rules(), world: soup(t, ruleset, random).World, State: State{Origin: Vec{Z: 200}}}
		if p.dt = p.rules.TickSeconds(); ruleset == QuakeWorld && seed%2 == 0 {
			p.set(t, ServerRules, 1).every(0.007)
		}
		var cmd Command
		for tick := range 1500 {
			if tick%25 == 0 {
				cmd = p.command(1, float64(random.IntN(3)-1), float64(random.IntN(360)), random.IntN(2) == 0)
				cmd.Pitch, cmd.Fire, cmd.Weapon = float64(random.IntN(80)), random.IntN(3) == 0, Weapon(random.IntN(3))
			}
			before := p.State
			p.Advance(&p.rules, p.world, &cmd, &p.report)
			see(&before, cmd, p)
		}
	}
}

// CI runs this test on four targets. It also shows that no mix of keys breaks a tick.
func TestSameBitsEverywhereAmongParts(t *testing.T) {
	const pinned = "73cfc669d8d6a54bc35c0da35994f742c02912d108efb474d1030534c4d4ce15"
	sum := sha256.New()
	for _, trace := range yardTraces(t) {
		for _, state := range trace.Run() {
			hashState(sum, state)
		}
	}
	for _, ruleset := range []Ruleset{Quake, QuakeWorld, CPM} {
		carried, taken := 0, 0
		stir(t, ruleset, func(_ *State, _ Command, p *player) {
			if hashState(sum, p.motion()); math.IsNaN(p.Origin.Len() + p.Velocity.Len()) {
				t.Fatalf("%s: the player is at %v, with the velocity %v", ruleset, p.Origin, p.Velocity)
			}
			if p.report.Carried != (Vec{}) {
				carried++
			}
			taken += min(int(p.report.Took), 1)
		})
		if carried == 0 || taken == 0 {
			t.Errorf("%s: the player was carried on %d ticks, and took %d items", ruleset, carried, taken)
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != pinned {
		t.Errorf("the states hash to %s, want %s", got, pinned)
	}
}

func TestACopyOrAStoredStatePlaysTheSame(t *testing.T) {
	for _, ruleset := range []Ruleset{Quake, QuakeWorld, CPM} {
		stir(t, ruleset, func(before *State, cmd Command, p *player) {
			var err error
			before.Works, err = ParseWorks(before.Works.Text())
			if after, _ := Step(&p.rules, p.world, *before, cmd); err != nil || after != p.State {
				t.Fatalf("%s: the tick differs, or its works do not read back: %v", ruleset, err)
			}
		})
	}
}

func TestWorksOfAnotherMapOrDamagedAreHarmless(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, ruleset := range []Ruleset{Quake, CPM} {
		others, played, refused := []*World{soup(t, Quake, random).World, soup(t, VQ3, random).World, mustWorld(t, ground())}, 0, 0
		stir(t, ruleset, func(before *State, cmd Command, _ *player) {
			data, _ := before.Works.MarshalBinary()
			if len(data) == 0 || random.IntN(8) > 0 {
				return
			}
			if data[random.IntN(len(data))] = byte(random.Uint32()); before.Works.UnmarshalBinary(data) != nil {
				refused++
				return
			}
			for i, world := range others {
				rules := [...]Ruleset{QuakeWorld, VQ3, Quake}[i].Rules()
				state, _ := Step(&rules, world, *before, cmd)
				if state, _ = Step(&rules, world, state, cmd); math.IsNaN(state.Origin.Len()) {
					t.Fatalf("the player is at %v", state.Origin)
				}
			}
			played++
		})
		if played < 100 || refused < 10 {
			t.Errorf("%s: %d were played and %d refused", ruleset, played, refused)
		}
	}
}

func TestWorksReadBackWithADoorFarOutsideTheMap(t *testing.T) {
	hall := maptest.Hall(maptest.BSP29)
	hall.Entities = append(hall.Entities, entity(crate(), "func_door", "lip", "-16000000", "speed", "16000000"))
	p := on(t, stageUnder(t, maps.Usual(Quake), hall), Quake, 0, 400)
	p.Origin.Y -= 80 // beside it, in its field
	for range 72 {
		p.tick(0, 0, 0, false)
	}
	if works, err := ParseWorks(p.Works.Text()); err != nil || works != p.Works {
		t.Errorf("they differ, with the error %v", err)
	}
}

// Replays, levels and saved spots hold this form.
func TestStoredWorksKeepTheirForm(t *testing.T) {
	const stored = "AQDa+JoAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAKGvuAAAAAAAAAAAAAAAAAAAAAAAAAwJ8KqFD5KYCRYzkEULgCAAACAABAAEAADOmgkJY3BZCAAAAABIGAAAhAAAAAQAAAAAAAAAAAADCchdCEAkAAB4AAAADAACAskAADAAAAKBsLwAdAAAAAAw="
	trace := yardTraces(t)[1]
	state := trace.Start
	for _, cmd := range trace.Commands[:200] {
		state, _ = Step(&trace.Rules, trace.World, state, cmd)
	}
	if works, err := ParseWorks(stored); err != nil || works != state.Works {
		t.Errorf("%s gives %s, and reading gives the error %v", trace.Name, state.Works.Text(), err)
	}
}
