package paint

import "math"

// Between returns how far x is on the way from low to high, held to the range 0 to 1.
func Between(x, low, high float64) float64 {
	switch {
	case x <= low:
		return 0
	case x >= high:
		return 1
	}
	return (x - low) / (high - low)
}

// A Point is a place on the screen, or a step across it, in interface units.
// y grows downwards.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Step returns p + direction × times.
func (p Point) Step(direction Point, times float64) Point {
	return Point{p.X + direction.X*times, p.Y + direction.Y*times}
}

// Len returns the length of p.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns p with a length of 1, or 0 if it has none.
func (p Point) Unit() Point {
	k := 1 / math.Sqrt(p.X*p.X+p.Y*p.Y+1e-18)
	return Point{p.X * k, p.Y * k}
}

// Right returns p turned a quarter clockwise, as seen on the screen.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// A Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Box is shorthand for Rect{x, y, w, h}.
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// BoxRound returns the smallest rectangle that reaches all of points, of which there is at least one.
func BoxRound(points ...Point) Rect {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Clearance returns the gap between r and other, across or down. It is negative if they overlap.
func (r Rect) Clearance(other Rect) float64 {
	return max(other.X-r.Right(), r.X-other.Right(), other.Y-r.Bottom(), r.Y-other.Bottom())
}

// Right returns the x of the right side.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower side.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at the fraction across of r's width, and down of its height.
func (r Rect) At(across, down float64) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// Inset returns r made smaller by dx at each side and dy at the top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Holds reports whether p is inside r.
func (r Rect) Holds(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Centred returns a rectangle of w by h in the middle of r, cut to fit.
func (r Rect) Centred(w, h float64) Rect {
	return r.Inset(max(0, r.W-w)/2, max(0, r.H-h)/2)
}

// CutTop takes a strip of height h, and then gap, off the top of r. It returns the strip.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is [Rect.CutTop] from below.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft is [Rect.CutTop] from the left.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is [Rect.CutTop] from the right.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Column returns column i of n equal columns that are gap apart.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + (w+gap)*float64(i), r.Y, w, r.H}
}

// ClipLine returns the part of the line from a to b that is inside r, as
// fractions of the way. If none is, enter > leave.
func (r Rect) ClipLine(a, b Point) (enter, leave float64) {
	enter, leave = 0, 1
	if from, to := r.sidesPassed(a), r.sidesPassed(b); from|to == 0 {
		return 0, 1
	} else if from&to != 0 {
		return 1, 0
	}
	for side := range 4 {
		switch from, to := r.beyond(side, a), r.beyond(side, b); {
		case from > 0:
			enter = max(enter, from/(from-to))
		case to > 0:
			leave = min(leave, from/(from-to))
		}
	}
	return enter, leave
}

// Misses reports whether all of polygon is beyond one side of r.
func (r Rect) Misses(polygon []Corner) bool {
	var all uint8 = 0xF
	for i := 0; i < len(polygon) && all != 0; i++ {
		all &= r.sidesPassed(polygon[i].At)
	}
	return all != 0
}

// sidesPassed has a bit for each side of r that p is beyond.
func (r Rect) sidesPassed(p Point) (sides uint8) {
	if p.X < r.X {
		sides |= 1
	}
	if p.X > r.X+r.W {
		sides |= 2
	}
	if p.Y < r.Y {
		sides |= 4
	}
	if p.Y > r.Y+r.H {
		sides |= 8
	}
	return sides
}

// beyond returns how far p is outside r on side: 0 is the left, then right, top and bottom.
func (r Rect) beyond(side int, p Point) float64 {
	switch side {
	case 0:
		return r.X - p.X
	case 1:
		return p.X - r.Right()
	case 2:
		return r.Y - p.Y
	}
	return p.Y - r.Bottom()
}

// A Corner is a corner of a polygon that is shaded from corner to corner.
type Corner struct {
	At    Point
	Color Color
}

// clipPolygon appends to dst the part of polygon, which is convex, that is not beyond side.
func (r Rect) clipPolygon(dst, polygon []Corner, side int) []Corner {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		from, to := r.beyond(side, a.At), r.beyond(side, b.At)
		if from <= 0 {
			dst = append(dst, a)
		}
		if from*to < 0 {
			t := from / (from - to)
			dst = append(dst, Corner{a.At.Step(b.At.Sub(a.At), t), a.Color.Mix(b.Color, t)})
		}
	}
	return dst
}
