package marking

import (
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement"
)

// isSolid reports whether a point is inside what is drawn as wall.
func isSolid(stage *maps.Stage, at movement.Vec) bool {
	quake, quake3 := stage.Trees()
	if quake != nil {
		return slices.ContainsFunc(quake.Models, func(model movement.QuakeModel) bool {
			contents := descend(quake.Planes, quake.PointNodes, model.PointRoot, at.Sub(model.Offset))
			return contents == movement.QuakeSolid || contents == movement.QuakeSky
		})
	}
	leaf := &quake3.Leaves[-1-descend(quake3.Planes, quake3.Nodes, 0, at)]
	return leaf.Outside || isInBrush(quake3, leaf.Brushes, at) ||
		slices.ContainsFunc(quake3.Models, func(model movement.Quake3Model) bool { return isInBrush(quake3, model.Brushes, at.Sub(model.Offset)) })
}

// descend returns the negative child in which a point ends.
func descend(planes []movement.Plane, nodes []movement.Node, index int32, at movement.Vec) int32 {
	for index >= 0 {
		if node := nodes[index]; isBefore(planes[node.Plane], at) {
			index = node.Front
		} else {
			index = node.Back
		}
	}
	return index
}

func isInBrush(m *movement.Quake3Map, brushes []int32, at movement.Vec) bool {
	return slices.ContainsFunc(brushes, func(index int32) bool {
		brush := &m.Brushes[index]
		return brush.Blocks && !brush.Facet && !slices.ContainsFunc(brush.Sides, func(side movement.Side) bool { return isBefore(side.Plane, at) })
	})
}

func isBefore(plane movement.Plane, at movement.Vec) bool {
	return float64(plane.Normal[0])*at.X+float64(plane.Normal[1])*at.Y+float64(plane.Normal[2])*at.Z >= float64(plane.Dist)
}
