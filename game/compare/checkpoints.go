package compare

import (
	"cmp"
	"fmt"
	"slices"

	"wishdir/game"
	"wishdir/game/judge"
)

// checkpointsPassed lists the checkpoints of a map that both run and other passed, and its finish.
// They may come in any order, so they are numbered as run met them, and one that other met out of
// turn is left out.
func (c *Comparison) checkpointsPassed(run, other *game.Attempt) (marks []mark) {
	var times [][2]float64
	for number := range 64 {
		if mine, passed := run.Split(number); passed {
			theirs, _ := other.Split(number)
			times = append(times, [2]float64{mine, theirs})
		}
	}
	slices.SortFunc(times, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	var last [2]float64
	add := func(name string, at [2]float64) {
		if at[0] > last[0] && at[1] > last[1] {
			marks, last = append(marks, mark{name, [2]Point{c.Tracks[0].atTime(at[0]), c.Tracks[1].atTime(at[1])}}), at
		}
	}
	finish := [2]float64{c.Tracks[0].End().Seconds, c.Tracks[1].End().Seconds}
	for i, at := range times {
		if at[0] < finish[0] && at[1] < finish[1] {
			add(fmt.Sprint("split ", i+1), at)
		}
	}
	if run.Outcome() == judge.Finished && other.Outcome() == judge.Finished {
		add("finish", finish)
	}
	return marks
}
