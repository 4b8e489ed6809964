package terrain

import (
	"bytes"
	"fmt"
	"testing"
)

func TestStreaksGrowWithSpeedUnlessMotionIsReduced(t *testing.T) {
	for ground, solid := range map[string]string{"the void": "[-20, -20, 20, 120]", "a wide floor": "[-9e4, -9e4, 9e4, 9e4]"} {
		last := 0
		for _, speed := range []int{400, 800, 1500} {
			text := fmt.Sprintf("start = {speed = %d}\nsolid = [{box = %s}]", speed, solid)
			moving, calm := shoot(t, text), shoot(t, text)
			calm.ReducedMotion = true
			calm.look()
			lit := 0
			for i, part := range moving.picture.Pix {
				lit += max(int(part)-int(calm.picture.Pix[i]), 0)
			}
			if lit <= 2*last {
				t.Errorf("over %s at %d u/s the streaks add %d, want more than twice %d", ground, speed, lit, last)
			}
			last = lit

			drawDust(&calm.Viewpoint, calm.canvas.Theme.Text)
			DrawWind(&calm.Viewpoint)
			if !bytes.Equal(calm.canvas.Image().Pix, calm.picture.Pix) {
				t.Errorf("over %s at %d u/s reduced motion has streaks", ground, speed)
			}
		}
	}
}
