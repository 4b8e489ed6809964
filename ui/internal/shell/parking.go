package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"

	"wishdir/game"
	"wishdir/game/replay"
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

// Park stores an attempt at once, since a hidden page has no frames to run jobs between.
func (e *Env) Park(a *game.Attempt, step int, bare bool) {
	if e.parked != "" {
		return
	}
	name := fmt.Sprintf(parkedName, rand.Uint64(), step, bare)
	// After a failure the attempt is still in memory, and recording it reports the store's fault.
	if e.Store.Write(name, a.Recording(e.Today()).Marshal()) == nil {
		e.parked = name
	}
}

// Unpark undoes [Env.Park], and reports whether another page has recorded the attempt.
func (e *Env) Unpark() (recorded bool) {
	if e.parked == "" {
		return false
	}
	claimed, err := e.claim(e.parked)
	e.parked = ""
	e.Toasts.Fault(err)
	return !claimed && err == nil
}

// claim removes a parked file, unless another page has.
func (e *Env) claim(name string) (claimed bool, err error) {
	if _, err := e.Store.Read(name); errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	err = e.Store.Remove(name)
	return err == nil, err
}

// RecordParked takes in the attempts that other pages have parked.
func (e *Env) RecordParked() {
	names, _ := e.Store.List(parkedFolder) // opening the progress reports a store that cannot be read
	for _, name := range names {
		e.recordParked(name)
	}
}

// recordParked leaves alone a file that it cannot read, which may be a later release's.
func (e *Env) recordParked(name string) {
	var random uint64
	var step int
	var bare bool
	if _, err := fmt.Sscanf(name, parkedName, &random, &step, &bare); err != nil {
		return
	}
	catalog := *e.Career.Catalog
	e.Jobs.Start(func(monitor slow.Monitor) func() {
		run, err := e.Career.Shelf.Read(name)
		if err != nil {
			return nil
		}
		attempt, _, unplayable := game.Open(run, &catalog, monitor)
		record := func() error {
			if claimed, err := e.claim(name); !claimed {
				return err
			}
			if unplayable != nil {
				return e.Career.Shelf.AddRecent(run)
			}
			e.Career.Note(attempt, game.Rivals{}, step, bare, run.When)
			return e.Career.Save()
		}
		return func() { e.Save(record) }
	})
}
