package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"wishdir/game/config"
	"wishdir/game/store"
)

// flags are the options on a command line.
type flags struct {
	data, configPath string
	ruleset, drill   string
	json, verify     bool
	dryRun, version  bool
	export, game     string
	player, maps     string
	demo, run        string
	from, to, ticks  string
	easiest          bool

	given []string // the names of those that were given
}

// parseFlags reads the flags wherever they stand in args, and returns the other words too.
func parseFlags(args []string) (f flags, words []string, err error) {
	set := flag.NewFlagSet("wishdir", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	for name, text := range map[string]*string{"data": &f.data, "config": &f.configPath, "ruleset": &f.ruleset, "drill": &f.drill, "export": &f.export, "game": &f.game, "player": &f.player, "maps": &f.maps, "demo": &f.demo, "run": &f.run, "from": &f.from, "to": &f.to, "ticks": &f.ticks} {
		set.StringVar(text, name, "", "")
	}
	for name, on := range map[string]*bool{"json": &f.json, "verify": &f.verify, "dry-run": &f.dryRun, "version": &f.version, "easiest": &f.easiest} {
		set.BoolVar(on, name, false, "")
	}
	for len(args) > 0 {
		if err := set.Parse(args); errors.Is(err, flag.ErrHelp) {
			return flags{}, nil, err
		} else if err != nil {
			return flags{}, nil, usageError{err}
		}
		taken := len(args) - set.NArg()
		if set.NArg() == 0 || taken > 0 && args[taken-1] == "--" {
			words = append(words, set.Args()...)
			break
		}
		words, args = append(words, set.Arg(0)), set.Args()[1:]
	}
	set.Visit(func(each *flag.Flag) { f.given = append(f.given, each.Name) })
	return f, words, nil
}

// checkFor refuses a flag that c does not take, and a --maps that is no folder.
func (f *flags) checkFor(c command) error {
	for _, name := range f.given {
		if name != "data" && name != "config" && !slices.Contains(c.flags, name) {
			return misuse("%s does not take --%s", c.name, name)
		}
	}
	if slices.Contains(f.given, "maps") {
		if info, err := os.Stat(f.maps); err != nil || !info.IsDir() {
			return fmt.Errorf("--maps: %s is not a folder", f.maps)
		}
	}
	return nil
}

func defaultData() string {
	base, err := os.UserConfigDir()
	if err != nil {
		return "wishdir-data" // there is no home folder
	}
	return filepath.Join(base, "wishdir")
}

func (f *flags) dataFolder() string { return cmp.Or(f.data, defaultData()) }

// settings returns the file that --config names, or else the data folder's, to be read over defaults.
func (f *flags) settings(defaults config.Config) config.File {
	if f.configPath != "" {
		return config.File{Store: store.Folder(filepath.Dir(f.configPath)), Name: filepath.Base(f.configPath), Defaults: defaults}
	}
	return config.File{Store: store.Folder(f.dataFolder()), Name: config.FileName, Defaults: defaults}
}
