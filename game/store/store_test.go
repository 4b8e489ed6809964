package store

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A shortStore keeps half of what it is given, and says nothing.
type shortStore struct{ Memory }

func (s shortStore) Write(name string, data []byte) error {
	return s.Memory.Write(name, data[:len(data)/2])
}

func TestSetAsideDestroysNothing(t *testing.T) {
	before := Memory{"a": []byte("second"), "a.damaged": []byte("first")}
	m := maps.Clone(before)
	if _, err := SetAside(shortStore{m}, "a", m["a"]); err == nil {
		t.Error("a short write went unnoticed")
	}
	if diff := cmp.Diff(before, m); diff != "" {
		t.Errorf("after a short write (-want +got):\n%s", diff)
	}
	aside, err := SetAside(m, "a", m["a"])
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(Memory{aside: []byte("second"), "a.damaged": []byte("first")}, m); diff != "" {
		t.Errorf("after a whole write (-want +got):\n%s", diff)
	}
}
