package cli

import (
	"bytes"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestShotsArePrintedAndReported(t *testing.T) {
	advice := coach.Advise(gametest.RocketJumps(gametest.Range(t, movement.QuakeWorld, ""), 80, 8), gametest.Catalog(t))
	r := reportOnShots(advice.Shots)[0]
	gametest.Equal(t, "the report", []any{r.Weapon, r.Jump, *r.Delay, r.Health, r.Goal, *r.BestPitch, r.Change.Later}, []any{"rocket", "jumped", 104.0, 46, "height", 80.0, -78.0})
	var out bytes.Buffer
	gametest.Must(t, printShots(&out, &advice))
	gametest.Says(t, "the table", out.String(), "rocket    104     80    80  height")
}
