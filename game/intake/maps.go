package intake

import (
	"fmt"
	"io"
	"sync"

	"wishdir/levels/archive"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// A MapFile is an open map, or an archive of them, of which only what is asked for is read.
type MapFile struct {
	source     Source
	file       *maps.File
	closer     io.Closer
	isArchive  bool
	companions func() []archive.Member
}

// OpenMaps opens a file of the kind Map or Archive. monitor also follows the reads of what it
// returns. Errors name the file.
func (f File) OpenMaps(monitor slow.Monitor) (*MapFile, error) {
	opened, err := f.openRandom(monitor)
	if err != nil {
		return nil, f.fault(err)
	}
	file, err := maps.Open(f.Name, opened, opened.size)
	if err != nil {
		opened.Close()
		return nil, f.fault(err)
	}
	companions := sync.OnceValue(func() []archive.Member { return companionsIn(f.Name, opened) })
	return &MapFile{f.Source, file, opened, f.Kind == Archive, companions}, nil
}

// Names lists the file's maps, of which there is at least one.
func (m *MapFile) Names() []string { return m.file.Names() }

// Bytes returns the .bsp of the map called name.
func (m *MapFile) Bytes(name string) ([]byte, error) {
	data, err := m.file.Read(name)
	if err != nil {
		return nil, m.Fault(name, err)
	}
	return data, nil
}

// Fault puts the file's name before err, and the map's name too if the file has several.
func (m *MapFile) Fault(name string, err error) error {
	if len(m.Names()) > 1 {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return m.source.fault(err)
}

// Close lets go of the file, which was only read.
func (m *MapFile) Close() { m.closer.Close() }
