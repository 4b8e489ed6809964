package terrain

import (
	"math"

	"wishdir/levels/maps"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
	"wishdir/ui/internal/terrain/internal/floorplan"
)

// findLabelPlaces returns the middle of the largest level face at each height in each block of stage.
func findLabelPlaces(stage *maps.Stage) (places []movement.Vec) {
	const narrowest = 40
	type found struct {
		index int
		area  float64
	}
	largest := map[[3]int]found{}
	for i := range stage.Faces {
		f := &stage.Faces[i]
		size := f.High.Sub(f.Low)
		if size.Z > 0.5 || min(size.X, size.Y) < narrowest || f.Liquid != movement.NoLiquid {
			continue
		}
		middle := f.Middle()
		block := [3]int{int(math.Floor(middle.X / blockUnits)), int(math.Floor(middle.Y / blockUnits)), int(math.Round(middle.Z))}
		if rival, known := largest[block]; !known {
			largest[block], places = found{len(places), size.X * size.Y}, append(places, middle)
		} else if size.X*size.Y > rival.area {
			largest[block], places[rival.index] = found{rival.index, size.X * size.Y}, middle
		}
	}
	return places
}

// showsDryFloor returns 1 if plan shows a floor at place that is under no roof and no liquid, or else 0.
func showsDryFloor(plan *floorplan.Plan, place movement.Vec) float64 {
	if cell := plan.At(place); cell.Floor != nil && cell.Top == nil && !cell.Roofed && math.Abs(cell.Floor.At(floorplan.Point{X: place.X, Y: place.Y})-place.Z) < 1 {
		return 1
	}
	return 0
}

// labelHeights writes on the floors near the player of v how far they are above or below where
// the player last stood. It leaves out those that can be walked onto, and those far down.
func (m *mapPainter) labelHeights(v *Viewpoint) {
	const near, far, deepest, most = 450, 600, 200, 24
	color, count := m.c.Theme.Text.Fade(0.8*paint.Between(m.view.Scale, 0.3, 0.4)), 0
	for _, place := range m.labelPlaces {
		rise := place.Z - m.from.ground
		if color.A == 0 || count == most {
			return
		} else if math.Abs(rise) <= movement.StepHeight+1 || rise < -deepest || place.Z > m.plan.Height+floorplan.Headroom-32 {
			continue
		}
		away, at := place.Sub(v.Pose.Origin).Len2D(), m.view.Show(place)
		if away > far || !m.view.Clip.Inset(20, 8).Holds(at) || m.isCovered(place, m.plan.Height) {
			continue
		}
		if shown := m.blend(func(plan *floorplan.Plan) float64 { return showsDryFloor(plan, place) }); shown > 0 {
			opacity := shown * (1 - paint.Between(away, near, far)) * v.LabelOpacity(at.Add(paint.Pt(-14, 0)), 28)
			v.Labels.Figure(at, paint.Centre, paint.Small, color.Fade(opacity), "%+.0f", rise)
			count++
		}
	}
}
