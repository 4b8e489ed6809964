package movement

// A treeNode is a [Node] with its plane in it.
type treeNode struct {
	normal      vec32
	dist        float32
	front, back int32
}

func (n *treeNode) distanceTo(point vec32) float32 { return point.dot(n.normal) - n.dist }

// A nodeList holds trees, which may share branches. A child that is not negative is an index in it.
type nodeList []treeNode

// add appends nodes, which refer to planes. It returns a function that turns an index into nodes into one in the
// list.
func (l *nodeList) add(planes []Plane, nodes []Node) (renamed func(child int32) int32) {
	first := int32(len(*l))
	renamed = func(child int32) int32 {
		if child < 0 {
			return child
		}
		return first + child
	}
	for _, node := range nodes {
		plane := &planes[node.Plane]
		*l = append(*l, treeNode{plane.normal(), plane.Dist, renamed(node.Front), renamed(node.Back)})
	}
	return renamed
}

func (p *Plane) normal() vec32 { return vec32{p.Normal[0], p.Normal[1], p.Normal[2]} }

// descend returns the negative child, under child, that holds point.
func (l nodeList) descend(child int32, point vec32) int32 {
	for child >= 0 {
		node := &l[child]
		if child = node.back; node.distanceTo(point) >= 0 {
			child = node.front
		}
	}
	return child
}

// firstCrossed returns the first node under child that has p and q on different sides, or else the negative child
// that holds both.
func (l nodeList) firstCrossed(child int32, p, q vec32) int32 {
	for child >= 0 {
		node := &l[child]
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

// prune returns the tree under root without the planes that miss area, and the number of its nodes.
func (l *nodeList) prune(root int32, area box) (pruned int32, count int) {
	return l.pruneAround(root, area.low.Lerp(area.high, 0.5).narrow(), area.high.Sub(area.low).Scale(0.5).narrow())
}

func (l *nodeList) pruneAround(child int32, centre, half vec32) (pruned int32, count int) {
	for child >= 0 {
		node := &(*l)[child]
		switch distance, reach := node.distanceTo(centre), node.normal.abs().dot(half); {
		case distance > reach:
			child = node.front
		case distance < -reach:
			child = node.back
		default:
			kept := *node
			front, inFront := l.pruneAround(kept.front, centre, half)
			back, behind := l.pruneAround(kept.back, centre, half)
			if front != kept.front || back != kept.back {
				kept.front, kept.back, child = front, back, int32(len(*l))
				*l = append(*l, kept)
			}
			return child, 1 + inFront + behind
		}
	}
	return child, 0
}
