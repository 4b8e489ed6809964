package game_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestATeleportTurnsTheViewAndIsNoFall(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "")
		for _, assists := range []levels.Set[levels.Assist]{levels.SetOf(levels.AutoTurn), 0} {
			s := gametest.SessionFrom(level, gametest.BeforeTeleport)
			terms := s.Terms()
			terms.Assists = assists
			s.SetTerms(terms)
			yaw := gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
			if yaw = s.Tick(control.StandardMoves(), control.Keys{Left: true}, yaw); math.Abs(movement.WrapAngle(yaw-180)) > 10 {
				t.Errorf("with assists %v the view is at %g", assists.Members(), yaw)
			}
		}

		s := gametest.SessionFrom(level, gametest.BeforeTeleport)
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
		a := s.Attempt()
		at, sample := a.Tick(), a.Samples()[a.Tick()]
		if a.Judge().Falls() != 0 || a.Outcome() != judge.Playing || !sample.Respawned || sample.PutBack() {
			t.Errorf("%d falls, %q, %+v", a.Judge().Falls(), a.Verdict(), sample)
		}
		if pose := a.Pose(float64(at) - 0.5); pose.Origin.Y > 200 || math.Abs(movement.WrapAngle(pose.Yaw-180)) > 0.01 {
			t.Errorf("the player is drawn on the way, at %+v", pose)
		}
		gametest.Hold(s, gametest.Forward, 10)
		s.SaveSpot()
		end := a.State()
		again := gametest.Reopen(t, a, catalog)
		again.Seek(at - 1)
		if again.Seek(again.Len()); again.State() != end {
			t.Error("seeking through it went astray")
		}

		// The lead-in of a saved spot goes through it again, whatever the hands do.
		s.LoadSpot()
		if s.Attempt().Tick() >= at {
			t.Fatal("the lead-in begins after the teleport")
		}
		yaw := gametest.HoldUntil(t, s, control.Keys{Back: true}, 0, func(*Attempt) bool { return s.LeadIn() == 0 })
		if s.Attempt().State() != end || math.Abs(movement.WrapAngle(yaw-180)) > 0.01 {
			t.Errorf("it hands over at %+v, looking along %g", s.Attempt().State(), yaw)
		}

		// A change of physics begins a recording in the spell after it.
		terms := s.Terms()
		must(t, terms.Rules.Set(movement.Gravity, 700))
		s.SetTerms(terms)
		gametest.Hold(s, control.Keys{Back: true}, 70)
		gametest.Reopen(t, s.Attempt(), catalog)
	})
}

func TestARunThatBeginsInALeapFromWaterReplays(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "")
		s := gametest.SessionFrom(level, levels.Spot{Feet: movement.Vec{X: 320, Y: 560, Z: -100}, Yaw: 90})
		swim := control.Keys{Forward: true, Jump: true}
		gametest.HoldUntil(t, s, swim, 90, func(a *Attempt) bool { return a.Last().Report.LeapsOut })
		gametest.Hold(s, swim, 2)
		start, terms := s.Attempt().State(), s.Terms()
		must(t, terms.Rules.Set(movement.MaxSpeed, 330))
		s.SetTerms(terms)
		gametest.Hold(s, gametest.Forward, 100)
		if again := gametest.Reopen(t, s.Attempt(), catalog); again.Start() != start || start.Liquid != movement.Water {
			t.Errorf("it begins with %+v, and not %+v", again.Start(), start)
		}
	})
}

func TestATeleportPassesNoGateOnTheWay(t *testing.T) {
	level, _ := gametest.OnHall(t, movement.Quake, false, "[[gate]]\nbox = [-512, 700, 512, 800]\n")
	s := gametest.SessionFrom(level, gametest.BeforeTeleport)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasTeleported)
	if s.Attempt().NextGate() != 0 {
		t.Error("the gate between its ends was passed")
	}
}

func TestHazardsEndAnAttemptInTheirOwnWords(t *testing.T) {
	killZone := func(m *maptest.Map) {
		m.Entities = append(m.Entities, maptest.Entity{
			Keys:  map[string]string{"classname": "trigger_hurt", "dmg": "1000"},
			Model: &maptest.Box{Low: movement.Vec{X: -64, Y: 300}, High: movement.Vec{X: 64, Y: 340, Z: 64}},
		})
	}
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "", killZone)
		outside := levels.Spot{Feet: movement.Vec{X: 3000, Y: 64, Z: 64}, Airborne: true}
		for want, spot := range map[string]levels.Spot{"You touched lava": gametest.BeforeLava, "You hit a kill zone": gametest.HallStart, "You fell": outside} {
			s := gametest.SessionFrom(level, spot)
			start := s.Attempt().State()
			gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
			if a := gametest.Reopen(t, s.Attempt(), catalog); a.Outcome() != judge.Fell || a.Verdict() != want {
				t.Errorf("got %q, want %q", a.Verdict(), want)
			}
			if s.Restart(); s.Attempt().State() != start || start.Origin.X != spot.Feet.X {
				t.Errorf("%s: it restarts at %v", want, s.Attempt().State().Origin)
			}
		}
	})
}

func TestLavaPutsThePlayerBackAtAGate(t *testing.T) {
	const gates = "[[gate]]\nbox = [-512, 340, 512, 360]\nrespawn = { at = [0, 350] }\n[[gate]]\nbox = [-512, 900, 512, 920]\n"
	level, catalog := gametest.OnHall(t, movement.VQ3, false, gates)
	s := gametest.SessionFrom(level, gametest.BeforeLava)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	if a := gametest.Reopen(t, s.Attempt(), catalog); a.Outcome() != judge.Finished || a.Judge().Falls() != 1 || a.Judge().Hazard() != judge.Lava {
		t.Errorf("%q after %d falls, the last as %q", a.Verdict(), a.Judge().Falls(), a.Judge().Hazard())
	}
}

func TestABadSpotGivesWayToTheStart(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, _ := gametest.OnHall(t, ruleset, true, "")
		for name, feet := range map[string]movement.Vec{"in the stairs": {X: -384, Y: 1000}, "over nothing": {X: 9000}, "in lava": {X: -352, Y: 520}} {
			spot := levels.Spot{Feet: feet}
			if s := gametest.SessionFrom(level, spot); level.CheckSpot(ruleset, spot) == nil || s.Attempt().State() != level.Spawn(ruleset, gametest.HallStart) {
				t.Errorf("%s: the player is at %v", name, s.Attempt().State().Origin)
			}
		}
	})
}

func TestRunsOnAMapOpenOnIt(t *testing.T) {
	level, catalog := gametest.OnHall(t, movement.CPM, true, "")
	s := gametest.SessionAt(level)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	link, fits := s.Attempt().Recording(gametest.Noon).Link()
	if !fits || len(link) > 1000 {
		t.Errorf("the link has %d characters", len(link))
	}
	run, err := replay.ParseLink(link)
	must(t, err)

	if a, _, err := Open(run, catalog, nil); err != nil || a.Level.ID != "hall" || a.Level.Stage == nil || a.Result() != s.Attempt().Result() {
		t.Errorf("at home: %v", err)
	}
	if a, _, err := Open(run, &levels.Catalog{Maps: catalog.Maps}, nil); err != nil || a.Level.ID != SharedID(level.File) || a.Level.File.ID != a.Level.ID || a.Score() != s.Attempt().Score() {
		t.Errorf("with only the map: %v", err)
	}
	_, elsewhere := gametest.OnHall(t, movement.CPM, true, "", func(m *maptest.Map) { m.World["message"] = "Another hall" })
	for _, lacking := range []*levels.Catalog{{}, elsewhere} {
		_, _, err := Open(run, lacking, nil)
		if missing, ok := errors.AsType[*levels.MissingMap](err); !ok || missing.Hash != level.Map.Hash {
			t.Errorf("without the map: %v", err)
		}
	}

	// A copy with less gravity claims the same ID and has the same fingerprint.
	light, _ := gametest.OnHall(t, movement.CPM, true, "[physics]\ngravity = 100\n")
	s = gametest.SessionAt(light)
	gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
	if a := gametest.Reopen(t, s.Attempt(), catalog); light.Fingerprint() != level.Fingerprint() || !IsShared(a.Level.ID) {
		t.Errorf("it earns results as %q", a.Level.ID)
	}
}

func TestTakingOverFromAState(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, true, "")
		other := gametest.SessionFrom(level, gametest.BeforeLava)
		gametest.Hold(other, gametest.Forward, 10)
		start := other.Attempt().State()
		gametest.Hold(other, control.Keys{Forward: true, Jump: true}, 20)
		handOver := other.Attempt().State()

		s := gametest.SessionAt(level)
		s.TakeOverAt(start, 90, TraceOf(other.Attempt()).Commands[10:])
		leadIn := func(when string) {
			t.Helper()
			if s.LeadIn() == 0 || s.Waiting() {
				t.Fatalf("%s, no lead-in plays", when)
			}
			gametest.HoldUntil(t, s, control.Keys{Back: true}, 0, func(*Attempt) bool { return s.LeadIn() == 0 })
			if a := s.Attempt(); a.State() != handOver || !a.Aids.Practice {
				t.Errorf("%s, it hands over at %+v with %+v", when, a.State(), a.Aids)
			}
		}
		leadIn("at first")
		gametest.Hold(s, gametest.Forward, 5)
		s.Rewind() // the jump is in the lead-in
		leadIn("after a rewind")
		s.Restart()
		leadIn("after a restart")

		gametest.HoldUntil(t, s, control.Keys{}, 90, func(a *Attempt) bool { return gametest.HasEnded(a) || a.State().OnGround })
		gametest.HoldUntil(t, s, gametest.Forward, 90, gametest.HasEnded)
		if a := gametest.Reopen(t, s.Attempt(), catalog); !strings.Contains(a.Verdict(), "lava") {
			t.Fatal(a.Verdict())
		}
		s.Restart()
		if gametest.Hold(s, control.Keys{}, 50); !s.Waiting() || s.Attempt().Tick() != 0 {
			t.Error("after a death the lead-in does not wait for a key")
		}
		gametest.Hold(s, gametest.Forward, 1)
		leadIn("after a death")

		if s.StartAt(gametest.HallStart); s.HasOpening() || !s.Waiting() || s.Attempt().Aids.Practice {
			t.Error("there is no way back to the start")
		}
	})
}
