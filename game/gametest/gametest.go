// Package gametest has what the tests of several packages need to play a level.
package gametest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// Noon is a time for tests to date runs with.
var Noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// SessionAt puts a player at level, under Quake's rules unless it has its own.
func SessionAt(level *levels.Level) *game.Session {
	return game.NewSession(level, game.TermsOf(level, level.Standard(movement.Quake)))
}

// BotRun has the bot who play level, under Quake's rules unless it has its own.
func BotRun(level *levels.Level, who bot.Character) *game.Attempt {
	return game.Demonstrate(level, level.Standard(movement.Quake), who, 1, nil)
}

// Hold holds keys in s for ticks, and keeps the view still.
func Hold(s *game.Session, keys control.Keys, ticks int) {
	for range ticks {
		s.Tick(control.StandardMoves(), keys, s.Yaw())
	}
}

// Follow plays the keys and view of run through s, from where s stands up to the position until.
func Follow(s *game.Session, run *game.Attempt, until int) {
	for a := s.Attempt(); a.Tick() < min(until, run.Tick()) && a.Outcome() == judge.Playing; {
		cmd := run.Inputs()[a.Tick()].Command(0)
		s.Tick(control.StandardMoves(), control.KeysOf(cmd), cmd.Yaw)
	}
}

// LaterSpeed returns the mean speed over the second half of a.
func LaterSpeed(a *game.Attempt) (mean float64) {
	samples := a.Samples()[a.Tick()/2:]
	for i := range samples {
		mean += samples[i].Speed() / float64(len(samples))
	}
	return mean
}

// InEachRuleset runs test as a subtest for each ruleset.
func InEachRuleset(t *testing.T, test func(*testing.T, movement.Ruleset)) {
	for _, ruleset := range movement.Rulesets() {
		t.Run(ruleset.String(), func(t *testing.T) { test(t, ruleset) })
	}
}

// Slow marks t as a test that plays many attempts. It is skipped under -short, and otherwise runs
// in parallel with others.
func Slow(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many attempts")
	}
	t.Parallel()
}

// Weave hops for ten seconds on the runway in ruleset, which is Quake's or QuakeWorld's, turning
// from side to side at rate degrees a second. The side key changes keyLag seconds after the turn.
func Weave(t testing.TB, ruleset movement.Ruleset, rate, keyLag float64) *game.Attempt {
	const half = 0.6 // seconds to each side
	level := Runway(t)
	s, yaw := game.NewSession(level, game.TermsOf(level, level.Standard(ruleset))), 90.0
	Hold(s, Forward, 40)
	side := func(seconds float64) float64 { return math.Copysign(1, math.Cos(math.Pi*seconds/half)) }
	perSecond := s.TicksPerSecond()
	for tick := range 10 * perSecond {
		seconds, state := float64(tick)/float64(perSecond), s.Attempt().State()
		yaw += side(seconds) * rate / float64(perSecond)
		key := side(seconds - keyLag)
		s.Tick(control.StandardMoves(), control.Keys{Left: key > 0, Right: key < 0, Jump: state.OnGround}, yaw)
	}
	return s.Attempt()
}

// TicksOf returns the ticks of a, as far as it has been played.
func TicksOf(a *game.Attempt) []ledger.Tick {
	ticks := make([]ledger.Tick, 0, a.Tick())
	a.Source().Revisit(a, 0, a.Tick(), func(tick *ledger.Tick) { ticks = append(ticks, *tick) }, func() {})
	return ticks
}

// SessionFrom is [SessionAt] for a player who starts from spot.
func SessionFrom(level *levels.Level, spot levels.Spot) *game.Session {
	s := SessionAt(level)
	s.StartAt(spot)
	return s
}

// HoldUntil holds keys in s until done reports true, and fails if it never does. The view starts
// along yaw, and goes on as s hands it back. It returns the last view.
func HoldUntil(t *testing.T, s *game.Session, keys control.Keys, yaw float64, done func(*game.Attempt) bool) float64 {
	t.Helper()
	for ticks := 0; !done(s.Attempt()); ticks++ {
		if ticks == 3000 {
			t.Fatalf("nothing came of it: %s at %v", s.Attempt().Verdict(), s.Attempt().State().Origin)
		}
		yaw = s.Tick(control.StandardMoves(), keys, yaw)
	}
	return yaw
}

// HasEnded reports whether a has ended.
func HasEnded(a *game.Attempt) bool { return a.Outcome() != judge.Playing }

// HasTeleported reports whether a's latest tick went through a teleport.
func HasTeleported(a *game.Attempt) bool { return a.Last().Report.Teleported }

// Past returns a test of whether the player is north of y.
func Past(y float64) func(*game.Attempt) bool {
	return func(a *game.Attempt) bool { return a.State().Origin.Y > y }
}

// Reopen stores a and opens it again on a level of catalog. It fails unless the replay ends as a
// does.
func Reopen(t *testing.T, a *game.Attempt, catalog *levels.Catalog) *game.Attempt {
	t.Helper()
	run, err := replay.Unmarshal(a.Recording(Noon).Marshal())
	Must(t, err)
	again, _, err := game.Open(run, catalog, nil)
	Must(t, err)
	if again.State() != a.State() || again.Outcome() != a.Outcome() {
		t.Errorf("the replay ends with %q at %+v, and not %q at %+v", again.Verdict(), again.State(), a.Verdict(), a.State())
	}
	return again
}

// Summary gives a's level, ruleset, outcome, score, medal and ticks.
func Summary(a *game.Attempt) string {
	outcome := a.Verdict()
	switch a.Outcome() {
	case judge.Playing:
		outcome = "playing"
	case judge.Finished:
		outcome = "finished"
	case judge.Fell:
		outcome = "fell"
	}
	result := a.Result()
	return fmt.Sprintf("%s %s %s %g %s %d", a.Level.ID, a.Rules().Ruleset(), outcome, result.Score, result.Medal, a.Tick())
}

// InTheLake puts a player with assists at the bottom of a wide lake, with a bank far to the north.
func InTheLake(t testing.TB, ruleset movement.Ruleset, assists levels.Set[levels.Assist]) *game.Session {
	lake := ParseLevel(t, `solid = [{box = [-9000, -9000, 9000, 900]}, {box = [-9000, 900, 9000, 9000], top = 136}]
		liquid = [{box = [-9000, -9000, 9000, 900], top = 128}]`)
	return game.NewSession(lake, game.Terms{Rules: ruleset.Rules(), Pace: 1, Spot: lake.Spots[0], Assists: assists})
}
