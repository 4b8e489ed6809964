package cli

import (
	"os"
	"path/filepath"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/progress"
	"wishdir/game/store"
)

func TestExportPrintsTheDataFolderInTheReleasedFormat(t *testing.T) {
	released, err := os.ReadFile("../../game/progress/testdata/format1.json")
	must(t, err)
	data := t.TempDir()
	book, err := progress.Open(store.Folder(data))
	must(t, err)
	_, err = book.Import("format1.json", released, nil)
	must(t, err)
	gametest.Equal(t, "the output", run(t, data, "export").out, string(released))

	damaged := filepath.Join(data, "progress", "odd.pack")
	must(t, os.WriteFile(damaged, []byte("junk"), 0o644))
	got := run(t, data, "export")
	got.ends(t, "with a damaged pack", 1, "odd.pack is unreadable, and is left as it is")
	gametest.Equal(t, "the output with a damaged pack", got.out, string(released))
	_, err = os.Stat(damaged)
	must(t, err)

	run(t, filepath.Join(data, "typo"), "export").ends(t, "with no folder", 1, "there is no data folder at")
	run(t, data, "export", "out.json").ends(t, "with a file", 2, "wishdir export > progress.json")
}
