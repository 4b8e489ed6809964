package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// seldomRun are the packages that no tick and no frame of play spends time in. They are compiled without inlining,
// which makes the download smaller.
var seldomRun = []string{
	"go/...", "text/...", "log/...", "math/big", "encoding/gob", // Ebiten's shader compiler and its tools
	"wishdir/game/career", "wishdir/game/config/...", "wishdir/game/intake", "wishdir/game/library", "wishdir/game/practice",
	"wishdir/game/compare", "wishdir/game/coach/circle", "wishdir/game/showme", "wishdir/levels/edit", "wishdir/levels/maps",
	"wishdir/ui/internal/menus", "wishdir/ui/internal/overview", "wishdir/ui/internal/report", "wishdir/ui/internal/review",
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
