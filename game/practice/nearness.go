package practice

import (
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/levels"
)

// A Nearness says how near an attempt at a drill came to passing, or by how much it passed.
type Nearness struct {
	// Figure is a few words, such as "0 of 3 tiles". Why says how the attempt ended if that is not plain from
	// the figure, or is "".
	Figure, Why string
	// Share goes from 0 to 1, which is a pass.
	Share float64
}

// NearnessOf measures run, which is at a drill. It may play it through again.
func NearnessOf(run *game.Attempt) Nearness {
	level, result := run.Level.File, run.Result()
	mark := level.Drill.Marks[0]
	score, needed := game.FormatScoreAt(level, result.Score), game.FormatScoreAt(level, mark)
	if result.Medal > levels.NoMedal {
		return Nearness{Figure: score, Share: 1}
	}
	n := Nearness{Why: howItEnded(run)}
	switch kind := level.Drill.Score; {
	case result.Scored && kind == levels.Time:
		n.Figure, n.Share = fmt.Sprintf("%s, and you need %s", score, needed), mark/result.Score
	case result.Scored || kind == levels.GatesPassed:
		n.Figure, n.Share = fmt.Sprintf("%.0f of %s", result.Score, needed), result.Score/mark
	default:
		n.Figure, n.Share = progressOf(run)
	}
	return n
}

func howItEnded(run *game.Attempt) string {
	switch verdict := run.Verdict(); {
	case run.Outcome() == judge.Playing:
		return ""
	case run.Outcome() == judge.Fell && coach.LatestFall(run).Kind != coach.NoFall:
		return DescribeFalls(run)
	case verdict != "Finished":
		return verdict
	}
	return DescribeFalls(run)
}

// progressOf says how far run, which has no score, got.
func progressOf(run *game.Attempt) (figure string, share float64) {
	gates, next := run.Level.Gates, min(run.NextGate(), len(run.Level.Gates)-1)
	// Where a gate ahead wants hops in a row, those are what a player falls short of.
	if i := slices.IndexFunc(gates[next:], func(g levels.Gate) bool { return g.Hops > 1 && !g.Optional }); i >= 0 {
		if hops, wanted := longestChain(run, next), gates[next+i].Hops; hops < wanted {
			figure = fmt.Sprintf("%d of %d hops in a row", hops, wanted)
			switch gates[next+i].Keys {
			case levels.LeftAlone:
				figure += " to the left"
			case levels.RightAlone:
				figure += " to the right"
			case levels.Strafes, levels.BothSides:
				figure = fmt.Sprintf("%d of %d strafed hops in a row", hops, wanted)
			}
			return figure, float64(hops) / float64(wanted)
		}
	}
	return fmt.Sprintf("%d of %s", next, game.Count(float64(len(gates)), run.Level.Drill.GateName)), float64(next) / float64(len(gates))
}

// longestChain returns the most hops in a row that run made towards the gate with the index next, or a later one.
func longestChain(run *game.Attempt, next int) (hops int) {
	again, gates := run.Clone(), run.Level.Gates
	// The hops that an earlier gate has taken are not made towards this one.
	first := slices.IndexFunc(gates, func(g levels.Gate) bool { return g.Hops > 1 })
	for again.Seek(0); again.Tick() < run.Tick() && again.Advance(); {
		if again.NextGate() >= next || first >= next {
			hops = max(hops, again.Judge().HopsInARow())
		}
	}
	return hops
}

// Outcome returns the word for how run ended. At a drill, to finish is not yet to pass.
func Outcome(run *game.Attempt) string {
	switch verdict := run.Verdict(); {
	case run.Level.Drill != nil && Passed(run):
		return "Passed"
	case run.Level.Drill != nil && (verdict == "Finished" || run.Outcome() == judge.Playing):
		return "Not yet"
	default:
		return verdict
	}
}
