package patch

import (
	"math"

	"wishdir/movement"
)

// A Vec is Quake III's vector. Every product is rounded to 32 bits before it is added, so
// that no processor can fuse the two.
type Vec [3]float32

func (a Vec) add(b Vec) Vec { return Vec{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }

func (a Vec) sub(b Vec) Vec { return Vec{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

func (a Vec) scale(k float32) Vec {
	return Vec{float32(a[0] * k), float32(a[1] * k), float32(a[2] * k)}
}

func (a Vec) dot(b Vec) float32 { return float32(a[0]*b[0]) + float32(a[1]*b[1]) + float32(a[2]*b[2]) }

func (a Vec) len() float32 { return float32(math.Sqrt(float64(a.dot(a)))) }

func (a Vec) halfway(b Vec) Vec { return a.add(b).scale(0.5) }

func (a Vec) cross(b Vec) Vec {
	return Vec{
		float32(a[1]*b[2]) - float32(a[2]*b[1]),
		float32(a[2]*b[0]) - float32(a[0]*b[2]),
		float32(a[0]*b[1]) - float32(a[1]*b[0]),
	}
}

// unit multiplies by the reciprocal of the length: dividing rounds differently.
func (a Vec) unit() Vec {
	if length := a.len(); length != 0 {
		return a.scale(1 / length)
	}
	return Vec{}
}

// within reports whether no coordinate of a and b differs by more than most.
func (a Vec) within(b Vec, most float32) bool {
	return abs(a[0]-b[0]) <= most && abs(a[1]-b[1]) <= most && abs(a[2]-b[2]) <= most
}

// Wide returns the same point in 64 bits.
func (a Vec) Wide() movement.Vec {
	return movement.Vec{X: float64(a[0]), Y: float64(a[1]), Z: float64(a[2])}
}

func abs(x float32) float32 { return max(x, -x) }
