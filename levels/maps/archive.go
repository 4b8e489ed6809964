package maps

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"wishdir/levels/archive"
	"wishdir/levels/maps/internal/bsp"
	"wishdir/levels/textfile"
)

var errMapTooBig = fmt.Errorf("the map is over %d MiB", MaxMapBytes>>20)

// HasSignature reports whether head begins a map. It may be of a kind that is refused.
func HasSignature(head []byte) bool { return bsp.LooksLikeMap(head) }

// HasExtension reports whether name is a map's.
func HasExtension(name string) bool { return strings.EqualFold(path.Ext(name), ".bsp") }

// A File is a loose map, or an archive of them.
type File struct{ entries []entry }

type entry struct {
	name   string
	member archive.Member
}

// nameOf returns the name of the map at the path file. The name is only shown, and never used as a path.
func nameOf(file string) string {
	base := path.Base(strings.ReplaceAll(file, `\`, "/"))
	if HasExtension(base) {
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
	const headBytes = 12
	head, err := io.ReadAll(io.NewSectionReader(r, 0, headBytes))
	switch {
	case err != nil:
		return nil, err
	case len(head) < headBytes:
		return nil, errors.New("the file is empty or cut short")
	case HasSignature(head) || !archive.HasSignature(head) && !archive.HasExtension(name):
		stem := strings.TrimSuffix(name, filepath.Ext(name)) // its extension may be a wrong one
		return &File{[]entry{{nameOf(stem + ".bsp"), archive.Section(name, r, 0, size)}}}, nil
	}
	listing, err := archive.List(name, r, size)
	if err != nil {
		return nil, err
	}
	f, err := FileIn(listing)
	if err == nil && len(f.entries) == 0 {
		return nil, errors.New("the archive holds no map")
	}
	return f, err
}

// FileIn returns the maps of the archive with listing, which may be none.
func FileIn(listing archive.Listing) (*File, error) {
	members, err := listing.Pick("maps", MaxMapBytes, HasExtension)
	if err != nil {
		return nil, err
	}
	f := &File{}
	for _, member := range members {
		if e := (entry{nameOf(member.Path), member}); !e.isAmmunition() {
			f.entries = append(f.entries, e)
		}
	}
	// Of two with one name, the games take the first.
	slices.SortStableFunc(f.entries, func(a, b entry) int { return strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) })
	f.entries = slices.CompactFunc(f.entries, func(a, b entry) bool { return strings.EqualFold(a.name, b.name) })
	return f, nil
}

// isAmmunition reports whether e is one of the ammunition boxes that Quake stores as maps with no start.
func (e *entry) isAmmunition() bool {
	const largest = 256 << 10
	if !strings.HasPrefix(strings.ToLower(e.name), "b_") || e.member.Size > largest {
		return false
	}
	data, err := e.read()
	return err == nil && !bytes.Contains(data, []byte("info_player_"))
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

func (e *entry) read() ([]byte, error) {
	if e.member.Size > MaxMapBytes {
		return nil, errMapTooBig
	}
	data, err := e.member.Read()
	if err != nil {
		return nil, fmt.Errorf("the map %q cannot be unpacked (%w)", e.name, err)
	}
	return data, nil
}
