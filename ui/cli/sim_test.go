package cli

import (
	"encoding/csv"
	"os"
	"strconv"
	"strings"
	"testing"

	"wishdir/game/replay"
)

func TestSimPrintsStatesThatRoundTrip(t *testing.T) {
	for _, path := range []string{traces + "quake/ramp_jump.json.gz", traces + "cpm/stair_jumps.json.gz"} {
		rows, err := csv.NewReader(strings.NewReader(succeed(t, "sim", path))).ReadAll()
		must(t, err)
		trace := readTrace(t, path)
		if strings.Join(rows[0], ",") != "tick,x,y,z,vx,vy,vz,on_ground" || len(rows) != len(trace.Commands)+1 {
			t.Fatalf("%d rows under %q", len(rows), rows[0])
		}
		for i, s := range trace.Run() {
			onGround := 0.0
			if s.OnGround {
				onGround = 1
			}
			for column, want := range []float64{float64(i + 1), s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z, onGround} {
				if got, err := strconv.ParseFloat(rows[i+1][column], 64); err != nil || got != want {
					t.Fatalf("row %v: want %v in column %d", rows[i+1], want, column)
				}
			}
		}
	}
}

func readTrace(t *testing.T, path string) *replay.Trace {
	data, err := os.ReadFile(path)
	must(t, err)
	trace, err := replay.ParseTrace(path, data)
	must(t, err)
	return trace
}
