package play

import (
	"wishdir/game"
	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/shell"
)

// A takeOver is a moment of someone's play to carry on from. See [game.Session.TakeOverAt].
type takeOver struct {
	rules  movement.Rules // of the level's ruleset
	start  movement.State
	yaw    float64
	leadIn []movement.Command
	ghost  *game.Ghost // may be nil
}

// openTakingOver opens a level at such a moment, in place of any that is open.
func openTakingOver(env *shell.Env, level *levels.Level, from takeOver) {
	openThen(env, level, func(p *Screen) {
		terms := p.session.Terms()
		terms.Rules = from.rules
		p.setTerms(terms)
		p.session.TakeOverAt(from.start, from.yaw, from.leadIn)
		p.raceGiven(from.ghost)
		p.begun()
	})
}

// openRacing opens a level at its start, with a ghost to race.
func openRacing(env *shell.Env, level *levels.Level, ghost *game.Ghost) {
	openThen(env, level, func(p *Screen) { p.raceGiven(ghost) })
}

func openThen(env *shell.Env, level *levels.Level, then func(*Screen)) {
	env.Prepare(level, func() {
		env.Screens.Later(func() { then(openNow(env, level)) })
	})
}

// raceGiven adds a ghost to the pause menu's choice, and chooses it.
func (p *Screen) raceGiven(ghost *game.Ghost) {
	if p.ghosts.loaded = ghost; ghost != nil {
		p.chooseGhost(loadedGhost)
	}
}
