package terrain

import (
	"math"
	"slices"

	"wishdir/levels"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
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
	jumpPad
	hazard
	timer
	spawnPoint
)

// mostFixtures is far more than real maps have. It bounds the survey, and a frame.
const mostFixtures = 1024

func findFixtures(level *levels.Level, work *workMeter) (fixtures []fixture) {
	stage := level.Stage
	standing := func(kind fixtureKind, origin movement.Vec, yaw float64, name string) {
		half := movement.Vec{X: 16, Y: 16, Z: movement.FeetDepth}
		fixtures = append(fixtures, fixture{kind: kind, low: origin.Sub(half), high: origin.Add(half), yaw: yaw, name: name})
	}
	for _, start := range stage.Starts[:min(len(stage.Starts), mostFixtures/4)] {
		standing(spawnPoint, start.Origin, start.Yaw, "")
	}
	var exits []movement.Vec
	for _, trigger := range stage.Triggers {
		if len(fixtures) >= mostFixtures || !work.report() {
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
			f.kind, f.name, f.arc = jumpPad, "pad", arcFrom(level, &trigger)
		case movement.Kill:
			f.kind, f.name = hazard, "deadly"
		case movement.Forbid:
			f.kind, f.name = hazard, "forbidden"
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

// letterOf returns A for an index of 0, and so on to Z, and then AA.
func letterOf(index int) string {
	if index < 26 {
		return string(rune('A' + index))
	}
	return letterOf(index/26-1) + letterOf(index%26)
}

// arcFrom returns the origin at every few ticks of the flight from pad, as far as the landing or a teleport.
func arcFrom(level *levels.Level, pad *movement.Trigger) (arc []movement.Vec) {
	const every, longestSeconds = 6, 5
	rules, world := level.Standard(level.Ruleset), level.World
	state := movement.State{Origin: pad.Low.Lerp(pad.High, 0.5)}
	state.Origin.Z = min(pad.High.Z+movement.FeetDepth-2, max(state.Origin.Z, pad.Low.Z+movement.FeetDepth+movement.StepHeight))
	if world.Blocked(level.Ruleset, state.Origin) {
		return nil
	}
	launched := false
	for tick := 0; float64(tick)*rules.TickSeconds() < longestSeconds && state.Origin.Z > level.Stage.FallZ; tick++ {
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
		teleporter: theme.Ghost, teleportExit: theme.Ghost, jumpPad: theme.Cap, hazard: theme.Loss, timer: theme.Gain, spawnPoint: theme.Text.Fade(0.45),
	}[f.kind]
}

// visibility is 1 if the box from low to high is in plain sight, and 0 if it is under the floor or far overhead.
func (m *mapPainter) visibility(low, high movement.Vec) float64 {
	return m.blend(func(plan *floorplan.Plan) float64 { return m.visibilityOn(plan, low, high) })
}

func (m *mapPainter) visibilityOn(plan *floorplan.Plan, low, high movement.Vec) float64 {
	if low.Z > plan.Height+floorplan.Headroom && !plan.Whole {
		return 0
	}
	// A trigger often reaches into the walls, or stands in a niche.
	for _, part := range [...]floorplan.Point{{X: 0.5, Y: 0.5}, {X: 0.1, Y: 0.1}, {X: 0.9, Y: 0.9}, {X: 0.1, Y: 0.9}, {X: 0.9, Y: 0.1}} {
		at := floorplan.Point{X: low.X + part.X*(high.X-low.X), Y: low.Y + part.Y*(high.Y-low.Y)}
		cell := plan.At(at.Vec())
		switch {
		case cell.Floor == nil && cell.Solid, cell.Floor != nil && cell.Floor.At(at) >= high.Z:
			continue
		case plan.Whole:
			return 1
		case cell.Roofed && low.Z > plan.Height-movement.HeadHeight: // it is on top of the roof
			continue
		case cell.Roofed:
			return 0.7 * (1 - m.roofShade(cell.Floor.At(at)))
		}
		return min(1-paint.Between(low.Z-m.from.height, 96, 192), 1-0.6*paint.Between(m.from.height-high.Z, 64, 256))
	}
	return 0
}

// drawFixtures outlines the triggers and the starts. It adds their names to names, unless that is nil.
func (m *mapPainter) drawFixtures(names *paint.Labels) {
	const dimmest = 0.16
	low, high := m.view.Reach()
	for i := range m.fixtures {
		f := &m.fixtures[i]
		if f.kind == timer && m.level.IsCourse() {
			continue // it times nothing here, and would pass for a gate
		}
		inSight := f.low.X < high.X && f.high.X > low.X && f.low.Y < high.Y && f.high.Y > low.Y
		if !inSight && f.arc == nil || !m.detail && (f.kind == spawnPoint || f.kind == teleportExit || f.kind == hazard) {
			continue
		}
		visibility := m.visibility(f.low, f.high)
		color := f.color(&m.c.Theme).Fade(max(visibility, dimmest))
		if f.kind == spawnPoint || f.kind == hazard {
			color = f.color(&m.c.Theme).Fade(visibility)
		}
		if color.A == 0 {
			continue
		}
		if m.detail && visibility > 0 {
			m.drawPadArc(f.arc, color.Fade(0.7))
		}
		m.drawFixture(f, color)
		// The name stands over the top of it, or in it if there is room.
		at, size := m.view.Show(f.low.Lerp(f.high, 0.5)), m.view.Scale*min(f.high.X-f.low.X, f.high.Y-f.low.Y)
		if size < 90 {
			at.Y -= 0.6*size + 12
		}
		if names != nil && m.view.Clip.Inset(44, 10).Holds(at) {
			names.Text(at, paint.Centre, paint.Small, color.Fade(paint.Between(visibility, 0.5, 0.9)*paint.Between(m.view.Scale, 0.12, 0.18)), f.name)
		}
	}
}

func (m *mapPainter) drawFixture(f *fixture, color paint.Color) {
	if f.kind == spawnPoint || f.kind == teleportExit {
		at, radius := m.view.Show(f.low.Lerp(f.high, 0.5)), max(14*m.view.Scale, 4)
		if way := m.view.Facing(f.yaw); m.view.Clip.Inset(radius, radius).Holds(at) {
			m.c.Ring(at, radius, 1.5, color)
			m.c.Arrowhead(at.Step(way, 0.65*radius), way, radius, color)
		}
		return
	}
	corners := [...]movement.Vec{f.low, {X: f.high.X, Y: f.low.Y}, f.high, {X: f.low.X, Y: f.high.Y}}
	var tinted [len(corners)]paint.Corner
	// A trigger may lie under half the map, which must not change colour.
	tint := color.Fade(0.18 * (1 - paint.Between(math.Min(f.high.X-f.low.X, f.high.Y-f.low.Y), 128, 384)))
	for i, corner := range corners {
		tinted[i] = paint.Corner{At: m.view.Show(corner), Color: tint}
		m.line(corner, corners[(i+1)%len(corners)], m.rimWidth(), color)
	}
	m.c.Shade(m.view.Clip, tinted[:]...)
}

// drawPadArc draws a dot for each point of arc, larger the higher it is, and a diamond where the flight ends.
func (m *mapPainter) drawPadArc(arc []movement.Vec, color paint.Color) {
	const closest, reach = 9, 7
	if len(arc) == 0 {
		return
	}
	inSight, last := m.view.Clip.Inset(reach, reach), m.view.Show(arc[0])
	for _, place := range arc {
		if at := m.view.Show(place); at.Sub(last).Len() >= closest {
			if last = at; inSight.Holds(at) {
				m.c.Disc(at, 1.2+1.2*paint.Between(place.Z-arc[0].Z, 0, 384), color)
			}
		}
	}
	if at := m.view.Show(arc[len(arc)-1]); inSight.Holds(at) {
		m.c.Stroke(true, 1.5, color, at.Add(paint.Pt(0, -reach)), at.Add(paint.Pt(reach, 0)), at.Add(paint.Pt(0, reach)), at.Add(paint.Pt(-reach, 0)))
	}
}
