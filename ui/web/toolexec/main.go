// Command toolexec runs Go's tools for the web build, as go build's -toolexec. It cuts a few
// calls out of other people's packages. The game never makes them, but each makes the linker
// keep much more.
//
// The -overlay flag would be simpler, but it cannot replace a file of a toolchain
// or a module that the go command has downloaded.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A cut replaces one call in one file of a package.
type cut struct{ pkg, file, call, instead string }

const ebitenInternal = "github.com/hajimehoshi/ebiten/v2/internal/"

var cuts = []cut{
	// While any code finds a method by a computed name, every exported method of every type that
	// reaches an interface is kept. Ebiten makes its shaders from templates, but those read only fields.
	{"text/template", "exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
	// For a debugging message Ebiten looks for its own source, which fails in any browser.
	{ebitenInternal + "debug", "caller.go", `build.Default.Import("github.com/hajimehoshi/ebiten/v2", "", build.FindOnly)`, "&build.Package{}, error(&build.NoGoError{})"},
	// Only shaders in Ebiten's old unit need Go's printer. Its own are in pixels, and the game has none.
	{ebitenInternal + "legacyshader", "legacyshader.go", "convertToPixels(fragmentSrc)", `nil, fmt.Errorf("the web build has no shaders in texels")`},
}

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
		if i := slices.IndexFunc(cuts, func(c cut) bool { return c.pkg == os.Getenv("TOOLEXEC_IMPORTPATH") }); i >= 0 {
			folder, err := os.MkdirTemp("", "wishdir-cut")
			if err != nil {
				return err
			}
			defer os.RemoveAll(folder)
			if err := cuts[i].apply(args, folder); err != nil {
				return err
			}
		}
	}
	command := exec.Command(tool, args...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}

// printVersion adds the cuts to the compiler's version, which is part of the build
// cache's keys, so that no other build is given the changed packages.
func printVersion(compiler string) error {
	version, err := exec.Command(compiler, "-V=full").Output()
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%s %q\n", strings.TrimSpace(string(version)), fmt.Sprint(cuts))
	return err
}

// apply replaces the file, among the compiler's arguments, by a changed copy in folder.
func (c cut) apply(args []string, folder string) error {
	i := slices.IndexFunc(args, func(arg string) bool { return filepath.Base(arg) == c.file })
	if i < 0 {
		return fmt.Errorf("%s has no %s: update ui/web/toolexec", c.pkg, c.file)
	}
	source, err := os.ReadFile(args[i])
	if err != nil {
		return err
	}
	before, after, found := strings.Cut(string(source), c.call)
	if !found {
		return fmt.Errorf("%s has no %s: update ui/web/toolexec", args[i], c.call)
	}
	args[i] = filepath.Join(folder, c.file)
	header := "//line " + c.pkg + "/" + c.file + ":1:1\n" // keeps the copy's temporary path out of the program
	return os.WriteFile(args[i], []byte(header+before+c.instead+after), 0o644)
}
