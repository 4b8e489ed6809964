package intake

import (
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"wishdir/game/store"
	"wishdir/levels/archive"
	"wishdir/levels/maps"
	"wishdir/levels/textfile"
)

// mostBeside is far more files than go with any real map.
const mostBeside = 64

// Stem returns the name of s without its folders and its extension. That of a .route or a .ent is the name of its map.
func (s Source) Stem() string {
	base := path.Base(strings.ReplaceAll(s.Name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

// withMap returns s as a file, and reports whether by its name it goes with the map called name, or with a variant of that.
func (s Source) withMap(name string) (File, bool) {
	if !strings.EqualFold(maps.BaseName(s.Stem()), name) {
		return File{}, false
	}
	kind := identify(s.Name, nil)
	return File{Source: s, Kind: kind}, kind.GoesWithMap()
}

// Beside returns the .route and .ent files on disk that go with s, a loose map. They are in its own folder, or where a
// server keeps routes.
func (s Source) Beside() (found []File) {
	if s.Folder == "" {
		return nil
	}
	for _, folder := range [...]string{s.Folder, filepath.Join(s.Folder, "..", "race", "routes")} {
		entries, _ := os.ReadDir(folder) // one that cannot be listed has none
		for _, entry := range entries {
			file, goes := Source{Name: entry.Name()}.withMap(s.Stem())
			if goes && len(found) < mostBeside {
				if file.Source = Path(filepath.Join(folder, entry.Name())); !file.Once {
					found = append(found, file)
				}
			}
		}
	}
	return found
}

// Beside returns the .route and .ent files that go with the map called name: those beside it on disk, or anywhere in its
// archive. They can still be read once m is closed.
func (m *MapFile) Beside(name string) (found []File) {
	if !m.isArchive {
		return m.source.Beside()
	}
	for _, member := range m.companions() {
		file, goes := Source{Name: m.source.Name + "/" + textfile.Plain(member.Path, 200)}.withMap(name)
		if !goes || len(found) == mostBeside {
			continue
		}
		var data []byte
		err := errors.New("it is too large")
		if member.Size <= uint64(file.Kind.Limit()) {
			data, err = member.Read()
		}
		file.Open = func() (io.ReadCloser, error) { return store.OpenBytes(data), err }
		found = append(found, file)
	}
	return found
}

// companionsIn returns the members of opened, the archive called name, that go with maps.
func companionsIn(name string, opened *randomFile) []archive.Member {
	listing, _ := archive.List(name, opened, opened.size) // it has been listed for its maps
	// A server uses those in a folder called ctf only for capture the flag.
	members, _ := listing.Pick("files", maps.MaxEntityBytes, func(name string) bool { // none, if they are past a limit
		return identify(name, nil).GoesWithMap() && !strings.EqualFold(path.Base(path.Dir(name)), "ctf")
	})
	return members
}
