package overlay

import (
	"math"
	"slices"

	"wishdir/movement"
	"wishdir/ui/internal/overlay/internal/floorplan"
	"wishdir/ui/internal/paint"
)

// A fixture is a trigger of a real map, a place that one leads to, or a start.
type fixture struct {
	kind      fixtureKind
	low, high movement.Vec
	yaw       float64 // at a start or an exit
	// name tells a teleporter, and its exit, from the others.
	name string
	// arc is the way that a pad sends a player who drops onto its middle.
	arc []movement.Vec
}

type fixtureKind uint8

const (
	teleporter fixtureKind = iota
	teleportExit
	launcher
	hazard
	timer
	spawnPoint
)

// mostFixtures is far more than real maps have. It bounds the survey, and a frame.
const mostFixtures = 1024

func (s *surveyor) findFixtures() (fixtures []fixture) {
	stage := s.level.Stage
	standing := func(kind fixtureKind, origin movement.Vec, yaw float64, name string) {
		half := movement.Vec{X: 16, Y: 16, Z: movement.FeetDepth}
		fixtures = append(fixtures, fixture{kind: kind, low: origin.Sub(half), high: origin.Add(half), yaw: yaw, name: name})
	}
	for _, start := range stage.Starts[:min(len(stage.Starts), mostFixtures/4)] {
		standing(spawnPoint, start.Origin, start.Yaw, "")
	}
	var exits []movement.Vec
	for _, trigger := range stage.Triggers {
		if len(fixtures) >= mostFixtures || !s.carryOn() {
			break
		}
		if len(trigger.Effects) == 0 {
			continue
		}
		// What moves the player matters more than what only times them.
		effect := slices.MinFunc(trigger.Effects, func(a, b movement.Effect) int { return int(a.Kind) - int(b.Kind) })
		f := fixture{kind: timer, low: trigger.Low, high: trigger.High}
		switch effect.Kind {
		case movement.Teleport:
			if !slices.Contains(exits, effect.To) {
				exits = append(exits, effect.To)
				standing(teleportExit, effect.To, effect.Yaw, "from "+letterOf(len(exits)-1))
			}
			f.kind, f.name = teleporter, "teleporter "+letterOf(slices.Index(exits, effect.To))
		case movement.Push, movement.Pad:
			f.kind, f.name, f.arc = launcher, "pad", s.arcFrom(&trigger)
		case movement.Kill:
			f.kind, f.name = hazard, "deadly"
		case movement.StartClock:
			f.name = "start"
		case movement.Checkpoint:
			f.name = "checkpoint"
		case movement.StopClock:
			f.name = "finish"
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

// letterOf counts A to Z, and then AA.
func letterOf(index int) string {
	if index < 26 {
		return string(rune('A' + index))
	}
	return letterOf(index/26-1) + letterOf(index%26)
}

// arcFrom returns every few ticks of the flight from a pad, as far as the landing or a teleport.
func (s *surveyor) arcFrom(pad *movement.Trigger) (arc []movement.Vec) {
	const every, longestSeconds = 6, 5
	rules, world := s.level.Rules(s.level.Ruleset.Rules()), s.level.World
	state := movement.State{Origin: pad.Low.Lerp(pad.High, 0.5)}
	state.Origin.Z = min(pad.High.Z+movement.FeetDepth-2, max(state.Origin.Z, pad.Low.Z+movement.FeetDepth+movement.StepHeight))
	if world.Blocked(s.level.Ruleset, state.Origin) {
		return nil
	}
	launched := false
	for tick := 0; float64(tick)*rules.TickSeconds() < longestSeconds && state.Origin.Z > s.level.Stage.FallZ; tick++ {
		next, report := movement.Step(&rules, world, state, movement.Command{Seconds: rules.TickSeconds()})
		if report.Teleported || report.Killed || launched && next.OnGround && !report.Launched {
			break
		}
		if launched = launched || report.Launched; tick%every == 0 {
			arc = append(arc, state.Origin)
		}
		state = next
	}
	if !launched {
		return nil
	}
	return append(arc, state.Origin)
}

func (f *fixture) color(theme *paint.Theme) paint.Color {
	return [...]paint.Color{
		teleporter: theme.Ghost, teleportExit: theme.Ghost, launcher: theme.Cap, hazard: theme.Loss, timer: theme.Gain, spawnPoint: theme.Text.Fade(0.45),
	}[f.kind]
}

// clarity is 1 for a fixture that is in plain sight on a plan, and 0 for one under its floor or far overhead.
func (p *painter) clarity(f *fixture, plan *floorplan.Plan) float64 {
	if f.low.Z > plan.Height+floorplan.Headroom && !plan.Whole {
		return 0
	}
	// A trigger often reaches into the walls, or stands in a niche.
	for _, part := range [...]floorplan.Point{{X: 0.5, Y: 0.5}, {X: 0.1, Y: 0.1}, {X: 0.9, Y: 0.9}, {X: 0.1, Y: 0.9}, {X: 0.9, Y: 0.1}} {
		at := floorplan.Point{X: f.low.X + part.X*(f.high.X-f.low.X), Y: f.low.Y + part.Y*(f.high.Y-f.low.Y)}
		if cell := plan.At(at.Vec()); cell.Floor == nil && !cell.Solid || cell.Floor != nil && cell.Floor.At(at) < f.high.Z {
			if plan.Whole {
				return 1
			}
			return min(1-between(f.low.Z-p.from.height, 96, 160), 1-0.6*between(p.from.height-f.high.Z, 64, 256))
		}
	}
	return 0
}

// drawFixtures outlines the triggers and the starts. It names them too, unless names is nil.
func (p *painter) drawFixtures(plan *floorplan.Plan, names *labels) {
	const dimmest = 0.16
	low, high := p.view.Reach()
	for i := range p.chart.fixtures {
		f := &p.chart.fixtures[i]
		inSight := f.low.X < high.X && f.high.X > low.X && f.low.Y < high.Y && f.high.Y > low.Y
		if !inSight && f.arc == nil || !p.detail && (f.kind == spawnPoint || f.kind == teleportExit || f.kind == hazard) {
			continue
		}
		clarity := p.clarity(f, plan)
		color := f.color(&p.c.Theme).Fade(max(clarity, dimmest))
		if f.kind == spawnPoint || f.kind == hazard {
			color = f.color(&p.c.Theme).Fade(clarity)
		}
		if color.A == 0 {
			continue
		}
		if p.detail && clarity > 0 {
			p.drawPadArc(f.arc, color.Fade(0.7))
		}
		p.drawFixture(f, color)
		// The name stands over the top of it, or in it if there is room.
		at, size := p.view.Show(f.low.Lerp(f.high, 0.5)), p.view.Scale*min(f.high.X-f.low.X, f.high.Y-f.low.Y)
		if size < 90 {
			at.Y -= 0.6*size + 12
		}
		if names != nil && p.view.Clip.Inset(44, 10).Holds(at) {
			names.text(at, paint.Centre, paint.Small, color.Fade(between(clarity, 0.5, 0.9)*between(p.view.Scale, 0.12, 0.18)), f.name)
		}
	}
}

func (p *painter) drawFixture(f *fixture, color paint.Color) {
	if f.kind == spawnPoint || f.kind == teleportExit {
		at, radius := p.view.Show(f.low.Lerp(f.high, 0.5)), max(14*p.view.Scale, 4)
		if way := p.view.Facing(f.yaw); p.view.Clip.Inset(radius, radius).Holds(at) {
			p.c.Ring(at, radius, 1.5, color)
			p.c.Arrowhead(at.Step(way, 0.65*radius), way, radius, color)
		}
		return
	}
	corners := [...]movement.Vec{f.low, {X: f.high.X, Y: f.low.Y}, f.high, {X: f.low.X, Y: f.high.Y}}
	var tinted [len(corners)]paint.Corner
	// A trigger may lie under half the map, which must not change colour.
	tint := color.Fade(0.18 * (1 - between(math.Min(f.high.X-f.low.X, f.high.Y-f.low.Y), 128, 384)))
	for i, corner := range corners {
		tinted[i] = paint.Corner{At: p.view.Show(corner), Color: tint}
		p.line(corner, corners[(i+1)%len(corners)], p.rimWidth(), color)
	}
	p.c.Shade(p.view.Clip, tinted[:]...)
}

// drawPadArc draws a dot for each point, larger the higher it is, and a diamond where the flight ends.
func (p *painter) drawPadArc(arc []movement.Vec, color paint.Color) {
	const closest, reach = 9, 7
	if len(arc) == 0 {
		return
	}
	inSight, last := p.view.Clip.Inset(reach, reach), p.view.Show(arc[0])
	for _, place := range arc {
		if at := p.view.Show(place); at.Sub(last).Len() >= closest {
			if last = at; inSight.Holds(at) {
				p.c.Disc(at, 1.2+1.2*between(place.Z-arc[0].Z, 0, 384), color)
			}
		}
	}
	if at := p.view.Show(arc[len(arc)-1]); inSight.Holds(at) {
		p.c.Stroke(true, 1.5, color, at.Add(paint.Pt(0, -reach)), at.Add(paint.Pt(reach, 0)), at.Add(paint.Pt(0, reach)), at.Add(paint.Pt(-reach, 0)))
	}
}
