package scene

import (
	"math"
	"testing"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// A strafer weaves ±30°, reversing three times a second, while speeding up.
func TestCameraIsCalmAndSeesAhead(t *testing.T) {
	const frame = 1.0 / 60
	for _, mode := range []config.Camera{config.TravelUp, config.ViewUp, config.NorthUp} {
		for _, speed := range []float64{400, 800, 1500} {
			var camera Camera
			var pose game.Pose
			area := paint.Box(0, 0, 1280, 720)
			for seconds := 0.0; seconds < 6; seconds += frame {
				pose.Yaw = 200 + 60/math.Pi*math.Asin(math.Sin(seconds*3*math.Pi))
				pose.Velocity = movement.Direction(pose.Yaw).Scale(speed + 100*seconds)
				pose.Origin = pose.Origin.Add(pose.Velocity.Scale(frame))
				view := camera.Follow(&config.Config{Camera: mode, Zoom: 1}, area, pose, frame)
				ahead := view.Show(pose.Origin.Add(pose.Velocity.Scale(secondsAhead)))
				if !area.Holds(ahead) || view.Place(ahead).Sub(pose.Origin).Len2D() < secondsAhead*speed {
					t.Fatalf("camera %d at %g u/s: 1.5 s ahead is at %v, want it on the screen", mode, speed, ahead)
				}
				if swing := movement.WrapAngle(view.Up.Yaw() - 200); mode == config.TravelUp && seconds > 2 && math.Abs(swing) > 4 {
					t.Fatalf("at %g u/s the world swings by %.1f°, want at most 4°", speed, swing)
				}
			}
		}
	}
}

func TestLookingBackToFireDoesNotTurnTheWorld(t *testing.T) {
	backwards := game.Pose{Velocity: movement.Vec{Y: 320}, Yaw: -90}
	for armed, want := range map[bool]float64{false: -90, true: 90} {
		camera := Camera{Armed: armed}
		if view := camera.Follow(&config.Config{Zoom: 1}, paint.Box(0, 0, 800, 600), backwards, 0); math.Abs(view.Up.Yaw()-want) > 0.01 {
			t.Errorf("armed %t: yaw %g is up, want %g", armed, view.Up.Yaw(), want)
		}
	}
}
