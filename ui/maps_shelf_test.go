package ui

import (
	"testing"

	"wishdir/levels/maps/maptest"
)

func TestADroppedMapSaysWhatDoesNotWorkAndThenPlays(t *testing.T) {
	r := returning(t, "")
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.expect("The Test Hall", "stand still", "Remove the doors")
	r.tap("Enter")
	r.wait(0.05)
	if level := r.playing().Attempt().Level; level.Stage == nil || level.Map.NoDoors || !level.IsTimed() {
		t.Errorf("playing %+v", level.Map)
	}
}
