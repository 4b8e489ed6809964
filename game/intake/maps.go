package intake

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

type seekable interface {
	io.ReaderAt
	io.Seeker
}

// SplitMaps tells the maps and archives among sources from the others, by their first bytes. One
// that can be read only once, or not at all, is among the others.
func SplitMaps(sources []Source, monitor slow.Monitor) (found []File, others []Source, err error) {
	for _, source := range sources {
		if err := monitor.Report(0); err != nil {
			return nil, nil, err
		}
		if !source.Once && source.isMap() {
			found = append(found, File{Source: source, Kind: Map})
		} else {
			others = append(others, source)
		}
	}
	return found, others, nil
}

func (s Source) isMap() bool {
	reader, err := s.Open()
	if err != nil {
		return false
	}
	defer reader.Close()
	const enough = 4096 // for any signature
	head, err := io.ReadAll(io.LimitReader(reader, enough))
	return err == nil && maps.Recognises(s.Name, head) && identify(s.Name, head) == Map
}

// A MapFile is an open map, or an archive of them, of which only what is asked for is read.
type MapFile struct {
	source Source
	file   *maps.File
	closer io.Closer
}

// OpenMaps opens a file of the kind Map. monitor also follows the reads of what it
// returns. Errors name the file.
func (f File) OpenMaps(monitor slow.Monitor) (*MapFile, error) {
	source := f.Source
	if f.Data != nil {
		source = Bytes(f.Name, f.Data)
	}
	reader, err := source.Open()
	if err != nil {
		return nil, f.fault(err)
	}
	file, err := listMaps(f.Name, reader, monitor)
	if err != nil {
		reader.Close()
		return nil, f.fault(err)
	}
	return &MapFile{f.Source, file, reader}, nil
}

func listMaps(name string, reader io.Reader, monitor slow.Monitor) (*maps.File, error) {
	random, seeks := reader.(seekable)
	if !seeks {
		return nil, errors.New("it can only be read from start to end")
	}
	size, err := random.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	return maps.Open(name, monitoredReader{random, monitor}, size)
}

// A monitoredReader lets a monitor pause or stop unpacking, since that reads a little at a time.
type monitoredReader struct {
	reader  io.ReaderAt
	monitor slow.Monitor
}

func (r monitoredReader) ReadAt(p []byte, offset int64) (n int, err error) {
	const step = 1 << 20
	for piece := range slices.Chunk(p, step) {
		if err := r.monitor.Report(0); err != nil {
			return n, err
		}
		got, err := r.reader.ReadAt(piece, offset+int64(n))
		if n += got; err != nil {
			return n, err
		}
	}
	return n, nil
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
