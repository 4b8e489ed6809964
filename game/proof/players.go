package proof

import (
	"wishdir/game"
	"wishdir/game/bot"
	"wishdir/game/internal/playermodel"
	"wishdir/game/line"
	"wishdir/levels"
)

// The players of a drill's proof. A demonstration by the search or by a modelled hand has no Bot.

func playBot(level *levels.Level, who bot.Character, seed uint64) *game.Demonstration {
	d := game.NewDemonstration(level, level.Standard(level.Ruleset), who, seed)
	_ = d.Play(nil) // only a monitor can fail it
	return d
}

func playExpert(level *levels.Level) *game.Demonstration {
	if level.RouteHasTricks() {
		return &game.Demonstration{Attempt: line.Expert(level, level.Standard(level.Ruleset), nil)}
	}
	return playBot(level, bot.Expert(), 0)
}

func playFoil(level *levels.Level, flaw levels.Flaw) *game.Demonstration {
	if flaw.IsTrick() {
		return &game.Demonstration{Attempt: line.Foil(level, flaw)}
	}
	return playBot(level, bot.Expert().Without(flaw), 0)
}

// playLearner plays level with the luck of seed, as the novice if gentle is set.
func playLearner(level *levels.Level, gentle bool, seed uint64) *game.Demonstration {
	switch {
	case level.RouteHasTricks():
		a, _ := PlayModel(level, level.Standard(level.Ruleset), playermodel.Veteran(), HeedingAll, seed, levels.LongestRun)
		return &game.Demonstration{Attempt: a}
	case gentle:
		return playBot(level, bot.Novice(), seed)
	}
	return playBot(level, bot.Learner(), seed)
}
