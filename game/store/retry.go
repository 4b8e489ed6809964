package store

import (
	"errors"
	"syscall"
	"time"
)

// retry repeats change for up to half a second while busy is true of its error, and calls sleep between tries.
func retry(change func() error, busy func(error) bool, sleep func(time.Duration)) error {
	err := change()
	for wait := time.Millisecond; busy(err) && wait <= 256*time.Millisecond; wait *= 2 {
		sleep(wait)
		err = change()
	}
	return err
}

// retryWhileBusy makes change to a file that a virus scanner or another window may have open, which on Windows
// blocks it.
func retryWhileBusy(change func() error) error {
	if onWindows {
		return retry(change, isBusyOnWindows, time.Sleep)
	}
	return change()
}

func isBusyOnWindows(err error) bool {
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	code, _ := errors.AsType[syscall.Errno](err)
	return code == accessDenied || code == sharingViolation || code == lockViolation
}
