package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var (
	//go:embed index.html
	pageHTML string
	//go:embed mouse.js
	mouseScript string
	//go:embed history.js
	historyScript string
	//go:embed gesture.js
	gestureScript string
	//go:embed editor.js
	editorScript string
	//go:embed large_files.js
	mapsScript string
	//go:embed page.js
	pageScript string
	//go:embed loader.js
	loaderScript string
)

// A site is the web version's files by name. It uses only relative addresses,
// so it works from any folder of any static host.
type site map[string][]byte

// gamePattern matches the names that any build gives the game, packed or not.
const gamePattern = "wishdir-????????????????.wasm*"

func buildSite(version string) (site, error) {
	game, err := compile(version)
	if err != nil {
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

// assemble makes the site from the WebAssembly game and from runtime, Go's script that runs it.
func assemble(game []byte, runtime string) site {
	// Neither a valid level nor a write to memory can fail.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	packer.Write(game)
	packer.Close()

	sum := sha256.Sum256(game)
	name := fmt.Sprintf("wishdir-%x.wasm.gz", sum[:8])
	build := fmt.Sprintf("const build = { file: %q, bytes: %d, packedBytes: %d };", name, len(game), packed.Len())
	scripts := strings.Join([]string{"", mouseScript, gestureScript, historyScript, editorScript, mapsScript, pageScript, runtime, build, loaderScript}, "\n")
	return site{
		"index.html": []byte(strings.Replace(pageHTML, "/*SCRIPTS*/", scripts, 1)),
		name:         packed.Bytes(),
	}
}

// write puts the site in folder, and removes the game of any earlier build.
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
