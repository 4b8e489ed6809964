package intake

import (
	"errors"
	"io"
	"slices"

	"wishdir/movement/slow"
)

type seekable interface {
	io.ReaderAt
	io.Seeker
}

// A randomFile is open to be read anywhere. Its monitor can pause or stop unpacking, since that
// reads a little at a time.
type randomFile struct {
	io.Closer
	reader  io.ReaderAt
	size    int64
	monitor slow.Monitor
}

// openRandom opens f's Data, or its source if it has none. Errors do not name the file.
func (f File) openRandom(monitor slow.Monitor) (*randomFile, error) {
	source := f.Source
	if f.Data != nil {
		source = Bytes(f.Name, f.Data)
	}
	reader, err := source.Open()
	if err != nil {
		return nil, err
	}
	random, seeks := reader.(seekable)
	if !seeks {
		reader.Close()
		return nil, errors.New("it can only be read from start to end")
	}
	size, err := random.Seek(0, io.SeekEnd)
	if err != nil {
		reader.Close()
		return nil, err
	}
	return &randomFile{reader, random, size, monitor}, nil
}

func (r *randomFile) ReadAt(p []byte, offset int64) (n int, err error) {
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
