package maps

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/levels/textfile"
)

const (
	pakMagic, zipMagic = "PACK", "PK\x03\x04"
	headBytes          = 12
	mostInArchive      = 2000     // maps
	mostUnpackedBytes  = 4 << 30  // of all its maps together, since their entries may overlap
	mostListBytes      = 16 << 20 // of its list of files
)

var (
	errMapTooBig   = fmt.Errorf("the map is over %d MiB", MaxMapBytes>>20)
	errListTooLong = fmt.Errorf("the archive's list of files is over %d MiB", mostListBytes>>20)
)

// Recognises reports whether the file called name, which begins with head, is a map or an archive of maps. It may
// be of a kind that is refused.
func Recognises(name string, head []byte) bool {
	return slices.Contains([]string{".bsp", ".pak", ".pk3"}, strings.ToLower(path.Ext(name))) || bsp.LooksLikeMap(head) || isPak(head) || bytes.HasPrefix(head, []byte(zipMagic))
}

// isPak reports whether head begins a .pak. It wants a zero byte too, so that no text can pass.
func isPak(head []byte) bool {
	return len(head) >= headBytes && string(head[:4]) == pakMagic && bytes.IndexByte(head[:headBytes], 0) >= 0
}

// A File is a loose map, or an archive of them.
type File struct {
	entries []entry
	// These count every .bsp, even those that are left out.
	count    int
	unpacked uint64
}

type entry struct {
	name string
	size uint64
	open func() (io.Reader, error)
}

// nameOf returns the name of the map at the path file. The name is only shown, and never used as a path.
func nameOf(file string) string {
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	if strings.EqualFold(path.Ext(base), ".bsp") {
		base = base[:len(base)-len(".bsp")]
	}
	if name := textfile.Plain(textfile.Decode([]byte(base)), LongestName); name != "" && name != "." {
		return name
	}
	return "map"
}

// Open lists the maps in r, a file of size bytes called name, without reading them. It fails if there is none.
// Errors do not name the file.
func Open(name string, r io.ReaderAt, size int64) (*File, error) {
	if size > MaxArchiveBytes {
		return nil, fmt.Errorf("it is over %d GiB: unpack the map that you want", MaxArchiveBytes>>30)
	}
	head, f := make([]byte, headBytes), &File{}
	if _, err := r.ReadAt(head, 0); errors.Is(err, io.EOF) && size < headBytes {
		return nil, errors.New("the file is empty or cut short")
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	var err error
	switch extension := strings.ToLower(path.Ext(name)); {
	case isPak(head):
		err = f.listPak(r, size, head)
	case string(head[:4]) == zipMagic, extension == ".pk3" && !bsp.LooksLikeMap(head):
		err = f.listZip(r, size)
	case extension == ".pak" && !bsp.LooksLikeMap(head):
		err = errors.New("this is not a .pak of Quake's")
	default:
		f.entries = []entry{sectionOf(nameOf(name), r, 0, size)}
	}
	if err != nil {
		return nil, err
	} else if len(f.entries) == 0 {
		return nil, errors.New("the archive holds no map")
	}
	// Of two with one name, the games take the first.
	slices.SortStableFunc(f.entries, func(a, b entry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	f.entries = slices.CompactFunc(f.entries, func(a, b entry) bool { return strings.EqualFold(a.name, b.name) })
	return f, nil
}

func sectionOf(name string, r io.ReaderAt, offset, size int64) entry {
	return entry{name, uint64(size), func() (io.Reader, error) { return io.NewSectionReader(r, offset, size), nil }}
}

// add lists e, whose name is still its path in the archive, if it is a map.
func (f *File) add(e entry) error {
	inside := strings.ReplaceAll(e.name, `\`, "/")
	switch {
	case !strings.EqualFold(path.Ext(inside), ".bsp") || strings.HasPrefix(path.Base(inside), "._"): // macOS adds those
	case slices.Contains(strings.Split(inside, "/"), ".."):
		return fmt.Errorf("the archive is not sound: the name %q leads out of it", textfile.Plain(inside, 80))
	case f.count == mostInArchive:
		return fmt.Errorf("the archive holds over %d maps", mostInArchive)
	case f.unpacked > mostUnpackedBytes:
		return fmt.Errorf("the archive's maps unpack to over %d GiB", mostUnpackedBytes>>30)
	default:
		f.count, f.unpacked = f.count+1, f.unpacked+min(e.size, MaxMapBytes)
		if e.name = nameOf(inside); !e.isAmmunition() {
			f.entries = append(f.entries, e)
		}
	}
	return nil
}

// isAmmunition reports whether e is one of the ammunition boxes that Quake stores as maps with no start.
func (e *entry) isAmmunition() bool {
	const largest = 256 << 10
	if !strings.HasPrefix(strings.ToLower(e.name), "b_") || e.size > largest {
		return false
	}
	data, err := e.read()
	return err == nil && !bytes.Contains(data, []byte("info_player_"))
}

func (f *File) listPak(r io.ReaderAt, size int64, head []byte) error {
	const entryBytes, nameBytes = 64, 56
	damaged := errors.New("the archive is damaged or cut short: it lists what lies outside it")
	span := func(fields []byte) (offset, length int64, inside bool) {
		offset, length = int64(binary.LittleEndian.Uint32(fields)), int64(binary.LittleEndian.Uint32(fields[4:]))
		return offset, length, offset+length <= size
	}
	offset, length, inside := span(head[4:])
	if !inside || length%entryBytes != 0 {
		return damaged
	} else if length > mostListBytes {
		return errListTooLong
	}
	directory := make([]byte, length)
	if _, err := io.ReadFull(io.NewSectionReader(r, offset, length), directory); err != nil {
		return err
	}
	for record := range slices.Chunk(directory, entryBytes) {
		name, _, _ := bytes.Cut(record[:nameBytes], []byte{0})
		offset, length, inside := span(record[nameBytes:])
		if !inside {
			return damaged
		}
		if err := f.add(sectionOf(string(name), r, offset, length)); err != nil {
			return err
		}
	}
	return nil
}

// A limitedReader fails once it has read more than its limit, until it is made unlimited.
type limitedReader struct {
	io.ReaderAt
	left      int // bytes
	unlimited bool
}

func (r *limitedReader) ReadAt(p []byte, at int64) (int, error) {
	if !r.unlimited {
		if r.left -= len(p); r.left < 0 {
			return 0, errListTooLong
		}
	}
	return r.ReaderAt.ReadAt(p, at)
}

func (f *File) listZip(r io.ReaderAt, size int64) error {
	limited := &limitedReader{ReaderAt: r, left: mostListBytes}
	archive, err := zip.NewReader(limited, size)
	limited.unlimited = true
	if errors.Is(err, errListTooLong) {
		return err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("the archive is damaged or cut short (%w)", err)
	}
	for _, file := range archive.File {
		if err := f.add(entry{file.Name, file.UncompressedSize64, func() (io.Reader, error) { return file.Open() }}); err != nil {
			return err
		}
	}
	return nil
}

// Names returns the [Map.Name] of each of its maps, sorted.
func (f *File) Names() []string {
	names := make([]string, len(f.entries))
	for i, e := range f.entries {
		names[i] = e.name
	}
	return names
}

// Read returns the .bsp of the map called name, in any letter case.
func (f *File) Read(name string) ([]byte, error) {
	for _, e := range f.entries {
		if strings.EqualFold(e.name, name) || strings.EqualFold(e.name, nameOf(name)) {
			return e.read()
		}
	}
	return nil, fmt.Errorf("it holds no map %q", nameOf(name))
}

// read returns the bytes of e. A zip's reader fails once it has unpacked more than e.size, so a false size is
// safe.
func (e *entry) read() ([]byte, error) {
	if e.size > MaxMapBytes {
		return nil, errMapTooBig
	}
	r, err := e.open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(r)
	}
	if err != nil {
		return nil, fmt.Errorf("the map %q cannot be unpacked (%w)", e.name, err)
	}
	return data, nil
}
