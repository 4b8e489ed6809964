package career

import (
	"fmt"
	"math/rand/v2"
	"time"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// A browser may discard a hidden page without a word, so the attempt in progress is
// parked in the store meanwhile. Whoever removes that file records the attempt:
// the page itself if it is shown again, or else the next that starts.
const (
	parkedFolder = "replays/parked"
	// parkedName has a random number, the drill's step and whether the run was bare.
	parkedName = parkedFolder + "/%x-%d-%t" + replay.Extension
)

// Park stores a at once, since a hidden page has no frames to run jobs between. step and bare are as for [Career.Note].
func (c *Career) Park(a *game.Attempt, step int, bare bool, now time.Time) {
	if c.parked != "" {
		return
	}
	name := fmt.Sprintf(parkedName, rand.Uint64(), step, bare)
	// After a failure the attempt is still in memory, and recording it reports the store's fault.
	if store.Replace(c.Shelf.Store, name, nil, a.Recording(now).Marshal()) == nil {
		c.parked = name
	}
}

// Unpark undoes [Career.Park], and reports whether another page has recorded the attempt.
func (c *Career) Unpark() (recorded bool, err error) {
	if c.parked == "" {
		return false, nil
	}
	taken, err := c.takeParked(c.parked)
	c.parked = ""
	return !taken && err == nil, err
}

// takeParked removes the file called name, unless another page has.
func (c *Career) takeParked(name string) (taken bool, err error) {
	err = store.Update(c.Shelf.Store, name, func(parked []byte) ([]byte, error) {
		taken = parked != nil
		return nil, nil
	})
	return taken && err == nil, err
}

// Parked lists the files that other pages have parked.
func (c *Career) Parked() []string {
	names, _ := c.Shelf.Store.List(parkedFolder) // opening the progress reports a store that cannot be read
	return names
}

// RecordParked takes the attempt in the file called name, on a level of catalog, for [Career.Save] to write. It leaves
// alone a file that it cannot read, which may be a later release's.
func (c *Career) RecordParked(name string, catalog *levels.Catalog, monitor slow.Monitor) error {
	var random uint64
	var step int
	var bare bool
	if _, err := fmt.Sscanf(name, parkedName, &random, &step, &bare); err != nil {
		return nil
	}
	run, err := c.Shelf.Read(name)
	if err != nil {
		return nil
	}
	attempt, _, unplayable := game.Open(run, catalog, monitor)
	if taken, err := c.takeParked(name); !taken {
		return err
	}
	if unplayable == nil {
		c.Note(attempt, coach.StudyOf(attempt), Rivals{}, step, bare, run.When)
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.unsaved = append(c.unsaved, &unsavedRun{run: run, recent: true}) // Rebuild finds it once it can be played
	return nil
}
