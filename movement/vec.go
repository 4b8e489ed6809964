package movement

import "math"

// Go may fuse a*b + c into one instruction with a different rounding, even
// across statements. Only an explicit conversion of the product forbids it, so
// every product that feeds a sum in a tick is written float64(a*b) or
// float32(a*b), mostly in this file.

// A Vec is a position in units or a velocity in units a second.
type Vec struct{ X, Y, Z float64 }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a − b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns a × k.
func (a Vec) Scale(k float64) Vec { return Vec{float64(a.X * k), float64(a.Y * k), float64(a.Z * k)} }

// Dot returns the dot product of a and b.
func (a Vec) Dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

// Len returns the length of a.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Flat returns a without its vertical part.
func (a Vec) Flat() Vec { return Vec{a.X, a.Y, 0} }

// Len2D returns the length as seen from above.
func (a Vec) Len2D() float64 { return math.Sqrt(float64(a.X*a.X) + float64(a.Y*a.Y)) }

// Speed returns the horizontal speed of a velocity, which is the speed that players go by.
func (a Vec) Speed() float64 { return a.Len2D() }

// Yaw returns the direction of a seen from above, or 0 if it has none.
func (a Vec) Yaw() float64 { return math.Atan2(a.Y, a.X) / radiansPerDegree }

// Lerp returns the point a fraction t of the way from a to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.Add(b.Sub(a).Scale(t)) }

func (a Vec) cross(b Vec) Vec {
	return Vec{
		float64(a.Y*b.Z) - float64(a.Z*b.Y),
		float64(a.Z*b.X) - float64(a.X*b.Z),
		float64(a.X*b.Y) - float64(a.Y*b.X),
	}
}

func (a Vec) over(k float64) Vec { return Vec{a.X / k, a.Y / k, a.Z / k} }

func (a Vec) abs() Vec { return Vec{math.Abs(a.X), math.Abs(a.Y), math.Abs(a.Z)} }

func (a Vec) raised(dz float64) Vec { return Vec{a.X, a.Y, a.Z + dz} }

func (a Vec) narrow() vec32 { return vec32{float32(a.X), float32(a.Y), float32(a.Z)} }

// vec32 is Quake III's vector, in which every operation rounds to 32 bits.
type vec32 struct{ x, y, z float32 }

func (a vec32) add(b vec32) vec32 { return vec32{a.x + b.x, a.y + b.y, a.z + b.z} }

func (a vec32) sub(b vec32) vec32 { return vec32{a.x - b.x, a.y - b.y, a.z - b.z} }

func (a vec32) scale(k float32) vec32 {
	return vec32{float32(a.x * k), float32(a.y * k), float32(a.z * k)}
}

func (a vec32) dot(b vec32) float32 { return float32(a.x*b.x) + float32(a.y*b.y) + float32(a.z*b.z) }

func (a vec32) len() float32 { return sqrt32(a.dot(a)) }

func (a vec32) abs() vec32 { return vec32{abs32(a.x), abs32(a.y), abs32(a.z)} }

func (a vec32) bits() [3]uint32 {
	return [3]uint32{math.Float32bits(a.x), math.Float32bits(a.y), math.Float32bits(a.z)}
}

func (a vec32) array() [3]float32 { return [3]float32{a.x, a.y, a.z} }

func vec32Of(a [3]float32) vec32 { return vec32{a[0], a[1], a[2]} }

func (a vec32) flat() vec32 { return vec32{a.x, a.y, 0} }

func (a vec32) raised(dz float32) vec32 { return vec32{a.x, a.y, a.z + dz} }

func (a vec32) widen() Vec { return Vec{float64(a.x), float64(a.y), float64(a.z)} }

func (a vec32) cross(b vec32) vec32 {
	return vec32{
		float32(a.y*b.z) - float32(a.z*b.y),
		float32(a.z*b.x) - float32(a.x*b.z),
		float32(a.x*b.y) - float32(a.y*b.x),
	}
}

// unit multiplies by the reciprocal of the length: dividing rounds differently.
func (a vec32) unit() vec32 {
	length := a.len()
	if length == 0 {
		return vec32{}
	}
	return a.scale(1 / length)
}

func abs32(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func sqrt32(x float32) float32 { return float32(math.Sqrt(float64(x))) }
