package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var (
	//go:embed index.html
	pageHTML string
	//go:embed mouse.js
	mouseScript string
	//go:embed gesture.js
	gestureScript string
	//go:embed editor.js
	editorScript string
	//go:embed page.js
	pageScript string
	//go:embed loader.js
	loaderScript string
)

// A site is the web version's files by name. It uses only relative addresses,
// so it works from any folder of any static host.
type site map[string][]byte

// gamePattern matches the names that any build gives the game.
const gamePattern = "wishdir-????????????????.wasm*"

// coldPackages do little or nothing in a frame of play. Compiling them without
// inlining takes about a tenth off the download.
var coldPackages = []string{
	"wishdir/ui", "wishdir/ui/cli", "wishdir/ui/internal/...", "wishdir/levels/...",
	"wishdir/game/config", "wishdir/game/progress", "wishdir/game/replay", "wishdir/game/store", "wishdir/game/internal/hand",
	"github.com/BurntSushi/...", "golang.org/x/...", ebitenInternal + "shader...", ebitenInternal + "legacyshader",
	ebitenInternal + "gamepaddb", ebitenInternal + "file", ebitenInternal + "png", ebitenInternal + "vm...",
	"archive/...", "bufio", "bytes", "compress/...", "context", "encoding/...", "flag", "fmt", "go/...", "image/...",
	"internal/poll", "io/...", "log/...", "math/big", "math/rand", "net/...", "os/...", "path/...", "reflect", "regexp/...",
	"sort", "strings", "syscall", "text/...", "time", "unique", "vendor/...",
}

const ebitenInternal = "github.com/hajimehoshi/ebiten/v2/internal/"

func buildSite(version string) (site, error) {
	game, err := compile(version)
	if err != nil {
		return nil, err
	}
	if game, err = joinData(game); err != nil {
		return nil, err
	}
	goRoot, err := goCommand(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	return assemble(game, string(runtime)), nil
}

func compile(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "wishdir-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	out := filepath.Join(folder, "game.wasm")
	args := []string{"build", "-trimpath", "-ldflags=-s -w -X main.version=" + version, "-o", out}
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

func assemble(game []byte, runtime string) site {
	// Neither a valid level nor a write to memory can fail.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	packer.Write(game)
	packer.Close()

	sum := sha256.Sum256(game)
	name := fmt.Sprintf("wishdir-%x.wasm", sum[:8])
	build := fmt.Sprintf("const build = { wasm: %q, bytes: %d, packedBytes: %d };", name, len(game), packed.Len())
	scripts := strings.Join([]string{"", mouseScript, gestureScript, editorScript, pageScript, runtime, build, loaderScript}, "\n")
	return site{
		"index.html": []byte(strings.Replace(pageHTML, "/*SCRIPTS*/", scripts, 1)),
		name + ".gz": packed.Bytes(),
		name:         game, // for a browser that cannot unpack
	}
}

// write puts the site in a folder, and removes the game of any earlier build.
func (s site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if isGame, _ := filepath.Match(gamePattern, entry.Name()); isGame && s[entry.Name()] == nil && err == nil {
			err = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	return err
}
