// Package archive lists and unpacks the files in a .pak, or in a .zip, which a .pk3 is.
package archive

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

	"wishdir/levels/textfile"
)

// MaxBytes is the size of the largest archive that is opened.
const MaxBytes = 1 << 30

const (
	pakMagic, zipMagic = "PACK", "PK\x03\x04"
	headBytes          = 12
	mostListBytes      = 16 << 20 // of its list of files
	mostWanted         = 2000     // files of one kind
	mostUnpackedBytes  = 4 << 30  // of those together, since their entries may overlap
)

var errListTooLong = fmt.Errorf("the archive's list of files is over %d MiB", mostListBytes>>20)

// HasSignature reports whether head begins an archive.
func HasSignature(head []byte) bool { return isPak(head) || bytes.HasPrefix(head, []byte(zipMagic)) }

// HasExtension reports whether name is an archive's.
func HasExtension(name string) bool {
	return slices.Contains([]string{".pak", ".pk3", ".zip"}, strings.ToLower(path.Ext(name)))
}

// isPak reports whether head begins a .pak. It wants a zero byte too, so that no text can pass.
func isPak(head []byte) bool {
	return len(head) >= headBytes && string(head[:4]) == pakMagic && bytes.IndexByte(head[:headBytes], 0) >= 0
}

// A Member is a file in an archive.
type Member struct {
	// Path has forward slashes. It is the archive's own text, and never to be used as a path.
	Path string
	// Size is in bytes, once it is unpacked.
	Size uint64
	open func() (io.Reader, error)
}

// Section returns the member at path that is size bytes of r from offset, as they are.
func Section(path string, r io.ReaderAt, offset, size int64) Member {
	return Member{path, uint64(size), func() (io.Reader, error) { return io.NewSectionReader(r, offset, size), nil }}
}

// Read returns the bytes of m. It fails rather than unpack more than m.Size, so a false size is safe.
func (m Member) Read() ([]byte, error) {
	r, err := m.open()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}

// A Listing is all of an archive's members, in its own order.
type Listing []Member

// List returns the members of r, an archive of size bytes called name, without reading them. Errors
// do not name the file.
func List(name string, r io.ReaderAt, size int64) (Listing, error) {
	if size > MaxBytes {
		return nil, fmt.Errorf("it is over %d GiB: unpack the map or the demo that you want", MaxBytes>>30)
	}
	head, err := io.ReadAll(io.NewSectionReader(r, 0, headBytes))
	switch {
	case err != nil:
		return nil, err
	case len(head) < headBytes:
		return nil, errors.New("the file is empty or cut short")
	case isPak(head):
		return listPak(r, size, head)
	case !HasSignature(head) && strings.EqualFold(path.Ext(name), ".pak"):
		return nil, errors.New("this is not a .pak of Quake's")
	}
	return listZip(r, size)
}

// Pick returns the members whose paths are wanted, and refuses more than can be read in good time.
// plural names them in errors, and largest is the most bytes that will be unpacked of one.
func (all Listing) Pick(plural string, largest uint64, wanted func(path string) bool) (picked []Member, err error) {
	var unpacked uint64
	for _, m := range all {
		m.Path = strings.ReplaceAll(m.Path, `\`, "/")
		switch {
		case !wanted(m.Path) || strings.HasPrefix(path.Base(m.Path), "._"): // macOS adds those
		case slices.Contains(strings.Split(m.Path, "/"), ".."):
			return nil, fmt.Errorf("the archive is not sound: the name %q leads out of it", textfile.Plain(m.Path, 80))
		case len(picked) == mostWanted:
			return nil, fmt.Errorf("the archive holds over %d %s", mostWanted, plural)
		case unpacked > mostUnpackedBytes:
			return nil, fmt.Errorf("the archive's %s unpack to over %d GiB", plural, mostUnpackedBytes>>30)
		default:
			picked, unpacked = append(picked, m), unpacked+min(m.Size, largest)
		}
	}
	return picked, nil
}

func listPak(r io.ReaderAt, size int64, head []byte) (members Listing, err error) {
	const entryBytes, nameBytes = 64, 56
	damaged := errors.New("the archive is damaged or cut short: it lists what lies outside it")
	span := func(fields []byte) (offset, length int64, inside bool) {
		offset, length = int64(binary.LittleEndian.Uint32(fields)), int64(binary.LittleEndian.Uint32(fields[4:]))
		return offset, length, offset+length <= size
	}
	offset, length, inside := span(head[4:])
	if !inside || length%entryBytes != 0 {
		return nil, damaged
	} else if length > mostListBytes {
		return nil, errListTooLong
	}
	directory := make([]byte, length)
	if _, err := io.ReadFull(io.NewSectionReader(r, offset, length), directory); err != nil {
		return nil, err
	}
	for record := range slices.Chunk(directory, entryBytes) {
		name, _, _ := bytes.Cut(record[:nameBytes], []byte{0})
		offset, length, inside := span(record[nameBytes:])
		if !inside {
			return nil, damaged
		}
		members = append(members, Section(string(name), r, offset, length))
	}
	return members, nil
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

func listZip(r io.ReaderAt, size int64) (members Listing, err error) {
	limited := &limitedReader{ReaderAt: r, left: mostListBytes}
	archive, err := zip.NewReader(limited, size)
	limited.unlimited = true
	if errors.Is(err, errListTooLong) {
		return nil, err
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("the archive is damaged or cut short (%w)", err)
	}
	for _, file := range archive.File {
		members = append(members, Member{file.Name, file.UncompressedSize64, func() (io.Reader, error) { return file.Open() }})
	}
	return members, nil
}
