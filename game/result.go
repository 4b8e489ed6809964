package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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

// ScoreOf returns what a level's runs are measured by.
func ScoreOf(level *levels.Level) levels.Score {
	if level.Drill != nil {
		return level.Drill.Score
	}
	return levels.Time
}

// Score returns the score as it stands, rounded as it is shown.
func (a *Attempt) Score() float64 {
	j := &a.now.judge
	switch ScoreOf(a.Level) {
	case levels.Speed:
		if j.scored > 0 {
			return j.slowest
		}
		if j.outcome == Finished {
			return j.lastSpeed
		}
		return math.Round(a.State().Velocity.Speed())
	case levels.AverageSpeed:
		return math.Round(a.averageSpeed())
	case levels.GatesPassed:
		if slices.ContainsFunc(a.Level.Gates, func(g levels.Gate) bool { return g.Scored }) {
			return float64(j.scored)
		}
		return float64(j.passed)
	case levels.CleanHops:
		return float64(a.now.ledger.CleanHops)
	}
	return roundTime(a.Level, a.ClockSeconds())
}

func (a *Attempt) averageSpeed() float64 {
	j, gates := &a.now.judge, a.Level.Gates
	if j.passed == 0 || a.now.tick == j.firstGateTick {
		return 0
	}
	distance := 0.0
	for i := 1; i < j.next; i++ {
		distance += gates[i].Outline.Centre().Sub(gates[i-1].Outline.Centre()).Speed()
	}
	if j.outcome != Finished {
		distance += a.State().Origin.Sub(gates[j.next-1].Outline.Centre()).Speed()
	}
	return distance / (float64(a.now.tick-j.firstGateTick) * a.run.Rules.TickSeconds())
}

// Result judges the attempt as it stands.
func (a *Attempt) Result() Result {
	r := Result{Score: a.Score(), Counts: a.Aids == replay.Aids{} && a.IsStandard()}
	r.Scored = a.Outcome() == Finished
	if ScoreOf(a.Level) == levels.GatesPassed {
		r.Scored = r.Score > 0
	}
	if r.Scored && a.Level.Drill != nil {
		r.Medal = a.Level.Drill.Medal(r.Score)
	}
	return r
}

// IsStandard reports whether the rules are the level's own, unchanged.
func (a *Attempt) IsStandard() bool {
	return a.run.Rules == a.Level.Rules(a.run.Rules.Ruleset().Rules())
}

// Verdict says in a few words how the attempt ended.
func (a *Attempt) Verdict() string {
	j := &a.now.judge
	switch j.outcome {
	case Finished:
		if a.Level.IsTimed() {
			return "Finished"
		}
		return cmp.Or(j.chain.shortOf(&a.Level.Gates[j.next-1]), "Finished")
	case Fell:
		if a.Level.Landing() != nil {
			return j.jump.verdict()
		}
		words := max(a.Hazard(), Pit).String()
		return strings.ToUpper(words[:1]) + words[1:]
	case OutOfTime:
		return "Out of time"
	case TooSlow:
		gate := &a.Level.Gates[j.next]
		return cmp.Or(j.chain.shortOf(gate), fmt.Sprintf("Too slow: %.0f u/s, and the gate needs %.0f", j.lastSpeed, gate.MinSpeed))
	case WrongKeys:
		return [...]string{
			levels.NoJump:       "No jumping in this one",
			levels.NoSideKeys:   "No side keys in the air here",
			levels.LeftAlone:    "Use {left} here, and without {forward}",
			levels.JumpReleased: "You held {jump} through the flight",
			levels.RightAlone:   "Use {right} here, and without {forward}",
		}[a.Level.Gates[j.next].Keys]
	}
	return "Stopped"
}

// FormatScore writes a score with its unit.
func FormatScore(kind levels.Score, score float64) string {
	switch kind {
	case levels.Time:
		return fmt.Sprintf("%.2f s", score)
	case levels.GatesPassed:
		return count(score, "gate")
	case levels.CleanHops:
		return count(score, "clean hop")
	}
	return fmt.Sprintf("%.0f u/s", score)
}

// FormatScoreAt is [FormatScore] for a score at a level, whose times may be finer.
func FormatScoreAt(level *levels.Level, score float64) string {
	if ScoreOf(level) == levels.Time {
		return FormatTime(level, score)
	}
	return FormatScore(ScoreOf(level), score)
}

func count(n float64, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%.0f %ss", n, thing)
}
