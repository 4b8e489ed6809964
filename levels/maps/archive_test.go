package maps_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wishdir/levels/maps"
	"wishdir/levels/maps/maptest"
)

// bomb returns a zip of count maps that each unpack to 16 MiB of zeros, and state their size as claimed.
func bomb(t *testing.T, count int, claimed uint64) []byte {
	var packed, file bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	packer.Write(make([]byte, 16<<20))
	packer.Close()
	archive := zip.NewWriter(&file)
	for i := range count {
		w, err := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprintf("maps/%d.bsp", i), Method: zip.Deflate, CompressedSize64: uint64(packed.Len()), UncompressedSize64: claimed})
		if err != nil {
			t.Fatal(err)
		}
		w.Write(packed.Bytes())
	}
	archive.Close()
	return file.Bytes()
}

func TestDamagedArchives(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	one := func(path string) map[string][]byte { return map[string][]byte{path: hall} }
	many := func(count int, format string) map[string][]byte {
		files := map[string][]byte{}
		for i := range count {
			files[fmt.Sprintf(format, i)] = nil
		}
		return files
	}
	changed := func(data []byte, at int, fields ...any) []byte {
		data = slices.Clone(data)
		copy(data[at:], fieldBytes(fields...))
		return data
	}
	pak, pk3 := maptest.Pak(one("maps/hall.bsp")), maptest.Pk3(one("maps/hall.bsp"))
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"cut short.pak":         {pak[:len(pak)-1], "damaged or cut short"},
		"list outside.pak":      {changed(pak, 4, -64), "lies outside it"},
		"map outside.pak":       {changed(pak, len(pak)-4, -1), "lies outside it"},
		"another game's.pak":    {[]byte("some other kind of archive"), "not a .pak of Quake's"},
		"no map.pak":            {maptest.Pak(one("gfx/hall.lmp")), "holds no map"},
		"leads out.pak":         {maptest.Pak(one("maps/../../hall.bsp")), `"maps/../../hall.bsp" leads out`},
		"endless boxes.pak":     {maptest.Pak(many(2001, "maps/b_%d.bsp")), "over 2000 maps"},
		"endless list.pak":      {append(fieldBytes([]byte("PACK"), 12, 17<<20), make([]byte, 17<<20)...), "list of files is over 16 MiB"},
		"cut short.pk3":         {pk3[:len(pk3)/2], "damaged or cut short"},
		"garbled.pk3":           {changed(pk3, len(pk3)/2, 0x55555555), "cannot be unpacked"},
		"leads out.pk3":         {maptest.Pk3(one(`..\..\hall.bsp`)), "leads out"},
		"endless list.pk3":      {maptest.Pk3(many(300, strings.Repeat("x", 60_000)+"%d")), "list of files is over 16 MiB"},
		"a bomb.pk3":            {bomb(t, 1, 1<<40), "over 128 MiB"},
		"a bomb in hiding.pk3":  {bomb(t, 1, 1000), "cannot be unpacked"},
		"many lesser bombs.pk3": {bomb(t, 40, maps.MaxMapBytes), "unpack to over 4 GiB"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := refusal(t, name, c.data); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestArchivesListTheirMaps(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	files := map[string][]byte{
		"maps/b.bsp": hall, "MAPS/A.BSP": hall, "/abs/c\x1b[2J.bsp": hall, "maps/b_start.bsp": hall,
		"maps/b_shell0.bsp": maptest.Map{}.Bytes(maptest.BSP29), "__MACOSX/maps/._b.bsp": {0}, "readme.txt": {0},
	}
	for name, data := range map[string][]byte{"a.pak": maptest.Pak(files), "a.pk3": maptest.Pk3(files), "misnamed.bsp": maptest.Pk3(files)} {
		file, err := maps.Open(name, bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		if want := []string{"A", "b", "b_start", "c [2J"}; !slices.Equal(file.Names(), want) {
			t.Errorf("%s lists %q, want %q", name, file.Names(), want)
		}
		if got, err := file.Read("a"); !bytes.Equal(got, hall) {
			t.Errorf("%s gives %d bytes: %v", name, len(got), err)
		}
	}
}

func TestALooseMapIsNamedWithoutItsExtension(t *testing.T) {
	hall := maptest.Sample(maptest.BSP29)
	for name, want := range map[string]string{"a.b/hall.v2.BSP": "hall.v2", "hall.qwd": "hall", "hall.pak": "hall", "a.b/hall": "hall"} {
		if file, err := maps.Open(name, bytes.NewReader(hall), int64(len(hall))); err != nil || !slices.Equal(file.Names(), []string{want}) {
			t.Errorf("%s gives %v (%v), want the map %s", name, file, err, want)
		}
	}
}

func fuzzArchive(f *testing.F, name string, pack func(map[string][]byte) []byte) {
	f.Add(pack(map[string][]byte{"maps/a.bsp": smallHall(maptest.BSP29), "maps/b_box.bsp": {29, 0, 0, 0}, "readme": {1}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := maps.Open(name, bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for _, name := range file.Names() {
			if name == "" || strings.ContainsAny(name, "/\\\x00\x1b") {
				t.Errorf("it lists %q", name)
			}
			if data, err := file.Read(name); err == nil {
				playIfSound(t, data)
			}
		}
	})
}

func FuzzPak(f *testing.F) { fuzzArchive(f, "a.pak", maptest.Pak) }

func FuzzPk3(f *testing.F) { fuzzArchive(f, "a.pk3", maptest.Pk3) }
