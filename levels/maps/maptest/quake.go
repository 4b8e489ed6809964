package maptest

import (
	"slices"

	"wishdir/movement"
)

// quakeMaterials gives each material's texture, and its contents in the point tree.
var quakeMaterials = [...]struct {
	texture  string
	contents int32
}{
	Solid: {"stone", movement.QuakeSolid},
	Slick: {"ice", movement.QuakeSolid},
	Sky:   {"sky1", movement.QuakeSky},
	Clip:  {"clip", movement.QuakeEmpty},
	Lava:  {"*lava1", movement.QuakeLava},
	Slime: {"*slime0", movement.QuakeSlime},
	Water: {"*water0", movement.QuakeWater},
}

type quakeWriter struct {
	wide bool

	planes, vertices, nodes, textureUses, faces, clipNodes, leaves, edges, edgeUses, models lump
}

func (m Map) quake(wide bool) []byte {
	w := &quakeWriter{wide: wide}
	w.leaves.add(w.size(28, 44), int32(movement.QuakeSolid)) // leaf 0 is all that is solid
	w.edges.add(w.size(4, 8))                                // edge 0 has no negative, and is never used
	for _, boxes := range m.models() {
		w.model(blocksOf(boxes))
	}
	const textureSize = 40
	textures := encode(int32(len(quakeMaterials)))
	var names []byte
	for i, material := range quakeMaterials {
		textures = append(textures, encode(int32(4+4*len(quakeMaterials)+textureSize*i))...)
		names = append(names, padded(material.texture, textureSize)...)
		w.textureUses.add(40, [8]float32{}, int32(i))
	}
	magic := encode(int32(29))
	if wide {
		magic = []byte("BSP2")
	}
	return assemble(magic, []lump{
		0: {data: m.entityText()}, 1: w.planes, 2: {data: append(textures, names...)}, 3: w.vertices, 5: w.nodes, 6: w.textureUses,
		7: w.faces, 9: w.clipNodes, 10: w.leaves, 12: w.edges, 13: w.edgeUses, 14: w.models,
	})
}

func (w *quakeWriter) size(narrow, wide int) int {
	if w.wide {
		return wide
	}
	return narrow
}

// index returns i as a field of 16 bits, or of 32 in BSP2.
func (w *quakeWriter) index(i int32) any {
	if w.wide {
		return i
	}
	return uint16(i)
}

func (w *quakeWriter) plane(axis int, at float32) int32 {
	return w.planes.add(20, unit(axis, 1), at, int32(axis))
}

func (w *quakeWriter) model(blocks []block) {
	var shapes, grown []block
	for _, b := range blocks {
		if b.material != Clip {
			shapes = append(shapes, b)
		}
		if b.material <= Clip {
			grown = append(grown, b.grown(point{16, 16, 32}, point{16, 16, 24}))
		}
	}
	// Where shapes overlap, the first material wins.
	slices.SortStableFunc(shapes, func(a, b block) int { return int(a.material) - int(b.material) })
	pointRoot := w.tree(&w.nodes, w.size(24, 44), everywhere, shapes, w.leaf)
	boxRoot := w.tree(&w.clipNodes, w.size(8, 12), everywhere, grown, func(filling []block) int32 {
		if len(filling) > 0 {
			return movement.QuakeSolid
		}
		return movement.QuakeEmpty
	})
	firstFace := w.faces.count
	for _, top := range tops(blocks) {
		w.face(top)
	}
	bounds := boundsOf(blocks).grown(point{-1, -1, -1}, point{-1, -1, -1})
	w.models.add(64, bounds.low, bounds.high, point{}, [4]int32{pointRoot, boxRoot, boxRoot}, int32(0), firstFace, w.faces.count-firstFace)
}

// tree writes to nodes the records of size bytes that divide cell by blocks, and returns their root. leaf returns
// the child for a cell that the given blocks fill.
func (w *quakeWriter) tree(nodes *lump, size int, cell block, blocks []block, leaf func([]block) int32) int32 {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return !b.overlaps(cell) })
	axis, at, found := divide(cell, blocks)
	if !found {
		return leaf(blocks)
	}
	node := nodes.add(size)
	front, back := cell.cut(axis, at)
	nodes.set(node, size, w.plane(axis, at), w.index(w.tree(nodes, size, front, blocks, leaf)), w.index(w.tree(nodes, size, back, blocks, leaf)))
	return node
}

func (w *quakeWriter) leaf(filling []block) int32 {
	contents := int32(movement.QuakeEmpty)
	if len(filling) > 0 {
		contents = quakeMaterials[filling[0].material].contents
	}
	if contents == movement.QuakeSolid {
		return -1
	}
	return -1 - w.leaves.add(w.size(28, 44), contents)
}

func (w *quakeWriter) face(top block) {
	firstVertex, firstUse := w.vertices.count, w.edgeUses.count
	for i, corner := range top.corners() {
		from, to := w.vertices.add(12, corner), firstVertex+int32(i+1)%4
		if i%2 == 0 {
			w.edgeUses.add(4, w.edges.add(w.size(4, 8), w.index(from), w.index(to)))
		} else { // real maps use half of their edges backwards
			w.edgeUses.add(4, -w.edges.add(w.size(4, 8), w.index(to), w.index(from)))
		}
	}
	w.faces.add(w.size(20, 28), w.index(w.plane(2, top.high[2])), w.index(0), firstUse, w.index(4), w.index(int32(top.material)))
}
