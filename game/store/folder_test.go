package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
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
		if names, _ := f.List("d"); err != nil || len(names) != 1 || bytes.Count(data, data[:1]) != size {
			t.Fatalf("after a kill: %d bytes, %q, %v", len(data), names, err)
		}
	}
}
