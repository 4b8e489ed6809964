package career

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"time"

	"wishdir/game"
	"wishdir/game/progress"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement"
)

const (
	// KeptAttempts is how many of the latest attempts a shelf keeps.
	KeptAttempts = 20

	recentFolder = "replays/recent"
	bestFolder   = "replays/best"
	stampLayout  = "20060102-150405.000"
)

// A Shelf is every run that a player has stored: each level's best, the latest attempts, those that
// they have pinned, and those of others that they have kept. Its methods use the store, so they belong in a job.
type Shelf struct{ Store store.Store }

// Read returns the run with name, which is from [Shelf.Recent] or [Shelf.Bests].
func (s Shelf) Read(name string) (*replay.Run, error) {
	data, err := s.Store.Read(name)
	if err != nil {
		return nil, err
	}
	return replay.Unmarshal(data)
}

// Recent returns the names of the latest attempts, the last played first.
func (s Shelf) Recent() ([]string, error) {
	names, err := s.list(recentFolder)
	slices.Reverse(names)
	slices.SortStableFunc(names, func(a, b string) int { return stampOf(b).Compare(stampOf(a)) })
	return names, err
}

// Bests returns the names of the best runs.
func (s Shelf) Bests() ([]string, error) { return s.list(bestFolder) }

func (s Shelf) list(folder string) ([]string, error) {
	names, err := s.Store.List(folder)
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, replay.Extension) }), err
}

// stampOf returns the time in name, that of a recent attempt, or zero if the shelf did not make the
// name.
func stampOf(name string) time.Time {
	base := path.Base(name)
	stamp, err := time.Parse(stampLayout, base[:min(len(base), len(stampLayout))])
	if err != nil {
		return time.Time{}
	}
	return stamp
}

// nextStamp returns the time to put in a name that is made now. It is later than that of every name
// in newestFirst, so names keep the order of play whatever the clock does.
func nextStamp(now time.Time, newestFirst []string) time.Time {
	const lastYear = 9000 // leaves room to count on within four digits
	stamp := time.Unix(0, 0)
	if now.After(stamp) && now.Year() <= lastYear {
		stamp = now.Truncate(time.Millisecond)
	}
	if len(newestFirst) > 0 && !stamp.After(stampOf(newestFirst[0])) {
		stamp = stampOf(newestFirst[0]).Add(time.Millisecond)
	}
	return stamp.UTC()
}

// AddRecent keeps run among the latest attempts, and deletes the oldest beyond [KeptAttempts].
func (s Shelf) AddRecent(run *replay.Run) error {
	data, err := marshalChecked(run)
	if err != nil {
		return err
	}
	names, err := s.Recent()
	if err != nil {
		return &store.Failure{Cause: err}
	}
	name := fmt.Sprintf("%s/%s-%04x%s", recentFolder, nextStamp(run.When, names).Format(stampLayout), rand.N(1<<16), replay.Extension)
	if err := store.Replace(s.Store, name, nil, data); err != nil {
		return err
	}
	for _, old := range names[min(len(names), KeptAttempts-1):] {
		if _, readErr := s.Read(old); !isNewer(readErr) && !stampOf(old).IsZero() {
			_ = store.Discard(s.Store, old) // it is tried again after the next attempt
		}
	}
	return nil
}

// marshalChecked returns run's file, or an error if that would not open again.
func marshalChecked(run *replay.Run) ([]byte, error) {
	data := run.Marshal()
	if _, err := replay.Unmarshal(data); err != nil {
		return nil, fmt.Errorf("it would not open again: %w", err)
	}
	return data, nil
}

func isNewer(err error) bool {
	_, newer := errors.AsType[*store.NewerError](err)
	return newer
}

// bestName returns the name of the best run under key at the level with fingerprint. Each version
// of a level has its own, so changing a level destroys no run.
func bestName(key string, fingerprint uint64) string {
	return fmt.Sprintf("%s/%s-%08x%s", bestFolder, key, uint32(fingerprint), replay.Extension)
}

// BestsOn returns the stored bests that were set on level in ruleset. There is one for each name that it was played under.
func (s Shelf) BestsOn(level *levels.File, ruleset movement.Ruleset) (runs []*replay.Run) {
	names, _ := s.Bests() // the list of replays reports a fault
	ending := path.Base(bestName("", level.Fingerprint()))
	for _, name := range names {
		if !strings.HasSuffix(name, ending) {
			continue
		}
		if run, err := s.Read(name); err == nil && (level.FixedRuleset || run.Rules.Ruleset() == ruleset) && game.IsOn(run, level) {
			runs = append(runs, run)
		}
	}
	return runs
}

// SetBest makes run the best at level, unless stays is true of the one that is stored. An old best that is unreadable
// is set aside first, and one from a newer release is left in place.
func (s Shelf) SetBest(level *levels.File, run *replay.Run, stays func(old *replay.Run) bool) error {
	data, err := marshalChecked(run)
	if err != nil {
		return err
	}
	errTaken := errors.New("its name is taken by a run on another version of the level")
	// The second name is for when another version with the same fingerprint has the first.
	usual := progress.Key(level, run.Rules.Ruleset())
	for _, key := range [...]string{usual, fmt.Sprintf("%s.%08x", usual, uint32(level.IdentityIn(run.Rules.Ruleset())))} {
		name := bestName(key, run.LevelFingerprint)
		err = store.Update(s.Store, name, func(stored []byte) ([]byte, error) {
			if stored == nil {
				return data, nil
			}
			switch old, err := replay.Unmarshal(stored); {
			case isNewer(err):
				return stored, nil
			case err != nil:
				_, err = store.SetAside(s.Store, name, stored)
				return data, err
			case !game.IsOn(old, level):
				return nil, errTaken
			case stays(old):
				return stored, nil
			}
			return data, nil
		})
		if err != errTaken {
			break
		}
	}
	return err
}
