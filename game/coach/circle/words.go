package circle

import (
	"fmt"
	"math"

	"wishdir/movement"
)

const (
	unknownHeadline = "A replay cannot judge this run-up."
	noRoomHeadline  = "There is little room for a faster run-up here."
	noRoomDetail    = "Each change that gains on open ground meets a wall, an edge or a slope on the way to this take-off."
)

// doubt says why no change can be trusted to help, or returns "".
func (t *trial) doubt() string {
	switch taken := t.taken(); {
	case t.assisted:
		return "An assist had a hand in it."
	case t.BestRate < slowestBest:
		return "Under these physics the best run-up hardly turns."
	case t.script.traced && math.Abs(taken) > mostMiss:
		return "This demo does not show the keys on the ground, and its path alone does not explain its speed."
	case taken < -mostMiss:
		return fmt.Sprintf("It was %.0f u/s faster than the same keys and turn on open, level ground.", -taken)
	case t.room == nil && t.onLedge && taken > leastWorth:
		return "It ran beside a drop, which slows it. Without the map there is no telling whether there was room to keep clear."
	case taken <= mostMiss, t.hitWall && t.room != nil, !t.hitWall && t.inBand > 0:
		return ""
	case t.hitWall:
		return fmt.Sprintf("Something took %.0f u/s, such as a wall. Without the map there is no telling whether there was room to keep clear.", taken)
	default:
		return fmt.Sprintf("It was %.0f u/s slower than the same keys and turn on open, level ground.", taken)
	}
}

// clean words a run-up that no change would add much to.
func (t *trial) clean() Change {
	c := Change{Fault: Clean, Headline: "That is a clean circle jump.", Detail: "It is as fast as the best angle on every tick."}
	if !t.IsCircle() {
		c.Headline = "A circle jump would add little here."
	}
	if left := math.Round(t.Best.Speed()) - math.Round(t.Speed); left > 0 {
		c.Detail = fmt.Sprintf("The best angle on every tick would add %.0f u/s more.", left)
	}
	return c
}

// changeBy words c, the cure that was chosen.
func (t *trial) changeBy(c cure) Change {
	change := Change{Fault: c.fault, Worth: math.Round(c.worth), Cured: c.line}
	change.Headline, change.Detail = t.wordsFor(c)
	if t.room == nil && (c.fault == NoCircle || c.fault == JumpsEarly) {
		change.Detail += " That takes room, which only the map can show."
	}
	const sameRate = 0.04
	if c.script.sweep().pace > (1+sameRate)*t.keyTurn && math.Abs(t.script.sweep().pace-t.keyTurn) < sameRate*t.keyTurn {
		change.Detail += fmt.Sprintf(" The turn keys go no faster than %.0f°, unless you raise that in Settings.", t.keyTurn)
	}
	return change
}

func (t *trial) wordsFor(c cure) (headline, detail string) {
	way, other, sweep := sideName(c.side), sideName(-c.side), t.script.sweep()
	turning := t.script.moves[sweep.first:]
	pace := fmt.Sprintf("Your view turned %.0f° a second.", sweep.pace)
	if t.script.traced {
		pace = fmt.Sprintf("Your path turned %.0f° a second just before the jump.", t.Rate)
	} else if math.Abs(sweep.pace-t.Rate) > sweep.pace/10 { // the summary and the chart have the path's
		pace = fmt.Sprintf("Your view turned %.0f° a second, and your path %.0f°.", sweep.pace, t.Rate)
	}
	switch c.fault {
	case Walks:
		return "Run into the jump, don't walk.", "Your keys asked for less than running speed. Hold {run}, or turn always-run on."
	case WrongKey:
		return fmt.Sprintf("Hold {%s} as you sweep %[1]s.", way), fmt.Sprintf("You swept %s with {%s} down, which pulls against the turn.", way, other)
	case NoSideKey:
		return fmt.Sprintf("Add {%s} as you begin to sweep %[1]s.", way), "You turned with {forward} alone. The side key swings the push 45° into the turn at once."
	case TurnsTooSlowly:
		return fmt.Sprintf("Sweep %sfaster into the jump: about %.0f° a second.", howMuch(c.dose/sweep.pace), c.dose), pace + " Start facing further round, to jump the same way."
	case TurnsTooFast:
		return fmt.Sprintf("Sweep %smore slowly into the jump: about %.0f° a second.", howMuch(sweep.pace/c.dose), c.dose), pace + " Start facing less far round, to jump the same way."
	case TurnsUnevenly:
		headline = fmt.Sprintf("Sweep at one even pace: about %.0f° a second.", c.dose)
		if t.script.traced {
			return headline, pace
		}
		slowest, fastest := sweep.rates(turning)
		return headline, fmt.Sprintf("Your view turned at anything from %.0f° to %.0f° a second.", max(slowest, 0), fastest)
	case StopsTurning:
		from := t.script.easingFrom(sweep)
		pace, eased := sweep.side*rateOf(t.script.moves[sweep.first:from]), sweep.side*rateOf(t.script.moves[from:])
		if eased < pace/10 {
			return "Keep sweeping until you have jumped.", fmt.Sprintf("Your sweep ended %.2f s before the jump, and only turning holds the speed up.", c.dose)
		}
		return "Keep sweeping until you have jumped.", fmt.Sprintf("Your view slowed from %.0f° to %.0f° a second for the last %.2f s.", pace, eased, c.dose)
	case JumpsEarly:
		return fmt.Sprintf("Sweep for %.1f s longer before you jump.", c.dose),
			"Your speed was still rising when you jumped. Start facing further round, to jump the same way."
	case JumpsLate:
		peak := t.Line[t.Line.peak()]
		return fmt.Sprintf("Jump about %.2f s sooner in the sweep.", c.dose), fmt.Sprintf("You reached %.0f u/s, and had fallen back to %.0f when you jumped.", peak.Velocity.Speed(), t.Speed)
	case AtTheEdge:
		return "Keep the run-up clear of the edge.", fmt.Sprintf("Near a drop the ground slows you twice as hard, and that took %.0f u/s. Start a little further from it.", t.taken())
	case AtAWall:
		return "Start where the sweep clears the wall.", fmt.Sprintf("Touching it took %.0f u/s, and there is room to miss it.", t.taken())
	}
	return fmt.Sprintf("Run with {forward}, add {%s}, and sweep %[1]s through %.0f° before you jump.", way, c.dose),
		fmt.Sprintf("%s Start facing that far to the %s, and make the sweep last about %.2f s.", t.whyNoCircle(sweep), other, c.dose/t.BestRate)
}

// whyNoCircle says what is amiss with a run-up, whose view made sweep, that takes a whole new one.
func (t *trial) whyNoCircle(sweep sweep) string {
	running := t.Rules.Get(movement.MaxSpeed)
	switch {
	case t.Speed < 0.95*running && t.Line.peak() >= len(t.Line)-2 && t.Seconds < onFoot:
		return fmt.Sprintf("You jumped after only %.2f s, before you were even at running speed.", t.Seconds)
	case t.Turn < leastSweep && t.Speed <= pastRunning*running:
		return fmt.Sprintf("You ran straight at the jump, and that stops at %.0f u/s.", running)
	case !t.script.traced && sweep.degrees < leastSweep:
		return "Your view hardly turned, and only turning keeps the floor pushing."
	}
	return "A plain circle jump beats any one change to this run-up."
}

// howMuch returns the words, with a space after them, for a rate that changes by factor.
func howMuch(factor float64) string {
	switch {
	case factor < 1.3:
		return "a little "
	case factor < 1.8:
		return ""
	}
	return "much "
}

func sideName(side float64) string {
	if side > 0 {
		return "left"
	}
	return "right"
}

// Summary gives the take-off beside the best.
func (s *Study) Summary() string {
	return fmt.Sprintf("Took off at %.0f u/s after %.2f s, on a path turning %.0f° a second. The best is %.0f after %.2f s, on one turning %.0f°.",
		s.Speed, s.Seconds, s.Rate, s.Best.Speed(), s.Best.Seconds(), s.BestRate)
}

// Standing says where the take-off stands among real players', or returns "" if none are known.
func (s *Study) Standing() string {
	if s.Players == nil {
		return ""
	}
	place, marks := "Among the fastest tenth", s.Players.Speed
	switch speed := math.Round(s.Speed); {
	case speed < marks.Low:
		place = "Slower than nine tenths"
	case speed < marks.Median:
		place = "In the slower half"
	case speed < marks.High:
		place = "In the faster half"
	}
	whose := s.Players.Ruleset.Title()
	if s.Players.Ruleset != s.Rules.Ruleset() {
		whose += ", whose floor is the same"
	}
	return fmt.Sprintf("%s of real circle jumps in %s.", place, whose)
}
