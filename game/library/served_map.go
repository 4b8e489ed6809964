package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"wishdir/game/intake"
	"wishdir/levels/maps"
)

// A ServedMap is a .bsp with the files that a server would use with it.
type ServedMap struct {
	Name string
	Data []byte
	// EntityFile is the name of the .ent that has taken the place of its entities, or "".
	EntityFile string
	Routes     []maps.Route
}

// Blame returns err, which is from parsing m, with any .ent that may be its cause.
func (m ServedMap) Blame(err error) error {
	if m.EntityFile == "" {
		return err
	}
	return fmt.Errorf("with the entities in %s: %w", m.EntityFile, err)
}

// OnAServer returns the map called name, whose .bsp is data, and then its variants, with the files beside it. It leaves
// out a file that has a fault, and goes on.
func OnAServer(name string, data []byte, beside []intake.File) (served []ServedMap, err error) {
	served = []ServedMap{{Name: name, Data: data}}
	var faults []error
	var routeFiles []*companion
	for _, file := range beside {
		read, err := file.Read(file.Kind)
		if faults = append(faults, err); err != nil {
			continue
		}
		c := parseCompanion(filepath.Base(file.Name), file.Name, read.Data)
		switch made := (ServedMap{Name: c.mapName, EntityFile: c.file}); {
		case c.fault != nil:
			faults = append(faults, c.fault)
		case !c.isEntities:
			routeFiles = append(routeFiles, c)
		case strings.EqualFold(c.mapName, name):
			made.Name, made.Data = name, maps.WithEntities(data, c.data)
			served[0] = made
		default:
			made.Data = maps.WithEntities(data, c.data)
			served = append(served, made)
		}
	}
	for _, c := range routeFiles {
		if i := slices.IndexFunc(served, func(m ServedMap) bool { return strings.EqualFold(m.Name, c.mapName) }); i >= 0 {
			served[i].Routes = append(served[i].Routes, c.routes...)
		}
	}
	return served, errors.Join(faults...)
}
