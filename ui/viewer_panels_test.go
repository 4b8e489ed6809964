package ui

import (
	"testing"

	"wishdir/levels/maps/maptest"
)

func TestTheViewerOnAMapOpensWithFewPanels(t *testing.T) {
	r := returning(t, "")
	r.watchMiss()
	r.expect("AIR CAP")
	r.expectNo("Panels")

	r.addHall(maptest.BSP29)
	r.watchMiss()
	r.expectNo("AIR CAP", "JUMP ARC")
	r.press("Panels")
	r.expect("AIR CAP", "JUMP ARC")
	r.tap("I")
	r.expectNo("AIR CAP", "JUMP ARC")
}
