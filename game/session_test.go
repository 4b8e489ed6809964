package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

func TestASessionHalvesAKeyOnlyAsItIsPressed(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	s := NewSession(level, TermsOf(level, level.Standard(movement.Quake)))
	forward := func() float64 { return s.Attempt().Last().Command.Forward }
	for _, want := range []float64{200, 400, 400} {
		if gametest.Hold(s, control.Keys{Forward: true}, 1); forward() != want {
			t.Errorf("tick %d asks for %g, want %g", s.Attempt().Tick(), forward(), want)
		}
	}
	gametest.Hold(s, control.Keys{Forward: true}, 100)
	s.Rewind()
	for s.LeadIn() > 0 {
		gametest.Hold(s, control.Keys{}, 1)
	}
	if gametest.Hold(s, control.Keys{Forward: true}, 1); forward() != 400 {
		t.Errorf("a key held through a hand-over asks for %g", forward())
	}
}

func TestTheClockWaitsAndAFallPutsThePlayerBack(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.GapsID)
	s := gametest.SessionAt(level)
	if gametest.Hold(s, control.Keys{Run: true}, 50); !s.Waiting() {
		t.Error("the clock started with no move")
	}
	if gametest.Hold(s, control.Keys{Forward: true}, 200); s.Attempt().Outcome() != judge.Fell {
		t.Errorf("running off the first platform: %s", s.Attempt().Verdict())
	}
	s.Restart()
	gametest.Follow(s, gametest.BotRun(level, bot.Expert()), 140)
	a := s.Attempt()
	for a.Judge().Falls() == 0 && a.Outcome() == judge.Playing {
		gametest.Hold(s, control.Keys{Forward: true}, 1)
	}
	gametest.Equal(t, "the outcome after a fall past a gate", a.Outcome(), judge.Playing)
	gametest.Equal(t, "the place", a.State().Origin.Flat(), level.Gates[a.NextGate()-1].Respawn.Feet)
	gametest.Equal(t, "the view", s.Yaw(), 90)
}

func TestRewindAndSpots(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.GapsID)
	expert, s := gametest.BotRun(level, bot.Expert()), gametest.SessionAt(level)
	gametest.Follow(s, expert, 300)
	takeOff, _ := s.Attempt().LatestTakeOff()
	s.SaveSpot()
	if s.Rewind(); math.Abs(s.LeadIn()-0.5) > 0.02 {
		t.Errorf("the lead-in lasts %g s", s.LeadIn())
	}
	gametest.Hold(s, control.Keys{Back: true}, 36) // ignored: the recording plays
	a := s.Attempt()
	gametest.Equal(t, "the lead-in that is left", s.LeadIn(), 0)
	gametest.AtLeast(t, "the tick at which control came back", a.Tick(), takeOff-20)
	gametest.AtMost(t, "the tick at which control came back", a.Tick(), takeOff-1)
	gametest.Equal(t, "the player then", a.Samples()[a.Tick()], expert.Samples()[a.Tick()], cmpopts.EquateComparable(Sample{}))
	gametest.Hold(s, control.Keys{Back: true}, 100)
	if _, _, err := Open(a.Recording(gametest.Noon), catalog, nil); err != nil {
		t.Errorf("the spliced run does not replay: %v", err)
	}
	s.LoadSpot()
	gametest.Follow(s, expert, expert.Tick())
	gametest.Equal(t, "the result from the spot", s.Attempt().Result(), Result{Score: expert.Result().Score, Scored: true, Medal: expert.Result().Medal})
}

func TestPhysicsChangeLiveInFreePlay(t *testing.T) {
	level, _ := gametest.BuiltIn(t, levels.FieldID)
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 50)
	terms, before := s.Terms(), s.Attempt().State()
	gametest.Must(t, terms.Rules.Set(movement.Friction, 0))
	s.SetTerms(terms)
	if gametest.Hold(s, control.Keys{}, 72); math.Abs(s.Attempt().State().Origin.Sub(before.Origin).Len2D()-320) > 0.01 {
		t.Errorf("with no friction the player went from %v to %v", before.Origin, s.Attempt().State().Origin)
	}
	terms.Rules = movement.CPM.Rules()
	if s.SetTerms(terms); s.Attempt().State() != level.Spawn(movement.CPM, level.Spots[0]) || s.TicksPerSecond() != 125 {
		t.Error("another ruleset did not respawn the player")
	}
}

func TestTheMouseBeginsADrillThatHasNoKeys(t *testing.T) {
	for id, begins := range map[string]bool{"mouse-only": true, "bunny-hop": false} {
		level, _ := gametest.BuiltIn(t, id)
		s := gametest.SessionAt(level)
		yaw := s.Yaw()
		for range 36 {
			yaw = s.Tick(control.StandardMoves(), control.Keys{}, yaw+2)
		}
		if s.Waiting() == begins || s.BeginsByTurning() != begins {
			t.Errorf("%s: waiting is %v", id, s.Waiting())
		}
	}
}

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
		type arrival struct {
			Falls              int
			Outcome            judge.Outcome
			Respawned, PutBack bool
		}
		gametest.Equal(t, "the arrival", arrival{a.Judge().Falls(), a.Outcome(), sample.Respawned, sample.PutBack()}, arrival{Outcome: judge.Playing, Respawned: true})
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

		// The lead-in of a saved spot goes through it again, whatever the player does.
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
		gametest.Must(t, terms.Rules.Set(movement.Gravity, 700))
		s.SetTerms(terms)
		gametest.Hold(s, control.Keys{Back: true}, 70)
		gametest.Reopen(t, s.Attempt(), catalog)
	})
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

func TestAnEarlierVersionEarnsNothingMore(t *testing.T) {
	level, _ := gametest.BuiltIn(t, "bunny-hop")
	if gametest.SessionAt(levels.Retired(level.ID)[0].Ready()).Attempt().Result().Counts || !gametest.SessionAt(level).Attempt().Result().Counts {
		t.Error("only today's version should count")
	}
}

func TestAssistsLeaveSwimmingToThePlayer(t *testing.T) {
	for _, ruleset := range movement.Rulesets() {
		s := gametest.InTheLake(t, ruleset, levels.AllAssists)
		a := s.Attempt()
		for a.Seconds() < 12 && !(a.State().OnGround && a.State().Origin.Z > 136) {
			gametest.Hold(s, control.Keys{Forward: true, Jump: true}, 1)
		}
		if a.Seconds() >= 12 {
			t.Errorf("%s: still at %v", ruleset, a.State().Origin)
		}
	}
}

func TestTheFieldsPoolIsOutOfTheWayAndCanBeLeft(t *testing.T) {
	field, _ := gametest.BuiltIn(t, levels.FieldID)
	spot := field.Spots[slices.IndexFunc(field.Spots, func(s levels.Spot) bool { return s.Name == "Pool" })]
	if low, high := field.Pools[0].Bounds(); high.Y > -2000 || low.X < 2000 {
		t.Errorf("it lies from %v to %v", low, high)
	}
	for _, ruleset := range movement.Rulesets() {
		s := NewSession(field, Terms{Rules: field.Standard(ruleset), Pace: 1, Spot: spot})
		var waded, leapt bool
		a := s.Attempt()
		for a.Seconds() < 12 {
			gametest.Hold(s, control.Keys{Forward: true, Jump: a.State().Immersion >= movement.ToTheWaist}, 1)
			waded, leapt = waded || a.State().OnGround && a.State().Immersion == movement.ToTheFeet, leapt || a.Last().Report.LeapsOut
		}
		gametest.Equal(t, ruleset.String()+": having waded, and leapt out", [2]bool{waded, leapt}, [2]bool{true, true})
		gametest.Equal(t, ruleset.String()+": the outcome", a.Outcome(), judge.Playing)
		gametest.AtLeast(t, ruleset.String()+": the last y", a.State().Origin.Y, -2100)
	}
}
