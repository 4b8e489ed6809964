package intake

import (
	"bytes"
	"fmt"
	"testing"

	"wishdir/game/demo"
	"wishdir/game/gametest"
	"wishdir/levels/maps/maptest"
)

// members are an archive's files, by their paths.
type members = map[string][]byte

func contentsOf(t *testing.T, data []byte) (Contents, error) {
	file, err := Bytes("a.zip", data).Read(Unknown)
	gametest.Must(t, err)
	return file.Contents(nil)
}

func TestArchivesListTheirDemos(t *testing.T) {
	late, hall := demoFile(t, "late.qwd"), maptest.Sample(maptest.BSP29)
	for _, pack := range []func(members) []byte{maptest.Pak, maptest.Pk3} {
		files := members{"b.QWD": late, `old\a.mvd.gz`: nil, "c\x1b.dem": nil, "d.qwz": nil, "__MACOSX/._b.qwd": nil, "readme.txt": nil}
		contents, err := contentsOf(t, pack(files))
		gametest.Must(t, err)
		gametest.Equal(t, "the demos", contents.Demos, []string{"b.QWD", "c .dem", "d.qwz", "old/a.mvd.gz"})
		gametest.Equal(t, "having maps", contents.HasMaps, false)

		files["maps/hall.bsp"] = hall
		contents, err = contentsOf(t, pack(files))
		gametest.Must(t, err)
		gametest.Equal(t, "the demos beside a map", contents.Demos, []string{"b.QWD", "c .dem", "old/a.mvd.gz"})
		gametest.Equal(t, "having maps", contents.HasMaps, true)
		var names []string
		for file, err := range contents.ReadDemos(contents.Demos[:1], nil) {
			gametest.Must(t, err)
			gametest.Equal(t, "being the demo", bytes.Equal(file.Data, late), true)
			names = append(names, file.Name)
		}
		gametest.Equal(t, "what was read", names, []string{"a.zip/b.QWD"})
	}
}

func TestArchivesOfDemosKeepTheLimits(t *testing.T) {
	many := members{}
	for i := range 2001 {
		many[fmt.Sprint(i, ".qwd")] = nil
	}
	for want, files := range map[string]members{
		"a.zip: the archive holds over 2000 demos": many,
		"a.zip: the archive holds no map or demo":  {"readme.txt": nil},
		`"../a.qwd" leads out`:                     {"../a.qwd": nil},
	} {
		_, err := contentsOf(t, maptest.Pak(files))
		gametest.Says(t, "the refusal", err, want)
	}

	contents, err := contentsOf(t, maptest.Pak(members{"huge.qwd": make([]byte, demo.MaxBytes+1), "small.qwd": {1}}))
	gametest.Must(t, err)
	var faults []string
	for _, err := range contents.ReadDemos(contents.Demos, nil) {
		faults = append(faults, fmt.Sprint(err))
	}
	gametest.Equal(t, "the faults", faults, []string{"a.zip/huge.qwd: the demo is over 64 MiB", "<nil>"})
}
