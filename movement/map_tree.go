package movement

// A fork is a [Node] with its plane in it.
type fork struct {
	normal      vec32
	dist        float32
	front, back int32
}

func (f *fork) distanceTo(point vec32) float32 { return point.dot(f.normal) - f.dist }

// A forest holds trees, which may share branches. A child that is not negative is an index in it.
type forest []fork

// plant adds nodes, and returns what to call one of their roots from now on.
func (f *forest) plant(planes []Plane, nodes []Node) (renamed func(child int32) int32) {
	first := int32(len(*f))
	renamed = func(child int32) int32 {
		if child < 0 {
			return child
		}
		return first + child
	}
	for _, node := range nodes {
		plane := &planes[node.Plane]
		*f = append(*f, fork{plane.normal(), plane.Dist, renamed(node.Front), renamed(node.Back)})
	}
	return renamed
}

func (p *Plane) normal() vec32 { return vec32{p.Normal[0], p.Normal[1], p.Normal[2]} }

// descend returns the negative child that holds a point.
func (f forest) descend(child int32, point vec32) int32 {
	for child >= 0 {
		node := &f[child]
		if child = node.back; node.distanceTo(point) >= 0 {
			child = node.front
		}
	}
	return child
}

// firstCrossed returns the first fork that has two points on different sides, or else the negative child that holds both.
func (f forest) firstCrossed(child int32, p, q vec32) int32 {
	for child >= 0 {
		node := &f[child]
		switch a, b := node.distanceTo(p), node.distanceTo(q); {
		case a >= 0 && b >= 0:
			child = node.front
		case a >= 0 || b >= 0:
			return child
		default:
			child = node.back
		}
	}
	return child
}

// prune returns a tree without the planes that miss an area, and the number of its forks.
func (f *forest) prune(root int32, area box) (pruned int32, forks int) {
	return f.pruneAround(root, area.low.Lerp(area.high, 0.5).narrow(), area.high.Sub(area.low).Scale(0.5).narrow())
}

func (f *forest) pruneAround(child int32, centre, half vec32) (pruned int32, forks int) {
	for child >= 0 {
		node := &(*f)[child]
		switch distance, reach := node.distanceTo(centre), node.normal.abs().dot(half); {
		case distance > reach:
			child = node.front
		case distance < -reach:
			child = node.back
		default:
			kept := *node
			front, inFront := f.pruneAround(kept.front, centre, half)
			back, behind := f.pruneAround(kept.back, centre, half)
			if front != kept.front || back != kept.back {
				kept.front, kept.back, child = front, back, int32(len(*f))
				*f = append(*f, kept)
			}
			return child, 1 + inFront + behind
		}
	}
	return child, 0
}
