package main

import (
	"errors"
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layers is the map in docs/dev/code.md: a package imports only those before it.
var layers = strings.Fields(`movement/slow movement levels/textfile levels/archive
	levels/edition levels/maps/internal/patch levels/maps/internal/bsp levels/maps levels/maps/maptest levels levels/edit
	game/line/way game/control game/store game/store/storetest game/config game/config/quakecfg game/ledger game/judge game/replay game/internal/route game/bot game game/gametest
	game/progress game/coach/holdup game/coach/circle game/coach/shot game/coach/timesheet game/coach/internal/whatif game/coach
	game/demo/internal/huffman game/demo/internal/demofile game/demo/demotest game/demo/internal/rebuild game/demo
	game/internal/playermodel game/line game/line/along game/line/explain game/proof game/compare game/intake game/library game/career game/showme game/practice
	ui/internal/desktop ui/cli
	ui/internal/paint ui/internal/sound ui/internal/widget
	ui/internal/terrain/internal/floorplan ui/internal/terrain ui/internal/instrument ui/internal/scene
	ui/internal/shell ui/internal/runview ui/internal/report
	ui/internal/play ui/internal/review ui/internal/overview ui/internal/menus
	ui/internal/rawmouse ui/internal/platform ui/web ui ui/e2e`)

// barred lists what a package must leave alone, though it stands before it.
var barred = map[string][]string{
	"ui/internal/paint":    {"game"},
	"ui/internal/sound":    {"game"},
	"ui/internal/widget":   {"game", "levels", "ui/internal/sound", "game/intake", "game/practice"},
	"ui/internal/shell":    {"game/intake", "game/practice"},
	"ui/internal/review":   screens,
	"ui/internal/overview": screens,
	"ui/internal/menus":    screens,
}

var screens = []string{"ui/internal/play", "ui/internal/review", "ui/internal/overview"}

var mayUseEbiten = []string{"ui/internal/paint", "ui/internal/sound", "ui/internal/platform"}

// purego calls C without cgo. It shares Ebiten's address, and is no part of it.
const purego = "github.com/ebitengine/purego"

func TestLayers(t *testing.T) {
	for i, folder := range layers {
		for _, system := range []string{"linux", "windows", "js"} {
			context := build.Default
			context.GOOS = system
			pkg, err := context.ImportDir(folder, 0)
			if _, empty := errors.AsType[*build.NoGoError](err); err != nil && !empty {
				t.Fatal(err)
			}
			for _, path := range pkg.Imports {
				if own, ok := strings.CutPrefix(path, "wishdir/"); ok && (!slices.Contains(layers[:i], own) || slices.Contains(barred[folder], own)) {
					t.Errorf("%s imports %s", folder, own)
				}
				if strings.Contains(path, "ebiten") && path != purego && !slices.Contains(mayUseEbiten, folder) {
					t.Errorf("%s imports Ebiten", folder)
				}
			}
		}
	}
}

func TestEveryPackageHasALayer(t *testing.T) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Base(path) == "testdata" {
			return fs.SkipDir
		}
		if folder := filepath.ToSlash(filepath.Dir(path)); filepath.Ext(path) == ".go" && folder != "." && !slices.Contains(layers, folder) {
			t.Errorf("%s is in no layer", folder)
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
