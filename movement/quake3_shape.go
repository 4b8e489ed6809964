package movement

// A shape is something that Quake III sweeps.
type shape uint8

const (
	standingBox shape = iota
	crouchedBox
	probeBox  // so small that it stands for a point, but finds no crack between facets
	barePoint // a missile or a line of sight, which player clip does not stop
	shapeCount
)

const (
	quake3HalfWidth    = 15
	quake3HalfHeight   = (HeadHeight + FeetDepth) / 2
	crouchedHalfHeight = (CrouchedHeadHeight + FeetDepth) / 2
	probeSize          = 0.25
)

var (
	halfSizes = [shapeCount]vec32{
		standingBox: {quake3HalfWidth, quake3HalfWidth, quake3HalfHeight},
		crouchedBox: {quake3HalfWidth, quake3HalfWidth, crouchedHalfHeight},
		probeBox:    {probeSize, probeSize, probeSize},
	}
	centreHeights = [shapeCount]float32{standingBox: quake3HalfHeight - FeetDepth, crouchedBox: crouchedHalfHeight - FeetDepth}
)

// centre returns the middle of s when it is at origin.
func (s shape) centre(origin vec32) vec32 { return origin.raised(centreHeights[s]) }

func (s *State) shape() shape {
	if s.Crouched {
		return crouchedBox
	}
	return standingBox
}

// quake3EyeHeight is measured from the origin.
func (s *State) quake3EyeHeight() float32 {
	if s.Crouched {
		return 12
	}
	return 26
}

type plane32 struct {
	normal vec32
	dist   float32
}

// grownPlanes are a solid's planes as the centre of each shape meets them, one shape after another.
type grownPlanes []plane32

func newGrownPlanes(sides int) grownPlanes { return make(grownPlanes, int(shapeCount)*sides) }

func (g grownPlanes) of(s shape) []plane32 {
	sides := uint(len(g)) / uint(shapeCount)
	return g[uint(s)*sides:][:sides]
}

// set takes the true plane p of a side.
func (g grownPlanes) set(side int, p plane32) {
	for s := range shapeCount {
		g.of(s)[side] = plane32{p.normal, p.dist + p.normal.abs().dot(halfSizes[s])}
	}
}

// holds reports whether point is in front of none of planes.
func holds(planes []plane32, point vec32) bool {
	for i := range planes {
		if point.dot(planes[i].normal)-planes[i].dist > 0 {
			return false
		}
	}
	return true
}
