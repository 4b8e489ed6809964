package intake

import (
	"io"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/game/store"
)

type endless struct{ read int }

func (e *endless) Read(buffer []byte) (int, error) {
	e.read += len(buffer)
	return copy(buffer, strings.Repeat(" ", len(buffer))), nil
}

func TestEachKindStopsAtItsOwnLimit(t *testing.T) {
	for start, kind := range map[string]Kind{"WISHDIR\x00": Replay, floor: Level, "[mouse]": Settings, "bind w +forward": GameConfig} {
		rest := &endless{}
		_, err := Stream("pipe", io.MultiReader(strings.NewReader(start), rest)).Read(Unknown)
		gametest.Says(t, "the error for "+kind.String(), err, "pipe: the file is too large")
		gametest.AtMost(t, "the number of bytes read of "+kind.String(), rest.read, max(kind.Limit(), headBytes))
	}
	large := "{" + strings.Repeat(" ", store.MaxBytes) + "}"
	if file, err := Stream("pipe", strings.NewReader(large)).Read(Unknown); err != nil || string(file.Data) != large {
		t.Errorf("a trace of over 16 MiB: %v", err)
	}
}
