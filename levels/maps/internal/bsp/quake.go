package bsp

import (
	"strings"

	"wishdir/levels/maps/internal/patch"
	"wishdir/movement"
)

// A quakeReader reads version 29, or BSP2, which is the same with wider fields.
type quakeReader struct {
	*reader
	wide   bool
	planes lump
}

func (r *reader) readQuake(wide bool) {
	r.table = 4
	q := quakeReader{r, wide, r.lump(1, 20, "planes")}
	q.readEntities()
	q.readPlanes(q.planes)
	leaves, nodes, boxNodes := q.sizedLump(10, 28, 44, "leaves"), q.sizedLump(5, 24, 44, "nodes"), q.sizedLump(9, 8, 12, "clip nodes")
	pointChild := func(child int) int32 {
		if child >= 0 {
			q.has(nodes, child)
			return int32(child)
		}
		return q.contents(q.get(leaves, -1-child).int(0))
	}
	boxChild := func(child int) int32 {
		if child >= 0 {
			q.has(boxNodes, child)
			return int32(child)
		}
		return q.contents(child)
	}
	r.Nodes, r.BoxNodes = q.readNodes(nodes, pointChild), q.readNodes(boxNodes, boxChild)

	faces := q.sizedLump(7, 20, 28, "faces")
	q.readFaces(faces)
	var pointRoots, boxRoots []int32
	for _, rec := range r.each(r.lump(14, 64, "models")) {
		m := Model{PointRoot: pointChild(rec.int(36)), BoxRoot: boxChild(rec.int(40))}
		m.Low, m.High = r.bounds(rec)
		from, to := r.span(faces, rec.int(56), rec.int(60))
		m.Surfaces = r.Surfaces[from:to]
		r.Models, pointRoots, boxRoots = append(r.Models, m), append(pointRoots, m.PointRoot), append(boxRoots, m.BoxRoot)
	}
	if len(r.Models) == 0 {
		r.fail("it has no world")
	}
	weightless := func(int32) int { return 0 }
	points, boxes := r.checkTrees(r.Nodes, pointRoots, weightless), r.checkTrees(r.BoxNodes, boxRoots, weightless)
	for i := range r.Models {
		r.Models[i].Planes = max(points[i], boxes[i])
	}
}

// sizedLump returns the lump at index, whose records are narrow bytes long in version 29 and wide bytes in BSP2.
func (q *quakeReader) sizedLump(index, narrow, wide int, name string) lump {
	if q.wide {
		return q.lump(index, wide, name)
	}
	return q.lump(index, narrow, name)
}

// field returns field n of the run that begins at the offset at in rec. Each is 16 bits in version 29, and 32 in
// BSP2.
func (q *quakeReader) field(rec record, at, n int) int {
	if q.wide {
		return rec.int(at + 4*n)
	}
	return rec.short(at + 2*n)
}

// contents checks value, which says what fills a leaf. An unknown one is water, as the game's currents are.
func (q *quakeReader) contents(value int) int32 {
	if value >= 0 {
		q.fail("a leaf has the contents %d", value)
	}
	if value >= 0 || value < movement.QuakeSky {
		return movement.QuakeWater
	}
	return int32(value)
}

func (q *quakeReader) readNodes(l lump, resolve func(child int) int32) []movement.Node {
	nodes := make([]movement.Node, l.len())
	for i, rec := range q.each(l) {
		child := func(n int) int32 {
			value := q.field(rec, 4, n)
			if !q.wide && value >= l.len() { // large maps use the sign bit for more nodes
				value -= 1 << 16
			}
			return resolve(value)
		}
		q.has(q.planes, rec.int(0))
		nodes[i] = movement.Node{Plane: int32(rec.int(0)), Front: child(0), Back: child(1)}
	}
	return nodes
}

func (q *quakeReader) readFaces(faces lump) {
	vertices, edges, edgeUses := q.lump(3, 12, "vertices"), q.sizedLump(12, 4, 8, "edges"), q.lump(13, 4, "edge uses")
	textures, textureUses := q.lump(2, 1, "textures"), q.lump(6, 40, "texture uses")
	firstAt := 4
	if q.wide {
		firstAt = 8
	}
	q.Surfaces = make([][]Face, faces.len())
	var corners []patch.Vec
	for i, rec := range q.each(faces) {
		from, to := q.span(edgeUses, rec.int(firstAt), q.field(rec, firstAt+4, 0))
		texture := textureName(textures.data, q.get(textureUses, q.field(rec, firstAt+4, 1)).int(32))
		if !q.has(q.planes, q.field(rec, 0, 0)) {
			return
		}
		face := Face{Normal: patch.Vec(q.Planes[q.field(rec, 0, 0)].Normal).Wide(), Liquid: liquidOf(texture)}
		if q.field(rec, 0, 1) != 0 {
			face.Normal = movement.Vec{}.Sub(face.Normal)
		}
		if face.Normal.Z < leastRise || strings.HasPrefix(texture, "sky") {
			continue
		}
		corners = corners[:0]
		q.spend(entriesPerCorner * max(3, to-from))
		for use := from; use < to && q.fault == nil; use++ {
			edge, end := edgeUses.at(use).int(0), 0
			if edge < 0 {
				edge, end = -edge, 1
			}
			corners = append(corners, q.point(q.get(vertices, q.field(q.get(edges, edge), 0, end)), 0))
		}
		q.Surfaces[i] = appendFace(nil, face, corners...)
	}
}

// textureName returns the name of the texture at index, or "" if it is absent: the game plays on without it.
func textureName(textures record, index int) string {
	const size = 16
	if index < 0 || index >= len(textures)/4-1 || index >= textures.int(0) {
		return ""
	}
	if at := textures.int(4 + 4*index); at >= 0 && at <= len(textures)-size {
		return textures.name(at, size)
	}
	return ""
}

func liquidOf(texture string) movement.Liquid {
	switch {
	case strings.HasPrefix(texture, "*lava"):
		return movement.Lava
	case strings.HasPrefix(texture, "*slime"):
		return movement.Slime
	case strings.HasPrefix(texture, "*"):
		return movement.Water
	}
	return movement.NoLiquid
}
