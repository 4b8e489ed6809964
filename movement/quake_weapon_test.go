package movement_test

import (
	"fmt"
	"math"
	"testing"

	. "wishdir/movement"
)

var quakePair = []Ruleset{Quake, QuakeWorld}

// holding gives p both launchers, with weapon in hand.
func (p *player) holding(weapon Weapon) *player {
	p.Arm(Quake.Weapons(), weapon)
	return p
}

// send plays cmd for one of p's ticks.
func (p *player) send(cmd Command) {
	cmd.Seconds = p.dt
	p.Advance(&p.rules, p.world, &cmd, &p.report)
}

// ticksToBurst plays empty ticks until a missile explodes or none is left.
func (p *player) ticksToBurst() int {
	return p.ticksUntil(0, func() bool { return p.report.Burst.Weapon != NoWeapon || p.MissileCount == 0 })
}

// blastJump fires at pitch along −x on the tick fireAt, jumps on the tick jumpAt, and goes on to the landing after both.
// It returns the height, the distance and the health.
func (p *player) blastJump(pitch float64, fireAt, jumpAt int) (figures [3]float64) {
	start := p.Origin
	for tick := 0; tick <= max(fireAt, jumpAt)+1 || !p.OnGround; tick++ {
		p.send(Command{Yaw: 180, Pitch: pitch, Fire: tick == fireAt, Jump: tick == jumpAt})
		figures = [3]float64{max(figures[0], p.Origin.Z-start.Z), p.Origin.Sub(start).Len2D(), figures[2] + float64(p.report.Burst.Health)}
	}
	return figures
}

func wantJump(t *testing.T, what string, got, want [3]float64) {
	t.Helper()
	for i, name := range [...]string{"height", "distance", "health"} {
		figure(t, what+": "+name, got[i], want[i], 0)
	}
}

func TestQuakeRocketJumpsByPitch(t *testing.T) {
	for pitch, want := range map[float64][4][3]float64{
		80: {{253, 139, 51}, {271, 185, 52}, {228, 719, 50}, {271, 717, 52}},
		70: {{229, 250, 50}, {235, 314, 52}, {199, 752, 49}, {235, 809, 52}},
		60: {{194, 294, 48}, {192, 372, 50}, {157, 713, 46}, {192, 817, 50}},
		45: {{143, 318, 45}, {132, 361, 47}, {118, 635, 43}, {132, 731, 47}},
		30: {{95, 244, 38}, {91, 266, 39}, {78, 479, 34}, {84, 546, 38}},
	} {
		for column := range want {
			ruleset, speed := quakePair[column%2], float64(column/2*320)
			got := standing(t, ruleset).holding(RocketLauncher).moving(speed).blastJump(pitch, 0, 0)
			wantJump(t, fmt.Sprintf("%s at %g u/s and %g°", ruleset, speed, pitch), got, want[column])
		}
	}
}

func TestQuakeRocketJumpsByTiming(t *testing.T) {
	for late, want := range map[int][2][3]float64{
		-4: {{89, 106, 53}, {100, 119, 53}},
		-3: {{262, 183, 53}, {100, 119, 53}},
		-2: {{272, 170, 52}, {100, 119, 53}},
		-1: {{263, 147, 52}, {100, 119, 53}},
		1:  {{243, 132, 50}, {262, 171, 52}},
		2:  {{225, 114, 48}, {252, 159, 51}},
		4:  {{207, 105, 47}, {235, 142, 49}},
		8:  {{170, 86, 45}, {202, 116, 47}},
		16: {{119, 68, 42}, {146, 81, 43}},
	} {
		for i, ruleset := range quakePair {
			got := standing(t, ruleset).holding(RocketLauncher).blastJump(80, 4+late, 4)
			wantJump(t, fmt.Sprintf("%s, %d ticks late", ruleset, late), got, want[i])
		}
	}
}

func TestQuakeLaunchersTimes(t *testing.T) {
	for i, ruleset := range quakePair {
		for weapon, want := range map[Weapon][2]int{RocketLauncher: {58, 62}, GrenadeLauncher: {44, 47}} {
			p, ticks := standing(t, ruleset).holding(weapon), 0
			for p.send(Command{Fire: true}); ticks == 0 || p.report.Fired != weapon; ticks++ {
				p.send(Command{Fire: true})
			}
			count(t, fmt.Sprintf("%s: ticks from %s to %[2]s", ruleset, weapon), ticks, want[i])
		}
		for pitch, want := range map[float64][2]float64{0: {649, 642}, 45: {394, 391}, 80: {386, 390}} {
			p := standing(t, ruleset).every([...]float64{0.0139, 0.013}[i]).holding(GrenadeLauncher)
			p.send(Command{Pitch: pitch, Fire: true})
			count(t, ruleset.String()+": ticks of a fuse", p.ticksToBurst(), [...]int{179, 192}[i])
			figure(t, fmt.Sprintf("%s: a grenade's reach at %g°", ruleset, pitch), p.report.Burst.At.Len2D(), want[i], 0)
		}
	}
}

// The published heights are for a grenade "10 away". A unit nearer adds 4, and 10.4 fits all four.
func TestQuakeGrenadeJumps(t *testing.T) {
	for i, ruleset := range quakePair {
		height := func(ticksBeforeBlast int) float64 {
			p := standing(t, ruleset).holding(GrenadeLauncher)
			p.send(Command{Pitch: 80, Fire: true})
			for range [...]int{179, 192}[i] - 1 - ticksBeforeBlast {
				p.send(Command{})
			}
			p.Origin.X = p.Missiles()[0].Origin().X + 10.4
			return p.blastJump(80, -1, 0)[0]
		}
		figure(t, ruleset.String()+": the best height", max(height(0), height(1), height(2)), 260, 0)
		figure(t, ruleset.String()+": the height 8 ticks early", height(8), [...]float64{199, 211}[i], 0)
	}
}

func TestQuakeWeaponChangesWaitForTheReload(t *testing.T) {
	for _, ruleset := range quakePair {
		p := standing(t, ruleset).holding(RocketLauncher)
		p.send(Command{Fire: true})
		if p.send(Command{Weapon: GrenadeLauncher, Fire: true}); p.Weapon != RocketLauncher || p.report.Fired != NoWeapon {
			t.Errorf("%s: holds %s and fired %s while reloading", ruleset, p.Weapon, p.report.Fired)
		}
		if p.ticksUntil(0, func() bool { return p.Weapon == GrenadeLauncher }); p.Weapon != GrenadeLauncher || p.MissileCount != 1 {
			t.Errorf("%s: holds %s with %d missiles out, want the request kept and the press forgotten", ruleset, p.Weapon, p.MissileCount)
		}
		p.Arm(0, RocketLauncher)
		if p.send(Command{Weapon: GrenadeLauncher, Fire: true}); p.report.Fired != RocketLauncher {
			t.Errorf("%s: fired %s, which is not owned", ruleset, p.report.Fired)
		}
	}
}

func TestQuakeSinking(t *testing.T) {
	for cmd, want := range map[Command][2]float64{{Crouch: true}: {135.33, 116.67}, {Forward: 400, Pitch: 80}: {213.24, 183.83}} {
		for i, ruleset := range quakePair {
			p := submerged(t, ruleset, Water)
			for range 100 {
				p.Origin.Z = submerged(t, ruleset, Water).Origin.Z
				p.send(cmd)
			}
			figure(t, fmt.Sprintf("%s: sinking with %+v", ruleset, cmd), -p.Velocity.Z, want[i], 2)
		}
	}
}

func TestOnlyQuakesWishTiltsWithThePitch(t *testing.T) {
	for pitch, want := range map[float64]float64{10: 0.05, 30: 0.44, 80: 3.2} {
		for _, ruleset := range quakePair {
			p, cmd := standing(t, ruleset), Command{Forward: 400, Side: 350, Pitch: pitch}
			p.send(cmd)
			turned := cmd.WishOffset() - p.report.WishDir.Yaw()
			if ruleset == Quake {
				figure(t, fmt.Sprintf("the turn at %g°", pitch), turned, want, 2-int(math.Floor(want)/3))
			} else {
				figure(t, "QuakeWorld's turn", turned, 0, 9)
			}
		}
	}
}

func TestSentPitch(t *testing.T) {
	coarse := standing(t, Quake).set(t, CoarseYaw, 1).rules
	for _, c := range []struct {
		rules       Rules
		pitch, want float64
	}{
		{coarse, 90, 78.75}, {coarse, -1, 0}, {coarse, -90, -68.90625},
		{QuakeWorld.Rules(), 90, 14563 * YawStep}, {Quake.Rules(), -0.9 * YawStep, 0},
		{CPM.Rules(), -90, -87.890625}, {VQ3.Rules(), 0.6 * YawStep, YawStep},
	} {
		if got := c.rules.Sent(Command{Pitch: c.pitch}).Pitch; math.Float64bits(got) != math.Float64bits(c.want) {
			t.Errorf("%s sends %g for %g, want %g", c.rules.Ruleset(), got, c.pitch, c.want)
		}
	}
}
