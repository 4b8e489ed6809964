//go:build !js

package sound

import (
	"runtime"
	"time"
)

// deviceBuffer returns the length of the device's buffer. The driver splits it in four, and
// some MacBooks crackle with parts of under 32 ms.
func deviceBuffer() time.Duration {
	if runtime.GOOS == "darwin" {
		return 4 * 32 * time.Millisecond
	}
	return 2 * shortBuffer
}
