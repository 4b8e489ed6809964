package progress

import (
	"cmp"
	"slices"

	"wishdir/movement/slow"
)

// The worth of an entry says how late it is given up when room is short.
type worth uint8

const (
	ordinary worth = iota
	typical        // the highest, median or lowest score of its day, or its last with none
	recent         // among its level's latest
	earned         // it improved the standing of its version
)

// recentAttempts is how many of a level's entries are recent.
const recentAttempts = 100

// appraise returns the worth of each entry in a sorted list, short of recent.
// What is earned in a whole history is earned in any part that holds it, so one
// pack can be judged alone.
func appraise(entries []*Entry, monitor slow.Monitor) ([]worth, error) {
	type day struct {
		version
		year, date     int
		scored, counts bool
	}
	worths, days := make([]worth, len(entries)), map[day][]int{}
	standings := map[version]*Standing{}
	for i, e := range entries {
		if err := reportAt(monitor, i, len(entries)); err != nil {
			return nil, err
		}
		if standings[e.version()] == nil {
			standings[e.version()] = &Standing{}
		}
		if standings[e.version()].add(e, true) {
			worths[i] = earned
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
			worths[i] = max(worths[i], typical)
		}
	}
	return worths, nil
}

// markRecent raises the worth of each level's latest entries in a whole history.
func markRecent(entries []*Entry, worths []worth) {
	later := map[string]int{}
	for i, e := range slices.Backward(entries) {
		if later[e.Level] < recentAttempts {
			worths[i] = max(worths[i], recent)
		}
		later[e.Level]++
	}
}

// thin returns a sorted list without its ordinary entries.
func thin(entries []*Entry) (kept []*Entry) {
	worths, _ := appraise(entries, nil) // only a monitor can fail it
	for i, w := range worths {
		if w > ordinary {
			kept = append(kept, entries[i])
		}
	}
	return kept
}
