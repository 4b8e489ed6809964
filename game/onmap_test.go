package game

import (
	"errors"
	"math"
	"strings"
	"testing"

	"wishdir/game/control"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// Places in maptest's hall.
var (
	hallStart      = levels.Spot{Name: "Start", Feet: movement.Vec{Y: 64}, Yaw: 90}
	beforeTeleport = levels.Spot{Name: "Teleporter", Feet: movement.Vec{X: 416, Y: 1160}, Yaw: 90}
	beforePad      = levels.Spot{Name: "Pad", Feet: movement.Vec{X: -416, Y: 1440}, Yaw: -90}
	beforeLava     = levels.Spot{Name: "Lava", Feet: movement.Vec{X: -352, Y: 300}, Yaw: 90}

	forward = control.Keys{Forward: true}
)

// oneMap is a player's shelf of maps.
type oneMap struct{ *maps.Map }

func (m oneMap) FindMap(ref levels.MapRef, _ slow.Monitor) (*maps.Map, error) {
	if ref.Hash != m.Hash {
		return nil, &levels.MissingMap{MapRef: ref}
	}
	return m.Map, nil
}

// onHall returns a level on the hall, and a catalog that has the map and the level.
func onHall(t testing.TB, ruleset movement.Ruleset, timed bool, more string, changes ...func(*maptest.Map)) (*levels.Level, *levels.Catalog) {
	t.Helper()
	format := maptest.BSP29
	if ruleset.IsQuake3() {
		format = maptest.IBSP
	}
	hall := maptest.Hall(format)
	for _, change := range changes {
		change(&hall)
	}
	m, err := maps.Parse("hall", hall.Bytes(format), nil)
	must(t, err)
	file := levels.MapLevel{
		ID: "hall", Title: "Hall", Map: levels.MapRef{Name: m.Name, Hash: m.Hash, Timed: timed},
		Rulesets: []movement.Ruleset{ruleset}, Spots: []levels.Spot{hallStart}, More: more,
	}
	catalog := &levels.Catalog{Maps: oneMap{m}}
	parsed, err := catalog.Add("hall.toml", []byte(file.Text()))
	must(t, err)
	level, err := catalog.Place(parsed[0], nil)
	must(t, err)
	return level, catalog
}

func sessionFrom(level *levels.Level, spot levels.Spot) *Session {
	s := sessionAt(level)
	s.StartAt(spot)
	return s
}

// holdUntil holds keys with the view that the session hands back, and fails if nothing comes of it.
func holdUntil(t *testing.T, s *Session, keys control.Keys, yaw float64, done func(*Attempt) bool) float64 {
	t.Helper()
	for ticks := 0; !done(s.Attempt()); ticks++ {
		if ticks == 3000 {
			t.Fatalf("nothing came of it: %s at %v", s.Attempt().Verdict(), s.Attempt().State().Origin)
		}
		yaw = s.Tick(control.StandardMoves(), keys, yaw)
	}
	return yaw
}

func hasEnded(a *Attempt) bool      { return a.Outcome() != Playing }
func hasTeleported(a *Attempt) bool { return a.Last().Report.Teleported }

func past(y float64) func(*Attempt) bool {
	return func(a *Attempt) bool { return a.State().Origin.Y > y }
}

func reopen(t *testing.T, a *Attempt, catalog *levels.Catalog) *Attempt {
	t.Helper()
	run, err := replay.Unmarshal(a.Recording(noon).Marshal())
	must(t, err)
	again, _, err := Open(run, catalog, nil)
	must(t, err)
	if again.State() != a.State() || again.Outcome() != a.Outcome() {
		t.Errorf("the replay ends with %q at %+v, and not %q at %+v", again.Verdict(), again.State(), a.Verdict(), a.State())
	}
	return again
}

func inEachRuleset(t *testing.T, test func(*testing.T, movement.Ruleset)) {
	for _, ruleset := range movement.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

func TestATeleportTurnsTheViewAndIsNoFall(t *testing.T) {
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := onHall(t, ruleset, false, "")
		for _, assists := range []levels.Set[levels.Assist]{levels.SetOf(levels.AutoTurn), 0} {
			s := sessionFrom(level, beforeTeleport)
			terms := s.Terms()
			terms.Assists = assists
			s.SetTerms(terms)
			yaw := holdUntil(t, s, forward, 90, hasTeleported)
			if yaw = s.Tick(control.StandardMoves(), control.Keys{Left: true}, yaw); math.Abs(movement.WrapAngle(yaw-180)) > 10 {
				t.Errorf("with assists %v the view is at %g", assists.Members(), yaw)
			}
		}

		s := sessionFrom(level, beforeTeleport)
		holdUntil(t, s, forward, 90, hasTeleported)
		a := s.Attempt()
		at, sample := a.Tick(), a.Samples()[a.Tick()]
		if a.Falls() != 0 || a.Outcome() != Playing || !sample.Respawned || sample.PutBack() {
			t.Errorf("%d falls, %q, %+v", a.Falls(), a.Verdict(), sample)
		}
		if pose := a.Pose(float64(at) - 0.5); pose.Origin.Y > 200 || math.Abs(movement.WrapAngle(pose.Yaw-180)) > 0.01 {
			t.Errorf("the player is drawn on the way, at %+v", pose)
		}
		hold(s, forward, 10)
		s.SaveSpot()
		end := a.State()
		again := reopen(t, a, catalog)
		again.Seek(at - 1)
		if again.Seek(again.Len()); again.State() != end {
			t.Error("seeking through it went astray")
		}

		// The lead-in of a saved spot goes through it again, whatever the hands do.
		s.LoadSpot()
		if s.Attempt().Tick() >= at {
			t.Fatal("the lead-in begins after the teleport")
		}
		yaw := holdUntil(t, s, control.Keys{Back: true}, 0, func(*Attempt) bool { return s.LeadIn() == 0 })
		if s.Attempt().State() != end || math.Abs(movement.WrapAngle(yaw-180)) > 0.01 {
			t.Errorf("it hands over at %+v, looking along %g", s.Attempt().State(), yaw)
		}

		// A change of physics begins a recording in the spell after it.
		terms := s.Terms()
		must(t, terms.Rules.Set(movement.Gravity, 700))
		s.SetTerms(terms)
		hold(s, control.Keys{Back: true}, 70)
		reopen(t, s.Attempt(), catalog)
	})
}

func TestARunThatBeginsInALeapFromWaterReplays(t *testing.T) {
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := onHall(t, ruleset, false, "")
		s := sessionFrom(level, levels.Spot{Feet: movement.Vec{X: 320, Y: 560, Z: -100}, Yaw: 90})
		swim := control.Keys{Forward: true, Jump: true}
		holdUntil(t, s, swim, 90, func(a *Attempt) bool { return a.Last().Report.LeapsOut })
		hold(s, swim, 2)
		start, terms := s.Attempt().State(), s.Terms()
		must(t, terms.Rules.Set(movement.MaxSpeed, 330))
		s.SetTerms(terms)
		hold(s, forward, 100)
		if again := reopen(t, s.Attempt(), catalog); again.run.Start != start || start.Liquid != movement.Water {
			t.Errorf("it begins with %+v, and not %+v", again.run.Start, start)
		}
	})
}

func TestATeleportPassesNoGateOnTheWay(t *testing.T) {
	level, _ := onHall(t, movement.Quake, false, "[[gate]]\nbox = [-512, 700, 512, 800]\n")
	s := sessionFrom(level, beforeTeleport)
	holdUntil(t, s, forward, 90, hasTeleported)
	if s.Attempt().NextGate() != 0 {
		t.Error("the gate between its ends was passed")
	}
}

func TestTriggersAreNeitherBlamedNorCredited(t *testing.T) {
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := onHall(t, ruleset, false, "")
		for _, spot := range []levels.Spot{beforeTeleport, beforePad} {
			// Fast and straight, with a jump at the start and one after: only the map and the ground change the speed.
			spot.Speed = 450
			if spot.Name == "Pad" {
				spot.Feet.Y, spot.Speed = 1560, 350
			}
			s := sessionFrom(level, spot)
			a := s.Attempt()
			hold(s, control.Keys{Jump: true}, 1)
			holdUntil(t, s, control.Keys{}, s.Yaw(), func(a *Attempt) bool { return a.Last().Thrown() })
			holdUntil(t, s, control.Keys{}, s.Yaw(), func(a *Attempt) bool { return !a.Last().Thrown() && a.State().OnGround })
			holdUntil(t, s, control.Keys{Jump: true}, s.Yaw(), func(a *Attempt) bool { return len(a.Hops()) > 0 })

			hop := a.Hops()[0]
			if math.Abs(hop.StartSpeed+hop.Net()-hop.EndSpeed) > 1e-6 {
				t.Errorf("%s: the ledger does not close: %+v", spot.Name, hop)
			}
			if math.Abs(hop.Lines[levels.Triggers]) < 20 || math.Abs(hop.Lines[levels.Contact])+math.Abs(hop.Lines[levels.Rounding])+math.Abs(hop.AirGain) > 3 {
				t.Errorf("%s: %+v", spot.Name, hop)
			}
			trace := a.Trace()
			if hops, _ := ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands); hops[0] != hop {
				t.Errorf("%s: its trace has %+v", spot.Name, hops[0])
			}
			for _, s := range []*study{a.study(), studyTrace(trace)} {
				s.advise(catalog)
				if worth := s.run.Try(levels.Contact).Worth; math.Abs(worth) > 1 {
					t.Errorf("%s: keeping clear of walls is worth %g", spot.Name, worth)
				}
				for _, g := range s.meter.path {
					if math.Abs(g.won) > 1 {
						t.Errorf("%s: the hands won %g with no key", spot.Name, g.won)
					}
				}
			}
		}
	})
}

func TestHazardsEndAnAttemptInTheirOwnWords(t *testing.T) {
	killZone := func(m *maptest.Map) {
		m.Entities = append(m.Entities, maptest.Entity{
			Keys:  map[string]string{"classname": "trigger_hurt", "dmg": "1000"},
			Model: &maptest.Box{Low: movement.Vec{X: -64, Y: 300}, High: movement.Vec{X: 64, Y: 340, Z: 64}},
		})
	}
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := onHall(t, ruleset, false, "", killZone)
		outside := levels.Spot{Feet: movement.Vec{X: 3000, Y: 64, Z: 64}, Airborne: true}
		for want, spot := range map[string]levels.Spot{"You touched lava": beforeLava, "You hit a kill zone": hallStart, "You fell": outside} {
			s := sessionFrom(level, spot)
			start := s.Attempt().State()
			holdUntil(t, s, forward, 90, hasEnded)
			if a := reopen(t, s.Attempt(), catalog); a.Outcome() != Fell || a.Verdict() != want {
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
	level, catalog := onHall(t, movement.VQ3, false, gates)
	s := sessionFrom(level, beforeLava)
	holdUntil(t, s, forward, 90, hasEnded)
	if a := reopen(t, s.Attempt(), catalog); a.Outcome() != Finished || a.Falls() != 1 || a.Hazard() != Lava {
		t.Errorf("%q after %d falls, the last as %q", a.Verdict(), a.Falls(), a.Hazard())
	}
}

func TestABadSpotGivesWayToTheStart(t *testing.T) {
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, _ := onHall(t, ruleset, true, "")
		for name, feet := range map[string]movement.Vec{"in the stairs": {X: -384, Y: 1000}, "over nothing": {X: 9000}, "in lava": {X: -352, Y: 520}} {
			spot := levels.Spot{Feet: feet}
			if s := sessionFrom(level, spot); level.CheckSpot(ruleset, spot) == nil || s.Attempt().State() != level.Spawn(ruleset, hallStart) {
				t.Errorf("%s: the player is at %v", name, s.Attempt().State().Origin)
			}
		}
	})
}

func TestRunsOnAMapOpenOnIt(t *testing.T) {
	level, catalog := onHall(t, movement.CPM, true, "")
	s := sessionAt(level)
	holdUntil(t, s, forward, 90, hasEnded)
	link, fits := s.Attempt().Recording(noon).Link()
	if !fits || len(link) > 1000 {
		t.Errorf("the link has %d characters", len(link))
	}
	run, err := replay.ParseLink(link)
	must(t, err)

	if a, _, err := Open(run, catalog, nil); err != nil || a.Level.ID != "hall" || a.Level.NeedsMap() || a.Result() != s.Attempt().Result() {
		t.Errorf("at home: %v", err)
	}
	if a, _, err := Open(run, &levels.Catalog{Maps: catalog.Maps}, nil); err != nil || a.Level.ID != SharedID(level) || a.Level.Unplaced().ID != a.Level.ID || a.Score() != s.Attempt().Score() {
		t.Errorf("with only the map: %v", err)
	}
	_, elsewhere := onHall(t, movement.CPM, true, "", func(m *maptest.Map) { m.World["message"] = "Another hall" })
	for _, lacking := range []*levels.Catalog{{}, elsewhere} {
		_, _, err := Open(run, lacking, nil)
		if missing, ok := errors.AsType[*levels.MissingMap](err); !ok || missing.Hash != level.Map.Hash {
			t.Errorf("without the map: %v", err)
		}
	}

	// A copy with less gravity claims the same ID and has the same fingerprint.
	light, _ := onHall(t, movement.CPM, true, "[physics]\ngravity = 100\n")
	s = sessionAt(light)
	holdUntil(t, s, forward, 90, hasEnded)
	if a := reopen(t, s.Attempt(), catalog); light.Fingerprint() != level.Fingerprint() || !IsShared(a.Level.ID) {
		t.Errorf("it earns results as %q", a.Level.ID)
	}
}

func TestABestIsFoundWithOrWithoutTheMapInPlace(t *testing.T) {
	level, catalog := onHall(t, movement.VQ3, true, "")
	data := store.Memory{}
	career, err := OpenCareer(catalog, data)
	must(t, err)
	s := sessionAt(level)
	holdUntil(t, s, forward, 90, hasEnded)
	if got, err := record(career, s.Attempt(), 0, false, noon); err != nil || !got.NewBest {
		t.Fatalf("%+v, %v", got, err)
	}
	career, err = OpenCareer(catalog, data)
	must(t, err)
	for _, l := range []*levels.Level{level, level.Unplaced()} {
		best, score := career.Best(l, l.Ruleset, nil), s.Attempt().Score()
		if best == nil || best.Score() != score || best.Level.NeedsMap() || *career.Standing(l, l.Ruleset).Best.Score != score {
			t.Errorf("placed %v: the best is %v", l == level, best)
		}
	}
	catalog.Maps = nil
	if career.Best(level.Unplaced(), level.Ruleset, nil) != nil || career.Standing(level.Unplaced(), level.Ruleset).Best == nil {
		t.Error("without its map, the time should stay and the run should not play")
	}
}

func TestTakingOverFromAState(t *testing.T) {
	inEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := onHall(t, ruleset, true, "")
		other := sessionFrom(level, beforeLava)
		hold(other, forward, 10)
		start := other.Attempt().State()
		hold(other, control.Keys{Forward: true, Jump: true}, 20)
		handOver := other.Attempt().State()

		s := sessionAt(level)
		s.TakeOverAt(start, 90, other.Attempt().Trace().Commands[10:])
		leadIn := func(when string) {
			t.Helper()
			if s.LeadIn() == 0 || s.Waiting() {
				t.Fatalf("%s, no lead-in plays", when)
			}
			holdUntil(t, s, control.Keys{Back: true}, 0, func(*Attempt) bool { return s.LeadIn() == 0 })
			if a := s.Attempt(); a.State() != handOver || !a.Aids.Practice {
				t.Errorf("%s, it hands over at %+v with %+v", when, a.State(), a.Aids)
			}
		}
		leadIn("at first")
		hold(s, forward, 5)
		s.Rewind() // the jump is in the lead-in
		leadIn("after a rewind")
		s.Restart()
		leadIn("after a restart")

		holdUntil(t, s, control.Keys{}, 90, func(a *Attempt) bool { return hasEnded(a) || a.State().OnGround })
		holdUntil(t, s, forward, 90, hasEnded)
		if a := reopen(t, s.Attempt(), catalog); !strings.Contains(a.Verdict(), "lava") {
			t.Fatal(a.Verdict())
		}
		s.Restart()
		if hold(s, control.Keys{}, 50); !s.Waiting() || s.Attempt().Tick() != 0 {
			t.Error("after a death the lead-in does not wait for a key")
		}
		hold(s, forward, 1)
		leadIn("after a death")

		if s.StartAt(hallStart); s.HasOpening() || !s.Waiting() || s.Attempt().Aids.Practice {
			t.Error("there is no way back to the start")
		}
	})
}
