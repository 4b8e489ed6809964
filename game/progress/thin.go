package progress

import (
	"cmp"
	"slices"

	"wishdir/movement/slow"
)

// A priority says how long an entry is kept when room is short.
type priority uint8

const (
	ordinary priority = iota
	typical           // the highest, median or lowest score of its day, or its last with none
	recent            // among its level's latest
	earned            // it improved the standing of its version
)

// recentAttempts is how many of a level's entries are recent.
const recentAttempts = 100

// prioritiesOf returns the priority of each of entries, which are sorted. It leaves recent to [markRecent]. What
// is earned in a whole history is earned in any part that holds it, so one pack can be judged alone.
func prioritiesOf(entries []*Entry, monitor slow.Monitor) ([]priority, error) {
	type day struct {
		version
		year, date     int
		scored, counts bool
	}
	priorities, days := make([]priority, len(entries)), map[day][]int{}
	standings := map[version]*Standing{}
	for i, e := range entries {
		if err := reportAt(monitor, i, len(entries)); err != nil {
			return nil, err
		}
		if standings[e.version()] == nil {
			standings[e.version()] = &Standing{}
		}
		if standings[e.version()].add(e, true) {
			priorities[i] = earned
		}
		local := e.When.Local()
		d := day{e.version(), local.Year(), local.YearDay(), e.Score != nil, e.Counts}
		days[d] = append(days[d], i)
	}
	for d, places := range days {
		kept := places[len(places)-1:]
		if d.scored {
			slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(*entries[i].Score, *entries[j].Score) })
			kept = []int{places[0], places[len(places)/2], places[len(places)-1]}
		}
		for _, i := range kept {
			priorities[i] = max(priorities[i], typical)
		}
	}
	return priorities, nil
}

// markRecent raises the priorities of each level's latest entries. entries must be a whole history.
func markRecent(entries []*Entry, priorities []priority) {
	later := map[string]int{}
	for i, e := range slices.Backward(entries) {
		if later[e.Level] < recentAttempts {
			priorities[i] = max(priorities[i], recent)
		}
		later[e.Level]++
	}
}

// thin returns entries, which are sorted, without the ordinary ones.
func thin(entries []*Entry) (kept []*Entry) {
	priorities, _ := prioritiesOf(entries, nil) // only a monitor can fail it
	for i, p := range priorities {
		if p > ordinary {
			kept = append(kept, entries[i])
		}
	}
	return kept
}
