package patch

import "wishdir/movement"

// near is how close to a plane a point must be to count as on it.
const near = 0.1

type plane struct {
	normal Vec
	dist   float32
	turned bool // it has been reversed since it was made or listed
}

func (p plane) distanceTo(point Vec) float32 { return point.dot(p.normal) - p.dist }

func (p plane) reversed() plane { return plane{Vec{}.sub(p.normal), -p.dist, !p.turned} }

func (p plane) isCloseTo(q plane) bool {
	const normals, dists = 0.0001, 0.02
	return abs(p.normal[0]-q.normal[0]) < normals && abs(p.normal[1]-q.normal[1]) < normals && abs(p.normal[2]-q.normal[2]) < normals && abs(p.dist-q.dist) < dists
}

func (p plane) isAlike(q plane) bool { return p.isCloseTo(q) || p.isCloseTo(q.reversed()) }

// sides reports whether any of the points is clearly in front of the plane, and whether any is behind.
func (p plane) sides(points []Vec) (front, behind bool) {
	for _, point := range points {
		d := p.distanceTo(point)
		front, behind = front || d > near, behind || d < -near
	}
	return front, behind
}

// none is the index of a plane that does not exist.
const none = -1

// A planeList makes a patch's nearly equal planes into one.
type planeList struct {
	planes   []plane
	searched int // planes looked at so far, which is the cost
}

// through returns the index of a plane through a, b and c, or none if they are in line.
func (l *planeList) through(a, b, c Vec) int {
	normal := c.sub(a).cross(b.sub(a)).unit()
	if normal == (Vec{}) {
		return none
	}
	l.searched += len(l.planes)
	for i, p := range l.planes {
		if p.normal.dot(normal) >= 0 && abs(p.distanceTo(a)) <= near && abs(p.distanceTo(b)) <= near && abs(p.distanceTo(c)) <= near {
			return i
		}
	}
	l.planes = append(l.planes, plane{normal: normal, dist: a.dot(normal)})
	return len(l.planes) - 1
}

// listed returns the first listed plane that is nearly wanted, turned to face the same way. If there is none, it
// lists wanted.
func (l *planeList) listed(wanted plane) plane {
	l.searched += len(l.planes)
	for _, p := range l.planes {
		if p.isCloseTo(wanted) {
			return p
		} else if p.isCloseTo(wanted.reversed()) {
			return p.reversed()
		}
	}
	l.planes = append(l.planes, wanted)
	return wanted
}

const widest = 65535

// Outline returns the part of the plane face that is behind all of borders, or nil if there is none.
func Outline(face movement.Plane, borders []movement.Side) []Vec {
	planes := make([]plane, len(borders))
	for i, border := range borders {
		planes[i] = plane{normal: border.Normal, dist: border.Dist}
	}
	return outline(plane{normal: face.Normal, dist: face.Dist}, planes)
}

func outline(face plane, borders []plane) []Vec {
	n, axis := face.normal, Vec{0, 0, 1}
	if abs(n[2]) > abs(n[0]) && abs(n[2]) > abs(n[1]) {
		axis = Vec{1, 0, 0}
	}
	way := axis.add(n.scale(-axis.dot(n))).unit()
	up, right, middle := way.scale(widest), way.cross(n).scale(widest), n.scale(face.dist)
	points := []Vec{middle.sub(right).add(up), middle.add(right).add(up), middle.add(right).sub(up), middle.sub(right).sub(up)}
	for _, border := range borders {
		if points = keepFront(points, border.reversed()); points == nil {
			return nil
		}
	}
	for _, p := range points {
		for _, q := range points {
			if !p.within(q, widest) {
				return nil
			}
		}
	}
	return points
}

// keepFront returns the part of the convex polygon points that is in front of the plane by.
func keepFront(points []Vec, by plane) (kept []Vec) {
	if front, _ := by.sides(points); !front {
		return nil
	}
	for i, p := range points {
		q := points[(i+1)%len(points)]
		dp, dq := by.distanceTo(p), by.distanceTo(q)
		if dp >= -near {
			kept = append(kept, p)
		}
		if dp > near && dq < -near || dp < -near && dq > near {
			crossing := p.add(q.sub(p).scale(dp / (dp - dq)))
			for axis, n := range by.normal {
				if abs(n) == 1 {
					crossing[axis] = n * by.dist
				}
			}
			kept = append(kept, crossing)
		}
	}
	return kept
}
