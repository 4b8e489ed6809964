package scene

import (
	"math"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

const (
	// secondsAhead of travel are always in sight, below the angle strip.
	secondsAhead = 1.5
	topPanels    = 0.12 // the share of the height that panels may cover
	anchorDown   = 0.67 // the player's place, as a share of the height
	leadShare    = anchorDown - 0.5
	slowestZoom  = 340 // u/s: below this the camera comes no closer

	// Two stages of easing, in seconds, bring a strafer's swing of ±30° at one
	// and a half a second down to about ±4°.
	courseEase  = 0.35
	turnEase    = 0.25
	freeLag     = 42 // degrees: a wide weave stays inside this
	catchUpEase = 0.1
	widenEase   = 0.3
	narrowEase  = 2
)

// A Camera follows a player. The zero Camera jumps to the first pose that it sees.
type Camera struct {
	// Armed says that the player may look back to fire, which must not turn the world round.
	Armed bool

	placed    bool
	course    movement.Vec // the eased direction, of length up to 1
	heading   float64
	zoomSpeed float64
}

// Cut makes the camera jump to the next pose, as after a restart.
func (c *Camera) Cut() { c.placed = false }

// Follow eases the camera towards pose for seconds, and returns its view in area.
func (c *Camera) Follow(settings *config.Config, area paint.Rect, pose game.Pose, seconds float64) paint.View {
	speed := pose.Velocity.Speed()
	target := c.wayAhead(pose)
	wanted := max(slowestZoom, 1.12*speed)
	if !c.placed {
		*c = Camera{Armed: c.Armed, placed: true, course: target, heading: target.Yaw(), zoomSpeed: wanted}
	}
	c.course = c.course.Lerp(target, ease(seconds, courseEase))
	c.heading += movement.WrapAngle(c.course.Yaw()-c.heading) * ease(seconds, turnEase)
	// In a steady circle that much easing would leave the travel pointing sideways.
	if lag := movement.WrapAngle(target.Yaw() - c.heading); math.Abs(lag) > freeLag {
		c.heading += (lag - math.Copysign(freeLag, lag)) * ease(seconds, catchUpEase)
	}
	switch {
	case wanted > c.zoomSpeed:
		c.zoomSpeed = max(speed, c.zoomSpeed+(wanted-c.zoomSpeed)*ease(seconds, widenEase))
	case !settings.ReducedMotion: // with reduced motion the camera never zooms back in
		c.zoomSpeed += (wanted - c.zoomSpeed) * ease(seconds, narrowEase)
	}

	height := min(area.H, area.W*1.2)
	v := paint.View{Clip: area, Centre: pose.Origin, Anchor: area.At(0.5, anchorDown), Up: movement.Direction(c.heading)}
	v.Scale = settings.Zoom * height * (anchorDown - topPanels) / (secondsAhead * c.zoomSpeed)
	switch settings.Camera {
	case config.ViewUp:
		v.Up = movement.Direction(pose.Yaw)
	case config.NorthUp:
		v.Up = movement.Vec{Y: 1}
		v.Anchor = area.Centre().Step(v.Facing(c.heading), -leadShare*height)
	}
	return v
}

// wayAhead returns the direction of travel in pose, or that of the view if the player
// is slow, or is unarmed and side-stepping or backing up.
func (c *Camera) wayAhead(pose game.Pose) movement.Vec {
	view, speed := movement.Direction(pose.Yaw), pose.Velocity.Speed()
	if speed == 0 {
		return view
	}
	travel := pose.Velocity.Flat().Scale(1 / speed)
	share := max(paint.Between(speed, 100, 250)*paint.Between(travel.Dot(view), 0.2, 0.8), paint.Between(speed, 330, 380))
	if c.Armed {
		share = max(share, paint.Between(speed, 220, 290))
	}
	return view.Lerp(travel, share)
}

// ease returns the share of the way to its target that a value covers in seconds, when it
// closes in with the time constant constant.
func ease(seconds, constant float64) float64 { return 1 - math.Exp(-seconds/constant) }
