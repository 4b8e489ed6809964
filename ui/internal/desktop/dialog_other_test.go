//go:build !windows && !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestChooseFiles(t *testing.T) {
	for _, c := range []struct {
		program, script string
		paths           []string
		fault           string
	}{
		{"zenity", `printf '/a b/x.cfg\n/c/y.toml\n'`, []string{"/a b/x.cfg", "/c/y.toml"}, ""},
		{"kdialog", `echo /x.cfg`, []string{"/x.cfg"}, ""},
		{"osascript", `printf '/x.cfg\n\n'`, []string{"/x.cfg"}, ""},
		{"zenity", "exit 1", nil, ""},
		{"zenity", "exit 5", nil, "zenity, failed"},
		{"another", "", nil, "needs zenity or kdialog"},
	} {
		folder := t.TempDir()
		t.Setenv("PATH", folder)
		if err := os.WriteFile(filepath.Join(folder, c.program), []byte("#!/bin/sh\n"+c.script), 0o755); err != nil {
			t.Fatal(err)
		}
		paths, err := ChooseFiles()
		if !slices.Equal(paths, c.paths) || (err == nil) != (c.fault == "") || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%s, doing %s: %q, %v", c.program, c.script, paths, err)
		}
	}
}
