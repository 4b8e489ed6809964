package career

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"slices"

	"wishdir/game/replay"
	"wishdir/game/store"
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

// An StoredRun is one run, however many copies of it there are.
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

// IsIn reports whether a place has a copy of the run.
func (i *StoredRun) IsIn(place Place) bool { return len(i.files[place]) > 0 }

// IsKept reports whether the run stays until the player lets it go.
func (i *StoredRun) IsKept() bool { return i.IsIn(Pinned) || i.IsIn(Shared) }

// IDOf tells a run from every other. It leaves out the level's name and text, which
// depend on who has passed the run on, and how. Files are named by it.
func IDOf(run *replay.Run) string {
	data := binary.LittleEndian.AppendUint64(nil, run.LevelPrint)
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

// Equal reports whether no file has come or gone.
func (l Listing) Equal(other Listing) bool {
	return slices.EqualFunc(l[:], other[:], slices.Equal)
}

// List is quick: it reads no file. With an error, it still has the other places.
func (s Shelf) List() (Listing, error) {
	var files Listing
	var faults [placeCount]error
	files[Latest], faults[Latest] = s.Recent()
	files[Best], faults[Best] = s.Bests()
	files[Pinned], faults[Pinned] = s.list(pinnedFolder)
	files[Shared], faults[Shared] = s.list(sharedFolder)
	return files, cmp.Or(faults[:]...)
}

// ReadAll returns the listed runs, in the order of their first places.
// Someone else's run is never taken for a copy of the player's.
func (s Shelf) ReadAll(files Listing, monitor slow.Monitor) (items []*StoredRun, err error) {
	own := map[string]*StoredRun{}
	for place := range placeCount {
		for _, file := range files[place] {
			if err := monitor.Report(float64(place) / float64(placeCount)); err != nil {
				return nil, err
			}
			item := &StoredRun{ID: file}
			if item.Run, item.Fault = s.Read(file); errors.Is(item.Fault, fs.ErrNotExist) {
				continue // another window has let it go
			} else if item.Fault == nil {
				item.ID = IDOf(item.Run)
			}
			if first := own[item.ID]; first != nil && place != Shared {
				item = first
			} else {
				own[item.ID], items = item, append(items, item)
			}
			item.files[place] = append(item.files[place], file)
			if place == Pinned || place == Shared {
				item.Name = s.readName(file)
			}
		}
	}
	return items, nil
}

// Pin keeps a copy of one of the player's runs where no later run pushes it off.
func (s Shelf) Pin(run *replay.Run) error {
	if _, err := s.put(pinnedFolder, run); err != nil {
		return fmt.Errorf("the run is not pinned: %w", err)
	}
	return nil
}

// Keep stores someone else's run, once however often it is asked.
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
	data, err := readable(run)
	if err != nil {
		return "", err
	}
	return file, store.WriteNew(s.Store, file, data)
}

// Unpin removes a run's pinned copy, and its name.
func (s Shelf) Unpin(item *StoredRun) error {
	if err := s.remove(item, Pinned); err != nil {
		return fmt.Errorf("the run is still pinned: %w", err)
	}
	return nil
}

// Delete removes every copy of a run. Its result is in the book, and stays there.
func (s Shelf) Delete(item *StoredRun) error {
	if err := s.remove(item, Latest, Best, Pinned, Shared); err != nil {
		return fmt.Errorf("the run is not deleted: %w", err)
	}
	return nil
}

func (s Shelf) remove(item *StoredRun, places ...Place) error {
	for _, place := range places {
		for _, file := range item.files[place] {
			// Another window may have put a new best under the same name.
			if now, err := s.Read(file); err == nil && IDOf(now) != item.ID {
				continue
			}
			if err := s.Store.Remove(file); err != nil {
				return err
			}
			if err := s.Store.Remove(nameFile(file)); err != nil {
				return err
			}
		}
	}
	return nil
}
