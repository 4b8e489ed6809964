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
	kind fixtureKind
	bounds
	part movement.PartID // or 0
	yaw  float64         // at a start or an exit
	// name tells a teleporter, and its exit, from the others.
	name string
	// arc is the way that a pad sends a player who drops onto its middle.
	arc []movement.Vec
	// arcChanges says that a mover may be in its way.
	arcChanges bool
}

type fixtureKind uint8

const (
	teleporter fixtureKind = iota
	teleportExit
	jumpPad
	hazard
	harm
	timer
	spawnPoint
)

// mostFixtures is far more than real maps have. It bounds the survey, and a frame.
const mostFixtures = 1024

func findFixtures(level *levels.Level, movers []mover, work *workMeter) (fixtures []fixture) {
	stage := level.Stage
	standing := func(kind fixtureKind, origin movement.Vec, yaw float64, name string) {
		half := movement.Vec{X: 16, Y: 16, Z: movement.FeetDepth}
		fixtures = append(fixtures, fixture{kind: kind, bounds: bounds{origin.Sub(half), origin.Add(half)}, yaw: yaw, name: name})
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
		f := fixture{kind: timer, bounds: bounds{trigger.Low, trigger.High}, part: trigger.Part}
		switch effect.Kind {
		case movement.Teleport:
			if !slices.Contains(exits, effect.To) {
				exits = append(exits, effect.To)
				standing(teleportExit, effect.To, effect.Yaw, "from "+letterOf(len(exits)-1))
			}
			f.kind, f.name = teleporter, "teleporter "+letterOf(slices.Index(exits, effect.To))
		case movement.Push, movement.Pad:
			f.kind, f.name, f.arc = jumpPad, "pad", appendArc(nil, level, f.bounds, &unbegun.Works)
			f.arcChanges = meetsAny(f.arc, movers, work)
		case movement.Boost: // what it gives depends on the player's velocity, so it has no arc
			f.kind, f.name = jumpPad, "boost"
		case movement.Harm:
			f.kind, f.name = harm, "hurts"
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

func (f *fixture) color(theme *paint.Theme) paint.Color {
	return [...]paint.Color{
		teleporter: theme.Ghost, teleportExit: theme.Ghost, jumpPad: theme.Cap, hazard: theme.Loss, harm: theme.Loss,
		timer: theme.Gain, spawnPoint: theme.Text.Fade(0.45),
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
	nearestPad := m.nearestChangingPad()
	for i := range m.fixtures {
		f := &m.fixtures[i]
		if f.kind == timer && m.level.IsCourse() {
			continue // it times nothing here, and would pass for a gate
		}
		hurts := f.kind == hazard || f.kind == harm
		if !f.meets(&m.sight) && f.arc == nil || !m.detail && (f.kind == spawnPoint || f.kind == teleportExit || hurts) {
			continue
		} else if !m.moment.world.IsLiveIn(m.moment.now, f.part) {
			continue
		}
		visibility := m.visibility(f.low, f.high)
		color := f.color(&m.c.Theme).Fade(max(visibility, dimmest))
		if f.kind == spawnPoint || hurts {
			color = f.color(&m.c.Theme).Fade(visibility)
		}
		if color.A == 0 {
			continue
		}
		if m.detail && visibility > 0 {
			m.drawPadArc(m.arcOf(f, nearestPad), color.Fade(0.7))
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
		if next := corners[(i+1)%len(corners)]; f.kind == harm {
			m.dash(corner, next, 16, m.rimWidth(), color)
		} else {
			m.line(corner, next, m.rimWidth(), color)
		}
	}
	m.c.Shade(m.view.Clip, tinted[:]...)
}
