// Package cli holds the sub-commands that need no window.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// An Env is what the program was built with, and where it writes.
type Env struct {
	Version     string
	Defaults    config.Config
	Catalog     *levels.Catalog
	Out, Errors io.Writer
}

// A Launch says that the command line asks for the game itself, and how.
type Launch struct {
	Store    store.Store
	Settings config.File
	// Each of these may be empty.
	Ruleset, Level, File, Link string
	Bench                      bool
}

// An invocation is one run of the program, with its flags.
type invocation struct {
	Env
	data, configPath string
	ruleset, drill   string
	json, verify     bool
	dryRun, version  bool
	export, game     string
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// command returns a sub-command, or nil, and the flags that it takes beyond --data
// and --config.
func (v *invocation) command(name string) (run func(args []string) error, flags []string) {
	switch name {
	case "sim":
		return v.sim, nil
	case "coach":
		return v.coach, []string{"json"}
	case "drills":
		return v.drills, []string{"json", "verify", "export"}
	case "check":
		return v.check, nil
	case "import":
		return v.importConfig, []string{"dry-run", "game"}
	}
	return nil, []string{"ruleset", "drill"}
}

const usage = `wishdir is a strafe-jump trainer.

Usage:
  wishdir [FLAGS]                  play
  wishdir [FLAGS] FILE | LINK      open a replay, a level, a game's .cfg or exported progress
  wishdir sim TRACE.json           run a trace's inputs, and print each tick's state as CSV
  wishdir coach [--json] FILE      explain each hop of a trace or a replay
  wishdir drills [--json] [--verify] [--export DIR] [ID | FILE.toml ...]
                                   list the built-in drills, have the bots prove them fair,
                                   or write each demonstration as a trace
  wishdir check FILE...            print a level, a config or a replay as it was understood
  wishdir import [--dry-run] [--game quake|quake3] FILE.cfg...
                                   take binds and mouse settings from a game's config
  wishdir bench                    measure the cost of a frame, in a window

Flags:
  --ruleset NAME   quake (the default), quakeworld, vq3, promode or cpm
  --drill ID       open a drill, "field" or "gaps" directly
  --data DIR       keep settings, progress, replays and levels here
                   (default: %s)
  --config FILE    use these settings in place of the data folder's config.toml
  --help, --version
`

// Run carries out a command line. It returns either a Launch, or nil and the exit
// status: 0 for success, 1 for a failure and 2 for a mistake in the arguments.
func Run(env Env, args []string) (*Launch, int) {
	v := &invocation{Env: env}
	launch, err := v.run(args)
	switch _, misused := errors.AsType[usageError](err); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(env.Out, usage, defaultData())
	case misused:
		fmt.Fprintf(env.Errors, "wishdir: %v (see wishdir --help)\n", err)
		return nil, 2
	case err != nil:
		v.complain(err)
		return nil, 1
	}
	return launch, 0
}

func (v *invocation) complain(err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(v.Errors, "wishdir:", textfile.Plain(line, 2000))
	}
}

func (v *invocation) run(args []string) (*Launch, error) {
	words, given, err := v.parse(args)
	switch {
	case err != nil:
		return nil, err
	case len(words) > 0 && words[0] == "help":
		return nil, flag.ErrHelp
	case v.version:
		_, err := fmt.Fprintln(v.Out, "wishdir", v.Version)
		return nil, err
	}
	name := append(words, "")[0]
	run, allowed := v.command(name)
	if run == nil {
		name = "the game"
	}
	for _, flag := range given {
		if flag != "data" && flag != "config" && !slices.Contains(allowed, flag) {
			return nil, misuse("%s does not take --%s", name, flag)
		}
	}
	if run != nil {
		return nil, run(words[1:])
	}
	return v.launch(words)
}

// parse reads flags wherever they stand. It returns the other words, and the
// names of the flags that were given.
func (v *invocation) parse(args []string) (words, given []string, err error) {
	flags := flag.NewFlagSet("wishdir", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for name, text := range map[string]*string{"data": &v.data, "config": &v.configPath, "ruleset": &v.ruleset, "drill": &v.drill, "export": &v.export, "game": &v.game} {
		flags.StringVar(text, name, "", "")
	}
	for name, on := range map[string]*bool{"json": &v.json, "verify": &v.verify, "dry-run": &v.dryRun, "version": &v.version} {
		flags.BoolVar(on, name, false, "")
	}
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, nil, err
		} else if err != nil {
			return nil, nil, usageError{err}
		}
		taken := len(args) - flags.NArg()
		if flags.NArg() == 0 || taken > 0 && args[taken-1] == "--" {
			words = append(words, flags.Args()...)
			break
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
	flags.Visit(func(f *flag.Flag) { given = append(given, f.Name) })
	return words, given, nil
}

func defaultData() string {
	base, err := os.UserConfigDir()
	if err != nil {
		return "wishdir-data" // there is no home folder
	}
	return filepath.Join(base, "wishdir")
}

func (v *invocation) store() store.Store {
	if v.data == "" {
		return store.Folder(defaultData())
	}
	return store.Folder(v.data)
}

func (v *invocation) settings() config.File {
	if v.configPath != "" {
		return config.File{Store: store.Folder(filepath.Dir(v.configPath)), Name: filepath.Base(v.configPath), Defaults: v.Defaults}
	}
	return config.File{Store: v.store(), Name: config.FileName, Defaults: v.Defaults}
}

func (v *invocation) launch(words []string) (*Launch, error) {
	l := &Launch{Store: v.store(), Settings: v.settings(), Level: strings.ToLower(v.drill)}
	if v.ruleset != "" {
		ruleset, err := movement.ParseRuleset(v.ruleset)
		if err != nil {
			return nil, usageError{err}
		}
		l.Ruleset = ruleset.String()
	}
	if l.Level != "" {
		v.loadOwnLevels()
		if _, err := v.Catalog.Find(l.Level); err != nil {
			return nil, fmt.Errorf("%w (wishdir drills lists them)", err)
		}
	}
	switch {
	case len(words) > 1 && isNoFile(words[0]):
		return nil, unknownCommand(words[0])
	case len(words) > 1 || len(words) == 1 && l.Level != "":
		return nil, misuse("the game opens one thing at a time, and %q is one too many", words[len(words)-1])
	case len(words) == 0:
	case words[0] == "bench":
		l.Bench = true
	default:
		if err := v.target(l, words[0]); err != nil {
			return nil, err
		}
	}
	// Faulty settings never stop the game, which says this again on screen.
	if _, err := l.Settings.Load(); err != nil {
		v.complain(err)
	} else if v.configPath != "" && !l.Settings.Exists() {
		v.complain(fmt.Errorf("%s: no such file, so the defaults are in use", v.configPath))
	}
	return l, nil
}

// target takes a link or a file, and refuses a bad one before any window opens.
func (v *invocation) target(l *Launch, word string) error {
	if _, err := os.Stat(word); err != nil && strings.Contains(word, "#") {
		l.Link = word
		if strings.Contains(word, "#drill=") {
			return nil
		}
		_, _, err := v.openReplay(word)
		return err
	} else if isNoFile(word) {
		return unknownCommand(word)
	}
	l.File = word
	return v.describe(io.Discard, word)
}

// isNoFile reports whether a word can only have been meant as a command.
func isNoFile(word string) bool {
	_, err := os.Stat(word)
	return err != nil && word != "bench" && !strings.ContainsAny(word, ".#")
}

func unknownCommand(word string) error {
	return misuse("%q is neither a command nor a file; %s", word, textfile.Suggest(word, []string{"sim", "coach", "drills", "check", "import", "bench"}))
}

// loadOwnLevels adds the player's levels to the catalog. One with a fault is
// left out here, and reported by the game and by check.
func (v *invocation) loadOwnLevels() {
	names, _ := v.store().List("levels")
	for _, name := range names {
		if data, err := v.store().Read(name); err == nil && strings.EqualFold(filepath.Ext(name), ".toml") {
			_, _ = v.Catalog.Add(name, data)
		}
	}
}
