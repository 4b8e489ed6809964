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
var layers = strings.Fields(`movement levels/textfile
	levels/maps/internal/patch levels/maps/internal/bsp levels/maps levels/maps/maptest
	levels game/control game/coach game/internal/route game/internal/whatif
	game/internal/hand game/internal/demofile/internal/huffman game/internal/demofile game/internal/demofile/demotest
	game/internal/rebuild game/bot game/store game/replay game/config game/progress game ui/paint ui/overlay/internal/floorplan ui/overlay ui/sound
	ui/internal/intake ui/internal/mapshelf ui/internal/library ui/internal/compare ui/internal/practice ui/internal/marking ui/internal/widget ui/internal/shell ui/internal/play ui/internal/menus
	ui/internal/rawmouse ui/internal/desktop ui/cli ui/web ui ui/e2e`)

// barred lists what a package must leave alone, though it stands before it.
var barred = map[string][]string{
	"ui/internal/intake":   {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/mapshelf": {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/library":  {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/compare":  {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/practice": {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/marking":  {"ui/paint", "ui/overlay", "ui/sound"},
	"ui/internal/widget":   {"game", "levels", "ui/overlay", "ui/sound", "ui/internal/intake", "ui/internal/practice"},
	"ui/internal/shell":    {"ui/internal/intake", "ui/internal/practice"},
	"ui/internal/menus":    {"ui/internal/play"},
	"ui/cli":               {"ui/paint", "ui/overlay", "ui/sound", "ui/internal/widget", "ui/internal/shell", "ui/internal/play", "ui/internal/menus"},
}

var mayUseEbiten = []string{"ui/paint", "ui/sound", "ui"}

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
