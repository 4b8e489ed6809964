package career

import (
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
)

func TestNames(t *testing.T) {
	shelf := Shelf{store.Folder(t.TempDir())}
	gametest.Must(t, shelf.AddRecent(aRun(t, 1)))
	for _, c := range [][2]string{
		{"../../config.toml", "../../config.toml"},
		{`C:\CON`, `C:\CON`},
		{" two\r\nlines\x00 ", "two lines"},
		{"走り 👩\u200d🚀 مرحبا", "走り 👩\u200d🚀 مرحبا"},
		{strings.Repeat("🐇", 100), strings.Repeat("🐇", LongestName)},
		{"  ", ""},
	} {
		gametest.Must(t, shelf.Rename(storedOn(t, shelf)[0], c[0]))
		all := storedOn(t, shelf)
		gametest.Equal(t, "the places of each run", placesOf(all), [][]Place{{Latest, Pinned}})
		gametest.Equal(t, "the name for "+c[0], all[0].Name, c[1])
	}
}
