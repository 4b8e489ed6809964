package intake

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"wishdir/levels/maps"
)

// Stem returns the name of s without its folders and its extension. That of a .route or a .ent is the name of its map.
func (s Source) Stem() string {
	base := path.Base(strings.ReplaceAll(s.Name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

// Beside returns the .route and .ent files on disk that go with s, a loose map, or with its variants. They are in its own
// folder, or where a server keeps routes.
func (s Source) Beside() (found []File) {
	if s.Folder == "" {
		return nil
	}
	for _, folder := range [...]string{s.Folder, filepath.Join(s.Folder, "..", "race", "routes")} {
		entries, _ := os.ReadDir(folder) // one that cannot be listed has none
		for _, entry := range entries {
			kind := identify(entry.Name(), nil)
			if !kind.GoesWithMap() {
				continue
			}
			if other := Path(filepath.Join(folder, entry.Name())); !other.Once && strings.EqualFold(maps.BaseName(other.Stem()), s.Stem()) {
				found = append(found, File{Source: other, Kind: kind})
			}
		}
	}
	return found
}
