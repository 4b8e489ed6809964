// Package gametest has what the tests of several packages need to play a level.
package gametest

import (
	"os"
	"slices"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

var Noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func BuiltIn(t testing.TB, id string) (*levels.Level, *levels.Catalog) {
	catalog, err := levels.BuiltIn()
	must(t, err)
	level, err := catalog.Find(id)
	must(t, err)
	return level.Ready(), catalog
}

func SessionAt(level *levels.Level) *game.Session {
	return game.NewSession(level, game.TermsOf(level, movement.Quake.Rules()))
}

func BotRun(level *levels.Level, who bot.Character) *game.Attempt {
	return game.Demonstrate(level, level.Rules(movement.Quake.Rules()), who, 1, nil)
}

func Hold(s *game.Session, keys control.Keys, ticks int) {
	for range ticks {
		s.Tick(control.StandardMoves(), keys, s.Yaw())
	}
}

// Follow plays a run's keys and view through the session, from where it stands.
func Follow(s *game.Session, run *game.Attempt, until int) {
	for a := s.Attempt(); a.Tick() < min(until, run.Tick()) && a.Outcome() == judge.Playing; {
		cmd := run.Inputs()[a.Tick()].Command(0)
		s.Tick(control.StandardMoves(), control.KeysOf(cmd), cmd.Yaw)
	}
}

func ParseLevel(t *testing.T, text string) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", []byte(text), nil)
	must(t, err)
	return parsed[0].Ready()
}

func SkipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays hundreds of attempts")
	}
	t.Parallel()
}

// Runway is open ground with a straight route.
func Runway(t testing.TB) *levels.Level {
	parsed, err := levels.Parse("runway.toml", []byte("solid = [{box = [-1e5, -1e5, 1e5, 1e5]}]\nroute = [{to = [[0, 9e4]]}]\nphysics = {fix_dud_jump = true}"), nil)
	must(t, err)
	return parsed[0].Ready()
}

func Standard(level *levels.Level, ruleset movement.Ruleset) movement.Rules {
	return level.Rules(ruleset.Rules())
}

// LaterSpeed is the mean over the second half of a run.
func LaterSpeed(a *game.Attempt) (mean float64) {
	samples := a.Samples()[a.Tick()/2:]
	for i := range samples {
		mean += samples[i].Speed() / float64(len(samples))
	}
	return mean
}

func InEachRuleset(t *testing.T, test func(*testing.T, movement.Ruleset)) {
	for _, ruleset := range movement.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

func ReadTrace(t testing.TB, path string) *replay.Trace {
	data, err := os.ReadFile(path)
	must(t, err)
	trace, err := replay.ParseTrace(path, data)
	must(t, err)
	return trace
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// AddLevels parses text, and puts its levels among the player's own in catalog, in place of any with the same IDs.
func AddLevels(catalog *levels.Catalog, name string, text []byte) ([]*levels.File, error) {
	parsed, err := levels.Parse(name, text, nil)
	others := slices.DeleteFunc(slices.Clone(catalog.Own()), func(old *levels.File) bool {
		return slices.ContainsFunc(parsed, func(added *levels.File) bool { return added.ID == old.ID })
	})
	catalog.SetOwn(append(others, parsed...))
	return parsed, err
}
