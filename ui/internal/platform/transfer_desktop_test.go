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
}

func TestTheLimitOfADrop(t *testing.T) {
	for _, c := range []struct {
		path  string
		count int
		want  string
	}{
		{"%d.dem", 100, "100 files, <nil>"},
		{"demos/%d.dem", 100, "100 files, <nil>"},
		{"%d/a.dem", 100, "100 files, <nil>"},
		{"%d.dem", 101, "0 files, that is over 100 files: drop fewer at once"},
		{"%d/a.dem", 101, "0 files, that is over 100 folders: drop fewer at once"},
	} {
		dropped := fstest.MapFS{}
		for i := range c.count {
			dropped[fmt.Sprintf(c.path, i)] = &fstest.MapFile{}
		}
		sources, err := droppedSources(dropped)
		if got := fmt.Sprintf("%d files, %v", len(sources), err); got != c.want {
			t.Errorf("%d of %s give %q, want %q", c.count, c.path, got, c.want)
		}
	}
}
