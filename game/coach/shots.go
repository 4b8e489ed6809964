package coach

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/coach/holdup"
	"wishdir/game/coach/shot"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// Shots are those of a run. The zero Shots is a run with none.
type Shots struct {
	All []shot.Shot
	run *shot.Run
}

// ShotsIn finds the shots of run.
func ShotsIn(run *shot.Run) Shots { return Shots{shot.Find(run), run} }

// shotsOf finds those of a, an attempt on the physics, from the position from on.
func shotsOf(a *game.Attempt, from int) Shots {
	if !slices.ContainsFunc(a.Samples()[from:], func(s game.Sample) bool { return s.Fired != movement.NoWeapon }) {
		return Shots{}
	}
	return ShotsIn(shot.RunOf(a, from))
}

// Study studies the shot with that index. It is not for every frame.
func (s Shots) Study(index int) *shot.Study { return shot.StudyOf(s.run, s.All[index]) }

// own reports whether a shot decided the tick with that index.
func (s Shots) own(tick int) bool {
	return slices.ContainsFunc(s.All, func(each shot.Shot) bool { return each.Owns(tick) })
}

// areTheRun reports whether the shots decided a third of the ticks from the position from to to, or more.
func (s Shots) areTheRun(from, to int) bool {
	owned := 0
	for tick := from; tick < to; tick++ {
		if s.own(tick) {
			owned++
		}
	}
	return 3*owned >= to-from
}

// lastFlight returns the indices of the last few shots that ended together, the latest first.
func (s Shots) lastFlight() (indices []int) {
	const most = 3
	for i := len(s.All) - 1; i >= 0 && len(indices) < most && s.All[i].To == s.All[len(s.All)-1].To; i-- {
		indices = append(indices, i)
	}
	return indices
}

// weakest returns the indices of the few shots with the least share of their push. Where none can be given a change, the strongest says more.
func (s Shots) weakest() (indices []int) {
	const most = 3
	for i := range slices.Backward(s.All) {
		indices = append(indices, i)
	}
	slices.SortStableFunc(indices, func(a, b int) int { return cmp.Compare(s.All[a].Share, s.All[b].Share) })
	if len(indices) > 0 && s.run.FiguresOnly {
		slices.Reverse(indices)
	}
	return indices[:min(len(indices), most)]
}

// studyOne returns the study of the first of the shots with those indices whose change does what is wanted, or else of
// the one that has most to say.
func (s Shots) studyOne(indices []int) (chosen *shot.Study) {
	for _, index := range indices {
		study := s.Study(index)
		if study.HasChange() && (study.ChangeMakes || !study.Goal.IsTarget()) {
			return study
		} else if chosen == nil || study.HasChange() && !chosen.HasChange() || study.Replayed && !chosen.Replayed {
			chosen = study
		}
	}
	return chosen
}

// withShots returns advice with shots, and the study of one of those with the given indices. That leads if leads is set and it has a
// change, or if the rest has nothing to say.
func (a Advice) withShots(shots Shots, indices []int, leads bool, catalog *levels.Catalog) Advice {
	if len(shots.All) == 0 {
		return a
	}
	study := shots.studyOne(indices)
	a.Shots, a.Shot = shots, study
	if a.Blames && !(leads && study.HasChange()) || !leads && !study.HasChange() {
		return a
	}
	return a.OnShot(catalog)
}

// OnShot returns the advice on a's shot alone, which must not be nil.
func (a Advice) OnShot(catalog *levels.Catalog) Advice {
	study := a.Shot
	led := Advice{Headline: study.Headline, Detail: study.Detail(), Sheet: a.Sheet, RunUp: a.RunUp, Shots: a.Shots, Shot: study}
	if led.Blames = study.HasChange(); led.Blames {
		led.Cause, led.Drill = levels.Shot, catalog.DrillFor(levels.Shot, a.Shots.run.Rules.Ruleset())
	}
	return led
}

// IsOnShot reports whether a's words are those of its shot.
func (a *Advice) IsOnShot() bool { return a.Shot != nil && a.Headline == a.Shot.Headline }

// withShots returns advice, which is on s's attempt, with its shots. After a failure it is the last flight that matters.
func (s attemptStudy) withShots(advice Advice, catalog *levels.Catalog) Advice {
	a, shots := s.attempt, s.shots
	if len(shots.All) == 0 {
		return advice
	}
	indices, leads := shots.weakest(), a.Level.Kind == levels.Jump || shots.areTheRun(shots.run.From, a.Tick())
	if a.Outcome() > judge.Finished || a.Level.Kind == levels.Jump {
		indices, leads = shots.lastFlight(), leads || shots.own(a.Tick()-1)
	}
	led := advice.withShots(shots, indices, leads, catalog)
	failed := a.Outcome() > judge.Finished
	if a.Result().Medal == levels.Gold && a.Level.Drill != nil || failed && !led.Blames && (led.Shot.Made || !led.Shot.Goal.IsTarget()) {
		advice.Shots, advice.Shot = led.Shots, led.Shot // praise for the shot would be no answer
		return advice
	}
	if raced := a.Outcome() == judge.Finished && a.Level.Kind != levels.Jump && game.ScoreOf(a.Level.File) == levels.Time; raced && !led.Blames {
		if waiting := secondsSpentWaiting(a, s.holdups); waiting > 0 {
			led.Headline = "Aim while you run up, and jump and fire without stopping."
			led.Detail = fmt.Sprintf("The shots themselves work, but you stood or crept for %.1f s of the run.", waiting)
		}
	}
	return led
}

// secondsSpentWaiting returns how long the player in a stood or crept outside holdups, or 0 if that is too little to mention or may have been
// for a grenade.
func secondsSpentWaiting(a *game.Attempt, holdups holdup.Holdups) float64 {
	const worthMentioning = 0.5
	from, _ := a.ClockStart()
	creeping, seconds := a.Rules().Get(movement.MaxSpeed)/3, 0.0
	for i, s := range a.Samples()[from+1:] {
		if s.Fired == movement.GrenadeLauncher {
			return 0
		} else if s.OnGround && s.Speed() < creeping && !holdups.Has(from+i) {
			seconds += a.Rules().TickSeconds()
		}
	}
	if seconds < worthMentioning {
		return 0
	}
	return seconds
}

// lastShot returns the study of a shot in the flight that ended a, an attempt on the physics, or nil if that had none.
func lastShot(a *game.Attempt) *shot.Study {
	if shots := shotsOf(a, 0); shots.own(a.Tick() - 1) {
		return shots.studyOne(shots.lastFlight())
	}
	return nil
}

// unusedWeapon returns the weapon that the player in a holds, if it is loaded and they have made no shot.
func unusedWeapon(a *game.Attempt) movement.Weapon {
	if state := &a.Last().After; len(shotsOf(a, 0).All) > 0 || !state.Loaded().Has(state.Weapon) {
		return movement.NoWeapon
	}
	return a.State().Weapon
}
