package bsp

import (
	"slices"

	"wishdir/levels/maps/internal/patch"
	"wishdir/movement"
)

// A Face is a flat, convex piece of ground or of a liquid's surface.
type Face struct {
	Corners   []movement.Vec // counter-clockwise, seen from above
	Normal    movement.Vec
	Liquid    movement.Liquid
	Slick     bool
	Invisible bool
}

// leastRise is the least Z of the normal of a face that is kept.
const leastRise = 0.05

// appendFace appends face to faces with corners, which may run either way round, unless it has no area.
func appendFace(faces []Face, face Face, corners ...patch.Vec) []Face {
	var area float64
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		area += float64(p[0])*float64(q[1]) - float64(q[0])*float64(p[1])
		face.Corners = append(face.Corners, p.Wide())
	}
	if area == 0 {
		return faces
	} else if area < 0 {
		slices.Reverse(face.Corners)
	}
	return append(faces, face)
}

// appendTriangle appends face to faces with the corners a, b and c, which run clockwise seen from the front, if it
// faces upwards.
func appendTriangle(faces []Face, face Face, a, b, c patch.Vec) []Face {
	p, q := c.Wide().Sub(a.Wide()), b.Wide().Sub(a.Wide())
	normal := movement.Vec{
		X: float64(p.Y*q.Z) - float64(p.Z*q.Y),
		Y: float64(p.Z*q.X) - float64(p.X*q.Z),
		Z: float64(p.X*q.Y) - float64(p.Y*q.X),
	}
	if face.Normal = normal.Scale(1 / normal.Len()); !(face.Normal.Z >= leastRise) {
		return faces
	}
	return appendFace(faces, face, a, b, c)
}

// Tops returns the sides of brush that a player could stand on, as invisible faces.
func Tops(brush *movement.Brush) (faces []Face) {
	const floor, mostSides = 0.7, 64
	for i, side := range brush.Sides {
		if side.Normal[2] >= floor && len(brush.Sides) <= mostSides {
			corners := patch.Outline(side.Plane, slices.Delete(slices.Clone(brush.Sides), i, i+1))
			faces = appendFace(faces, Face{Normal: patch.Vec(side.Normal).Wide(), Slick: side.Slick, Invisible: true}, corners...)
		}
	}
	return faces
}
