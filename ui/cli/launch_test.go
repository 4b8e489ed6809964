package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wishdir/levels/maps/maptest"
)

func TestALinkToALevel(t *testing.T) {
	data, err := os.ReadFile("../../game/intake/testdata/format1-level.link")
	must(t, err)
	link := strings.TrimSpace(string(data))
	if out := succeed(t, "check", link); !strings.Contains(out, `"../Ramp", ruleset cpm`) {
		t.Errorf("check prints %s", out)
	}
	o := run(t, t.TempDir(), link)
	if o.status != 0 || o.launch == nil {
		t.Fatalf("no window opens: status %d, %s", o.status, o.errors)
	}
	if o.launch.Link != link || o.launch.File != "" {
		t.Errorf("it opens the link %q and the file %q, want the link alone", o.launch.Link, o.launch.File)
	}
	for _, sent := range []string{"Try (" + link + ") today.", link + " thanks"} {
		if got, want := succeed(t, "check", sent), succeed(t, "check", link); got != want {
			t.Errorf("among words, check prints %s, want %s", got, want)
		}
		if o := run(t, t.TempDir(), sent); o.launch == nil {
			t.Errorf("among words, no window opens: %s", o.errors)
		}
	}
	cut := link[:len(link)-8]
	for _, args := range [][]string{{cut}, {"check", cut}} {
		run(t, t.TempDir(), args...).ends(t, args, 1, "the link: the level is damaged or cut short")
	}
}

func TestLaunching(t *testing.T) {
	if !strings.Contains(succeed(t, "--help"), "wishdir sim") || succeed(t, "--version") != "wishdir 1.2.3\n" {
		t.Error("--help or --version")
	}
	o := run(t, t.TempDir(), "--ruleset", "CPM", "--drill", "Gaps", "--config", file(t, "mine.toml", "[mouse]\nm_yaw = true"))
	if o.launch == nil {
		t.Fatalf("a faulty config stops the game: %s", o.errors)
	}
	if o.launch.Ruleset != "cpm" || o.launch.Level != "gaps" {
		t.Errorf("it opens %q under %q, want gaps under cpm", o.launch.Level, o.launch.Ruleset)
	}
	expect(t, "a faulty config", o.errors, "mine.toml: line 2: mouse.m_yaw")
}

func TestAMapGoesToTheWindow(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	folder := folderOf(t, contents{"hall.bsp": hall, "cut.bsp": hall[:999], "pak0.pak": maptest.Pak(contents{"maps/a.bsp": hall, "maps/b.bsp": hall})})
	for name, opens := range map[string]bool{"hall.bsp": true, "pak0.pak": true, "cut.bsp": false} {
		path := filepath.Join(folder, name)
		if o := run(t, t.TempDir(), path); !opens {
			o.ends(t, name, 1, name)
		} else if o.launch == nil || o.launch.File != path {
			t.Errorf("%s does not reach the window: status %d, %s", name, o.status, o.errors)
		}
	}
}
