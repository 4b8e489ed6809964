package movement_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/levels/maps/maptest"
	. "wishdir/movement"
)

const straightDown = 90

// figuresFrom is where a rocket jump starts. A shot's numbers are cut towards zero, so its push depends on their signs.
var figuresFrom = Vec{1000, 1000, 24.125}

func (p *player) wielding(weapon Weapon) *player { p.Arm(AllWeapons, weapon); return p }

// press plays cmd for one of the player's ticks.
func (p *player) press(cmd Command) {
	cmd.Seconds = p.dt
	p.State, p.report = Step(&p.rules, p.world, p.State, cmd)
}

// peak presses nothing until the player has landed, and returns the greatest height of their feet.
func (p *player) peak() (height float64) {
	p.ticksUntil(0, func() bool {
		height = max(height, p.feet())
		return p.OnGround && p.Velocity.Z <= 10
	})
	return height
}

// firstBurst fires once along pitch and yaw 0, and waits until the missile is gone.
func (p *player) firstBurst(pitch float64) Burst {
	for p.press(Command{Pitch: pitch, Fire: true}); p.MissileCount > 0; {
		p.press(Command{})
	}
	return p.report.Burst
}

func TestQuake3RocketJumpFigures(t *testing.T) {
	for _, c := range []struct {
		pitch                         float64
		speed, rise, height, distance [2]float64
	}{
		{straightDown, [2]float64{346, 351}, [2]float64{763, 763}, [2]float64{390, 390}, [2]float64{708, 719}},
		{80, [2]float64{415, 434}, [2]float64{755, 755}, [2]float64{381, 381}, [2]float64{839, 878}},
		{70, [2]float64{493, 527}, [2]float64{723, 723}, [2]float64{349, 349}, [2]float64{953, 1019}},
		{66, [2]float64{523, 563}, [2]float64{688, 688}, [2]float64{318, 318}, [2]float64{965, 1038}},
		{60, [2]float64{549, 595}, [2]float64{646, 646}, [2]float64{279, 279}, [2]float64{951, 1031}},
		{50, [2]float64{566, 617}, [2]float64{522, 533}, [2]float64{187, 193}, [2]float64{805, 889}},
		{40, [2]float64{524, 574}, [2]float64{401, 413}, [2]float64{117, 122}, [2]float64{587, 653}},
	} {
		for i, ruleset := range []Ruleset{VQ3, CPM} {
			t.Run(fmt.Sprint(ruleset, "/", c.pitch), func(t *testing.T) {
				p := standing(t, ruleset).wielding(RocketLauncher).moving(320)
				p.Origin = figuresFrom
				for p.press(Command{Yaw: 180, Pitch: c.pitch, Jump: true, Fire: true}); p.MissileCount > 0; {
					p.press(Command{})
				}
				figure(t, "speed", p.speed(), c.speed[i], 0)
				figure(t, "rise", p.Velocity.Z, c.rise[i], 0)
				figure(t, "height", p.peak(), c.height[i], 0)
				figure(t, "distance", p.Origin.X-figuresFrom.X, c.distance[i], 0)
			})
		}
	}
}

func TestQuake3RocketJumpTiming(t *testing.T) {
	for late, heights := range map[int][2]float64{-1: {166, 166}, 0: {390, 390}, 1: {376, 376}, 2: {362, 362}, 5: {319, 327}, 10: {261, 272}, 20: {182, 188}} {
		for i, ruleset := range []Ruleset{VQ3, CPM} {
			p := standing(t, ruleset).wielding(RocketLauncher)
			p.Origin = figuresFrom
			for tick := min(0, late); tick <= max(0, late); tick++ {
				p.press(Command{Yaw: 180, Pitch: straightDown, Jump: tick == 0, Fire: tick == late})
			}
			figure(t, fmt.Sprintf("%s's height with a shot %d ticks late", ruleset, late), p.peak(), heights[i], 0)
		}
	}
}

func TestPlasmaClimbFigures(t *testing.T) {
	for pitch, want := range map[float64][2]float64{55: {1, 124}, 60: {164, 434}, 65: {364, 483}, 70: {483, 527}, 72: {496, 537}, 74: {0, 537}, 76: {6, 86}} {
		lowest, highest := math.Inf(1), math.Inf(-1)
		for _, face := range []float64{-200, 200} {
			for _, way := range []float64{-1, 1} {
				back := face + 64*way
				p := standing(t, VQ3, ground(), block(min(face, back), -500, max(face, back), 500, 0, 2000)).wielding(PlasmaGun)
				p.Origin.X = face - 15.125*way
				for tick := range 250 {
					p.press(Command{Forward: FullMove, Yaw: 90 - 90*way, Pitch: pitch, Jump: tick == 0, Fire: true})
				}
				lowest, highest = min(lowest, p.feet()), max(highest, p.feet())
			}
		}
		figure(t, fmt.Sprint("the lowest climb at ", pitch), lowest, want[0], 0)
		figure(t, fmt.Sprint("the highest climb at ", pitch), highest, want[1], 0)
	}
}

func TestQuake3GrenadeJumpFigures(t *testing.T) {
	const fuse = 313
	for early, height := range map[int]float64{3: 230, 18: 188, -1: 64} {
		p := standing(t, VQ3).wielding(GrenadeLauncher)
		for tick := 0; tick <= fuse+1; tick++ {
			p.press(Command{Pitch: straightDown, Fire: tick == 0, Jump: tick == fuse-early})
			if burst := p.report.Burst.Weapon == GrenadeLauncher; burst != (tick == fuse) {
				t.Fatalf("tick %d: burst = %t", tick, burst)
			}
		}
		figure(t, fmt.Sprintf("the height of a jump %d ticks early", early), p.peak(), height, 0)
	}
}

func TestQuake3ReloadsAndChanges(t *testing.T) {
	for _, c := range []struct {
		ruleset       Ruleset
		inHand, asked Weapon
		haste         bool
		millis        []int // of the first shots
	}{
		{VQ3, RocketLauncher, NoWeapon, false, []int{0, 800, 1600}},
		{VQ3, GrenadeLauncher, NoWeapon, true, []int{0, 615, 1230}},
		{CPM, PlasmaGun, NoWeapon, false, []int{0, 100, 200}},
		{CPM, PlasmaGun, NoWeapon, true, []int{0, 76, 152}},
		{ProMode, RocketLauncher, PlasmaGun, false, []int{451, 551}},
		{CPM, RocketLauncher, PlasmaGun, false, []int{2, 102}},
		{VQ3, NoWeapon, RocketLauncher, false, []int{451, 1251}},
	} {
		p := standing(t, c.ruleset).wielding(c.inHand).every(0.001)
		p.Haste = c.haste
		var got []int
		for millis := 0; len(got) < len(c.millis) && millis < 5000; millis++ {
			if p.press(Command{Fire: true, Weapon: c.asked}); p.report.Fired != NoWeapon {
				got = append(got, millis)
			}
		}
		if diff := cmp.Diff(c.millis, got); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", c, diff)
		}
	}
}

func TestQuake3RunningSpeeds(t *testing.T) {
	for _, c := range []struct {
		haste, crouch bool
		speed         float64
	}{{false, false, 320}, {true, false, 416}, {false, true, 80}, {true, true, 104}} {
		p := standing(t, CPM)
		p.Haste = c.haste
		cmd := Command{Seconds: p.dt, Forward: FullMove, Crouch: c.crouch}
		for range 200 {
			p.press(cmd)
		}
		figure(t, fmt.Sprintf("the speed of %+v", c), p.speed(), c.speed, 0)
		rules := p.rules
		if c.haste {
			rules = rules.Hasted()
		}
		figure(t, fmt.Sprintf("the wish of %+v", c), rules.Thrust(cmd, OnFloor).WishSpeed, p.report.Thrust.WishSpeed, 2)
	}
}

func TestABodyMayCrouch(t *testing.T) {
	floor, roof := maptest.Box{Low: Vec{-500, -500, -64}, High: Vec{500, 500, 0}}, maptest.Box{Low: Vec{100, -500, 41}, High: Vec{500, 500, 100}}
	source := maptest.Map{Boxes: []maptest.Box{floor, roof}, Entities: []maptest.Entity{entity(nil, "info_player_start", "origin", "0 0 24")}}
	rules := VQ3.Rules()
	for _, world := range []*World{mustWorld(t, ground(), block(100, -500, 500, 500, 41, 100)), stageOf(t, VQ3, source, true).World} {
		outside, under := Vec{Z: 24.125}, Vec{200, 0, 24.125}
		crouched := world.Body(true)
		dropped, _ := crouched.Drop(VQ3, Vec{200, 0, 24.75})
		got := []any{world.Blocked(VQ3, under), crouched.Blocked(VQ3, under), math.Round(world.Sweep(&rules, outside, under).End.X), crouched.Sweep(&rules, outside, under).End, dropped}
		if diff := cmp.Diff([]any{true, false, 85.0, under, under}, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

// roofed returns a player who stands at the origin of a map, under a flat patch or a box of material at height.
func roofed(t *testing.T, patch bool, material maptest.Material, height float64, more ...maptest.Entity) *player {
	source := maptest.Map{
		Boxes:    []maptest.Box{{Low: Vec{-500, -500, -64}, High: Vec{500, 500, 0}}},
		Entities: append(more, entity(nil, "info_player_start", "origin", "300 0 24")),
	}
	if row := func(y float64) []Vec { return []Vec{{-64, y, height}, {0, y, height}, {64, y, height}} }; patch {
		source.Patches = []maptest.Patch{{Rows: [][]Vec{row(64), row(0), row(-64)}, Material: material}}
	} else {
		source.Boxes = append(source.Boxes, maptest.Box{Low: Vec{-64, -64, height}, High: Vec{64, 64, height + 16}, Material: material})
	}
	p := standing(t, VQ3)
	p.world = stageOf(t, VQ3, source, true).World
	return p
}

func TestOnlySolidsStopMissiles(t *testing.T) {
	for _, patch := range []bool{false, true} {
		for material, stops := range map[maptest.Material]bool{maptest.Solid: true, maptest.Clip: false, maptest.Water: false} {
			burst := roofed(t, patch, material, 100).wielding(RocketLauncher).firstBurst(-straightDown)
			if (burst.At.Z == 99) != stops || (burst.Push.Z < 0) != stops {
				t.Errorf("material %d, patch %t: %+v", material, patch, burst)
			}
		}
	}
}

func TestAFacetKeepsAPlayerCrouched(t *testing.T) {
	for height, want := range map[float64]bool{48: true, 57: false} {
		p := roofed(t, true, maptest.Solid, height)
		p.press(Command{Crouch: true})
		if p.press(Command{}); p.Crouched != want {
			t.Errorf("under a patch at %g: crouched = %t", height, p.Crouched)
		}
	}
}

func TestACrouchPassesUnderATrigger(t *testing.T) {
	for _, crouch := range []bool{false, true} {
		p := roofed(t, false, maptest.Solid, 200, entity(&maptest.Box{Low: Vec{-64, -64, 41}, High: Vec{64, 64, 60}}, "trigger_hurt"))
		if p.press(Command{Crouch: crouch}); p.report.Killed == crouch {
			t.Errorf("crouch %t: touched = %t", crouch, p.report.Killed)
		}
	}
}

func TestHeldPlasmaPushesOutNoRocketOrGrenade(t *testing.T) {
	p := standing(t, CPM).wielding(RocketLauncher)
	p.Haste = true
	for tick := range 300 {
		cmd := Command{Pitch: -45, Fire: true, Weapon: PlasmaGun}
		if tick < 100 {
			cmd.Weapon = []Weapon{RocketLauncher, GrenadeLauncher}[min(tick, 1)]
		}
		before := p.State
		p.press(cmd)
		if oldest := before.InFlight[2]; before.MissileCount == MostMissiles && p.report.Fired != NoWeapon && oldest.Origin().Sub(p.Origin).Len() < 500 {
			t.Fatalf("tick %d: plasma was given up at %v", tick, oldest.Origin())
		}
	}
	var got []Weapon
	for _, m := range p.Missiles() {
		got = append(got, m.Weapon)
	}
	if diff := cmp.Diff([]Weapon{RocketLauncher, GrenadeLauncher, PlasmaGun, PlasmaGun, PlasmaGun, PlasmaGun}, got); diff != "" {
		t.Errorf("in flight (-want +got):\n%s", diff)
	}
}
