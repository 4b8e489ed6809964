package terrain

import (
	"math"

	"wishdir/game"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// A Viewpoint is the player in one frame, round whom the ground is drawn. Keep the same one
// from frame to frame, since it holds what eases: set its inputs, and call [Viewpoint.Update].
type Viewpoint struct {
	// The inputs.
	Canvas *paint.Canvas
	View   paint.View
	// Elapsed is the seconds since the last frame. At 0 nothing eases, as a still picture needs.
	Elapsed       float64
	ReducedMotion bool
	Attempt       *game.Attempt
	Pose          game.Pose
	// Behind is how many ticks Pose is before the attempt's latest.
	Behind float64
	// Flight is where the player goes from the attempt's latest tick, with no key held.
	Flight movement.Flight
	// Ahead has the samples from the latest tick on, if the run is a recording.
	Ahead []game.Sample
	// ShowEdges marks where edge friction applies.
	ShowEdges bool
	// RaiseCut shows a real map as if the player were this much higher.
	RaiseCut float64
	// KeepClear has the boxes, measured from Player, that [Viewpoint.LabelOpacity] keeps clear.
	KeepClear []paint.Rect

	// What Update works out.
	Player paint.Point // on the screen
	Radius float64     // half the width at which the player is drawn
	// Height is how far the feet are above the floor or, unless OverFloor, above where they last stood.
	Height    float64
	OverFloor bool
	Swim      SwimState

	// Foothold is the box on the screen round the next foothold of a map, once the ground has been
	// drawn. It is empty if there is none.
	Foothold paint.Rect

	// Labels collects the text on the world, for the owner to draw last.
	Labels paint.Labels

	standpoint   standpoint
	cut          cutTracker
	nextFoothold *floorplan.Foothold // may be nil
	tones        *easedTones         // nil until a map is drawn
}

// Update follows the inputs.
func (v *Viewpoint) Update() {
	const smallestRadius = 10
	a, ruleset := v.Attempt, v.Attempt.Rules().Ruleset()
	v.Player, v.Radius = v.View.Show(v.Pose.Origin), max(smallestRadius, ruleset.HalfWidth()*v.View.Scale)
	v.Foothold = paint.Rect{}
	v.Swim.follow(a)
	v.standpoint.stepsInAir = ruleset.IsQuake3()
	v.standpoint.follow(v.Samples(), v.Pose, v.Elapsed)
	if v.Swim.Afloat && len(a.Level.Pools) > 0 {
		v.standpoint.float(&v.Swim, v.Elapsed)
	}
	last, origin := a.Last(), v.Pose.Origin
	if last.Before.Riding() != 0 || last.After.Riding() != 0 { // the mover has gone on since the pose
		origin = last.After.Origin
	}
	landed, overFloor := v.Body().Drop(ruleset, origin.Add(movement.Vec{Z: 0.5}))
	if v.OverFloor = overFloor; overFloor {
		v.Height = max(0, origin.Z-landed.Z)
	} else {
		v.Height = v.Pose.Origin.Z - movement.FeetDepth - v.standpoint.ground
	}
}

// Body returns the player's box, among movers that are where the latest tick left them.
func (v *Viewpoint) Body() movement.Body {
	return v.Attempt.Level.World.Around(&v.Attempt.Last().After)
}

// LastStood returns the height at which the feet last stood. Heights are labelled from there.
func (v *Viewpoint) LastStood() float64 { return v.standpoint.ground }

// Samples returns the attempt's samples, without those that the pose has not reached yet.
func (v *Viewpoint) Samples() []game.Sample {
	samples := v.Attempt.Samples()
	return samples[:max(1, len(samples)-int(v.Behind+0.999))]
}

// PlayerBox returns the corners of a player's box at centre, with half its width radius.
// The box never turns in the world.
func (v *Viewpoint) PlayerBox(centre paint.Point, radius float64) [4]paint.Point {
	x := v.View.Facing(0)
	corner := func(along, across float64) paint.Point {
		return centre.Step(x, along*radius).Step(x.Right(), across*radius)
	}
	return [4]paint.Point{corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)}
}

// GiveWay returns the opacity of something in r that must not hide box, which may be empty.
func GiveWay(r, box paint.Rect) float64 {
	const faintest, fadesOver = 0.1, 32
	if box.W == 0 {
		return 1
	}
	return faintest + (1-faintest)*paint.Between(r.Clearance(box), 0, fadesOver)
}

// LabelOpacity returns the opacity of a label that begins at left and is width wide. It falls
// to 0 as the label nears one of the boxes in KeepClear, and nearly so at the next foothold.
func (v *Viewpoint) LabelOpacity(left paint.Point, width float64) float64 {
	const fadesOver = 24
	at, away := left.Sub(v.Player), math.Inf(1)
	for _, box := range v.KeepClear {
		away = min(away, max(at.X-box.Right(), box.X-at.X-width, box.Y-at.Y, at.Y-box.Bottom()))
	}
	return min(paint.Between(away, 0, fadesOver), GiveWay(paint.Box(left.X, left.Y, width, 0), v.Foothold))
}
