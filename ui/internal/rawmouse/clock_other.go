//go:build !windows

package rawmouse

import "time"

var epoch = time.Now()

// Now returns the seconds since the program began, on the clock that times reports.
func Now() float64 { return time.Since(epoch).Seconds() }
