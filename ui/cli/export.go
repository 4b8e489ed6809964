package cli

import (
	"errors"
	"fmt"
	"os"

	"wishdir/game/career"
	"wishdir/game/library"
	"wishdir/game/store"
)

// export prints what Export progress would save. It prints all that can be read even if it then fails.
func (v *invocation) export(args []string) error {
	if len(args) > 0 {
		return misuse("export takes no file: it prints the progress, as in wishdir export > progress.json")
	}
	folder := v.flags.dataFolder()
	if _, err := os.Stat(folder); err != nil {
		return fmt.Errorf("there is no data folder at %s", folder)
	}
	v.files.loadOwnLevels()
	v.Catalog.Maps = library.MapFolders{folder}
	player, _ := career.Open(v.Catalog, store.ReadOnly(store.Folder(folder))) // the export reports the same faults
	player.Rebuild(v.Catalog, nil)
	data, lacks := player.Book.Export(nil)
	_, err := v.Out.Write(data)
	return errors.Join(lacks, err)
}
