package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/config"
	"wishdir/game/intake"
	"wishdir/game/library"
	"wishdir/game/replay"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// standardInput stands for it in place of a file's name.
const standardInput = "-"

// read takes a file, standard input or a link to a run or a level. What nothing marks is
// taken to be of the assumed kind.
func (v *invocation) read(word string, assumed intake.Kind) (intake.File, error) {
	switch {
	case word == standardInput:
		return intake.Stream("standard input", cmp.Or[io.Reader](v.In, os.Stdin)).Read(assumed)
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

// openReplay plays a replay through, and returns any note about its level.
func (v *invocation) openReplay(file intake.File) (*game.Attempt, string, error) {
	run, err := file.Run()
	if err != nil {
		return nil, "", err
	}
	v.loadOwnLevels()
	attempt, note, err := career.OpenRun(run, v.catalogFor(file), nil)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", file.Name, err)
	}
	return attempt, note, nil
}

// catalogFor returns the catalog with the maps that a file may name.
func (v *invocation) catalogFor(file intake.File) *levels.Catalog {
	catalog := *v.Catalog
	catalog.Maps = v.foldersFor(file)
	return &catalog
}

// openLevels returns the levels of file, each on its map if it names one.
func (v *invocation) openLevels(file intake.File) ([]*levels.Level, error) {
	parsed, err := levels.Parse(file.Name, file.Data, nil)
	if err != nil {
		return nil, err
	}
	return v.load(file, parsed...)
}

// load returns the levels that were parsed from file, as far as they load, and prints any note about its text.
func (v *invocation) load(file intake.File, parsed ...*levels.File) (loaded []*levels.Level, err error) {
	if note := parsed[0].Note; note != "" {
		v.note([]string{textfile.Plain(note, 400)})
	}
	catalog := v.catalogFor(file)
	for _, each := range parsed {
		level, err := catalog.Load(each, nil)
		if err != nil {
			return loaded, fmt.Errorf("%s: %w", file.Name, err)
		}
		loaded = append(loaded, level)
	}
	return loaded, nil
}

// openTrace returns a trace that is ready to run.
func (v *invocation) openTrace(file intake.File) (*replay.Trace, error) {
	trace, err := parseTrace(file)
	if err != nil || trace.Map == "" {
		return trace, err
	}
	stage, err := v.foldersFor(file).Named(trace.Map, trace.Rules.Ruleset())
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
func (v *invocation) loadOwnLevels() {
	own := library.Levels{Catalog: v.Catalog, Store: v.store()}
	own.Load()
}

func defaultData() string {
	base, err := os.UserConfigDir()
	if err != nil {
		return "wishdir-data" // there is no home folder
	}
	return filepath.Join(base, "wishdir")
}

func (v *invocation) store() store.Store { return store.Folder(cmp.Or(v.data, defaultData())) }

func (v *invocation) settings() config.File {
	if v.configPath != "" {
		return config.File{Store: store.Folder(filepath.Dir(v.configPath)), Name: filepath.Base(v.configPath), Defaults: v.Defaults}
	}
	return config.File{Store: v.store(), Name: config.FileName, Defaults: v.Defaults}
}

// foldersFor returns where the map that a file names may be.
func (v *invocation) foldersFor(file intake.File) library.MapFolders {
	if v.maps != "" {
		return library.MapFolders{v.maps}
	}
	data := cmp.Or(v.data, defaultData())
	if info, err := os.Stat(file.Name); err != nil || !info.Mode().IsRegular() {
		return library.MapFolders{data} // nothing is beside a link or a pipe
	}
	return slices.Compact(library.MapFolders{filepath.Dir(file.Name), filepath.Clean(data)})
}

func checkMapFolder(folder string) error {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("--maps: %s is not a folder", folder)
	}
	return nil
}
