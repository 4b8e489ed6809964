// Package cli holds the sub-commands that need no window.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"wishdir/game/config"
	"wishdir/levels"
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

// An invocation is one run of the program. Its methods are the sub-commands and their parts.
type invocation struct {
	Env
	flags  flags
	files  loader
	launch *Launch // set by a command that asks for the game
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run carries out the command line args. It returns either a Launch, or nil and the exit
// status: 0 for success, 1 for a failure and 2 for a mistake in the arguments.
func Run(env Env, args []string) (*Launch, int) {
	launch, err := runCommand(env, args)
	switch _, misused := errors.AsType[usageError](err); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(env.Out, usage())
	case misused:
		fmt.Fprintf(env.Errors, "wishdir: %v (see wishdir --help)\n", err)
		return nil, 2
	case err != nil:
		printFault(env.Errors, err)
		desktop.Alert(err)
		return nil, 1
	}
	return launch, 0
}

func runCommand(env Env, args []string) (*Launch, error) {
	flags, words, err := parseFlags(args)
	switch {
	case err != nil:
		return nil, err
	case len(words) > 0 && words[0] == "help":
		return nil, flag.ErrHelp
	case flags.version:
		_, err := fmt.Fprintln(env.Out, "wishdir", env.Version)
		return nil, err
	}
	command, args := chooseCommand(words)
	if err := flags.checkFor(command); err != nil {
		return nil, err
	}
	files := loader{in: env.In, notes: env.Errors, catalog: env.Catalog, dataFolder: flags.dataFolder(), mapFolder: flags.maps}
	v := &invocation{Env: env, flags: flags, files: files}
	err = command.run(v, args)
	return v.launch, err
}
