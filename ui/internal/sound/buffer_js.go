package sound

import (
	"syscall/js"
	"time"
)

// deviceBuffer returns the length of the device's buffer. A page served over plain HTTP has no
// AudioWorklet, and the driver's substitute takes only a power of two frames.
func deviceBuffer() time.Duration {
	const frames = 2048
	if js.Global().Get("AudioWorklet").Truthy() { // AudioWorkletNode is there either way
		return shortBuffer
	}
	return frames*time.Second/sampleRate + time.Microsecond // the driver rounds down
}
