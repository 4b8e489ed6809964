//go:build !windows && !js

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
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
		if diff := cmp.Diff(c.paths, paths); diff != "" {
			t.Errorf("%s, doing %s: the paths (-want +got):\n%s", c.program, c.script, diff)
		}
		if (err == nil) != (c.fault == "") || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%s, doing %s: the error is %v, want %q", c.program, c.script, err, c.fault)
		}
	}
}
