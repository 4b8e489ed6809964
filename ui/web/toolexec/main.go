// Command toolexec runs Go's tools for the web build, as go build's -toolexec. It
// changes one thing: text/template is compiled without its look-up of methods.
//
// While any code finds a method by a computed name, the linker must keep every
// exported method of every type that reaches an interface. Ebiten makes its shaders
// from templates, but those read only fields.
//
// The -overlay flag would be simpler, but it cannot replace a file of a toolchain
// that the go command has downloaded.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	lookUp   = "ptr.MethodByName(fieldName)"
	noMethod = "(reflect.Value{})"
	// header keeps the copy's temporary path out of the program.
	header = "//line text/template/exec.go:1:1\n"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: go build -toolexec=toolexec")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "toolexec:", err)
		os.Exit(1)
	}
}

func run(tool string, args []string) error {
	if strings.TrimSuffix(filepath.Base(tool), ".exe") == "compile" {
		if args[0] == "-V=full" {
			return printVersion(tool)
		}
		if os.Getenv("TOOLEXEC_IMPORTPATH") == "text/template" {
			folder, err := os.MkdirTemp("", "wishdir-template")
			if err != nil {
				return err
			}
			defer os.RemoveAll(folder)
			if err := dropLookUp(args, folder); err != nil {
				return err
			}
		}
	}
	command := exec.Command(tool, args...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}

// printVersion adds the change to the compiler's version, which is part of the build
// cache's keys, so that no other build is given the changed package.
func printVersion(compiler string) error {
	version, err := exec.Command(compiler, "-V=full").Output()
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s %q\n", strings.TrimSpace(string(version)), header+lookUp+noMethod)
	return err
}

// dropLookUp replaces exec.go, among the compiler's arguments, by a changed copy in folder.
func dropLookUp(args []string, folder string) error {
	i := slices.IndexFunc(args, func(arg string) bool { return filepath.Base(arg) == "exec.go" })
	if i < 0 {
		return errors.New("this Go's text/template has no exec.go: update ui/web/toolexec")
	}
	source, err := os.ReadFile(args[i])
	if err != nil {
		return err
	}
	before, after, found := strings.Cut(string(source), lookUp)
	if !found {
		return fmt.Errorf("%s has no %s: update ui/web/toolexec", args[i], lookUp)
	}
	args[i] = filepath.Join(folder, "exec.go")
	return os.WriteFile(args[i], []byte(header+before+noMethod+after), 0o644)
}
