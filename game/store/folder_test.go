package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFolder(t *testing.T) {
	f := Folder(filepath.Join(t.TempDir(), "not", "made", "yet"))
	if _, err := f.Read("a/b"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading nothing: %v", err)
	}
	if err := errors.Join(f.Write("a/b", []byte("1")), f.Write("a/b", []byte("2")), f.Write("a/c/d", nil), f.Remove("a/x")); err != nil {
		t.Fatal(err)
	}
	data, _ := f.Read("a/b")
	if names, _ := f.List("a"); string(data) != "2" || !slices.Equal(names, []string{"a/b"}) {
		t.Errorf("got %q and %q", data, names)
	}
	if err := f.Write("a/b/under-a-file", nil); err == nil || !strings.Contains(err.Error(), "under-a-file") {
		t.Errorf("a failed write gave %v", err)
	}
}

// The test runs itself as a writer that never stops, and kills it.
func TestAKillDuringAWriteLeavesAWholeFile(t *testing.T) {
	const size, variable = 1 << 20, "WISHDIR_TEST_WRITER"
	if folder := os.Getenv(variable); folder != "" {
		for letter := byte(0); Folder(folder).Write("d/file", bytes.Repeat([]byte{letter}, size)) == nil; {
			letter++
		}
		return
	}
	for round := range 8 {
		f := Folder(t.TempDir())
		writer := exec.Command(os.Args[0], "-test.run="+t.Name())
		writer.Env = append(os.Environ(), variable+"="+string(f))
		if err := writer.Start(); err != nil {
			t.Skip("cannot start a process here:", err)
		}
		for names, tries := []string(nil), 0; names == nil && tries < 30000; tries++ {
			time.Sleep(time.Millisecond)
			names, _ = f.List("d")
		}
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		writer.Process.Kill()
		writer.Wait()
		data, err := f.Read("d/file")
		if err != nil || bytes.Count(data, data[:1]) != size {
			t.Fatalf("after a kill: %d bytes, %v; want %d of one letter", len(data), err, size)
		}
		if names, _ := f.List("d"); len(names) != 1 {
			t.Fatalf("after a kill the folder lists %q, want one file", names)
		}
	}
}

func TestFolderRefusesNamesThatLeave(t *testing.T) {
	parent := Folder(t.TempDir())
	if err := parent.Write("x", []byte("outside")); err != nil {
		t.Fatal(err)
	}
	f := Folder(parent.Locate("data"))
	refusesNamesThatLeave(t, f)
	if data, _ := parent.Read("x"); string(data) != "outside" || f.Locate("../x") != string(f) {
		t.Errorf("the file outside holds %q, and is located at %s", data, f.Locate("../x"))
	}
}

func TestAnyRealFileNameWorks(t *testing.T) {
	f, names := Folder(t.TempDir()), []string{"..toml", "a..b", ".hidden", "my config (2).toml", "настройки"}
	if runtime.GOOS == "linux" {
		names = append(names, `a\b`, "c:d", "...", "caf\xE9")
	}
	for _, name := range names {
		err := f.Write(name, []byte(name))
		if data, _ := f.Read(name); err != nil || string(data) != name {
			t.Errorf("%q: read %q, %v", name, data, err)
		}
	}
}

func TestALinkStaysALink(t *testing.T) {
	f, dotfiles := Folder(t.TempDir()), Folder(t.TempDir())
	if err := errors.Join(dotfiles.Write("real", nil), os.Symlink(dotfiles.Locate("real"), f.Locate("config.toml"))); err != nil {
		t.Skip("cannot make a link here:", err)
	}
	if err := f.Write("config.toml", []byte("new")); err != nil {
		t.Fatal(err)
	}
	linked, _ := f.Read("config.toml")
	if target, _ := dotfiles.Read("real"); string(target) != "new" || string(linked) != "new" {
		t.Errorf("the target holds %q and the link %q, want \"new\" in both", target, linked)
	}
}

func TestOnlyAbandonedWritesAreCleared(t *testing.T) {
	for method, use := range map[string]func(Folder) error{
		"Write": func(f Folder) error { return f.Write("d/file", nil) },
		"List":  func(f Folder) error { _, err := f.List("d"); return err },
	} {
		f, old := Folder(t.TempDir()), time.Now().Add(-2*abandonedAfter)
		const abandoned, live, foreign = "d/.writing-1", "d/.writing-2", "d/.writing-notes"
		if err := errors.Join(f.Write(abandoned, nil), f.Write(live, nil), f.Write(foreign, nil),
			os.Chtimes(f.Locate(abandoned), old, old), os.Chtimes(f.Locate(foreign), old, old), use(f)); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{abandoned, live, foreign} {
			if _, err := f.Read(name); (err != nil) != (name == abandoned) {
				t.Errorf("after %s, reading %s gives %v", method, name, err)
			}
		}
	}
}
