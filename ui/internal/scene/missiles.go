package scene

import (
	"math"
	"slices"

	"wishdir/movement"
	"wishdir/ui/internal/instrument"
	"wishdir/ui/internal/paint"
)

// drawBlasts shows each recent burst as a ring that spreads as far as it pushes, and fades.
func drawBlasts(f *instrument.Frame) {
	c, rules := f.Canvas, f.Attempt.Rules()
	for _, blast := range f.Attempt.Blasts() {
		lasts := 0.45 // seconds
		if blast.Weapon == movement.PlasmaGun {
			lasts = 0.2
		}
		age := max(0, float64(blast.Age)-f.Behind) * rules.TickSeconds() / lasts
		if blast.Weapon == movement.NoWeapon || age >= 1 {
			continue
		}
		if f.ReducedMotion {
			age = 0.5
		}
		at, reach := f.View.Show(blast.At), max(14, f.View.Scale*rules.Ruleset().SplashRadius(blast.Weapon))
		if !f.View.Clip.Holds(at) {
			continue
		}
		radius, color := reach*(1-0.7*math.Pow(1-age, 4)), c.Theme.Shot.Fade((1-age)*storeyOpacity(f, blast.At))
		c.Disc(at, radius, color.Fade(0.2))
		c.Disc(at, 0.35*radius*(1-age), c.Theme.Text.Fade(0.7*float64(color.A)))
		c.Ring(at, radius, 2.5, color)
	}
}

// drawMissiles shows those in flight where they were at the moment of the pose.
func drawMissiles(f *instrument.Frame) {
	c, state := f.Canvas, f.Attempt.State()
	behind := f.Behind * f.Attempt.Rules().TickSeconds()
	for i := range slices.Backward(state.Missiles()) { // so that the shortest fuse is labelled last, and shows
		missile := &state.InFlight[i]
		at := f.View.Show(missile.Origin().Sub(missile.Velocity().Scale(behind)))
		if !f.View.Clip.Inset(4, 4).Holds(at) {
			continue
		}
		color := c.Theme.Shot.Fade(storeyOpacity(f, missile.Origin()))
		if missile.Weapon == movement.GrenadeLauncher {
			drawGrenade(f, at, missile.Life.Seconds()+behind, color)
			continue
		}
		radius, tailSeconds := 4.5, 0.05
		if missile.Weapon == movement.PlasmaGun {
			radius, tailSeconds = 3, 0.01
		}
		tail := f.View.Along(missile.Velocity().Scale(-tailSeconds * f.View.Scale))
		c.LineIn(f.View.Clip, at, at.Add(tail), radius, color.Fade(0.4))
		c.Disc(at, radius+1.5, c.Theme.Void.Fade(0.7))
		c.Disc(at, radius, color)
	}
}

// drawGrenade draws one at at, inside a ring that closes on it as the seconds left of its fuse run out.
func drawGrenade(f *instrument.Frame, at paint.Point, left float64, color paint.Color) {
	const radius, ringPerSecond = 5, 14
	f.Canvas.Disc(at, radius+1.5, f.Canvas.Theme.Void.Fade(0.7))
	f.Canvas.Disc(at, radius, color)
	ring := radius + ringPerSecond*left
	f.Canvas.Ring(at, ring, 2, color.Fade(0.8))
	label := at.Add(paint.Pt(-ring-6, 0))
	if at.Sub(f.Player).Len() < 1.5*instrument.RingRadius { // where the figures round the player would hide it
		label = f.Player.Add(paint.Pt(-1.5*f.Radius-10, 0))
	}
	f.Labels.Figure(label, paint.Right, paint.Strong, color, "%.1f s", left)
}

// storeyOpacity returns the opacity of something at place, which is faint on another storey of a map.
func storeyOpacity(f *instrument.Frame, place movement.Vec) float64 {
	if !f.Terrain.IsMap() {
		return 1
	}
	return 1 - 0.65*paint.Between(math.Abs(place.Z-f.Pose.Origin.Z), 96, 192)
}
