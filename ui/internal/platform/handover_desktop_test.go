//go:build !js

package platform

import (
	"fmt"
	"testing"
	"testing/fstest"

	"wishdir/game/intake"
)

func TestFilesDroppedFromSeveralFoldersOpen(t *testing.T) {
	dropped := fstest.MapFS{"id1/config.cfg": {Data: []byte("sensitivity 2")}, "mod/deep/autoexec.cfg": {Data: []byte("m_yaw 0.01")}}
	sources, err := droppedSources(dropped)
	if err := err; err != nil {
		t.Fatal(err)
	}
	got := ""
	for _, source := range sources {
		file, err := source.Read(intake.Unknown)
		if err := err; err != nil {
			t.Fatal(err)
		}
		got += fmt.Sprintf("%s: %s; ", file.Name, file.Data)
	}
	if got != "config.cfg: sensitivity 2; autoexec.cfg: m_yaw 0.01; " {
		t.Error(got)
	}
	for i := range mostDropped {
		dropped[fmt.Sprint("id1/", i)] = &fstest.MapFile{}
	}
	if sources, err := droppedSources(dropped); err == nil || sources != nil {
		t.Errorf("a crowded folder gives %d files", len(sources))
	}
}
