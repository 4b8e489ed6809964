package intake

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"wishdir/game/demo"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels/textfile"
	"wishdir/movement/slow"
)

// A Source is a file that was dropped, picked or named, and is not read yet.
type Source struct {
	Name string
	Open func() (io.ReadCloser, error)
	// Once says that it cannot be read again, as a pipe cannot.
	Once bool
	// Folder is where it lies on disk, or "".
	Folder string
}

// Path returns the source for the file on disk called name.
func Path(name string) Source {
	info, err := os.Stat(name)
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return os.Open(name) }, Once: err != nil || !info.Mode().IsRegular(), Folder: filepath.Dir(name)}
}

// Stream returns the source for what r has to give.
func Stream(name string, r io.Reader) Source {
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return io.NopCloser(r), nil }, Once: true}
}

// Bytes returns the source for data, a file that is already in memory.
func Bytes(name string, data []byte) Source {
	return Source{Name: name, Open: func() (io.ReadCloser, error) { return store.OpenBytes(data), nil }}
}

// Preloaded returns a source that gives data, which has already been read from s, when it is first
// opened, and opens s after that.
func (s Source) Preloaded(data []byte) Source {
	open, first := s.Open, true
	s.Open = func() (io.ReadCloser, error) {
		if first {
			first = false
			return Bytes(s.Name, data).Open()
		}
		return open()
	}
	return s
}

// A File is a source that has been read.
type File struct {
	Source
	Kind Kind
	// Data is nil for a map or an archive whose source can seek: see [File.OpenMaps] and [File.Contents].
	Data []byte
}

// Read opens the source once, and refuses it as soon as it is past the limit of its kind. A file
// that nothing marks is taken to be of the kind assumed; if that is Unknown, it is refused. Errors
// name the file.
func (s Source) Read(assumed Kind) (File, error) {
	reader, err := s.Open()
	if err != nil {
		return File{}, s.fault(err)
	}
	defer reader.Close()
	head, err := io.ReadAll(io.LimitReader(reader, headBytes))
	if err != nil {
		return File{}, s.fault(err)
	}
	file := File{Source: s, Kind: identify(s.Name, head)}
	if file.Kind == Unknown {
		file.Kind = assumed
	}
	if file.Kind == Unknown {
		return file, fmt.Errorf("%s: wishdir opens demos (.dm_68, .dm_71, .qwd, .mvd, .dem), maps (.bsp), archives of either (.zip, .pak, .pk3), what goes with a map (.route, .ent), replays (%s), levels and settings (.toml), a game's config (.cfg) and exported progress", s.Name, replay.Extension)
	}
	if _, seeks := reader.(seekable); seeks && (file.Kind == Map || file.Kind == Archive) && !s.Once {
		return file, nil
	}
	file.Data, err = textfile.ReadFrom(s.Name, io.MultiReader(bytes.NewReader(head), reader), file.Kind.Limit())
	return file, err
}

// fault puts the file's name before err, in place of any system call's.
func (s Source) fault(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", s.Name, err)
}

// Run returns the run in a file of the kind Replay.
func (f File) Run() (*replay.Run, error) {
	run, err := replay.Unmarshal(f.Data)
	if err != nil {
		return nil, f.fault(err)
	}
	return run, nil
}

// Demo returns what a file of the kind Demo holds.
func (f File) Demo(monitor slow.Monitor) (*demo.File, error) {
	recorded, err := demo.Read(f.Name, f.Data, monitor)
	if err != nil {
		return nil, f.fault(err)
	}
	return recorded, nil
}

// CheckPlayable refuses a file that only a sub-command can use.
func (f File) CheckPlayable() error {
	if f.Kind == Trace {
		return fmt.Errorf("%s is a trace: give it to wishdir sim or wishdir coach", f.Name)
	}
	return nil
}
