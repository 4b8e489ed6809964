package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const ebiten = "github.com/hajimehoshi/ebiten/v2/internal/"

// seldomRun are the packages in which a tick or a frame of play spends next to no time. They are compiled without inlining,
// which makes the download smaller.
var seldomRun = []string{
	// Ebiten's shader compiler and its tools
	"go/...", "text/...", "log/...", "math/big", "encoding/gob", "net/...", "internal/buildcfg",
	ebiten + "shader", ebiten + "shaderir/...", ebiten + "legacyshader", ebiten + "vm...", ebiten + "png", ebiten + "gamepaddb",
	// Files and text
	"reflect", "encoding/json", "regexp/...", "archive/zip", "flag", "os/exec", "github.com/BurntSushi/toml/...", "golang.org/x/text/...", "golang.org/x/image/font/sfnt",
	"wishdir/levels", "wishdir/levels/textfile", "wishdir/levels/archive", "wishdir/game/store", "wishdir/game/replay", "wishdir/game/progress", "wishdir/game/line/explain",
	// Menus and reports
	"wishdir/ui", "wishdir/ui/internal/shell", "wishdir/ui/internal/widget", "wishdir/game/coach", "wishdir/game/coach/shot", "wishdir/game/coach/holdup", "wishdir/game/demo",
	"wishdir/game/career", "wishdir/game/config/...", "wishdir/game/intake", "wishdir/game/library", "wishdir/game/practice",
	"wishdir/game/compare", "wishdir/game/coach/circle", "wishdir/game/showme", "wishdir/levels/edit", "wishdir/levels/maps/...",
	"wishdir/ui/internal/menus", "wishdir/ui/internal/overview", "wishdir/ui/internal/report", "wishdir/ui/internal/review",
	"wishdir/ui/internal/play", "wishdir/ui/internal/runview", "wishdir/ui/internal/platform",
}

// compile returns the game as WebAssembly.
func compile(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "wishdir-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	out := filepath.Join(folder, "game.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", out}
	for _, pattern := range seldomRun {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand([]string{"GOOS=js", "GOARCH=wasm"}, append(args, "wishdir")...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func goCommand(env []string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
