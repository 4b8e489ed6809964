package maps_test

import (
	"math"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

// gate is a door at x = 1000 that is called "gate", and rises by 100 in a second.
func gate(text string) maptest.Entity {
	return slab("func_door", 1000, 108, "targetname=gate angle=-1 "+text)
}

func (v *visitor) gateIsOpen() bool { return v.mover(0).Offset.Z == 100 }

func (v *visitor) gateIsShut() bool { return v.mover(0).AtHome }

func TestQuakesChains(t *testing.T) {
	never := math.Inf(1)
	for name, c := range map[string]struct {
		chain   []maptest.Entity
		touches int
		opensIn float64
	}{
		"a trigger":            {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate")}, 1, 1},
		"a delay":              {[]maptest.Entity{slab("trigger_once", 300, 64, "target=gate delay=2")}, 1, 3},
		"a relay's delay":      {[]maptest.Entity{slab("trigger_secret", 300, 64, "target=r delay=1"), point("trigger_relay", "targetname=r target=gate delay=0.5")}, 1, 2.5},
		"a counter, too few":   {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=c"), point("trigger_counter", "targetname=c target=gate count=3")}, 2, never},
		"a counter":            {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=c"), point("trigger_counter", "targetname=c target=gate count=3")}, 3, 1},
		"a trigger used once":  {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=c wait=-1"), point("trigger_counter", "targetname=c target=gate")}, 3, never},
		"a trigger still deaf": {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=c wait=5"), point("trigger_counter", "targetname=c target=gate")}, 3, never},
		"not to be touched":    {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate spawnflags=1")}, 1, never},
		"facing its way":       {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate angle=360")}, 1, 1},
		"facing the other way": {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate angle=180")}, 1, never},
		"a killtarget instead": {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate killtarget=other")}, 1, never},
		"a loop":               {[]maptest.Entity{slab("trigger_multiple", 300, 64, "target=gate"), point("trigger_relay", "targetname=gate target=gate")}, 1, 1},
	} {
		t.Run(name, func(t *testing.T) {
			inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
				v := visit(t, ruleset, append(c.chain, gate(""))...)
				for range c.touches {
					v.wait(0.3).touch(300)
				}
				v.want("the seconds until the gate is open", v.until(v.gateIsOpen), c.opensIn)
			})
		})
	}
}

func TestQuakesDoors(t *testing.T) {
	lever := slab("trigger_multiple", 300, 64, "target=gate")
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		for text, want := range map[string]float64{"": 5, "wait=1": 3, "wait=-1": math.Inf(1), "spawnflags=32": math.Inf(1)} {
			v := visit(t, ruleset, gate(text), lever).touch(300).tick()
			v.want("the seconds until it is shut, with "+text, v.until(v.gateIsShut), want)
		}
		v := visit(t, ruleset, gate("spawnflags=32"), lever).touch(300).wait(2).touch(300)
		v.want("the seconds in which a toggle shuts", v.until(v.gateIsShut), 1.0)

		v = visit(t, ruleset, gate("spawnflags=1"), lever)
		v.want("being open at the start, and in place after a use", []any{v.gateIsOpen(), v.touch(300).wait(2).mover(0).Offset.Z}, []any{true, 0.0})

		v = visit(t, ruleset, slab("func_door", 1000, 108, "angle=-1 spawnflags=16")).at(900, 0).wait(1)
		v.want("a key's door being shut to one who stands by", v.gateIsShut(), true)
		v.cmd.Forward = 400
		v.want("its being open for good after a bump", v.wait(10).gateIsOpen(), true)

		v = visit(t, ruleset, slab("func_door", 1000, 108, "angle=-1 spawnflags=48")).at(900, 0)
		v.cmd.Forward = 400
		v.want("its being open though it toggles, since only the first bump counts", v.wait(2).gateIsOpen(), true)

		v = visit(t, ruleset, gate("wait=1 dmg=7"), lever).touch(300).wait(1.2).at(1010, 0)
		v.until(func() bool { return v.report.Shoved })
		v.want("what a door that meets a head costs, and its height to come", []any{v.report.Health(), v.mover(0).Heading.Z}, []any{7, 100.0})
	})
}

func TestAShotUsesWhatHasHealth(t *testing.T) {
	inEach(t, movement.Rulesets(), func(t *testing.T, ruleset movement.Ruleset) {
		for health, opens := range map[string]bool{"health=1": true, "": false} {
			v := visit(t, ruleset, gate("speed=100 lip=10 wait=20"), slab("func_button", 500, 64, "target=gate "+health))
			v.Arm(0, movement.RocketLauncher)
			v.cmd.Fire = true
			v.want("opening, with "+health, !v.wait(5).gateIsShut(), opens)
		}
	})
}

func TestAKilltargetRemovesWallsTriggersAndItems(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		v := visit(t, ruleset, slab("func_wall", 1000, 64, "targetname=x"), slab("trigger_push", 600, 64, "targetname=x angle=360"),
			point("weapon_rocketlauncher", "targetname=x origin=800,0,0"), slab("trigger_once", 300, 64, "killtarget=x"))
		look := func() []bool {
			there, _ := v.stage.World.ItemIn(&v.State, v.stage.Items[0].Part)
			return []bool{v.stage.World.Around(&v.State).Blocked(ruleset, vec(1000, 0, 30)), v.touch(600).report.Launched, there}
		}
		v.want("the wall, the pusher and the launcher before", look(), []bool{true, true, true})
		v.touch(300)
		v.want("after", look(), []bool{false, false, false})
		v.want("the weapons from where it was", v.touch(800).Weapons, movement.WeaponSet(0))
	})
}

func TestARemovedPusherLeavesGrenadesAlone(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		for killtarget, pushed := range map[string]bool{"x": false, "other": true} {
			v := visit(t, ruleset, slab("trigger_push", 150, 128, "targetname=x angle=90"), slab("trigger_once", -300, 64, "killtarget="+killtarget)).touch(-300)
			v.Arm(0, movement.GrenadeLauncher)
			v.cmd.Fire = true
			v.want("its being pushed aside, with the killtarget "+killtarget, v.wait(0.4).InFlight[0].Origin().Y > 1, pushed)
		}
	})
}

func TestANamedTeleporterWorksJustAfterAUse(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		v := visit(t, ruleset, slab("trigger_multiple", 300, 64, "target=t"), slab("trigger_teleport", 600, 64, "targetname=t target=out"),
			point("info_teleport_destination", "targetname=out origin=0,900,0"))
		got := []bool{v.touch(600).seen().report.Teleported, v.touch(300).wait(0.1).touch(600).seen().report.Teleported, v.wait(0.2).touch(600).seen().report.Teleported}
		v.want("teleporting before, just after and later", got, []bool{false, true, false})
	})
}

func TestQuakesLifts(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		lift := func(text string) maptest.Entity { return slab("func_plat", 1000, 158, "height=150 "+text) }
		v := visit(t, ruleset, lift("")).at(1000, 8).wait(10)
		v.want("the height and the floor of one who stays aboard", []any{v.Origin.Z - ruleset.RestHeight(), v.Riding()}, []any{158.0, v.stage.Movers[0].Part})
		v.want("the seconds until it is down without them", v.at(0, 0).until(v.gateIsShut), 2.0)

		v = visit(t, ruleset, lift("spawnflags=1")).at(1000, 8).wait(0.1)
		v.want("the seconds of a round with a low field", v.until(func() bool { return v.mover(0).Heading.Z < 0 }), 3.9)

		v = visit(t, ruleset, lift("targetname=lift"), slab("trigger_multiple", 300, 64, "target=lift")).at(1000, 158).wait(10)
		v.want("a named one's offset, and its seconds down", []any{v.mover(0).Offset.Z, v.touch(300).until(v.gateIsShut)}, []any{0.0, 1.0})
	})
}

func TestQuakesTrains(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		train := func(text, last string) *visitor {
			return visit(t, ruleset, slab("func_train", 0, 16, "target=a "+text), slab("trigger_multiple", 300, 64, "target=train"),
				point("path_corner", "targetname=a target=b origin=936,-64,0"), point("path_corner", "targetname=b origin=1136,-64,0 wait=1 "+last))
		}
		v := train("", "target=a").at(1000, 16)
		v.want("the seconds to the far corner", v.until(func() bool { return v.mover(0).Offset.X == 1200 }), 2.1)
		v.want("where the rider is, and their velocity", []any{v.Origin.X, v.Velocity}, []any{1200.0, movement.Vec{}})
		v.want("the seconds back", v.until(func() bool { return v.mover(0).Offset.X == 1000 }), 3.0)

		v = train("targetname=train", "").wait(3)
		v.want("a named one's place, and that at the end of its path", []any{v.mover(0).Offset.X, v.touch(300).wait(9).mover(0).Offset.X}, []any{1000.0, 1200.0})

		v = train("", "target=a").at(1150, 0)
		v.want("where it pushes a player on the floor", v.wait(2.5).Origin.X > 1279, true)

		v = train("speed=20", "").at(1000, 16)
		v.Arm(0, movement.GrenadeLauncher)
		v.cmd.Pitch, v.cmd.Yaw, v.cmd.Fire = 108.435, 90, true // the grenade goes straight down
		v.tick().cmd.Fire = false
		v.until(func() bool { return v.InFlight[0].Lying })
		lay := v.InFlight[0].Origin().X - v.mover(0).Offset.X
		v.want("a grenade's place on it", v.wait(0.5).InFlight[0].Origin().X-v.mover(0).Offset.X, lay)
	})
}

func TestQuakesItems(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		inQuake := ruleset == movement.Quake
		v := visit(t, ruleset, point("weapon_rocketlauncher", "origin=300,0,100"), point("weapon_grenadelauncher", "origin=600,0,0"),
			point("item_artifact_super_damage", "origin=900,0,24"), point("weapon_rocketlauncher", "origin=0,900,400"))
		v.want("the items that have a floor", len(v.stage.Items), 3)
		v.want("the weapon from just out of reach, and just in", []any{v.touch(349).seen().Weapon, v.touch(347).Weapon}, []any{movement.NoWeapon, movement.RocketLauncher})
		v.want("a grenade launcher's displacing it", v.touch(600).wait(1).Weapon == movement.GrenadeLauncher, inQuake)
		back := map[bool]float64{true: math.Inf(1), false: 29}[inQuake]
		v.want("the seconds until it is back", v.until(func() bool { there, _ := v.stage.World.ItemIn(&v.State, v.stage.Items[1].Part); return there }), back)
		v.want("the seconds of quad", v.touch(900).until(func() bool { _, has := v.PowerLeft(movement.Quad); return !has }), 30.0)
	})
}

func TestOnlyARequestUndoesAPickup(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		launcher := point("weapon_rocketlauncher", "origin=300,0,0")
		v := visit(t, ruleset, launcher)
		v.Arm(0, movement.GrenadeLauncher)
		v.want("the weapon after a pickup on the first tick", v.touch(300).Weapon, movement.RocketLauncher)

		v = visit(t, ruleset, launcher)
		v.Arm(0, movement.GrenadeLauncher)
		v.cmd.Fire = true
		v.tick()
		v.cmd.Fire, v.cmd.Weapon = false, movement.GrenadeLauncher
		v.tick()
		v.cmd.Weapon = movement.NoWeapon
		got := []movement.Weapon{v.touch(300).seen().Weapon, v.wait(1).Weapon}
		v.want("those during a reload with a request, and after it", got, []movement.Weapon{movement.RocketLauncher, movement.GrenadeLauncher})
	})
}

func TestQuakesHurtKillsInSum(t *testing.T) {
	inEach(t, quakes, func(t *testing.T, ruleset movement.Ruleset) {
		v := visit(t, ruleset, slab("trigger_hurt", 0, 64, "dmg=40"))
		v.want("the seconds of life", v.until(func() bool { return v.report.Killed }), 2.0)
	})
}

func TestARaceKeepsLiftsButNoDoorsItemsOrHurt(t *testing.T) {
	race := maps.Usual(movement.QuakeWorld)
	race.Race = true
	v := enter(t, floorWith(t, race.Ruleset, gate(""), slab("func_plat", 600, 64, ""), slab("trigger_hurt", 0, 64, "dmg=500"), point("weapon_rocketlauncher", "")), race).tick()
	v.want("the movers, the weapons and dying", []any{len(v.stage.Movers), v.Weapons, v.report.Killed}, []any{1, movement.WeaponSet(0), false})
}
