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

func (d *driver) degreesPerCount() float64 { return d.sensitivity * 0.022 }

// stroke moves the captured mouse by as much of counts as is safe, waits for the
// game to see it, and returns the rest. X stops the pointer at the window's edge
// until a frame has put it back in the middle.
func (d *driver) stroke(counts int) (rest int) {
	d.t.Helper()
	before := d.report()
	most := before.Width * 2 / 5
	step := min(max(counts, -most), most)
	must(d.t, d.device.sendMove(step))
	d.waitFor("the mouse to move", func(r report) bool { return r.Mouse != before.Mouse || !r.Captured })
	return counts - step
}

// sweep moves the captured mouse to the right by counts, however many.
func (d *driver) sweep(counts int) {
	d.t.Helper()
	for counts != 0 {
		counts = d.stroke(counts)
	}
}

// turnTo turns the view to within a degree of yaw, and reports false if the
// attempt ends first.
func (d *driver) turnTo(yaw float64) bool {
	d.t.Helper()
	attempt := d.player().Attempt
	short := func(p player) float64 { return math.Remainder(yaw-p.Yaw, 360) }
	there := func(p player) bool { return math.Abs(short(p)) < 1 }
	for range mostTries {
		if p := d.player(); p.Attempt != attempt || there(p) {
			return p.Attempt == attempt
		}
		d.sweep(int(math.Round(-short(d.player()) / d.degreesPerCount())))
		// The view follows the mouse a frame or so later.
		swept := d.report()
		d.waitFor("the view to turn", func(r report) bool { return there(r.Player) || r.Frame > swept.Frame+4 && r.Now > swept.Now+0.2 })
	}
	d.t.Fatalf("the view would not turn to %.1f°", yaw)
	return false
}

// walkTo goes straight to point and stops, and goes again while that leaves the
// player somewhere that near rejects. It reports false if the attempt ends first.
func (d *driver) walkTo(point movement.Vec, near func(player) bool) bool {
	d.t.Helper()
	const (
		coastSeconds = 0.28 // of travel: what friction takes, and a little for a late key
		runFrom      = 250  // units: a shorter way is walked, which overshoots less
	)
	attempt := d.player().Attempt
	for range mostTries {
		way := point.Flat().Sub(d.player().place())
		keys := []string{"W"}
		if way.Len() > runFrom {
			keys = append(keys, "Shift")
		}
		if !d.turnTo(way.Yaw()) {
			return false
		}
		d.hold(keys...)
		d.playUntil(attempt, "the end of a leg", func(p player) bool {
			return point.Sub(p.place()).Dot(movement.Direction(way.Yaw())) < coastSeconds*p.Speed
		})
		d.release(keys...)
		if !d.playUntil(attempt, "a standstill", func(p player) bool { return p.Speed == 0 }) {
			return false
		}
		if near(d.player()) {
			return true
		}
	}
	return false
}

// within accepts a player who is no further than units from point.
func within(units float64, point movement.Vec) func(player) bool {
	return func(p player) bool { return point.Sub(p.place()).Len2D() <= units }
}

// walkRoute follows the route of level on foot, until the attempt ends or a leg fails.
func (d *driver) walkRoute(level *levels.Level) {
	d.t.Helper()
	for _, leg := range level.Route {
		near, gate := within(80, leg.To), d.player().NextGate
		if level.Gates[gate].Outline.Touches(leg.To, leg.To) {
			near = func(p player) bool { return p.NextGate > gate }
		}
		if !d.walkTo(leg.To, near) {
			return
		}
	}
}

// hopUntil keeps the player hopping, and leaves the jump key down. It presses again
// on the way up, so that even a late press is waiting at the landing. It reports
// false if the attempt ends first.
func (d *driver) hopUntil(attempt int, what string, done func(player) bool) bool {
	d.t.Helper()
	d.hold("Space")
	pressed := d.player()
	busy := pressed.Tick // when the player was last in the air, or pressed
	return d.playUntil(attempt, what, func(p player) bool {
		if done(p) {
			return true
		}
		if !p.OnGround {
			busy = p.Tick
		}
		newFlight := p.Rise > 0 && (pressed.OnGround || p.Landings != pressed.Landings)
		if stranded := p.Tick > busy+d.ticksIn(0.2); newFlight || stranded {
			d.release("Space")
			d.hold("Space")
			pressed, busy = p, p.Tick
		}
		return false
	})
}

// hopStraight runs straight ahead and then hops, until the attempt ends.
func (d *driver) hopStraight(level *levels.Level) {
	d.t.Helper()
	attempt, takeOff := d.player().Attempt, firstTakeOff(d.t, level)
	d.hold("W")
	if d.playUntil(attempt, "the first take-off", func(p player) bool { return p.Tick >= takeOff }) {
		d.hopUntil(attempt, "the attempt to end", func(player) bool { return false })
	}
	d.release("W", "Space")
}

// firstTakeOff returns the tick from which steady hops straight ahead earn a medal,
// with the most room for a late key.
func firstTakeOff(t *testing.T, level *levels.Level) (best int) {
	t.Helper()
	const latest = 150
	room, most := 0, 0
	for takeOff := latest; takeOff > 0; takeOff-- {
		session := game.NewSession(level, game.TermsOf(level, level.Standard(level.Ruleset)))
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

// earnsMedal goes by the score, which a run has even if the computer could not keep up.
func earnsMedal(a *game.Attempt) bool {
	return a.Outcome() == judge.Finished && a.Result().Medal > levels.NoMedal
}

// pass plays the open drill until a run is worth a medal, and returns that run. A
// stall of the machine can make any key late, so it has a few tries.
func (d *driver) pass(level *levels.Level, play func(*levels.Level)) *game.Attempt {
	d.t.Helper()
	for range mostTries {
		attempt := d.player().Attempt
		a := d.recorded(func() {
			play(level)
			if d.player().Attempt == attempt {
				d.restart()
			}
		})
		d.t.Logf("%s: %s at gate %d after %.1f s, %+v, %+v", a.Level.ID, a.Verdict(), a.NextGate(), a.Seconds(), a.Result(), a.Aids)
		if a.Level.ID == level.ID && earnsMedal(a) {
			return a
		}
		d.restart()
	}
	d.t.Fatalf("no medal at %s in %d tries", level.ID, mostTries)
	return nil
}
