package paint

import (
	"math"

	"wishdir/game"
	"wishdir/game/config"
	"wishdir/movement"
)

// A View maps the world, seen from above, onto part of the screen.
type View struct {
	Clip   Rect
	Scale  float64 // interface units to a world unit
	anchor Point   // where centre is shown
	centre movement.Vec
	up     movement.Vec
}

// Overview returns a view, north up, of all the world between two corners.
func Overview(area Rect, low, high movement.Vec) View {
	size := high.Sub(low)
	v := View{Clip: area, anchor: area.Centre(), centre: low.Lerp(high, 0.5), up: movement.Vec{Y: 1}}
	v.Scale = min(area.W/max(size.X, 1), area.H/max(size.Y, 1))
	// Something long and thin may fit far better on its side.
	if turned := min(area.W/max(size.Y, 1), area.H/max(size.X, 1)); turned > 1.15*v.Scale {
		v.Scale, v.up = turned, movement.Vec{X: -1}
	}
	return v
}

// Along returns a direction in the world as one on the screen, of the same length.
func (v *View) Along(d movement.Vec) Point {
	return Point{d.X*v.up.Y - d.Y*v.up.X, -(d.X*v.up.X + d.Y*v.up.Y)}
}

// Facing returns the unit direction on the screen of a yaw.
func (v *View) Facing(yaw float64) Point { return v.Along(movement.Direction(yaw)) }

// Show returns where a place in the world is on the screen.
func (v *View) Show(place movement.Vec) Point {
	return v.anchor.Step(v.Along(place.Sub(v.centre)), v.Scale)
}

// Place is the reverse of [View.Show].
func (v *View) Place(p Point) movement.Vec {
	d := p.Sub(v.anchor)
	return v.centre.Flat().Add(movement.Vec{X: d.X*v.up.Y - d.Y*v.up.X, Y: -d.X*v.up.X - d.Y*v.up.Y}.Scale(1 / v.Scale))
}

// Reach returns the corners of a box in the world that holds all that is visible.
func (v *View) Reach() (low, high movement.Vec) {
	low = v.Place(v.Clip.At(0, 0))
	high = low
	for _, corner := range [...]Point{v.Clip.At(1, 0), v.Clip.At(0, 1), v.Clip.At(1, 1)} {
		p := v.Place(corner)
		low.X, low.Y, high.X, high.Y = min(low.X, p.X), min(low.Y, p.Y), max(high.X, p.X), max(high.Y, p.Y)
	}
	return low, high
}

const (
	// secondsAhead of travel are always in sight, below the angle strip.
	secondsAhead = 1.5
	topPanels    = 0.12 // of the height
	anchorDown   = 0.67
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
	placed    bool
	course    movement.Vec // the eased direction, of length up to 1
	heading   float64
	zoomSpeed float64
}

// Cut makes the camera jump to the next pose, as after a restart.
func (c *Camera) Cut() { c.placed = false }

// Follow moves on by so many seconds, and returns the view of the pose.
func (c *Camera) Follow(settings *config.Config, area Rect, pose game.Pose, seconds float64) View {
	speed := pose.Velocity.Speed()
	target := wayAhead(pose)
	wanted := max(slowestZoom, 1.12*speed)
	if !c.placed {
		*c = Camera{placed: true, course: target, heading: target.Yaw(), zoomSpeed: wanted}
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
	case !settings.ReducedMotion: // which never zooms back in
		c.zoomSpeed += (wanted - c.zoomSpeed) * ease(seconds, narrowEase)
	}

	height := min(area.H, area.W*1.2)
	v := View{Clip: area, centre: pose.Origin, anchor: area.At(0.5, anchorDown), up: movement.Direction(c.heading)}
	v.Scale = settings.Zoom * height * (anchorDown - topPanels) / (secondsAhead * c.zoomSpeed)
	switch settings.Camera {
	case config.ViewUp:
		v.up = movement.Direction(pose.Yaw)
	case config.NorthUp:
		v.up = movement.Vec{Y: 1}
		v.anchor = area.Centre().Step(v.Facing(c.heading), -leadShare*height)
	}
	return v
}

// wayAhead is the direction of travel, or of the view for a player who is slow,
// or who is only side-stepping or backing up.
func wayAhead(pose game.Pose) movement.Vec {
	view, speed := movement.Direction(pose.Yaw), pose.Velocity.Speed()
	if speed == 0 {
		return view
	}
	travel := pose.Velocity.Flat().Scale(1 / speed)
	between := func(x, low, high float64) float64 { return min(max((x-low)/(high-low), 0), 1) }
	share := max(between(speed, 100, 250)*between(travel.Dot(view), 0.2, 0.8), between(speed, 330, 380))
	return view.Lerp(travel, share)
}

// ease returns the share of the way that something covers in so many seconds if
// it closes in on its target with the given time constant.
func ease(seconds, constant float64) float64 { return 1 - math.Exp(-seconds/constant) }
