package game

import (
	"wishdir/game/bot"
	"wishdir/levels"
	"wishdir/movement"
)

// freePlayDemo is how many seconds a demonstration lasts where there is no finish.
const freePlayDemo = 20

// Demonstrate has a bot play a level from its start, and returns the attempt at its end.
func Demonstrate(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64) *Attempt {
	return Monitor(nil).Demonstrate(level, rules, who, seed)
}

// Demonstrate is [Demonstrate] under a monitor. It returns nil if that ends it.
func (m Monitor) Demonstrate(level *levels.Level, rules movement.Rules, who bot.Character, seed uint64) *Attempt {
	const lingers = 3 // seconds: a bot that is done and has not finished never will
	start := level.Spots[0]
	a := NewAttempt(level, rules, level.Spawn(rules.Ruleset(), start), start.Yaw)
	a.Aids.Bot = true
	player, limit := bot.New(level, rules, who, seed), min(timeLimit(level), 120)
	if level.IsFreePlay() {
		limit = freePlayDemo
	}
	for a.Outcome() == Playing && a.Seconds() < limit {
		if !m.carryOn(a.Seconds() / limit) {
			return nil
		}
		a.Step(player.Command(a.State()))
		if player.Done() {
			limit = min(limit, a.Seconds()+lingers)
		}
	}
	return a
}
