package instrument

import (
	"math"

	"wishdir/game/control"
	"wishdir/movement"
	"wishdir/ui/internal/terrain"
)

// A wayOut is what comes of swimming straight on with forward and jump held.
type wayOut uint8

const (
	openWater wayOut = iota
	lowLedge
	shallows
	highWall
	tiltedView // a level one would get out
)

func (w wayOut) leadsOut() bool { return w == lowLedge || w == shallows }

// swimOut finds the way out for a swimmer in state, by swimming towards yaw, at pitch, for seconds.
func swimOut(rules *movement.Rules, world *movement.World, state movement.State, yaw, pitch, seconds float64) wayOut {
	const stopped, flight = 60, 1 // u/s, and seconds
	cmd := control.StandardMoves().Command(rules, control.Keys{Forward: true, Jump: true, Pitch: pitch}, yaw)
	leapt, leaptAt, blocked := state.WaterJump, 0.0, 0.0
	for elapsed := 0.0; elapsed < seconds; elapsed += cmd.Seconds {
		var report movement.Report
		state, report = movement.Step(rules, world, state, cmd)
		if report.LeapsOut && !leapt {
			leapt, leaptAt = true, elapsed
		}
		switch stands := state.OnGround && state.Immersion < movement.ToTheWaist && !report.Swam; {
		case stands && leapt:
			return lowLedge
		case stands:
			return shallows
		case state.Velocity.Speed() < stopped && state.Immersion < movement.ToTheEyes:
			blocked += cmd.Seconds
		}
	}
	switch {
	case leapt && seconds-leaptAt < flight: // it has yet to come down
		return lowLedge
	case blocked > seconds/2:
		return highWall
	}
	return openWater
}

// exitLedges remembers at which places along the shores a swimmer can get out.
type exitLedges struct {
	// tried says of each place whether it leads out. It holds for terrain, under rules.
	tried   map[movement.Vec]bool
	terrain *terrain.Terrain
	rules   movement.Rules
}

// draw points a swimmer to every such place that is in sight. Each is found by swimming at it.
func (l *exitLedges) draw(f *Frame) {
	const apart, offshore, size = 56, 34, 7
	if !f.Swim.Afloat {
		return
	}
	rules, world := f.Attempt.Rules(), f.Attempt.Level.World
	tries := 2 // in one frame
	if f.Elapsed == 0 {
		tries = 100
	}
	for _, shore := range f.Terrain.Shores() {
		if shore.Liquid != f.Swim.Liquid || math.Abs(shore.Surface-f.Swim.Surface) >= 1 {
			continue
		}
		if l.terrain != f.Terrain || l.rules != *rules {
			*l = exitLedges{map[movement.Vec]bool{}, f.Terrain, *rules}
		}
		enter, leave := f.View.Clip.ClipLine(f.View.Show(shore.From), f.View.Show(shore.To))
		count := math.Round(shore.To.Sub(shore.From).Len() / apart)
		for n := math.Floor(enter * count); n < leave*count; n++ {
			at := shore.From.Lerp(shore.To, (n+0.5)/count).Sub(shore.Outward.Scale(offshore))
			at.Z = shore.Surface - movement.HeadHeight/2
			leads, known := l.tried[at]
			if !known && tries > 0 {
				leads = !world.Blocked(rules.Ruleset(), at) && swimOut(rules, world, movement.State{Origin: at}, shore.Outward.Yaw(), 0, 1.6) == lowLedge
				l.tried[at], tries = leads, tries-1
			}
			if out := f.View.Along(shore.Outward); leads {
				tip := f.View.Show(at).Step(out, offshore*f.View.Scale-7)
				foot := tip.Step(out, -size)
				f.Canvas.Stroke(false, 2.5, f.Canvas.Theme.Gain, foot.Step(out.Right(), -size), tip, foot.Step(out.Right(), size))
			}
		}
	}
}
