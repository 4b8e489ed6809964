package maps

import (
	"errors"
	"fmt"
	"hash/crc64"
	"slices"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/levels/textfile"
	"wishdir/movement"
	"wishdir/movement/slow"
)

// HashOf returns the [Map.Hash] of data, which is a .bsp: the CRC-64 that xz uses.
func HashOf(data []byte) uint64 { return crc64.Checksum(data, crc64.MakeTable(crc64.ECMA)) }

// Parse reads data, which is the .bsp called name. Errors do not name the file.
func Parse(name string, data []byte, monitor slow.Monitor) (*Map, error) {
	const reading = 0.5 // of the work
	if len(data) > MaxMapBytes {
		return nil, errMapTooBig
	}
	file, err := bsp.Read(data, monitor.Part(0, reading))
	if err != nil {
		return nil, err
	}
	world := file.Entities[0]
	m := &Map{
		Name: nameOf(name), Title: titleOf(world["message"], file.Quake3), Format: file.Format, Hash: HashOf(data), Quake3: file.Quake3,
		Gravity: 800, Low: file.Models[0].Low, High: file.Models[0].High,
		Surfaces: len(file.Surfaces), Solids: len(file.BoxNodes) + len(file.Brushes) - file.Facets, Facets: file.Facets,
		file: file, stages: map[string]*Stage{},
	}
	if gravity := world.Number("gravity"); m.Quake3 && gravity > 0 {
		rules := movement.VQ3.Rules()
		if rules.Set(movement.Gravity, gravity) == nil {
			m.Gravity = gravity
		}
	} else if !m.Quake3 && strings.EqualFold(m.Name, "e1m8") {
		m.Gravity = 100 // the game goes by the name
	}
	if len(startsOf(file.Entities, m.Quake3)) == 0 {
		return nil, errors.New("the map has no start for a player")
	}
	if err := checkEntities(file); err != nil {
		return nil, err
	}
	if err := m.prepare(monitor.Part(reading, 1)); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Map) prepare(monitor slow.Monitor) error {
	f := m.file
	if m.Quake3 {
		m.quake3 = &movement.Quake3Map{Planes: f.Planes, Nodes: f.Nodes, Leaves: f.Leaves, Brushes: f.Brushes}
		return m.quake3.Prepare(monitor)
	}
	m.quake = &movement.QuakeMap{Planes: f.Planes, PointNodes: f.Nodes, BoxNodes: f.BoxNodes, Models: []movement.QuakeModel{quakeModel(&f.Models[0], movement.Vec{}, 0)}}
	return m.quake.Prepare(monitor)
}

// titleOf returns message as plain text, without Quake's tinted letters or Quake III's colour codes.
func titleOf(message string, quake3 bool) string {
	var title []byte
	for i := 0; i < min(len(message), 400); i++ {
		if quake3 && message[i] == '^' {
			i++
		} else {
			title = append(title, message[i]&0x7F)
		}
	}
	return textfile.Plain(strings.Join(strings.Fields(strings.ReplaceAll(string(title), `\n`, " ")), " "), 60)
}

// checkEntities refuses a file whose entities would make a stage or a tick too slow. They may share a model, so
// the file's size is no bound.
func checkEntities(file *bsp.File) error {
	const mostShapes, mostPieces = 8000, 2_000_000
	shapes, pieces := 0, 0
	for _, e := range file.Entities {
		if model := file.ModelOf(e); model != nil && pieces <= mostPieces {
			shapes, pieces = shapes+1, pieces+model.Planes+len(model.Surfaces)
			for _, faces := range model.Surfaces {
				for i := range faces {
					pieces += len(faces[i].Corners)
				}
			}
		}
	}
	if shapes > mostShapes || pieces > mostPieces {
		return fmt.Errorf("the map is too intricate: it has over %d doors, triggers and the like, or they have over %d pieces", mostShapes, mostPieces)
	}
	return nil
}

// Rulesets lists the rulesets of the map's own game.
func (m *Map) Rulesets() []movement.Ruleset {
	return slices.DeleteFunc(movement.Rulesets(), func(r movement.Ruleset) bool { return r.IsQuake3() != m.Quake3 })
}
