package progress

import (
	"slices"
	"strings"

	"wishdir/levels"
	"wishdir/movement"
)

// A Version is a level as it was when an entry was made, and the [Key] that it had then.
type Version struct {
	Level           string
	Print, Identity uint64
}

// Version returns the version on which e was made.
func (e *Entry) Version() Version { return Version{e.Level, e.Print, e.Identity} }

// Ruleset returns the ruleset in which the version was played. It reports false if the level had only one, which
// its identity then covers.
func (v Version) Ruleset() (movement.Ruleset, bool) {
	if dot := strings.LastIndexByte(v.Level, '.'); dot >= 0 {
		ruleset, err := movement.ParseRuleset(v.Level[dot+1:])
		return ruleset, err == nil
	}
	return 0, false
}

// A Record sums up the entries of one version. The book keeps it up as they arrive, so that no screen has to go through them.
type Record struct {
	Version
	// Attempts are oldest first. Do not change them.
	Attempts []*Entry
	// Tried is how many of them count, and Made how many of those have a score.
	Tried, Made int
	// Best is the best that counts, and BestBare the best of those with the instruments off. Either may be nil.
	Best, BestBare *Entry
	// Medal, BeatExpert and Bare are as they were earned, by the marks and the route that the level had then.
	Medal            levels.Medal
	BeatExpert, Bare bool
	// StepsPassed is one more than the last step played to bronze.
	StepsPassed int
}

// add takes in sorted, which are new entries of the record's version.
func (r *Record) add(sorted []*Entry) {
	for _, e := range sorted {
		r.count(e)
	}
	r.Attempts = interleave(r.Attempts, slices.DeleteFunc(sorted, (*Entry).IsCredit))
}

func (r *Record) count(e *Entry) {
	if e.Medal > levels.NoMedal {
		r.StepsPassed = max(r.StepsPassed, e.Step+1)
	}
	if !e.Counts {
		return
	}
	r.Medal, r.BeatExpert = max(r.Medal, e.Medal), r.BeatExpert || e.BeatExpert
	r.Bare = r.Bare || e.Bare && e.Medal > levels.NoMedal
	if !e.IsCredit() {
		r.Tried++
	}
	if e.Score != nil {
		r.Made++
	}
	if e.Outranks(r.Best) {
		r.Best = e
	}
	if e.Bare && e.Outranks(r.BestBare) {
		r.BestBare = e
	}
}

// Records are those of several versions.
type Records []Record

// Attempts returns the attempts of all the records, oldest first. Do not change them.
func (records Records) Attempts() (all []*Entry) {
	if len(records) == 1 {
		return slices.Clip(records[0].Attempts)
	}
	for _, r := range records {
		all = append(all, r.Attempts...)
	}
	slices.SortFunc(all, inOrder)
	return all
}

// Latest returns the last of the records' attempts, or nil.
func (records Records) Latest() (latest *Entry) {
	for _, r := range records {
		if n := len(r.Attempts); n > 0 && (latest == nil || inOrder(latest, r.Attempts[n-1]) < 0) {
			latest = r.Attempts[n-1]
		}
	}
	return latest
}

// LatestCounted returns the last of the records' attempts that count, oldest first. There are no more than most.
func (records Records) LatestCounted(most int) (latest []*Entry) {
	for _, r := range records {
		wanted := min(most, r.Tried)
		for i := len(r.Attempts) - 1; wanted > 0; i-- {
			if e := r.Attempts[i]; e.Counts {
				latest, wanted = append(latest, e), wanted-1
			}
		}
	}
	slices.SortFunc(latest, inOrder)
	return latest[max(0, len(latest)-most):]
}

// An index holds every record, to be found by a level's key or by its identity.
type index struct {
	all        []*Record
	byVersion  map[Version]*Record
	byKey      map[string][]*Record
	byIdentity map[uint64][]*Record
}

func newIndex() index {
	return index{byVersion: map[Version]*Record{}, byKey: map[string][]*Record{}, byIdentity: map[uint64][]*Record{}}
}

// add takes in sorted, which are new entries.
func (x *index) add(sorted []*Entry) {
	added := map[*Record][]*Entry{}
	for _, e := range sorted {
		r := x.recordOf(e.Version())
		added[r] = append(added[r], e)
	}
	for r, entries := range added {
		r.add(entries)
	}
}

func (x *index) recordOf(v Version) *Record {
	r := x.byVersion[v]
	if r == nil {
		r = &Record{Version: v}
		x.all, x.byVersion[v], x.byKey[v.Level] = append(x.all, r), r, append(x.byKey[v.Level], r)
		if v.Identity != 0 {
			x.byIdentity[v.Identity] = append(x.byIdentity[v.Identity], r)
		}
	}
	return r
}

// Records returns the records that have either key or identity.
func (b *Book) Records(key string, identity uint64) (found Records) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range b.index.byKey[key] {
		found = append(found, *r)
	}
	for _, r := range b.index.byIdentity[identity] {
		if r.Level != key {
			found = append(found, *r)
		}
	}
	return found
}

// AllRecords returns the record of every version that has been played.
func (b *Book) AllRecords() Records {
	b.mu.Lock()
	defer b.mu.Unlock()
	all := make(Records, len(b.index.all))
	for i, r := range b.index.all {
		all[i] = *r
	}
	return all
}
