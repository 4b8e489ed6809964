package maps

import (
	"fmt"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/levels/textfile"
)

// MaxEntityBytes is the size of the largest .ent file that is read.
const MaxEntityBytes = bsp.MostEntityBytes

// CountEntities checks data, the .ent file called name, and returns how many entities it has. The error names the file.
func CountEntities(name string, data []byte) (int, error) {
	if err := textfile.CheckSize(name, data, MaxEntityBytes); err != nil {
		return 0, err
	}
	entities, err := bsp.ParseEntities(textfile.Decode(data))
	if err != nil {
		return 0, fmt.Errorf("%s: %w", name, err)
	}
	return len(entities), nil
}

// WithEntities returns the .bsp that a server plays when entities, a .ent file, lies beside the map in data. It is a map of
// its own, with another hash, which is the same however the text was saved.
func WithEntities(data, entities []byte) []byte {
	return bsp.ReplaceEntities(data, strings.TrimSpace(textfile.Decode(entities)))
}
