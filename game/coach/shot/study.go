package shot

import (
	"math"
	"slices"
	"sync"

	"wishdir/game/ledger"
	"wishdir/movement"
)

// A Study is a shot that has been played again with other timing and aim, or for a grenade from other places.
type Study struct {
	Shot
	Goal Goal
	// Replayed says that the same inputs gave the same push. Without it nothing below is known but the words. OnOpenGround
	// says that the flights are on a level floor, since the real ground is not known.
	Replayed, OnOpenGround bool
	// BestPitch is that for the goal, in whole degrees, if HasBestPitch is set.
	BestPitch    float64
	HasBestPitch bool
	// BestLie is the same for where a grenade is.
	BestLie    Offset
	HasBestLie bool
	// Change is the one to make, or zero. Own is the flight without it, and Changed that with it.
	Change       Change
	Own, Changed Flight
	// LaterMillis is the change's Later as a time, and DelayMillis the delay that it leads to.
	LaterMillis, DelayMillis float64
	// Moved is the change's Move as the player was looking.
	Moved Offset
	// Made and ChangeMakes say whether those flights reach the goal, if it is a Landing or a Gate.
	Made, ChangeMakes bool
	// Headline says what to do, and Result, which may be "", what that did in the replay.
	Headline, Result string

	running bool
}

// A Goal is what a shot was for.
type Goal uint8

// The goals.
const (
	Height Goal = iota
	Distance
	Speed
	Landing
	Gate
)

// String returns the name used in output.
func (g Goal) String() string {
	return [...]string{"height", "distance", "speed", "landing", "gate"}[g]
}

// IsTarget reports whether g is made or missed, and not measured.
func (g Goal) IsTarget() bool { return g >= Landing }

// Of returns the measure of f that g goes by. That of a target is the height.
func (g Goal) Of(f *Flight) float64 {
	switch g {
	case Distance:
		return f.Distance
	case Speed:
		return f.Speed
	}
	return f.Height
}

// HasChange reports whether s names one.
func (s *Study) HasChange() bool { return s.Change != Change{} }

// StudyOf studies s, one of the shots of run. It plays the flight some fifty times, so it is not for every frame.
func StudyOf(run *Run, s Shot) *Study {
	study := &Study{Shot: s, OnOpenGround: run.World == nil}
	if run.FiguresOnly {
		study.Headline, study.Result = s.Facts(), "This kind of demo records too little to play a shot again, so there is no change to name."
		return study
	}
	t := newTrial(run, &study.Shot)
	study.Goal, study.Own, study.running = t.shownGoal(), t.play(Change{}, true), t.isRunning()
	if study.Replayed = t.explains(&study.Own); study.Replayed {
		t.choose(study)
	} else {
		study.Own = Flight{}
	}
	if study.HasChange() {
		later := float64(study.Change.Later) * run.Rules.TickSeconds()
		study.Changed, study.LaterMillis = t.play(study.Change, true), math.Round(1000*later)
		if s.hasBurst {
			later = -later
		}
		if study.Change.Move != (movement.Vec{}) {
			study.BestLie, study.HasBestLie, study.Moved = study.Changed.Lie, true, seenAlong(s.yaw, study.Change.Move)
		}
		study.DelayMillis = math.Round(1000*(s.Delay+later)) + 0
	}
	study.word()
	return study
}

// explains reports whether own, the replay with no change, is the shot as it went.
func (t *trial) explains(own *Flight) bool {
	const slack = 0.15 // of the push
	s := t.shot
	return (t.World != nil || s.Jump != Flying) && own.push.Sub(s.sum).Len() <= slack*s.Push
}

// ledge is a rise that no plain jump makes.
const ledge = 48

// shownGoal returns what the run shows the shot to have been for, going by no gate.
func (t *trial) shownGoal() Goal {
	const pastRunning = 1.1
	slow := t.speed <= pastRunning*ledger.InForce(t.Rules, &t.start).Get(movement.MaxSpeed)
	lifts := t.shot.sum.Z >= t.shot.sum.Len2D()/2
	speeds := t.speed-t.approach.Speed() >= t.shot.sum.Len2D()/3 // as one at a wall ahead does not
	isLow := t.peak < 2*ledge
	if t.shot.hasBurst { // its push goes wherever it happened to lie, so only the approach shows what was meant
		slow, lifts, isLow = !t.isRunning(), true, false
	}
	switch {
	case t.rise >= ledge, slow && (lifts || !speeds):
		return Height
	case t.hopsOn, isLow:
		return Speed
	}
	return Distance
}

// choose fills in the best pitch or lie, and the change of s.
func (t *trial) choose(s *Study) {
	axes := []axis{t.timings(Change{}), {}}
	if s.Jump != Lost { // a flatter shot bursts later, which would mend that for the wrong reason
		axes[1] = t.pitches(Change{})
	}
	worth := func(f *Flight) float64 {
		const nearlyAsFar = 0.95
		if f.fell && !s.Own.fell || t.rise >= ledge && f.Distance < nearlyAsFar*s.Own.Distance { // it would not get to where the player did
			return 0
		}
		return s.Goal.Of(f)
	}
	twofold := sync.OnceValue(func() axis { return t.twofold(axes[0]) })
	if gates, is := t.target(s, axes, twofold); is {
		worth = func(f *Flight) float64 { return float64(min(max(f.gates-gates+1, 0), 1)) }
		if s.Goal, s.Made = Gate, s.Own.gates >= gates; t.isOneJump() {
			s.Goal = Landing
		}
		s.Change, s.ChangeMakes = t.changeForTarget(s, axes, twofold, worth)
	} else {
		s.Change = t.changeForMeasure(worth(&s.Own), axes, worth)
	}
	if c := s.Change; c.Down == 0 && (c.Later != 0 || c.Jumps) { // the pitch that suits a lost jump is no guide
		axes[1] = t.pitches(c)
	}
	if best := axes[1].best(worth); best != nil && s.hasBurst {
		s.BestLie, s.HasBestLie = best.flight.Lie, true
	} else if best != nil {
		s.BestPitch, s.HasBestPitch = math.Round(s.Pitch)+best.change.Down, true
	}
	if s.Change.Down != 0 {
		s.BestPitch, s.HasBestPitch = math.Round(s.Pitch)+s.Change.Down, true
	}
}

// target returns how far through the level the shot of s is to take the player, and false if that is not what it is for. A gate is
// a target if one of the flights on axes passes it, or one of twofold where the player got to none, and it takes the shot.
func (t *trial) target(s *Study, axes []axis, twofold func() axis) (gates int, is bool) {
	if !t.hasGates() || s.Goal == Speed && t.hopsOn {
		return 0, false
	} else if t.isOneJump() {
		return 1, s.Own.gates == 1 || t.gatesLater == 0
	}
	gates = s.Own.gates
	missed := max(gates, t.gatesLater) + 1
	passes := func(a axis) bool {
		return slices.ContainsFunc(a.options, func(o option) bool { return o.flight.gates >= missed })
	}
	if slices.ContainsFunc(axes, passes) || missed == t.judge.NextGate()+1 && passes(twofold()) {
		return missed, true
	}
	return gates, gates > t.judge.NextGate() && gates > t.play(Change{holdsFire: true}, false).gates
}

// isTelling reports whether c is more than the run's own doubt about its timing.
func (t *trial) isTelling(c Change) bool {
	return c != Change{} && (c.Later == 0 || c.Jumps || math.Abs(float64(c.Later))*t.Rules.TickSeconds() > t.Blur)
}

// helpsEitherWay reports whether c still adds to own if a rocket's aiming moves with it. On the move, a gain may come only from the
// keys and the view that the replay holds in between.
func (t *trial) helpsEitherWay(c Change, own float64, worth func(*Flight) float64) bool {
	if c.shiftsAim = true; c.Later == 0 || t.shot.Weapon != movement.RocketLauncher {
		return true
	}
	return worth(new(t.play(c, false))) > own
}

// changeForMeasure returns the change on axes that adds most to own, the worth of the player's flight, if that is enough to notice.
func (t *trial) changeForMeasure(own float64, axes []axis, worth func(*Flight) float64) (change Change) {
	const leastShare, leastGain = 0.04, 5
	most := own + max(leastShare*own, leastGain)
	for i := range axes {
		if best := axes[i].best(worth); best != nil && best.score >= most && t.isTelling(best.change) && t.helpsEitherWay(best.change, own, worth) {
			change, most = best.change, best.score
		}
	}
	return change
}

// changeForTarget returns the change that most surely gives the shot of s some worth, and whether it does. Failing any on axes,
// it tries a turn, and then a second change on top of the one that came nearest, and then twofold.
func (t *trial) changeForTarget(s *Study, axes []axis, twofold func() axis, worth func(*Flight) float64) (change Change, makes bool) {
	const clearlySurer, nearer = 0.25, 16 // a share of tries, and units
	surest := func(axes ...axis) bool {
		most := 0.0
		for i := range axes {
			best := axes[i].best(worth)
			if own := axes[i].own(); best == nil || s.Made && (own == nil || best.steady-own.steady < clearlySurer) {
				continue
			}
			if best.steady > most {
				change, most = best.change, best.steady
			}
		}
		return most > 0
	}
	if surest(axes...) || s.Made {
		return change, change != Change{}
	}
	turns := t.turns(Change{})
	if surest(turns) {
		return change, true
	}
	nearest := Change{}
	least := s.Own.Miss - nearer
	for _, a := range [...]axis{axes[0], axes[1], turns} {
		for _, o := range a.options {
			if o.flight.Miss < least {
				nearest, least = o.change, o.flight.Miss
			}
		}
	}
	switch isNearer := nearest != (Change{}); {
	case isNearer && nearest.Later == 0 && !nearest.Jumps && surest(t.timings(nearest)),
		isNearer && nearest.Down == 0 && surest(t.pitches(nearest)),
		isNearer && nearest.Left == 0 && surest(t.turns(nearest)),
		surest(twofold()):
		return change, true
	}
	return nearest, false
}
