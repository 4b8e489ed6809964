package career

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"slices"

	"wishdir/game"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/movement/slow"
)

// A Place is one of the folders that hold runs.
type Place uint8

// The places. The game looks for a best or a ghost only in Best, so nothing that is
// pinned or shared can become one.
const (
	Latest Place = iota
	Best
	Pinned
	Shared
	placeCount
)

const (
	pinnedFolder = "replays/pinned"
	sharedFolder = "replays/shared"
)

// A StoredRun is one run, however many copies of it there are.
type StoredRun struct {
	// ID is the same for every copy. For a file that cannot be read, it is the file's name.
	ID string
	// Run is nil if the file cannot be read, and Fault then says why.
	Run   *replay.Run
	Fault error
	// Name is what the player calls the run, or "".
	Name string

	files [placeCount][]string
}

// IsIn reports whether place has a copy of the run.
func (r *StoredRun) IsIn(place Place) bool { return len(r.files[place]) > 0 }

// IsKept reports whether the run stays until the player lets it go.
func (r *StoredRun) IsKept() bool { return r.IsIn(Pinned) || r.IsIn(Shared) }

// IDOf tells run from every other. It leaves out the level's name and text, which depend on who has
// passed the run on, and how. Files are named by it.
func IDOf(run *replay.Run) string {
	data := binary.LittleEndian.AppendUint64(nil, run.LevelFingerprint)
	data = binary.LittleEndian.AppendUint64(data, uint64(run.When.Unix()))
	data = binary.LittleEndian.AppendUint32(data, uint32(len(run.Inputs)))
	for _, check := range append(slices.Clip(run.Checks), run.Final) {
		data = binary.LittleEndian.AppendUint32(data, check)
	}
	sum := fnv.New64a()
	sum.Write(data)
	return fmt.Sprintf("%016x", sum.Sum64())
}

// A Listing names the files in each place.
type Listing [placeCount][]string

// Equal reports whether l and other name the same files.
func (l Listing) Equal(other Listing) bool {
	return slices.EqualFunc(l[:], other[:], slices.Equal)
}

// List names the stored runs. It is quick, since it reads no file. With an error, it still has the
// other places.
func (s Shelf) List() (Listing, error) {
	var files Listing
	var faults [placeCount]error
	files[Latest], faults[Latest] = s.Recent()
	files[Best], faults[Best] = s.Bests()
	files[Pinned], faults[Pinned] = s.list(pinnedFolder)
	files[Shared], faults[Shared] = s.list(sharedFolder)
	return files, cmp.Or(faults[:]...)
}

// ReadAll returns the runs in files, in the order of their first places. Someone else's run is
// never taken for a copy of the player's.
func (s Shelf) ReadAll(files Listing, monitor slow.Monitor) (runs []*StoredRun, err error) {
	own := map[string]*StoredRun{}
	for place := range placeCount {
		for _, file := range files[place] {
			if err := monitor.Report(float64(place) / float64(placeCount)); err != nil {
				return nil, err
			}
			stored := &StoredRun{ID: file}
			if stored.Run, stored.Fault = s.Read(file); errors.Is(stored.Fault, fs.ErrNotExist) {
				continue // another window has let it go
			} else if stored.Fault == nil {
				stored.ID = IDOf(stored.Run)
			}
			if first := own[stored.ID]; first != nil && place != Shared {
				stored = first
			} else {
				own[stored.ID], runs = stored, append(runs, stored)
			}
			stored.files[place] = append(stored.files[place], file)
			if place == Pinned || place == Shared {
				stored.Name = s.readName(file)
			}
		}
	}
	return runs, nil
}

// Pin keeps a copy of run, one of the player's, where no later run takes its place.
func (s Shelf) Pin(run *replay.Run) error {
	if _, err := s.put(pinnedFolder, run); err != nil {
		return fmt.Errorf("the run is not pinned: %w", err)
	}
	return nil
}

// Keep stores run, which is someone else's, once however often it is asked.
func (s Shelf) Keep(run *replay.Run) error {
	if _, err := s.put(sharedFolder, run); err != nil {
		return fmt.Errorf("the run is not kept: %w", err)
	}
	return nil
}

func (s Shelf) put(folder string, run *replay.Run) (file string, err error) {
	file = folder + "/" + IDOf(run) + replay.Extension
	if _, err := s.Read(file); err == nil {
		return file, nil
	}
	data, err := marshalChecked(run)
	if err != nil {
		return "", err
	}
	return file, store.Set(s.Store, file, data) // what it replaces is a damaged copy of the same run
}

// Unpin removes the pinned copy of stored, and its name.
func (s Shelf) Unpin(stored *StoredRun) error {
	if err := s.remove(stored, Pinned); err != nil {
		return fmt.Errorf("the run is still pinned: %w", err)
	}
	return nil
}

// Delete removes every copy of stored. Its result is in the book, and stays there.
func (s Shelf) Delete(stored *StoredRun) error {
	if err := s.remove(stored, Latest, Best, Pinned, Shared); err != nil {
		return fmt.Errorf("the run is not deleted: %w", err)
	}
	return nil
}

func (s Shelf) remove(stored *StoredRun, places ...Place) error {
	for _, place := range places {
		for _, file := range stored.files[place] {
			err := store.Update(s.Store, file, func(data []byte) ([]byte, error) {
				// Another window may have put a new best under the same name.
				if now, err := replay.Unmarshal(data); err == nil && IDOf(now) != stored.ID {
					return data, nil
				}
				return nil, nil
			})
			if err == nil {
				err = store.Set(s.Store, nameFile(file), nil)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// Who returns what to call the run.
func (r *StoredRun) Who() string {
	switch {
	case r.Name != "":
		return r.Name
	case r.Run != nil && r.Run.Aids.Bot:
		return game.BotsRun
	case r.IsIn(Shared):
		return game.SharedRun
	}
	return game.OwnRun
}

// OpenRun is [game.Open], except that a run on one of the player's own levels or maps opens on it
// whatever run calls it. A student knows a level by another ID than its author does.
func OpenRun(run *replay.Run, catalog *levels.Catalog, monitor slow.Monitor) (a *game.Attempt, note string, err error) {
	a, note, err = game.Open(run, catalog, monitor)
	if err != nil || !game.IsShared(a.Level.ID) {
		return a, note, err
	}
	var own *levels.File
	for _, level := range slices.Backward(slices.Concat(catalog.WholeMaps(), catalog.Own())) {
		// One that the player wrote comes before a copy of it that they were sent.
		if level.Identity() == a.Level.Identity() && (own == nil || !game.IsShared(level.ID)) {
			own = level
		}
	}
	if own == nil || own == a.Level.File {
		return a, note, nil
	}
	renamed := *run
	renamed.LevelID = own.ID
	return game.Open(&renamed, catalog, monitor)
}
