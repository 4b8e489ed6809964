package practice

import (
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// An EarlierBest is a best that was set before a level, or the rules, changed.
type EarlierBest struct {
	Score string // with its unit, or "" if there is none
	Why   levels.Outdated
}

// EarlierBestAt returns player's best in ruleset on the latest of what level has been on which they have one.
func EarlierBestAt(player *career.Career, level *levels.File, ruleset movement.Ruleset) EarlierBest {
	for _, old := range level.Earlier(ruleset, player.Catalog.IsBuiltIn(level)) {
		if best := player.Standing(old, ruleset).Best; best != nil {
			return EarlierBest{game.FormatScoreAt(old, *best.Score), old.Outdated()}
		}
	}
	return EarlierBest{}
}

// String returns b as part of a sentence, or "" if there is none.
func (b EarlierBest) String() string {
	if b.Score == "" {
		return ""
	}
	return b.Score + " " + whenSet(b.Why)
}

// Brief returns b in as few words as a card has room for. There must be one.
func (b EarlierBest) Brief() string {
	if b.Why == levels.EarlierRules {
		return b.Score + ", earlier rules"
	}
	return "earlier " + b.Score
}

func whenSet(why levels.Outdated) string {
	if why == levels.EarlierRules {
		return "under the earlier rules"
	}
	return "on the earlier version"
}

// HowOutdated says whether run was played on an earlier version of present, or under earlier rules.
func HowOutdated(run *replay.Run, present *levels.File) levels.Outdated {
	switch isRunsOwn := func(old *levels.File) bool { return old.Fingerprint() == run.LevelFingerprint }; {
	case present.IsRetired():
		return present.Outdated()
	case !isRunsOwn(present) && slices.ContainsFunc(levels.Retired(present.ID), isRunsOwn):
		return levels.EarlierVersion
	case run.Edition < present.EditionIn(run.Rules.Ruleset()):
		return levels.EarlierRules
	}
	return levels.Current
}
