package progress

import (
	"errors"
	"reflect"
	"testing"

	"wishdir/game/store"
	"wishdir/levels"
)

// A meteredStore counts the bytes that pass.
type meteredStore struct {
	store.Memory
	bytes int
}

func (s *meteredStore) Read(name string) ([]byte, error) {
	s.bytes += len(s.Memory[name])
	return s.Memory.Read(name)
}

func (s *meteredStore) Write(name string, data []byte) error {
	s.bytes += len(data)
	return s.Memory.Write(name, data)
}

func TestAReleasedHistoryIsPackedALittleAtATime(t *testing.T) {
	const saves = 60
	entries := madeUpEntries(6000, 10, true)
	s := &meteredStore{Memory: store.Memory{"progress/old.json": jsonOf(t, entries)}}
	book := open(t, s)
	for i := range saves {
		if i == 5 {
			book = open(t, s)
		}
		s.bytes = 0
		must(t, add(book, result(1e6+i, 1, levels.NoMedal)))
		if s.bytes > 64<<10 {
			t.Fatalf("save %d moved %d bytes", i, s.bytes)
		}
	}
	book = open(t, s)
	stored := 0
	for _, info := range book.files.seen {
		stored += info.count
	}
	if s.Memory["progress/old.json"] != nil {
		t.Error("the old file is still there")
	}
	if stored != len(entries)+saves {
		t.Errorf("%d entries are stored, want %d, each once", stored, len(entries)+saves)
	}
	if !reflect.DeepEqual(book.Entries()[:len(entries)], entries) {
		t.Error("the old entries have changed")
	}
}

// A stuckStore removes nothing while it has a fault.
type stuckStore struct {
	store.Memory
	fault error
}

func (s *stuckStore) Remove(name string) error {
	if s.fault != nil {
		return s.fault
	}
	return s.Memory.Remove(name)
}

func TestAFailedMergeIsReportedAndMakesNoCopies(t *testing.T) {
	s := &stuckStore{store.Memory{}, errors.New("it is in use")}
	book := open(t, s)
	for i := range 3 * mostFiles {
		if err := add(book, result(i, 1, levels.Bronze)); errors.Is(err, ErrUntidy) != (i >= mostFiles) {
			t.Fatalf("save %d: %v", i, err)
		}
	}
	if len(s.Memory) != 3*mostFiles+1 {
		t.Errorf("there are %d files", len(s.Memory))
	}
	s.fault = nil
	must(t, add(book, result(99, 1, levels.Bronze)))
	if found := len(open(t, s).Entries()); found != 3*mostFiles+1 || len(s.Memory) > mostFiles {
		t.Errorf("found %d results in %d files", found, len(s.Memory))
	}
}
