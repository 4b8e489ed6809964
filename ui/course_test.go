package ui

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game"
	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/edit"
	"wishdir/levels/maps/maptest"
	"wishdir/movement"
	"wishdir/ui/internal/paint"
)

// The sample map's lane leads from its first start, under the walkway.
var laneStart = movement.Vec{Y: 64}

// onLane returns where the overview that was opened at the first start shows x and y.
func (r *rig) onLane(x, y float64) paint.Point {
	return r.onOverview(movement.Vec{X: x, Y: y}, laneStart, nearScale)
}

// markLane marks a course along the lane with the mouse, from the overview at the first start.
func (r *rig) markLane() {
	from := r.onLane(-100, 100)
	r.dragAcross(from, from.Add(paint.Pt(0, 220)))
	r.press("Course")
	r.click(r.onLane(0, 400))
	r.click(r.onLane(0, 700))
	r.press("Finish")
	r.click(r.onLane(0, 1060))
}

// runLane holds forward until the attempt has passed gates, or has ended. If it dawdles, it first lets go for a moment.
func (r *rig) runLane(gates int, dawdles bool) {
	r.wait(0.05)
	a := r.playing().Attempt()
	if dawdles {
		r.tap("W")
		r.wait(0.5)
	}
	r.hold("W", true)
	for frames := 0; a.NextGate() < gates; frames++ {
		if r.frame(); frames > 2000 {
			r.t.Fatalf("the player is at %v, with gate %d to pass", a.State().Origin, a.NextGate()+1)
		}
	}
	r.hold("W", a.NextGate() < len(a.Level.Gates))
}

// gateFloors returns the middles of the gates of the course that is being played, to the nearest 8 units.
func (r *rig) gateFloors() (floors [][3]int) {
	r.wait(0.05)
	course, _ := edit.CourseOf(r.playing().Attempt().Level)
	for _, gate := range course.Gates {
		near := func(x float64) int { return 8*int(x/8+1000.5) - 8000 }
		floors = append(floors, [3]int{near(gate.Floor.X), near(gate.Floor.Y), near(gate.Floor.Z)})
	}
	return floors
}

func TestPicturesOfACourse(t *testing.T) { takeTour(t, (*tour).course) }

// course marks one along the lane, and runs it twice.
func (t *tour) course() {
	check := func(name string, words ...string) { t.checkAtRest("course-"+name, words...) }
	t.env.Screens.Home()
	level := t.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
	t.overview(level)
	t.press("Course")
	check("empty", "add checkpoints, in order", "Run this course")
	t.tap("Enter")
	check("no-finish", "The course has no finish")
	t.click(t.onLane(20, 80))
	check("on-start", "The start is on the finish")
	t.tap("Z")
	t.markLane()
	check("marked", "2 checkpoints, 996 long", "Finish", "Size 128", "Reaches up 124")
	t.press("Run this course")
	check("naming", "Name this course", "hall course 1")
	t.typeText("Down the lane")
	t.tap("Enter")
	check("begin", "COURSE", "Down the lane", "Pass each checkpoint in order")
	t.runLane(1, true)
	t.check("course-first-split", "Checkpoint 1.4")
	t.runLane(3, false)
	t.wait(2)
	check("first-best", "Down the lane", "NEW BEST")
	t.tap("R")
	t.runLane(2, false)
	t.check("course-split", "COURSE · best 3.50 s", "Checkpoint 1.8", "ahead of best", "ahead of the ghost")
	t.runLane(3, false)
	t.wait(2)
	check("report", "NEW BEST")
	t.press("Replay")
	t.wait(1.5)
	t.check("course-replay", "YOUR RUN", "A course on hall", "Race it")
	t.press("Compare")
	check("compare-with", "Your best", "OTHER RUNS")
	t.focus("Your best")
	t.tap("ArrowDown", "ArrowDown", "Enter")
	check("compare", "WHERE TIME WENT", "run B at the finish")
	t.env.Screens.Home()
	t.env.Open.Explore(level)
	t.settle()
	t.press("Down the lane")
	t.tap("PageUp")
	check("storey", "2 checkpoints", "Height 128")
	t.press("Saved here")
	check("saved", "2 checkpoints · best 2.9", "Edit", "Remove")
	t.env.Screens.Home()
	t.press("Drills")
	t.press("Yours")
	check("yours", "Down the lane", "best 2.9")
	t.press("Maps")
	t.settle()
	t.press("Options")
	check("map-page", "YOURS ON THIS MAP", "Course · QuakeWorld · best 2.9")
	t.press("Down the lane")
	check("again", "COURSE · best 2.9")
}

func TestACourseIsEditedOnSeveralStoreys(t *testing.T) {
	for format, ruleset := range hallGames {
		r := returning(t, "")
		r.overview(r.wholeMap("hall.bsp", maptest.Sample(format), ruleset))
		r.markLane()
		r.dragAcross(r.onLane(0, 700), r.onLane(-96, 720)) // moved, and so chosen
		r.dragAcross(r.onLane(-96+64, 720-64), r.onLane(-96+128, 720-64))
		r.expect("Checkpoint 2", "Size 256")
		r.tap("Z")
		r.expect("Size 128")
		r.hold("Shift", true)
		r.tap("Z")
		r.hold("Shift", false)
		r.expect("Size 256")

		// On the walkway, right over the finish, a click adds a checkpoint.
		r.tap("C", "PageUp")
		r.expect("A click inserts checkpoint 3")
		r.click(r.onLane(0, 1064))
		r.tap("PageDown")
		r.click(r.onLane(0, 400))
		r.click(r.onLane(96, 560))
		r.click(r.onLane(0, 400))
		r.tap("Delete")
		r.expect("3 checkpoints")
		r.press("Clear")
		r.expectNo("checkpoints")
		r.press("Undo")
		r.press("Run this course")
		r.tap("Enter")
		if diff := cmp.Diff([][3]int{{96, 560, 0}, {-96, 720, 0}, {0, 1064, 128}, {0, 1064, 0}}, r.gateFloors()); diff != "" {
			t.Errorf("%s: the gates (-want +got):\n%s", ruleset, diff)
		}
	}
}

func TestAMissedCheckpointIsNamed(t *testing.T) {
	r := returning(t, "")
	r.overview(r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld))
	r.markLane()
	r.dragAcross(r.onLane(0, 700), r.onLane(-110, 700))
	r.tap("Enter", "Enter")
	r.runLane(1, false)
	r.wait(2)
	r.expect("past the checkpoint, but not through it")
	if r.wait(1); r.playing().Attempt().NextGate() != 1 {
		t.Error("the finish counted without the checkpoint")
	}
}

func TestACourseByKeysAlone(t *testing.T) {
	r := returning(t, "")
	r.overview(r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld))
	north := func(steps int) { r.tap(strings.Fields(strings.Repeat("ArrowUp ", steps))...) }
	north(5)
	r.tap("C", "Space")
	north(9)
	r.tap("PageUp", "F", "Space", "Comma")
	r.expect("Checkpoint 1", "Height 0")
	north(1)
	r.tap("M", "Escape")
	r.expect("Leave this course?")
	r.press("Cancel")
	r.tap("Enter", "Enter")
	if diff := cmp.Diff([][3]int{{0, 488, 0}, {0, 1064, 128}}, r.gateFloors()); diff != "" {
		t.Errorf("the gates (-want +got):\n%s", diff)
	}
	r.overviewFromPlay()
	r.tap("Delete", "Escape")
	r.press("Leave")
	r.expect("Paused")
	r.press("Overview")
	r.tap("Delete")
	r.press("Spot")
	r.tap("Enter")
	r.press("Leave")
	if r.wait(0.05); len(r.playing().Attempt().Level.Gates) > 0 {
		t.Error("the spot is not played on the whole map")
	}
}

func TestACourseIsKeptReplacedSharedAndRemoved(t *testing.T) {
	const format, ruleset = maptest.IBSP, movement.VQ3
	data := store.Memory{"config.toml": nil}
	r := newRig(t, data)
	whole := r.wholeMap("hall.bsp", maptest.Sample(format), ruleset)
	r.overview(whole)
	r.markLane()
	r.tap("Enter", "Enter")
	r.runLane(3, false)
	first := r.env.Career.Catalog.Own()[0]
	firstRun := r.env.Career.Best(first, ruleset, nil).Recording(r.env.Today())

	// After a restart it is on its map, and unchanged it is the same course.
	r = newRig(t, data)
	r.env.LoadLevel(r.env.Maps.LevelOf(whole.Map.Hash, ruleset), r.env.Open.Explore)
	r.settle()
	r.press("hall course 1")
	r.tap("Enter")
	r.wait(0.05)
	r.expect("hall course 1", "COURSE · best")

	r.overviewFromPlay()
	r.enterNumber("Size", "200")
	r.press("Run this course")
	r.press("Replace the old one")
	r.wait(0.05)
	r.expect("hall course 1")
	r.expectNo("best")
	own := r.env.Career.Catalog.Own()
	if len(own) != 1 || own[0].ID != first.ID || own[0].Identity() == first.Identity() {
		t.Fatalf("after the replacement there are %d levels, the first being\n%s", len(own), own[0].Source)
	}
	if diff := cmp.Diff(first.Source, string(data["levels/"+first.ID+".toml.replaced"])); diff != "" {
		t.Errorf("the older version (-want +got):\n%s", diff)
	}

	old, _, err := game.Open(firstRun, r.env.Career.Catalog, nil)
	if must(t, err); old.Level.Identity() != first.Identity() || !old.Result().Scored {
		t.Errorf("a run from before the replacement opens on\n%s", old.Level.Source)
	}

	r.overviewFromPlay()
	r.press("Saved here")
	r.press("Rename")
	r.typeText("b")
	r.tap("Enter")
	r.press("Copy link")
	r.press("Save file")

	friend := returning(t, "")
	friend.pasteLink(r.host.link)
	friend.expect("hall course 1b", `needs the map "hall"`)
	friend.env.Screens.Home()
	for name, text := range r.host.given {
		friend.drop(name, text)
	}
	friend.expect(`needs the map "hall"`)
	friend.drop("hall.bsp", maptest.Sample(format))
	friend.runLane(3, false)
	friend.wait(1)
	friend.expect("hall course 1b", "NEW BEST")

	r.press("Remove")
	r.expect("hall course 1b", "your results on it are kept")
	r.press("Remove it")
	r.wait(0.1)
	if own := newRig(t, data).env.Career.Catalog.Own(); len(own) != 0 || r.sees("Rename") {
		t.Errorf("%d levels are left", len(own))
	}
}

func TestACourseHasAtMostTheGatesOfALevel(t *testing.T) {
	r := returning(t, "")
	whole := r.wholeMap("hall.bsp", maptest.Sample(maptest.BSP29), movement.QuakeWorld)
	course := edit.Course{Start: whole.Spots[0], HasFinish: true}
	for i := range levels.MostGates {
		course.Gates = append(course.Gates, edit.Gate{Floor: movement.Vec{Y: 200 + 8*float64(i)}, Size: 64, Above: -16, Below: 100})
	}
	made, err := course.Level(whole)
	must(t, err)
	level, err := r.env.Open.KeepLevel(&made.MapLevel)
	must(t, err)
	r.env.Play(level)
	r.settle()
	r.runLane(20, false)
	r.expect("20 of 200")
	r.hold("W", false)
	r.overviewFromPlay()
	r.expect("199 checkpoints")
	if faults := r.layoutFaults(); faults != nil {
		t.Error(faults)
	}
	r.tap("Space")
	r.expect("A course has at most 199 checkpoints")
}
