// Package maptest writes small maps and archives in the real games' formats, for tests.
// It shares no code with the readers.
package maptest

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"wishdir/movement"
)

// A Format is a kind of .bsp.
type Format uint8

// The formats.
const (
	BSP29 Format = iota // Quake
	BSP2                // Quake, with wider fields
	IBSP                // Quake III
)

// A Material is what a box or a patch is made of.
type Material uint8

// The materials.
const (
	Solid Material = iota
	Slick          // in Quake, the same as Solid
	Sky
	Clip // stops only the player's box, and has no faces
	Lava
	Slime
	Water
)

// A Map is open space with things in it. Nothing need enclose it.
type Map struct {
	// World holds more keys of the worldspawn, such as "message" and "gravity".
	World    map[string]string
	Boxes    []Box
	Patches  []Patch // Quake has none, and leaves them out
	Entities []Entity
}

// A Box is a brush whose sides lie along the axes.
type Box struct {
	Low, High movement.Vec
	Material  Material
}

// A Patch is a curved surface. It faces up if each row runs along +x and the rows follow one another along +y.
type Patch struct {
	// Rows are the control points: an odd number of rows, each of the same odd length.
	Rows     [][]movement.Vec
	Material Material
}

// An Entity is a block of the map's text.
type Entity struct {
	Keys map[string]string
	// Model may be nil. Quake's formats store its bounds a unit smaller on every side, as its compilers do.
	Model *Box
}

// Bytes returns the .bsp in format. The same map always gives the same bytes.
func (m Map) Bytes(format Format) []byte {
	if format == IBSP {
		return m.quake3()
	}
	return m.quake(format == BSP2)
}

// models returns the boxes of the world, and then of each entity that has any.
func (m Map) models() [][]Box {
	models := [][]Box{m.Boxes}
	for _, e := range m.Entities {
		if e.Model != nil {
			models = append(models, []Box{*e.Model})
		}
	}
	return models
}

func (m Map) entityText() []byte {
	var text []byte
	block := func(first string, keys map[string]string) {
		text = append(text, "{\n"+first...)
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			text = fmt.Appendf(text, "\"%s\" \"%s\"\n", key, keys[key])
		}
		text = append(text, "}\n"...)
	}
	block("\"classname\" \"worldspawn\"\n", m.World)
	model := 0
	for _, e := range m.Entities {
		if e.Model == nil {
			block("", e.Keys)
			continue
		}
		model++
		block(fmt.Sprintf("\"model\" \"*%d\"\n", model), e.Keys)
	}
	return append(text, 0)
}

// A lump is an array of records.
type lump struct {
	data  []byte
	count int32
}

// add writes a record of size bytes, which begins with fields, and returns its number.
func (l *lump) add(size int, fields ...any) int32 {
	l.data = append(l.data, make([]byte, size)...)
	l.count++
	l.set(l.count-1, size, fields...)
	return l.count - 1
}

func (l *lump) set(record int32, size int, fields ...any) {
	copy(l.data[int(record)*size:][:size], encode(fields...))
}

func encode(fields ...any) (data []byte) {
	for _, field := range fields {
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, field); err != nil {
			panic(err)
		}
	}
	return data
}

func padded(name string, size int) []byte {
	field := make([]byte, size)
	copy(field, name)
	return field
}

// assemble returns a file of magic, the table of lumps, and the lumps.
func assemble(magic []byte, lumps []lump) []byte {
	head, start := magic, len(magic)+8*len(lumps)
	var body []byte
	for _, l := range lumps {
		head = append(head, encode(int32(start+len(body)), int32(len(l.data)))...)
		body = append(body, l.data...)
		body = append(body, make([]byte, -len(body)&3)...)
	}
	return append(head, body...)
}
