//go:build linux

// Package e2e plays the real game, in a window under Xvfb and in browsers. A busy
// machine drops frames, so the tests steer by what the game reports and judge by
// the recorded ticks. The clock only says when to give up.
package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"wishdir/levels"
)

// The deadlines: of any one wait or command, and of a build from a cold cache.
const (
	timeout      = time.Minute
	buildTimeout = 6 * time.Minute
)

// scratch holds what is built once for all the tests.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "wishdir-e2e"); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	status := m.Run()
	os.RemoveAll(scratch)
	os.Exit(status)
}

// need begins every test. It skips under -short, and where a program is missing,
// which in CI is a failure.
func need(t *testing.T, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("end-to-end tests build the game")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed", program)
		} else if err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output runs program for at most limit, with env added to its
// environment. An error holds what it wrote to standard error.
func output(limit time.Duration, env []string, program string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Env, command.Stderr, command.WaitDelay = append(os.Environ(), env...), &stderr, 5*time.Second
	out, err := command.Output()
	if ctx.Err() != nil {
		err = fmt.Errorf("not done within %v", limit)
	}
	if err != nil {
		return out, &commandError{command.String(), stderr.String(), err}
	}
	return out, nil
}

type commandError struct {
	command, stderr string
	err             error
}

func (e *commandError) Error() string { return fmt.Sprintf("%s: %v\n%s", e.command, e.err, e.stderr) }
func (e *commandError) Unwrap() error { return e.err }

func goCommand(args ...string) error {
	// The test cache knows only of files that this process has looked at.
	filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		os.Stat(path)
		return nil
	})
	_, err := output(buildTimeout, nil, "go", append([]string{"-C", "../.."}, args...)...)
	return err
}

func builtIn(t *testing.T, id string) *levels.Level {
	t.Helper()
	catalog, err := levels.BuiltIn()
	must(t, err)
	level, err := catalog.Find(id)
	must(t, err)
	return level.Ready()
}
