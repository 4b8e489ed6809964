package ui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"wishdir/game/gametest"
	"wishdir/levels/maps/maptest"
)

func TestPicturesOfACourseFromADemo(t *testing.T) { takeTour(t, (*tour).courseFromDemo) }

func (t *tour) courseFromDemo() {
	check := func(name string, words ...string) { t.checkAtRest("course-demo-"+name, words...) }
	t.press("I know how to strafe")
	t.addHall(maptest.IBSP)
	t.dropDemos("lane.dm_68")
	t.press("Replay")
	check("viewer", "Make a course")
	t.press("Make a course")
	check("stretch", "A COURSE FROM THIS DEMO", "Timed run", "From here", "Make the course")
	t.press("Make the course")
	check("marked", "The demo's time, to beat:")
	t.tap("ArrowDown", "ArrowDown", "Space", "S", "ArrowDown", "Space")
	check("moved", "no time to beat: it has another start")
	t.tap("Z", "Enter", "Enter")
	check("begin", "To beat:", "by model")
	t.expectNo(" start ") // the map's own timer
	t.runLane(1, true)
	t.check("course-demo-split", "behind model", "behind the ghost")
	t.jumpFrom(440)
	t.finish()
	t.wait(2)
	check("report", "behind model")
}

func TestTheStretchOfADemoIsChosenByItsEnds(t *testing.T) {
	r := returning(t, "")
	r.addHall(maptest.BSP29)
	r.watchMiss()
	r.press("Make a course")
	r.tap("End")
	r.press("To here")
	r.expect("the player is in lava")
	r.press("Make the course")
	r.expectNo("Run this course")
	r.tap("Home")
	r.press("From here")
	r.tap("Period")
	r.press("To here")
	r.expect("From 0.00 s to 0.")
	r.press("Make the course")
	r.tap("Enter", "Enter")
	if floors := r.gateFloors(); len(floors) != 1 || floors[0][1] < 280 || floors[0][1] > 304 {
		t.Errorf("the gates are at %v, and the demo jumps at y 290", floors)
	}
}

// TestPicturesOfRealCourses makes courses from real demos, for looking at.
func TestPicturesOfRealCourses(t *testing.T) {
	for demo, mapFile := range map[string]string{
		"dm3_sng_jumps.qwd": "../maps/files/dm3.bsp", "26_telerj_aerowalk_yard_airledge.qwd": "maps/aerowalk.bsp", "mlctf1beta-mfc.cpm.1-00.07.424.dm_68": "maps/mlctf1beta.bsp",
	} {
		needPictures(t)
		mapData, err := os.ReadFile(gametest.Pairs(t, mapFile))
		must(t, err)
		t.Run(demo, func(t *testing.T) {
			takeTour(t, func(t *tour) {
				check := func(name string, words ...string) { t.checkAtRest(fmt.Sprintf("course-%.8s-%s", demo, name), words...) }
				t.press("I know how to strafe")
				t.env.Screens.Home()
				t.drop(mapFile[strings.LastIndex(mapFile, "/")+1:], mapData)
				t.env.Screens.Home()
				t.drop(demo, gametest.PairedDemos(t.t, demo)[demo])
				t.press("Replay")
				t.settle()
				t.press("Make a course")
				if !t.sees("Timed run") {
					t.press("All of it")
				}
				check("stretch")
				t.press("Make the course")
				check("marked", "to beat")
				t.tap("Enter", "Enter")
				check("begin", "To beat")
			})
		})
	}
}
