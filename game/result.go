package game

import (
	"fmt"
	"math"

	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
)

// A Result is what an attempt achieved.
type Result struct {
	// Score means something only if Scored is set.
	Score  float64
	Scored bool
	// Counts says that the attempt was played on the level's own terms.
	Counts bool
	// Medal is what the score is worth, whether or not it counts.
	Medal levels.Medal
}

// ScoreOf returns what the runs at level are measured by.
func ScoreOf(level *levels.File) levels.Score {
	if level.Drill != nil {
		return level.Drill.Score
	}
	return levels.Time
}

// Score returns the score as it stands, rounded as it is shown.
func (a *Attempt) Score() float64 {
	j := &a.now.Judge
	switch ScoreOf(a.Level.File) {
	case levels.Speed:
		return j.Speed(a.State().Velocity)
	case levels.AverageSpeed:
		return math.Round(j.AverageSpeed(a.Level, a.State().Origin, a.now.Tick, a.run.Rules.TickSeconds()))
	case levels.GatesPassed:
		return float64(j.GatesPassed(a.Level))
	case levels.CleanHops:
		return float64(a.now.Ledger.CleanHops)
	}
	return RoundTime(a.ClockSeconds(), TimeDecimals(a.Level.File))
}

// Result judges the attempt as it stands.
func (a *Attempt) Result() Result {
	r := Result{Score: a.Score(), Counts: a.Aids == replay.Aids{} && a.IsStandard()}
	r.Scored = a.Outcome() == judge.Finished
	if ScoreOf(a.Level.File) == levels.GatesPassed {
		r.Scored = r.Score > 0
	}
	if r.Scored && a.Level.Drill != nil {
		r.Medal = a.Level.Drill.Medal(r.Score)
	}
	return r
}

// IsStandard reports whether the rules are the level's own, unchanged.
func (a *Attempt) IsStandard() bool {
	return a.run.Rules.PlaysLike(a.Level.Standard(a.run.Rules.Ruleset()))
}

// Verdict says in a few words how the attempt ended.
func (a *Attempt) Verdict() string { return a.now.Judge.Verdict(a.Level) }

// FormatScore writes score with the unit of its kind.
func FormatScore(kind levels.Score, score float64) string {
	switch kind {
	case levels.Time:
		return formatSeconds(score, UsualDecimals)
	case levels.GatesPassed:
		return Count(score, "gate")
	case levels.CleanHops:
		return Count(score, "clean hop")
	}
	return fmt.Sprintf("%.0f u/s", score)
}

// FormatScoreAt is [FormatScore] for a score at level, whose times may have more decimals, and whose gates another name.
func FormatScoreAt(level *levels.File, score float64) string {
	if ScoreOf(level) == levels.Time {
		return FormatTime(level, score)
	} else if ScoreOf(level) == levels.GatesPassed {
		return Count(score, level.Drill.GateName)
	}
	return FormatScore(ScoreOf(level), score)
}

// Count writes n of thing, as "1 gate" or "3 gates".
func Count(n float64, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%.0f %ss", n, thing)
}

// Beats reports whether r is a better result at level than other.
func (r Result) Beats(level *levels.File, other Result) bool {
	return r.Scored && (!other.Scored || ScoreOf(level).Better(r.Score, other.Score))
}
