package sound

import (
	"syscall/js"
	"time"
)

// deviceBuffer allows for a page served over plain HTTP. That has no AudioWorklet,
// and what stands in for it takes only a power of two frames.
func deviceBuffer() time.Duration {
	const frames = 2048
	if js.Global().Get("AudioWorklet").Truthy() { // AudioWorkletNode is there either way
		return shortBuffer
	}
	return frames*time.Second/sampleRate + time.Microsecond // the driver rounds down
}
