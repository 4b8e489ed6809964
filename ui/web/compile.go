package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// coldPackages do little or nothing in a frame of play. Compiling them without
// inlining takes about a tenth off the download. It also stops other packages from
// inlining them, so what a hot loop calls, such as encoding/binary, is not listed.
var coldPackages = []string{
	"wishdir/ui", "wishdir/ui/cli", "wishdir/ui/internal/...", "wishdir/levels/...",
	"wishdir/game/config", "wishdir/game/progress", "wishdir/game/replay", "wishdir/game/store", "wishdir/game/internal/playermodel",
	"github.com/BurntSushi/...", "golang.org/x/...", ebitenInternal + "shader...", ebitenInternal + "legacyshader",
	ebitenInternal + "gamepaddb", ebitenInternal + "file", ebitenInternal + "png", ebitenInternal + "vm...",
	"archive/...", "bufio", "bytes", "compress/...", "context", "encoding/base...", "encoding/gob", "encoding/hex", "encoding/json",
	"flag", "fmt", "go/...", "image/...",
	"internal/poll", "io/...", "log/...", "math/big", "math/rand", "net/...", "os/...", "path/...", "reflect", "regexp/...",
	"sort", "strings", "syscall", "text/...", "time", "unique", "vendor/...",
}

const ebitenInternal = "github.com/hajimehoshi/ebiten/v2/internal/"

// compile returns the game as WebAssembly.
func compile(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "wishdir-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	// Windows needs the .exe, and no other system minds it.
	tool, out := filepath.Join(folder, "toolexec.exe"), filepath.Join(folder, "game.wasm")
	if _, err := goCommand([]string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, "build", "-o", tool, "wishdir/ui/web/toolexec"); err != nil {
		return nil, err
	}
	args := []string{"build", "-trimpath", `-toolexec="` + tool + `"`, "-ldflags=-s -w -X main.version=" + version, "-o", out}
	for _, packages := range coldPackages {
		args = append(args, "-gcflags="+packages+"=-l")
	}
	if _, err := goCommand([]string{"GOOS=js", "GOARCH=wasm"}, append(args, "wishdir")...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func goCommand(env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}
