//go:build !js

package sound

import "time"

func deviceBuffer() time.Duration { return shortBuffer }
