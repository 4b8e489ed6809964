package shot

import (
	"math/rand/v2"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/ledger"
	"wishdir/game/replay"
	"wishdir/movement"
)

// A class is hands of the type H, each with a habit of its own, who try for goal and obey the advice.
type class[H any] struct {
	goal   Goal
	ideal  H
	faulty func(*rand.Rand) H
	// shaken returns a habit with the wobble of one try, and obeying the habit after the study of such a try.
	shaken  func(H, *rand.Rand) H
	obeying func(H, *Study) H
	trace   func(H) *replay.Trace
}

// teach checks that each change does for its own try what it says, that few cost later tries, and that the hands end near the ideal.
func (c class[H]) teach(t *testing.T, ruleset movement.Ruleset) {
	gametest.Slow(t)
	const hands, lessons, tries = 15, 4, 12
	random := rand.New(rand.NewPCG(27, uint64(ruleset)))
	mean := func(h H) (sum float64) {
		same := rand.New(rand.NewPCG(1, 2))
		for range tries {
			sum += measure(c.trace(c.shaken(h, same)), c.goal)
		}
		return sum / tries
	}
	var changes, harmed int
	var first, last float64
	for range hands {
		h := c.faulty(random)
		now := mean(h)
		first += now / hands
		for range lessons {
			try := c.shaken(h, random)
			s := studyFirst(RunOfTrace(c.trace(try)))
			if s == nil || !s.HasChange() {
				continue
			}
			said, obeyed := s.Goal.Of(&s.Changed), measure(c.trace(c.obeying(try, s)), s.Goal)
			gametest.AtLeast(t, s.Headline+" The same try's gain", obeyed-measure(c.trace(try), s.Goal), 1)
			gametest.Near(t, s.Headline+" "+s.Detail()+" What it gives", obeyed, said, 0.1*said)
			h = c.obeying(h, s)
			next := mean(h)
			if changes++; next < 0.95*now {
				harmed++
				t.Logf("from %.0f to %.0f: %s %s", now, next, s.Headline, s.Detail())
			}
			now = next
		}
		last += now / hands
	}
	ideal := mean(c.ideal)
	t.Logf("%d changes, of which %d cost later tries over 5%%; the mean %s went from %.0f%% to %.0f%% of an ideal habit's", changes, harmed, c.goal, 100*first/ideal, 100*last/ideal)
	gametest.AtMost(t, "the changes that harm", harmed, changes/10)
	gametest.AtLeast(t, "the share of the ideal", last/ideal, 0.9)
}

// measure plays trace with code of its own, for the height, the distance or the speed that its one shot gives.
func measure(trace *replay.Trace, goal Goal) float64 {
	var peak, speed, sinceShot float64
	var from movement.Vec
	state, shot, jumped := trace.Start, false, false
	for _, cmd := range trace.Commands {
		if !shot && (!jumped || trace.Start.Weapon == movement.GrenadeLauncher) {
			from = state.Origin
		}
		var report movement.Report
		state, report = movement.Step(&trace.Rules, trace.World, state, cmd)
		peak, jumped = max(peak, state.Origin.Z-trace.Start.Origin.Z), jumped || report.Jumped
		if shot = shot || report.Fired == movement.RocketLauncher || report.Burst.Weapon == movement.GrenadeLauncher; !shot {
			continue
		}
		if sinceShot += cmd.Seconds; sinceShot <= ledger.PushSeconds {
			speed = state.Velocity.Speed()
		} else if state.OnGround {
			break
		}
	}
	return map[Goal]float64{Height: peak, Distance: state.Origin.Sub(from).Len2D(), Speed: speed}[goal]
}
