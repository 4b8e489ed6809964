package movement

import (
	"errors"
	"fmt"
	"math"
)

// MaxCoordinate bounds every coordinate of a world. Beyond it, 32-bit floats
// are too coarse for the gap that Quake III keeps between box and surface.
const MaxCoordinate = 1 << 18

// A Solid is a convex outline raised from Bottom to Top.
type Solid struct {
	// Outline lists the corners' x and y, counter-clockwise seen from above.
	Outline [][2]float64
	// Top is the height at the outline's first corner.
	Bottom, Top float64
	// Slope is how much the top rises with each unit of x and of y.
	Slope [2]float64
	// Slick floors have no friction in Quake III. The other games ignore it.
	Slick bool
}

// TopAt returns the height of the top's plane at x, y.
func (s *Solid) TopAt(x, y float64) float64 {
	first := s.Outline[0]
	return s.Top + float64(s.Slope[0]*(x-first[0])) + float64(s.Slope[1]*(y-first[1]))
}

// Bounds returns the lowest and highest corner of the box around s.
func (s *Solid) Bounds() (low, high Vec) {
	inf := math.Inf(1)
	low, high = Vec{inf, inf, s.Bottom}, Vec{-inf, -inf, -inf}
	for _, p := range s.Outline {
		low.X, low.Y = min(low.X, p[0]), min(low.Y, p[1])
		high = Vec{max(high.X, p[0]), max(high.Y, p[1]), max(high.Z, s.TopAt(p[0], p[1]))}
	}
	return low, high
}

// Check says what is wrong with s, if anything is.
func (s *Solid) Check() error {
	if len(s.Outline) < 3 {
		return fmt.Errorf("the outline needs at least 3 corners, and has %d", len(s.Outline))
	}
	low, high := s.Bounds()
	for _, x := range [...]float64{low.X, low.Y, low.Z, high.X, high.Y, high.Z} {
		if !(math.Abs(x) <= MaxCoordinate) {
			return fmt.Errorf("it reaches %g, but coordinates must be within ±%d", x, MaxCoordinate)
		}
	}
	if high.Z <= low.Z {
		return fmt.Errorf("the top (%g) must be above the bottom (%g)", high.Z, low.Z)
	}
	return s.checkOutline()
}

func (s *Solid) checkOutline() error {
	const straight = 1e-6 // radians: a corner in mid-edge may bend either way by this
	var left, right float64
	firstRight := -1
	for i := range s.Outline {
		in, out := s.edge(i+len(s.Outline)-1), s.edge(i)
		if out.Len2D() < 1e-6 {
			return fmt.Errorf("the corner at %v is listed twice in a row", s.Outline[i])
		}
		turn := math.Atan2(in.cross(out).Z, in.Dot(out))
		switch {
		case math.Abs(turn) > math.Pi-straight:
			return fmt.Errorf("the outline doubles back at %v", s.Outline[i])
		case turn < -straight:
			right -= turn
			if firstRight < 0 {
				firstRight = i
			}
		case turn > straight:
			left += turn
		}
	}
	switch {
	case left == 0:
		return errors.New("the outline runs clockwise: list its corners the other way round")
	case right > 0:
		return fmt.Errorf("the outline is concave at %v: split it into convex solids", s.Outline[firstRight])
	case left > 3*math.Pi:
		return errors.New("the outline crosses itself")
	}
	return nil
}

// edge returns the vector from corner i to the next.
func (s *Solid) edge(i int) Vec {
	from, to := s.Outline[i%len(s.Outline)], s.Outline[(i+1)%len(s.Outline)]
	return Vec{to[0] - from[0], to[1] - from[1], 0}
}

// A plane bounds a solid: the inside is where normal·x < dist.
type plane struct {
	normal Vec
	dist   float64
}

// planes returns the half-spaces that make up s. Quake III breaks ties by their
// order: the bounding box, then oblique edges, then a sloping top.
func (s *Solid) planes() []plane {
	low, high := s.Bounds()
	planes := []plane{
		{Vec{-1, 0, 0}, -low.X}, {Vec{1, 0, 0}, high.X},
		{Vec{0, -1, 0}, -low.Y}, {Vec{0, 1, 0}, high.Y},
		{Vec{0, 0, -1}, -low.Z}, {Vec{0, 0, 1}, high.Z},
	}
	through := func(point, outward Vec) {
		normal := outward.over(outward.Len())
		planes = append(planes, plane{normal, normal.Dot(point)})
	}
	for i, p := range s.Outline {
		if e := s.edge(i); e.X != 0 && e.Y != 0 {
			through(Vec{p[0], p[1], 0}, Vec{e.Y, -e.X, 0})
		}
	}
	if s.Slope != [2]float64{} {
		through(Vec{s.Outline[0][0], s.Outline[0][1], s.Top}, Vec{-s.Slope[0], -s.Slope[1], 1})
	}
	return planes
}
