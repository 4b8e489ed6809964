package store

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
	"time"
)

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
		if err != c.want || tries != c.tries {
			t.Errorf("%d times %v: got %v after %d tries, want %v after %d", c.failures, c.fault, err, tries, c.want, c.tries)
		}
		if slept > time.Second {
			t.Errorf("%d times %v: it slept for %v, want at most a second", c.failures, c.fault, slept)
		}
	}
}
