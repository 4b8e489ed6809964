//go:build linux

package e2e

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/control"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// mostTries bounds whatever is done again because a key or a move came late.
const mostTries = 5

func (s *seat) degreesPerCount() float64 { return s.sensitivity * 0.022 }

// stroke moves the captured mouse by as much of counts as is safe, waits for the
// game to see it, and returns the rest. X stops the pointer at the window's edge
// until a frame has put it back in the middle.
func (s *seat) stroke(counts int) (rest int) {
	s.t.Helper()
	before := s.report()
	most := before.Width * 2 / 5
	step := min(max(counts, -most), most)
	must(s.t, s.device.sendMove(step))
	s.waitFor("the mouse to move", func(r report) bool { return r.Mouse != before.Mouse || !r.Captured })
	return counts - step
}

// sweep moves the captured mouse any distance to the right.
func (s *seat) sweep(counts int) {
	s.t.Helper()
	for counts != 0 {
		counts = s.stroke(counts)
	}
}

// turnTo turns the view to within a degree of a yaw, and reports false if the
// attempt ends first.
func (s *seat) turnTo(yaw float64) bool {
	s.t.Helper()
	attempt := s.player().Attempt
	short := func(p player) float64 { return math.Remainder(yaw-p.Yaw, 360) }
	there := func(p player) bool { return math.Abs(short(p)) < 1 }
	for range mostTries {
		if p := s.player(); p.Attempt != attempt || there(p) {
			return p.Attempt == attempt
		}
		s.sweep(int(math.Round(-short(s.player()) / s.degreesPerCount())))
		// The view follows the mouse a frame or so later.
		swept := s.report()
		s.waitFor("the view to turn", func(r report) bool { return there(r.Player) || r.Frame > swept.Frame+4 && r.Now > swept.Now+0.2 })
	}
	s.t.Fatalf("the view would not turn to %.1f°", yaw)
	return false
}

// walkTo goes straight to a point and stops, and goes again while that leaves the
// player somewhere that near rejects. It reports false if the attempt ends first.
func (s *seat) walkTo(point movement.Vec, near func(player) bool) bool {
	s.t.Helper()
	const (
		coastSeconds = 0.28 // of travel: what friction takes, and a little for a late key
		runFrom      = 250  // units: a shorter way is walked, which overshoots less
	)
	attempt := s.player().Attempt
	for range mostTries {
		way := point.Flat().Sub(s.player().place())
		keys := []string{"W"}
		if way.Len() > runFrom {
			keys = append(keys, "Shift")
		}
		if !s.turnTo(way.Yaw()) {
			return false
		}
		s.hold(keys...)
		s.playUntil(attempt, "the end of a leg", func(p player) bool {
			return point.Sub(p.place()).Dot(movement.Direction(way.Yaw())) < coastSeconds*p.Speed
		})
		s.release(keys...)
		if !s.playUntil(attempt, "a standstill", func(p player) bool { return p.Speed == 0 }) {
			return false
		}
		if near(s.player()) {
			return true
		}
	}
	return false
}

// within accepts a player who is no further than so many units from a point.
func within(units float64, point movement.Vec) func(player) bool {
	return func(p player) bool { return point.Sub(p.place()).Len2D() <= units }
}

// walkRoute follows a level's route on foot, until the attempt ends or a leg fails.
func (s *seat) walkRoute(level *levels.Level) {
	s.t.Helper()
	for _, leg := range level.Route {
		near, gate := within(80, leg.To), s.player().NextGate
		if level.Gates[gate].Outline.Touches(leg.To, leg.To) {
			near = func(p player) bool { return p.NextGate > gate }
		}
		if !s.walkTo(leg.To, near) {
			return
		}
	}
}

// hopUntil keeps the player hopping, and leaves the jump key down. It presses again
// on the way up, so that even a late press is waiting at the landing. It reports
// false if the attempt ends first.
func (s *seat) hopUntil(attempt int, what string, done func(player) bool) bool {
	s.t.Helper()
	s.hold("Space")
	pressed := s.player()
	busy := pressed.Tick // when the player was last in the air, or pressed
	return s.playUntil(attempt, what, func(p player) bool {
		if done(p) {
			return true
		}
		if !p.OnGround {
			busy = p.Tick
		}
		newFlight := p.Rise > 0 && (pressed.OnGround || p.Landings != pressed.Landings)
		if stranded := p.Tick > busy+s.ticksIn(0.2); newFlight || stranded {
			s.release("Space")
			s.hold("Space")
			pressed, busy = p, p.Tick
		}
		return false
	})
}

// hopStraight runs straight ahead and then hops, until the attempt ends.
func (s *seat) hopStraight(level *levels.Level) {
	s.t.Helper()
	attempt, takeOff := s.player().Attempt, firstTakeOff(s.t, level)
	s.hold("W")
	if s.playUntil(attempt, "the first take-off", func(p player) bool { return p.Tick >= takeOff }) {
		s.hopUntil(attempt, "the attempt to end", func(player) bool { return false })
	}
	s.release("W", "Space")
}

// firstTakeOff returns the tick from which steady hops straight ahead earn a medal,
// with the most room for a late key.
func firstTakeOff(t *testing.T, level *levels.Level) (best int) {
	t.Helper()
	const latest = 150
	room, most := 0, 0
	for takeOff := latest; takeOff > 0; takeOff-- {
		session := game.NewSession(level, game.TermsOf(level, level.Ruleset.Rules()))
		a := session.Attempt()
		for a.Outcome() == judge.Playing {
			keys := control.Keys{Forward: true, Jump: a.Tick() >= takeOff && a.State().Velocity.Z <= 0}
			session.Tick(control.StandardMoves(), keys, session.Yaw())
		}
		if room++; !earnsMedal(a) {
			room = 0
		}
		if room > most {
			best, most = takeOff, room
		}
	}
	if most == 0 {
		t.Fatalf("steady hops straight ahead earn no medal in %s", level.ID)
	}
	return best
}

// earnsMedal goes by the score, which a run has even if it is slowed.
func earnsMedal(a *game.Attempt) bool {
	return a.Outcome() == judge.Finished && a.Result().Medal > levels.NoMedal
}

// pass plays the open drill until a run is worth a medal, and returns that run. A
// stall of the machine can make any key late, so it has a few tries.
func (s *seat) pass(level *levels.Level, play func(*levels.Level)) *game.Attempt {
	s.t.Helper()
	for range mostTries {
		attempt := s.player().Attempt
		a := s.recorded(func() {
			play(level)
			if s.player().Attempt == attempt {
				s.restart()
			}
		})
		s.t.Logf("%s: %s at gate %d after %.1f s, %+v, %+v", a.Level.ID, a.Verdict(), a.NextGate(), a.Seconds(), a.Result(), a.Aids)
		if a.Level.ID == level.ID && earnsMedal(a) {
			return a
		}
		s.restart()
	}
	s.t.Fatalf("no medal at %s in %d tries", level.ID, mostTries)
	return nil
}
