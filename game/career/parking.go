package career

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"time"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/replay"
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
	if c.Shelf.Store.Write(name, a.Recording(now).Marshal()) == nil {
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
	if _, err := c.Shelf.Store.Read(name); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	err = c.Shelf.Store.Remove(name)
	return err == nil, err
}

// Parked lists the files that other pages have parked.
func (c *Career) Parked() []string {
	names, _ := c.Shelf.Store.List(parkedFolder) // opening the progress reports a store that cannot be read
	return names
}

// OpenParked plays the file called name through, on a level of catalog, and returns the work on the store
// that records it. It returns nil for a file that it cannot read, which may be a later release's.
func (c *Career) OpenParked(name string, catalog *levels.Catalog, monitor slow.Monitor) (record func() error) {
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
	return func() error {
		if taken, err := c.takeParked(name); !taken {
			return err
		}
		if unplayable != nil {
			return c.Shelf.AddRecent(run)
		}
		c.Note(attempt, coach.StudyOf(attempt), Rivals{}, step, bare, run.When)
		return c.Save()
	}
}
