package play

import (
	"math"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/game/practice"
	"wishdir/levels"
	"wishdir/ui/internal/shell"
)

// TakeOverDemo opens level at the moment from, in place of any that is open, with ghost to race.
func TakeOverDemo(env *shell.Env, level *levels.Level, from demo.HandOver, ghost *game.Ghost) {
	openAndThen(env, level, func(p *Screen) {
		terms := p.session.Terms()
		terms.Rules, p.hud.demoRules = from.Rules, from.Rules
		p.setTerms(terms)
		p.session.TakeOverAt(from.Start, from.Yaw, from.LeadIn)
		p.raceAgainst(ghost)
		p.begin()
	})
}

// OpenAt opens level with restarts at spot. If it is open already, the player keeps any weapons that they chose.
func OpenAt(env *shell.Env, level *levels.Level, spot levels.Spot) {
	if old, found := shell.Find[*Screen](&env.Screens); found && old.level.ID == level.ID {
		spot = old.withChosenGear(spot)
	}
	openAndThen(env, level, func(p *Screen) { p.startAt(spot) })
}

// TakeOver closes the screen on top, and carries on from the position tick in run.
func TakeOver(env *shell.Env, run *game.Attempt, tick int) {
	enterLevel(env, run.Level, func(p *Screen) {
		before := p.Attempt()
		p.session.TakeOver(run, tick)
		p.lesson.Read = true
		p.continuedFrom(before)
		if *before.Rules() != *run.Rules() {
			p.findRivals()
		}
	})
}

// Rehearse opens the level of run in place of any that is open. Each attempt carries on from the position tick in run, with ghost to race.
func Rehearse(env *shell.Env, run *game.Attempt, tick int, ghost *game.Ghost) {
	openAndThen(env, run.Level, func(p *Screen) {
		p.lesson.Read = true
		if drill := p.level.Drill; drill != nil {
			p.lesson.Step = drill.MainStep()
		}
		p.session.Rehearse(run, tick)
		p.raceAgainst(ghost)
		p.findRivals()
		p.begin()
	})
}

// Race closes the screen on top, and starts where run did, with that as a ghost.
func Race(env *shell.Env, run *game.Attempt) {
	enterLevel(env, run.Level, func(p *Screen) {
		p.record()
		p.lesson = practice.Lesson{Level: p.level.File, Read: true}
		if drill := p.level.Drill; drill != nil {
			p.lesson.Step = drill.MainStep()
		}
		p.session.StartLike(run)
		p.raceAgainst(game.NewGhost(replayName, run))
		p.findRivals()
		p.begin()
	})
}

// enterLevel goes back to level if it is open underneath, and otherwise opens it in place of the screen on top.
// It calls then with the play screen.
func enterLevel(env *shell.Env, level *levels.Level, then func(*Screen)) {
	screens := &env.Screens
	screens.Later(func() {
		p, found := shell.Find[*Screen](screens)
		if found && p.level.File == level.File {
			screens.PopTo(p)
		} else {
			screens.Pop()
			p = openNow(env, level)
		}
		then(p)
	})
}

// Whereabouts returns where the player is on the map with hash, and nil if they are not playing on it.
func Whereabouts(env *shell.Env, hash uint64) *shell.Whereabouts {
	p, found := shell.Find[*Screen](&env.Screens)
	if !found || p.level.Map == nil || p.level.Map.Hash != hash {
		return nil
	}
	if start := p.session.Terms().Spot; p.session.Waiting() && start.Speed > 0 {
		return &shell.Whereabouts{Spot: start, IsFlyingStart: true}
	}
	return &shell.Whereabouts{Spot: p.level.SpotOf(new(p.Attempt().State()), new(p.Attempt().Start()), math.Round(p.Yaw()))}
}

// RaceGhost opens level with restarts at start, and ghost to race.
func RaceGhost(env *shell.Env, level *levels.Level, start levels.Spot, ghost *game.Ghost) {
	openAndThen(env, level, func(p *Screen) {
		p.startAt(start)
		p.raceAgainst(ghost)
	})
}

// openAndThen opens level once it can be drawn, and calls then with its screen.
func openAndThen(env *shell.Env, level *levels.Level, then func(*Screen)) {
	env.Prepare(level, func() {
		env.Screens.Later(func() { then(openNow(env, level)) })
	})
}

// Open opens level in place of any that is open.
func Open(env *shell.Env, level *levels.Level) { openAndThen(env, level, func(*Screen) {}) }

// openChosen opens the level of choice, which a result has offered.
func openChosen(env *shell.Env, choice practice.Choice) {
	env.LoadLevel(choice.Level, func(level *levels.Level) {
		openAndThen(env, level, func(p *Screen) {
			p.lesson.Led, p.lesson.ReturnTo = true, choice.ReturnTo
			p.hud.describe()
		})
	})
}

// openNow replaces any play screen with one for level. Call it only within [shell.Stack.Later].
func openNow(env *shell.Env, level *levels.Level) *Screen {
	if old, found := shell.Find[*Screen](&env.Screens); found {
		env.Screens.Close(old)
	}
	p := newScreen(env, level)
	p.findRivals()
	env.Screens.Push(p)
	return p
}
