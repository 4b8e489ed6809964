package maps_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"wishdir/levels/edition"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// pad is a trigger at x that fires the entities called name on every tick.
func pad(x float64, name string) maptest.Entity {
	return slab("trigger_multiple", x, 64, "wait=-1 target="+name)
}

func (v *visitor) hasFinished() bool { return v.report.StoppedClock }

func TestQuake3sChains(t *testing.T) {
	never := math.Inf(1)
	for name, c := range map[string]struct {
		chain   []maptest.Entity
		touches int
		stopsIn float64
	}{
		"a delay, put off by each use": {[]maptest.Entity{point("target_delay", "targetname=go target=end wait=2")}, 3, 2},
		"an init":                      {[]maptest.Entity{point("target_init", "targetname=go target=end")}, 1, 0},
		"a door that arrives":          {[]maptest.Entity{slab("func_door", 1000, 106, "targetname=go target=end angle=-1 speed=100")}, 1, 1.05},
		"an item that is given":        {[]maptest.Entity{point("target_give", "targetname=go target=i"), point("item_health", "targetname=i target=end")}, 1, 0},
		"a relay that picks one":       {[]maptest.Entity{point("target_relay", "targetname=go target=end spawnflags=4"), point("target_kill", "targetname=end")}, 1, never},
		"a timer switched on":          {[]maptest.Entity{point("func_timer", "targetname=go target=d wait=3"), point("target_delay", "targetname=d target=end")}, 1, 1},
		"a timer with no player":       {[]maptest.Entity{point("func_timer", "target=end spawnflags=1")}, 1, never},
		"a trigger_always":             {[]maptest.Entity{point("trigger_always", "targetname=go target=end")}, 1, never},
		"a start":                      {[]maptest.Entity{point("info_player_deathmatch", "targetname=go target=end")}, 1, never},
		"a holdable that is given":     {[]maptest.Entity{point("target_give", "targetname=go target=i"), point("holdable_medkit", "targetname=i target=end")}, 1, 0},
		"a multimanager":               {[]maptest.Entity{point("target_multimanager", "targetname=go target01=0.2:x target07=1.5:end")}, 1, 1.5},
		"one that is busy":             {[]maptest.Entity{point("target_multimanager", "targetname=go target01=1.5:end")}, 2, 1.2},
		"one with a wait":              {[]maptest.Entity{point("target_multimanager", "targetname=go target02=end wait=2")}, 1, 2},
		"one that adds its wait":       {[]maptest.Entity{point("target_multimanager", "targetname=go target02=1:end wait=2 spawnflags=4")}, 1, 3},
		"one that staggers":            {[]maptest.Entity{point("target_multimanager", "targetname=go target03=1:end wait=2 spawnflags=8")}, 1, 7},
		"one that counts":              {[]maptest.Entity{point("target_multimanager", "targetname=go target01=x target02=end count=1")}, 1, never},
		"too few points":               {[]maptest.Entity{point("target_score", "targetname=go"), point("target_fragsFilter", "targetname=go target=end frags=3")}, 2, never},
		"enough points":                {[]maptest.Entity{point("target_score", "targetname=go"), point("target_fragsFilter", "targetname=go target=end frags=3")}, 3, 0},
		"not exactly those":            {[]maptest.Entity{point("target_score", "targetname=go count=2"), point("target_fragsFilter", "targetname=go target=end frags=3 spawnflags=16")}, 2, never},
		"points that are spent":        {[]maptest.Entity{point("target_score", "targetname=go"), point("target_fragsFilter", "targetname=go target=end frags=2 spawnflags=1")}, 3, never},
		"a filter that watches":        {[]maptest.Entity{point("target_score", "targetname=go"), point("target_fragsFilter", "target=end frags=2 spawnflags=8")}, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			v := visit(t, movement.CPM, append(c.chain, pad(300, "go"), point("target_stopTimer", "targetname=end"))...)
			for range c.touches {
				v.wait(0.3).touch(300)
			}
			v.want("the seconds until the clock stops", v.until(v.hasFinished), c.stopsIn)
		})
	}
}

func TestNotdfLeavesAnEntityOutWhereMapsMove(t *testing.T) {
	m := floorWith(t, movement.CPM, slab("func_static", 300, 64, "notdf=1"))
	for e, stands := range map[edition.Edition]bool{edition.First: true, edition.Moving: false} {
		v := enter(t, m, maps.Setup{Ruleset: movement.CPM, Edition: e})
		v.want(fmt.Sprint("its standing in edition ", e), v.stage.World.Blocked(movement.CPM, vec(300, 0, 30)), stands)
	}
}

func TestTargetSpeed(t *testing.T) {
	for text, want := range map[string]movement.Vec{
		"speed=1000 spawnflags=60": {X: -600, Y: 800, Z: 50}, // both ways of x and y: the player's own
		"speed=1000 spawnflags=20": {X: 600, Y: 800, Z: 50},
		"speed=100 spawnflags=62":  {X: -360, Y: 480, Z: 50},
		"speed=200 spawnflags=61":  {X: -600, Y: 800, Z: 50},
		"speed=-50 spawnflags=63":  {X: -150, Y: 200, Z: 50},
		"speed=-50 spawnflags=60":  {Z: 50},
		"speed=700 spawnflags=320": {X: -300, Y: 400, Z: 700},
		"speed=700 spawnflags=386": {X: -300, Y: 400, Z: -750},
		"speed=700 spawnflags=332": {X: -300, Y: 400, Z: 700}, // a launcher's two ways of x cancel
		"speed=700 spawnflags=0":   {X: -300, Y: 400, Z: 50},
		"spawnflags=288":           {X: -300, Y: -100, Z: 50},
	} {
		v := visit(t, movement.VQ3, pad(300, "go"), point("target_speed", "targetname=go "+text)).at(300, 20)
		v.Velocity, v.OnGround = vec(-300, 400, 56), false // gravity and snapping leave 50
		v.want(text, v.tick().Velocity, want)
	}
}

func TestTriggerPushVelocity(t *testing.T) {
	// The ordinary push is 400 along x and 800 up.
	for text, want := range map[string][2]movement.Vec{
		"":                                     {{X: 400, Z: 800}, {X: 400, Z: 800}},
		"spawnflags=16":                        {{X: -400, Z: 800}, {X: -400, Z: 800}},
		"spawnflags=3":                         {{X: -300, Z: 800}, {X: -300, Z: 800}},
		"spawnflags=13 speed=500 count=25":     {{X: -500, Z: 75}, {X: -500, Z: 69}},
		"spawnflags=10":                        {{X: 100, Z: 850}, {X: 100, Z: 844}},
		"spawnflags=79 speed=-500 count=-1000": {{}, {Z: -6}},
	} {
		v := visit(t, movement.VQ3, slab("trigger_push_velocity", 300, 64, "target=top "+text), point("target_position", "targetname=top origin=700,0,432")).at(300, 20)
		v.Velocity, v.OnGround = vec(-300, 0, 56), false
		v.want(text, [2]movement.Vec{v.tick().seen().Velocity, v.tick().Velocity}, want)
	}
}

func TestAVelocityPadWithNoTargetLeavesAloneWhatWouldTakeItsPush(t *testing.T) {
	for text, want := range map[string]movement.Vec{
		"":                       {X: -300, Z: 50},
		"spawnflags=1 speed=500": {X: -500, Z: 50},
		"spawnflags=4 count=500": {X: -300, Z: 500},
	} {
		v := visit(t, movement.VQ3, slab("trigger_push_velocity", 300, 64, text)).at(300, 20)
		v.Velocity, v.OnGround = vec(-300, 0, 56), false
		v.want(text, v.tick().Velocity, want)
	}
}

func TestOnlyTheLeadersAlarmRingsInATeamOfLifts(t *testing.T) {
	v := visit(t, movement.VQ3, slab("func_plat", 600, 408, "team=a height=400"), slab("func_plat", 300, 108, "team=a height=100")).at(300, 8)
	v.until(func() bool { return v.mover(1).Offset.Z == 0 })
	v.wait(0.1).at(0, 0)
	v.want("the seconds until the leader is up", v.until(func() bool { return v.mover(0).Offset.Z == 0 }), 1.4)
}

func TestAnInitThatNoPlayerUsesTakesNothingAndFires(t *testing.T) {
	v := visit(t, movement.VQ3, gate("wait=20"), point("trigger_always", "target=later"), point("target_delay", "targetname=later target=init wait=2"),
		point("target_init", "targetname=init target=gate"))
	v.Arm(0, movement.RocketLauncher)
	v.want("the gate being shut, and the weapon", []any{v.wait(3).gateIsShut(), v.Weapon}, []any{false, movement.RocketLauncher})
}

func TestQuake3sHurt(t *testing.T) {
	for text, want := range map[string]float64{"": 39 * 0.104, "dmg=500": 0, "dmg=50 spawnflags=16": 3, "dmg=500 spawnflags=1": math.Inf(1)} {
		v := visit(t, movement.VQ3, slab("trigger_hurt", 0, 64, text))
		v.want("the seconds of life with "+text, v.until(func() bool { return v.report.Killed }), want)
	}
	v := visit(t, movement.VQ3, slab("trigger_hurt", 600, 64, "dmg=10 spawnflags=3 targetname=h"), pad(300, "h"))
	got := []int{v.touch(600).HealthLost(), v.touch(300).touch(600).HealthLost(), v.wait(1).touch(300).touch(600).HealthLost()}
	v.want("the health lost while it is off, on and off", got, []int{0, 10, 10})
}

func TestInitTakesWhatItsFlagsDoNotKeep(t *testing.T) {
	for flags, want := range map[string][2]bool{"0": {false, false}, "4": {true, false}, "8": {false, true}, "12": {true, true}} {
		v := visit(t, movement.CPM, point("weapon_plasmagun", "origin=600,0,20"), point("item_haste", "origin=600,0,20"), pad(300, "go"), point("target_init", "targetname=go spawnflags="+flags))
		v.want("the weapon to ask for", v.touch(600).report.Found, movement.PlasmaGun)
		v.touch(300)
		v.want("the plasma gun and haste after "+flags, [2]bool{v.Weapons != 0, v.Haste}, want)
	}
}

func TestAStartHandsOutItsTargets(t *testing.T) {
	v := visit(t, movement.VQ3, point("info_player_deathmatch", "origin=500,0,24 target=kit"), point("target_give", "targetname=kit target=rl"),
		point("weapon_rocketlauncher", "targetname=rl count=99 origin=0,0,-8")).at(500, 0)
	v.stage.World.Admit(&v.rules, &v.State, v.stage.PartOfStartAt(v.Origin))
	rounds, counted := v.tick().Rounds(movement.RocketLauncher)
	v.want("the rockets, and the stage's weapons", []any{rounds, counted, v.stage.Weapons}, []any{99, true, movement.WeaponsOf(movement.RocketLauncher)})
}

func TestAPlayerWhoIsPutInADoorFindsItOpen(t *testing.T) {
	inEach(t, movement.Rulesets(), func(t *testing.T, ruleset movement.Ruleset) {
		v := visit(t, ruleset, slab("func_door", 0, 108, "angle=-1"))
		v.stage.World.Admit(&v.rules, &v.State, 0)
		v.cmd.Forward = 127
		v.want("having walked out", v.wait(2).Origin.X > 100, true)
	})
}

func TestABobberCrushesAndAnyNumberMove(t *testing.T) {
	var bobbers []maptest.Entity
	for i := range 3 * movement.MostTrips {
		bobbers = append(bobbers, slab("func_bobbing", 0, 16, "height=100"))
		bobbers[i].Model.Low.Y, bobbers[i].Model.High.Y = float64(i*400-64), float64(i*400+64)
		bobbers[i].Model.Low.Z, bobbers[i].Model.High.Z = 100, 116
	}
	v := visit(t, movement.VQ3, bobbers...).wait(1.5)
	v.want("the offset of the furthest", v.mover(len(bobbers)-1).Offset, v.mover(0).Offset)
	v.want("a head under one being crushed", v.until(func() bool { return v.report.Killed }) < 2, true)
}

func TestAFastCapWithoutPadsForbidsARide(t *testing.T) {
	m := floorWith(t, movement.CPM, slab("func_plat", 0, 108, "height=100"), point("weapon_rocketlauncher", "origin=0,0,140"))
	for _, pads := range []bool{false, true} {
		setup := maps.Usual(movement.CPM)
		setup.FastCap = maps.FastCap{Take: maps.Red, Pads: pads}
		v := enter(t, m, setup).at(0, 8).wait(0.3)
		v.want("being forbidden, and the weapons to be had", []any{v.report.Forbidden, v.stage.Weapons}, []any{!pads, movement.WeaponSet(0)})
	}
}

// Each of these maps stands for a kind of fault that real ones showed. A player runs along them to x = 1600, and back.
func TestTheCases(t *testing.T) {
	for name, want := range map[string][]string{
		"init-chain":    {"start", "stop", "start"},
		"button-finish": {"start", "stop", "start"},
		"frags-laps":    {"start", "points", "stop", "start"},
		"mild-hurt":     {"hurt"},
		"keep-speed":    {"teleport at 320"},
		"multimanager":  {"teleport at 400"},
	} {
		data, err := os.ReadFile("testdata/" + name + ".bsp")
		if err != nil {
			t.Fatal(err)
		}
		m, err := maps.Parse(name, data, nil)
		if err != nil {
			t.Fatal(err)
		}
		v, events := enter(t, m, maps.Usual(movement.CPM)), []string{}
		v.cmd.Forward = movement.FullMove
		for _, v.cmd.Yaw = range []float64{0, 180} {
			for range 6 * 125 {
				points, lost := v.Points(), v.HealthLost()
				r := v.tick().report
				teleport := fmt.Sprintf("teleport at %.0f", v.Velocity.Len())
				for event, happened := range map[string]bool{
					"start": r.StartedClock, "stop": r.StoppedClock, teleport: r.Teleported, "death": r.Killed, "points": v.Points() > points, "hurt": v.HealthLost() > lost,
				} {
					if happened {
						events = append(events, event)
					}
				}
				if v.Origin.X < 0 {
					break
				}
			}
		}
		v.want(name, []any{slices.Compact(events), v.stage.Notes()}, []any{want, []string(nil)})
	}
}
