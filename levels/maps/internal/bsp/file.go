// Package bsp reads the lumps of a compiled map, and checks every index in them.
package bsp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"wishdir/movement"
	"wishdir/movement/slow"
)

// A File is what movement and drawing need of a map.
type File struct {
	Format   string
	Quake3   bool
	Entities []Entity // the first is the world
	Models   []Model  // the first is the world
	Planes   []movement.Plane
	// Nodes are Quake's point trees, with contents for leaves, or Quake III's one tree.
	Nodes    []movement.Node
	BoxNodes []movement.Node
	Leaves   []movement.Leaf
	// Brushes are the file's own, followed by the facets of its curved surfaces. Facets counts those.
	Brushes []movement.Brush
	Facets  int
	// Surfaces has, for each surface in the file, its pieces that face upwards.
	Surfaces [][]Face
}

// A Model is the world's shape, or an entity's.
type Model struct {
	Low, High          movement.Vec
	PointRoot, BoxRoot int32 // in Quake
	Surfaces           [][]Face
	// Brushes, in Quake III, are indices into [File.Brushes]: its own, and then its facets.
	Brushes []int32
	// Planes is the most planes that one sweep through it can meet.
	Planes int
}

// Read parses data, which is a .bsp. Its error is a message for the player, or that of monitor.
func Read(data []byte, monitor slow.Monitor) (*File, error) {
	const header = 8
	if len(data) < header {
		return nil, errors.New("the map is empty or cut short")
	}
	r := &reader{data: data, monitor: monitor, room: mostEntries}
	version := binary.LittleEndian.Uint32(data[4:])
	switch magic := string(data[:4]); {
	case magic == "\x1d\x00\x00\x00":
		r.Format = "BSP 29"
		r.readQuake(false)
	case magic == "BSP2":
		r.Format = magic
		r.readQuake(true)
	case magic == "IBSP" && (version == 46 || version == 47):
		r.Format, r.Quake3 = fmt.Sprint("IBSP ", version), true
		r.readQuake3()
	default:
		return nil, fmt.Errorf("%s cannot be read: use a map of Quake (BSP 29 or BSP2) or Quake III (IBSP 46)", describe(magic, version))
	}
	if r.fault != nil {
		return nil, r.fault
	}
	file := r.File
	return &file, nil
}

var otherFormats = map[string]string{
	"\x1e\x00\x00\x00": "a Half-Life map", "2PSB": "a map in the forerunner of BSP2", "VBSP": "a Source map", "RBSP": "a Jedi Knight map", "FBSP": "a Warsow map",
}

func describe(magic string, version uint32) string {
	switch {
	case magic == "IBSP" && version == 38:
		return "a Quake II map"
	case magic == "IBSP":
		return fmt.Sprint("a map in IBSP ", version)
	case otherFormats[magic] != "":
		return otherFormats[magic]
	}
	return "this file"
}

// LooksLikeMap reports whether head begins a map of any game. It wants a zero byte too, so that no text can pass.
func LooksLikeMap(head []byte) bool {
	if len(head) < 12 || bytes.IndexByte(head[:12], 0) < 0 {
		return false
	}
	magic := string(head[:4])
	return magic == "\x1d\x00\x00\x00" || magic == "BSP2" || magic == "IBSP" || otherFormats[magic] != ""
}
