package maptest

import "slices"

var quake3Materials = [...]struct {
	name            string
	flags, contents int32
}{
	Solid: {"textures/test/stone", 0, 0x1},
	Slick: {"textures/test/ice", 0x2, 0x1},
	Sky:   {"textures/test/sky", 0x4, 0x1},
	Clip:  {"textures/common/clip", 0x80, 0x10000},
	Lava:  {"textures/test/lava", 0, 0x8},
	Slime: {"textures/test/slime", 0, 0x10},
	Water: {"textures/test/water", 0, 0x20},
}

type quake3Writer struct {
	materials, planes, nodes, leaves, leafSurfaces, leafBrushes, models, brushes, sides, vertices, indices, surfaces lump

	// These are the bounds of each brush and surface, by its number.
	brushBounds, surfaceBounds []block
}

func (m Map) quake3() []byte {
	w := &quake3Writer{}
	for _, material := range quake3Materials {
		w.materials.add(72, padded(material.name, 64), material.flags, material.contents)
	}
	for i, boxes := range m.models() {
		if i > 0 {
			w.model(blocksOf(boxes), nil)
			continue
		}
		w.model(blocksOf(boxes), m.Patches)
		w.tree(everywhere)
	}
	return assemble(encode([]byte("IBSP"), int32(46)), []lump{
		{data: m.entityText()}, w.materials, w.planes, w.nodes, w.leaves, w.leafSurfaces, w.leafBrushes, w.models,
		w.brushes, w.sides, w.vertices, w.indices, 13: w.surfaces, 16: {},
	})
}

func (w *quake3Writer) model(blocks []block, patches []Patch) {
	firstSurface, firstBrush := w.surfaces.count, w.brushes.count
	for _, b := range blocks {
		w.brush(b)
	}
	for _, top := range tops(blocks) {
		w.flat(top)
	}
	for _, p := range patches {
		w.patch(p)
	}
	bounds := boundsOf(slices.Concat(blocks, w.surfaceBounds[firstSurface:]))
	w.models.add(40, bounds.low, bounds.high, firstSurface, w.surfaces.count-firstSurface, firstBrush, w.brushes.count-firstBrush)
}

func (w *quake3Writer) brush(b block) {
	w.brushes.add(12, w.sides.count, int32(6), int32(b.material))
	for axis := range 3 {
		w.sides.add(8, w.planes.add(16, unit(axis, -1), -b.low[axis]), int32(b.material))
		w.sides.add(8, w.planes.add(16, unit(axis, 1), b.high[axis]), int32(b.material))
	}
	w.brushBounds = append(w.brushBounds, b)
}

func (w *quake3Writer) vertex(at point) { w.vertices.add(44, at, [4]float32{}, unit(2, 1)) }

func (w *quake3Writer) flat(top block) {
	w.surfaces.add(104, int32(top.material), int32(-1), int32(1), w.vertices.count, int32(4), w.indices.count, int32(6))
	for _, corner := range top.corners() {
		w.vertex(corner)
	}
	for _, index := range []int32{0, 1, 2, 0, 2, 3} {
		w.indices.add(4, index)
	}
	w.surfaceBounds = append(w.surfaceBounds, top)
}

func (w *quake3Writer) patch(p Patch) {
	width, height := int32(len(p.Rows[0])), int32(len(p.Rows))
	w.surfaces.add(104, int32(p.Material), int32(-1), int32(2), w.vertices.count, width*height, [19]int32{}, width, height)
	var points []block
	for _, control := range slices.Concat(p.Rows...) {
		at := pointOf(control)
		w.vertex(at)
		points = append(points, block{low: at, high: at})
	}
	w.surfaceBounds = append(w.surfaceBounds, boundsOf(points))
}

// tree writes the nodes that divide a cell by the brushes so far, and returns their root.
func (w *quake3Writer) tree(cell block) int32 {
	axis, at, found := divide(cell, w.brushBounds)
	if !found && w.nodes.count > 0 { // the root must be a node
		return -1 - w.leaf(cell)
	}
	node := w.nodes.add(36)
	front, back := cell.cut(axis, at)
	w.nodes.set(node, 36, w.planes.add(16, unit(axis, 1), at), w.tree(front), w.tree(back))
	return node
}

func (w *quake3Writer) leaf(cell block) int32 {
	cluster, firstSurface, firstBrush := int32(0), w.leafSurfaces.count, w.leafBrushes.count
	for i, b := range w.brushBounds {
		if b.overlaps(cell) {
			w.leafBrushes.add(4, int32(i))
			if b.opaque() {
				cluster = -1
			}
		}
	}
	for i, s := range w.surfaceBounds {
		if s.grown(point{1, 1, 1}, point{1, 1, 1}).overlaps(cell) {
			w.leafSurfaces.add(4, int32(i))
		}
	}
	return w.leaves.add(48, cluster, [7]int32{}, firstSurface, w.leafSurfaces.count-firstSurface, firstBrush, w.leafBrushes.count-firstBrush)
}
