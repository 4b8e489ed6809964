package levels

import (
	"math"

	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

func (d *draft) readSolids(file *textfile.Table, monitor slow.Monitor) {
	const limit = movement.MaxCoordinate
	file.Require("solid")
	lowest := math.Inf(1)
	tables := file.Tables("solid", mostSolids)
	for i, t := range tables {
		if monitor.Report(float64(i)/float64(2*len(tables))) != nil {
			return
		}
		var s movement.Solid
		shapes := readShapes(t)
		t.Number("top", &s.Top, -limit, limit)
		hasBottom := t.Number("bottom", &s.Bottom, -limit, limit)
		t.Numbers("slope", s.Slope[:], 100)
		t.Bool("slick", &s.Slick)
		if len(d.Solids)+len(shapes) > mostSolids {
			t.Fail("", "a level has at most %d solids, counting each piece of a path or an arc", mostSolids)
			continue
		}
		for _, outline := range shapes {
			piece := s
			piece.Outline = outline
			if len(outline) < 3 {
				t.Fail("outline", "needs at least 3 corners")
				break
			}
			// The pieces of a band share one sloping plane.
			s.Outline = shapes[0]
			piece.Top = s.TopAt(outline[0][0], outline[0][1])
			low := piece.Top
			for _, p := range outline {
				low = min(low, piece.TopAt(p[0], p[1]))
			}
			if !hasBottom {
				piece.Bottom = math.Inf(-1) // settled below, once the lowest floor is known
			}
			if refusesBend(t, outline) {
				break
			}
			if err := withBottom(piece, low).Check(); err != nil {
				t.Fail("", "%v", err)
				break
			}
			d.Solids, lowest = append(d.Solids, piece), min(lowest, low)
		}
	}
	for i, s := range d.Solids {
		d.Solids[i] = *withBottom(s, lowest)
	}
	d.FallZ = lowest - fallDepth
	file.Number("fall_z", &d.FallZ, -limit, limit)
	if len(d.Solids) == 0 && !file.Failed() {
		file.Fail("solid", "a level needs at least one")
	}
	d.world, _ = movement.BuildWorld(d.Solids, monitor.Part(0.5, 1)) // each was checked above
}

// refusesBend reports whether piece is part of a path in t and is not convex, and if so records the fault.
func refusesBend(t *textfile.Table, piece Outline) bool {
	bent := t.Has("path") && (&movement.Solid{Outline: piece, Top: 1}).Check() != nil
	if bent {
		t.Fail("path", "it turns too sharply for its width near %s, or repeats a point: narrow it, or make two solids", formatXY(piece.Centre()))
	}
	return bent
}

// withBottom returns s with a bottom too far below lowestFloor to pass under, unless it has one of its own.
func withBottom(s movement.Solid, lowestFloor float64) *movement.Solid {
	if math.IsInf(s.Bottom, -1) {
		s.Bottom = max(lowestFloor-2*fallDepth, -movement.MaxCoordinate)
	}
	return &s
}
