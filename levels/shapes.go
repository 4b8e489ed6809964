package levels

import (
	"math"

	"wishdir/levels/textfile"
	"wishdir/movement"
)

const (
	mostCorners = 64
	arcStep     = 11.25 // degrees between the corners of a disc or an arc
)

// readShapes reads whichever of the keys for a shape t has. A box, an outline and a disc are one outline each; a
// path and an arc are bands of many.
func readShapes(t *textfile.Table) []Outline {
	const limit = movement.MaxCoordinate
	var (
		box    [4]float64
		disc   [3]float64
		arc    [5]float64
		points [][2]float64
		width  = 256.0
		shapes []Outline
		kinds  int
	)
	for _, key := range [...]string{"box", "outline", "disc", "path", "arc"} {
		if t.Has(key) {
			kinds++
		}
	}
	t.Number("width", &width, 1, 65536)
	switch {
	case kinds != 1:
		t.Fail("", "it needs exactly one of box, outline, disc, path and arc")
	case t.Numbers("box", box[:], limit):
		x0, y0, x1, y1 := min(box[0], box[2]), min(box[1], box[3]), max(box[0], box[2]), max(box[1], box[3])
		if x0 == x1 || y0 == y1 {
			t.Fail("box", "has no area: give two opposite corners, as [x, y, x, y]")
			return nil
		}
		shapes = []Outline{{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}}
	case t.Points("outline", &points, limit):
		if n := len(points); n > 3 && points[0] == points[n-1] {
			points = points[:n-1] // closed by hand
		}
		if len(points) > mostCorners {
			t.Fail("outline", "has %d corners, and the limit is %d", len(points), mostCorners)
			return nil
		}
		shapes = []Outline{counterClockwise(points)}
	case t.Numbers("disc", disc[:], limit):
		if disc[2] < 8 {
			t.Fail("disc", "is [x, y, radius], with a radius of at least 8")
			return nil
		}
		shapes = []Outline{discOutline(movement.Vec{X: disc[0], Y: disc[1]}, disc[2])}
	case t.Points("path", &points, limit):
		if len(points) < 2 || len(points) > mostCorners {
			t.Fail("path", "needs from 2 to %d points", mostCorners)
			return nil
		}
		shapes = pathBand(points, width)
	case t.Numbers("arc", arc[:], limit):
		if span := math.Abs(arc[4] - arc[3]); span < 1 || span > 360 || arc[2] < width/2+8 {
			t.Fail("arc", "is [x, y, radius, from, to], over 1 to 360 degrees, with a radius at least 8 more than half the width")
			return nil
		}
		shapes = arcBand(movement.Vec{X: arc[0], Y: arc[1]}, arc[2], arc[3], arc[4], width)
	}
	return shapes
}

// corner rounds the computed point p, which keeps a level the same on every machine and lets neighbouring pieces
// share their corners exactly.
func corner(p movement.Vec) [2]float64 {
	return [2]float64{math.Round(p.X*16) / 16, math.Round(p.Y*16) / 16}
}

// spokes point from the middle of a disc to its corners.
var spokes = func() (all [360 / arcStep]movement.Vec) {
	for i := range all {
		all[i] = movement.Direction(float64(i) * arcStep)
	}
	return all
}()

func discOutline(centre movement.Vec, radius float64) Outline {
	step := 1
	if radius < 100 {
		step = 2
	}
	o := make(Outline, len(spokes)/step)
	for i := range o {
		o[i] = corner(centre.Add(spokes[i*step].Scale(radius)))
	}
	return o
}

// band returns a piece between each cross-section and the next. Cross-section i reaches halves[i] to either side
// of middles[i].
func band(middles, halves []movement.Vec) []Outline {
	var pieces []Outline
	for i := 1; i < len(middles); i++ {
		a, b := middles[i-1], middles[i]
		pieces = append(pieces, counterClockwise([][2]float64{
			corner(a.Sub(halves[i-1])), corner(b.Sub(halves[i])), corner(b.Add(halves[i])), corner(a.Add(halves[i-1])),
		}))
	}
	return pieces
}

func arcBand(centre movement.Vec, radius, from, to, width float64) []Outline {
	steps := math.Ceil(math.Abs(to-from) / arcStep)
	var middles, halves []movement.Vec
	for i := 0.0; i <= steps; i++ {
		out := movement.Direction(from + (to-from)*i/steps)
		middles, halves = append(middles, centre.Add(out.Scale(radius))), append(halves, out.Scale(width/2))
	}
	return band(middles, halves)
}

// pathBand returns a band along points, with mitred corners so that it keeps its width.
func pathBand(points Outline, width float64) []Outline {
	leftOf := func(i int) movement.Vec {
		i = min(max(i, 0), len(points)-2)
		along := points.Corner(i + 1).Sub(points.Corner(i))
		return movement.Vec{X: -along.Y, Y: along.X}.Scale(1 / max(along.Len(), 1e-9))
	}
	var middles, halves []movement.Vec
	for i := range points {
		before, after := leftOf(i-1), leftOf(i)
		middles = append(middles, points.Corner(i))
		halves = append(halves, before.Add(after).Scale(width/2/max(1+before.Dot(after), 0.1)))
	}
	return band(middles, halves)
}
