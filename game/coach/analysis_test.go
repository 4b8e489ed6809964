package coach

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/levels"
	"wishdir/movement"
)

// A bot does as the drill says, so what it is told cannot be about the drill's own keys.
func TestNobodyIsBlamedForTheKeysThatTheDrillAsksFor(t *testing.T) {
	gametest.Slow(t)
	catalog := gametest.Catalog(t)
	for _, level := range catalog.Drills() {
		run := gametest.BotRun(level.Ready(), bot.Learner())
		s := StudyOf(run).(attemptStudy).analysis
		s.turnIsSet = false
		if advice := s.Advice(catalog, 0); advice.Blames && levels.SetOf(levels.NoKey, levels.ForwardHeld, levels.WeakerKeys, levels.WrongKey).Has(advice.Cause) {
			t.Errorf("%s: %s", level.ID, advice.Text())
		}
	}
}

func TestARunUpToACircleJumpIsNotBlamed(t *testing.T) {
	for _, id := range []string{"circle-jump", "gap-ladder", "edge-band", "q3-circle-jump"} {
		level, catalog := gametest.BuiltIn(t, id)
		run := gametest.BotRun(level, bot.Expert())
		if run.Ledger().Total.Lines[levels.OnFoot] <= 0 {
			t.Errorf("%s: the expert lost nothing on foot", id)
		}
		if advice := StudyOf(run).(attemptStudy).analysis.Advice(catalog, 0); advice.Blames && advice.Cause == levels.OnFoot {
			t.Errorf("%s: the advice is %q", id, advice.Text())
		}
	}
}

func TestTriggersAreNeitherBlamedNorCredited(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "")
		for _, spot := range []levels.Spot{gametest.BeforeTeleport, gametest.BeforePad} {
			// Fast and straight, with a jump at the start and one after: only the map and the ground change the speed.
			spot.Speed = 450
			if spot.Name == "Pad" {
				spot.Feet.Y, spot.Speed = 1560, 350
			}
			s := gametest.SessionFrom(level, spot)
			a := s.Attempt()
			gametest.Hold(s, control.Keys{Jump: true}, 1)
			gametest.HoldUntil(t, s, control.Keys{}, s.Yaw(), func(a *game.Attempt) bool { return a.Last().Thrown() })
			gametest.HoldUntil(t, s, control.Keys{}, s.Yaw(), func(a *game.Attempt) bool { return !a.Last().Thrown() && a.State().OnGround })
			gametest.HoldUntil(t, s, control.Keys{Jump: true}, s.Yaw(), func(a *game.Attempt) bool { return len(a.Hops()) > 0 })

			hop := a.Hops()[0]
			if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-6 {
				t.Errorf("%s: the ledger does not close: %+v", spot.Name, hop)
			}
			if math.Abs(hop.Lines[levels.Triggers]) < 20 || math.Abs(hop.Lines[levels.Contact])+math.Abs(hop.Lines[levels.Rounding])+math.Abs(hop.AirGain) > 3 {
				t.Errorf("%s: %+v", spot.Name, hop)
			}
			trace := game.TraceOf(a)
			if hops, _ := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); hops[0] != hop {
				t.Errorf("%s: its trace has %+v", spot.Name, hops[0])
			}
			for _, s := range []*analysis{StudyOf(a).(attemptStudy).analysis, StudyTrace(trace).(traceStudy).analysis} {
				s.Advice(catalog, 0)
				if worth := s.run.Try(levels.Contact).Worth; math.Abs(worth) > 1 {
					t.Errorf("%s: keeping clear of walls is worth %g", spot.Name, worth)
				}
				for _, g := range s.meter.inputs {
					if math.Abs(g.won) > 1 {
						t.Errorf("%s: the player won %g with no key", spot.Name, g.won)
					}
				}
			}
		}
	})
}
