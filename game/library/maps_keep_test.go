package library

import (
	"bytes"
	"io"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/intake"
	"wishdir/game/store"
	"wishdir/levels/maps/maptest"
)

// counted is a file that counts what is read of it.
type counted struct {
	*bytes.Reader
	total *int
}

func (c counted) Close() error { return nil }

func (c counted) Read(p []byte) (int, error) {
	*c.total += len(p)
	return c.Reader.Read(p)
}

func (c counted) ReadAt(p []byte, offset int64) (int, error) {
	*c.total += len(p)
	return c.Reader.ReadAt(p, offset)
}

func TestAnArchiveIsNotReadWhole(t *testing.T) {
	pak, total := maptest.Pak(map[string][]byte{"gfx/big.lmp": make([]byte, 16<<20), "maps/hall.bsp": maptest.Sample(maptest.BSP29)}), 0
	file, err := intake.Source{Name: "pak0.pak", Open: func() (io.ReadCloser, error) { return counted{bytes.NewReader(pak), &total}, nil }}.Read(intake.Unknown)
	gametest.Must(t, err)
	opened, err := file.OpenMaps(nil)
	gametest.Must(t, err)
	_, err = launch(t, store.Memory{}).Add(opened, "hall", nil)
	if gametest.Must(t, err); total > 2<<20 {
		t.Errorf("%d bytes were read", total)
	}
}
