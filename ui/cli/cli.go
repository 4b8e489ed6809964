// Package cli holds the sub-commands that need no window.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"wishdir/game/config"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/ui/internal/desktop"
)

// An Env is what the program was built with, and where it writes.
type Env struct {
	Version     string
	Defaults    config.Config
	Catalog     *levels.Catalog
	Out, Errors io.Writer
	// In is what "-" reads. If it is nil, that is standard input.
	In io.Reader
}

// An invocation is one run of the program, with its flags.
type invocation struct {
	Env
	data, configPath string
	ruleset, drill   string
	json, verify     bool
	dryRun, version  bool
	export, game     string
	player, maps     string

	launch *Launch // set by a command that asks for the game
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run carries out a command line. It returns either a Launch, or nil and the exit
// status: 0 for success, 1 for a failure and 2 for a mistake in the arguments.
func Run(env Env, args []string) (*Launch, int) {
	v := &invocation{Env: env}
	err := v.run(args)
	switch _, misused := errors.AsType[usageError](err); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(env.Out, usage())
	case misused:
		fmt.Fprintf(env.Errors, "wishdir: %v (see wishdir --help)\n", err)
		return nil, 2
	case err != nil:
		v.printFault(err)
		desktop.Alert(err)
		return nil, 1
	}
	return v.launch, 0
}

func (v *invocation) printFault(err error) {
	for line := range strings.SplitSeq(err.Error(), "\n") {
		fmt.Fprintln(v.Errors, "wishdir:", textfile.Plain(line, 2000))
	}
}

func (v *invocation) run(args []string) error {
	words, given, err := v.parse(args)
	switch {
	case err != nil:
		return err
	case len(words) > 0 && words[0] == "help":
		return flag.ErrHelp
	case v.version:
		_, err := fmt.Fprintln(v.Out, "wishdir", v.Version)
		return err
	}
	command, args := chooseCommand(words)
	for _, flag := range given {
		if flag != "data" && flag != "config" && !slices.Contains(command.flags, flag) {
			return misuse("%s does not take --%s", command.name, flag)
		}
	}
	if slices.Contains(given, "maps") {
		if err := checkMapFolder(v.maps); err != nil {
			return err
		}
	}
	return command.run(v, args)
}

// parse reads flags wherever they stand. It returns the other words, and the
// names of the flags that were given.
func (v *invocation) parse(args []string) (words, given []string, err error) {
	flags := flag.NewFlagSet("wishdir", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for name, text := range map[string]*string{"data": &v.data, "config": &v.configPath, "ruleset": &v.ruleset, "drill": &v.drill, "export": &v.export, "game": &v.game, "player": &v.player, "maps": &v.maps} {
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
