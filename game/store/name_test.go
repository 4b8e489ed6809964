package store

import (
	"errors"
	"io/fs"
	"testing"
)

func refusesNamesThatLeave(t *testing.T, s Store) {
	t.Helper()
	for _, name := range []string{"", ".", "..", "../x", "a/../../x", "a/../x", "a/..", "/x", "a//x"} {
		_, readErr := s.Read(name)
		_, listErr := s.List(name)
		for method, err := range map[string]error{"Read": readErr, "List": listErr, "Write": s.Write(name, nil), "Remove": s.Remove(name)} {
			if !errors.Is(err, fs.ErrInvalid) {
				t.Errorf("%s(%q) gave %v", method, name, err)
			}
		}
	}
}

func TestMemoryRefusesNamesThatLeave(t *testing.T) { refusesNamesThatLeave(t, Memory{}) }

func TestNamesThatLeaveOnlyOnWindows(t *testing.T) {
	for _, name := range []string{`..\x`, `a\b`, `\\host\x`, "C:x", "C:/x", "a/b:stream", ".. /x", "..."} {
		if staysInside(name, true) || !staysInside(name, false) {
			t.Errorf("%q is misjudged", name)
		}
	}
}
