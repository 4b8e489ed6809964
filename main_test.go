package main

import (
	"go/build"
	"slices"
	"strings"
	"testing"
)

// layers is the map in docs/code.md: a package imports only those before it.
var layers = strings.Fields(`movement levels/textfile levels game/control game/coach game/bot game/store game/replay
	game/config game/progress game ui/paint ui/overlay ui/sound ui/cli ui/web ui`)

func TestLayers(t *testing.T) {
	for i, folder := range layers {
		for _, system := range []string{"linux", "js"} {
			context := build.Default
			context.GOOS = system
			pkg, err := context.ImportDir(folder, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, path := range pkg.Imports {
				if own, ok := strings.CutPrefix(path, "wishdir/"); ok && !slices.Contains(layers[:i], own) {
					t.Errorf("%s imports %s", folder, own)
				}
				if strings.Contains(path, "ebiten") && !strings.HasPrefix(folder, "ui") {
					t.Errorf("%s imports Ebiten", folder)
				}
			}
		}
	}
}
