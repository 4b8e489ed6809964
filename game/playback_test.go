package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	. "wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/gametest"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
)

func TestAReplayNeverPlaysWrongInSilence(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.GapsID)
	moved, err := levels.Parse("gaps.toml", []byte(strings.Replace(level.Source, "480]", "470]", 1)), nil)
	gametest.Must(t, err)
	for want, change := range map[string]func(*replay.Run){
		"shown on the level as it was": func(run *replay.Run) {
			*run = *gametest.BotRun(moved[0].Ready(), bot.Expert()).Recording(gametest.Noon)
		},
		"has changed since this run": func(run *replay.Run) { run.LevelFingerprint++ },
		"does not have":              func(run *replay.Run) { run.LevelID, run.LevelSource = "other", "" },
		"the physics has changed":    func(run *replay.Run) { gametest.Must(t, run.Rules.Set(movement.Gravity, 801)) },
		"no longer plays as it was":  func(run *replay.Run) { run.Inputs[len(run.Inputs)-1].Yaw += 300 },
	} {
		run := gametest.BotRun(level, bot.Expert()).Recording(gametest.Noon)
		change(run)
		_, note, err := Open(run, catalog, nil)
		if err != nil {
			note = err.Error()
		}
		if !strings.Contains(note, want) {
			t.Errorf("got %q, want %q", note, want)
		}
	}
}

func TestARunThatBeginsInALeapFromWaterReplays(t *testing.T) {
	gametest.InEachRuleset(t, func(t *testing.T, ruleset movement.Ruleset) {
		level, catalog := gametest.OnHall(t, ruleset, false, "")
		s := gametest.SessionFrom(level, levels.Spot{Feet: movement.Vec{X: 320, Y: 560, Z: -100}, Yaw: 90})
		swim := control.Keys{Forward: true, Jump: true}
		gametest.HoldUntil(t, s, swim, 90, func(a *Attempt) bool { return a.Last().Report.LeapsOut })
		gametest.Hold(s, swim, 2)
		start, terms := s.Attempt().State(), s.Terms()
		gametest.Must(t, terms.Rules.Set(movement.MaxSpeed, 330))
		s.SetTerms(terms)
		gametest.Hold(s, gametest.Forward, 100)
		if again := gametest.Reopen(t, s.Attempt(), catalog); again.Start() != start || start.Liquid != movement.Water {
			t.Errorf("it begins with %+v, and not %+v", again.Start(), start)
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
	gametest.Must(t, err)

	for wantID, from := range map[string]*levels.Catalog{"hall": catalog, SharedID(level.File): {Maps: catalog.Maps}} {
		a, _, err := Open(run, from, nil)
		gametest.Must(t, err)
		gametest.Equal(t, "the level's ID", a.Level.ID, wantID)
		gametest.Equal(t, wantID+": the result", a.Result(), s.Attempt().Result())
		if a.Level.Stage == nil {
			t.Errorf("%s is not on its map", wantID)
		}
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

func TestARunThroughWaterReplaysAndExports(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, "out-of-the-pool-cpm")
	a := gametest.BotRun(level, bot.Expert())
	again, _, err := Open(a.Recording(gametest.Noon), catalog, nil)
	if gametest.Must(t, err); again.Result() != a.Result() || a.Result().Medal != levels.Gold {
		t.Errorf("played %+v, and replayed %+v", a.Result(), again.Result())
	}
	text, err := TraceOf(a).Marshal()
	gametest.Must(t, err)
	trace, err := replay.ParseTrace("pool.json", text)
	gametest.Must(t, err)
	if states := trace.Run(); len(trace.Pools) != 2 || states[len(states)-1].Origin.Sub(a.State().Origin).Len() > 0.05 {
		t.Errorf("with %d pools, the trace ends at %v and not at %v", len(trace.Pools), states[len(states)-1].Origin, a.State().Origin)
	}
}

func TestAReplayIsCoachedLikeTheLiveRun(t *testing.T) {
	level, catalog := gametest.BuiltIn(t, levels.FieldID)
	s := gametest.SessionAt(level)
	gametest.Hold(s, control.Keys{Forward: true}, 40)
	gametest.Hold(s, control.Keys{Jump: true}, 300)
	terms := s.Terms()
	terms.Assists = levels.SetOf(levels.AutoKeys, levels.AutoHop)
	s.SetTerms(terms)
	gametest.Hold(s, control.Keys{Forward: true}, 300)
	again, _, err := Open(s.Attempt().Recording(gametest.Noon), catalog, nil)
	gametest.Must(t, err)
	if *again.Ledger() != *s.Attempt().Ledger() || !slices.Equal(again.Hops(), s.Attempt().Hops()) {
		t.Errorf("live %+v, replayed %+v", s.Attempt().Ledger().Total, again.Ledger().Total)
	}
}
