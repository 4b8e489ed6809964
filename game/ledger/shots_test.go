package ledger

import (
	"math"
	"path/filepath"
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

func TestAShotsPushHasItsOwnLine(t *testing.T) {
	paths, _ := filepath.Glob("../../movement/testdata/tricks/*/*.json.gz")
	pushes := 0
	for _, path := range paths {
		trace := readTrace(t, path)
		var l Ledger
		tick := Tick{After: trace.Start}
		for i, cmd := range trace.Commands {
			tick = Play(&trace.Rules, trace.World, tick.After, cmd)
			before := l.Open
			l.Add(&trace.Rules, &tick)
			if !tick.Blasted() || tick.Before.OnGround || tick.Report.Jumped || tick.Report.Landed || tick.Report.HitWall || tick.Wet() {
				continue
			}
			// In free flight all but the keys' push and the rounding is the shot's.
			pushes++
			change, line := tick.After.Velocity.Speed()-tick.Before.Velocity.Speed(), before.Lines[levels.Shot]-l.Open.Lines[levels.Shot]
			if world := l.Open.Lines[levels.Contact] - before.Lines[levels.Contact]; math.Abs(change-line) > tick.Report.Push+1 || math.Abs(world) > 0.01 {
				t.Errorf("%s, tick %d: the speed changed by %.1f, the shot's line by %.1f and contact by %.1f", path, i, change, line, world)
			}
		}
		hops, closed := Hops(&trace.Rules, trace.World, trace.Start, trace.Commands)
		for _, hop := range hops {
			if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-9 {
				t.Errorf("%s: hop %d does not add up: %+v", path, hop.Number, hop)
			}
		}
		if total := closed.Total; !tick.After.OnGround && total.Number > 0 && math.Abs(total.StartSpeed+total.Net()-total.EndSpeed) > 1e-6 {
			t.Errorf("%s: the total does not add up: %+v", path, total)
		}
	}
	if pushes < 10 {
		t.Errorf("only %d pushes in free flight", pushes)
	}
}

func TestCrouchAndHasteAreAccountedTruly(t *testing.T) {
	rules := movement.VQ3.Rules()
	nothing, _ := movement.NewWorld(nil)
	account := func(haste, crouch, jump bool) Account {
		cmd := rules.Command(movement.FullMove, movement.FullMove, 0, jump)
		cmd.Crouch = crouch
		var l Ledger
		l.Add(&rules, new(Play(&rules, nothing, movement.State{Velocity: movement.Vec{X: 600}, Haste: haste, JumpLatched: true}, cmd)))
		return l.Open.Account
	}
	plain, held, crouched, both, hasted := account(false, false, false), account(false, false, true), account(false, true, false), account(false, true, true), account(true, false, false)
	if cost := crouched.Lines[levels.Crouch]; cost <= 0 || cost != held.Lines[levels.JumpHeldDown] || crouched.Lines[levels.WeakerKeys] > 1e-6 {
		t.Errorf("a crouch should cost what a held jump does: %+v", crouched)
	}
	if both != plain {
		t.Errorf("the two keys should cancel: %+v", both)
	}
	if ratio := hasted.Possible / plain.Possible; math.Abs(ratio-1.3*1.3) > 0.01 {
		t.Errorf("haste makes %.2f times as much possible", ratio)
	}
}
