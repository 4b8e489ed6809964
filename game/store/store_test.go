package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
	"time"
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

func TestRetry(t *testing.T) {
	held := &os.LinkError{Op: "rename", Err: syscall.Errno(32)}
	for _, c := range []struct {
		fault           error
		failures, tries int
		want            error
	}{{held, 0, 1, nil}, {held, 3, 4, nil}, {held, 99, 10, held}, {fs.ErrNotExist, 99, 1, fs.ErrNotExist}} {
		tries, slept := 0, time.Duration(0)
		err := retry(func() error {
			tries++
			if tries <= c.failures {
				return c.fault
			}
			return nil
		}, isBusyOnWindows, func(d time.Duration) { slept += d })
		if err != c.want || tries != c.tries || slept > time.Second {
			t.Errorf("%+v: %v after %d tries and %v", c, err, tries, slept)
		}
	}
}

// A shortStore keeps half of what it is given, and says nothing.
type shortStore struct{ Memory }

func (s shortStore) Write(name string, data []byte) error {
	return s.Memory.Write(name, data[:len(data)/2])
}

func TestSetAsideDestroysNothing(t *testing.T) {
	m := Memory{"a": []byte("second"), "a.damaged": []byte("first")}
	if _, err := SetAside(shortStore{m}, "a", m["a"]); err == nil || len(m) != 2 || string(m["a"]) != "second" {
		t.Errorf("after a short write: %q, %v", m, err)
	}
	if aside, err := SetAside(m, "a", m["a"]); err != nil || len(m) != 2 || string(m[aside]) != "second" || string(m["a.damaged"]) != "first" {
		t.Errorf("got %q, %v", m, err)
	}
}
