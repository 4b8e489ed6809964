package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// standardInput is the name that stands for standard input.
const standardInput = "-"

// A loader opens the files, links and levels that a command line names.
type loader struct {
	in         io.Reader // nil for standard input
	notes      io.Writer
	catalog    *levels.Catalog
	dataFolder string
	mapFolder  string // "" unless --maps is given
}

// read returns what word names: a file, standard input, or a link to a run or a level. If
// neither its name nor its contents show its kind, that is assumed.
func (l *loader) read(word string, assumed intake.Kind) (intake.File, error) {
	switch {
	case word == standardInput:
		return intake.Stream("standard input", cmp.Or[io.Reader](l.in, os.Stdin)).Read(assumed)
	case !intake.IsLink(word):
		return intake.Path(word).Read(assumed)
	}
	link, err := intake.ParseLink(word)
	if link.LevelFile != nil {
		return *link.LevelFile, nil
	}
	if err == nil && link.Run == nil {
		err = errors.New("it holds no run")
	}
	if err != nil {
		return intake.File{}, fmt.Errorf("the link: %w", err)
	}
	return intake.Bytes("the link", link.Run.Marshal()).Read(assumed)
}

// openReplay plays the replay in file to its end, and returns any note about its level.
func (l *loader) openReplay(file intake.File) (*game.Attempt, string, error) {
	run, err := file.Run()
	if err != nil {
		return nil, "", err
	}
	l.loadOwnLevels()
	attempt, note, err := career.OpenRun(run, l.catalogFor(file), nil)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", file.Name, err)
	}
	return attempt, note, nil
}

// catalogFor returns the catalog with the maps that file may name.
func (l *loader) catalogFor(file intake.File) *levels.Catalog {
	catalog := *l.catalog
	catalog.Maps = l.foldersFor(file)
	return &catalog
}

// openLevels returns the levels of file, each on its map if it names one.
func (l *loader) openLevels(file intake.File) ([]*levels.Level, error) {
	parsed, err := levels.Parse(file.Name, file.Data, nil)
	if err != nil {
		return nil, err
	}
	return l.load(file, parsed...)
}

// load returns the levels that were parsed from file, as far as they load, and prints any note about its text.
func (l *loader) load(file intake.File, parsed ...*levels.File) (loaded []*levels.Level, err error) {
	if note := parsed[0].Note; note != "" {
		printNotes(l.notes, textfile.Plain(note, 400))
	}
	catalog := l.catalogFor(file)
	for _, each := range parsed {
		level, err := catalog.Load(each, nil)
		if err != nil {
			return loaded, fmt.Errorf("%s: %w", file.Name, err)
		}
		loaded = append(loaded, level)
	}
	return loaded, nil
}

// openTrace returns the trace in file, ready to run.
func (l *loader) openTrace(file intake.File) (*replay.Trace, error) {
	trace, err := parseTrace(file)
	if err != nil || trace.Map == "" {
		return trace, err
	}
	stage, err := l.foldersFor(file).Named(trace.Map, trace.Setup)
	if err == nil {
		err = trace.PutOn(stage.World, stage.Map.Gravity)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	return trace, nil
}

func parseTrace(file intake.File) (*replay.Trace, error) {
	switch file.Kind {
	case intake.Trace:
		return replay.ParseTrace(file.Name, file.Data)
	case intake.Replay:
		return nil, fmt.Errorf("%s: this is a replay, not a trace: wishdir itself plays it, and wishdir coach explains it", file.Name)
	}
	return nil, fmt.Errorf("%s: this is not a trace, but %s: wishdir drills --export DIR makes one from a drill", file.Name, file.Kind)
}

// loadOwnLevels adds the player's levels to the catalog. One with a fault is
// left out here, and reported by the game and by check.
func (l *loader) loadOwnLevels() {
	own := library.Levels{Catalog: l.catalog, Store: store.Folder(l.dataFolder)}
	own.Load()
}

// foldersFor returns where the map that file names may be.
func (l *loader) foldersFor(file intake.File) library.MapFolders {
	if l.mapFolder != "" {
		return library.MapFolders{l.mapFolder}
	}
	if info, err := os.Stat(file.Name); err != nil || !info.Mode().IsRegular() {
		return library.MapFolders{l.dataFolder} // nothing is beside a link or a pipe
	}
	return slices.Compact(library.MapFolders{filepath.Dir(file.Name), filepath.Clean(l.dataFolder)})
}

// levelsNamed returns the level whose ID is word, or if word looks like a path or a link, the levels in that.
func (l *loader) levelsNamed(word string) ([]*levels.Level, error) {
	if word != standardInput && !strings.ContainsAny(word, `./\#`) {
		level, err := l.catalog.Find(strings.ToLower(word))
		if err != nil {
			return nil, err
		}
		return l.load(intake.File{Source: intake.Source{Name: word}}, level)
	}
	file, err := l.read(word, intake.Level)
	if err != nil {
		return nil, err
	}
	if file.Kind != intake.Level {
		return nil, fmt.Errorf("%s: this is not a level, but %s", file.Name, file.Kind)
	}
	return l.openLevels(file)
}
