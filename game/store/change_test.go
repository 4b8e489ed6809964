//go:build !js

package store

import (
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReplaceChangesOnlyWhatItsWriterHasSeen(t *testing.T) {
	one, two := []byte("one"), []byte("two")
	for name, c := range map[string]struct {
		before, want Memory
		old, data    []byte
		fault        error
	}{
		"a new file":              {Memory{}, Memory{"a": one}, nil, one, nil},
		"a name that is taken":    {Memory{"a": two}, Memory{"a": two}, nil, one, ErrChanged},
		"an empty file is one":    {Memory{"a": nil}, Memory{"a": nil}, nil, one, ErrChanged},
		"an edit":                 {Memory{"a": one}, Memory{"a": two}, one, two, nil},
		"an edit that is made":    {Memory{"a": two}, Memory{"a": two}, one, two, nil},
		"a removal":               {Memory{"a": one}, Memory{}, one, nil, nil},
		"a removal after an edit": {Memory{"a": two}, Memory{"a": two}, one, nil, ErrChanged},
	} {
		if err := Replace(c.before, "a", c.old, c.data); !errors.Is(err, c.fault) || MayPass(err) {
			t.Errorf("%s: got %v, want %v", name, err, c.fault)
		}
		if diff := cmp.Diff(c.want, c.before); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

// A garblingStore spoils its next write, and says nothing.
type garblingStore struct {
	Memory
	done bool
}

func (s *garblingStore) Write(name string, data []byte) error {
	if !s.done {
		s.done, data = true, data[:1]
	}
	return s.Memory.Write(name, data)
}

func TestAFileThatIsNotWrittenWholeIsPutBack(t *testing.T) {
	s := &garblingStore{Memory: Memory{"a": []byte("old")}}
	if err := Set(s, "a", []byte("new")); !MayPass(err) {
		t.Errorf("got %v, want a fault that may pass", err)
	}
	if diff := cmp.Diff(Memory{"a": []byte("old")}, s.Memory); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWindowsOnOneFolderLoseNoUpdate(t *testing.T) {
	const windows, each = 4, 25
	folder := Folder(t.TempDir())
	var all sync.WaitGroup
	for window := range windows {
		all.Go(func() {
			for range each {
				err := Update(folder, "list", func(old []byte) ([]byte, error) { return append(slices.Clone(old), byte(window)), nil })
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	if got, _ := folder.Read("list"); len(got) != windows*each {
		t.Errorf("%d updates are stored, want %d", len(got), windows*each)
	}
}
