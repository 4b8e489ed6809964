package bsp

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"

	"wishdir/levels/maps/internal/patch"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// The limits. Lists in a map are ranges of other lists and may overlap, so its size alone bounds nothing.
const (
	// mostRecords bounds any one lump of nodes, planes, faces or the like.
	mostRecords = 4_000_000
	// mostEntries bounds all such ranges together, where an entry is an index, or as much memory as
	// a few. A large map has under two million.
	mostEntries = 30_000_000
	// A brush's side and a face's corner each count as this many entries.
	entriesPerSide, entriesPerCorner = 8, 12
	// deepestTree bounds a sweep's recursion. Real trees are under 200 deep.
	deepestTree = 2000
	// heaviestTree bounds the planes that one sweep can meet, with shared branches and brushes counted every time.
	heaviestTree = 100_000_000
)

// A reader that has met a fault reads nothing but zeros and empty lists from then on.
type reader struct {
	File
	data    []byte
	table   int // where the list of lumps begins
	room    int // entries left
	monitor slow.Monitor
	fault   error
}

// checkMonitor makes a stop the reader's fault, which ends every loop. How much is left to read is not known.
func (r *reader) checkMonitor() {
	if r.fault == nil {
		r.fault = r.monitor.Report(0)
	}
}

func (r *reader) fail(format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf("the map is damaged: "+format, args...)
	}
}

func (r *reader) tooIntricate(format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf("the map is too intricate: "+format, args...)
	}
}

// A record is the bytes of one item in a lump.
type record []byte

func (r record) int(at int) int { return int(int32(binary.LittleEndian.Uint32(r[at:]))) }

func (r record) short(at int) int { return int(binary.LittleEndian.Uint16(r[at:])) }

func (r record) float(at int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(r[at:]))
}

// name returns the zero-padded text of size bytes at the offset at, in lower case.
func (r record) name(at, size int) string {
	text, _, _ := bytes.Cut(r[at:at+size], []byte{0})
	return string(bytes.ToLower(text))
}

// A lump is a list of records.
type lump struct {
	name string
	data []byte
	size int
}

func (l lump) len() int { return len(l.data) / l.size }

func (l lump) at(i int) record { return l.data[i*l.size : (i+1)*l.size] }

func (r *reader) lump(index, size int, name string) lump {
	l, at := lump{name: name, size: size}, r.table+8*index
	if r.fault != nil || at+8 > len(r.data) {
		r.fail("it is cut short")
		return l
	}
	offset, length := record(r.data).int(at), record(r.data).int(at+4)
	switch {
	case length == 0:
	case offset < 0 || length < 0 || length > len(r.data)-offset:
		r.fail("it is cut short, or its %s lie outside it", name)
	case length%size != 0:
		r.fail("its %s are not a whole number", name)
	case size > 4 && length/size > mostRecords:
		r.tooIntricate("it has over %d million %s", mostRecords/1_000_000, name)
	default:
		l.data = r.data[offset : offset+length]
	}
	return l
}

// each yields the records of l until there is a fault or a stop.
func (r *reader) each(l lump) func(func(int, record) bool) {
	const between = 512
	return func(yield func(int, record) bool) {
		for i := 0; i < l.len() && r.fault == nil && yield(i, l.at(i)); i++ {
			if i%between == between-1 {
				r.checkMonitor()
			}
		}
	}
}

// has reports whether l has a record at index and the reader has no fault. A bad index is a fault.
func (r *reader) has(l lump, index int) bool {
	if index < 0 || index >= l.len() {
		r.fail("it refers to number %d of its %d %s", index, l.len(), l.name)
	}
	return r.fault == nil
}

// get returns the record of l at index, which comes from the file and is checked.
func (r *reader) get(l lump, index int) record {
	if !r.has(l, index) {
		return make(record, l.size)
	}
	return l.at(index)
}

// span checks a range of count records of l from first, which comes from the file, and charges for it. After a
// fault the range is empty.
func (r *reader) span(l lump, first, count int) (from, to int) {
	if count < 0 || count > 0 && (first < 0 || count > l.len()-first) {
		r.fail("it refers to %d from number %d of its %d %s", count, first, l.len(), l.name)
	}
	if r.spend(count); r.fault != nil || count == 0 {
		return 0, 0
	}
	return first, first + count
}

// spend counts entries against mostEntries.
func (r *reader) spend(entries int) {
	if r.room -= max(entries, 0); r.room < 0 {
		r.tooIntricate("its lists have over %d million entries", mostEntries/1_000_000)
	}
}

func (r *reader) number(rec record, at int, limit float32) float32 {
	x := rec.float(at)
	if !(x >= -limit && x <= limit) {
		r.fail("it has the number %g, where the limit is ±%.0f", x, limit)
		return 0
	}
	return x
}

func (r *reader) point(rec record, at int) patch.Vec {
	const limit = movement.MaxCoordinate
	return patch.Vec{r.number(rec, at, limit), r.number(rec, at+4, limit), r.number(rec, at+8, limit)}
}

// bounds returns the box at the start of rec, which is a model. An empty model is stored inside out, and gets an
// empty box.
func (r *reader) bounds(rec record) (low, high movement.Vec) {
	if rec.float(0) > rec.float(12) {
		return low, high
	}
	return r.point(rec, 0).Wide(), r.point(rec, 12).Wide()
}

func (r *reader) readPlanes(l lump) {
	const longestNormal = 2 // they are units, but for rounding
	r.Planes = make([]movement.Plane, l.len())
	for i, rec := range r.each(l) {
		for axis := range 3 {
			r.Planes[i].Normal[axis] = r.number(rec, 4*axis, longestNormal)
		}
		r.Planes[i].Dist = r.number(rec, 12, 8*movement.MaxCoordinate)
	}
}

// checkTrees refuses nodes that lead back to themselves. Compilers do let trees share branches, so it also refuses
// those that would be vast if they did not. It returns the weight of the tree under each of roots: 1 for each
// node, and leafWeight for each leaf.
func (r *reader) checkTrees(nodes []movement.Node, roots []int32, leafWeight func(child int32) int) (weights []int) {
	const unfinished = -1
	type extent struct{ nodes, depth, weight int32 }
	extents, most := make([]extent, len(nodes)), int32(min(16*len(nodes)+1000, mostRecords))
	var measure func(child, above int32) extent
	measure = func(child, above int32) extent {
		if r.fault != nil {
			return extent{}
		} else if child < 0 {
			return extent{weight: int32(min(leafWeight(child), heaviestTree))}
		}
		e := &extents[child]
		switch {
		case e.nodes == unfinished:
			r.fail("its tree leads back into itself")
		case e.nodes == 0 && above < deepestTree:
			e.nodes = unfinished
			front, back := measure(nodes[child].Front, above+1), measure(nodes[child].Back, above+1)
			*e = extent{1 + front.nodes + back.nodes, 1 + max(front.depth, back.depth), 1 + front.weight + back.weight}
		}
		switch {
		case above >= deepestTree || above+e.depth > deepestTree:
			r.fail("its tree is over %d deep", deepestTree)
		case e.nodes > most || e.weight > heaviestTree:
			r.fail("its tree shares too many branches or brushes")
		}
		return *e
	}
	for _, root := range roots {
		weights = append(weights, int(measure(root, 0).weight))
	}
	return weights
}
