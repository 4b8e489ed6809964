// Command wishdir is a top-down trainer for strafe jumping, on the exact physics
// of Quake, QuakeWorld, Quake III, ProMode and CPM.
package main

import (
	_ "embed"
	"fmt"
	"os"
	"runtime"

	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/ui"
	"wishdir/ui/cli"
)

//go:embed config.toml
var defaultConfig []byte

// A release stamps these in.
var (
	version = "dev"
	site    = "http://127.0.0.1:8080/"
)

func main() {
	defaults, err := config.Defaults(defaultConfig)
	exitOn(err)
	catalog, err := levels.BuiltIn()
	exitOn(err)

	options := ui.Options{Version: version, Site: site, Catalog: catalog}
	// This is decided when compiling, so the WebAssembly carries no sub-commands.
	if runtime.GOOS == "js" {
		options.Store = store.Browser()
		options.Settings = config.File{Store: options.Store, Name: config.FileName, Defaults: defaults}
	} else {
		launch, status := cli.Run(cli.Env{Version: version, Defaults: defaults, Catalog: catalog, Out: os.Stdout, Errors: os.Stderr}, os.Args[1:])
		if launch == nil {
			os.Exit(status)
		}
		options.Store, options.Settings, options.Ruleset = launch.Store, launch.Settings, launch.Ruleset
		options.Level, options.Link, options.Bench = launch.Level, launch.Link, launch.Bench
		options.File, options.FileData = launch.File, launch.FileData
	}
	exitOn(ui.Run(options))
}

func exitOn(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "wishdir:", err)
		os.Exit(1)
	}
}
