package explain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// A Technique is a way to make a jump. Later ones are harder.
type Technique uint8

// The techniques.
const (
	// Unnamed is that of a line of which nothing simpler can be said, such as one through a course.
	Unnamed Technique = iota
	NoJump
	RunAndJump
	RunAndStrafe
	StrafeOnFoot
	CircleJump
	SeveralJumps
	RocketJump
	GrenadeJump
	PlasmaPush
	SeveralShots
)

// longestRunUp is how many seconds a trial stays on the ground.
const longestRunUp = 6

// A techniqueTrial plays the simple techniques from a line's start to its end.
type techniqueTrial struct {
	hand
	start player
	goal  movement.Vec
	// runUps holds every tick on the ground of plain runs towards the jump.
	runUps  []path
	monitor slow.Monitor
	// speed is that at the take-off of the trial that made it.
	speed float64
}

func (h hand) trialOf(line path, monitor slow.Monitor) *techniqueTrial {
	t := &techniqueTrial{hand: h, start: line[0], goal: line.end().at(), monitor: monitor.Part(0, 0)}
	if line[0].level.Kind == levels.Jump {
		// Any of the landing will do, and a hard line may end on its rim.
		t.runUps = append(t.runUps, t.runAlong(line[0].level.Landing().Middle()))
	}
	var way []movement.Vec
	for i := range line {
		way = append(way, line[i].at())
	}
	t.runUps = append(t.runUps, t.runAlong(t.goal), t.runAlong(way...))
	return t
}

// easiestTechnique returns the first technique before known that is seen to finish as line does, or Unnamed if no simple one does.
// speed is that at its take-off, or 0 if it has none.
func (h hand) easiestTechnique(line path, known Technique, monitor slow.Monitor) (found Technique, speed float64, err error) {
	t := h.trialOf(line, monitor)
	switch {
	case slices.ContainsFunc(t.runUps, func(run path) bool { return run.end().hasFinished() && !run.isGain(run.topSpeed()) }):
		found = NoJump
	case known > RunAndJump && t.anyRunUp(1, t.jumpsPlainly):
		found = RunAndJump
	case known > RunAndStrafe && t.anyRunUp(1, func(p player) bool { return t.makesIt(p, t.weaving(t.goal)) }):
		found = RunAndStrafe
	case known > CircleJump && t.anyRunUp(t.start.in(0.08), t.circles):
		found = CircleJump
	}
	return found, t.speed, monitor.Report(1)
}

// runAlong runs from the start with the forward key alone, over the places of way, until the attempt ends or it is time to give up.
func (t *techniqueTrial) runAlong(way ...movement.Vec) path {
	const lookAhead = 64
	p, next := t.start, 0
	run := path{p}
	for p.isPlaying() && p.ticks < p.in(longestRunUp) {
		for next+1 < len(way) && way[next].Sub(p.at()).Len2D() < lookAhead {
			next++
		}
		t.run(&p, way[next], false)
		run = append(run, p)
	}
	return run
}

// anyRunUp reports whether succeeds is true of a run-up, on any tick on the ground whose index is a multiple of every.
func (t *techniqueTrial) anyRunUp(every int, succeeds func(player) bool) bool {
	for _, run := range t.runUps {
		for i := 0; i < len(run) && t.monitor.Report(0) == nil; i += every {
			p := run[i]
			if t.isWorthTrying(&p) && succeeds(p) {
				return true
			}
		}
	}
	return false
}

// isWorthTrying reports whether p is near enough to the goal, and runs plainly: a sharp bend gains speed as a circle jump does.
func (t *techniqueTrial) isWorthTrying(p *player) bool {
	const furthest = 1000 // units from the goal
	isStuck := p.ticks > p.in(0.5) && p.speed() < 1
	return p.isPlaying() && p.onGround() && !isStuck && !t.runUps[0].isGain(p.speed()) && p.at().Sub(t.goal).Len2D() < furthest
}

// jumpsPlainly reports whether p makes it by jumping, with no change of keys or view.
func (t *techniqueTrial) jumpsPlainly(p player) bool {
	return t.makesIt(p, t.straight(p.at().Add(movement.Direction(p.last.Yaw()).Scale(movement.MaxCoordinate))))
}

func (t *techniqueTrial) makesIt(p player, by pilot) bool {
	landed, jumped := fly(p, by)
	if !jumped || !t.runsIn(landed, t.goal) {
		return false
	}
	t.speed = p.speed()
	return true
}

// circles reports whether from makes it by running out to one side, curving back at the best angle, and jumping as they come to face the goal.
func (t *techniqueTrial) circles(from player) bool {
	const runsOut, longestCurve, facing = 0.2, 0.7, 20 // seconds, seconds and degrees
	for _, out := range [...]float64{-90, 90, -60, 60, -35, 35} {
		p, side := from, -math.Copysign(1, out)
		aside := p.at().Add(movement.Direction(t.goal.Sub(p.at()).Yaw() + out).Scale(1000))
		for range p.in(runsOut) {
			t.run(&p, aside, false)
		}
		for n := 0; n < p.in(longestCurve) && p.isPlaying() && p.onGround() && t.monitor.Report(0) == nil; n++ {
			t.strafe(&p, side, false)
			toTurn := side * movement.WrapAngle(t.goal.Sub(p.at()).Yaw()-p.heading())
			if toTurn < -facing {
				break
			} else if toTurn < facing && p.isPlaying() && t.makesIt(p, t.weaving(t.goal)) {
				return true
			}
		}
	}
	return false
}
