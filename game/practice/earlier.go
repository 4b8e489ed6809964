package practice

import (
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/replay"
	"wishdir/levels"
)

// EarlierBest returns, as words, player's best on the latest earlier version of level on which they
// have one, or "".
func EarlierBest(player *career.Career, level *levels.File) string {
	for _, old := range levels.Retired(level.ID) {
		if best := player.Standing(old, old.Ruleset).Best; best != nil {
			return game.FormatScoreAt(old, *best.Score)
		}
	}
	return ""
}

// IsEarlier reports whether run was played on an earlier version of present, a built-in level.
func IsEarlier(run *replay.Run, present *levels.File) bool {
	return run.LevelFingerprint != present.Fingerprint() &&
		slices.ContainsFunc(levels.Retired(present.ID), func(old *levels.File) bool { return old.Fingerprint() == run.LevelFingerprint })
}
