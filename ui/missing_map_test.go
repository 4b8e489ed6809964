package ui

import (
	"testing"
	"time"

	"wishdir/levels/maps/maptest"
)

func TestWhatLackedItsMapOpensWhenThatIsDropped(t *testing.T) {
	r := returning(t, "")
	r.drop("line.toml", lineOnHall())
	r.expect(`needs the map "hall"`)
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.settle()
	a := r.playing().Attempt()
	if a.Level.Title != "Down the lane" {
		t.Fatalf("playing %q", a.Level.Title)
	}
	r.hold("W", true)
	r.wait(0.5)

	r = returning(t, "")
	r.drop("run.wishdir", a.Recording(time.Now()).Marshal())
	r.expect(`needs the map "hall"`)
	r.drop("hall.bsp", maptest.Sample(maptest.BSP29))
	r.settle()
	r.expect("Down the lane", "Copy link")
}
