package library

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"wishdir/game/intake"
	"wishdir/levels"
	"wishdir/levels/maps"
	"wishdir/movement/slow"
)

// MapFolders are where the sub-commands look for maps, in order. Each stands for itself and
// for its folder "maps", as the data folder and a game's own both have one. A name from a
// user's file is only ever compared with the names that are there.
type MapFolders []string

// Named returns the first map called fileName that can stand under setup.
func (folders MapFolders) Named(fileName string, setup maps.Setup) (*maps.Stage, error) {
	name := fileName
	if strings.EqualFold(filepath.Ext(name), ".bsp") {
		name = stem(name)
	}
	var faults []error
	for found := range folders.search(name) {
		if !found.named {
			continue
		}
		m, err := found.parse(name, nil)
		if err == nil {
			var stage *maps.Stage
			if stage, err = m.Stage(setup); err == nil {
				return stage, nil
			}
		}
		faults = append(faults, fmt.Errorf("%s: %w", found.path, err))
	}
	missing := fmt.Errorf("it needs the map %q, %s", fileName, folders.notFoundAdvice())
	return nil, errors.Join(missing, errors.Join(faults...))
}

// FindMap implements [levels.MapSource]. It also finds a loose map that has been renamed.
func (folders MapFolders) FindMap(ref levels.MapRef, monitor slow.Monitor) (*maps.Map, error) {
	missing := &missingMapError{&levels.MissingMap{MapRef: ref}, folders}
	var others []foundMap
	try := func(found foundMap) ([]byte, bool) {
		data, err := found.read()
		missing.cause.Different = missing.cause.Different || found.named && err == nil
		return data, err == nil && maps.HashOf(data) == ref.Hash
	}
	for found := range folders.search(ref.Name) {
		if !found.named {
			others = append(others, found)
		} else if data, is := try(found); is {
			return maps.Parse(ref.Name, data, monitor)
		}
	}
	for _, found := range others {
		if data, is := try(found); is {
			return maps.Parse(ref.Name, data, monitor)
		}
	}
	return nil, missing
}

// A missingMapError says what to do about a missing map on the command line.
type missingMapError struct {
	cause   *levels.MissingMap
	folders MapFolders
}

func (m *missingMapError) Unwrap() error { return m.cause }

func (m *missingMapError) Error() string {
	which := "the map"
	if m.cause.Different {
		which = "another version of the map"
	}
	return fmt.Sprintf("it needs %s %q (hash %016x), %s", which, m.cause.Name, m.cause.Hash, m.folders.notFoundAdvice())
}

func (folders MapFolders) notFoundAdvice() string {
	return fmt.Sprintf("which was not found in %s: name the folder of its .bsp, .pak or .pk3 with --maps", strings.Join(folders, " or "))
}

// A foundMap has not been read yet.
type foundMap struct {
	path string
	// named says that it has the name that was asked for, or is an archive that could not be listed.
	named bool
	read  func() ([]byte, error)
}

func (f foundMap) parse(name string, monitor slow.Monitor) (*maps.Map, error) {
	data, err := f.read()
	if err != nil {
		return nil, err
	}
	return maps.Parse(name, data, monitor)
}

// search gives, folder by folder, every loose map and then those in archives that are called name.
func (folders MapFolders) search(name string) iter.Seq[foundMap] {
	return func(yield func(foundMap) bool) {
		for _, folder := range folders {
			loose, archives := listMaps(folder, name)
			for _, path := range loose {
				named := rankName(path, name) < otherName
				if !yield(foundMap{path, named, func() ([]byte, error) { return readMap(path, anyName) }}) {
					return
				}
				if rankName(path, maps.BaseName(name)) < otherName && !yieldWithEntities(path, yield) {
					return
				}
			}
			for _, path := range archives {
				data, err := readMap(path, func(has string) bool { return strings.EqualFold(has, name) })
				if !errors.Is(err, errNotThere) && !yield(foundMap{path, true, func() ([]byte, error) { return data, err }}) {
					return
				}
			}
		}
	}
}

// yieldWithEntities gives the map that each .ent beside it makes of the loose map at path, and reports whether to go on.
// They are not found by name: a trace is on the .bsp alone.
func yieldWithEntities(path string, yield func(foundMap) bool) bool {
	for _, beside := range intake.Path(path).Beside() {
		read := func() ([]byte, error) {
			data, mapErr := readMap(path, anyName)
			entities, err := beside.Read(intake.Entities)
			return maps.WithEntities(data, entities.Data), cmp.Or(mapErr, err)
		}
		if beside.Kind == intake.Entities && !yield(foundMap{beside.Name, false, read}) {
			return false
		}
	}
	return true
}

// listMaps returns the paths of folder's loose maps, with the likeliest to be the map called name
// first, and of its archives, with the last first as the games have them.
func listMaps(folder, name string) (loose, archives []string) {
	changed := map[string]time.Time{}
	var list func(folder string, top bool)
	list = func(folder string, top bool) {
		entries, _ := os.ReadDir(folder) // a folder that is not there has no maps
		for _, entry := range entries {
			path, extension := filepath.Join(folder, entry.Name()), strings.ToLower(filepath.Ext(entry.Name()))
			if top && strings.EqualFold(entry.Name(), "maps") {
				list(path, false)
			}
			if extension != ".bsp" && extension != ".pak" && extension != ".pk3" {
				continue
			}
			switch info, err := os.Stat(path); {
			case err != nil || !info.Mode().IsRegular():
			case extension == ".bsp":
				loose, changed[path] = append(loose, path), info.ModTime()
			default:
				archives = append(archives, path)
			}
		}
	}
	list(folder, true)
	slices.SortStableFunc(loose, func(a, b string) int {
		return cmp.Or(cmp.Compare(rankName(a, name), rankName(b, name)), changed[b].Compare(changed[a]))
	})
	slices.Reverse(archives)
	return loose, archives
}

// How well a file's name fits a map's, from best to worst.
const (
	sameName = iota
	otherCase
	keptByGame // the game keeps a map as NAME-HASH.bsp, with only safe letters in NAME
	otherName
)

func rankName(path, name string) int {
	const longestKept = maps.LongestName - len("-0123456789abcdef")
	own := stem(filepath.Base(path))
	kept, isKept := withoutHash(own)
	switch {
	case own == name:
		return sameName
	case strings.EqualFold(own, name):
		return otherCase
	case isKept && !strings.ContainsAny(name, `/\`) && lettersOf(kept) == lettersOf(name[:min(len(name), longestKept)]):
		return keptByGame
	}
	return otherName
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

func withoutHash(name string) (string, bool) {
	const digits = 16
	dash := len(name) - digits - 1
	if dash < 0 || name[dash] != '-' {
		return name, false
	}
	_, err := strconv.ParseUint(name[dash+1:], 16, 64)
	return name[:dash], err == nil
}

func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

var errNotThere = errors.New("the archive has no such map")

func anyName(string) bool { return true }

// readMap returns the first map in the file at path whose name is wanted. It reads no more of an
// archive than it must.
func readMap(path string, wanted func(name string) bool) ([]byte, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return nil, err
	}
	file, err := maps.Open(filepath.Base(path), opened, info.Size())
	if err != nil {
		return nil, err
	}
	names := file.Names()
	if i := slices.IndexFunc(names, wanted); i >= 0 {
		return file.Read(names[i])
	}
	return nil, errNotThere
}
