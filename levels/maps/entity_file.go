package maps

import (
	"fmt"
	"strings"

	"wishdir/levels/maps/internal/bsp"
	"wishdir/levels/textfile"
)

// EntityExtension ends the name of a file of entities, and MaxEntityBytes is the size of the largest that is read.
const EntityExtension, MaxEntityBytes = ".ent", bsp.MostEntityBytes

// BaseName returns the name of the .bsp on which a server plays the map called name. NAME#VARIANT is NAME with the entities
// in NAME#VARIANT.ent.
func BaseName(name string) string {
	base, _, _ := strings.Cut(name, "#")
	return base
}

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
