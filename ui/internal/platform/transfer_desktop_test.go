//go:build !js

package platform

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/intake"
)

func TestFilesDroppedFromSeveralFoldersOpen(t *testing.T) {
	dropped := fstest.MapFS{"id1/config.cfg": {Data: []byte("sensitivity 2")}, "mod/deep/autoexec.cfg": {Data: []byte("m_yaw 0.01")}}
	sources, err := droppedSources(dropped)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, source := range sources {
		file, err := source.Read(intake.Unknown)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%s: %s", file.Name, file.Data))
	}
	if diff := cmp.Diff([]string{"config.cfg: sensitivity 2", "autoexec.cfg: m_yaw 0.01"}, got); diff != "" {
		t.Errorf("the files (-want +got):\n%s", diff)
	}
	for i := range mostDropped {
		dropped[fmt.Sprint("id1/", i)] = &fstest.MapFile{}
	}
	if sources, err := droppedSources(dropped); err == nil || sources != nil {
		t.Errorf("a crowded folder gives %d files", len(sources))
	}
}
