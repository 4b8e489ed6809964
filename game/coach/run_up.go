package coach

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/coach/circle"
	"wishdir/game/judge"
	"wishdir/levels"
)

// teachesCircleJumps reports whether level is a drill whose result is made on the ground, before each jump.
func teachesCircleJumps(level *levels.File) bool {
	drill := level.Drill
	return drill != nil && (drill.Foil == levels.NoCircleJump || drill.Foil == levels.JumpsAtTheLip && drill.Score == levels.Speed)
}

// runUpOf returns the run-up that a, an attempt on the physics, is best judged by, and false if it has none.
func runUpOf(a *game.Attempt) (circle.RunUp, bool) {
	switch {
	case teachesCircleJumps(a.Level.File):
		return decidingRunUp(a)
	case a.Level.Kind == levels.Jump, a.Level.Kind == levels.FreePlay:
		takeOff, jumped := a.LatestTakeOff()
		runUp, found := circle.Opening(a, takeOff+1)
		return runUp, jumped && found
	}
	start, _ := a.ClockStart()
	return circle.Opening(a, start)
}

// decidingRunUp returns the slowest of a's run-ups that was scored, if it finished a drill that goes by speed, and
// otherwise its last.
func decidingRunUp(a *game.Attempt) (circle.RunUp, bool) {
	all := circle.Find(a, 0, a.Tick())
	if len(all) == 0 {
		return circle.RunUp{}, false
	}
	scored := slices.DeleteFunc(slices.Clone(all), func(r circle.RunUp) bool { return !isScored(a, r) })
	if a.Outcome() == judge.Finished && a.Level.Drill.Score == levels.Speed && len(scored) > 0 {
		return slices.MinFunc(scored, func(a, b circle.RunUp) int { return cmp.Compare(a.Speed, b.Speed) }), true
	}
	return all[len(all)-1], true
}

// isScored reports whether the take-off of r passed one of a's scored gates.
func isScored(a *game.Attempt, r circle.RunUp) bool {
	for i, gate := range a.Level.Gates {
		if seconds, passed := a.GateSeconds(i); passed && gate.Scored && seconds == float64(r.To)*a.Rules().TickSeconds() {
			return true
		}
	}
	return false
}

// takeOffsIn counts the jumps of a from the position first to last.
func takeOffsIn(a *game.Attempt, first, last int) (count int) {
	for _, sample := range a.Samples()[first : max(first, min(last, a.Tick()))+1] {
		if sample.Jumped {
			count++
		}
	}
	return count
}

// withRunUp returns advice, which is on a, an attempt on the physics, with its run-up. Where the circle jump is the run,
// and more speed is what it wanted, the run-up's change takes the place of the advice. The run-up to one of shots is no circle jump.
func withRunUp(a *game.Attempt, shots Shots, advice Advice, catalog *levels.Catalog) Advice {
	runUp, found := runUpOf(a)
	if !found || shots.own(runUp.To-1) {
		return advice
	}
	advice.RunUp = &runUp
	isOneJump := a.Level.Kind == levels.Jump && takeOffsIn(a, runUp.To, a.Tick()) == 1
	finished := a.Outcome() == judge.Finished
	if !teachesCircleJumps(a.Level.File) && (!isOneJump || finished && !runUp.IsCircle()) {
		return advice
	}
	advice.Circle = circle.StudyOf(a, runUp)
	switch fall := LatestFall(a); {
	case a.Result().Medal == levels.Gold, a.Outcome() == judge.WrongKeys:
		return advice
	case isOneJump && !finished && (fall.Lacked() == 0 || !advice.Circle.Fault.HasCure()):
		return advice
	case isOneJump && !finished:
		advice = advice.ledByCircle(catalog)
		advice.Detail = fmt.Sprintf("The jump needed %.0f u/s more. %s", fall.Lacked(), advice.Detail)
		return advice
	case finished, advice.Circle.Fault.HasCure() && (fall.Kind == Short || fall.Kind == TooLow || fall.Kind == NoFall || !runUp.IsCircle() && fall.Kind == OverTheEdge):
		return advice.ledByCircle(catalog)
	}
	return advice
}

// withRunUp returns advice, which is on the observation, with its run-up. That leads if the run is little but its
// circle jump, or has nothing else to mend.
func (o *Observation) withRunUp(advice Advice, catalog *levels.Catalog) Advice {
	const mostJumps = 2
	if advice.RunUp = o.RunUp; o.Sheet == nil || !o.Launches || !o.RunUp.IsCircle() || o.Shots.own(o.RunUp.To-1) {
		return advice
	}
	isShort := takeOffsIn(o.Attempt, o.RunUp.To, o.Sheet.To) <= mostJumps
	if !isShort && advice.Blames {
		return advice
	}
	study := circle.StudyOf(o.Attempt, *o.RunUp)
	if study.Fault == circle.NoCircle && o.Sheet != nil && o.Sheet.IsMostlyUnjudged() {
		return advice // a rocket jump needs none
	}
	if study.Fault.HasCure() || study.Fault != circle.Unknown && isShort {
		advice.Circle = study
		return advice.ledByCircle(catalog)
	}
	return advice
}

// ledByCircle returns the advice that gives the change of a's circle jump, with its drill from catalog. If that needs none,
// it says so, and keeps whatever else a blames.
func (a Advice) ledByCircle(catalog *levels.Catalog) Advice {
	study := a.Circle
	if !study.Fault.HasCure() && a.Blames && a.Cause != levels.SlowStart {
		a.Headline, a.Detail, a.Worth, a.Cured = study.Headline, study.Detail+" After the jump, "+lowerFirst(a.Headline), 0, nil
		return a
	}
	led := Advice{Headline: study.Headline, Detail: study.Detail, Worth: study.Worth, Sheet: a.Sheet, RunUp: a.RunUp, Circle: study}
	if led.Blames = study.Fault.HasCure(); !led.Blames {
		return led
	}
	if led.Cause = levels.SlowStart; study.Fault == circle.AtTheEdge {
		led.Cause = levels.EdgeFriction
	}
	if led.Drill = catalog.DrillFor(led.Cause, study.Rules.Ruleset()); a.Sheet != nil {
		led.Seconds = a.Sheet.Lines[levels.SlowStart]
	}
	return led
}

// IsOnRunUp reports whether a's words and its worth are those of its circle jump's change.
func (a *Advice) IsOnRunUp() bool { return a.Circle != nil && a.Headline == a.Circle.Headline }

// AdviceOn returns the change of study as advice, with its drill from catalog.
func AdviceOn(study *circle.Study, catalog *levels.Catalog) Advice {
	return Advice{RunUp: &study.RunUp, Circle: study}.ledByCircle(catalog)
}
